//! `WordProcessor`, and the list that it must keep its words in.

use anyhow::Result;

use super::cases::{self, WORDS};
use super::{node, read};
use crate::check::calls::{Calls, Played, Stop};
use crate::check::cause;
use crate::check::examiner::Examiner;
use crate::check::finding::{Check, Fault, RUNS, Status};
use crate::check::sheet::{OWN_CODE, Sheet, own_code, parts};
use crate::program::Program;
use crate::program::classes::{CONSTRUCTOR, Call};
use crate::program::protocol::Value;
use crate::shapes::Structure;
use crate::shapes::list::{Break, ListLayout, NoList};
use crate::words::Operation::{self, Print, Type, Undo};

const CLASS: &str = "WordProcessor";
pub const SHEET: Sheet = Sheet {
    checks: &[
        ("print", &["WordProcessor.print"]),
        ("undo", &["WordProcessor.undo"]),
        ("on-empty", &["WordProcessor.undo", "WordProcessor.print"]),
        ("refill", &["WordProcessor.type"]),
        ("is-empty", &["WordProcessor.isEmpty"]),
        ("type", &["WordProcessor.type"]),
        ("links", &[CLASS]),
        ("word-node", &[CLASS]),
        (OWN_CODE, &[CLASS]),
    ],
    supplied: &[include_str!("../../../assets/supplied/WordProcessorInterface.java")],
    needs_main: false,
};
const INSTEAD: &str = "Keep each word in a node of your own, linked to both its neighbours.";
const ON_EMPTY: &str = "With no words, undo does nothing, and print gives null or \"\".";

pub fn check(program: &Program, seed: u64) -> Result<Vec<Check>> {
    let mut examiner = Examiner::new(program, &SHEET);
    examiner.add(SHEET.without_running(program).unwrap_or(Check::pass(RUNS)));
    let class = program.setup.wanted.spelling_of(CLASS);
    let names = SHEET.methods().map(|method| parts(method).1).chain([CONSTRUCTOR, "<clinit>"]);
    let methods = names.flat_map(|name| program.classes.reached_from(class, name));
    examiner.add(own_code(methods, program, is_library_list, INSTEAD));

    examiner.once("type", helpers_of_type)?;
    let layout = examiner.once("type", learn)?;
    if let Some(layout) = &layout {
        examiner.once("word-node", |calls| {
            let words = with_words(calls, 3)?;
            node::judge(calls, words, layout)
        })?;
    }
    // If the nodes cannot be seen, a wrong answer may come of an earlier call's mistake.
    let sequences: Vec<_> = cases::all(seed).into_iter().map(|case| case.operations).collect();
    if layout.is_some() || examiner.status_of("links") != Some(Status::Fail) {
        examiner.each("type", &sequences, |calls, operations| {
            play(calls, operations, layout.as_ref())
        })?;
    }
    // Nodes are told apart by their words, so with a word typed twice they cannot be seen either.
    let twice = vec![Type(WORDS[0]), Type(WORDS[1]), Type(WORDS[0]), Undo, Print, Print];
    if examiner.failed_among(&["type", "undo", "print", "links", "refill"]).is_none() {
        examiner.each("type", &[twice], |calls, operations| play(calls, operations, None))?;
        if examiner.status_of("is-empty") == Some(Status::Pass) {
            examiner.once("links", two_at_once)?;
        }
    }
    Ok(examiner.checks())
}

fn is_library_list(call: &Call) -> bool {
    let lists = ["LinkedList", "ArrayList", "ArrayDeque", "Vector", "Stack"];
    let is_java_list =
        call.class.strip_prefix("java.util.").is_some_and(|class| lists.contains(&class));
    is_java_list && call.name == CONSTRUCTOR || call.class.is_empty() && call.name == "deque"
}

/// A word processor with the first few words in it.
fn with_words(calls: &mut Calls, count: usize) -> Played<Value> {
    let words = calls.make("words", CLASS, &[])?;
    for &word in &WORDS[..count] {
        calls.call(&words, "type", &[word.into()])?;
    }
    Ok(words)
}

/// `type` may rely on `isEmpty` and the node's setters, and is then not blamed for them.
/// This passes nothing, as one word shows too little.
fn helpers_of_type(calls: &mut Calls) -> Played {
    let words = with_words(calls, 1)?;
    let Some(node) = node::holding(calls, &words, WORDS[0]) else { return Ok(()) };
    if calls.heap().fields(&words).filter(|&(_, end)| *end == node).count() > 1 {
        let answer = calls.aside(|calls| {
            let got = calls.call(&words, "isEmpty", &[])?;
            calls.expect(&got, false)
        });
        answer.map_err(|stop| calls.record("is-empty", stop))?;
    }
    node::setters(calls, &words, &node)
}

fn two_at_once(calls: &mut Calls) -> Played {
    let words = with_words(calls, 1)?;
    let other = calls.make("other", CLASS, &[])?;
    let constructor = calls.method.clone();
    for (processor, is_empty) in [(other, true), (words, false)] {
        let got = calls.call(&processor, "isEmpty", &[])?;
        calls.method.clone_from(&constructor);
        let advice = "Each has a list of its own, so its ends must not be `static`.";
        calls.expect(&got, is_empty).map_err(|stop| stop.adding(advice))?;
    }
    Ok(())
}

