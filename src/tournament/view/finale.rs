//! The Champion and Results panes.

use std::f32::consts::PI;

use ratatui::layout::Rect;

use super::species::{Pose, picture, size_within};
use super::{Scene, stadium};
use crate::text::cut_middle;
use crate::tournament::game::{AnimalId, Event};
use crate::ui::art::{Canvas, PRIZES};
use crate::ui::{
    Scroll, Surface, Xy, ease, framed, inner, lerp, phase, scatter_confetti, signed, theme,
    width_of,
};

/// How often the champion jumps.
const JUMPS: f32 = 4.0;
/// The share of the celebration in which the cup comes down.
const CUP_FALLS: f32 = 0.4;

const TALLEST_ENTRY: i32 = 3;
const NARROWEST_ENTRY: i32 = 26;
const COLUMN_GAP: i32 = 2;
/// The parts of an entry, each with a space.
const PLACE_WIDTH: i32 = 4;
const SPECIES_WIDTH: i32 = 14;
const STRENGTH_WIDTH: i32 = 13;
const POINTS_WIDTH: i32 = 5;
const MARKS_WIDTH: i32 = 3;
/// With this much room beside the name, an entry has its species and strength.
const BESIDE_NAME_FOR_DETAILS: i32 = 44;
/// From this height on, the consolation prize has a gap above it.
const PRIZE_GAP_FROM: i32 = 10;

pub fn draw_champion(surface: &mut Surface, area: Rect, scene: &Scene) {
    let game = scene.game;
    let champion = scene.game.champion;
    let t = if matches!(scene.event, Event::Champion(_)) { scene.progress } else { 1.0 };
    surface.pane(area, "Champion", "");
    let mut pane = surface.within(framed(area));
    let mut canvas = Canvas::over(&pane);
    if let Some(size) = size_within(canvas.width * 3 / 4, canvas.height - 1) {
        let ground = stadium::draw(&mut canvas, size, Some(t));
        scatter_confetti(&mut canvas, t);
        let animal = picture(game, champion, Pose::Win, size);
        let cup = PRIZES.sprite("cup").enlarged(size.scale());
        let cup_width = if cup.height() <= ground { cup.width() } else { 0 };
        let left = (canvas.width - animal.width() - cup_width) / 2;
        if cup_width > 0 {
            let y = lerp(0, ground, ease(phase(t, 0.0, CUP_FALLS))) - cup.height();
            canvas.draw(cup, left + animal.width(), y);
        }
        let lift = lerp(0, 2 * size.scale(), (t * JUMPS * PI).sin().abs());
        canvas.draw(animal, left, ground - animal.height() - lift);
    }
    canvas.show(&mut pane);

    let mut whole = surface.within(area);
    let name = format!(" ★ {} ", game.name(champion));
    whole.part(1, whole.height - 1, whole.width - 2, 1).centre(0, &name, theme::GOLD);
}

/// The results run down one column, or down several if that shows more of them.
struct Table {
    rows: i32,
    columns: i32,
    pitch: i32,
    top: i32,
    column_width: i32,
}

impl Table {
    fn new(area: Rect, animals: usize) -> Self {
        let width = i32::from(area.width);
        let height = i32::from(area.height);
        let animals = signed(animals);
        // The consolation prize has the last line, and with room a gap above it.
        let room = (height - if height >= PRIZE_GAP_FROM { 2 } else { 1 }).max(1);
        let most_columns = ((width + COLUMN_GAP) / (NARROWEST_ENTRY + COLUMN_GAP)).max(1);
        let columns = ((animals + room - 1) / room).clamp(1, most_columns);
        let rows = ((animals + columns - 1) / columns).min(room);
        let pitch = ((height - 2) / (rows - 1).max(1)).clamp(1, TALLEST_ENTRY);
        let top = ((height - 2 - (rows - 1) * pitch) / 2).max(0);
        Self { rows, columns, pitch, top, column_width: (width + COLUMN_GAP) / columns }
    }

    fn spot(&self, place: i32) -> Xy {
        let x = place.div_euclid(self.rows) * self.column_width;
        (x, self.top + place.rem_euclid(self.rows) * self.pitch)
    }
}

