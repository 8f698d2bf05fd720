//! What a walkthrough says about one step. It is plain data, and needs no screen.

use std::fmt;

use super::picture::Picture;
use crate::text::grouped;

#[derive(Clone)]
pub struct Step {
    pub title: String,
    pub code: &'static [CodeLine],
    /// The name of the line of code that this step runs. Before and after a run it is empty.
    pub line: &'static str,
    pub sentence: String,
    /// From the start of the walkthrough, up to and with this step.
    pub counts: Vec<Count>,
    /// The big-O of the whole run.
    pub cost: &'static str,
    pub picture: Picture,
}

impl Step {
    pub fn count_of(&self, unit: Unit) -> Option<usize> {
        self.counts.iter().find(|count| count.unit == unit).map(|count| count.number)
    }

    /// Where in the code the line is, counted from 0.
    pub fn line_index(&self) -> Option<usize> {
        self.code.iter().position(|line| line.name == self.line && !line.name.is_empty())
    }
}

/// A line of code, written as a student's Java would be.
///
/// Steps point to lines by name, so code can be reworded, or set into other code, without them.
#[derive(Clone, Copy)]
pub struct CodeLine {
    pub name: &'static str,
    pub text: &'static str,
}

impl CodeLine {
    pub const fn named(name: &'static str, text: &'static str) -> Self {
        Self { name, text }
    }

    /// A line that no step points to.
    pub const fn other(text: &'static str) -> Self {
        Self { name: "", text }
    }

    /// The same line in other words.
    pub const fn reworded(self, text: &'static str) -> Self {
        Self { text, ..self }
    }
}

/// A thing that is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit {
    pub one: &'static str,
    pub many: &'static str,
}

impl Unit {
    pub const COMPARISONS: Self = Self { one: "comparison", many: "comparisons" };
    /// A swap of a slot with itself changes nothing, and no walkthrough counts it.
    pub const SWAPS: Self = Self { one: "swap", many: "swaps" };

    pub fn count(self, number: usize) -> Count {
        Count { unit: self, number, out_of: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    pub unit: Unit,
    pub number: usize,
    pub out_of: Option<usize>,
}

impl Count {
    pub fn out_of(self, total: usize) -> Self {
        Self { out_of: Some(total), ..self }
    }

    /// `swap` or `swaps`, as the number needs.
    pub fn unit_name(self) -> &'static str {
        if self.out_of.unwrap_or(self.number) == 1 { self.unit.one } else { self.unit.many }
    }
}

/// `1 swap`, or `3 of 30 slots`.
impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", grouped(self.number))?;
        if let Some(total) = self.out_of {
            write!(f, " of {}", grouped(total))?;
        }
        write!(f, " {}", self.unit_name())
    }
}
