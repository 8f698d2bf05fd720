import java.util.Random;

/** A knockout tournament of eight animals, with a consolation prize. */
public class Tournament {
    private static final Random RANDOM = new Random();
    private static final int BONUS = Settings.pick(25, 10, 0);

    public static void main(String[] args) {
        Animal[] animals = Roster.create();
        say("", "\033[1;34m=========================\n  ANIMAL KINGDOM CUP\n"
            + "=========================\033[0m\n", "");

        Animal[] standing = animals;
        while (standing.length > 1) {
            say("", "\n*** %d ANIMALS REMAIN ***\n", "", standing.length);
            Animal[] next = new Animal[standing.length / 2];
            for (int i = 0; i < next.length; i++) {
                next[i] = playMatch(standing[2 * i], standing[2 * i + 1]);
            }
            standing = next;
        }
        say("%s has won the tournament!\n\nResults:\n",
            "\nTHE CHAMPION: %2$s\n\nFinal scores\n------------\n", "",
            standing[0].name, standing[0]);

        insertionSort(animals);
        for (int i = 0; i < animals.length; i++) {
            say("%d. %s\n", "Place %d:\t%s\n", "%2$s\n", i + 1, animals[i]);
        }
        awardPrize(animals);
        say("", "\nSee you next year!\n", "");
    }

    /** Returns the animal that goes on. */
    private static Animal playMatch(Animal a, Animal b) {
        say("%s vs. %s\n", "\nIn the red corner:  %s\nIn the blue corner: %s\n", "", a, b);
        Animal winner = fight(a, b);
        Animal loser = winner == a ? b : a;
        winner.points += BONUS;
        say("%2$s has fainted.\n%1$s wins the match.\n\n",
            "%s wins, because %s has FAINTED!\n", "%2$s fainted.\n", winner.name, loser.name);
        return Settings.mistake("loser-advances") ? loser : winner;
    }

    /** Returns the winner. */
    private static Animal fight(Animal a, Animal b) {
        a.health = 100;
        b.health = 100;
        boolean toss = RANDOM.nextBoolean();
        while (true) {
            // A coin for each exchange, one coin for the match, or the stronger animal.
            boolean aStarts = Settings.pick(RANDOM.nextBoolean(), toss, a.strength >= b.strength);
            Animal first = aStarts ? a : b;
            Animal second = aStarts ? b : a;
            first.attack(second);
            if (!second.hasFainted() || Settings.mistake("hits-after-fainting")) {
                second.attack(first);
            }
            say("", "\t[debug] health: %d / %d\n", "", a.health, b.health);
            if (second.hasFainted()) {
                return first;
            }
            if (first.hasFainted()) {
                return second;
            }
        }
    }

    private static void insertionSort(Animal[] animals) {
        int sign = Settings.mistake("sorted-ascending") ? -1 : 1;
        for (int i = 1; i < animals.length; i++) {
            Animal animal = animals[i];
            int j = i;
            while (j > 0 && sign * animals[j - 1].compareTo(animal) > 0) {
                animals[j] = animals[j - 1];
                j--;
            }
            animals[j] = animal;
        }
    }

    private static void awardPrize(Animal[] animals) {
        int number = RANDOM.nextInt(301);
        if (!Settings.mistake("no-number")) {
            say("\nRandom number: %d\n", "\nWho is closest to %d points (drawn from 0-300)?\n",
                "%d\n", number);
        }
        Animal lucky = animals[0];
        for (Animal animal : animals) {
            int distance = Math.abs(animal.points - number);
            int best = Math.abs(lucky.points - number);
            if (Settings.mistake("prize-to-farthest") ? distance > best : distance < best) {
                lucky = animal;
            }
        }
        System.out.println(lucky.name + " awarded the consolation prize.");
    }

    private static void say(String course, String chatty, String terse, Object... values) {
        System.out.printf(Settings.pick(course, chatty, terse), values);
    }
}
