import java.util.Random;

/** A grid of monsters, with (0, 0) at the top left. */
class Dungeon {
    private final Random random = new Random();
    private final int width;
    private final int height;
    private final int rows; // how far the loops go
    private Monster[][] grid;

    Dungeon(int width, int height) {
        this.width = width;
        this.height = height;
        rows = Settings.mistake("square-only") ? width : height;
        grid = new Monster[height][width];
    }

    /** Returns false if the cell is outside or taken. */
    boolean place(int x, int y, Monster monster) {
        int row = Settings.mistake("x-y-swapped") ? x : y;
        int column = Settings.mistake("x-y-swapped") ? y : x;
        if (!Settings.mistake("no-bounds-check") && !inside(column, row)) {
            return false;
        }
        if (!Settings.mistake("overwrites") && grid[row][column] != null) {
            return false;
        }
        grid[row][column] = monster;
        return true;
    }

    private boolean inside(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }

    void shift(char direction) {
        if (Settings.mistake("down-copies-row") && direction == 's') {
            for (int y = rows - 1; y > 0; y--) {
                grid[y] = grid[y - 1].clone();
            }
            return;
        }
        int step = Settings.mistake("shifts-by-two") ? 2 : 1;
        int dx = direction == 'a' ? -step : direction == 'd' ? step : 0;
        int dy = direction == 'w' ? -step : direction == 's' ? step : 0;
        if (Settings.mistake("directions-swapped")) {
            dx = -dx;
        }
        Monster[][] moved = new Monster[height][width];
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < width; x++) {
                if (!Settings.mistake("no-wrap") || inside(x + dx, y + dy)) {
                    moved[Math.floorMod(y + dy, rows)][Math.floorMod(x + dx, width)] = grid[y][x];
                }
            }
        }
        grid = moved;
    }

    void shuffle() {
        int cells = rows * width;
        if (Settings.mistake("shuffle-does-nothing")) {
            scattered(); // the new grid is never kept
        } else if (Settings.mistake("shuffle-loses-monsters")) {
            grid = scattered();
        } else if (Settings.mistake("shuffle-misses-cells")) {
            for (int i = 0; i < 100; i++) {
                swap(cellShortOfTheEdge(), cellShortOfTheEdge());
            }
        } else if (Settings.mistake("shuffle-biased")) {
            for (int i = 0; i < cells; i++) {
                swap(i, random.nextInt(cells));
            }
        } else {
            for (int i = cells - 1; i > 0; i--) {
                swap(i, random.nextInt(i + 1));
            }
        }
    }

    /** A new grid with each monster in a random cell, taken or not. */
    private Monster[][] scattered() {
        Monster[][] moved = new Monster[height][width];
        for (Monster[] row : grid) {
            for (Monster monster : row) {
                if (monster != null) {
                    moved[random.nextInt(height)][random.nextInt(width)] = monster;
                }
            }
        }
        return moved;
    }

    private int cellShortOfTheEdge() {
        int x = (int) (random.nextDouble() * (width - 1));
        int y = (int) (random.nextDouble() * (rows - 1));
        return y * width + x;
    }

    /** Cells are numbered row by row. */
    private void swap(int a, int b) {
        Monster temp = grid[a / width][a % width];
        grid[a / width][a % width] = grid[b / width][b % width];
        grid[b / width][b % width] = temp;
    }

    void display() {
        for (int y = 0; y < rows; y++) {
            StringBuilder line = new StringBuilder(Settings.pick("", "row " + y + ":", ""));
            for (int x = 0; x < width; x++) {
                Monster monster = grid[y][x];
                if (monster == null) {
                    line.append(Settings.pick("\t*", "\t[ * ]", "."));
                } else {
                    line.append(Settings.pick("\t", "\t[", ""))
                        .append(monster)
                        .append(Settings.pick("", "]", ""));
                }
            }
            System.out.println(line);
        }
        System.out.print(Settings.pick("\n", "~~~~~~~~~~~~~~~~~~~~\n", ""));
    }
}
