"""The escape room: players leave their seats, queue up, get a score and are ranked."""
import os
import sys

STYLES = ["course", "chatty", "terse"]
MISTAKES = [
    "unsigned-shift", "mod-100", "no-abs", "name-only", "seat-for-ranking", "no-overflow",
    "skips-first-seat", "skips-last-seat", "file-order", "lowest-first", "leader-is-newest",
    "other-shift", "small-queue", "drops-last-result", "unsorted-results", "crashes-alone",
    "stable-ties",
]
STYLE = os.environ.get("STYLE", STYLES[0])
MISTAKE = os.environ.get("MISTAKE")
if STYLE not in STYLES:
    sys.exit(f"unknown STYLE: {STYLE}")
if MISTAKE is not None and MISTAKE not in MISTAKES:
    sys.exit(f"unknown MISTAKE: {MISTAKE}")

SEATS = 25


class Player:
    def __init__(self, name, ranking, seat):
        self.name = name
        self.ranking = ranking
        self.seat = seat
        self.score = 0


class PriorityQueue:
    """An array kept sorted, with the leader last."""

    def __init__(self):
        self.items = [None] * (20 if MISTAKE == "small-queue" else 30)
        self.size = 0

    def offer(self, player):
        self.items[self.size] = player
        self.size += 1
        if MISTAKE == "stable-ties":
            self.items[:self.size] = sorted(self.items[:self.size], key=sort_key)
        else:
            self.selection_sort()

    def selection_sort(self):
        items = self.items
        for i in range(self.size - 1):
            smallest = i
            for j in range(i + 1, self.size):
                if sort_key(items[j]) < sort_key(items[smallest]):
                    smallest = j
            items[i], items[smallest] = items[smallest], items[i]

    def peek(self):
        return self.items[self.size - 1]

    def remove(self):
        self.size -= 1
        return self.items[self.size]


def sort_key(player):
    return -player.score if MISTAKE == "lowest-first" else player.score


def to_int(value):
    """Wraps round as Java's int does."""
    if MISTAKE == "no-overflow":
        return value
    return (value + 2**31) % 2**32 - 2**31


def shift_right(value, bits):
    if MISTAKE == "unsigned-shift":
        value &= 0xFFFFFFFF
    return value >> bits


def one_at_a_time(key):
    h = 0
    for letter in key:
        h = to_int(h + ord(letter))
        h = to_int(h + (h << (9 if MISTAKE == "other-shift" else 10)))
        h = to_int(h ^ shift_right(h, 6))
    h = to_int(h + (h << 3))
    h = to_int(h ^ shift_right(h, 11))
    return to_int(h + (h << 15))


def score(player):
    key = player.name + str(player.ranking)
    if MISTAKE == "name-only":
        key = player.name
    elif MISTAKE == "seat-for-ranking":
        key = player.name + str(player.seat)
    h = one_at_a_time(key)
    if MISTAKE != "no-abs":
        h = abs(h)
    return h % (100 if MISTAKE == "mod-100" else 101)


def say(course=None, chatty=None, terse=None):
    """Prints the present style's text, if it has one."""
    text = {"course": course, "chatty": chatty, "terse": terse}[STYLE]
    if text is not None:
        print(text)


def read_players():
    players = []
    with open("players.txt") as file:
        for line in file:
            if line.strip():
                say(chatty=f"DEBUG read: {line.strip()}")
                name, ranking, seat = line.split()
                players.append(Player(name, int(ranking), int(seat)))
    return players


def line_up(players):
    if MISTAKE == "file-order":
        return players
    seats = [None] * SEATS
    for player in players:
        seats[player.seat] = player
    first = 1 if MISTAKE == "skips-first-seat" else 0
    end = SEATS - 1 if MISTAKE == "skips-last-seat" else SEATS
    return [seats[i] for i in range(first, end) if seats[i] is not None]


def play(line):
    results = PriorityQueue()
    for player in line:
        player.score = score(player)
        results.offer(player)
        leader = player if MISTAKE == "leader-is-newest" else results.peek()
        say(course=f"{player.name:10}{player.score:<8}{leader.name}",
            chatty=f"\t{player.name} scored \033[1m{player.score}\033[0m, leader is {leader.name}",
            terse=f"{player.name} {player.score} {leader.name}")
    return results


def final_order(results, line):
    if MISTAKE == "unsorted-results":
        return line
    if MISTAKE == "crashes-alone" and results.items[0].score > results.items[1].score:
        results.selection_sort()
    order = []
    while results.size > (1 if MISTAKE == "drops-last-result" else 0):
        order.append(results.remove())
    return order


def main():
    say(chatty="\033[1;36m~~~~~ Welcome to the Great Escape, v2! ~~~~~\033[0m\n")
    line = line_up(read_players())

    say(course="Controller: Moving players from outside seats into escape game:\n" + "-" * 80,
        chatty="\n\033[33m== step 1: everybody up ==\033[0m")
    for player in line:
        say(course=f"Moved into escape game: {player.name} from outside seat {player.seat}",
            chatty=f"Moved to game: {player.name} from seat {player.seat}",
            terse=f"{player.name} {player.seat}")

    rule = "-" * 85
    say(course="\nController: Starting Escape Game - moving players waiting in line into escape "
               f"room:\n{rule}\nPlayer    Score   Current Leader\n{rule}",
        chatty=f"DEBUG queue: {[player.name for player in line]}\n\n"
               "\033[33m== step 2: into the room ==\033[0m",
        terse="")
    results = play(line)

    rule = "-" * 31
    say(course=f"\n\nController: Escape Room Results\n{rule}\nPlayer    Score\n{rule}",
        chatty="\n\033[33m== step 3: final standings ==\033[0m",
        terse="")
    for place, player in enumerate(final_order(results, line), 1):
        say(course=f"{player.name:10}{player.score}",
            chatty=f"{place}. {player.name} - {player.score} pts",
            terse=f"{player.name} {player.score}")
    say(chatty="\nThanks for playing!")


main()
