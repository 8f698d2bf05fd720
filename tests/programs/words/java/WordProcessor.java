/** A word processor on a doubly-linked list, with the oldest word at the head. */
public class WordProcessor {
    private static class Node {
        final String word;
        Node previous;
        Node next;

        Node(String word, Node previous) {
            this.word = word;
            this.previous = previous;
        }
    }

    /** What print gives on an empty list. */
    private static final String NOTHING = Settings.pick(null, null, "");
    private static final boolean DEBUG = Settings.pick(false, true, false);

    private Node head;
    private Node tail;

    public void type(String word) {
        debug("typing " + word + "... ");
        Node node = new Node(word, tail);
        if (tail == null) {
            head = node;
        } else {
            tail.next = node;
        }
        tail = node;
    }

    public void undo() {
        if (tail == null && !Settings.mistake("crashes-on-empty")) {
            debug("Nothing to undo!\n");
            return;
        }
        String word = Settings.mistake("undo-takes-oldest") ? removeFirst() : removeLast();
        debug("\033[33mDEBUG\033[0m undo removed " + word + "\n");
    }

    public String print() {
        if (head == null) {
            debug("Nothing to print!\n");
            return NOTHING;
        }
        String word = Settings.mistake("print-takes-newest") ? removeLast() : removeFirst();
        debug(word + "\n");
        return word;
    }

    public boolean isEmpty() {
        return head == null && !Settings.mistake("never-empty");
    }

    private String removeFirst() {
        Node node = head;
        head = node.next;
        if (head != null) {
            head.previous = null;
        } else if (!Settings.mistake("stale-tail")) {
            tail = null;
        }
        return node.word;
    }

    private String removeLast() {
        Node node = tail;
        tail = node.previous;
        if (tail != null) {
            tail.next = null;
        } else if (!Settings.mistake("stale-head")) {
            head = null;
        }
        return node.word;
    }

    private static void debug(String text) {
        if (DEBUG) {
            System.out.print(text);
        }
    }
}
