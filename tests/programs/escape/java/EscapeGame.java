import java.io.File;
import java.io.FileNotFoundException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Scanner;

/** Players leave their seats, queue up, get a score and are ranked. */
public class EscapeGame {
    private static final int SEATS = 25;
    private static final String RULE = "-------------------------------------------------------\n";

    public static void main(String[] args) throws FileNotFoundException {
        say("", "\033[32m*************************\n*  ESCAPE ROOM  (HW 7)  *\n"
            + "*************************\033[0m\n\n", "");
        List<Player> players = readPlayers();
        say("", "Loaded %d players into 25 seats.\n\n", "", players.size());

        List<Player> line = lineUp(players);
        say("Controller: Moving players from outside seats into escape game:\n" + RULE,
            "LINING UP\n=========\n", "seats\n");
        for (Player player : line) {
            say("Moved into escape game: %s from outside seat %d\n",
                "Seat #%2$d:\t%1$s joins the line\n", "%2$d: %1$s\n", name(player), player.seat);
        }

        say("\nController: Starting Escape Game - moving players waiting in line into escape room:"
            + "\n" + RULE + "Player\t\tScore\t\tCurrent Leader\n" + RULE,
            "\n\nLET THE GAME BEGIN\n==================\n", "scores\n");
        ResultsQueue results = play(line);

        say("\nController: Escape Room Results\n" + RULE + "Player\t\tScore\n" + RULE,
            "\nHALL OF FAME\n============\n", "results\n");
        int place = 1;
        for (Player player : finalOrder(results, line)) {
            say("%s\t\t%d\n", "#%3$d\t%1$s\t(%2$d points)\n", "%s,%d\n",
                name(player), player.score, place++);
        }
        say("", "\nGAME OVER\n", "");
    }

    private static List<Player> readPlayers() throws FileNotFoundException {
        List<Player> players = new ArrayList<>();
        try (Scanner file = new Scanner(new File("players.txt"))) {
            while (file.hasNext()) {
                players.add(new Player(file.next(), file.nextInt(), file.nextInt()));
            }
        }
        return players;
    }

    private static List<Player> lineUp(List<Player> players) {
        if (Settings.mistake("file-order")) {
            return players;
        }
        Player[] seats = new Player[SEATS];
        for (Player player : players) {
            seats[player.seat] = player;
        }
        int first = Settings.mistake("skips-first-seat") ? 1 : 0;
        int end = Settings.mistake("skips-last-seat") ? SEATS - 1 : SEATS;
        List<Player> line = new ArrayList<>();
        for (int seat = first; seat < end; seat++) {
            if (seats[seat] != null) {
                line.add(seats[seat]);
            }
        }
        return line;
    }

    private static ResultsQueue play(List<Player> line) {
        ResultsQueue results = new ResultsQueue();
        for (Player player : line) {
            player.score = EscapeRoom.tryToEscape(player);
            results.offer(player);
            Player leader = Settings.mistake("leader-is-newest") ? player : results.peek();
            say("%s\t\t%d\t\t%s\n", "Player: %-8s| Score: %3d | Leader: \033[1m%s\033[0m\n",
                "%s,%d,%s\n", name(player), player.score, name(leader));
            say("", "  [debug] pq = %s\n\n", "", results);
        }
        return results;
    }

    private static List<Player> finalOrder(ResultsQueue results, List<Player> line) {
        if (Settings.mistake("unsorted-results")) {
            return line;
        }
        if (Settings.mistake("crashes-alone")) {
            results.sortAgainIfNeeded();
        }
        List<Player> order = new ArrayList<>();
        while (results.size() > (Settings.mistake("drops-last-result") ? 1 : 0)) {
            order.add(results.remove());
        }
        return order;
    }

    private static String name(Player player) {
        return Settings.pick(player.name, player.name.toUpperCase(Locale.ROOT), player.name);
    }

    private static void say(String course, String chatty, String terse, Object... values) {
        System.out.printf(Settings.pick(course, chatty, terse), values);
    }
}
