//! Guesses which of the JDK's classes a student's is like, and which methods to pair.

use crate::program::classes::{is_same_name, simple_name};

/// Each class, with words that a class like it has in its name, and its best known methods.
const KNOWN: [(&str, &[&str], &[&str]); 8] = [
    ("Arrays", &["sort"], &["sort"]),
    ("HashSet", &["hash", "set"], &["add", "contains", "remove"]),
    ("TreeSet", &["tree", "bst", "avl", "set"], &["add", "contains", "remove"]),
    ("TreeMap", &["tree", "bst", "avl", "map"], &["put", "get", "containsKey", "remove"]),
    ("HashMap", &["hash", "map", "dict"], &["put", "get", "containsKey", "remove"]),
    ("PriorityQueue", &["heap", "priority", "queue", "pq"], &["add", "offer", "poll", "peek"]),
    ("LinkedList", &["list"], &["add", "get", "set", "remove", "contains", "addFirst", "addLast"]),
    (
        "ArrayDeque",
        &["stack", "queue", "deque"],
        &[
            "push",
            "pop",
            "offer",
            "poll",
            "peek",
            "addFirst",
            "addLast",
            "removeFirst",
            "removeLast",
        ],
    ),
];
/// The JDK's name, and those that courses have for it.
const OTHER_NAMES: [(&str, &[&str]); 8] = [
    ("add", &["insert", "append"]),
    ("offer", &["enqueue"]),
    ("poll", &["dequeue", "removeMin", "extractMin", "deleteMin", "delMin"]),
    ("peek", &["top", "front", "first", "getMin", "findMin"]),
    ("remove", &["delete"]),
    ("contains", &["search", "find", "__contains__"]),
    ("size", &["getSize", "length", "__len__"]),
    ("iterator", &["__iter__"]),
];

/// Every name that marks a class as a structure.
pub fn usual_methods() -> impl Iterator<Item = &'static str> {
    let others = OTHER_NAMES.iter().flat_map(|(name, others)| others.iter().chain([name]));
    let sorts = &["bubbleSort", "selectionSort", "insertionSort", "mergeSort", "quickSort"];
    KNOWN.iter().flat_map(|known| known.2).chain(others).chain(sorts).copied()
}

fn library_name(own: &str) -> &str {
    let known =
        OTHER_NAMES.iter().find(|(_, others)| others.iter().any(|other| is_same_name(other, own)));
    known.map_or(if own.to_lowercase().contains("sort") { "sort" } else { own }, |known| known.0)
}

/// ` --pair enqueue=offer`, for those methods that the reference `has`, or else nothing.
pub fn pairs(methods: &[&str], has: impl Fn(&str) -> bool) -> String {
    let renamed = methods.iter().filter(|&&own| library_name(own) != own && has(library_name(own)));
    let mut pairs: Vec<_> = renamed.map(|own| format!("{own}={}", library_name(own))).collect();
    pairs.sort_unstable();
    pairs.dedup();
    if pairs.is_empty() { String::new() } else { format!(" --pair {}", pairs.join(",")) }
}

/// The options to try.
pub fn like(class: &str, methods: &[&str]) -> String {
    let class = simple_name(class).to_lowercase();
    let score = |(_, words, known): &&(&str, &[&str], &[&str])| {
        let has = |name: &&&str| methods.iter().any(|own| is_same_name(library_name(own), name));
        2 * words.iter().filter(|word| class.contains(**word)).count()
            + known.iter().filter(has).count()
    };
    let (name, _, known) = KNOWN.iter().max_by_key(score).expect("some are known");
    let has = |method: &str| {
        known.contains(&method) || *name != "Arrays" && ["size", "iterator"].contains(&method)
    };
    format!("--like java.util.{name}{}", pairs(methods, has))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_class_is_known_by_its_name_and_its_methods() {
        for (class, methods, right) in [
            ("Line", &["enqueue", "dequeue"][..], "ArrayDeque --pair dequeue=poll,enqueue=offer"),
            (
                "MinHeap",
                &["insert", "extract_min"],
                "PriorityQueue --pair extract_min=poll,insert=add",
            ),
            ("Bst", &["insert", "contains"], "TreeSet --pair insert=add"),
            ("Table", &["put", "get"], "HashMap"),
            ("Lab4", &["bubbleSort", "swap"], "Arrays --pair bubbleSort=sort"),
        ] {
            assert_eq!(like(class, methods), format!("--like java.util.{right}"));
        }
    }
}
