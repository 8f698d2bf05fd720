import java.util.ArrayList;
import java.util.List;

public class Bst<K extends Comparable<K>> {
    private class Node {
        K key;
        Node left;
        Node right;
    }

    private Node root;
    private int size = 0;

    public void insert(K key) { root = insert(root, key); }

    public void delete(K key) { root = delete(root, key); }

    public int size() { return size; }

    public boolean contains(K key) {
        Node at = root;
        while (at != null && !at.key.equals(key)) {
            at = key.compareTo(at.key) < 0 ? at.left : at.right;
        }
        return at != null;
    }

    public K min() {
        if (root == null) throw new IllegalStateException();
        return least(root).key;
    }

    public List<K> inOrder() {
        List<K> keys = new ArrayList<>();
        walk(root, keys);
        return keys;
    }

    private void walk(Node node, List<K> keys) {
        if (node == null) return;
        walk(node.left, keys);
        keys.add(node.key);
        walk(node.right, keys);
    }

    private Node least(Node node) { return node.left == null ? node : least(node.left); }

    private Node insert(Node node, K key) {
        if (node == null) {
            node = new Node();
            node.key = key;
            size++;
        }
        int order = key.compareTo(node.key);
        if (order < 0) node.left = insert(node.left, key);
        if (order > 0) node.right = insert(node.right, key);
        return node;
    }

    private Node delete(Node node, K key) {
        if (node == null) return null;
        int order = key.compareTo(node.key);
        if (order < 0) {
            node.left = delete(node.left, key);
        } else if (order > 0) {
            node.right = delete(node.right, key);
        } else if (node.left == null || node.right == null) {
            size--;
            return node.left == null ? node.right : node.left;
        } else {
            node.key = least(node.right).key;
            node.right = delete(node.right, node.key);
        }
        return node;
    }
}
