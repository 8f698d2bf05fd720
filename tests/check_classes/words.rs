use crate::support::{Verdict, assert_variants, check, folder, programs, python};

#[test]
#[ignore = "needs a JDK"]
fn sentinels_and_rings_are_lists_too() {
    let forgets = "node.getNext().setPrevious(node.getPrevious()); =>";
    for design in ["sentinels", "ring"] {
        let broken = "fail links WordProcessor.undo";
        assert_variants("words", &["classes", design], &[(&[], ""), (&[forgets], broken)]);
    }
}

#[test]
#[ignore = "needs a JDK"]
fn each_mistake_is_put_down_to_its_method() {
    let verdicts = assert_variants(
        "words",
        &["classes"],
        &[
            (&["else head.setPrevious(null); => "], "fail links WordProcessor.print"),
            (&[], ""),
            (
                &["if (head == null) tail = null; else => if (head != null)"],
                "fail links WordProcessor.print",
            ),
            (&["else tail.setNext(null); =>"], "fail links WordProcessor.undo"),
            (&["node.setPrevious(tail); =>"], "fail links WordProcessor.type"),
            (&["if (tail == null) return; =>"], "fail on-empty WordProcessor.undo"),
            (
                &["if (head == null) return null; => if (head == null) return \"none\";"],
                "fail on-empty WordProcessor.print",
            ),
            (
                &["public void undo() { => public void undo() { print(); } void old() {"],
                "fail undo WordProcessor.undo undo-takes-oldest",
            ),
            (
                &["word = head.getWord() => word = tail.getWord()"],
                "fail print WordProcessor.print print-takes-newest",
            ),
            (
                &["return head == null; => return head == tail;"],
                "fail is-empty WordProcessor.isEmpty",
            ),
            (&["{ word = text; } => { text = word; }"], "fail word-node WordNode.setWord"),
            (
                &["toString() { return word; => toString() { return \"node\";"],
                "fail word-node WordNode.toString",
            ),
            (
                &[
                    "return head == null; => return head == tail;",
                    "if (tail == null) head = node => if (isEmpty()) head = node",
                ],
                "fail is-empty WordProcessor.isEmpty",
            ),
            (&["{ previous = node; } => { next = node; }"], "fail word-node WordNode.setPrevious"),
            (
                &[
                    "private WordNode head => static WordNode head",
                    "private WordNode tail => static WordNode tail",
                ],
                "fail links WordProcessor.WordProcessor",
            ),
            (&["public String toString() { return word; } =>"], "warn word-node"),
            (
                &["word = head.getWord() => word = null; System.out.println(head.getWord())"],
                "fail print WordProcessor.print",
            ),
            (&["public boolean isEmpty() => public boolean later()"], "no WordProcessor.isEmpty"),
            (
                &["if (tail == null) return; => if (tail == null) System.exit(0);"],
                "fail on-empty WordProcessor.undo",
            ),
            (
                &["if (tail == null) return; => while (tail == null) {}"],
                "fail on-empty WordProcessor.undo",
            ),
        ],
    );
    let code = "WordProcessor words = new WordProcessor();\nwords.type(\"acorn\");\nwords.type(\"birch\");\nwords.print();\n";
    assert_eq!(verdicts[0].text("links", "input"), code);
    assert!(
        verdicts[0].text("links", "message").contains("`previous` of \"birch\" leads to \"acorn\"")
    );
    let of_nodes = verdicts.iter().map(|verdict| verdict.text("word-node", "input"));
    let last_lines: Vec<_> = of_nodes.filter_map(|code| code.lines().last()).collect();
    assert_eq!(
        last_lines,
        [
            "words.head.setWord(\"daisy\");",
            "System.out.println(words.head.next.toString());",
            "words.head.setPrevious(words.head);"
        ]
    );
    // A missing method, an exit and a hang each leave the others judged.
    for verdict in &verdicts[verdicts.len() - 3..] {
        assert_eq!([verdict.text("print", "status"), verdict.text("undo", "status")], ["pass"; 2]);
    }
}

#[test]
#[ignore = "needs a JDK"]
fn a_wrapper_round_the_librarys_list_fails_and_a_comment_about_one_does_not() {
    // The comment is in Windows-1252.
    let source = b"// caf\xe9\nimport java.util.*; class WordProcessor { Deque<String> list = new LinkedList<>();\n\
                   void type(String word) { list.add(word); } void undo() { list.pollLast(); }\n\
                   String print() { return list.poll(); } boolean isEmpty() { return list.isEmpty(); } }";
    let folder = folder(&[]);
    std::fs::write(folder.path().join("Words.java"), source).unwrap();
    assert_eq!(
        Verdict::of(check("words", folder.path()).arg("--json")).findings(),
        ["fail own-code"]
    );
    let comment =
        "private WordNode tail; => private WordNode tail; // not a new java.util.LinkedList()";
    assert_variants("words", &["classes"], &[(&[comment], "")]);
}

#[test]
#[ignore = "needs a JDK"]
fn a_class_that_lacks_a_method_of_the_courses_interface_is_judged_on_the_rest() {
    let interface = "public class WordNode { => interface WordProcessorInterface { void type(String w); \
                     void undo(); String print(); boolean isEmpty(); } public class WordNode {";
    let unfinished = "@Override\n    public void undo() => void later()";
    let verdicts = assert_variants(
        "words",
        &["classes"],
        &[(&[interface, unfinished], "no WordProcessor.undo")],
    );
    assert_eq!([verdicts[0].verdict(), verdicts[0].text("print", "status")], ["unchecked", "pass"]);
}

#[test]
#[ignore = "needs Python"]
fn a_python_class_is_called_too() {
    let verdicts = assert_variants(
        "words",
        &["python-class"],
        &[
            (&["self.first.before = None => pass"], "fail links WordProcessor.print"),
            (&["if node: => if node.word:"], "fail on-empty WordProcessor.print"),
            (&[], ""),
            (&["def type(self, word) => def type(self, word: object = None)"], ""),
            (&["return node.word => print(node.word)"], "warn print WordProcessor.print"),
            (&["self.first is None => self.first is None\nwhile True: print(input())"], ""),
        ],
    );
    assert!(verdicts[0].text("links", "input").starts_with("words = WordProcessor()\nwords.type("));
    assert!(verdicts[1].text("on-empty", "message").contains("words.py:26 with AttributeError"));

    let mut command = check("words", &programs().join("words/python-class"));
    let verdict = Verdict::of(command.arg("--json").args(&python()[..2]).arg("words.py"));
    assert_eq!(verdict.verdict(), "pass");
}
