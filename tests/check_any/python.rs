use crate::support::{Verdict, folder};
use crate::{assert_outcomes, check_in, said, source, variants};

#[test]
#[ignore = "needs Python"]
fn a_class_is_called_through_its_operators_and_properties() {
    let verdicts = variants(
        "ring_queue.py",
        "--like solutions/ring_queue.py --forbid collections.deque,heapq",
        &[
            &[],
            &["own == item => own is item"],
            &["\n            self.front = 0 =>"],
            &[
                "class Queue: => from heapq import heapify\nclass Queue:",
                "self.count += 1 => self.count += 1; heapify([])",
            ],
        ],
    );
    let right = [
        "",
        "fail __contains__ Queue.__contains__",
        "fail enqueue Queue.enqueue",
        "fail own-code Queue.enqueue",
    ];
    assert_outcomes(&verdicts, &right);
    let code = "queue = Queue()\nqueue.enqueue(257)\nprint(int(\"257\") in queue)\n";
    assert_eq!(verdicts[1].text("__contains__", "input"), code);
}

#[test]
#[ignore = "needs Python"]
fn functions_and_tables_need_no_annotations() {
    let library = "if low < high: => arr.sort()\n    if False:";
    let changes: [&[&str]; 3] = [&[], &["low <= high => low < high"], &[library]];
    let verdicts =
        variants("searching.py", "--like solutions/searching.py --forbid list.sort", &changes);
    assert_outcomes(&verdicts[..2], &["", "fail binary_search searching.binary_search"]);
    assert_eq!(verdicts[1].text("binary_search", "input"), "print(binary_search([0], 0))\n");
    assert_eq!(verdicts[2].text("own-code", "status"), "fail");

    let verdicts = variants(
        "table.py",
        "--like solutions/table.py",
        &[&[], &["entry[0] != key => entry[0] > key"]],
    );
    assert_outcomes(&verdicts, &["", "fail put Table.put"]);
}

#[test]
#[ignore = "needs Python"]
#[cfg(target_os = "linux")]
fn the_solution_cannot_be_read_although_it_lies_in_the_students_folder() {
    let solution = source("solutions/ring_queue.py", &[]);
    let folder = folder(&[
        ("solutions/ring_queue.py", &solution),
        ("solutions/old.py", &solution),
        ("beside.py", &solution),
        ("beside.py.bak", &solution),
    ]);
    let looks = |path: &str| {
        let whole = folder.path().join(path);
        let change = format!(
            "item = self.first => for path in [{path:?}, {whole:?}]:
            try:
                return open(path).read()
            except OSError:
                pass
        item = self.first"
        );
        std::fs::write(folder.path().join("ring_queue.py"), source("ring_queue.py", &[&change]))
            .unwrap();
    };
    for (path, words) in [
        ("solutions/ring_queue.py", "any . --like solutions/ring_queue.py"),
        ("solutions/old.py", "any . --like solutions/ring_queue.py"),
        ("beside.py", "any ring_queue.py --like beside.py"),
        ("beside.py.bak", "any ring_queue.py --like beside.py"),
    ] {
        looks(path);
        let words = format!("{words} --json");
        let verdict = Verdict::of(&mut check_in(folder.path(), &words));
        assert_eq!(verdict.verdict(), "pass", "{verdict:#?}");
    }
    let (code, text) = said(folder.path(), "any ring_queue.py --like beside.py --allow .");
    assert!(code == 1 && text.contains("every program may read"), "{text}");
}

#[test]
#[ignore = "needs Python"]
fn a_file_of_tests_replaces_only_its_own_kind() {
    let wrong = source("ring_queue.py", &["self.count -= 1 => pass"]);
    let folder = folder(&[
        ("ring_queue.py", &wrong),
        ("right/q.py", &source("solutions/ring_queue.py", &[])),
    ]);
    let write = |name: &str| said(folder.path(), &format!("any --like right --junit {name}"));
    let read = |name: &str| std::fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!([write("test_q.py").0, write("test_q.py").0], [3, 3]);
    let test = "from ring_queue import Queue\n\n\ndef test_dequeue():\n    queue = Queue()\n    \
                queue.enqueue(0)\n    queue.dequeue()\n    assert [*queue] == []\n";
    assert!(read("test_q.py").ends_with(test), "{}", read("test_q.py"));
    assert_eq!((write("ring_queue.py").0, read("ring_queue.py")), (1, wrong));
    let edited = read("test_q.py") + "# mine\n";
    std::fs::write(folder.path().join("test_q.py"), &edited).unwrap();
    assert_eq!((write("test_q.py").0, read("test_q.py")), (1, edited));
}

#[test]
#[ignore = "needs Python"]
fn a_method_that_only_prints_is_judged_by_its_items() {
    let class = |shows: &str| {
        format!(
            "class Bag:\n  def __init__(self): self.items = []\n  \
             def add(self, item): self.items.append(item)\n  def in_order(self): {shows}\n"
        )
    };
    let folder = folder(&[
        ("right/bag.py", &class("print(*sorted(self.items))")),
        (
            "a/bag.py",
            &class("print(len(self.items), 'items:', list(enumerate(sorted(self.items))))"),
        ),
        ("b/bag.py", &class("print(*sorted(self.items)[1:])")),
        ("c/bag.py", &class("print(*self.items)")),
    ]);
    let verdicts = Verdict::all(&mut check_in(folder.path(), "any a b c --like right --json"));
    assert_outcomes(&verdicts, &["", "fail in_order Bag.in_order", "fail in_order Bag.in_order"]);
}

#[test]
#[ignore = "needs Python"]
fn a_rare_result_a_descending_order_and_an_accident_are_all_judged() {
    let right = "class Multiset:\n  def __init__(self): self.items = []\n  \
        def add(self, item): self.items.append(item)\n  \
        def downwards(self): return sorted(self.items)[::-1]\n  \
        def repeated(self): return min((x for x in self.items if self.items.count(x) > 1), default=None)\n";
    let twice = "def twice(arr): return min((x for x in arr if arr.count(x) > 1), default=None)";
    let folder = folder(&[
        ("right/multiset.py", right),
        ("a/multiset.py", &right.replace("[::-1]", "")),
        ("b/multiset.py", &right.replace("> 1", "> 999")),
        (
            "c/multiset.py",
            &right.replace("sorted(self.items)[::-1]", "__import__('os').PathLike.__fspath__(1)"),
        ),
        ("functions/twice.py", twice),
        ("d/twice.py", "def twice(arr): return None"),
    ]);
    let mut verdicts = Verdict::all(&mut check_in(folder.path(), "any a b c --like right --json"));
    verdicts.extend(Verdict::all(&mut check_in(folder.path(), "any d --like functions --json")));
    let order = "fail downwards Multiset.downwards";
    assert_outcomes(
        &verdicts,
        &[order, "fail repeated Multiset.repeated", order, "fail twice twice.twice"],
    );
}
