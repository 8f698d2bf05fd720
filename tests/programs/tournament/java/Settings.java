import java.util.Arrays;
import java.util.List;

/** The style and the mistake that the environment asks for. */
class Settings {
    private static final List<String> STYLES = Arrays.asList("course", "chatty", "terse");
    private static final List<String> MISTAKES = Arrays.asList(
        "faints-at-zero", "sorted-ascending", "too-strong", "hits-after-fainting",
        "loser-advances", "points-for-damage-taken", "prize-to-farthest", "ties-ignore-strength",
        "no-number");

    private static final String STYLE = read("STYLE", STYLES, STYLES.get(0));
    private static final String MISTAKE = read("MISTAKE", MISTAKES, null);

    private static String read(String variable, List<String> known, String unset) {
        String value = System.getenv(variable);
        if (value == null) {
            return unset;
        }
        if (!known.contains(value)) {
            System.err.println("unknown " + variable + ": " + value);
            System.exit(1);
        }
        return value;
    }

    static boolean mistake(String name) {
        return name.equals(MISTAKE);
    }

    /** The one of the three that goes with the present style. */
    static <T> T pick(T course, T chatty, T terse) {
        return STYLE.equals("course") ? course : STYLE.equals("chatty") ? chatty : terse;
    }
}
