"""Much of the language at once. Traced, it must print what it prints by itself."""
import collections
import dataclasses
import sys


class Loud:
    count = 0

    def __eq__(self, other):
        print("eq")

    def __repr__(self):
        print("repr")

    def __getattr__(self, name):
        print("getattr", name)
        raise AttributeError(name)

    def __len__(self):
        print("len")

    @property
    def size(self):
        print("property")


class Mine(list):
    def __iter__(self):
        print("iter")
        return iter([])


class Slim:
    __slots__ = ("a", "b")


@dataclasses.dataclass
class Point:
    x: int = 0


class Mortal:
    def __del__(self):
        print("gone")


def evens(limit):
    for n in range(limit):
        if n % 2 == 0:
            yield n


def deep(n):
    return 0 if n == 0 else 1 + deep(n - 1)


def main():
    print(input() + "|" + sys.stdin.readline().strip())
    loud, mine, slim, point = Loud(), Mine([1]), Slim(), Point()
    loud = Loud()
    slim.a = 10**5000
    ring = [float("nan"), "\ud800", collections.deque([1]), {(1, 2): {3}}]
    ring.append(ring)
    numbers = evens(6)
    print([n * n for n in numbers], sorted([3, 1], key=lambda n: -n), point)
    print(deep(900))
    try:
        deep(5000)
    except RecursionError:
        print("too deep")
    mortal = Mortal()
    print("before")
    mortal = None
    print("after")
    print("on stderr", file=sys.stderr)
    print("é, with no line end", end="")
    sys.exit(3)


if __name__ == "__main__":
    main()
