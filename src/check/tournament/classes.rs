//! The Tournament's classes, and the order in which they are judged.

use anyhow::Result;

use super::animal::{self, Zoo};
use super::whole::{self, AWARD, PLAY, PRINT, SORT};
use super::{arena, bracket, prize};
use crate::check::examiner::Examiner;
use crate::check::finding::{Check, RUNS};
use crate::check::sheet::{self, OWN_CODE, Sheet, is_library_sort};
use crate::program::Program;
use crate::program::classes::Call;

const BATTLE: &str = "Arena.startBattle";

pub const SHEET: Sheet = Sheet {
    checks: &[
        ("injure", &["Animal.injure", "Animal.isAlive"]),
        ("health", &["Animal.injure"]),
        ("damage", &["Animal.attack"]),
        ("to-string", &["Animal.toString"]),
        ("species", &["Animal"]),
        ("arena", &["Arena.Arena"]),
        ("tale", &["Arena.taleOfTheTape"]),
        ("fainting", &[BATTLE]),
        ("healing", &[BATTLE, "Animal.healUp"]),
        ("points", &[BATTLE]),
        ("outcome", &["Arena.printResults"]),
        ("advancing", &[PLAY]),
        ("order", &[SORT]),
        ("listing", &[PRINT]),
        ("prize", &[AWARD]),
        (OWN_CODE, &["Tournament"]),
    ],
    parts: &[
        ("injure", 1, &["injure"]),
        ("attack", 2, &["damage"]),
        ("toString", 1, &["to-string"]),
        ("subclasses", 8, &["species"]),
        ("Arena", 2, &["arena"]),
        ("taleOfTheTape", 1, &["tale"]),
        ("startBattle", 4, &["fainting", "healing", "points"]),
        ("arenaResults", 1, &["outcome"]),
        ("Tournament", 2, &["advancing"]),
        ("printResults", 1, &["listing"]),
        ("sortResults", 8, &["order", OWN_CODE]),
        ("awardConsolation", 3, &["prize"]),
        ("main", 2, &[RUNS]),
    ],
    for_the_teacher: "the saved output (2 points), which sort and search it uses, \
        whether main has two animals of each kind, and style",
    supplied: &[],
    needs_main: true,
};

pub fn check(program: &Program, seed: u64) -> Result<Vec<Check>> {
    let mut examiner = Examiner::new(program, &SHEET);
    let instead = "Write the insertion sort and the binary search yourself.";
    let mut own_code = sheet::own_code(program.classes.all_methods(), program, is_banned, instead);
    if !own_code.has_failed() {
        own_code = Check::pass_with(OWN_CODE, "which sort and search it uses is not judged");
    }
    examiner.add(own_code);
    if let Some(zoo) = animal::judge(&mut examiner)? {
        judge_fights(&mut examiner, &zoo, seed)?;
    }
    let below: Vec<_> =
        SHEET.checks.iter().map(|&(name, _)| name).filter(|&name| name != OWN_CODE).collect();
    match SHEET.without_running(program) {
        Some(runs) => examiner.add(runs),
        None => whole::judge(&mut examiner, &below)?,
    }
    Ok(examiner.checks())
}

fn judge_fights(examiner: &mut Examiner, zoo: &Zoo, seed: u64) -> Result<()> {
    if arena::judge(examiner, zoo)? {
        examiner.once("advancing", |calls| bracket::advancing(calls, zoo))?;
        examiner.once("order", |calls| bracket::order(calls, zoo, seed))?;
        examiner.once("prize", |calls| prize::judge(calls, zoo))?;
    }
    Ok(())
}

fn is_banned(call: &Call) -> bool {
    let is_search = call.class.starts_with("java.util.") && call.name == "binarySearch";
    is_search || call.class.is_empty() && call.name.starts_with("bisect") || is_library_sort(call)
}
