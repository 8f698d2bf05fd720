//! Folders as students have them, and the JDK as it really behaves.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::support::{Verdict, check, folder, programs, python};

const OPEN: &str = "new File(\"players.txt\")";

/// Our Escape program under this prefix, with another way to open its file.
fn put_escape(root: &Path, prefix: &str, open: &str) {
    for entry in programs().join("escape/classes").read_dir().unwrap().map(Result::unwrap) {
        let path = root.join(format!("{prefix}{}", entry.file_name().display()));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, fs::read_to_string(entry.path()).unwrap().replace(OPEN, open)).unwrap();
    }
}

fn said(command: &mut Command) -> String {
    let output = command.output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

/// What `runs` says of one Java file.
fn said_of_main(source: &str) -> String {
    let folder = folder(&[("Main.java", source)]);
    let mut command = check("escape", folder.path());
    command.args(["--json", "--output-only"]).env("LC_ALL", "C");
    command.env("JDK_JAVAC_OPTIONS", "--no-such-option").env("JAVA_TOOL_OPTIONS", "-Xmx1m");
    Verdict::of(&mut command).text("runs", "message").into()
}

fn javac_version() -> u32 {
    let home = std::env::var_os("JAVA_HOME").map(|home| Path::new(&home).join("bin/javac"));
    let version = said(Command::new(home.unwrap_or("javac".into())).arg("-version"));
    version
        .split(|c: char| !c.is_ascii_digit())
        .filter_map(|n| n.parse().ok())
        .find(|&n| n > 1)
        .unwrap()
}

#[test]
#[ignore = "needs a JDK"]
fn what_works_on_its_authors_machine_passes() {
    let class = folder(&[
        ("wrapper/project/src/players.txt", "Own 1 1"),
        ("wrapper/project/notes.txt", ""),
        (
            "jar/Helper.java",
            "public class Helper { public static String name() { return \"players.txt\"; } }",
        ),
    ]);
    let jar = class.path().join("jar");
    fs::create_dir(jar.join("libs")).unwrap();
    for words in ["javac -source 8 -target 8 Helper.java", "jar cf libs/helper.jar Helper.class"] {
        let words: Vec<_> = words.split(' ').collect();
        assert!(
            Command::new(words[0])
                .args(&words[1..])
                .current_dir(&jar)
                .output()
                .unwrap()
                .status
                .success()
        );
    }
    ["Helper.java", "Helper.class"]
        .iter()
        .for_each(|name| fs::remove_file(jar.join(name)).unwrap());
    fs::create_dir_all(class.path().join("output/out")).unwrap();

    let writes = "new File(new File(\"out/log.txt\").createNewFile() ? \"players.txt\" : \"\")";
    for (prefix, open) in [
        ("jar/", "new File(Helper.name())"),
        ("resource/src/", "Main.class.getResourceAsStream(\"players.txt\")"),
        ("windows/", r#"new File("data\\players.txt")"#),
        ("wrapper/project/src/", "new File(\"src\", \"players.txt\")"),
        ("output/", writes),
    ] {
        put_escape(class.path(), prefix, open);
    }
    for verdict in Verdict::all(check("escape", &class.path().join("*")).arg("--json")) {
        assert_eq!(
            verdict.verdict(),
            "pass",
            "{} {}",
            verdict.0["path"],
            verdict.text("runs", "message")
        );
    }
}

#[test]
#[ignore = "needs a JDK"]
fn each_prompt_may_have_a_scanner_of_its_own() {
    let source = "import java.util.*; class Main { // undo\n public static void main(String[] a) { \
        LinkedList<String> words = new LinkedList<>();\n\
        for (Scanner in = new Scanner(System.in); in.hasNext(); in = new Scanner(System.in)) { \
        String word = in.next(); if (word.equals(\":undo\")) words.pollLast(); \
        else if (word.equals(\":print\")) System.out.println(words.poll()); else words.add(word); } } }";
    let folder = folder(&[("Main.java", source)]);
    assert_eq!(
        Verdict::of(check("words", folder.path()).args(["--json", "--output-only"])).verdict(),
        "pass"
    );
}

#[test]
#[ignore = "needs a JDK"]
fn an_absolute_path_is_named_as_the_cause() {
    let folder = folder(&[]);
    put_escape(folder.path(), "", r#"new File("C:\\Users\\Ada Moss\\players.txt")"#);
    let verdict = Verdict::of(check("escape", folder.path()).arg("--json"));
    assert_eq!(verdict.findings(), ["fail runs absolute-path"]);
}

#[test]
#[ignore = "needs a JDK"]
fn no_class_comes_from_a_classmate_or_is_chosen_in_silence() {
    let class = folder(&[]);
    put_escape(class.path(), "mossada_41_700_", OPEN);
    put_escape(class.path(), "reedbo_LATE_42_701_", OPEN);
    fs::remove_file(class.path().join("reedbo_LATE_42_701_EscapeRoom.java")).unwrap();
    let of = |name| check("escape", &class.path().join(name));

    let verdict = Verdict::of(of("reedbo_LATE_42_701_Main.java").arg("--json"));
    assert_eq!(verdict.text("scores", "message"), "There is no `class EscapeRoom` yet.");
    let files = verdict.0["files"].as_array().unwrap();
    assert!(
        files.len() == 5 && files.iter().all(|file| file.as_str().unwrap().starts_with("reedbo"))
    );
    assert!(said(&mut of("")).contains("it holds 2 students' files"));

    let player = fs::read_to_string(class.path().join("mossada_41_700_Player.java")).unwrap();
    fs::write(class.path().join("mossada_41_702_Player-1.java"), player + "// newer").unwrap();
    let clash = "both mossada_41_700_Player.java and mossada_41_702_Player-1.java have a class Player (name";
    assert!(said(&mut of("mossada_41_700_Main.java")).contains(clash));
}

#[test]
#[ignore = "needs a JDK"]
fn the_fatal_exception_is_read_with_its_cause_and_its_caller() {
    let source = "public class Main { static class Caf\u{e9}Full extends RuntimeException {}\n\
                  static void main() {}\n\
                  static void seat(int n) { throw new Caf\u{e9}Full(); }\n\
                  public static void main(String[] a) { new Exception().printStackTrace();\n\
                  try { seat(25); }\n\
                  catch (Exception e) { throw new IllegalStateException(e); } } }";
    let said = said_of_main(source);
    assert!(said.starts_with("It crashed at Main.java:3 with Caf\u{e9}Full."), "{said}");
    assert!(said.contains("called from Main.java:5: try { seat(25); }"), "{said}");
}

#[test]
#[ignore = "needs a JDK"]
fn a_flood_and_an_error_of_compiling_are_called_what_they_are() {
    let main = |body| {
        said_of_main(&format!("class Main {{ public static void main(String[] a) {{ {body} }} }}"))
    };
    for stream in ["out", "err"] {
        let said =
            main(format!("while (true) System.{stream}.println(new String(new char[999]));"));
        assert!(said.contains("a loop that prints"), "{said}");
    }
    let said = main("int n = caf\u{e9};".into());
    assert!(said.contains("with javac ") && said.contains("variable caf\u{e9}"), "{said}");
}

#[test]
#[ignore = "needs a JDK"]
fn an_inherited_instance_main_runs_the_subclass_from_java_25_on() {
    let folder = folder(&[
        ("Base.java", "abstract class Base { abstract void play(); void main() { play(); } }"),
        (
            "Game.java",
            "class Game extends Base { void play() { while (true) IO.readln().length(); } }",
        ),
    ]);
    let said = said(check("escape", folder.path()).arg("--output-only"));
    let right =
        if javac_version() >= 25 { "It may be waiting for more input" } else { "does not compile" };
    assert!(said.split_whitespace().collect::<Vec<_>>().join(" ").contains(right), "{said}");
}

#[test]
#[cfg(unix)]
#[ignore = "needs a JDK"]
fn java_home_comes_before_the_search_path() {
    use std::os::unix::fs::PermissionsExt;
    let script = "#!/bin/sh\necho from home; exit 1";
    let home = folder(&[("bin/javac", script), ("bin/java", script)]);
    for name in ["bin/javac", "bin/java"] {
        fs::set_permissions(home.path().join(name), fs::Permissions::from_mode(0o755)).unwrap();
    }
    let mut command = check("words", &programs().join("words/classes"));
    assert!(said(command.env("JAVA_HOME", home.path())).contains("does not work: from home"));
}

#[test]
#[ignore = "needs Python"]
fn pythons_last_error_is_put_down_to_the_students_own_line() {
    let source = "import json\ntry: {}[1]\nexcept KeyError:\n    json.loads('')";
    let folder = folder(&[("main.py", source), ("__init__.py", &"\n".repeat(999))]);
    for command in [&python()[..], &[]] {
        let verdict = Verdict::of(check("escape", folder.path()).arg("--json").args(command));
        let message = verdict.text("runs", "message");
        assert!(
            message.starts_with("It crashed at main.py:4 with json.decoder.JSONDecodeError"),
            "{message}"
        );
    }
}
