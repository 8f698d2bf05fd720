//! Lays out the tournament's panes.

mod arena;
mod bracket;
mod finale;
mod log;
mod species;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;

use super::fight::Move;
use super::game::{AnimalId, Event, Tournament};
use super::plain;
use crate::text::cut;
use crate::ui::playback::Playback;
use crate::ui::{Scroll, Surface, confetti, inner, theme};

/// A game at one of its events, part of the way through that event's movement.
pub struct Moment<'a> {
    pub game: &'a Tournament,
    pub index: usize,
    pub event: Event,
    pub progress: f32,
}

impl<'a> Moment<'a> {
    pub fn of(playback: &'a Playback<Tournament>) -> Self {
        let (game, index) = (playback.script(), playback.event());
        Self { game, index, event: game.events[index], progress: playback.progress() }
    }

    pub fn caption(&self) -> String {
        match self.event {
            Event::Drawn => {
                format!("{} animals have drawn their strengths.", self.game.animals.len())
            }
            Event::Fight { fight, step } if matches!(step.what, Move::Met | Move::Won { .. }) => {
                let fight = &self.game.fights[fight];
                let (title, names) = (
                    self.game.fight_name(fight),
                    fight.animals.map(|id| cut(self.game.name(id), 16)),
                );
                match step.what {
                    Move::Won { winner } => format!("{} wins {title}!", names[winner]),
                    _ => format!("{title}: {} against {}.", names[0], names[1]),
                }
            }
            Event::Sorted => "The results are sorted by points, then by strength.".into(),
            _ => plain::lines(self.game, self.index).pop().unwrap_or_default(),
        }
    }

    fn is_finale(&self) -> bool {
        matches!(self.event, Event::Champion(_) | Event::Sorted | Event::Consoled)
    }
}

/// A species keeps its colour wherever it appears.
pub fn colour(game: &Tournament, animal: AnimalId) -> Style {
    theme::identity(game.animals[animal].entrant.kind)
}

/// A pane that has no room is empty.
#[derive(Default)]
struct Panes {
    bracket: Rect,
    arena: Rect,
    log: Rect,
    champion: Rect,
    results: Rect,
}

impl Panes {
    fn new(area: Rect, moment: &Moment) -> Self {
        let stage_height = match area.height {
            0..12 => area.height,
            12..26 => 7,
            26..34 => 12,
            _ if area.width < 76 => 12,
            34..37 => 17,
            37..52 => 19,
            _ => area.height / 2,
        };
        let [bracket, stage] = Layout::vertical([Fill(1), Length(stage_height)]).areas(area);
        let mut panes = Self { bracket, ..Self::default() };
        if moment.is_finale() {
            let width =
                if area.width < 60 { 0 } else { (area.width * 2 / 5).saturating_sub(12).max(20) };
            [panes.champion, panes.results] =
                Layout::horizontal([Length(width), Fill(1)]).areas(stage);
        } else {
            let width = if area.width < 116 { 0 } else { area.width * 3 / 10 };
            [panes.arena, panes.log] = Layout::horizontal([Fill(1), Length(width)]).areas(stage);
        }
        panes
    }
}

#[derive(Default)]
pub struct Scrolls {
    bracket: Scroll,
    results: Scroll,
}

impl Scrolls {
    /// Sizes the windows, and with `follow` brings what is in play into them.
    pub fn layout(&mut self, area: Rect, moment: &Moment, follow: bool) {
        let panes = Panes::new(area, moment);
        bracket::layout(&mut self.bracket, inner(panes.bracket), moment, follow);
        finale::layout(&mut self.results, inner(panes.results), moment, follow);
    }

    /// The one that the wheel and the page keys move.
    pub fn foremost(&mut self) -> &mut Scroll {
        if self.results.is_needed() { &mut self.results } else { &mut self.bracket }
    }

    pub fn is_needed(&self) -> bool {
        self.bracket.is_needed() || self.results.is_needed()
    }
}

pub fn draw(surface: &mut Surface, moment: &Moment, scrolls: &Scrolls) {
    let panes = Panes::new(surface.area(), moment);
    if matches!(moment.event, Event::Champion(_)) && moment.progress < 1.0 {
        confetti(&mut surface.within(inner(panes.bracket)), moment.progress);
    }
    bracket::draw(surface, panes.bracket, moment, &scrolls.bracket);
    if moment.is_finale() {
        finale::draw_champion(surface, panes.champion, moment);
        finale::draw_results(surface, panes.results, moment, &scrolls.results);
    } else {
        arena::draw(surface, panes.arena, moment);
        log::draw(surface, panes.log, moment);
    }
}
