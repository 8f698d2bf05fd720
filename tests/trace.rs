//! `algocade trace` on real programs. Most of these need Python or a JDK.

#[path = "support/check.rs"]
mod support;

use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::{Value, json};
use support::{ALGOCADE, PYTHON, folder};

const TYPED: &str = "a\tb \"q\" é\r\nsecond\n";

fn program(name: &str) -> PathBuf {
    support::programs().join("trace").join(name)
}

fn run(path: &Path, options: &[&str]) -> Output {
    Command::new(ALGOCADE).arg("trace").arg(path).args(options).output().unwrap()
}

struct Trace(Value);

impl Trace {
    fn of(path: &Path, options: &[&str]) -> Self {
        let output = run(path, &[options, &["--json"]].concat());
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        Self(serde_json::from_slice(&output.stdout).unwrap())
    }

    fn of_text(name: &str, text: &str, options: &[&str]) -> Self {
        Self::of(folder(&[(name, text)]).path(), options)
    }

    /// The statements are on line 2 and on.
    fn of_java(statements: &str) -> Self {
        let start =
            "class A { static class N { int v; N q; } public static void main(String[] a) {";
        Self::of_text("A.java", &format!("{start}\n{statements}\n}} }}"), &[])
    }

    fn steps(&self) -> &[Value] {
        self.0["steps"].as_array().unwrap()
    }

    fn lines(&self) -> Vec<u64> {
        self.steps().iter().map(|step| step["line"].as_u64().unwrap()).collect()
    }

    /// Each structure of the last step, as its kind, its values and what is broken.
    fn last(&self) -> Vec<Value> {
        let structures = self.steps().last().unwrap()["structures"].as_array().unwrap();
        structures.iter().map(|it| json!([it["kind"], it["values"], it["broken"]])).collect()
    }

    #[track_caller]
    fn ends(&self, end: &str, line: u64, message: &str) {
        assert_eq!((self.0["end"].as_str(), self.lines().pop()), (Some(end), Some(line)));
        assert!(self.0["message"].as_str().unwrap().contains(message), "{}", self.0["message"]);
    }
}

/// A program of `tests/programs/trace`, with a change to its text, and its plain table.
fn table_with(name: &str, old: &str, new: &str) -> String {
    let text = std::fs::read_to_string(program(name)).unwrap();
    assert!(old.is_empty() || text.matches(old).count() == 1, "{old}");
    let text = if old.is_empty() { text } else { text.replace(old, new) };
    String::from_utf8(run(folder(&[(name, &text)]).path(), &[]).stdout).unwrap()
}

fn flaws(table: &str) -> Vec<&str> {
    table.lines().filter(|line| line.starts_with("After line")).collect()
}

#[test]
#[ignore = "needs a JDK"]
fn java_structures_are_known_by_their_shape() {
    let right = json!([
        ["array", [1.5, -2.0], null],
        ["list", [1, 2, 3], null],
        ["list", ["a", "x", "b", "c"], null],
        ["list", [4, 5, 6], null],
        ["tree", [1, 2, 3, 5, 8, 9], null],
        ["table", [[6, 3], [7, 4], [5]], null],
        ["grid", [["x", "o"], ["o", "x"]], null],
        ["array", [7, 8], null],
        ["table", [[1]], null],
        ["object", ["Rex", 3], null],
    ]);
    assert_eq!(json!(Trace::of(&program("Shapes.java"), &[]).last()), right);
    assert_eq!(flaws(&table_with("Shapes.java", "", "")), [""; 0]);
}

#[test]
#[ignore = "needs Python"]
fn python_structures_are_known_by_their_shape() {
    let right = json!([
        ["list", [1, 2, 3], null],
        ["list", ["a", "b", "c"], null],
        ["tree", [1, 2, 3, 5, 8, 9], null],
        ["list", [4, 5, 6], null],
        ["table", [[3, 6], [4, 7], [5]], null],
        ["grid", [[1, 2], [3, 4]], null],
    ]);
    assert_eq!(json!(Trace::of(&program("shapes.py"), &[]).last()), right);
    // It has nodes that are held only by an expression for a while.
    assert_eq!(flaws(&table_with("shapes.py", "", "")), [""; 0]);
}

