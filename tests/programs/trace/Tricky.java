import java.util.*;
import java.util.function.*;

/** Much of the language at once. Traced, it must print what it prints by itself. */
public class Tricky {
    static int made;
    static final long BIG = 1L << 40;
    enum Kind { A, B }

    static class Late {
        static int value = say("Late is loaded");
    }

    static class Base {
        Base(Object given, double weight) { made++; }
    }

    static class Loud extends Base implements Iterable<Integer> {
        Loud(boolean flag) {
            super(flag ? new StringBuilder(flag ? "x" : "y")
                : new Loud(true), 0.5);
        }
        public String toString() { return "loud" + say("toString"); }
        public int hashCode() { return say("hashCode"); }
        public boolean equals(Object other) { return say("equals") > 0; }
        public Iterator<Integer> iterator() { say("iterator"); return Arrays.asList(1).iterator(); }
    }

    static class Mine extends AbstractMap<String, Integer> {
        public Set<Entry<String, Integer>> entrySet() { say("entrySet"); return new HashSet<>(); }
    }

    static int say(String text) {
        System.out.println(text);
        return 1;
    }

    static double sum(byte b, short s, char c, float f, long l, double d) {
        return b + s + c + f + l + d;
    }

    static int deep(int n) {
        return n == 0 ? 0 : 1 + deep(n - 1);
    }

    static String pick(int n, String word, Kind kind) {
        String result;
        switch (n) { case 1: result = "one"; break; case 2: result = "two"; break; case 3: result = "3"; break; default: result = "many"; }
        switch (word) {
            case "a": result += "A";
            case "zebra": result += "Z"; break;
            default:
        }
        switch (kind) {
            case B: return result + kind;
            default: return result;
        }
    }

    static int guarded(int[] numbers, int at) {
        try {
            synchronized (numbers) {
                return numbers[at];
            }
        } catch (ArrayIndexOutOfBoundsException | ArithmeticException caught) {
            return -caught.getStackTrace()[0].getLineNumber();
        } finally {
            made++;
        }
    }

    public static void main(String[] args) throws Exception {
        Scanner keyboard = new Scanner(System.in);
        say(keyboard.nextLine() + "|" + keyboard.nextLine());
        Object loud = new Loud(false), mine = new Mine();
        int größe;
        if (made > 1) größe = 1; else größe = 2;
        say("" + größe + sum((byte) 1, (short) 2, 'c', 1.5f, BIG, Double.NaN) + Late.value);
        say(pick(2, "a", Kind.B) + pick(7, "q", Kind.A) + guarded(new int[1], 0) + guarded(new int[1], 1));
        outer:
        for (int i = 0; i < 3; i++) {
            int j = 0;
            do {
                if (j == 2) continue outer;
                System.out.print(new StringBuilder(
                    i > j ? "+" : "-"));
            } while (++j < 5);
        }
        List<String> words = new ArrayList<>(Arrays.asList("b", "c", "a"));
        int captured = größe;
        words.sort((one, other) -> {
            int order = one.compareTo(other);
            return order * captured;
        });
        Supplier<String> anonymous = new Supplier<String>() {
            public String get() { return words.toString() + captured; }
        };
        Thread other = new Thread(() -> say(anonymous.get()));
        other.start();
        other.join();
        for (int i = 0; i < 400; i++) {
            long[] large = new long[500_000];
        }
        say("" + deep(5000));
        System.err.println("on stderr");
        System.out.print("é, with no line end");
        System.exit(3);
    }
}
