import java.util.LinkedList;

public class EscapeGame {
    private final LinkedList<Player> waiting = new LinkedList<>();
    private final PriorityQueue results = new PriorityQueue();
    private final EscapeRoom room = new EscapeRoom();

    public boolean isWaitingQueueEmpty() { return waiting.isEmpty(); }
    public void addPlayerToWaitingQueue(Player player) { waiting.offer(player); }
    public Player removePlayerFromWaitingQueue() { return waiting.remove(); }
    public boolean isResultsQueueEmpty() { return results.isEmpty(); }
    public void addPlayerToResultsQueue(Player player) { results.offer(player); }
    public Player removePlayerFromResultsQueue() { return results.remove(); }
    public Player peekResultsQueue() { return results.peek(); }
    public int tryToEscape(String name, int ranking) { return room.tryToEscape(name, ranking); }
}
