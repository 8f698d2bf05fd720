//! The class's screen: a table that fills, each student's report, and the teacher's edits.

pub mod keys;
mod listing;
mod page;
mod tracing;
mod view;

use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;
use ratatui::layout::Rect;

use self::keys::{ABOUT, Action, KEYS};
use self::listing::Listing;
use self::page::{Page, Subject};
use self::tracing::Tracing;
use self::view::Panes;
use super::{Marker, write_all};
use crate::lessons::{EmptyScript, Inside, Stepper};
use crate::tab::{Captions, Keys, MainTab, Outbox, Settings, Tab, Timed};
use crate::text::count;
use crate::ui::input::{Input, Key, Mouse};
use crate::ui::layer::Answer;
use crate::ui::prompt::Prompt;
use crate::ui::{Surface, Xy};

/// While a thread is at work.
const REFRESH: Duration = Duration::from_millis(200);
/// The answer that takes a mark or a comment away.
const NONE: &str = "-";

pub struct MarksTab {
    // It ends before the marking does, which may stop all programs.
    tracing: Tracing,
    marker: Marker,
    /// Whether the files have yet to be written for the whole class.
    is_marking: bool,
    listing: Listing,
    page: Option<Page>,
    panes: Panes,
    /// What the open prompt is for.
    asked: Action,
    /// What just happened, until the next key.
    news: Option<String>,
    stepper: Stepper,
}

impl MarksTab {
    pub fn new(settings: Settings, marker: Marker) -> Self {
        let mut listing = Listing::default();
        listing.update(&marker.marking.class());
        Self {
            tracing: Tracing::new(settings),
            marker,
            is_marking: true,
            listing,
            page: None,
            panes: Panes::default(),
            asked: Action::Mark,
            news: None,
            stepper: Stepper::new(Rc::new(EmptyScript), settings.animation),
        }
    }

    fn subject(&self) -> Option<Subject> {
        self.page.as_ref().map(|page| page.subject)
    }

    fn works(&self, action: Action) -> bool {
        let class = self.marker.marking.class();
        let checked = class.rows[self.listing.row()].checked();
        match action {
            Action::Open => self.subject() != Some(Subject::Report),
            Action::Code => self.subject() != Some(Subject::Code),
            Action::Back | Action::Students(_) => self.page.is_some(),
            Action::Sort | Action::Group => self.page.is_none(),
            Action::Trace => checked.is_some_and(|checked| checked.has_trace),
            _ => true,
        }
    }

    fn act(&mut self, action: Action, out: &mut Outbox) {
        let page_rows = self.panes.lines().height as isize;
        match (action, &mut self.page) {
            (Action::Rows(rows), Some(page)) => page.scroll.by(rows),
            (Action::Pages(pages), Some(page)) => page.scroll.by_pages(pages),
            (Action::Rows(rows), None) => self.listing.move_by(rows),
            (Action::Pages(pages), None) => self.listing.move_by(pages * page_rows),
            (Action::Students(students), _) => {
                self.listing.move_by(students);
                self.subject().into_iter().for_each(|subject| self.open(subject));
            }
            (Action::Open, _) => self.open(Subject::Report),
            (Action::Code, _) => self.open(Subject::Code),
            (Action::Back, _) => self.page = None,
            (Action::Mark | Action::Comment, _) => {
                self.asked = action;
                out.ask(self.prompt());
            }
            (Action::Trace, _) => self.tracing.start(&self.marker.marking, self.listing.row()),
            (Action::Sort, _) => self.listing.order = self.listing.order.next(),
            (Action::Group, _) => self.listing.is_grouped ^= true,
        }
        if let Action::Sort | Action::Group = action {
            self.listing.sort_afresh(&self.marker.marking.class());
        }
    }

    fn open(&mut self, subject: Subject) {
        let (marking, row) = (&self.marker.marking, self.listing.row());
        let text = match subject {
            Subject::Report => page::report(&marking.class(), row),
            Subject::Code => page::code(&marking.download, row, marking.job.request.encoding),
        };
        self.page = Some(Page::new(subject, text));
    }

    fn prompt(&self) -> Prompt {
        let class = self.marker.marking.class();
        let (row, out_of) = (&class.rows[self.listing.row()], class.scheme.out_of());
        let name = row.title();
        if self.asked == Action::Comment {
            let question = format!("{name} will read this. Type {NONE} for no comment.");
            return Prompt::new("Comment", question).suggesting(&row.edit.comment);
        }
        let ours = row.score().map(|score| score.points);
        let given = ours.map_or(String::new(), |points| format!(" The checks give {points}."));
        let undo = row.edit.mark.map_or(String::new(), |_| format!(" Type {NONE} to drop yours."));
        let suggested = row.points(out_of).or(ours).map_or(String::new(), |it| it.to_string());
        Prompt::new("Mark", format!("Points for {name}, out of {out_of}.{given}{undo}"))
            .suggesting(&suggested)
    }

    /// What goes wrong here loses nothing, since the journal has it all.
    fn write_files(&mut self) -> Vec<String> {
        let written = write_all(&mut self.marker.marking.class());
        written.unwrap_or_else(|why| vec![why.to_string()])
    }

