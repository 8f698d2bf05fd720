//! What surrounds every tab: the tab bar, the notes, the status line and the footer.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::{LineGauge, Tabs};

use super::App;
use super::keys::{Action, EVERYWHERE, LETTERS};
use super::layers::{Asker, Opened};
use crate::text::{self, cut_start};
use crate::ui::keys::Hint;
use crate::ui::{Surface, inner, inside, prose_height, styled, theme, width_of};

const SMALLEST: Size = Size::new(44, 12);
const LOGO: &str = " algocade ";

/// Where everything is, for drawing and for the mouse alike. All are empty on too small a screen.
#[derive(Default)]
pub struct Regions {
    pub tabs: Vec<Rect>,
    /// The game, Inside and the notes.
    pub body: Rect,
    pub game: Rect,
    inside: Rect,
    notes: Rect,
    status: Rect,
    pub progress: Rect,
    footer: Rect,
}

impl Regions {
    pub fn new(app: &App, screen: Rect) -> Self {
        if screen.width < SMALLEST.width || screen.height < SMALLEST.height {
            return Self::default();
        }
        let [_, body, status, footer] =
            Layout::vertical([Length(1), Fill(1), Length(1), Length(1)]).areas(screen);
        let most_rows = usize::from(body.height / 4);
        let rows: usize = app
            .notes()
            .iter()
            .take(most_rows)
            .map(|note| text::wrap(note, inner(body).width.into()).len())
            .sum();
        let notes_height = if rows == 0 { 0 } else { rows.min(most_rows) as u16 + 2 };
        let [main, notes] = Layout::vertical([Fill(1), Length(notes_height)]).areas(body);
        let [game, inside] = if app.inside { inside::split(main) } else { [main, Rect::default()] };

        let bar_width = if app.tab().transport().is_some() && screen.width >= 60 {
            (screen.width / 4 - 8).min(40)
        } else {
            0
        };
        let progress = Rect::new(status.right() - 1 - bar_width, status.y, bar_width, 1);

        let roomy = screen.width >= 64;
        let mut x = if roomy { LOGO.len() as u16 + 1 } else { 0 };
        let label = |name: &str| {
            let width = name.len() as u16 + if roomy { 4 } else { 2 };
            x += width + 1;
            Rect::new(x - width - 1, screen.y, width, 1)
        };
        let tabs = app.tabs.iter().map(|tab| tab.name()).map(label).collect();
        Self { tabs, body, game, inside, notes, status, progress, footer }
    }
}

impl App {
    /// Draws a frame, and returns where the text cursor goes, if there is one.
    pub fn draw(&self, buffer: &mut Buffer) -> Option<Position> {
        let (mut surface, regions) = (Surface::new(buffer), &self.regions);
        let mut cursor = None;
        if regions.body.is_empty() {
            draw_too_small(&mut surface);
            // Its keys still work, so as much of it as fits must show.
            if let Some(Opened { layer, asker: Asker::Tab }) = self.layers.dialog() {
                layer.draw(&mut surface);
            }
        } else {
            self.draw_tab_bar(&mut surface);
            cursor = self.tab().draw(&mut surface.within(regions.game));
            if self.inside {
                self.tab().draw_inside(&mut surface.within(regions.inside));
            }
            self.draw_notes(&mut surface);
            self.draw_status(&mut surface.within(regions.status));
            draw_footer(&mut surface.within(regions.footer), self.hints());
            if let Some(dialog) = self.dialog() {
                let mut body = surface.within(regions.body);
                body.fade();
                cursor = dialog.draw(&mut body);
            }
        }
        if !self.colour {
            theme::remove_colour(buffer);
        }
        let cursor =
            cursor.and_then(|(x, y)| Some(Position::new(x.try_into().ok()?, y.try_into().ok()?)));
        cursor.filter(|&at| regions.body.contains(at))
    }

