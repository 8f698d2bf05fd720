//! The Bracket pane.

use ratatui::layout::Rect;

use super::Scene;
use crate::text::cut_middle;
use crate::tournament::chances::percent;
use crate::tournament::game::{Event, Place};
use crate::ui::{Scroll, Surface, Xy, ease, inner, lerp, phase, signed, theme, width_of};

const NARROWEST_COLUMN: i32 = 20;
const WIDEST_COLUMN: i32 = 48;
/// The last column has no line leading out of it.
const NARROWEST_LAST_COLUMN: i32 = 13;
/// The share of a win in which the line lights up; the name slides in after it.
const LIGHTING: f32 = 0.6;

/// From this width on, the title has room to say what the percentages are.
const LONG_TITLE_FROM: u16 = 64;
/// How far a name slides in, in cells.
const LONGEST_SLIDE: i32 = 12;

/// In rows: between the two of a pair, and from one pair to the next.
#[derive(Clone, Copy)]
struct Spacing {
    reach: i32,
    pitch: i32,
}

/// The first of these that fits is taken, or else the tight one. In each of them, opponents are
/// nearer to each other than to the next pair. In the tight one, only a brace joins them.
const ROOMY: [Spacing; 4] = [
    Spacing { reach: 4, pitch: 10 },
    Spacing { reach: 2, pitch: 7 },
    Spacing { reach: 2, pitch: 5 },
    Spacing { reach: 1, pitch: 3 },
];
const TIGHT: Spacing = Spacing { reach: 1, pitch: 2 };

/// Where the places go. Rounds that are over are left out if the one under way needs their room.
struct Plan {
    first_round: usize,
    column: i32,
    /// For each round that is shown, the row of each place.
    rows: Vec<Vec<i32>>,
    height: i32,
}

impl Plan {
    fn new(area: Rect, scene: &Scene) -> Self {
        let bracket = &scene.game.bracket;
        let (round, _) = in_play(scene);
        let width = i32::from(area.width);
        let height = i32::from(area.height);
        let most_after = ((width - NARROWEST_LAST_COLUMN) / NARROWEST_COLUMN).max(1) as usize;
        let fits = |&first: &usize| {
            signed(bracket[first].len()) / 2 * TIGHT.pitch <= height
                && round + 1 - first <= most_after
        };
        let first_round = (0..round).find(fits).unwrap_or(round);

        let places = signed(bracket[first_round].len());
        // The last place has a row too.
        let height_with = |spacing: &Spacing| (places / 2 - 1) * spacing.pitch + spacing.reach + 1;
        let Spacing { reach, pitch } =
            ROOMY.into_iter().find(|spacing| height_with(spacing) <= height).unwrap_or(TIGHT);
        let row_of = |place: i32| place / 2 * pitch + place % 2 * reach;
        let mut rows: Vec<Vec<i32>> = vec![(0..places).map(row_of).collect()];
        let after = (bracket.len() - 1 - first_round).min(most_after);
        for round in 0..after {
            rows.push(rows[round].chunks(2).enumerate().map(fork_row).collect());
        }
        let column =
            ((width - NARROWEST_LAST_COLUMN) / signed(after)).min(width / signed(after + 1) + 2);
        Self {
            first_round,
            column: column.clamp(NARROWEST_COLUMN, WIDEST_COLUMN),
            height: rows[0][rows[0].len() - 1] + 1,
            rows,
        }
    }
}

/// The row of a pair's winner. Of two middle rows, it is the one nearer to the next opponent.
fn fork_row((pair, rows): (usize, &[i32])) -> i32 {
    (rows[0] + rows[1] + i32::from(pair.is_multiple_of(2))) / 2
}

/// The round and the pair that the eye should be on.
fn in_play(scene: &Scene) -> (usize, usize) {
    match scene.event {
        Event::Drawn => (0, 0),
        // The first animals have the byes, and a pair each.
        Event::Bye(animal) => (0, animal),
        Event::Fight { fight, .. } => {
            (scene.game.fights[fight].round, scene.game.fights[fight].pair)
        }
        _ => (scene.game.bracket.len() - 2, 0),
    }
}

