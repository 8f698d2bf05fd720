import java.io.File;
import java.io.FileNotFoundException;
import java.util.Scanner;

/** The menu in front of the dungeon. */
public class DungeonMenu {
    private static final Scanner INPUT = new Scanner(System.in);
    private static Dungeon dungeon = new Dungeon(5, 5);

    public static void main(String[] args) {
        say("*** Start of Program ***\n", "\033[36m#### DUNGEON MASTER 3000 ####\033[0m\n\n", "");
        printMenu();
        char command;
        do {
            command = askLetter("\nPlease enter a command or type ? ", "\nYOUR MOVE >> ", "");
            run(command);
        } while (command != 'q');
        say("*** End of Program ***\n", "Farewell, adventurer.\n", "");
    }

    private static void run(char command) {
        switch (command) {
            case 'a':
                say("\ta [Create a new dungeon]\n", "", "");
                String width = ask("\t[Input the width of dungeon]: ", "Columns: ", "");
                String height = ask("\t[Input the heigh of dungeon]: ", "Rows: ", "");
                dungeon = new Dungeon(Integer.parseInt(width), Integer.parseInt(height));
                say("", "New dungeon is ready (" + width + " by " + height + ")\n", "");
                break;
            case 'b':
                load(ask("\tb [set the monsters]\n\t[Type the file name]: ", "Monster file: ", ""));
                dungeon.display();
                break;
            case 'c':
                char direction = askLetter("\tc [shift the monsters]\n"
                    + "\t[Input the shift command ('w', 'a', 's', or 'd')]: ",
                    "W = up, A = left, S = down, D = right: ", "");
                say("", "\n[debug] direction = " + direction + "\n", "");
                dungeon.shift(direction);
                dungeon.display();
                break;
            case 'd':
                say("\td [shuffle the monsters]\n", "Shuffling...\n", "");
                dungeon.shuffle();
                dungeon.display();
                break;
            case 'e':
                say("\te [display the dungeon]\n", "THE DUNGEON\n", "");
                dungeon.display();
                break;
            case '?':
                printMenu();
                break;
            case 'q':
                break;
            default:
                say("Invalid input\n", "No such command!\n", "?\n");
        }
    }

    private static void load(String path) {
        try (Scanner file = new Scanner(new File(path))) {
            if (Settings.mistake("skips-first-monster") && file.hasNextLine()) {
                file.nextLine();
            }
            while (file.hasNext()) {
                int x = file.nextInt();
                int y = file.nextInt();
                Monster monster = new Monster(file.next(), file.nextInt());
                String where = monster + " at (" + x + "," + y + ")";
                if (dungeon.place(x, y, monster)) {
                    say("", "Placed " + where + "\n", "");
                } else {
                    say("", "\033[31mWARNING: cannot put " + where + ", skipping\033[0m\n", "");
                }
            }
        } catch (FileNotFoundException e) {
            System.out.println("Cannot open " + path);
        }
    }

    private static void printMenu() {
        say("\nCommand Options\n-----------------------------------\n"
            + "a: create a new dungeon\nb: set the monsters\nc: shift the monsters\n"
            + "d: shuffle the monsters\ne: display the dungeon\n?: display the menu again\n"
            + "q: quit this program\n\n",
            "A - New\tB - Load\tC - Shift\nD - Shuffle\tE - Show\tQ - Quit\n", "");
    }

    /** The chatty style reads line by line, and the others word by word. */
    private static String ask(String course, String chatty, String terse) {
        say(course, chatty, terse);
        if (!INPUT.hasNext()) {
            return "q";
        }
        boolean byLine = Settings.pick(false, true, false);
        String answer = "";
        while (answer.isEmpty()) {
            answer = byLine ? INPUT.nextLine().trim() : INPUT.next();
        }
        return answer;
    }

    private static char askLetter(String course, String chatty, String terse) {
        return Character.toLowerCase(ask(course, chatty, terse).charAt(0));
    }

    private static void say(String course, String chatty, String terse) {
        System.out.print(Settings.pick(course, chatty, terse));
    }
}
