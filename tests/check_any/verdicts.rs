use crate::support::{Verdict, folder};
use crate::{assert_outcomes, check_in, said, source, variants};

#[test]
#[ignore = "needs a JDK"]
fn a_lists_mistakes_are_shrunk_and_put_down_to_their_methods() {
    let verdicts = variants(
        "MyArrayList.java",
        "--like java.util.ArrayList",
        &[
            &[],
            &["items[i].equals(item) => items[i] == item"],
            &["i < size; i++) larger => i < size - 1; i++) larger"],
            &["        size--; =>"],
            &["index >= size) throw new IndexOutOfBoundsException() => index >= size) return null"],
            &["return next < size => return next < size - 1"],
            &["private int size => private static int size"],
            &["size = 0;\n    } => throw new UnsupportedOperationException(); }"],
        ],
    );
    assert_eq!(verdicts[4].text("get", "status"), "warn");
    assert_eq!(verdicts[7].text("clear", "message"), "`clear()` is not written yet.");
    assert_outcomes(
        &verdicts[..4],
        &[
            "",
            "fail indexOf MyArrayList.indexOf",
            "fail add MyArrayList.add",
            "fail remove MyArrayList.remove",
        ],
    );
    assert_outcomes(
        &verdicts[5..7],
        &["fail iterator MyArrayList.iterator", "fail constructor MyArrayList.MyArrayList"],
    );
    assert_eq!(
        verdicts[1].text("indexOf", "input"),
        "MyArrayList<String> list = new MyArrayList<>();\nlist.add(\"acorn\");\n\
         System.out.println(list.indexOf(new String(\"acorn\")));\n"
    );
    assert!(verdicts[2].text("add", "input").contains("for (int i = 0; i < 11; i++)"));
    assert_eq!(["expected", "got"].map(|field| verdicts[1].text("indexOf", field)), ["0", "-1"]);
}

#[test]
#[ignore = "needs a JDK"]
fn one_mistake_in_a_shared_helper_fails_one_check_and_wrapping_fails() {
    let wraps = "private int front = 0; => Object all = new java.util.ArrayDeque<T>(); int front;";
    let changes: [&[&str]; 4] =
        [&[], &["ring[slot(i)] => ring[i]"], &[wraps], &["private int slot => private slot"]];
    let verdicts = variants("MyDeque.java", "--like java.util.ArrayDeque", &changes);
    let right = ["", "fail addLast MyDeque.addLast", "fail own-code MyDeque.MyDeque", "fail runs"];
    assert_outcomes(&verdicts, &right);
    assert_eq!(verdicts[0].0["left_out"], serde_json::json!(["show"]));
    let statuses = ["peekFirst", "addFirst"].map(|check| verdicts[1].text(check, "status"));
    assert_eq!(statuses, ["pass", "unchecked"]);
}

#[test]
#[ignore = "needs a JDK"]
fn the_order_of_a_hash_table_or_a_heap_is_open_and_its_items_are_not() {
    let loses = "for (int i = 0; i < chains => for (int i = 1; i < chains";
    let negative = "Math.abs(key.hashCode() % chains.length) => key.hashCode() % chains.length";
    let verdicts =
        variants("MyHashMap.java", "--like java.util.HashMap", &[&[], &[loses], &[negative]]);
    assert_eq!(verdicts.iter().map(Verdict::verdict).collect::<Vec<_>>(), ["pass", "fail", "fail"]);

    let sorted = "return items.iterator() => return items.stream().sorted().iterator()";
    let options = "--like java.util.PriorityQueue --pair insert=add,removeMin=poll";
    assert_outcomes(&variants("MinHeap.java", options, &[&[sorted]]), &[""]);
}

#[test]
#[ignore = "needs a JDK"]
fn a_sort_is_judged_by_its_array_and_may_not_use_the_librarys() {
    let verdicts = variants(
        "Sorts.java",
        "--like java.util.Arrays --pair insertionSort=sort,mergeSort=sort --forbid Collections",
        &[
            &[],
            &["at > 0 => at > 1"],
            &["<= 0; => == -1;"],
            &["at--; =>"],
            &["int at = i; => Arrays.sort(items); int at = 0; held = items[0];"],
            &["int l = 0; => int l = java.util.Collections.emptyList().size();"],
        ],
    );
    let insertion = "fail insertionSort Sorts.insertionSort";
    let [wrapped, forbidden] =
        ["fail own-code Sorts.insertionSort", "fail own-code Sorts.mergeSort"];
    assert_outcomes(
        &verdicts,
        &["", insertion, "fail mergeSort Sorts.mergeSort", insertion, wrapped, forbidden],
    );
    for wrong in [&verdicts[1], &verdicts[3]] {
        assert!(wrong.text("insertionSort", "input").contains("new int[] {1, 0}"), "{wrong:#?}");
    }
}

#[test]
#[ignore = "needs a JDK"]
fn a_teachers_class_may_have_the_same_name_and_is_never_shown() {
    let verdicts = variants(
        "Bst.java",
        "--like solutions/Bst.java",
        &[
            &["public int size() => public int extra() { return 1 / 0; } public int size()"],
            &["K min() => K mim()"],
            &["least(node.right).key => node.right.key"],
            &["void insert(K key) => void later(K key)"],
        ],
    );
    assert_outcomes(&verdicts, &["", "no min()", "fail delete Bst.delete", "no insert(T)"]);
    assert!(verdicts[1].text("min", "message").ends_with("Is `mim` meant to be it?"));
    assert_eq!(verdicts[3].text("contains", "status"), "unchecked");
    assert!(!format!("{verdicts:?}").to_lowercase().contains("secret"));
}