pub fn layout(scroll: &mut Scroll, area: Rect, scene: &Scene) {
    let rows = if area.is_empty() { 0 } else { Plan::new(area, scene).height };
    scroll.resize(rows as usize, area.height.into());
}

pub fn follow(scroll: &mut Scroll, area: Rect, scene: &Scene) {
    let plan = Plan::new(area, scene);
    let (round, pair) = in_play(scene);
    scroll.reveal(plan.rows[round - plan.first_round][2 * pair + 1] as usize);
}

pub fn draw(surface: &mut Surface, area: Rect, scene: &Scene, scroll: &Scroll) {
    let game = scene.game;
    let plan = Plan::new(inner(area), scene);
    let note = match scene.event {
        Event::Fight { fight, .. } => game.fight_name(&game.fights[fight]),
        _ => format!("{} animals", game.animals.len()),
    };
    let chances = game.title_chances(scene.latest_to_land());
    let has_chances = !scene.is_finale() && area.width >= LONG_TITLE_FROM;
    let title = if has_chances { "Bracket (% is the chance to be champion)" } else { "Bracket" };
    let mut pane = surface.pane_keeping_note(area, title, &note);
    let spare = pane.height - plan.height;
    let top = if spare > 0 { 1 + spare / 2 } else { -signed(scroll.visible().start) };
    for (offset, rows) in plan.rows.iter().enumerate() {
        let x = signed(offset) * plan.column;
        let leads_on = offset + 1 < plan.rows.len();
        let mut column =
            pane.part(x, top, if leads_on { plan.column } else { pane.width - x }, plan.height);
        Round {
            scene,
            chances: &chances,
            round: plan.first_round + offset,
            rows,
            is_first: offset == 0,
            leads_on,
        }
        .draw(&mut column);
    }

    surface.scrollbar(area, scroll);

    // With no row to spare, the headings go into the bottom border.
    let mut whole = surface.within(area);
    let y = if spare > 0 { 1 } else { whole.height - 1 };
    for offset in 0..plan.rows.len() {
        let heading: String = match game.bracket[plan.first_round + offset].len() {
            1 => " Champion ".into(),
            2 => " Final ".into(),
            4 => " Semifinals ".into(),
            8 => " Quarterfinals ".into(),
            places => format!(" Round of {places} "),
        };
        let x = 3 + signed(offset) * plan.column + 1;
        whole.put(x.min(whole.width - 1 - width_of(&heading)), y, &heading, theme::FAINT);
    }
}

/// One column of the bracket.
struct Round<'a> {
    scene: &'a Scene<'a>,
    /// Each animal's, of the title.
    chances: &'a [f64],
    round: usize,
    rows: &'a [i32],
    is_first: bool,
    leads_on: bool,
}

