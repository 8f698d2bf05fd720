//! What a word processor is told to do.

use crate::check::exam::TestCase;
use crate::check::like;
use crate::dice::Dice;
use crate::program::run::Input;
use crate::structures::shuffled;
use crate::words::Operation::{self, Print, Type, Undo};
use crate::words::WordProcessor;

/// Those that any class is given, and then the exercise's own.
pub const WORDS: [&str; RANDOM_WORDS + 3] = {
    let mut all = [""; RANDOM_WORDS + 3];
    let (usual, own) = all.split_at_mut(RANDOM_WORDS);
    usual.copy_from_slice(&like::WORDS);
    own.copy_from_slice(&["Hello", "Jane.", "John."]);
    all
};
const RANDOM_WORDS: usize = like::WORDS.len();
const RANDOM_CASES: usize = 6;

/// What a case tests. The cases of each use only what the rules before it have tested.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListRule {
    New,
    Print,
    Undo,
    OnEmpty,
    Refill,
}

#[derive(Clone, Debug)]
pub struct Case {
    pub name: &'static str,
    pub rule: ListRule,
    /// They leave the list empty.
    pub operations: Vec<Operation>,
}

/// What a word processor gave.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Facts {
    /// Without the prints that gave nothing.
    pub printed: Vec<String>,
    /// Whether it was empty at the start, and after each operation.
    pub emptiness: Vec<bool>,
}

impl TestCase for Case {
    fn input(&self) -> Input {
        let line = |operation: &Operation| match operation {
            Type(word) => format!("{word}\n"),
            Undo => ":undo\n".into(),
            Print => ":print\n".into(),
        };
        Input { typed: self.operations.iter().map(line).collect(), ..Input::default() }
    }
}

impl Case {
    /// Ends with as many prints as there are words left.
    pub fn new(name: &'static str, rule: ListRule, operations: &[Operation]) -> Self {
        let mut case = Self { name, rule, operations: operations.into() };
        while case.right().emptiness.last() == Some(&false) {
            case.operations.push(Print);
        }
        case
    }

    pub fn right(&self) -> Facts {
        self.played(WordProcessor::undo, WordProcessor::print)
    }

    /// With these in the place of undo and print.
    pub fn played(&self, undo: Taking, print: Taking) -> Facts {
        let mut words = WordProcessor::new();
        let mut facts = Facts { printed: Vec::new(), emptiness: vec![true] };
        for operation in &self.operations {
            match operation {
                Type(word) => words.type_word(*word),
                Undo => drop(undo(&mut words)),
                Print => facts.printed.extend(print(&mut words)),
            }
            facts.emptiness.push(words.is_empty());
        }
        facts
    }
}

/// Takes a word from one end.
pub type Taking = fn(&mut WordProcessor) -> Option<String>;

/// The second types a word and takes it back, so it should print nothing.
pub fn all(seed: u64) -> Vec<Case> {
    let [one, two, three] = [0, 1, 2].map(|index| Type(WORDS[index]));
    let mut cases = vec![
        Case::new("new", ListRule::New, &[]),
        Case::new("undo-one", ListRule::Undo, &[one, Undo]),
        Case::new("print-on-empty", ListRule::OnEmpty, &[Print]),
        Case::new("undo-on-empty", ListRule::OnEmpty, &[Undo]),
        Case::new("print-one", ListRule::Print, &[one]),
        Case::new("print-two", ListRule::Print, &[one, two]),
        Case::new("print-between", ListRule::Print, &[one, two, three, Print, Type(WORDS[3])]),
        Case::new("print-and-refill", ListRule::Refill, &[one, Print, two]),
        Case::new(
            "hello-john",
            ListRule::Undo,
            &[Type("Hello"), Type("Jane."), Undo, Type("John.")],
        ),
        Case::new("undo-two", ListRule::Undo, &[one, two, three, Undo, Undo]),
        Case::new(
            "past-the-end",
            ListRule::Refill,
            &[one, Undo, Undo, Print, two, Print, Print, three],
        ),
    ];
    let mut dice = Dice::stream(seed, b"chkwords");
    for _ in 0..RANDOM_CASES {
        cases.push(Case::new("random", ListRule::Refill, &tides(&mut dice)));
    }
    cases
}

/// The list fills a little and empties, from either end, until the words run out.
fn tides(dice: &mut Dice) -> Vec<Operation> {
    let mut operations = Vec::new();
    let mut held = 0;
    for word in shuffled(&WORDS[..RANDOM_WORDS], dice) {
        operations.push(Type(word));
        held += 1;
        let taken = [0, 0, 0, 1, held][dice.index(4)];
        operations.extend((0..taken).map(|_| [Undo, Print][dice.index(1)]));
        held -= taken;
    }
    operations
}
