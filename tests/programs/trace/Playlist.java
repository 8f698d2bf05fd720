/** A doubly-linked list whose insertAfter forgets one link. */
public class Playlist {
    static class Node {
        String song;
        Node prev, next;

        Node(String song) {
            this.song = song;
        }
    }

    Node head, tail;

    void add(String song) {
        Node node = new Node(song);
        node.prev = tail;
        if (tail == null) head = node;
        else tail.next = node;
        tail = node;
    }

    void insertAfter(String place, String song) {
        Node at = head;
        while (!at.song.equals(place)) {
            at = at.next;
        }
        Node node = new Node(song);
        node.next = at.next;
        node.prev = at;
        at.next = node;
    }

    public static void main(String[] args) {
        Playlist list = new Playlist();
        list.add("Intro");
        list.add("Waltz");
        list.add("Tango");
        list.add("Outro");
        list.insertAfter("Waltz", "Polka");
        for (Node at = list.tail; at != null; at = at.prev) {
            System.out.println(at.song);
        }
    }
}
