import java.util.NoSuchElementException;

@SuppressWarnings("unchecked")
public class MyDeque<T> {
    private T[] ring = (T[]) new Object[8];
    private int front = 0;
    private int size = 0;

    public int size() { return size; }

    public boolean isEmpty() { return size == 0; }

    public void addFirst(T item) {
        if (size == ring.length) resize(size * 2);
        front = slot(ring.length - 1);
        ring[front] = item;
        size++;
    }

    public void addLast(T item) {
        if (size == ring.length) resize(size * 2);
        ring[slot(size)] = item;
        size++;
    }

    public T removeFirst() {
        if (size == 0) throw new NoSuchElementException();
        T item = ring[front];
        front = slot(1);
        size--;
        if (size > 16 && size < ring.length / 4) resize(ring.length / 2);
        return item;
    }

    public T removeLast() {
        if (size == 0) throw new NoSuchElementException();
        size--;
        return ring[slot(size)];
    }

    public T peekFirst() { return size == 0 ? null : ring[front]; }

    public T peekLast() { return size == 0 ? null : ring[slot(size - 1)]; }

    public void show() { System.out.println(size + " items"); }

    private int slot(int place) { return (front + place) % ring.length; }

    private void resize(int capacity) {
        T[] other = (T[]) new Object[capacity];
        for (int i = 0; i < size; i++) other[i] = ring[slot(i)];
        ring = other;
        front = 0;
    }

    public static void main(String[] args) {
        MyDeque<Integer> mine = new MyDeque<>();
        java.util.ArrayDeque<Integer> theirs = new java.util.ArrayDeque<>();
        for (int i = 0; i < 20; i++) {
            mine.addLast(i);
            theirs.addLast(i);
        }
        System.out.println(mine.removeFirst().equals(theirs.removeFirst()));
    }
}
