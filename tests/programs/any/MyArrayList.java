import java.util.Iterator;

public class MyArrayList<E> implements Iterable<E> {
    private Object[] items = new Object[10];
    private int size = 0;

    public int size() { return size; }

    public boolean isEmpty() { return size == 0; }

    public boolean add(E item) {
        add(size, item);
        return true;
    }

    public void add(int index, E item) {
        if (index < 0 || index > size) throw new IndexOutOfBoundsException();
        if (size == items.length) {
            Object[] larger = new Object[size * 2];
            for (int i = 0; i < size; i++) larger[i] = items[i];
            items = larger;
        }
        for (int i = size; i > index; i--) items[i] = items[i - 1];
        items[index] = item;
        size++;
    }

    @SuppressWarnings("unchecked")
    public E get(int index) {
        if (index < 0 || index >= size) throw new IndexOutOfBoundsException();
        return (E) items[index];
    }

    public E set(int index, E item) {
        E old = get(index);
        items[index] = item;
        return old;
    }

    public E remove(int index) {
        E old = get(index);
        for (int i = index; i < size - 1; i++) items[i] = items[i + 1];
        size--;
        return old;
    }

    public boolean remove(Object item) {
        int index = indexOf(item);
        if (index < 0) return false;
        remove(index);
        return true;
    }

    public int indexOf(Object item) {
        for (int i = 0; i < size; i++) {
            if (items[i].equals(item)) return i;
        }
        return -1;
    }

    public void clear() {
        size = 0;
    }

    public String toString() { return "a list of " + size; }

    public Iterator<E> iterator() {
        return new Iterator<E>() {
            int next = 0;

            public boolean hasNext() { return next < size; }

            public E next() { return get(next++); }
        };
    }
}
