class Player {
    final String name;
    final int ranking;
    final int seat;
    int score;

    Player(String name, int ranking, int seat) {
        this.name = name;
        this.ranking = ranking;
        this.seat = seat;
    }

    @Override
    public String toString() {
        return name + "=" + score;
    }
}
