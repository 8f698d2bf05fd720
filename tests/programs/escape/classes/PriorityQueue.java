public class PriorityQueue {
    private Player[] slots = new Player[30];
    private int size;

    public boolean isEmpty() { return size == 0; }

    public Player peek() { return isEmpty() ? null : slots[size - 1]; }

    public boolean offer(Player player) {
        if (size == slots.length) return false;
        slots[size++] = player;
        selectionSort(slots, size);
        return true;
    }

    public Player remove() {
        Player best = slots[--size];
        slots[size] = null;
        return best;
    }

    private void selectionSort(Player[] players, int count) {
        for (int i = 0; i < count - 1; i++) {
            int least = i;
            for (int j = i + 1; j < count; j++) {
                if (players[j].compareTo(players[least]) < 0) least = j;
            }
            Player held = players[i];
            players[i] = players[least];
            players[least] = held;
        }
    }
}
