//! Reads the printed words: from our Java driver's report, or from any program's own output.

use std::collections::BTreeSet;

use super::cases::{Facts, WORDS};
use crate::text::cut;

const LONGEST_WORD: usize = 40;

pub enum Reader {
    Driver,
    /// `noise` has the forms of lines that name a word without printing it, such as `typed @`.
    Output {
        noise: Vec<Form>,
    },
}

/// A line's own words, apart from ours.
type Form = BTreeSet<String>;

impl Reader {
    /// `silent` is the output of a run that should have printed no word.
    pub fn for_command(silent: &str) -> Self {
        let forms = silent.lines().map(split).filter(|(words, _)| !words.is_empty());
        Self::Output {
            noise: forms.map(|(_, form)| form).filter(|form| !form.is_empty()).collect(),
        }
    }

    pub fn read(&self, output: &str) -> Facts {
        let mut facts = Facts::default();
        for line in output.lines() {
            match (self, line.split_once(' ')) {
                (Self::Output { noise }, _) => {
                    let (words, form) = split(line);
                    if !noise.iter().any(|noise| noise.is_subset(&form)) {
                        facts.printed.extend(words);
                    }
                }
                (Self::Driver, Some(("empty", answer))) => facts.emptiness.push(answer == "true"),
                (Self::Driver, Some(("said", text))) => facts.printed.extend(split(text).0),
                (Self::Driver, Some(("gave", word))) if !word.trim().is_empty() => {
                    facts.printed.push(cut(word.trim(), LONGEST_WORD).into());
                }
                (Self::Driver, _) => {}
            }
        }
        facts
    }
}

/// Our words in a line, and its form.
fn split(line: &str) -> (Vec<String>, Form) {
    let mut ours = Vec::new();
    let mut form = Form::new();
    for token in line.split(|c: char| !c.is_alphabetic()).filter(|token| !token.is_empty()) {
        match WORDS.iter().find(|word| word.trim_end_matches('.').eq_ignore_ascii_case(token)) {
            Some(word) => ours.push((*word).into()),
            None => drop(form.insert(token.to_lowercase())),
        }
    }
    (ours, form)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn banners_prompts_and_debug_prints_are_not_taken_for_printed_words() {
        let reader = Reader::for_command("Hello, writer!\n> typed acorn\n> undid 'acorn'\n");
        let output = "Hello, writer!\n> typed Hello\n> typed Jane.\n> undid 'Jane.'\n> > HELLO\n\
                      > null\nLeft: birch, John.\n";
        assert_eq!(reader.read(output).printed, ["Hello", "birch", "John."]);
    }
}
