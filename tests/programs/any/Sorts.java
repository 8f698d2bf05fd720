import java.util.Arrays;

public class Sorts {
    public static void insertionSort(int[] items) {
        for (int i = 1; i < items.length; i++) {
            int held = items[i];
            int at = i;
            while (at > 0 && items[at - 1] > held) {
                items[at] = items[at - 1];
                at--;
            }
            items[at] = held;
        }
    }

    public static <T extends Comparable<T>> void mergeSort(T[] items) {
        if (items.length < 2) return;
        T[] left = Arrays.copyOfRange(items, 0, items.length / 2);
        T[] right = Arrays.copyOfRange(items, items.length / 2, items.length);
        mergeSort(left);
        mergeSort(right);
        int l = 0;
        int r = 0;
        for (int i = 0; i < items.length; i++) {
            boolean takesLeft = r == right.length || l < left.length && left[l].compareTo(right[r]) <= 0;
            items[i] = takesLeft ? left[l++] : right[r++];
        }
    }
}
