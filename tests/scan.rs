//! `scan` gives the tokens that Java gives, or says truly why it cannot.

#[path = "support/plain.rs"]
mod plain;

use plain::run;
use serde_json::Value;

/// Reads a printed token back.
fn unescaped(line: &str) -> String {
    // The escapes are JSON's, but for the quotation mark.
    serde_json::from_str(&format!("\"{}\"", line.replace('"', "\\\""))).unwrap()
}

/// The tokens in these files are what Java 17's `Scanner` yields.
#[test]
fn scan_gives_javas_tokens() {
    for file in [include_str!("cases/scan.json"), include_str!("cases/scan-syntax.json")] {
        for case in serde_json::from_str::<Vec<Value>>(file).unwrap() {
            let [delimiter, input] = ["delimiter", "input"].map(|key| case[key].as_str().unwrap());
            let outcome = run(&["scan", "--delimiter", delimiter], input);
            let tokens: Value = outcome.stdout.lines().map(unescaped).collect();
            assert_eq!((outcome.code, &tokens), (0, &case["tokens"]), "{case} {outcome:?}");
        }
    }
}

#[test]
fn tokens_are_printed_safely_and_one_to_a_line() {
    assert_eq!(run(&["scan", "--delimiter", ","], "a\\b\t,\x1b").stdout, "a\\\\b\\t\n\\u001b\n");
    assert_eq!(run(&["scan", "--delimiter", r"\<|\>"], "x <ab> y").stdout, "x \nab\n y\n");
    assert_eq!(run(&["scan", "--delimiter", ",$"], "a,b,\n").stdout, "a,b\n\\n\n");
}

#[test]
fn a_refusal_gives_the_true_reason() {
    for (pattern, why) in [
        ("(?=a)", "look-around"),
        ("a++", "possessive"),
        ("(?>a)", "atomic"),
        ("[[:alpha:]]", r"it writes \p{Alpha}"),
        ("[a[b]]", "a class inside a class"),
        ("[a-z&&b]", "&&"),
        (r"[,-\s]", "a range cannot end in the class"),
        (r"[\R]", "cannot stand in a class"),
        (r"\pL", r"\p{L} is neither"),
        (r"(?i)\P{Lower}", "together with (?i)"),
        (r"\040", r"\0 is not supported"),
        (r"\b", "ASCII"),
        (r"\Z\n", "only where nothing comes after it"),
    ] {
        let refused = run(&["scan", "--delimiter", pattern], "café\nau lait\n");
        assert!(refused.code == 1 && refused.stderr.contains(why), "{refused:?}");
    }
}
