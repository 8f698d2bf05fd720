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
        if scene.is_finale() {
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
    pub fn layout(&mut self, area: Rect, scene: &Scene) {
        let panes = Panes::new(area, scene);
        bracket::layout(&mut self.bracket, inner(panes.bracket), scene);
        finale::layout(&mut self.results, inner(panes.results), scene);
    }

    /// Brings what is in play into view.
    pub fn follow(&mut self, area: Rect, scene: &Scene) {
        bracket::follow(&mut self.bracket, inner(Panes::new(area, scene).bracket), scene);
        self.results.reveal(0);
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
    bracket::draw(surface, panes.bracket, scene, &scrolls.bracket);
    if scene.is_finale() {
        finale::draw_champion(surface, panes.champion, scene);
        finale::draw_results(surface, panes.results, scene, &scrolls.results);
    } else {
        arena::draw(surface, panes.arena, scene);
        log::draw(surface, panes.log, scene);
    }
}
