import java.util.Random;

public class Dungeon {
    public static int gridWidth;
    public static int gridHeight;
    private Monster[][] monsters;

    public Dungeon(int width, int height) {
        gridWidth = width;
        gridHeight = height;
        monsters = new Monster[height][width];
        for (Monster[] row : monsters) {
            for (int x = 0; x < width; x++) row[x] = new Monster();
        }
    }

    public void updateMonster(int x, int y, Monster m) {
        if (x < 0 || y < 0) return;
        if (x >= gridWidth || y >= gridHeight) return;
        if (monsters[y][x].equals(new Monster())) monsters[y][x] = m;
    }

    public void shift(char key) {
        int right = key == 'd' ? 1 : key == 'a' ? gridWidth - 1 : 0;
        int down = key == 's' ? 1 : key == 'w' ? gridHeight - 1 : 0;
        Monster[][] moved = new Monster[gridHeight][gridWidth];
        for (int y = 0; y < gridHeight; y++) {
            for (int x = 0; x < gridWidth; x++) {
                moved[(y + down) % gridHeight][(x + right) % gridWidth] = monsters[y][x];
            }
        }
        monsters = moved;
    }

    public void shuffle() {
        Random random = new Random();
        for (int i = gridWidth * gridHeight - 1; i > 0; i--) {
            int j = random.nextInt(i + 1);
            swap(i % gridWidth, i / gridWidth, j % gridWidth, j / gridWidth);
        }
    }

    private void swap(int x1, int y1, int x2, int y2) {
        Monster held = monsters[y1][x1];
        monsters[y1][x1] = monsters[y2][x2];
        monsters[y2][x2] = held;
    }

    public String printInfo() {
        String text = "";
        for (Monster[] line : monsters) {
            for (Monster monster : line) text += monster.getInfo() + " ";
            text += "\n";
        }
        return text;
    }
}