    fn draw_tab_bar(&self, surface: &mut Surface) {
        if self.regions.tabs[0].x > 0 {
            surface.put(0, 0, LOGO, theme::ACCENT);
        }
        let areas = &self.regions.tabs;
        let labels = (0..areas.len()).map(|index| self.tab_label(index, areas[index].width));
        let tabs = Tabs::new(labels)
            .select(self.current)
            .highlight_style(theme::TEXT)
            .padding("", "")
            .divider(" ");
        surface.within(areas[0].union(areas[areas.len() - 1])).render(tabs);

        let room =
            surface.width - self.regions.tabs.last().map_or(0, |last| i32::from(last.right())) - 2;
        if room >= 8 {
            surface.right(
                surface.width - 1,
                0,
                &cut_start(&self.tab().subject(), room as usize),
                theme::TEXT,
            );
        }
    }

    /// Padded to its width, so that no label moves when another tab is chosen.
    fn tab_label(&self, index: usize, width: u16) -> Line<'static> {
        let name = self.tabs[index].name();
        let number = format!("{} ", index + 1);
        let has_room = width_of(&format!("[{number}{name}]")) <= width.into();
        let number = if has_room && !self.tab().takes_text() { number.as_str() } else { "" };
        let label = if index == self.current {
            vec![styled(&format!("[{number}{name}]"), theme::MARKED)]
        } else {
            vec![" ".into(), styled(number, theme::FAINT), styled(name, theme::TEXT), " ".into()]
        };
        let mut label = Line::from(label);
        let margin = " ".repeat((usize::from(width) - label.width()) / 2);
        label.spans.insert(0, margin.clone().into());
        label.push_span(margin);
        label
    }

    fn draw_notes(&self, surface: &mut Surface) {
        let mut pane = surface.pane(self.regions.notes, "Notes", "any key closes");
        let (mut y, mut unseen) = (0, self.notes());
        while let ([note, rest @ ..], true) = (unseen, y < pane.height) {
            (y, unseen) = (pane.prose(y, note, theme::TEXT), rest);
        }
        if !unseen.is_empty() {
            surface.footnote(
                self.regions.notes,
                &format!("and {} more", text::grouped(unseen.len())),
                theme::STRONG,
            );
        }
    }

    fn draw_status(&self, surface: &mut Surface) {
        let mut end = surface.width;
        if let Some(transport) = self.tab().transport() {
            let label = format!("{} {}", transport.symbol, transport.speed);
            let bar = self.regions.progress;
            end = i32::from(bar.x) - width_of(&label) - 1;
            let gauge = LineGauge::default()
                .ratio(transport.share.into())
                .label(styled(&label, theme::STRONG))
                .filled_symbol("━")
                .filled_style(theme::ACCENT)
                .unfilled_style(theme::FAINT);
            surface.part(end, 0, i32::from(bar.right()) - end, 1).render(gauge);
        }
        surface.put_cut(1, 0, end - 2, &self.tab().status(), theme::TEXT);
    }

    /// Only keys that work just now.
    fn hints(&self) -> Vec<Hint> {
        let letters = if self.letters_work() { LETTERS.all_hints() } else { Vec::new() };
        let own = EVERYWHERE.hints(|action, hint| {
            let hint =
                letters.iter().copied().find(|short| short.label == hint.label).unwrap_or(hint);
            match action {
                Action::Quit => (!self.quitting).then_some(hint),
                _ if self.dialog().is_some() => None,
                Action::Step { .. } => {
                    (self.inside && self.tab().transport().is_none()).then_some(hint)
                }
                Action::Inside if self.inside => Some(hint.saying("close")),
                _ => Some(hint),
            }
        });
        [self.dialog().map_or_else(|| self.tab().hints(), |dialog| dialog.hints()), own].concat()
    }
}

/// When the hints do not all fit, the lightest go first.
fn draw_footer(surface: &mut Surface, mut hints: Vec<Hint>) {
    let width = |hints: &[Hint]| {
        hints.iter().map(|hint| width_of(hint.keys) + width_of(hint.label) + 3).sum::<i32>() - 1
    };
    while width(&hints) > surface.width {
        let Some(lightest) = (0..hints.len()).min_by_key(|&index| hints[index].weight) else {
            break;
        };
        hints.remove(lightest);
    }
    let mut line = Line::default();
    for hint in hints {
        line.push_span(styled(&format!(" {} ", hint.keys), theme::ACCENT));
        line.push_span(styled(&format!("{} ", hint.label), theme::TEXT));
    }
    surface.render(line);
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
