"""One of each structure, with names that tell nothing."""


class A:
    def __init__(self, w, q=None):
        self.w = w
        self.q = q


class B:
    def __init__(self, y=None):
        self.z = None
        self.y = y
        self.x = None


class Guarded:
    def __init__(self):
        self.m = B()
        self.k = B()
        self.m.x = self.k
        self.k.z = self.m

    def add(self, text):
        made = B(text)
        made.z = self.k.z
        made.x = self.k
        self.k.z.x = made
        self.k.z = made


class C:
    def __init__(self, f):
        self.f = f
        self.t = self.u = self.p = None


def grow(node, key):
    if node is None:
        return C(key)
    if key < node.f:
        node.t = grow(node.t, key)
        node.t.p = node
    else:
        node.u = grow(node.u, key)
        node.u.p = node
    return node


class D:
    def __init__(self, v, g):
        self.v = v
        self.g = g


single = A(1, A(2, A(3)))
guarded = Guarded()
for text in "abc":
    guarded.add(text)
tree = None
for key in (5, 2, 8, 1, 9, 3):
    tree = grow(tree, key)
ring = D(4, None)
ring.g = D(5, D(6, ring))
table = [[] for _ in range(3)]
for key in range(3, 8):
    table[key % 3].append(key)
grid = [[1, 2], [3, 4]]
print(single.q.q.w)
