package algocade;

/** Takes the place of Thread.sleep, so that a program which pauses for effect is not slow. */
public final class Pause {
    private Pause() {}

    public static void sleep(long time, int... nanoseconds) throws InterruptedException {}

    public static void sleep(java.time.Duration time) throws InterruptedException {}
}
