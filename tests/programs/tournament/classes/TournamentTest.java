public class TournamentTest {
    public static void main(String[] args) {
        new Tournament(new Animal[] {
            new Bear("Jack"), new Dog("Fred"), new Llama("Mo"), new Crocodile("Snap"),
            new Bear("Ursa"), new Dog("Rex"), new Llama("Dolly"), new Crocodile("Tick"),
        });
    }
}
