import java.util.Random;

/** Its fields' names say nothing: q is its strength, h its health and p its score. */
public abstract class Animal {
    static final Random RANDOM = new Random();
    private static int made;

    private final int id = made++;
    private final String n;
    protected String t;
    protected int q;
    private int h = 100;
    private int p;
    private int hits;
    private boolean up = true;

    Animal(String name) { n = name; }

    public void injure(int damage) {
        h -= damage;
        if (h < 0) up = false;
    }

    public void attack(Animal other) {
        int damage = RANDOM.nextInt(q + 1);
        other.injure(damage);
        p += damage;
        hits++;
        System.out.println(n + " swipes at " + other.n + ": -" + damage + " HP");
    }

    public void healUp() { h = 100; }
    public boolean isAlive() { return up; }
    public void reward(int points) { p += points; }
    public int getScore() { return p; }
    public String getName() { return n; }
    public String toString() { return n + " the " + t + " [power " + q + ", score " + p + "]"; }
}

class Bear extends Animal {
    Bear(String name) { super(name); t = "Bear"; q = 60 + RANDOM.nextInt(41); }
}

class Crocodile extends Animal {
    Crocodile(String name) { super(name); t = "Crocodile"; q = 50 + RANDOM.nextInt(31); }
}

class Dog extends Animal {
    Dog(String name) { super(name); t = "Dog"; q = 40 + RANDOM.nextInt(21); }
}

class Llama extends Animal {
    Llama(String name) { super(name); t = "Llama"; q = 20 + RANDOM.nextInt(26); }
}
