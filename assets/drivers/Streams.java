package algocade;

import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Timer;
import java.util.TimerTask;

/** The student's System.in, System.out and System.err, and the replies that go among them. */
final class Streams {
    private static final byte[] END = "\036algocade\036".getBytes(StandardCharsets.UTF_8);
    private static final String STEP = "\036algocade\037";
    private static final int MOST_ERROR_BYTES = 4 << 20;
    private static final int LONGEST_WAIT_MS = 10;
    private static final int ERROR_CHARACTERS_REPORTED = 4000;

    final OutputStream stdout = new FileOutputStream(FileDescriptor.out);
    private final OutputStream stderr = new FileOutputStream(FileDescriptor.err);
    /** Replies that have not been written yet, and a mark for each. */
    private final ByteArrayOutputStream replies = new ByteArrayOutputStream();
    private final ByteArrayOutputStream ends = new ByteArrayOutputStream();
    private Timer timer;
    private final ByteArrayOutputStream errors = new ByteArrayOutputStream();
    /** There is only ever one, since the library keeps the first that it sees. */
    private final Keyboard keyboard = new Keyboard();

    /** After System.exit there is no reply, so the errors go out as they are. */
    Streams() {
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                flush();
                byte[] bytes = takeErrors().getBytes(StandardCharsets.UTF_8);
                PrintStream errors = new PrintStream(new FileOutputStream(FileDescriptor.err));
                errors.write(bytes, 0, bytes.length);
            }
        });
    }

    void reset(String typed) throws IOException {
        keyboard.typed = typed.getBytes(StandardCharsets.UTF_8);
        keyboard.next = 0;
        keyboard.isClosed = false;
        keyboard.hasEnded = false;
        System.setIn(keyboard);
        System.setOut(new PrintStream(new Screen(false), true, "UTF-8"));
        System.setErr(new PrintStream(new Screen(true), true, "UTF-8"));
    }

    /**
     * Also marks where the request's prints end. Writing takes longer than most calls, so a reply
     * that `mayWait` goes with the next ones. A timer sends it if the next call hangs.
     */
    synchronized void reply(String json, boolean mayWait) throws IOException {
        ends.write(END);
        replies.write((json + "\n").getBytes(StandardCharsets.UTF_8));
        if (!mayWait) {
            flush();
        } else if (timer == null) {
            timer = new Timer(true);
            timer.schedule(new TimerTask() {
                @Override
                public void run() {
                    flush();
                }
            }, LONGEST_WAIT_MS, LONGEST_WAIT_MS);
        }
    }

    private synchronized void flush() {
        try {
            ends.writeTo(stdout);
            replies.writeTo(stderr);
        } catch (IOException nobodyListens) {
            Runtime.getRuntime().halt(1);
        }
        ends.reset();
        replies.reset();
    }

    /** A step goes among the prints, so that it is known which came before it. */
    void writeStep(String json) {
        flush();
        try {
            stdout.write((STEP + json + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException nobodyListens) {
            Runtime.getRuntime().halt(1);
        }
    }

    String takeErrors() {
        String text = new String(errors.toByteArray(), StandardCharsets.UTF_8);
        errors.reset();
        return text.substring(Math.max(0, text.length() - ERROR_CHARACTERS_REPORTED));
    }

    boolean isOutOfInput() {
        return keyboard.hasEnded;
    }

    /** Closing it leaves the real stdout open. */
    private final class Screen extends OutputStream {
        private final boolean isForErrors;

        Screen(boolean isForErrors) {
            this.isForErrors = isForErrors;
        }

        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int length) throws IOException {
            // A flood of errors goes on to stdout, where its end is seen to.
            boolean isKept = isForErrors && errors.size() < MOST_ERROR_BYTES;
            Streams.this.flush();
            (isKept ? errors : stdout).write(bytes, start, length);
        }
    }

    /** Gives a line at a time, as a terminal does, so that a Scanner takes no more than its own. */
    private static final class Keyboard extends InputStream {
        byte[] typed;
        int next;
        boolean isClosed;
        boolean hasEnded;

        @Override
        public int read() throws IOException {
            if (isClosed) {
                throw new IOException("Stream closed");
            }
            hasEnded = next == typed.length;
            return hasEnded ? -1 : typed[next++] & 0xFF;
        }

        @Override
        public int read(byte[] into, int start, int most) throws IOException {
            int count = 0;
            for (int value = 0; count < most && value != '\n'; count++) {
                value = read();
                if (value < 0) {
                    return count > 0 ? count : -1;
                }
                into[start + count] = (byte) value;
            }
            return count;
        }

        @Override
        public void close() {
            isClosed = true;
        }
    }
}
