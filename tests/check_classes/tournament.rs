use crate::support::{Variant, Verdict, assert_variants, check, folder};

fn assert_tournament(variants: &[Variant]) -> Vec<Verdict> {
    assert_variants("tournament", &["classes"], variants)
}

#[test]
#[ignore = "needs a JDK"]
fn health_bonus_and_constructors_are_the_students_choice() {
    assert_tournament(&[
        (&[], ""),
        (
            &[
                "int h = 100; => int h = 250;",
                "{ h = 100; } => { h = 250; }",
                "RANDOM.nextInt(q + 1) => (int) (Math.random() * q)",
                "reward(25) => reward(name.equals(\"Last 2\") ? 90 : name.equals(\"Last 4\") ? 1 : 0)",
                "a.attack(b); => try { Thread.sleep(900); } catch (InterruptedException e) {} a.attack(b);",
            ],
            "",
        ),
        (
            &[
                "Arena(Animal a, Animal b, String name) => Arena(String name, int round, Animal a, Animal b)",
                "left[2 * i], left[2 * i + 1], \"Last \" + 2 * count => \"Pit\", 4 / count, left[2 * i], left[2 * i + 1]",
                "Tournament(Animal[] animals) { => Tournament(java.util.List<Animal> list) { Animal[] animals = list.toArray(new Animal[0]);",
                "new Tournament(new Animal[] { => new Tournament(java.util.Arrays.asList(",
                "\"Tick\"),\n        }); => \"Tick\"))).finish();",
                "sortResults();\n        printResults(); => \
                 } void finish() { sortResults(); printResults();",
                "reward(25) => reward(1)",
            ],
            "",
        ),
    ]);
}

#[test]
#[ignore = "needs a JDK"]
fn each_mistake_in_an_animal_is_put_down_to_its_method() {
    assert_tournament(&[
        (&["h -= damage; => h -= 2 * damage;"], "fail injure Animal.injure"),
        (&["h < 0 => h < -9"], "fail injure Animal.injure"),
        (&["h < 0 => h <= 0"], "warn health Animal.injure faints-at-zero"),
        (&["nextInt(q + 1) => nextInt(q + 2)"], "fail damage Animal.attack"),
        (&["other.injure( => injure("], "fail damage Animal.attack"),
        (&["p += damage; => other.p += damage;"], "fail damage Animal.attack"),
        (&["\", score \" + p => \", score \" + h"], "fail to-string Animal.toString"),
        (&["60 + RANDOM => 80 + RANDOM"], "fail species Bear.Bear"),
        (&["t = \"Dog\"; =>"], "fail species Dog.Dog"),
    ]);
}

#[test]
#[ignore = "needs a JDK"]
fn each_mistake_in_the_arena_or_the_tournament_is_put_down_to_its_method() {
    let verdicts = assert_tournament(&[
        (&["startBattle(); // now\n        printResults(); =>"], "fail arena Arena.Arena"),
        (&["+ \" against \" + b =>"], "fail tale Arena.taleOfTheTape"),
        (&["if (b.isAlive()) b.attack => b.attack"], "fail fainting Arena.startBattle"),
        (&["winner.healUp(); =>"], "fail healing Arena.startBattle"),
        (&["winner.reward(25); =>"], "fail points Arena.startBattle"),
        (&["println(winner.getName() => println(a.getName()"], "fail outcome Arena.printResults"),
        (&["count > 0; => count > 1;"], "fail advancing Tournament.Tournament"),
        (
            &[" || x.getScore() == y.getScore() && x.q > y.q =>"],
            "fail order Tournament.sortResults",
        ),
        (&["place < 8 => place < 7"], "fail listing Tournament.printResults"),
        (&["nextInt(301) => nextInt(30)"], "fail prize Tournament.awardConsolation"),
        (
            &["sortResults();\n        printResults(); => printResults(); sortResults();"],
            "fail listing Tournament.printResults",
        ),
        (
            &["printResults();\n        awardConsolation(); =>"],
            "fail listing Tournament.printResults, fail prize Tournament.awardConsolation",
        ),
        (&["isLow ? low : high => high"], "fail prize Tournament.awardConsolation"),
        (
            &["int low = 0; => int low = 0 * java.util.Arrays.binarySearch(new int[1], 0);"],
            "fail own-code Tournament.awardConsolation",
        ),
    ]);
    assert!(verdicts[3].text("healing", "input").contains(".h); // private"));
    assert!(verdicts[4].text("points", "input").contains(".p); // private"));
}

#[test]
#[ignore = "needs a JDK"]
fn printing_a_right_tournament_passes_nothing() {
    let lines = include_str!("../cases/tournament-seed-7.out").lines();
    let prints: String = lines.map(|line| format!("System.out.println({line:?});")).collect();
    let source = format!("class Main {{ public static void main(String[] a) {{ {prints} }} }}");
    let folder = folder(&[("Main.java", &source)]);
    let verdict = Verdict::of(check("tournament", folder.path()).arg("--json"));
    let checks = verdict.0["checks"].as_array().unwrap();
    assert!(checks.iter().all(|check| check["status"] == "unchecked"), "{verdict:#?}");
}
