//! Lays out the tournament's panes.

mod arena;
mod bracket;
mod finale;
mod log;
mod species;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;

use super::game::{AnimalId, Event, Tournament};
use super::scene::Scene;
use crate::ui::{Scroll, Surface, confetti, inner, theme};

/// The stage, below the bracket: with the cards beside the animals, above them, and above
/// animals of twice the size.
const LOW_STAGE: u16 = 7;
const MIDDLE_STAGE: u16 = 12;
const HIGH_STAGE: u16 = 17;
/// Any narrower, and a high stage would have no room for its animals.
const HIGH_STAGE_FROM: u16 = 76;
/// From these widths on, the champion stands beside the results, and the log beside the arena.
const CHAMPION_FROM: u16 = 60;
const LOG_FROM: u16 = 116;
const NARROWEST_CHAMPION: u16 = 20;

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
    fn new(area: Rect, scene: &Scene) -> Self {
        let stage_height = match area.height {
            _ if scene.game.bracket.is_empty() => area.height,
            0..12 => area.height,
            12..26 => LOW_STAGE,
            26..34 => MIDDLE_STAGE,
            _ if area.width < HIGH_STAGE_FROM => MIDDLE_STAGE,
            34..37 => HIGH_STAGE,
            37..52 => HIGH_STAGE + 2,
            _ => area.height / 2,
        };
        let [bracket, stage] = Layout::vertical([Fill(1), Length(stage_height)]).areas(area);
        if scene.is_finale() {
            let share = (area.width * 2 / 5).saturating_sub(12).max(NARROWEST_CHAMPION);
            let width = if area.width >= CHAMPION_FROM { share } else { 0 };
            let [champion, results] = Layout::horizontal([Length(width), Fill(1)]).areas(stage);
            Self { bracket, champion, results, ..Self::default() }
        } else {
            let width = if area.width >= LOG_FROM { area.width * 3 / 10 } else { 0 };
            let [arena, log] = Layout::horizontal([Fill(1), Length(width)]).areas(stage);
            Self { bracket, arena, log, ..Self::default() }
        }
    }
}

#[derive(Default)]
pub struct Scrolls {
    bracket: Scroll,
    results: Scroll,
}

impl Scrolls {
    /// If the stepper has moved, what is in play is brought into view.
    pub fn layout(&mut self, area: Rect, scene: &Scene, has_moved: bool) {
        let panes = Panes::new(area, scene);
        bracket::layout(&mut self.bracket, inner(panes.bracket), scene);
        finale::layout(&mut self.results, inner(panes.results), scene);
        if has_moved && !scene.game.bracket.is_empty() {
            bracket::follow(&mut self.bracket, inner(panes.bracket), scene);
        }
        if has_moved {
            self.results.reveal(0);
        }
    }

    /// The one that the wheel and the page keys move.
    pub fn foremost(&mut self) -> &mut Scroll {
        if self.results.is_needed() { &mut self.results } else { &mut self.bracket }
    }

    pub fn is_needed(&self) -> bool {
        self.bracket.is_needed() || self.results.is_needed()
    }
}

pub fn draw(surface: &mut Surface, scene: &Scene, scrolls: &Scrolls) {
    let panes = Panes::new(surface.area(), scene);
    if matches!(scene.event, Event::Champion(_)) && scene.progress < 1.0 {
        confetti(&mut surface.within(inner(panes.bracket)), scene.progress);
    }
    if !panes.bracket.is_empty() {
        bracket::draw(surface, panes.bracket, scene, &scrolls.bracket);
    }
    if scene.is_finale() {
        finale::draw_champion(surface, panes.champion, scene);
        finale::draw_results(surface, panes.results, scene, &scrolls.results);
    } else {
        arena::draw(surface, panes.arena, scene);
        log::draw(surface, panes.log, scene);
    }
}
