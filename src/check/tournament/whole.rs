//! The program as a whole. Its classes have answered all else, so `main` only has to use them.

use anyhow::Result;

use crate::check::examiner::Examiner;
use crate::check::finding::{Check, Fault, RUNS, Status};
use crate::check::sheet::{parts, reaches};
use crate::program::Program;
use crate::program::classes::{Call, simple_name};
use crate::program::run::Input;

pub const PLAY: &str = "Tournament.Tournament";
pub const SORT: &str = "Tournament.sortResults";
pub const PRINT: &str = "Tournament.printResults";
pub const AWARD: &str = "Tournament.awardConsolation";
const MOST_NESTED: usize = 8;

/// A crash is not held against it while one of the checks `below` fails.
pub fn judge(examiner: &mut Examiner, below: &[&str]) -> Result<()> {
    let program = examiner.program;
    let run = program.run(&Input::default())?;
    let mut mains =
        program.classes.0.iter().map(|class| format!("{}.main", simple_name(&class.name)));
    let main = mains.find(|main| reaches(program, main, PLAY));
    let trouble = Fault::of_trouble(&run, "This exercise has no input.");
    examiner.add(match (trouble, examiner.failed_among(below)) {
        (Some(_), Some(failed)) => Check::waiting_for(RUNS, failed),
        (Some(fault), None) => Check::fail(RUNS, fault),
        _ if program.is_java() && main.is_none() => {
            Check::unchecked(RUNS, "Its main makes no `new Tournament` yet.")
        }
        _ => Check::ran([&run].into_iter()),
    });

    let Some(main) = main.filter(|_| program.is_java()) else { return Ok(()) };
    for (check, method) in [("order", SORT), ("listing", PRINT), ("prize", AWARD)] {
        let message = match check {
            _ if examiner.status_of(check).is_none_or(|status| status > Status::Warn) => continue,
            _ if !uses(program, &main, method) => {
                format!("{method} works, but neither main nor the constructor calls it.")
            }
            "listing" if prints_first(program, &main, MOST_NESTED) => {
                "The program prints the results before it sorts them. Call sortResults first."
                    .into()
            }
            _ => continue,
        };
        examiner
            .add(Check::fail(check, Fault { method: Some(method.into()), ..Fault::new(message) }));
    }
    Ok(())
}

fn name_of(call: &Call) -> String {
    format!("{}.{}", simple_name(&call.class), call.name)
}

/// A method that only hands its work on to another is used when that one is.
fn uses(program: &Program, caller: &str, method: &str) -> bool {
    let (class, name) = parts(method);
    let forms = program.classes.methods(class, name);
    let helper = forms.first().filter(|(_, own)| own.calls.len() == 1);
    let helper = helper.map(|(_, own)| name_of(&own.calls[0]));
    reaches(program, caller, method)
        || helper.is_some_and(|helper| reaches(program, caller, &helper))
}

/// Whether its last call that prints the results comes before its first that sorts them.
fn prints_first(program: &Program, method: &str, depth: usize) -> bool {
    let (class, name) = parts(method);
    let methods = program.classes.methods(class, name);
    let calls: Vec<_> = methods.iter().flat_map(|(_, own)| &own.calls).map(name_of).collect();
    let sorts = calls.iter().position(|call| uses(program, call, SORT));
    let prints = calls.iter().rposition(|call| uses(program, call, PRINT));
    sorts.zip(prints).is_some_and(|(sorts, prints)| {
        prints < sorts
            || prints == sorts && depth > 0 && prints_first(program, &calls[sorts], depth - 1)
    })
}