impl Round<'_> {
    /// Who is known by now to have a place.
    fn known(&self, round: usize, place: usize) -> Option<Place> {
        self.scene.game.bracket.get(round)?[place].filter(|place| place.since <= self.scene.index)
    }

    /// How far an animal has got on its way to a place.
    fn arrival(&self, place: Place) -> f32 {
        if place.since == self.scene.index { self.scene.progress } else { 1.0 }
    }

    fn draw(&self, surface: &mut Surface) {
        let lines_from = if self.leads_on { surface.width - 2 } else { surface.width + 1 };
        for (index, &y) in self.rows.iter().enumerate() {
            self.draw_place(&mut surface.part(0, y, lines_from - 1, 1), index);
        }
        if !self.leads_on {
            return;
        }
        for (pair, rows) in self.rows.chunks_exact(2).enumerate() {
            let paths = [0, 1].map(|side| path(lines_from, rows, side, fork_row((pair, rows))));
            if self.is_first {
                draw_brace(surface, rows);
            }
            for ((x, y), symbol) in paths.iter().flatten() {
                surface.put(*x, *y, symbol, theme::FAINT);
            }
            let Some(winner) = self.known(self.round + 1, pair) else { continue };
            let first = self.known(self.round, 2 * pair);
            let side = if first.is_some_and(|first| first.animal == winner.animal) { 0 } else { 1 };
            let length = lerp(
                0,
                signed(paths[side].len()),
                ease(phase(self.arrival(winner), 0.0, LIGHTING)),
            );
            for ((x, y), symbol) in paths[side].iter().take(length as usize) {
                surface.put(*x, *y, symbol, theme::identity(winner.animal).bold());
            }
        }
    }

    fn draw_place(&self, surface: &mut Surface, index: usize) {
        let game = self.scene.game;
        // After a brace, or the line that leads in.
        let x = 1;
        let known = self.known(self.round, index).filter(|&place| self.arrival(place) > LIGHTING);
        let lead_in = known.map_or(theme::FAINT, |place| theme::identity(place.animal).bold());
        surface.repeat(0, 0, x, "─", lead_in);
        let Some(place) = known else {
            let is_bye = game.bracket[self.round][index].is_none();
            let end = surface.put(x + 2, 0, if is_bye { "bye" } else { "?" }, theme::FAINT);
            if self.leads_on {
                surface.repeat(end + 1, 0, surface.width, "┄", theme::FAINT);
            }
            return;
        };
        let beaten = self
            .known(self.round + 1, index / 2)
            .is_some_and(|winner| winner.animal != place.animal);
        let fighting = matches!(self.scene.event, Event::Fight { .. })
            && in_play(self.scene) == (self.round, index / 2);
        let has_gone_on = self.known(self.round + 1, index / 2).is_some();
        let mut style = if beaten { theme::FAINT } else { theme::identity(place.animal).bold() };
        if self.round + 1 == game.bracket.len() {
            surface.put(x, 0, "★", theme::GOLD);
        } else if fighting && !has_gone_on {
            surface.put(x, 0, "▸", theme::ACCENT);
            style = style.reversed();
        } else if beaten {
            surface.put(x, 0, "✗", theme::FAINT);
        } else if has_gone_on {
            surface.put(x, 0, "✓", theme::GOOD);
        }
        let mut end = surface.width;
        // An animal's chance stands at the furthest place that it has reached.
        if !has_gone_on && self.round + 1 < game.bracket.len() {
            let chance = self.chances[place.animal];
            let landed = game.events[self.scene.latest_to_land()];
            let is_decided = matches!(landed, Event::Fight { step, .. } if step.is_decided());
            let is_final = self.round + 2 == game.bracket.len();
            let chance = percent(chance, fighting && is_decided && (chance == 0.0 || is_final));
            end = surface.right(end, 0, &format!(" {chance}"), theme::STRONG);
        }

        let mut name = surface.part(x + 2, 0, end - x - 2, 1);
        let slide = lerp(
            -name.width.min(LONGEST_SLIDE),
            0,
            ease(phase(self.arrival(place), LIGHTING, 1.0)),
        );
        let name_end =
            name.put(slide, 0, &cut_middle(game.name(place.animal), name.width as usize), style);
        if self.leads_on {
            name.repeat(name_end + 1, 0, name.width, "┄", theme::FAINT);
        }
    }
}

/// Joins two opponents at their left.
fn draw_brace(surface: &mut Surface, rows: &[i32]) {
    for y in rows[0] + 1..rows[1] {
        surface.put(0, y, "│", theme::FAINT);
    }
    surface.put(0, rows[0], "╭", theme::FAINT);
    surface.put(0, rows[1], "╰", theme::FAINT);
}

/// The cells of the line from one of a pair's two rows to the fork.
fn path(x: i32, rows: &[i32], side: usize, fork: i32) -> Vec<(Xy, &'static str)> {
    let from = rows[side];
    let direction = (fork - from).signum();
    let mut path = vec![((x, from), "─")];
    if direction != 0 {
        path.push(((x + 1, from), if direction > 0 { "╮" } else { "╯" }));
    }
    path.extend((1..(fork - from).abs()).map(|step| ((x + 1, from + step * direction), "│")));
    let joint = match fork {
        _ if fork == rows[0] => "┬",
        _ if fork == rows[1] => "┴",
        _ => "├",
    };
    path.push(((x + 1, fork), joint));
    path
}
