import java.util.Arrays;
import java.util.Random;

public class Sort {
    static void insertionSort(int[] numbers) {
        for (int i = 1; i < numbers.length; i++) {
            int held = numbers[i];
            int j = i;
            while (j > 0 && numbers[j - 1] > held) {
                numbers[j] = numbers[j - 1];
                j--;
            }
            numbers[j] = held;
        }
    }

    public static void main(String[] args) {
        int[] numbers = new Random(7).ints(30, 1, 100).toArray();
        insertionSort(numbers);
        System.out.println(Arrays.toString(numbers));
    }
}
