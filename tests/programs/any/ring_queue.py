class Queue:
    def __init__(self):
        self.slots = [None] * 4
        self.front = 0
        self.count = 0

    def enqueue(self, item):
        if self.count == len(self.slots):
            self.slots = list(self) + [None] * self.count
            self.front = 0
        self.slots[(self.front + self.count) % len(self.slots)] = item
        self.count += 1

    def dequeue(self):
        item = self.first
        self.front = (self.front + 1) % len(self.slots)
        self.count -= 1
        return item

    @property
    def first(self):
        if self.count == 0:
            raise ValueError("empty")
        return self.slots[self.front]

    def __contains__(self, item):
        return any(own == item for own in self)

    def __len__(self):
        return self.count

    def __iter__(self):
        for place in range(self.count):
            yield self.slots[(self.front + place) % len(self.slots)]
