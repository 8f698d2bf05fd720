//! Reads the printed words from any program's output.

use std::collections::BTreeSet;

use super::cases::WORDS;

/// A line's own words, apart from ours.
type Form = BTreeSet<String>;

/// The forms of lines that name a word without printing it, such as `typed acorn`. They are learnt
/// from the output of a run that should have printed no word.
pub fn noise_in(silent: &str) -> Vec<Form> {
    let is_noise = |(words, form): &(Vec<_>, Form)| !words.is_empty() && !form.is_empty();
    silent.lines().map(split).filter(is_noise).map(|(_, form)| form).collect()
}

pub fn from_output(output: &str, noise: &[Form]) -> Vec<String> {
    let is_print = |(_, form): &(_, Form)| !noise.iter().any(|noise| noise.is_subset(form));
    output.lines().map(split).filter(is_print).flat_map(|(words, _)| words).collect()
}

pub fn words_in(output: &str) -> Vec<String> {
    from_output(output, &[])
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
        let noise = noise_in("Hello, writer!\n> typed acorn\n> undid 'acorn'\n");
        let output = "Hello, writer!\n> typed Hello\n> typed Jane.\n> undid 'Jane.'\n> > HELLO\n\
                      > null\nLeft: birch, John.\n";
        assert_eq!(from_output(output, &noise), ["Hello", "birch", "John."]);
    }
}
