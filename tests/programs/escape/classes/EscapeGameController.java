public class EscapeGameController {
    public void movePlayerIntoEscapeGame(Player[] seats, EscapeGame game) {
        for (int i = 0; i < seats.length; i++) {
            if (seats[i] == null) continue;
            game.addPlayerToWaitingQueue(seats[i]);
            System.out.println(seats[i].getName() + " leaves seat " + i);
        }
    }

    public void simulateGame(EscapeGame game) {
        while (!game.isWaitingQueueEmpty()) {
            Player player = game.removePlayerFromWaitingQueue();
            int score = game.tryToEscape(player.getName(), player.getRanking());
            player.setScore(score);
            game.addPlayerToResultsQueue(player);
            System.out.println(player.getName() + " scores " + score);
            System.out.println("Champion: " + game.peekResultsQueue().getName());
        }
    }

    public void displayResults(EscapeGame game) {
        while (!game.isResultsQueueEmpty()) {
            Player next = game.removePlayerFromResultsQueue();
            System.out.println(next.getName() + "\t" + next.getScore());
        }
    }
}
