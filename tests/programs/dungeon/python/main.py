"""A dungeon of monsters that can be shifted and shuffled, behind a menu."""
import os
import random
import sys

STYLES = ["course", "chatty", "terse"]
MISTAKES = [
    "x-y-swapped", "directions-swapped", "no-wrap", "square-only", "no-bounds-check",
    "overwrites", "shuffle-does-nothing", "shuffle-loses-monsters", "shuffle-misses-cells",
    "shuffle-biased", "shifts-by-two", "down-copies-row", "skips-first-monster",
]
STYLE = os.environ.get("STYLE", STYLES[0])
MISTAKE = os.environ.get("MISTAKE")
if STYLE not in STYLES:
    sys.exit(f"unknown STYLE: {STYLE}")
if MISTAKE is not None and MISTAKE not in MISTAKES:
    sys.exit(f"unknown MISTAKE: {MISTAKE}")

STEPS = {"w": (0, -1), "a": (-1, 0), "s": (0, 1), "d": (1, 0)}
COURSE_MENU = """Command Options
-----------------------------------
a: create a new dungeon
b: set the monsters
c: shift the monsters
d: shuffle the monsters
e: display the dungeon
?: display the menu again
q: quit this program

"""
CHATTY_MENU = """  (a) new dungeon    (b) load monsters    (c) shift
  (d) shuffle        (e) look around      (q) run away
"""


def say(course="", chatty="", terse=""):
    """Prints the present style's text, with no line end of its own."""
    print({"course": course, "chatty": chatty, "terse": terse}[STYLE], end="")


class Dungeon:
    def __init__(self, width, height):
        self.width = width
        self.height = height
        self.rows = width if MISTAKE == "square-only" else height  # how far the loops go
        self.grid = self.empty_grid()

    def empty_grid(self):
        return [[None] * self.width for _ in range(self.height)]

    def cells(self):
        return [(x, y) for y in range(self.rows) for x in range(self.width)]

    def inside(self, x, y):
        return 0 <= x < self.width and 0 <= y < self.height

    def place(self, x, y, name, level):
        if MISTAKE == "x-y-swapped":
            x, y = y, x
        if MISTAKE != "no-bounds-check" and not self.inside(x, y):
            say(chatty=f"Skipped {name} (level {level}): ({x}, {y}) is outside the dungeon!\n")
        elif MISTAKE != "overwrites" and self.grid[y][x] is not None:
            say(chatty=f"Skipped {name} (level {level}): {self.grid[y][x]} is already there!\n")
        else:
            self.grid[y][x] = f"{name[0]}-{level}"

    def shift(self, direction):
        if MISTAKE == "down-copies-row" and direction == "s":
            for y in range(self.rows - 1, 0, -1):
                self.grid[y] = list(self.grid[y - 1])
            return
        dx, dy = STEPS[direction]
        if MISTAKE == "directions-swapped":
            dx = -dx
        if MISTAKE == "shifts-by-two":
            dx, dy = 2 * dx, 2 * dy
        moved = self.empty_grid()
        for x, y in self.cells():
            if MISTAKE != "no-wrap" or self.inside(x + dx, y + dy):
                moved[(y + dy) % self.rows][(x + dx) % self.width] = self.grid[y][x]
        self.grid = moved

    def shuffle(self):
        cells = self.cells()
        if MISTAKE == "shuffle-does-nothing":
            random.shuffle(cells)  # only the list of places changes
        elif MISTAKE == "shuffle-loses-monsters":
            moved = self.empty_grid()
            for x, y in cells:
                if self.grid[y][x] is not None:
                    new_x, new_y = random.choice(cells)
                    moved[new_y][new_x] = self.grid[y][x]
            self.grid = moved
        elif MISTAKE == "shuffle-misses-cells":
            for _ in range(100):
                self.swap(self.cell_short_of_the_edge(), self.cell_short_of_the_edge())
        elif MISTAKE == "shuffle-biased":
            for cell in cells:
                self.swap(cell, random.choice(cells))
        else:
            for i in range(len(cells) - 1, 0, -1):
                self.swap(cells[i], cells[random.randint(0, i)])

    def cell_short_of_the_edge(self):
        return int(random.random() * (self.width - 1)), int(random.random() * (self.rows - 1))

    def swap(self, first, second):
        (x1, y1), (x2, y2) = first, second
        self.grid[y1][x1], self.grid[y2][x2] = self.grid[y2][x2], self.grid[y1][x1]

    def display(self):
        border = "+" + "-" * (4 * self.width + 1) + "+\n"
        say(chatty="\n" + border)
        for y in range(self.rows):
            row = self.grid[y]
            coloured = [f"\033[31m{cell}\033[0m" if cell else " . " for cell in row]
            say(course="".join(f"\t{cell or '*':3}" for cell in row) + "\n",
                chatty="| " + " ".join(coloured) + " |\n",
                terse="".join(cell or "*" for cell in row) + "\n")
        say(course="\n", chatty=border)


def answers():
    """The course's style reads word by word, and the others line by line."""
    for line in sys.stdin:
        if STYLE == "course":
            yield from line.split()
        elif line.strip():
            yield line.strip()


ANSWERS = answers()


def ask(course, chatty, terse):
    say(course, chatty, terse)
    sys.stdout.flush()
    return next(ANSWERS, "q")


def load(dungeon, path):
    try:
        with open(path) as file:
            records = [line.split() for line in file if line.strip()]
    except OSError:
        print("Cannot open", path)
        return
    if MISTAKE == "skips-first-monster":
        records = records[1:]
    for x, y, name, level in records:
        say(chatty=f"DEBUG x={x} y={y} name={name} level={level}\n")
        dungeon.place(int(x), int(y), name, int(level))


def main():
    say(course="*** Start of Program ***\n\n" + COURSE_MENU,
        chatty="\033[1;35m*** MONSTER MASH ***\033[0m\n\n" + CHATTY_MENU)
    dungeon = Dungeon(5, 5)
    while True:
        command = ask("\nPlease enter a command or type ?", "\nWhat now? ", "> ")[0].lower()
        say(course="\n")
        if command == "a":
            width = int(ask("\ta [Create a new dungeon]\n\t[Input the width of dungeon]:",
                            "How wide? ", "w: "))
            height = int(ask("\n\t[Input the heigh of dungeon]:", "How tall? ", "h: "))
            dungeon = Dungeon(width, height)
            say(chatty=f"Dug a {width} x {height} dungeon.\n")
        elif command == "b":
            path = ask("\tb [set the monsters]\n\t[Type the file name]:", "Which file? ", "file: ")
            say(course="\n", chatty="Loading...\n")
            load(dungeon, path)
            dungeon.display()
        elif command == "c":
            direction = ask("\tc [shift the monsters]\n"
                            "\t[Input the shift command ('w', 'a', 's', or 'd')]:",
                            "Which way (w/a/s/d)? ", "dir: ").lower()
            say(course="\n", chatty="The ground shakes...\n")
            if direction in STEPS:
                dungeon.shift(direction)
            dungeon.display()
        elif command == "d":
            say(course="\td [shuffle the monsters]\n", chatty="Chaos!\n")
            dungeon.shuffle()
            dungeon.display()
        elif command == "e":
            say(course="\te [display the dungeon]\n", chatty="You see:\n")
            dungeon.display()
        elif command == "?":
            say(COURSE_MENU, CHATTY_MENU, "a b c d e q\n")
        elif command == "q":
            break
        else:
            say("Invalid input\n", "I don't know that one.\n", "?\n")
    say(course="*** End of Program ***\n", chatty="Bye!\n")


main()
