class Table:
    def __init__(self, slots):
        self.values = {}

    def put(self, key, value):
        self.values[key] = value

    def get(self, key):
        return self.values.get(key)

    def remove(self, key):
        self.values.pop(key, None)

    def keys(self):
        return sorted(self.values, key=lambda key: hash(key) % 31)
