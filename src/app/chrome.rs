//! What surrounds every tab: the tab bar, the status line and the footer.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};
use ratatui::text::Line;
use ratatui::widgets::Tabs;

use super::footer::Footer;
use super::keys::{Action, EVERYWHERE, LETTERS};
use super::regions::{self, LOGO, SMALLEST, has_room};
use super::{App, Game, playback};
use crate::lessons::Inside;
use crate::tab::Captions;
use crate::text::{cut, cut_start};
use crate::ui::input::{KeyCode, key};
use crate::ui::keys::{Hint, Priority};
use crate::ui::{Surface, prose_height, styled, theme, width_of};

/// With less room than this, the tab bar leaves out the file or seed.
const NARROWEST_SUBJECT: i32 = 8;

impl App {
    /// Draws a frame, and returns where the text cursor goes, if there is one.
    pub fn draw(&self, buffer: &mut Buffer) -> Option<Position> {
        let mut surface = Surface::new(buffer);
        let mut cursor = None;
        if has_room(self.screen) {
            let Captions { subject, status } = self.tab().captions(self.inside());
            self.draw_tab_bar(&mut surface, &subject);
            cursor = self.tab().draw(&mut surface.within(self.regions.game), self.inside());
            if let Some(step) =
                self.tab().stepper().shown_step(self.inside()).filter(|_| self.shows_inside())
            {
                step.draw(&mut surface.within(self.regions.inside), Some("Inside"));
            }
            self.draw_status(&mut surface.within(self.regions.status), &status);
            self.footer().draw(&mut surface.within(self.regions.footer));
        } else {
            draw_too_small(&mut surface);
        }

        let body = regions::body(self.screen);
        let mut over = surface.within(body);
        for layer in self.layers.bottom_up() {
            if layer.is_dialog() {
                over.fade();
                cursor = layer.draw(&mut over);
            } else if has_room(self.screen) {
                layer.draw(&mut over);
            }
        }

        let (x, y) = cursor?;
        let cursor = Position::new(x.try_into().ok()?, y.try_into().ok()?);
        body.contains(cursor).then_some(cursor)
    }

    fn draw_tab_bar(&self, surface: &mut Surface, subject: &str) {
        let tab_bar = &self.regions.tab_bar;
        if tab_bar.has_logo {
            surface.put(0, 0, LOGO, theme::ACCENT);
        }

        let labels = self.games().into_iter().map(|game| self.tab_label(game));
        let tabs = Tabs::new(labels)
            .select(self.current.index())
            .highlight_style(theme::TEXT)
            .padding("", "")
            .divider(" ".repeat(tab_bar.gap.into()));
        surface.within(tab_bar.area()).render(tabs);

        let end = surface.width - 1;
        let room = end - i32::from(tab_bar.area().right()) - 1;
        if room >= NARROWEST_SUBJECT {
            surface.right(end, 0, &cut_start(subject, room as usize), theme::TEXT);
        }
    }

    /// Brackets show the chosen one without colour.
    fn tab_label(&self, game: Game) -> Line<'static> {
        let name = cut(game.info().name, self.regions.tab_bar.longest_name);
        if game == self.current {
            styled(&format!("[{name}]"), theme::MARKED).into()
        } else {
            styled(&format!(" {name} "), theme::TEXT).into()
        }
    }

    fn draw_status(&self, surface: &mut Surface, status: &str) {
        let mut end = surface.width;
        if let Some(notice) = &self.notice {
            surface.put_cut(1, 0, end - 2, &notice.text, theme::STRONG);
            return;
        }
        if let Some(status) = self.dialog().and_then(|dialog| dialog.status()) {
            surface.put_cut(1, 0, end - 2, status, theme::TEXT);
            return;
        }
        if self.has_playback() {
            end = playback::draw_bar(
                surface,
                self.regions.progress,
                self.tab().stepper(),
                self.inside(),
            );
        }
        surface.put_cut(1, 0, end - 2, status, theme::TEXT);
    }

    pub(super) fn footer(&self) -> Footer {
        Footer::new(self.hints(), self.regions.footer.width)
    }

    /// Only keys that work just now.
    fn hints(&self) -> Vec<Hint> {
        let is_claimed = |hint: Hint| hint.keys().any(|key| self.tab().claims(key));
        let own = EVERYWHERE.hints(|action, hint| {
            let short = if self.letters_work() { LETTERS.hint_for(action) } else { None };
            let hint = short.unwrap_or(hint);
            match action {
                // The find bar needs the room, and its Esc is the nearer way out.
                Action::Quit if self.tab().claims(key(KeyCode::Esc)) => None,
                Action::Quit => (!self.quitting).then_some(hint),
                _ if self.dialog().is_some() => None,
                _ if !self.works(action) || is_claimed(hint) => None,
                Action::Play(_) if self.has_playback() => None,
                Action::Inside if self.shows_inside() => {
                    Some(hint.with_label("close").with_priority(Priority::Essential))
                }
                Action::YourTurn => (self.inside() == Inside::Open).then_some(hint),
                Action::ToTheLab => self.shows_inside().then_some(hint),
                _ => Some(hint),
            }
        });
        let mut hints = self.layers.bottom_up().last().map_or_else(Vec::new, |top| top.hints());
        if self.dialog().is_none() {
            if self.has_playback() {
                let playing =
                    playback::hints(self.tab().stepper(), self.inside(), self.has_operations());
                hints.extend(playing.into_iter().filter(|&hint| !is_claimed(hint)));
            }
            // In a mode, its own keys are what one came for.
            let at = if self.is_in_a_mode() { 0 } else { hints.len() };
            hints.splice(at..at, self.tab().keys().hints);
            hints.extend(LETTERS.hint_for(Action::Practice).filter(|_| self.current == Game::Lab));
        }
        hints.extend(own);
        hints.sort_by_key(|hint| hint.priority != Priority::Invitation);
        hints
    }
}

fn draw_too_small(surface: &mut Surface) {
    let Size { width, height } = SMALLEST;
    let plea = format!(
        "Needs {width}x{height}; this terminal is {}x{}. Ctrl+Q quits.",
        surface.width, surface.height
    );
    let text_width = width_of(&plea).min(surface.width);
    let rows = prose_height(&plea, text_width);
    let top = ((surface.height - rows) / 2).max(0);
    let mut middle = surface.part((surface.width - text_width) / 2, top, text_width, rows);
    middle.prose(0, &plea, theme::STRONG);
}
