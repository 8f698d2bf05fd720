public class WordProcessor implements WordProcessorInterface {
    private WordNode head;
    private WordNode tail;

    @Override
    public void type(String word) {
        WordNode node = new WordNode(word);
        node.setPrevious(tail);
        if (tail == null) head = node; else tail.setNext(node);
        tail = node;
    }

    @Override
    public void undo() {
        if (tail == null) return;
        tail = tail.getPrevious();
        if (tail == null) head = null; else tail.setNext(null);
    }

    @Override
    public String print() {
        if (head == null) return null;
        String word = head.getWord();
        head = head.getNext();
        if (head == null) tail = null; else head.setPrevious(null);
        return word;
    }

    @Override
    public boolean isEmpty() { return head == null; }
}
