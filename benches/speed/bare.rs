//! The floor: the least that a ratatui program can do to show a file and what is typed into it.

use std::io::{self, BufWriter};
use std::sync::mpsc;

use crossterm::event::{self, EnableBracketedPaste, Event};
use ratatui::backend::CrosstermBackend;
use ratatui::style::Style;
use ratatui::{Frame, Terminal};

/// Makes the benchmark's own program be this editor.
pub const FLAG: &str = "--bare-loop";

pub fn run(file: &str) -> io::Result<()> {
    let mut text = std::fs::read_to_string(file)?;
    crossterm::terminal::enable_raw_mode()?;
    crossterm::execute!(io::stdout(), EnableBracketedPaste)?;
    let mut terminal = Terminal::new(CrosstermBackend::new(BufWriter::new(io::stdout())))?;
    let (sender, events) = mpsc::channel();
    std::thread::spawn(
        move || while event::read().is_ok_and(|event| sender.send(event).is_ok()) {},
    );
    loop {
        terminal.draw(|frame| draw(frame, &text))?;
        match events.recv().map_err(io::Error::other)? {
            Event::Key(key) => text.push(key.code.as_char().unwrap_or('\n')),
            Event::Paste(pasted) => text += &pasted,
            _ => {}
        }
    }
}

fn draw(frame: &mut Frame, text: &str) {
    let area = frame.area();
    for (y, line) in (0..area.height).rev().zip(text.rsplit(['\n', '\r'])) {
        frame.buffer_mut().set_stringn(0, y, line, area.width.into(), Style::new());
    }
}
