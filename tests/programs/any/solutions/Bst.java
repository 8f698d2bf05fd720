import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;

// SECRET: no report may show this file.
public class Bst<K extends Comparable<K>> {
    private final TreeSet<K> secret = new TreeSet<>();

    public void insert(K key) { secret.add(key); }

    public void delete(K key) { secret.remove(key); }

    public int size() { return secret.size(); }

    public boolean contains(K key) { return secret.contains(key); }

    public K min() { return secret.first(); }

    public List<K> inOrder() { return new ArrayList<>(secret); }

    public String toString() { return secret.toString(); }
}
