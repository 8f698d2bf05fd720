/** Scores a player with the one-at-a-time hash. */
class EscapeRoom {
    static int tryToEscape(Player player) {
        String key = player.name + player.ranking;
        if (Settings.mistake("name-only")) {
            key = player.name;
        } else if (Settings.mistake("seat-for-ranking")) {
            key = player.name + player.seat;
        }
        if (Settings.mistake("no-overflow")) {
            return (int) (Math.abs(longHash(key)) % 101);
        }
        int hash = Settings.mistake("no-abs") ? hash(key) : Math.abs(hash(key));
        return hash % (Settings.mistake("mod-100") ? 100 : 101);
    }

    private static int hash(String key) {
        int hash = 0;
        for (char letter : key.toCharArray()) {
            hash += letter;
            hash += hash << (Settings.mistake("other-shift") ? 9 : 10);
            hash ^= shiftRight(hash, 6);
        }
        hash += hash << 3;
        hash ^= shiftRight(hash, 11);
        hash += hash << 15;
        return hash;
    }

    private static int shiftRight(int value, int bits) {
        return Settings.mistake("unsigned-shift") ? value >>> bits : value >> bits;
    }

    private static long longHash(String key) {
        long hash = 0;
        for (char letter : key.toCharArray()) {
            hash += letter;
            hash += hash << 10;
            hash ^= hash >> 6;
        }
        hash += hash << 3;
        hash ^= hash >> 11;
        hash += hash << 15;
        return hash;
    }
}
