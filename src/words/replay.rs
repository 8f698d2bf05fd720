//! Operations to open the editor after, for `check --show`.

#[derive(Clone, Debug)]
pub struct WordsReplay {
    pub operations: Vec<Operation>,
}

/// One of the exercise's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Type(&'static str),
    Undo,
    Print,
}
