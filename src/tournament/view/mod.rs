//! Lays out the tournament's panes.

mod arena;
mod bracket;
mod finale;
mod log;
mod species;
mod stadium;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::game::Event;
use super::scene::Scene;
use crate::ui::{Scroll, Surface, confetti, inner};

/// The stage, below the bracket: with room for heads, and for small, large and doubled animals.
const LOW_STAGE: u16 = 7;
const MIDDLE_STAGE: u16 = 11;
const HIGH_STAGE: u16 = 17;
const DOUBLED_STAGE: u16 = 31;
/// A bracket of eight: at the least, with an empty row between pairs, and with one inside each too.
const TIGHT_BRACKET: u16 = 10;
const SPACED_BRACKET: u16 = 14;
const ROOMY_BRACKET: u16 = 21;
/// From these widths on, the champion stands beside the results, and the log beside the bracket.
const CHAMPION_FROM: u16 = 66;
const LOG_FROM: u16 = 116;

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
            12..16 => LOW_STAGE,
            16..27 => (area.height - TIGHT_BRACKET).min(MIDDLE_STAGE),
            27..32 => HIGH_STAGE,
            32..42 => area.height - SPACED_BRACKET,
            42..45 => area.height - ROOMY_BRACKET,
            _ => (area.height * 3 / 5).max(DOUBLED_STAGE),
        };
        let [above, stage] = Layout::vertical([Fill(1), Length(stage_height)]).areas(area);
        let log_width = if area.width >= LOG_FROM { area.width * 3 / 10 } else { 0 };
        let [bracket, log] = Layout::horizontal([Fill(1), Length(log_width)]).areas(above);
        if scene.is_finale() {
            let width = if area.width >= CHAMPION_FROM { area.width / 2 } else { 0 };
            let [champion, results] = Layout::horizontal([Length(width), Fill(1)]).areas(stage);
            Self { bracket, log, champion, results, ..Self::default() }
        } else {
            Self { bracket, log, arena: stage, ..Self::default() }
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
    pub fn active(&mut self) -> &mut Scroll {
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
    }
    log::draw(surface, panes.log, scene);
}
