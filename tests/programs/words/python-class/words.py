class Node:
    def __init__(self, word, before):
        self.word, self.before, self.after = word, before, None


class WordProcessor:
    def __init__(self):
        self.first = self.last = None

    def type(self, word):
        node = Node(word, self.last)
        if self.last:
            self.last.after = node
        self.first, self.last = self.first or node, node

    def undo(self):
        if self.last:
            self.last = self.last.before
            if self.last:
                self.last.after = None
            else:
                self.first = None

    def print(self):
        node = self.first
        if node:
            self.first = node.after
            if self.first:
                self.first.before = None
            else:
                self.last = None
            return node.word

    def is_empty(self):
        return self.first is None
