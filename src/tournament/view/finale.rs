//! The Champion and Results panes.

use std::f32::consts::PI;

use ratatui::layout::Rect;

use super::species::picture;
use super::{Scene, colour};
use crate::tournament::game::{AnimalId, Event};
use crate::ui::{Scroll, Sprite, Surface, Xy, cells, confetti, ease, inner, lerp, phase, theme};

const CROWN: Sprite = Sprite::new(&["#..#..#", "##.#.##", "#######", "#######"]);
const NARROWEST_ENTRY: i32 = 26;

pub fn draw_champion(surface: &mut Surface, area: Rect, scene: &Scene) {
    let game = scene.game;
    let champion = scene.game.champion;
    let t = if matches!(scene.event, Event::Champion(_)) { scene.progress } else { 1.0 };
    let mut pane = surface.pane(area, "Champion", "");
    let roomy = pane.height >= 9;
    if roomy {
        confetti(&mut pane, t);
    }
    let animal = picture(game, champion).scaled_to(pane.width, pane.height - 4);
    let x = (pane.width - animal.width()) / 2;
    let floor = (pane.height + animal.height() + i32::from(roomy) * 3) / 2;
    let top = floor - animal.height() - lerp(0, 1, (t * 4.0 * PI).sin().abs());
    animal.draw(&mut pane, x, top, colour(game, champion));
    if roomy {
        let y = lerp(-CROWN.height(), top - CROWN.height(), ease(phase(t, 0.0, 0.5)));
        CROWN.draw(&mut pane, x + animal.width() * 3 / 4 - CROWN.width() / 2, y, theme::STRONG);
    }
    let mut whole = surface.within(area);
    let name = format!(" ★ {} ", game.name(champion));
    whole.part(1, whole.height - 1, whole.width - 2, 1).centre(0, &name, theme::GOLD);
}

/// The results run down one column, or down several if that shows more of them.
struct Table {
    rows: i32,
    columns: i32,
    pitch: i32,
    column_width: i32,
}

impl Table {
    fn new(area: Rect, animals: usize) -> Self {
        let width = i32::from(area.width);
        let height = i32::from(area.height);
        let animals = cells(animals);
        // The consolation prize has the last line, and with room a gap above it.
        let room = (height - if height > 6 { 2 } else { 1 }).max(1);
        let columns =
            ((animals + room - 1) / room).clamp(1, ((width + 2) / (NARROWEST_ENTRY + 2)).max(1));
        let rows = ((animals + columns - 1) / columns).min(room);
        Self {
            rows,
            columns,
            pitch: ((room + 1) / rows).clamp(1, 2),
            column_width: (width + 2) / columns,
        }
    }

    fn spot(&self, place: i32) -> Xy {
        (place.div_euclid(self.rows) * self.column_width, place.rem_euclid(self.rows) * self.pitch)
    }
}

pub fn layout(scroll: &mut Scroll, area: Rect, scene: &Scene) {
    let game = scene.game;
    let table = Table::new(area, scene.game.animals.len());
    scroll.resize(
        if area.is_empty() { 0 } else { game.animals.len() },
        (table.rows * table.columns) as usize,
    );
}

pub fn draw_results(surface: &mut Surface, area: Rect, scene: &Scene, scroll: &Scroll) {
    let game = scene.game;
    let table = Table::new(inner(area), scene.game.animals.len());
    let sorted = !matches!(scene.event, Event::Champion(_));
    let is_consoled = matches!(scene.event, Event::Consoled);
    let consoling = (is_consoled || sorted && scene.is_past_event()).then_some(scene.progress);
    let consoled = (is_consoled && scene.progress >= 1.0).then_some(game.consoled);
    let note = match (sorted, scene.is_past_event()) {
        (true, _) => "by points",
        (false, true) => "sorting",
        (false, false) => "not yet sorted",
    };
    let order = scene.order();
    let mut pane = surface.pane(area, "Results", note);
    let spot = |place: usize| table.spot(cells(place) - cells(scroll.visible().start));

    // Those who rise pass in front.
    for place in scroll.visible().rev() {
        let animal = order[place];
        let to = spot(place);
        let t = if matches!(scene.event, Event::Sorted) { ease(scene.progress) } else { 1.0 };
        if sorted {
            pane.right(to.0 + 3, to.1, &format!("{}.", place + 1), theme::TEXT);
        }
        // Before the sort, each stood at its place in the roster.
        let from = spot(animal);
        let mut entry =
            pane.part(lerp(from.0, to.0, t) + 4, lerp(from.1, to.1, t), table.column_width - 6, 1);
        draw_entry(&mut entry, scene, animal, consoled == Some(animal));
    }

    if let Some(t) = consoling {
        let y = pane.height - 1;
        let number = lerp(0, game.consolation_number.cast_signed(), ease(t)).to_string();
        let label =
            if pane.width >= 54 { " Consolation prize, closest to " } else { " Closest to " };
        let x = pane.put_all(
            0,
            y,
            &[
                ("♥", theme::BAD),
                (label, theme::TEXT),
                (&number, theme::STRONG),
                (": ", theme::TEXT),
            ],
        );
        if let Some(animal) = consoled {
            let winner = format!("{} ({})", game.name(animal), game.animals[animal].points);
            pane.put_cut(x, y, pane.width - x, &winner, colour(game, animal).bold());
        }
    }
    surface.scrollbar_with_count(area, scroll);
}

fn draw_entry(surface: &mut Surface, scene: &Scene, id: AnimalId, consoled: bool) {
    let game = scene.game;
    let style = colour(scene.game, id);
    let animal = &game.animals[id];
    let detailed = surface.width >= 60;
    let name_width = (surface.width - 8).min(16);
    surface.clear();
    surface.put_cut(0, 0, name_width, game.name(id), style.bold());
    let mut x = name_width + 5;
    if detailed {
        surface.put_cut(name_width + 1, 0, 12, &animal.entrant.species, theme::FAINT);
        surface.right(name_width + 26, 0, &format!("{} Strength", animal.strength), theme::FAINT);
        x += 27;
    }
    surface.right(x, 0, &animal.points.to_string(), theme::STRONG);
    let marks = [(id == game.champion, "★", theme::GOLD), (consoled, "♥", theme::BAD)];
    marks
        .iter()
        .filter(|mark| mark.0)
        .fold(x + 1, |x, (_, mark, style)| surface.put(x, 0, mark, *style));
    surface.bar(
        x + 4,
        0,
        surface.width - x - 4,
        animal.points as f32 / game.most_points() as f32,
        style,
    );
}