    fn status(&self) -> String {
        let class = self.marker.marking.class();
        let mut status = class.tally();
        if !class.unplaced.is_empty() {
            status += &format!(", {}", count(class.unplaced.len(), "unplaced file"));
        }
        match self.is_marking {
            true => format!("Marking: {status}."),
            false => format!("{status}. All is saved in {}.", class.folder.path.display()),
        }
    }
}

impl Tab for MarksTab {
    fn keys(&self) -> Keys {
        self.tracing.keys().unwrap_or_else(|| {
            // Below the table, sorting and grouping need the room.
            let is_for_here =
                |action| self.page.is_some() || !matches!(action, Action::Trace | Action::Code);
            let hints = KEYS
                .hints(|action, hint| (self.works(action) && is_for_here(action)).then_some(hint));
            Keys { hints, ..Keys::of(ABOUT, &KEYS, |action| self.works(action)) }
        })
    }

    fn captions(&self, inside: Inside) -> Captions {
        if let Some(trace) = &self.tracing.tab {
            return trace.captions(inside);
        }
        let recording = self.tracing.is_busy().then(|| "Recording the failing calls…".into());
        let status = recording.or(self.news.clone()).unwrap_or_else(|| self.status());
        Captions { subject: self.marker.marking.job.download.display().to_string(), status }
    }

    fn claims(&self, key: Key) -> bool {
        self.tracing.tab.as_ref().is_some_and(|trace| trace.claims(key))
    }

    fn handle(&mut self, input: &Input, out: &mut Outbox) {
        self.news = None;
        if self.tracing.handle(input, out) {
            return;
        }
        let action = match *input {
            Input::Key(key) => KEYS.action(key),
            Input::Mouse(Mouse::Wheel(rows), _) => Some(Action::Rows(rows)),
            Input::Mouse(Mouse::Press, at) if self.page.is_none() => {
                let (lines, first) = (self.panes.lines(), self.listing.scroll.visible().start);
                let line = lines.contains(at).then(|| first + usize::from(at.y - lines.y));
                let line = line.filter(|&line| self.listing.row_at(line).is_some());
                let was_chosen = line == Some(self.listing.chosen);
                self.listing.chosen = line.unwrap_or(self.listing.chosen);
                was_chosen.then_some(Action::Open)
            }
            _ => None,
        };
        match action {
            Some(action) if self.works(action) => self.act(action, out),
            Some(Action::Trace) => self.news = Some("No call of theirs has gone wrong.".into()),
            _ => {}
        }
    }

    fn answer(&mut self, answer: Answer, out: &mut Outbox) -> Result<()> {
        if let Some(trace) = &mut self.tracing.tab {
            return trace.answer(answer, out);
        }
        let Answer::Text(text) = answer else { return Ok(()) };
        let (text, row) = (if text == NONE { "" } else { &text }, self.listing.row());
        let mut class = self.marker.marking.class();
        if self.asked == Action::Comment {
            class.edit(row, |edit| edit.comment = text.into())?;
        } else {
            let mark = class.read_mark(row, text)?;
            class.edit(row, |edit| edit.mark = mark)?;
        }
        drop(class);
        out.notes.extend(self.write_files());
        self.news = Some(format!("Saved. {}.", self.marker.marking.class().tally()));
        Ok(())
    }

    fn layout(&mut self, area: Rect, inside: Inside) {
        if let Some(trace) = &mut self.tracing.tab {
            return trace.layout(area, inside);
        }
        let class = self.marker.marking.class();
        self.panes = Panes::new(area);
        self.listing.update(&class);
        self.listing.settle_scrolling(self.panes.lines().height.into());
        if let Some(page) = &mut self.page {
            if page.subject == Subject::Report {
                page.text = page::report(&class, self.listing.row());
            }
            page.layout(area);
        }
    }

    fn draw(&self, surface: &mut Surface, inside: Inside) -> Option<Xy> {
        let class = self.marker.marking.class();
        match (&self.tracing.tab, &self.page) {
            (Some(trace), _) => return trace.draw(surface, inside),
            (None, Some(page)) => page.draw(surface, &class.rows[self.listing.row()].title()),
            (None, None) => self.panes.draw(surface, &class, &self.listing),
        }
        None
    }

    fn stepper(&self) -> &Stepper {
        self.tracing.tab.as_ref().map_or(&self.stepper, Tab::stepper)
    }

    fn stepper_mut(&mut self) -> &mut Stepper {
        self.tracing.tab.as_mut().map_or(&mut self.stepper, Tab::stepper_mut)
    }

    fn timed(&mut self) -> Option<&mut dyn Timed> {
        Some(self)
    }
}

impl MainTab for MarksTab {
    fn fixed_inside(&self) -> Option<Inside> {
        Some(Inside::Shut)
    }
}

impl Timed for MarksTab {
    fn advance(&mut self, _: Duration) {
        if let Err(why) = self.tracing.take_recording() {
            self.news = Some(format!("There is no trace: {why}."));
        }
        if self.is_marking && !self.marker.is_busy() {
            self.is_marking = false;
            let failure = self.marker.finish().err().map(|why| why.to_string());
            self.news = failure.into_iter().chain(self.write_files()).next();
        }
    }

    fn wake_in(&self) -> Option<Duration> {
        (self.is_marking || self.tracing.is_busy()).then_some(REFRESH)
    }
}
