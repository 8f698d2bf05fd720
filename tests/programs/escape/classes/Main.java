import java.io.File;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) throws Exception {
        Player[] seats = new Player[25];
        Scanner file = new Scanner(new File("players.txt"));
        while (file.hasNext()) {
            Player read = new Player(file.next(), file.nextInt(), file.nextInt());
            seats[read.getSeat()] = read;
        }
        EscapeGame game = new EscapeGame();
        EscapeGameController controller = new EscapeGameController();
        controller.movePlayerIntoEscapeGame(seats, game);
        controller.simulateGame(game);
        controller.displayResults(game);
    }
}
