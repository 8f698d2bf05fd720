public class Tournament {
    private final Animal[] all;

    public Tournament(Animal[] animals) {
        all = animals.clone();
        Animal[] left = animals.clone();
        for (int count = 4; count > 0; count /= 2) {
            for (int i = 0; i < count; i++) {
                left[i] = new Arena(left[2 * i], left[2 * i + 1], "Last " + 2 * count).winner;
            }
        }
        sortResults();
        printResults();
        awardConsolation();
    }

    private static boolean isAbove(Animal x, Animal y) {
        return x.getScore() > y.getScore() || x.getScore() == y.getScore() && x.q > y.q;
    }

    public void sortResults() {
        for (int i = 1; i < all.length; i++) {
            Animal held = all[i];
            int j = i;
            for (; j > 0 && isAbove(held, all[j - 1]); j--) all[j] = all[j - 1];
            all[j] = held;
        }
    }

    public void printResults() {
        for (int place = 0; place < 8; place++) System.out.println(place + 1 + ". " + all[place]);
    }

    public void awardConsolation() {
        int number = Animal.RANDOM.nextInt(301);
        int low = 0;
        int high = all.length - 1;
        while (high - low > 1) {
            int middle = (low + high) / 2;
            if (all[middle].getScore() > number) low = middle; else high = middle;
        }
        boolean isLow = Math.abs(all[low].getScore() - number) < Math.abs(all[high].getScore() - number);
        System.out.println("Drawing from 0 to 300... " + number);
        System.out.println("A cookie for " + all[isLow ? low : high]);
    }
}
