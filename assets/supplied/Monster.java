/** Stands in for the Dungeon course's class, where a student has not included it. */
public class Monster {
    private String name;
    private int level;

    public Monster() {
        this("", -1);
    }

    public Monster(String name, int level) {
        this.name = name;
        this.level = level;
    }

    public String getName() {
        return name;
    }

    public void setName(String name) {
        this.name = name;
    }

    public int getLevel() {
        return level;
    }

    public void setLevel(int level) {
        this.level = level;
    }

    public boolean equals(Monster other) {
        return level == other.level && name.equals(other.name);
    }

    public String getInfo() {
        return level == -1 ? "*  " : name.substring(0, 1) + "-" + level;
    }
}
