import java.util.Arrays;

/** A priority queue: an array kept sorted, with the leader last. */
class ResultsQueue {
    private final Player[] items = new Player[Settings.mistake("small-queue") ? 20 : 30];
    private int size;

    int size() {
        return size;
    }

    void offer(Player player) {
        items[size++] = player;
        if (Settings.mistake("stable-ties")) {
            Arrays.sort(items, 0, size, ResultsQueue::compare);
        } else {
            selectionSort();
        }
    }

    Player peek() {
        return items[size - 1];
    }

    Player remove() {
        return items[--size];
    }

    /** Needs two players or more. */
    void sortAgainIfNeeded() {
        if (compare(items[0], items[1]) > 0) {
            selectionSort();
        }
    }

    private void selectionSort() {
        for (int i = 0; i < size - 1; i++) {
            int smallest = i;
            for (int j = i + 1; j < size; j++) {
                if (compare(items[j], items[smallest]) < 0) {
                    smallest = j;
                }
            }
            Player temp = items[i];
            items[i] = items[smallest];
            items[smallest] = temp;
        }
    }

    private static int compare(Player a, Player b) {
        return Settings.mistake("lowest-first") ? b.score - a.score : a.score - b.score;
    }

    @Override
    public String toString() {
        return Arrays.toString(Arrays.copyOf(items, size));
    }
}
