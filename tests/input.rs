//! Bytes as real links and terminals deliver them, through the real program.

#![cfg(unix)]

#[path = "support/arcade.rs"]
mod arcade;
#[path = "support/pty.rs"]
mod pty;

use std::fs;
use std::time::Duration;

use pty::Session;
use pty::keys::{CTRL_END, CTRL_HOME, LEFT, RIGHT};
use tempfile::tempdir;

/// Longer than the program waits for the rest of a sequence.
const PAUSE: Duration = Duration::from_millis(300);

/// Types into a new document, saves it, and returns what the file holds.
fn saved_after(typing: impl FnOnce(&mut Session)) -> String {
    let folder = tempdir().unwrap();
    let mut session = arcade::start(folder.path(), &["words", "notes.txt"]);
    typing(&mut session);
    session.send("\x13\x11");
    assert!(session.wait_for_exit().success());
    fs::read_to_string(folder.path().join("notes.txt")).unwrap()
}

#[test]
fn a_key_or_a_paste_that_is_split_after_its_esc_arrives_whole() {
    for delay in [Duration::from_millis(20), PAUSE] {
        let saved = saved_after(|session| {
            session.send(format!("ab{LEFT}\x1b"));
            session.run_for(delay);
            session.send("[Cc \x1b");
            session.run_for(delay);
            session.send("[200~first line\rsecond\x1b[201~");
        });
        assert_eq!(saved, "abc first line\nsecond");
    }
}

#[test]
fn an_esc_that_leads_a_burst_is_the_key() {
    let saved = saved_after(|session| {
        session.send("kept\x01");
        session.wait_for("Selected 1 word");
        session.send("\x1b\x1b[200~!\x1b[201~");
    });
    assert_eq!(saved, "kept!");
}

#[test]
fn a_burst_of_20_000_arrows_only_moves_the_caret() {
    let arrows = format!("{LEFT}{RIGHT}").repeat(10_000);
    assert_eq!(saved_after(|session| session.send(format!("ac{arrows}{LEFT}b"))), "abc");
}

#[test]
fn option_and_an_arrow_move_by_a_word() {
    for word_left in ["\x1b\x1b[D", "\x1bb", "\x1b[1;3D"] {
        assert_eq!(saved_after(|session| session.send(format!("one two{word_left}x"))), "one xtwo");
    }
}

#[test]
fn an_unfinished_sequence_holds_up_neither_keys_nor_a_resize() {
    let saved = saved_after(|session| {
        session.send("\x1b[");
        session.run_for(PAUSE);
        session.send("123 go\x1b[");
        session.resize((30, 8));
        session.wait_for("Needs 44x12");
    });
    assert_eq!(saved, "123 go");
}

#[test]
fn a_paste_whose_end_never_comes_is_pasted() {
    let saved = saved_after(|session| {
        session.send("\x1b[200~cut short");
        session.wait_for("Pasted 2 words");
        session.send("!");
    });
    assert_eq!(saved, "cut short!");
}

#[test]
fn the_linux_consoles_shift_tab_goes_to_the_previous_tab() {
    let folder = tempdir().unwrap();
    let mut session = arcade::start(folder.path(), &["tournament"]);
    session.send("\x1b\t");
    session.wait_for("[Words]");
}

#[test]
fn a_tab_in_a_paste_that_is_not_marked_is_text() {
    let saved = saved_after(|session| session.send("name\tscore\r\tquite indented"));
    assert_eq!(saved, "name\tscore\n\tquite indented");
}

#[test]
fn a_tab_that_ends_a_burst_or_comes_outside_words_is_the_key() {
    let folder = tempdir().unwrap();
    let mut session = arcade::start(folder.path(), &[]);
    session.send("+\ttyped\t");
    session.wait_for("[Tournament]");
    session.send("\x1b2");
    session.wait_for("[typed]");
}

#[test]
fn a_revision_by_a_terminals_own_bytes_reaches_the_file_and_the_clipboard() {
    const SELECT_WORD: &str = "\x1b[1;6C";
    const CTRL_BACKSPACE: &str = "\x1b[127;5u";
    let saved = saved_after(|session| {
        session.send(format!(
            "old cat, new cat oops{CTRL_BACKSPACE}x\x08{CTRL_HOME}{SELECT_WORD}\x18"
        ));
        // `old ` in base 64.
        let copied = "\x1b]52;c;b2xkIA==";
        session.wait_until("OSC 52", |session| {
            String::from_utf8_lossy(&session.output).contains(copied)
        });
        session.send(format!("{CTRL_END}\x16\x12cat\tdog\x1ba"));
    });
    assert_eq!(saved, "dog, new dog old ");
}

#[test]
fn a_thousand_lines_pasted_without_marks_stay_in_the_prompt() {
    let folder = tempdir().unwrap();
    let mut session = arcade::start(folder.path(), &["lab", "--no-animation"]);
    session.send("n");
    session.wait_for("›");
    session.send((0..1000).map(|n| format!("{}\r", 100_000 + n)).collect::<String>());
    session.wait_for("100999");
    session.send("\r");
    session.wait_for("1,000 numbers");
}

#[test]
fn ctrl_w_in_a_prompt_deletes_a_files_whole_name() {
    let folder = tempdir().unwrap();
    let mut session = arcade::start(folder.path(), &[]);
    session.send("\x0fdocs/my-notes.txt\x17other");
    session.wait_for("› docs/other");
}
