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
        (r"(a)\1", "back-references"),
        ("(?u)a", "the flags i, m, s and x"),
        ("(?<a>a)(?<a>b)", "two groups are named <a>"),
        ("(a", "never closed"),
        ("*", "nothing to repeat"),
        ("[z-a]", "runs backwards"),
        ("(?x)[a& ]", r"must be written \&"),
        (r"(\s*|a)+", "must not be able to match nothing"),
        (r"(?m)\n^", "after the text's last line end"),
        (r"(\R\s){2}", "only at the end of this repeated group"),
        ("x*", "cut in half"),
        ("(.{999}){999}", "too large"),
    ] {
        let refused = run(&["scan", "--delimiter", pattern], "café\r\nau lait 😀\n");
        assert!(refused.code == 1 && refused.stderr.contains(why), "{pattern} {refused:?}");
        assert_eq!(refused.stdout, "");
    }
    let refused = run(&["scan", "--delimiter", "(?m)^"], "a\u{2028}b");
    assert!(refused.stderr.contains(r"only where lines end in \n"), "{refused:?}");
    let refused = run(&["scan", "--delimiter", "^a|,"], "a,".repeat(512));
    assert!(refused.stderr.contains("wherever its buffer begins"), "{refused:?}");
}

#[test]
fn work_that_grows_faster_than_the_text_is_refused_with_a_cure() {
    let commas = |count| "a,".repeat(count);
    // No stretch of it comes twice, so the engine needs a new state at almost every letter.
    let irregular: String = (0..200_000).map(|number| format!("{number:b}")).collect();
    for (pattern, text) in
        [(".*;|,", commas(50_000)), (".*;|,", commas(2_000_000)), ("1[01]{200};", irregular)]
    {
        let refused = run(&["scan", "--delimiter", pattern], text);
        assert_eq!((refused.code, refused.stdout.len()), (1, 0), "{pattern}");
        assert!(refused.stderr.contains("as [^,]* does in place of .*"), "{refused:?}");
    }
}

#[test]
fn ordinary_delimiters_split_the_longest_text() {
    let line = "a,".repeat(2_000_000);
    for pattern in [r"\s*,\s*", "[^,]*;|,", ",|$", "(a+)+;|,"] {
        let outcome = run(&["scan", "--delimiter", pattern], line.clone());
        assert!(outcome.stdout == "a\n".repeat(2_000_000), "{pattern} {}", outcome.stderr);
    }
}
