import java.util.NoSuchElementException;

public class IntList {
    private static class Node {
        int value;
        Node next;
        Node previous;
    }

    private Node head;
    private Node tail;
    private int size;

    public int size() { return size; }

    public void addFirst(int value) { link(null, value, head); }

    public void addLast(int value) { link(tail, value, null); }

    public void add(int index, int value) {
        if (index == size) {
            addLast(value);
        } else {
            Node after = nodeAt(index);
            link(after.previous, value, after);
        }
    }

    public int get(int index) { return nodeAt(index).value; }

    public int remove(int index) { return unlink(nodeAt(index)); }

    public int removeFirst() { return unlink(head); }

    public int removeLast() { return unlink(tail); }

    public boolean contains(int value) {
        for (Node at = head; at != null; at = at.next) {
            if (at.value == value) return true;
        }
        return false;
    }

    private Node nodeAt(int index) {
        if (index < 0 || index >= size) throw new IndexOutOfBoundsException();
        Node at = head;
        for (int i = 0; i < index; i++) at = at.next;
        return at;
    }

    private void link(Node before, int value, Node after) {
        Node node = new Node();
        node.value = value;
        node.previous = before;
        node.next = after;
        if (before == null) head = node;
        else before.next = node;
        if (after == null) tail = node;
        else after.previous = node;
        size++;
    }

    private int unlink(Node node) {
        if (node == null) throw new NoSuchElementException();
        if (node.previous == null) head = node.next;
        else node.previous.next = node.next;
        if (node.next == null) tail = node.previous;
        else node.next.previous = node.previous;
        size--;
        return node.value;
    }
}