pub fn layout(scroll: &mut Scroll, area: Rect, scene: &Scene) {
    let table = Table::new(area, scene.game.animals.len());
    let entries = if area.is_empty() { 0 } else { scene.game.animals.len() };
    scroll.resize(entries, (table.rows * table.columns) as usize);
}

pub fn draw_results(surface: &mut Surface, area: Rect, scene: &Scene, scroll: &Scroll) {
    let table = Table::new(inner(area), scene.game.animals.len());
    let is_sorted = !matches!(scene.event, Event::Champion(_));
    let note = if is_sorted {
        "by points"
    } else if scene.is_past_event() {
        "sorting"
    } else {
        "not yet sorted"
    };
    let order = scene.order();
    let mut pane = surface.pane(area, "Results", note);
    let spot = |place: usize| table.spot(signed(place) - signed(scroll.visible().start));
    let t = if matches!(scene.event, Event::Sorted) { ease(scene.progress) } else { 1.0 };

    // Those who rise pass in front.
    for place in scroll.visible().rev() {
        let animal = order[place];
        let (x, y) = spot(place);
        if is_sorted {
            pane.right(x + PLACE_WIDTH - 1, y, &format!("{}.", place + 1), theme::TEXT);
        }
        // Before the sort, each stood at its place in the roster.
        let (from_x, from_y) = spot(animal);
        let width = table.column_width - PLACE_WIDTH - COLUMN_GAP;
        let mut entry = pane.part(lerp(from_x, x, t) + PLACE_WIDTH, lerp(from_y, y, t), width, 1);
        draw_entry(&mut entry, scene, animal);
    }

    if matches!(scene.event, Event::Consoled) || is_sorted && scene.is_past_event() {
        draw_prize(&mut pane, scene);
    }
    surface.scrollbar_with_count(area, scroll);
}

/// Who has the consolation prize, once the number has been drawn and the search is over.
fn consoled(scene: &Scene) -> Option<AnimalId> {
    let is_over = matches!(scene.event, Event::Consoled) && scene.progress >= 1.0;
    is_over.then_some(scene.game.consoled)
}

fn draw_prize(pane: &mut Surface, scene: &Scene) {
    let game = scene.game;
    let y = pane.height - 1;
    let number = lerp(0, game.consolation_number.cast_signed(), ease(scene.progress)).to_string();
    let parts = [("♥", theme::BAD), (" Lucky number ", theme::TEXT), (&number, theme::STRONG)];
    let x = pane.put_all(0, y, &parts);
    if let Some(animal) = consoled(scene) {
        let x = pane.put(x, y, "; nearest: ", theme::TEXT);
        pane.put_cut(x, y, pane.width - x, game.name(animal), theme::identity(animal).bold());
    }
}

fn draw_entry(surface: &mut Surface, scene: &Scene, id: AnimalId) {
    let game = scene.game;
    let style = theme::identity(id);
    let animal = &game.animals[id];
    surface.clear();

    let longest = game.animals.iter().map(|animal| width_of(&animal.entrant.name)).max();
    let for_names = longest.unwrap_or(0);
    let mut x = (surface.width - POINTS_WIDTH - MARKS_WIDTH).min(for_names);
    surface.put(0, 0, &cut_middle(game.name(id), x.max(0) as usize), style.bold());
    if surface.width >= x + BESIDE_NAME_FOR_DETAILS {
        surface.put_cut(x + 2, 0, SPECIES_WIDTH - 2, &animal.entrant.species, theme::FAINT);
        x += SPECIES_WIDTH + STRENGTH_WIDTH;
        surface.right(x, 0, &format!("strength {}", animal.strength), theme::FAINT);
        x += 1;
    }
    x += POINTS_WIDTH;
    surface.right(x, 0, &animal.points.to_string(), theme::STRONG);

    let mut marks = Vec::new();
    if id == game.champion {
        marks.push(("★", theme::GOLD));
    }
    if consoled(scene) == Some(id) {
        marks.push(("♥", theme::BAD));
    }
    surface.put_all(x + 1, 0, &marks);
    x += MARKS_WIDTH + 1;

    let share = animal.points as f32 / game.most_points() as f32;
    surface.bar(x, 0, surface.width - x, share, style);
}
