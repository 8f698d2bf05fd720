public class Player implements Comparable<Player> {
    private String name;
    private int ranking;
    private int seat;
    private int score;

    public Player(String name, int ranking, int seat) {
        this.name = name;
        this.ranking = ranking;
        this.seat = seat;
    }

    public String getName() { return name; }
    public int getRanking() { return ranking; }
    public int getSeat() { return seat; }
    public int getScore() { return score; }
    public void setScore(int score) { this.score = score; }

    @Override
    public int compareTo(Player other) { return Integer.compare(score, other.score); }
}
