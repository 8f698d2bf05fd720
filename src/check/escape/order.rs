//! The order in which Escape's classes are judged. Each builds on those before it.

use anyhow::Result;

use super::classes::{HASH, SCORE, SHEET, differences, is_banned};
use super::{controller, game, player, queue};
use crate::check::examiner::Examiner;
use crate::check::finding::Check;
use crate::check::sheet;
use crate::program::Program;

pub fn check(program: &Program, seed: u64) -> Result<Vec<Check>> {
    let mut examiner = Examiner::new(program, &SHEET);
    let instead = "Write the queue and its selection sort yourself.";
    examiner.add(sheet::own_code(program.classes.all_methods(), program, is_banned, instead));
    examiner.add(sheet::declared(program, differences(program)));

    player::judge(&mut examiner, seed)?;
    examiner.excuse(("hash", HASH), ("scores", SCORE));
    queue::judge(&mut examiner, seed)?;
    game::judge(&mut examiner, seed)?;
    controller::judge(&mut examiner, seed)?;
    Ok(examiner.checks())
}