#[test]
#[ignore = "needs a JDK"]
fn a_references_accidents_are_no_rule() {
    let teacher = "public class Pile { int[] items = new int[20]; int count;
        public void push(int item) { items[count++] = item; }
        public int pop() { return items[--count]; }
        public int size() { return count; }
        public long stamp() { return System.nanoTime(); } }";
    let student = "class Pile { java.util.Stack<Integer> all = new java.util.Stack<>();
        void push(int item) { all.push(item); } int pop() { return all.pop(); }
        int size() { return all.size(); } long stamp() { return 0; } }";
    let folder = folder(&[("right/Pile.java", teacher), ("Pile.java", student)]);
    let verdict = Verdict::of(&mut check_in(folder.path(), "any . --like right --json"));
    assert_eq!(verdict.verdict(), "pass", "{verdict:#?}");
    assert!(verdict.text("stamp", "message").starts_with("not compared"));
}

#[test]
#[ignore = "needs a JDK"]
fn a_pass_that_would_mean_nothing_is_an_error_with_a_suggestion() {
    let queue = source("MyStack.java", &["push => enqueue", "pop => dequeue", "peek => front"]);
    let folder = folder(&[("MyStack.java", &queue)]);
    let (code, text) = said(folder.path(), "any --like java.util.TreeMap");
    let cure = "try --like java.util.ArrayDeque --pair dequeue=poll,enqueue=offer,front=peek";
    assert!(code == 1 && text.contains(cure), "{text}");
}

#[test]
#[ignore = "needs a JDK"]
fn the_junit_tests_fail_on_the_wrong_class_and_pass_on_a_right_one() {
    let mistakes = [
        "items[i].equals(item) => items[i] == item",
        "return next < size => return next < size - 1",
        "index > size) throw => index > size + 1) throw",
        "index >= size) throw => index > size + 99) throw",
    ];
    // As much of JUnit as the tests use.
    let api = "package org.junit.jupiter.api; public class Assertions {
        public static void assertEquals(Object a, Object b) { assert a.equals(b); }
        public static void assertThrows(Class<?> type, Runnable call) {
            try { call.run(); } catch (Exception right) { return; } assert false; } }";
    let run = "class Run { public static void main(String[] args) throws Exception {
        for (java.lang.reflect.Method test : ListTest.class.getDeclaredMethods())
            if (!test.isSynthetic()) try { test.invoke(new ListTest()); System.out.print('+'); }
            catch (Exception failed) { System.out.print('-'); } } }";
    let folder = folder(&[
        ("MyArrayList.java", &source("MyArrayList.java", &mistakes)),
        ("junit/Assertions.java", api),
        ("junit/Test.java", "package org.junit.jupiter.api; public @interface Test {}"),
        ("junit/Run.java", run),
    ]);
    let words = "any MyArrayList.java --like java.util.ArrayList --junit ListTest.java";
    let (_, report) = said(folder.path(), words);
    assert!(report.contains("ListTest.java has 4 tests"), "{report}");
    let results = || {
        let output = |words: &str| {
            let mut words = words.split(' ');
            let mut command = std::process::Command::new(words.next().unwrap());
            command.current_dir(&folder).args(words).output().unwrap()
        };
        let compiled = output(
            "javac -d . MyArrayList.java ListTest.java \
             junit/Assertions.java junit/Test.java junit/Run.java",
        );
        assert!(compiled.status.success(), "{compiled:?}");
        String::from_utf8(output("java -ea -cp . Run").stdout).unwrap()
    };
    assert_eq!(results(), "----");
    std::fs::write(folder.path().join("MyArrayList.java"), source("MyArrayList.java", &[]))
        .unwrap();
    assert_eq!(results(), "++++");
}

#[test]
#[ignore = "needs a JDK"]
fn a_capacity_is_tight_enough_for_a_ring_to_wrap_and_is_never_passed() {
    let ring = "class Ring { int[] slots; int front, back;
        Ring(int capacity) { slots = new int[capacity]; }
        void add(int item) { slots[back++ % slots.length] = item; }
        Integer poll() { return front == back ? null : slots[front++ % slots.length]; } }";
    let straight = ring.replace(" % slots.length", "");
    let folder = folder(&[("a/Ring.java", ring), ("b/Ring.java", &straight)]);
    let words = "any a b --like java.util.ArrayDeque --json";
    let verdicts = Verdict::all(&mut check_in(folder.path(), words));
    assert_eq!(verdicts.iter().map(Verdict::verdict).collect::<Vec<_>>(), ["pass", "fail"]);
}

#[test]
#[ignore = "needs a JDK"]
fn the_jdks_conventions_are_not_held_against_a_textbooks() {
    let sort = "class Range { static void sort(int[] items, int low, int high) {
        for (int i = low; i <= high; i++) for (int j = i; j <= high; j++)
            if (items[j] < items[i]) { int held = items[i]; items[i] = items[j];
                items[j] = held; } } }";
    let list = source(
        "IntList.java",
        &["int remove(int index) { return unlink(nodeAt(index)); } => \
        void remove(int value) { for (Node at = head; at != null; at = at.next) \
        if (at.value == value) { unlink(at); return; } }"],
    );
    let folder = folder(&[("Range.java", sort), ("IntList.java", &list)]);
    for words in
        ["any Range.java --like java.util.Arrays", "any IntList.java --like java.util.LinkedList"]
    {
        let (code, report) = said(folder.path(), words);
        assert!(code == 0 && report.contains("checks passed"), "{report}");
    }
}
