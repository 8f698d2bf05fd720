//! Finds the prize's number, for which the exercise gives no form.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::read::{Record, pattern};

/// The number may stand this many lines after the prize.
const LINES_AFTER: usize = 2;

/// Numbers that are something else: a range, a count, an animal's description, a search's state.
static OTHER: LazyLock<Regex> = LazyLock::new(|| {
    let range = r"\d+\s*(-|–|to|and|\.\.)\s*\d+";
    let state = r"\b(low|high|mid|lo|hi|index|seed|distance|difference|diff)\W{1,3}\d+";
    pattern(&format!(r"{range}|number of\D*\d+|\([^()]*strength[^()]*\)|{state}"))
});
static ANNOUNCED: LazyLock<Regex> = LazyLock::new(|| {
    let words = "number|target|lucky|random|draw|drew|close|near|search|roll|pick|magic";
    pattern(&format!(r"(?:{words})\D*(\d+)"))
});
static ANY: LazyLock<Regex> = LazyLock::new(|| pattern(r"\d+"));

pub fn find(record: &Record) -> Option<i64> {
    let (_, prize_line) = record.prize?;
    let last_hit = record.hits().last()?.line;
    let is_result = |line: &usize| record.results.iter().any(|row| row.line == *line);
    let after = (prize_line + 1..record.lines.len()).take(LINES_AFTER);
    let nearest_first = (last_hit + 1..=prize_line).rev().chain(after).filter(|l| !is_result(l));

    let cleaned = |line: usize| {
        // Names may have digits.
        let mut text = record.lines[line].clone();
        let mentions = record.mentions(&text);
        for (name, _) in mentions.iter().rev() {
            text.replace_range(name.clone(), "@");
        }
        (line, OTHER.replace_all(&text, " ").into_owned())
    };
    let lines: Vec<_> = nearest_first.map(cleaned).collect();
    // "closest: @ with 80 points" gives an animal's points.
    let announced = lines.iter().find_map(|(_, text)| {
        ANNOUNCED.captures_iter(text).find(|found| !found[0].contains('@'))?[1].parse().ok()
    });
    // Or the one number that stands between the results and the prize.
    let last_result = record.results.last().map_or(last_hit, |row| row.line);
    let is_between = |&&(line, ref text): &&(usize, String)| {
        (last_result..prize_line).contains(&line) && !text.contains('@')
    };
    let numbers = lines.iter().filter(is_between).flat_map(|(_, text)| ANY.find_iter(text));
    match (announced, &numbers.collect::<Vec<_>>()[..]) {
        (None, [only]) => only.as_str().parse().ok(),
        _ => announced,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_found_in_many_wordings_and_nothing_else_is_taken_for_it() {
        let number = |before: &str, after: &str| {
            let output = format!(
                "Elk 1 hits Yak for 101 damage.\nYak fainted.\nElk 1 (Elk, 110 Strength, 101 points)\n\
                 Yak (Yak, 9 Strength, 0 points)\n{before}\nElk 1 awarded the consolation prize.{after}"
            );
            find(&Record::read(&output))
        };
        for before in [
            "83",
            "Random number from 0 to 300: 83",
            "Spinning the wheel... 83!",
            "Who is closest to 83 points (drawn from 0-300)?",
            "Random number between 0 and 300: 83\nThe closest is Elk 1, with 101 points.",
            "target=83 low=0 high=1\nSearching: low=1 high=1",
        ] {
            assert_eq!(number(before, ""), Some(83), "{before}");
        }
        assert_eq!(number("", " (The lucky number was 83.)"), Some(83));
        assert_eq!(number("Number of fights: 7", "\nCopyright 2020"), None);
    }
}
