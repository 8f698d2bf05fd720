//! What earns points, what the starter changes, and what a student is told.

use serde_json::{Value, json};

use crate::course::{Course, assert_has, bad_swap, changed, dungeon, right};
use crate::support::{check, programs};

#[test]
#[ignore = "needs a JDK"]
fn one_mistake_costs_once_and_what_is_unchecked_is_flagged() {
    let empty = "public class Dungeon { public Dungeon(int w, int h) {} void shift(char c) {} \
        void updateMonster(int x, int y, Monster m) {} void shuffle() {} \
        private void swap(int a, int b, int c, int d) {} String printInfo() { return \"\"; } }";
    let course = Course::with(&[
        ("class/empty/Dungeon.java", empty.as_bytes()),
        ("class/open/Dungeon.java", &dungeon("private Monster[][]", "Monster[][]")),
        ("class/square/Dungeon.java", &dungeon("j / gridWidth", "j / gridHeight")),
        ("class/swap/Dungeon.java", &bad_swap()),
        ("class/unwritten/Dungeon.java", &dungeon("void shuffle", "void mix")),
        ("weights.toml", b"swap = 0.5\nprint-info = 4.5\n"),
    ]);
    course.mark("dungeon class");
    let rows = ["|yes|follows", "14|no|pass", "13|no|pass", "13|no|follows", "|yes|unchecked"];
    assert_eq!(course.rows("points flagged shuffle"), rows);
    assert_has(&course.note_on("unwritten"), "The checks give 13 so far.");
    assert_has(&course.read("out/feedback/square.txt"), "shuffle  0 of 2, see `shapes`");

    course.mark("dungeon class --points weights.toml");
    assert_eq!(course.rows("points out_of"), ["|16", "15|16", "14|16", "15.5|16", "|16"]);
    assert_eq!(course.times_checked(), 5);
}

#[test]
#[ignore = "needs a JDK"]
fn each_sheet_gives_a_right_program_all_its_points() {
    for (exercise, row) in [("escape", "18|18"), ("words", "14|14"), ("tournament", "36|36")] {
        let course = Course::with(&[]);
        for file in programs().join(exercise).join("classes").read_dir().unwrap().flatten() {
            let name = format!("class/ada/{}", file.file_name().display());
            course.write(&name, std::fs::read(file.path()).unwrap());
        }
        course.mark(&format!("{exercise} class"));
        assert_eq!(course.rows("points out_of"), [row]);
    }
}

#[test]
#[ignore = "needs a JDK"]
fn the_starter_replaces_changed_copies_and_none_of_the_students_work() {
    let monster = include_str!("../../assets/supplied/Monster.java");
    let uses_rules = dungeon("new Random()", "Rules.dice()");
    let course = Course::with(&[
        ("given/Monster.java", monster.as_bytes()),
        (
            "given/Rules.java",
            b"class Rules { static java.util.Random dice() { return new java.util.Random(); } }",
        ),
        ("given/Dungeon.java", b"public class Dungeon { /* Your code here. */ }"),
        ("class/changed/src/Dungeon.java", &right()),
        ("class/changed/src/Monster.java", b"class Monster {}"),
        ("class/packaged/lab/Dungeon.java", &[b"package lab;", &uses_rules[..]].concat()),
        ("class/pdf/a.pdf", b""),
    ]);
    let said = course.mark("dungeon class --starter given");
    assert_eq!(course.rows("id points"), ["changed|15", "packaged|15", "pdf|"]);
    assert_has(&said, "Monster.java was changed, so the course's was used.");
    assert_has(&said, "The starter's Dungeon.java is not used");
    assert_has(&course.note_on("pdf"), "only a.pdf");
}

#[test]
#[ignore = "needs a JDK"]
fn an_exercise_file_marks_any_class_and_its_solution_stays_secret() {
    let tree = |old, new| changed("any/Bst.java", old, new);
    let exercise = "like = \"secret/Bst.java\"\n[points]\ninsert = 2\ndelete = 3\nmin = 1\n";
    let course = Course::with(&[
        ("exercise.toml", exercise.as_bytes()),
        ("bare.toml", b"like = \"secret/Bst.java\""),
        ("secret/Bst.java", &changed("any/solutions/Bst.java", "", "")),
        ("given/Bst.java", b"public class Bst {}"),
        ("class/ada/Bst.java", &tree("", "")),
        ("class/bo/Bst.java", &tree("least(node.right).key", "node.right.key")),
        ("class/helper/Bst.java", &tree("node.left == null ? node", "node.left != null ? node")),
        ("class/other/Bst.java", b"public class Bst { public void hello() {} }"),
    ]);
    assert_has(&course.refusal("bare.toml class"), "nothing has any points");
    course.mark("exercise.toml class --starter given");
    assert_eq!(course.rows("points out_of"), ["6|6", "3|6", "|6", "|6"]);
    assert_has(&course.note_on("helper"), "`delete` and `min` may both fail by one mistake.");
    for id in ["ada", "bo", "helper", "other"] {
        let feedback = course.read(&format!("out/feedback/{id}.txt"));
        assert!(!feedback.contains("secret") && !feedback.contains("--"), "{feedback}");
    }

    let before = course.times_checked();
    course.write("secret/Bst.java", changed("any/solutions/Bst.java", "class", " class"));
    course.mark("exercise.toml class --starter given");
    assert_eq!(course.times_checked(), before + 4);
}

#[test]
#[ignore = "needs a JDK"]
fn gradescope_gets_each_parts_points() {
    let results = |program: &[u8]| -> Value {
        let course = Course::with(&[("Dungeon.java", program)]);
        let output = check("dungeon", course.top()).arg("--gradescope").output().unwrap();
        serde_json::from_slice(&output.stdout).unwrap()
    };
    let wrong = results(&bad_swap());
    let tests = wrong["tests"].as_array().unwrap();
    let sum = |field| tests.iter().map(|test| test[field].as_f64().unwrap()).sum::<f64>();
    assert_eq!((&wrong["score"], sum("score"), sum("max_score")), (&json!(13.0), 13.0, 15.0));
    let failed: Vec<_> = tests.iter().filter(|test| test["status"] == "failed").collect();
    assert_eq!((failed.len(), &failed[0]["name"]), (1, &json!("swap")));
    assert_has(failed[0]["output"].as_str().unwrap(), "dungeon.swap(");
    assert_eq!((&wrong["output"], &failed[0]["visibility"]), (&json!(""), &json!("visible")));

    let unfinished = results(&dungeon("void shuffle", "void mix"));
    assert_has(unfinished["output"].as_str().unwrap(), "This is not your final mark");
}
