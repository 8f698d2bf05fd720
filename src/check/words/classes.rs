//! `WordProcessor`, and the list that it must keep its words in.

use anyhow::Result;

use super::cases::WORDS;
use super::{model, node};
use crate::check::calls::{Calls, Played, Stop};
use crate::check::examiner::Examiner;
use crate::check::finding::{Check, Fault, RUNS, Status};
use crate::check::like::{self, Kind, Subject};
use crate::check::sheet::{OWN_CODE, Sheet, own_code, parts};
use crate::program::Program;
use crate::program::classes::{CONSTRUCTOR, Call};
use crate::program::protocol::Value;
use crate::shapes::list::{ListLayout, NoList};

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
    parts: &[
        ("WordProcessor", 2, &["links", "on-empty", "refill", OWN_CODE]),
        ("type", 2, &["type"]),
        ("undo", 3, &["undo"]),
        ("print", 3, &["print"]),
        ("isEmpty", 1, &["is-empty"]),
        ("WordNode", 3, &["word-node"]),
    ],
    for_the_teacher: "three new test cases (3 points), the interactive program (4), and style",
    supplied: &[include_str!("../../../assets/supplied/WordProcessorInterface.java")],
    needs_main: false,
};
const INSTEAD: &str = "Keep each word in a node of your own, linked to both its neighbours.";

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
    if let Some(class) = program.classes.named(class)
        && (layout.is_some() || examiner.status_of("links") != Some(Status::Fail))
    {
        let own = program.methods_of(&class.name)?.unwrap_or_default();
        let (pairs, type_parameters) = (model::pairs(&own.signatures), own.type_parameters);
        for (check, name, ..) in &model::METHODS[2..] {
            if !pairs.iter().any(|pair| pair.check == *check) {
                examiner.add(Check::unwritten(check, &format!("{CLASS}.{name}()")));
            }
        }
        let (class, variable, item) = (&class.name, "words", Kind::Text);
        let subject = Subject { program, class, variable, type_parameters, item, pairs };
        like::judge(&mut examiner, &subject, &model::Words { layout: layout.as_ref() }, seed)?;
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
