public class EscapeRoom {
    private int hash(String key) {
        int h = 0;
        for (char letter : key.toCharArray()) {
            h += letter;
            h += h << 10;
            h ^= h >> 6;
        }
        h += h << 3;
        h ^= h >> 11;
        h += h << 15;
        return Math.abs(h);
    }

    public int tryToEscape(String name, int ranking) { return hash(name + ranking) % 101; }
}
