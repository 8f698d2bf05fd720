public class Arena {
    private final String name;
    private final Animal a;
    private final Animal b;
    Animal winner;

    public Arena(Animal a, Animal b, String name) {
        this.name = name;
        this.a = a;
        this.b = b;
        taleOfTheTape();
        startBattle(); // now
        printResults();
    }

    public void taleOfTheTape() { System.out.println(name + ": " + a + " against " + b); }

    public void startBattle() {
        while (a.isAlive() && b.isAlive()) {
            a.attack(b);
            if (b.isAlive()) b.attack(a);
        }
        winner = a.isAlive() ? a : b;
        winner.healUp();
        winner.reward(25);
    }

    public void printResults() { System.out.println(winner.getName() + " wins!"); }
}
