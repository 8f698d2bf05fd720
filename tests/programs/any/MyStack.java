public class MyStack<T> {
    private class Node {
        T item;
        Node below;
    }

    private Node top;
    private int count;

    public void push(T item) {
        Node node = new Node();
        node.item = item;
        node.below = top;
        top = node;
        count++;
    }

    public T pop() {
        T item = peek();
        top = top.below;
        count--;
        return item;
    }

    public T peek() {
        if (top == null) throw new IllegalStateException("empty");
        return top.item;
    }

    public int search(Object item) {
        int depth = 1;
        for (Node at = top; at != null; at = at.below) {
            if (at.item.equals(item)) return depth;
            depth++;
        }
        return -1;
    }

    public int size() { return count; }

    public boolean isEmpty() { return top == null; }
}
