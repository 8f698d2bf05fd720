//! A program that opens its data file by where it lies on its author's computer.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::cause::ABSOLUTE_PATH;
use super::finding::{Check, Fault, RUNS, Status};
use crate::program::Program;
use crate::text::pattern;

static PATH: LazyLock<Regex> = LazyLock::new(|| {
    let path =
        r#"(?i)(?:^|[ '"])((?:[a-z]:[/\\]|/[^/:]+/[^/:]+/)[^:'"]*(?:players|monsters)\.txt)"#;
    pattern(path)
});

/// Fails `runs` for it, if the program did not get as far as a result.
pub fn name_absolute_path(checks: &mut [Check], program: &Program) {
    let is_unread = |check: &Check| {
        check.status == Status::Unchecked && check.fault.message.starts_with("Looked for")
    };
    let is_stuck = |check: &&Check| is_unread(check) || check.name == RUNS && check.has_failed();
    let Some(stuck) = checks.iter().find(is_stuck).filter(|_| program.broken.is_none()) else {
        return;
    };
    let texts = program.paths.iter().chain(std::iter::once(&stuck.fault.message));
    let mut paths = texts.filter_map(|text| Some(PATH.captures(text)?[1].to_owned()));
    let Some(path) = paths.find(|path| !path.contains("algocade-check-")) else { return };

    let fault =
        Fault::new(format!("It opens {path}, and so never reads the file that it is given."));
    for check in checks.iter_mut().filter(|check| is_unread(check)) {
        *check = Check::waiting_for(check.name, RUNS);
    }
    checks[0] = Check::fail(RUNS, fault).because(Some(ABSOLUTE_PATH));
}
