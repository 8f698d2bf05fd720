import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;

@SuppressWarnings("unchecked")
public class MyHashMap<K, V> {
    private static class Entry<K, V> {
        K key;
        V value;
        Entry<K, V> next;
    }

    private Entry<K, V>[] chains = new Entry[11];
    private int size = 0;

    public int size() { return size; }

    public boolean containsKey(K key) { return find(key) != null; }

    public V get(K key) {
        Entry<K, V> entry = find(key);
        return entry == null ? null : entry.value;
    }

    public V put(K key, V value) {
        Entry<K, V> entry = find(key);
        if (entry == null) {
            if (size > chains.length) grow();
            entry = new Entry<>();
            entry.key = key;
            attach(entry);
            size++;
        }
        V old = entry.value;
        entry.value = value;
        return old;
    }

    public V remove(K key) {
        Entry<K, V> before = null;
        Entry<K, V> entry = chains[slot(key)];
        while (entry != null && !entry.key.equals(key)) {
            before = entry;
            entry = entry.next;
        }
        if (entry == null) return null;
        if (before == null) chains[slot(key)] = entry.next;
        else before.next = entry.next;
        size--;
        return entry.value;
    }

    public Set<K> keySet() {
        Set<K> keys = new HashSet<>();
        for (Entry<K, V> entry : entries()) keys.add(entry.key);
        return keys;
    }

    public Collection<V> values() {
        Collection<V> values = new ArrayList<>();
        for (Entry<K, V> entry : entries()) values.add(entry.value);
        return values;
    }

    private Collection<Entry<K, V>> entries() {
        Collection<Entry<K, V>> all = new ArrayList<>();
        for (int i = 0; i < chains.length; i++) {
            for (Entry<K, V> at = chains[i]; at != null; at = at.next) all.add(at);
        }
        return all;
    }

    private int slot(K key) { return Math.abs(key.hashCode() % chains.length); }

    private Entry<K, V> find(K key) {
        Entry<K, V> at = chains[slot(key)];
        while (at != null && !at.key.equals(key)) at = at.next;
        return at;
    }

    private void attach(Entry<K, V> entry) {
        entry.next = chains[slot(entry.key)];
        chains[slot(entry.key)] = entry;
    }

    private void grow() {
        Collection<Entry<K, V>> all = entries();
        chains = new Entry[chains.length * 2 + 1];
        for (Entry<K, V> entry : all) attach(entry);
    }
}
