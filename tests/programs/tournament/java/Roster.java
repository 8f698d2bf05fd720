/** Each style's eight animals. */
class Roster {
    static Animal[] create() {
        Animal[] course = {
            new Animal("Jack the Bear", "GrizzlyBear", 70, 100),
            new Animal("Fred", "Dog", 30, 60),
            new Animal("Grass Lover", "Llama", 20, 55),
            new Animal("Chomper", "Crocodile", 55, 90),
            new Animal("Honey", "GrizzlyBear", 70, 100),
            new Animal("Good Boy", "Dog", 30, 60),
            new Animal("Carl", "Llama", 20, 55),
            new Animal("Smiles", "Crocodile", 55, 90),
        };
        Animal[] chatty = {
            new Animal("Leo the Great", "Lion", 65, 95),
            new Animal("Mr. Pickles", "Penguin", 10, 40),
            new Animal("Max", "Wolf", 45, 75),
            new Animal("Maxine", "Wolf", 45, 75),
            new Animal("O'Malley", "Lion", 65, 95),
            new Animal("Tux", "Penguin", 10, 40),
            new Animal("Stompy", "AfricanElephant", 80, 120),
            new Animal("Peanut Butter", "AfricanElephant", 80, 120),
        };
        Animal[] terse = {
            new Animal("Ram 1", "Ram", 40, 60),
            new Animal("Yak 1", "Yak", 50, 70),
            new Animal("Emu 1", "Emu", 30, 50),
            new Animal("Elk 1", "Elk", 45, 65),
            new Animal("Ram 2", "Ram", 40, 60),
            new Animal("Yak 2", "Yak", 50, 70),
            new Animal("Emu 2", "Emu", 30, 50),
            new Animal("Elk 2", "Elk", 45, 65),
        };
        return Settings.pick(course, chatty, terse);
    }
}
