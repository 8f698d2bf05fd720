//! A text that takes the table's place: a student's report, or their code.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::mark::class::Class;
use crate::mark::download::Download;
use crate::mark::output::feedback;
use crate::program::{has_extension, is_code};
use crate::text::{safe, wrap};
use crate::ui::{Scroll, Surface, inner, theme};

/// Of all of a student's files together, in bytes.
const MOST_SHOWN: usize = 1 << 20;
const FILE_RULE: &str = "── ";

#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Report,
    Code,
}

pub struct Page {
    pub subject: Subject,
    pub text: String,
    pub scroll: Scroll,
    /// The text, broken to the pane's width.
    lines: Vec<(String, Style)>,
}

impl Page {
    pub fn new(subject: Subject, text: String) -> Self {
        Self { subject, text, scroll: Scroll::default(), lines: Vec::new() }
    }

    pub fn layout(&mut self, area: Rect) {
        let room = inner(area);
        self.lines.clear();
        for line in self.text.lines() {
            let (line, style) = (line.replace('\t', "    "), self.style_of(line));
            let rows = wrap(&line, usize::from(room.width).max(1));
            self.lines.extend(rows.into_iter().map(|row| (safe(row).into(), style)));
        }
        self.scroll.resize(self.lines.len(), room.height.into());
    }

    fn style_of(&self, line: &str) -> Style {
        match (self.subject, line.trim_start().chars().next()) {
            (Subject::Code, _) if line.starts_with(FILE_RULE) => theme::ACCENT,
            (Subject::Report, Some('✗')) => theme::BAD,
            (Subject::Report, Some('⚑' | '!')) => theme::ACCENT,
            (Subject::Report, Some('✓')) => theme::GOOD,
            _ => theme::TEXT,
        }
    }

    pub fn draw(&self, surface: &mut Surface, student: &str) {
        let area = surface.area();
        let what = if self.subject == Subject::Code { "Code" } else { "Report" };
        let mut pane = surface.pane(area, &format!("{what} · {student}"), "");
        for (y, (line, style)) in (0..).zip(&self.lines[self.scroll.visible()]) {
            pane.put(0, y, line, *style);
        }
        surface.scrollbar_with_count(area, &self.scroll);
    }
}

/// The student's feedback, below what only the teacher is told.
pub fn report(class: &Class, row: usize) -> String {
    let row = &class.rows[row];
    let flag = row.flag().map(|flag| format!("⚑ {flag}"));
    let notes = flag.iter().chain(&row.student.notes).map(|note| format!("{note}\n"));
    let notes: String = notes.collect();
    format!("{notes}{}{}", if notes.is_empty() { "" } else { "\n" }, feedback(class, row))
}

/// As they sent it, with the names of their other files.
pub fn code(download: &Download, row: usize, encoding: crate::files::Encoding) -> String {
    let work = match download.unpack(row) {
        Ok(work) => work,
        Err(why) => return format!("It cannot be shown: {why}."),
    };
    let mut text = String::new();
    for path in work.code().chain(work.files.iter().filter(|path| !is_code(path))) {
        text += &format!("{FILE_RULE}{}\n", safe(&path.to_string_lossy()));
        if is_code(path) || has_extension(path, "txt") {
            match work.read(path) {
                Ok(bytes) if text.len() + bytes.len() > MOST_SHOWN => text += "It is too long.",
                Ok(bytes) => text += encoding.decode(&bytes).0.trim_end(),
                Err(why) => text += &why.to_string(),
            }
            text += "\n\n";
        }
    }
    text
}
