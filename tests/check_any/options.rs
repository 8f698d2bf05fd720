use crate::support::folder;
use crate::{said, source};

#[test]
fn a_mistake_in_an_exercise_file_is_an_error_with_its_line() {
    let like = "like = \"java.util.Stack\"\n";
    for (rest, line, cause) in [
        ("\nforbids = []", 3, "unknown field `forbids`"),
        ("pair = [\n\"top=peek\",\n\"push\"]", 4, "`push` is no pair"),
        ("pair = [\"a=b\", \"a=c\"]", 2, "a is paired twice"),
        ("forbid = java.util.List", 2, "write it as forbid = ["),
        ("[points]\npush = \"two\"", 3, "such as add = 2"),
        ("[points]\npush = 1\npop = -1", 4, "from 0 up"),
        ("[points]\npush = nan", 3, "from 0 up"),
    ] {
        let text = format!("{like}{rest}");
        // As Notepad saves it, too.
        for text in [text.clone(), format!("\u{FEFF}{}", text.replace('\n', "\r\n"))] {
            let (code, said) = said(folder(&[("e.toml", &text)]).path(), "e.toml");
            let is_clear = said.contains(&format!("e.toml:{line}: ")) && said.contains(cause);
            assert!(code == 1 && is_clear, "{rest}: {said}");
        }
    }
}

#[test]
fn options_that_do_not_fit_say_what_would() {
    let folder = folder(&[("e.toml", "like = \"gone.py\"")]);
    for (words, right, cure) in [
        ("any", 2, "--like java.util.ArrayList"),
        ("escape --like java.util.Stack", 2, "`check any`"),
        ("any --like java.util.Stack -- node a.js", 2, "no command"),
        ("any a b --like java.util.Stack --junit T.java", 2, "one PATH"),
        ("any --like Stack", 1, "write java.util.Stack"),
        ("e.toml", 1, "e.toml:1: there is no file or folder"),
    ] {
        let (code, text) = said(folder.path(), words);
        assert!(code == right && text.contains(cure), "{words}: {text}");
    }
}

#[test]
#[ignore = "needs a JDK"]
fn an_exercise_file_gives_points_and_its_names_are_looked_up() {
    let exercise = "like = \"java.util.Stack\"\npair = [\"top=peek\"]\nforbid = [\"LinkedList\"]\n\
                    [points]\npush = 2\npop = 1.5\ntop = 1\nsearch = 4\n";
    let stack = |more: &[&str]| source("MyStack.java", &[&["peek => top"], more].concat());
    let folder = folder(&[
        ("course/exercise.toml", exercise),
        ("course/typo.toml", &exercise.replace("search", "serch")),
        ("course/ban.toml", &exercise.replace("LinkedList", "java.util.LinkdList")),
        ("a/MyStack.java", &stack(&[])),
        ("b/MyStack.java", &stack(&["count--; =>", "int search => int find"])),
        (
            "c/MyStack.java",
            &stack(&["int count; => int count = new java.util.LinkedList<T>().size();"]),
        ),
    ]);
    let (code, csv) = said(folder.path(), "course/exercise.toml a b c --csv");
    let starts =
        ["path,verdict,points,out_of,runs,", "a,pass,8.5,8.5,", "b,fail,3,8.5,", "c,fail,0,8.5,"];
    let is_right = csv.lines().zip(starts).filter(|(row, start)| row.starts_with(start)).count();
    assert_eq!((code, is_right), (3, 4), "{csv}");
    for (words, cause) in [
        ("course/typo.toml a", "typo.toml:8: Stack has no method serch (is search meant?)"),
        ("course/ban.toml a", "ban.toml:3: the JDK has no class or method java.util.LinkdList"),
    ] {
        let (code, text) = said(folder.path(), words);
        assert!(code == 1 && text.contains(cause), "{text}");
    }
}
