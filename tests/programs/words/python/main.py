"""A word processor on a doubly-linked list, driven by words on stdin."""
import os
import sys

STYLES = ["course", "chatty", "terse"]
MISTAKES = [
    "undo-takes-oldest", "print-takes-newest", "stale-tail", "stale-head", "crashes-on-empty",
]
STYLE = os.environ.get("STYLE", STYLES[0])
MISTAKE = os.environ.get("MISTAKE")
if STYLE not in STYLES:
    sys.exit(f"unknown STYLE: {STYLE}")
if MISTAKE is not None and MISTAKE not in MISTAKES:
    sys.exit(f"unknown MISTAKE: {MISTAKE}")


class Node:
    def __init__(self, word, previous):
        self.word = word
        self.previous = previous
        self.next = None


class WordProcessor:
    def __init__(self):
        self.head = None
        self.tail = None

    def is_empty(self):
        return self.head is None

    def type(self, word):
        node = Node(word, self.tail)
        if self.tail is None:
            self.head = node
        else:
            self.tail.next = node
        self.tail = node

    def undo(self):
        if self.tail is None and MISTAKE != "crashes-on-empty":
            return
        if MISTAKE == "undo-takes-oldest":
            self.remove_first()
        else:
            self.remove_last()

    def print(self):
        if self.is_empty():
            return ""
        return self.remove_last() if MISTAKE == "print-takes-newest" else self.remove_first()

    def remove_first(self):
        node = self.head
        self.head = node.next
        if self.head is not None:
            self.head.previous = None
        elif MISTAKE != "stale-tail":
            self.tail = None
        return node.word

    def remove_last(self):
        node = self.tail
        self.tail = node.previous
        if self.tail is not None:
            self.tail.next = None
        elif MISTAKE != "stale-head":
            self.head = None
        return node.word


def read_words():
    while True:
        try:
            line = input("> " if STYLE == "chatty" else "")
        except EOFError:
            return
        yield from line.split()


def main():
    if STYLE == "chatty":
        print("\033[1m=== TinyWriter ===\033[0m")
        print("Commands are :undo, :print and :quit.\n")
    processor = WordProcessor()
    for word in read_words():
        if word == ":quit":
            break
        elif word == ":undo":
            processor.undo()
        elif word == ":print":
            print(processor.print())
        else:
            processor.type(word[1:] if word.startswith("::") else word)

    rest = []
    while not processor.is_empty():
        rest.append(processor.print())
    if STYLE == "terse":
        for word in rest:
            print(word, end=" ")
    elif rest:
        print(" ".join(rest))


main()
