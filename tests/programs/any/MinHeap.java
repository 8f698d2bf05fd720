import java.util.ArrayList;
import java.util.Iterator;

public class MinHeap<T extends Comparable<T>> {
    private final ArrayList<T> items = new ArrayList<>();

    public void insert(T item) {
        items.add(item);
        int at = items.size() - 1;
        while (at > 0 && isLess(at, (at - 1) / 2)) {
            swap(at, (at - 1) / 2);
            at = (at - 1) / 2;
        }
    }

    public T removeMin() {
        if (items.isEmpty()) return null;
        swap(0, items.size() - 1);
        T least = items.remove(items.size() - 1);
        int at = 0;
        while (2 * at + 1 < items.size()) {
            int child = 2 * at + 1;
            if (child + 1 < items.size() && !isLess(child, child + 1)) child++;
            if (!isLess(child, at)) break;
            swap(at, child);
            at = child;
        }
        return least;
    }

    public T peek() { return items.isEmpty() ? null : items.get(0); }

    public int size() { return items.size(); }

    public Iterator<T> iterator() { return items.iterator(); }

    private boolean isLess(int one, int other) {
        return items.get(one).compareTo(items.get(other)) < 0;
    }

    private void swap(int one, int other) {
        T held = items.get(one);
        items.set(one, items.get(other));
        items.set(other, held);
    }
}
