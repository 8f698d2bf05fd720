# SECRET: no report may show this file.
class Queue:
    def __init__(self):
        self.secret = []

    def enqueue(self, item):
        self.secret.append(item)

    def dequeue(self):
        return self.secret.pop(0)

    @property
    def first(self):
        return self.secret[0]

    def __contains__(self, item):
        return item in self.secret

    def __len__(self):
        return len(self.secret)

    def __iter__(self):
        return iter(self.secret)