#[test]
#[ignore = "needs a JDK"]
fn a_planted_mistake_in_java_is_put_down_to_its_line() {
    for (old, new, flaw) in [
        ("made.x.z = made;", "", "line 31: `z` of [b] is [a], but the node before it is [x]."),
        ("made.z = k;", "", "line 19: `z` of [b] is null, but the node before it is [a]."),
        ("k = k.z;\n            k.x = null;", "k.z.x = null;", "line 37: `k` is [d], but the last"),
        ("k.x = null;", "k.x = m.x;", "line 38: `x` of [c] is [x], which comes before it"),
        ("made.x.z = made;", "made.x = null; k = made;", "Nothing now reaches [b], [c], [d]."),
    ] {
        let table = table_with("Shapes.java", old, new);
        assert!(flaws(&table).first().is_some_and(|first| first.contains(flaw)), "{table}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_planted_mistake_in_python_is_put_down_to_its_line() {
    for (old, new, flaw) in [
        ("made.z = self.k.z", "made.z = self.m", "line 28: `z` of [b] is"),
        ("node.u.p = node", "pass", "`p` of [8] is None, but it hangs from [5]."),
        ("print(single", "single.q.q.q = single.q; print(single", "line 69: `q` of [3] is [2]"),
        ("print(single", "tree.t.t.u = tree.t; print(single", "`u` of [1] is [2], which is in"),
    ] {
        let table = table_with("shapes.py", old, new);
        assert!(flaws(&table).first().is_some_and(|first| first.contains(flaw)), "{table}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_tree_that_is_rotated_wrongly_is_still_a_tree() {
    let start = "class N:\n  def __init__(self, k): self.k, self.a, self.b = k, None, None\n\
                 top = N(3)\ntop.a = N(2)\ntop.a.a = N(1)\nlow = top.a\nlow.b = top\n";
    let last = |rest| Trace::of_text("a.py", &format!("{start}{rest}"), &[]).last().remove(0);
    assert_eq!(last("top.a = None\ntop = low"), json!(["tree", [1, 2, 3], null]));
    let broken = last("top = low");
    assert!(broken[0] == "tree" && broken[2].as_str().unwrap().contains("in the tree already"));
}

#[test]
#[ignore = "needs Python"]
fn a_tail_that_is_left_behind_is_a_flaw_and_a_removal_is_none() {
    let table = |mending: &str| {
        let text = format!(
            "class N:\n  def __init__(self, v): self.v, self.q = v, None\n\
             class L:\n  def __init__(self): self.m = self.k = N(0)\n\
             \x20 def add(self, v):\n    self.k.q = N(v)\n    self.k = self.k.q\n\
             \x20 def cut(self):\n    self.m.q.q = None\n    {mending}\n\
             x = L()\nx.add(1)\nx.add(2)\nx.cut()\nfor v in range(3, 20): x.add(v)"
        );
        String::from_utf8(run(folder(&[("a.py", &text)]).path(), &[]).stdout).unwrap()
    };
    assert_eq!(flaws(&table("self.k = self.m.q")), [""; 0]);
    assert_eq!(
        flaws(&table("pass"))[0],
        "After line 9: `k` is [2], but the last node from `m` is [1]."
    );
}

#[test]
#[ignore = "needs a JDK"]
fn lists_that_are_static_or_linked_by_hand_are_lists() {
    let text = "class A { static A z; static int n; int v; A q;
        static void put(int v) { A a = new A(); a.v = v; a.q = z; z = a; n++; }
        public static void main(String[] s) { put(1); put(2); put(3); } }";
    assert_eq!(Trace::of_text("A.java", text, &[]).last(), [json!(["list", [3, 2, 1], null])]);

    let text = "class A { int v; A f, g; A(int v) { this.v = v; }
        public static void main(String[] s) { A a = new A(1), b = new A(2), c = new A(3);
        a.f = b;\nb.g = a;\nb.f = c;\nc.g = a;\n} }";
    let sentence = "`g` of [3] is [1], but the node before it is [2].";
    assert_eq!(Trace::of_text("A.java", text, &[]).last(), [json!(["list", [1, 2, 3], sentence])]);
}

#[test]
#[ignore = "needs Python"]
fn a_ring_is_broken_only_where_none_is_expected() {
    let is_broken = |rest: &str| {
        let text = format!(
            "class N:\n  def __init__(self, v, q=None): self.v, self.q = v, q\nclass L: pass\n\
             a = None\nfor v in range(4): a = N(v, a)\n{rest}"
        );
        let last = Trace::of_text("a.py", &text, &[]).last().remove(0);
        assert_eq!(last[0], "list");
        !last[2].is_null()
    };
    assert!(!is_broken("a.q.q.q.q = a"));
    assert!(is_broken("a.q.q.q.q = a\nwhile a: a = a.q"));
    assert!(is_broken("x = L()\nx.m = a\na.q.q.q.q = a"));
}

fn prints_the_same(name: &str, by_hand: impl Fn(&Path) -> Command) {
    let text = std::fs::read_to_string(program(name)).unwrap();
    let home = folder(&[(name, &text), ("typed.txt", TYPED)]);
    let typed = home.path().join("typed.txt");
    let trace = Trace::of(home.path(), &["--input", typed.to_str().unwrap()]);
    assert_eq!(home.path().read_dir().unwrap().count(), 2, "nothing is written beside it");
    // The line ends of Windows in an input file are read as those of a keyboard.
    std::fs::write(&typed, TYPED.replace('\r', "")).unwrap();
    let own = by_hand(home.path()).stdin(std::fs::File::open(typed).unwrap()).output().unwrap();
    assert_eq!(own.status.code(), Some(3));
    assert_eq!(trace.0["output"], String::from_utf8(own.stdout).unwrap());
    assert_eq!((&trace.0["end"], &trace.0["errors"]), (&json!("exit"), &json!("on stderr\n")));
    assert!(trace.steps().len() > 2000);
}

#[test]
#[ignore = "needs a JDK"]
fn tracing_does_not_change_what_java_does() {
    prints_the_same("Tricky.java", |home| {
        let tool = |name| match std::env::var_os("JAVA_HOME") {
            Some(jdk) => Command::new(Path::new(&jdk).join("bin").join(name)),
            None => Command::new(name),
        };
        let sources = ["-encoding", "UTF-8", "Tricky.java"];
        assert!(tool("javac").args(sources).current_dir(home).status().unwrap().success());
        let mut java = tool("java");
        java.args(["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-cp", ".", "Tricky"]);
        java.current_dir(home);
        java
    });
}

#[test]
#[ignore = "needs Python"]
fn tracing_does_not_change_what_python_does() {
    prints_the_same("tricky.py", |home| {
        let mut python = Command::new(&*PYTHON);
        python.env("PYTHONIOENCODING", "utf-8").arg(home.join("tricky.py"));
        python
    });
}

#[test]
#[ignore = "needs a JDK"]
fn a_line_is_one_step_and_a_loop_within_it_one_each_time_round() {
    let trace =
        Trace::of_java("int n = 0; n++;\nfor (int i = 0; i < 2; i++)\nn++;\nwhile (n < 5) n++;");
    assert_eq!(trace.lines(), [2, 3, 4, 3, 4, 3, 5, 5, 5, 6, 6]);
    assert_eq!(trace.steps()[4]["variables"], json!({"a": "{}", "n": 2, "i": 1}));
    assert_eq!(trace.steps()[9]["variables"], json!({"a": "{}", "n": 5}));
}

#[test]
#[ignore = "needs a JDK"]
fn a_java_crash_or_endless_loop_ends_on_its_line() {
    let crash =
        Trace::of_java("N p = new N();\ntry {\np.q.v = 1;\n} finally {\nSystem.out.print(1); }");
    crash.ends("crash", 4, "`p.q` is null");
    assert_eq!(crash.0["output"], "1");
    Trace::of_java("new java.util.Scanner(System.in).nextInt();").ends("crash", 2, "--input FILE");
    Trace::of_java("main(a);").ends("crash", 2, "deeper and deeper");
    let endless = Trace::of_java("N p = new N();\nwhile (p != null) {}");
    endless.ends("limit", 3, "100,000 steps");
    assert_eq!(endless.steps().len(), 100_000);
}

#[test]
#[ignore = "needs Python"]
fn a_python_crash_or_endless_loop_ends_on_its_line() {
    let of = |text| Trace::of_text("a.py", text, &[]);
    of("class N:\n  q = 1\np = N()\np.q = None\nprint(p.q.v)").ends("crash", 5, "`p.q` is None");
    of("def f():\n  f()\nf()").ends("crash", 2, "deeper and deeper");
    of("print(1)\n[][0]").ends("crash", 2, "an index that is not there");
    of("p = 1\nwhile p: pass").ends("limit", 2, "100,000 steps");
    of("while True:\n  print('x' * 100000)").ends("limit", 2, "4 MB of output");
    of("print(1)\nsum(range(10**12))").ends("limit", 2, "10 s");
}

#[test]
#[ignore = "needs a JDK"]
fn only_the_named_method_is_recorded() {
    let trace = Trace::of(&program("Playlist.java"), &["--in", "insertAfter"]);
    assert_eq!(trace.lines(), [23, 24, 25, 24, 27, 8, 9, 27, 28, 29, 30, 31, 31]);
    assert_eq!(trace.0["output"], "Outro\nTango\nWaltz\nIntro\n");
    assert_eq!(trace.last()[0][1], json!(["Intro", "Waltz", "Polka", "Tango", "Outro"]));
}

#[test]
#[ignore = "needs Python and a JDK"]
fn what_gives_no_trace_is_an_error_with_its_cause() {
    for (name, text, options, said) in [
        ("A.java", "class A { void main() {\nint x }", &[][..], "A.java:2: error"),
        ("A.java", "class A {}", &[], "no class in it has a main method"),
        ("a.py", "print(1)\nif", &[], "line 2"),
        ("a.py", "def f()\n  pass", &[], "does not compile"),
        ("a.py", "print(1 / 0)", &["--in", "insert"], "never called a method `insert`"),
        ("a.py", "print(1)", &["--in", "insert"], "never called a method `insert`"),
        ("a.txt", "", &[], "no .java or .py file"),
    ] {
        let output = run(folder(&[(name, text)]).path(), options);
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(1) && stderr.contains(said), "{stderr}");
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Python"]
fn a_traced_program_is_confined_and_its_text_stays_text() {
    let outside = folder(&[("secret.txt", "secret")]);
    let path = outside.path().join("secret.txt");
    let text = format!("x = '\\x1b]0;\\x9b'\nprint(x)\nopen({path:?})");
    let home = folder(&[("a.py", &text)]);
    Trace::of(home.path(), &[]).ends("crash", 3, "PermissionError");
    for options in [&[][..], &["--json"]] {
        let printed = String::from_utf8(run(home.path(), options).stdout).unwrap();
        assert!(!printed.contains(['\x1b', '\u{9b}']), "{printed:?}");
    }
}
