class Table:
    def __init__(self, slots):
        self.chains = [[] for _ in range(slots)]

    def _chain(self, key):
        return self.chains[key % len(self.chains)]

    def put(self, key, value):
        self.remove(key)
        self._chain(key).append((key, value))

    def get(self, key):
        for own, value in self._chain(key):
            if own == key:
                return value
        return None

    def remove(self, key):
        chain = self._chain(key)
        chain[:] = [entry for entry in chain if entry[0] != key]

    def keys(self):
        return [key for chain in self.chains for key, _ in chain]
