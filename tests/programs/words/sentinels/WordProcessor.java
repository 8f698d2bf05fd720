/** The newest word comes first, between two sentinels, and a spare field lags behind. */
class WordProcessor {
    private final WordNode p = new WordNode("START");
    private final WordNode q = new WordNode(null);
    private static WordNode r;

    WordProcessor() {
        p.setNext(q);
        q.setPrevious(p);
    }

    boolean type(String word) {
        r = new WordNode(word);
        r.setPrevious(p);
        r.setNext(p.getNext());
        p.getNext().setPrevious(r);
        p.setNext(r);
        return true;
    }

    String undo() { return unlink(p.getNext()); }
    String print() { return unlink(q.getPrevious()); }
    boolean isEmpty() { return p.getNext() == q; }

    private String unlink(WordNode node) {
        if (isEmpty()) return "";
        node.getPrevious().setNext(node.getNext());
        node.getNext().setPrevious(node.getPrevious());
        System.out.println("debug: removed " + node);
        return node.getWord();
    }

    public static void main(String[] args) {
        System.out.println(new java.util.ArrayList<String>());
    }
}
