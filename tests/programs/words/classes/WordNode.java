public class WordNode {
    private String word;
    private WordNode previous;
    private WordNode next;

    public WordNode(String word) { this.word = word; }

    public String getWord() { return word; }
    public WordNode getPrevious() { return previous; }
    public WordNode getNext() { return next; }
    public void setWord(String text) { word = text; }
    public void setPrevious(WordNode node) { previous = node; }
    public void setNext(WordNode node) { next = node; }
    public String toString() { return word; }
}
