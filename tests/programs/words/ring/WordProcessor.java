/** A ring with one way in, inside a list class of its own. */
class WordProcessor {
    private final Ring ring = new Ring();

    void type(String word) { ring.add(new WordNode(word)); }
    void undo() { if (!isEmpty()) ring.remove(ring.a.getPrevious()); }
    String print() { return isEmpty() ? null : ring.remove(ring.a); }
    boolean isEmpty() { return ring.a == null; }
}

class Ring {
    WordNode a;

    void add(WordNode node) {
        if (a == null) {
            a = node;
            a.setPrevious(a);
        }
        node.setPrevious(a.getPrevious());
        a.getPrevious().setNext(node);
        node.setNext(a);
        a.setPrevious(node);
    }

    String remove(WordNode node) {
        node.getPrevious().setNext(node.getNext());
        node.getNext().setPrevious(node.getPrevious());
        if (node == a) a = node.getNext() == node ? null : node.getNext();
        return node.getWord();
    }
}
