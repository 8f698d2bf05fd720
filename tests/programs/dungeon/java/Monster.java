class Monster {
    final String name;
    final int level;

    Monster(String name, int level) {
        this.name = name;
        this.level = level;
    }

    @Override
    public String toString() {
        return name.charAt(0) + "-" + level;
    }
}