fn learn(calls: &mut Calls) -> Played<ListLayout> {
    let words = with_words(calls, 3)?;
    calls.step("links", |calls| {
        calls.needs(&[OWN_CODE])?;
        ListLayout::learn(calls.heap(), &words, [WORDS[0], WORDS[1], WORDS[2]]).map_err(|why| {
            Stop::wrong(Fault::new(match why {
                NoList::NoNodes => format!("No node holds \"{}\". {INSTEAD}", WORDS[1]),
                NoList::NoLink(from, to) => {
                    format!("No link leads from \"{from}\" to \"{to}\". {INSTEAD}")
                }
            }))
        })
    })
}

/// The words that it should hold.
#[derive(Default)]
struct Model {
    held: Vec<&'static str>,
    ever: Vec<&'static str>,
    has_run_empty: bool,
}

fn play(calls: &mut Calls, operations: &[Operation], layout: Option<&ListLayout>) -> Played {
    let words = calls.make("words", CLASS, &[])?;
    let mut model = Model::default();
    is_empty(calls, &words, true)?;
    for &operation in operations {
        let check = match operation {
            Undo | Print if model.held.is_empty() => "on-empty",
            _ if model.has_run_empty && layout.is_none() => "refill",
            Type(_) if model.has_run_empty => "refill",
            Type(_) => "type",
            Undo => "undo",
            Print => "print",
        };
        let step = |calls: &mut Calls| {
            perform(calls, &words, operation, &mut model, layout).map_err(|stop| {
                let has_crashed = check == "on-empty" && calls.run.trouble.is_some();
                if has_crashed { stop.adding(ON_EMPTY) } else { stop }
            })
        };
        calls.step(check, step)?;
        is_empty(calls, &words, model.held.is_empty())?;
    }
    Ok(())
}

fn is_empty(calls: &mut Calls, words: &Value, right: bool) -> Played {
    calls.ask("is-empty", |calls| {
        let got = calls.call(words, "isEmpty", &[])?;
        calls.expect(&got, right)
    })
}

fn perform(
    calls: &mut Calls,
    words: &Value,
    operation: Operation,
    model: &mut Model,
    layout: Option<&ListLayout>,
) -> Played {
    let before = model.held.clone();
    match operation {
        Type(word) => {
            calls.call(words, "type", &[word.into()])?;
            model.held.push(word);
            model.ever.push(word);
        }
        Undo => {
            calls.call(words, "undo", &[])?;
            model.held.pop();
        }
        Print => {
            print(calls, words, &before)?;
            model.held.drain(..before.len().min(1));
        }
    }
    model.has_run_empty |= model.held.is_empty() && !before.is_empty();

    let Some(layout) = layout else { return Ok(()) };
    let find_break =
        |calls: &Calls, held| layout.find_break(calls.heap(), words, held, &model.ever);
    let takes_oldest =
        operation == Undo && before.len() > 1 && find_break(calls, &before[1..]).is_none();
    let wrong = |what: String| {
        let right = Structure::right_list(&model.held);
        Stop::wrong(Fault::new(format!("After the last call, {what}.")).instead_of(right))
    };
    match find_break(calls, &model.held) {
        Some(_) if takes_oldest => {
            Err(wrong(format!("\"{}\" is gone", before[0])).because(Some(cause::UNDO_TAKES_OLDEST)))
        }
        Some(_) if find_break(calls, &before).is_none() => {
            Err(wrong("the list should have changed, but has not".into()))
        }
        Some(Break::Lost(word)) => Err(wrong(format!("\"{word}\" is not in the list"))),
        Some(Break::Link(how)) => calls.step("links", |_| Err(wrong(how))),
        None => Ok(()),
    }
}

fn print(calls: &mut Calls, words: &Value, held: &[&str]) -> Played {
    let mut got = calls.call(words, "print", &[])?;
    let program = calls.program();
    let methods = program.classes.methods(program.setup.wanted.spelling_of(CLASS), "print");
    if got == Value::Null
        && (!program.is_java() || methods.iter().any(|(_, print)| print.is_void))
        && let Some(word) = read::words_in(&calls.run.output).first()
    {
        got = word.as_str().into();
        let fault = Fault::new("print shows the word, and should return it too.");
        calls.found.push(Check::warn("print", fault));
    }
    let word = got.text().map(str::trim).filter(|word| !word.is_empty());
    if word == held.first().copied() && !got.is_object() {
        return Ok(());
    }
    let right =
        held.first().map_or(calls.shown(&Value::Null) + " or \"\"", |word| format!("\"{word}\""));
    let cause =
        (held.len() > 1 && word == held.last().copied()).then_some(cause::PRINT_TAKES_NEWEST);
    Err(Stop::wrong(calls.mismatch(&got, &right)).because(cause))
}
