import java.util.Random;

class Animal implements Comparable<Animal> {
    private static final Random RANDOM = new Random();

    final String name;
    final String species;
    final int strength;
    int health = 100;
    int points;

    Animal(String name, String species, int least, int most) {
        this.name = name;
        this.species = species;
        strength = least + RANDOM.nextInt(most - least + 1);
    }

    void attack(Animal other) {
        int limit = Settings.mistake("too-strong") ? 2 * strength : strength;
        int damage = RANDOM.nextInt(limit + 1);
        other.health -= damage;
        Animal scorer = Settings.mistake("points-for-damage-taken") ? other : this;
        scorer.points += damage;
        System.out.println(Settings.pick("", "\t", "")
            + name + " hits " + other.name + " for " + damage + " damage.");
    }

    boolean hasFainted() {
        return Settings.mistake("faints-at-zero") ? health <= 0 : health < 0;
    }

    /** The better animal comes first. */
    @Override
    public int compareTo(Animal other) {
        if (points != other.points || Settings.mistake("ties-ignore-strength")) {
            return other.points - points;
        }
        return other.strength - strength;
    }

    @Override
    public String toString() {
        return name + " (" + species + ", " + strength + " Strength, " + points + " points)";
    }
}
