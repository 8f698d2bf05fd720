//! The most that the program may be given does not exhaust its memory.

#![cfg(target_os = "linux")]

#[path = "support/arcade.rs"]
mod arcade;
#[path = "support/pty.rs"]
mod pty;

use std::fs;
use std::process::Command;

use tempfile::tempdir;

#[test]
fn the_word_prompt_needs_at_most_ten_times_its_input() {
    let folder = tempdir().unwrap();
    let prose = "It is a far, far better thing that I do\n".repeat(750_000);
    fs::write(folder.path().join("in"), &prose).unwrap();
    // The limit is on address space, which is never less than the memory in use.
    let line = format!("ulimit -v {}; exec \"$0\" words out < in", 10 * prose.len() / 1024);
    let mut shell = Command::new("sh");
    let status = shell.args(["-c", &line, arcade::PROGRAM]).current_dir(&folder).status();
    assert!(status.unwrap().success());
    assert_eq!(fs::metadata(folder.path().join("out")).unwrap().len(), prose.len() as u64);
}

#[test]
fn resets_of_a_full_dungeon_do_not_add_up() {
    let folder = tempdir().unwrap();
    let monsters: String =
        (0..200 * 200).map(|n| format!("{} {} Imp 1\n", n % 200, n / 200)).collect();
    fs::write(folder.path().join("full"), monsters).unwrap();
    let mut session = arcade::start(folder.path(), &["dungeon", "full", "--no-animation"]);
    let mut peak_after = |resets: usize, moves_in_all: &str| {
        session.send("dr".repeat(resets));
        session.wait_for(moves_in_all);
        session.peak_memory_kb()
    };
    let early = peak_after(10, " 20 ╮");
    let late = peak_after(200, " 420 ╮");
    // A copy of the grid for each would be some 190,000 KB.
    assert!(late < early + 5000, "from {early} KB to {late} KB");
}
