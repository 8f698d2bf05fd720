use crate::support::assert_variants;

#[test]
#[ignore = "needs a JDK"]
fn the_class_alone_is_enough_and_each_mistake_is_put_down_to_its_method() {
    let copies = "monsters[y][x] = m; => { monsters[y][x].setName(m.getName()); monsters[y][x].setLevel(m.getLevel()); }";
    let own_monster = "public class Dungeon => class Monster { String name = \"\"; int level = -1; \
        Monster() {} Monster(String n, int l) { name = n; level = l; } \
        boolean equals(Monster m) { return level == m.level; } \
        String getInfo() { return level < 0 ? \"none\" : name + level; } } public class Dungeon";
    let verdicts = assert_variants(
        "dungeon",
        &["classes"],
        &[
            (&["public void shuffle() => public void later()"], "no Dungeon.shuffle"),
            (&[], ""),
            (&[copies, "getInfo() + \" \" => getInfo() + \"\\t|\""], ""),
            (&[own_monster], ""),
            (&["public static int gridWidth => int gridWidth"], "warn declared"),
            (&["int x = 0; x < width; => int x = 1; x < width;"], "fail new-grid Dungeon.Dungeon"),
            (&["gridHeight = height; => gridHeight = width;"], "fail new-grid Dungeon.Dungeon"),
            (&["if (x < 0 || y < 0) return; =>"], "warn outside Dungeon.updateMonster"),
            (&["x >= gridWidth || => x > gridWidth ||"], "fail outside Dungeon.updateMonster"),
            (
                &["if (monsters[y][x].equals(new Monster())) =>"],
                "fail taken Dungeon.updateMonster overwrites",
            ),
            (&["key == 's' ? 1 => key == 's' ? 2"], "fail up-down Dungeon.shift"),
            (&["monsters[y2][x2] = held; =>"], "fail swap Dungeon.swap"),
            (
                &["int x1, int y1, int x2, int y2 => int y1, int x1, int y2, int x2"],
                "fail swap Dungeon.swap x-y-swapped",
            ),
            (&["new Random() => new Random(7)"], "fail shuffle Dungeon.shuffle shuffle-not-random"),
            (
                &[
                    "Random random = new Random(); =>",
                    "private Monster[][] => Random random = new Random(7); private Monster[][]",
                ],
                "fail shuffle Dungeon.shuffle shuffle-not-random",
            ),
            (
                &[
                    "i > 0; i--) { => i > 0; i--) { if (i > 0) { shift(\"wasd\".charAt(random.nextInt(4))); return; }",
                ],
                "fail shuffle Dungeon.shuffle shuffle-not-random",
            ),
            (&["text += \"\\n\"; =>"], "fail print-info Dungeon.printInfo"),
        ],
    );
    assert_eq!(verdicts[0].text("left-right", "status"), "pass");
    assert_eq!(verdicts[1].0["files"][1], "algocade's own Monster.java");
}
