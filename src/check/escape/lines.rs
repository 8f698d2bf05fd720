//! Cuts a program's output into lists of players, whatever its wording.
//!
//! A line that names a player has a *form*: its words, with `@` for a name and `#` for a number.
//! Lines of one form make a *list*, which ends when a player comes up again. So
//! `Moved to game: Geri from seat 2` and `Moved to game: Inga from seat 3` are in one list,
//! whatever stands between them.

use std::collections::HashMap;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::escape::Player;
use crate::text::pattern;

/// A number with what may cling to it, as in `-41`, `41.0` and `1st`; or a word.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let number = r"((?:(?:^|[\s:=,(|])-)?\d+)(?:\.0+\b|(?:st|nd|rd|th)\b)?";
    pattern(&format!("{number}|[A-Za-z]+"))
});

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    /// An index into the case's players.
    Player(usize),
    Number(i64),
    /// In lower case.
    Word(String),
}

/// A line that names a player.
#[derive(Clone, Debug)]
pub struct Line {
    /// Among the lines that name one.
    pub index: usize,
    /// The first that it names.
    pub subject: usize,
    pub tokens: Vec<Token>,
}

impl Line {
    pub fn numbers(&self) -> impl Iterator<Item = i64> {
        self.tokens.iter().filter_map(|token| match token {
            Token::Number(number) => Some(*number),
            _ => None,
        })
    }

    pub fn players_from(&self, start: usize) -> impl Iterator<Item = usize> {
        self.tokens[start..].iter().filter_map(|token| match token {
            Token::Player(player) => Some(*player),
            _ => None,
        })
    }

    /// Where the first word is that has one of these beginnings.
    pub fn find_word(&self, beginnings: &[&str]) -> Option<usize> {
        self.tokens.iter().position(|token| match token {
            Token::Word(word) => beginnings.iter().any(|beginning| word.starts_with(beginning)),
            _ => false,
        })
    }

    /// It stops once there is a name and a number, since "and takes the lead" may follow or not.
    pub fn form(&self) -> String {
        let mut form = String::new();
        for token in &self.tokens {
            form += match token {
                Token::Player(_) => "@",
                Token::Number(_) => "#",
                Token::Word(word) => word,
            };
            if form.contains('@') && form.contains('#') {
                break;
            }
        }
        form
    }
}

#[derive(Debug)]
pub struct List {
    pub form: String,
    /// How many earlier lists have this form.
    pub nth: usize,
    /// At least one.
    pub lines: Vec<Line>,
}

impl List {
    pub fn start(&self) -> usize {
        self.lines[0].index
    }

    pub fn end(&self) -> usize {
        self.lines[self.lines.len() - 1].index
    }

    /// Who it begins with, if the line before is of the same form and names them too.
    pub fn repeats_line_before(&self, lines: &[Line]) -> Option<usize> {
        let before = &lines[self.start().checked_sub(1)?];
        Some(before.subject)
            .filter(|&who| who == self.lines[0].subject && before.form() == self.form)
    }

    /// Each line's number at this place among its numbers, if every line has one.
    pub fn column(&self, column: usize) -> Option<Vec<i64>> {
        self.lines.iter().map(|line| line.numbers().nth(column)).collect()
    }
}

pub fn lines(output: &str, players: &[Player]) -> Vec<Line> {
    let mut lines = Vec::new();
    for text in output.lines() {
        let token = |found: regex_lite::Captures| {
            if let Some(number) = found.get(1) {
                let digits =
                    number.as_str().trim_start_matches(|c: char| c != '-' && !c.is_numeric());
                return Token::Number(digits.parse().unwrap_or(i64::MAX));
            }
            let word = &found[0];
            let player = players.iter().position(|player| player.name.eq_ignore_ascii_case(word));
            player.map_or_else(|| Token::Word(word.to_lowercase()), Token::Player)
        };
        let mut line = Line {
            index: lines.len(),
            subject: 0,
            tokens: TOKEN.captures_iter(text).map(token).collect(),
        };
        let first = line.players_from(0).next();
        if let Some(subject) = first {
            line.subject = subject;
            lines.push(line);
        }
    }
    lines
}

/// In the order in which they begin.
pub fn lists(lines: &[Line]) -> Vec<List> {
    let mut lists: Vec<List> = Vec::new();
    let mut latest: HashMap<String, usize> = HashMap::new();
    for line in lines {
        let form = line.form();
        let open = latest.get(&form).map(|&index| &mut lists[index]);
        match open {
            Some(list) if list.lines.iter().all(|other| other.subject != line.subject) => {
                list.lines.push(line.clone());
            }
            _ => {
                let nth = open.map_or(0, |list| list.nth + 1);
                latest.insert(form.clone(), lists.len());
                lists.push(List { form, nth, lines: vec![line.clone()] });
            }
        }
    }
    lists
}
