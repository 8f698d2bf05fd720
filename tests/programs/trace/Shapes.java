import java.util.*;

/** One of each structure, with names that tell nothing. */
public class Shapes {
    static class A { A q; int w; A(int w, A q) { this.w = w; this.q = q; } }

    static class B { B z; String y; B x; }

    static class Ends {
        B m, k;
        int n;

        void add(String text) {
            B made = new B();
            made.y = text;
            if (k == null) {
                m = made;
            } else {
                k.x = made;
                made.z = k;
            }
            k = made;
            n++;
        }

        void insertSecond(String text) {
            B made = new B();
            made.y = text;
            made.x = m.x;
            made.z = m;
            m.x = made;
            made.x.z = made;
            n++;
        }

        void dropLast() {
            k = k.z;
            k.x = null;
            n--;
        }
    }

    static class C { C g; int v; C h; C(int v) { this.v = v; } }

    static class Ring {
        C s;

        Ring() {
            s = new C(63);
            s.g = s.h = s;
        }

        void add(int value) {
            C made = new C(value);
            made.g = s.g;
            made.h = s;
            s.g.h = made;
            s.g = made;
        }
    }

    static class D { int e = 1; D u; D t; int f; }

    static D grow(D node, int key) {
        if (node == null) {
            node = new D();
            node.f = key;
        } else if (key < node.f) {
            node.t = grow(node.t, key);
        } else {
            node.u = grow(node.u, key);
        }
        return node;
    }

    static class E { int c; E d; }

    static class Pet { String name = "Rex"; int age = 3; }

    static double[] shared = {1.5, -2};

    public static void main(String[] args) {
        A single = new A(1, new A(2, new A(3, null)));
        Ends ends = new Ends();
        for (String text : "a b c d".split(" ")) ends.add(text);
        ends.insertSecond("x");
        ends.dropLast();
        Ring ring = new Ring();
        for (int i = 4; i < 7; i++) ring.add(i);
        D tree = null;
        for (int key : new int[] {5, 2, 8, 1, 9, 3}) tree = grow(tree, key);
        E[] table = new E[3];
        for (int key = 3; key < 8; key++) {
            E made = new E();
            made.c = key;
            made.d = table[key % 3];
            table[key % 3] = made;
        }
        char[][] grid = {{'x', 'o'}, {'o', 'x'}};
        Deque<Integer> deque = new ArrayDeque<>(Arrays.asList(7, 8));
        Map<String, Integer> map = new TreeMap<>(Collections.singletonMap("k", 1));
        Pet pet = new Pet();
        System.out.println(single.q.q.w);
    }
}
