//! The Bets pane, below the arena: the two picks with what they pay, and at the end the scores.

use std::cmp::Ordering;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect};

use super::phase::Phase;
use super::slip::{STAKE, Score, Slip};
use crate::text::{count, cut, grouped};
use crate::tournament::fight::Side;
use crate::ui::{Surface, inner, theme, width_of};

/// The pane's height: with a row for the picks, with boxes round them, and with the scores.
const LOW: u16 = 3;
const BOXED: u16 = 5;
const WITH_SCORES: u16 = 5;
const BOXED_FROM: u16 = 28;
/// With fewer rows than this left, the tournament's own panes give way.
const LOWEST_GAME: u16 = 3;
/// `The safe bettor`, a score and ` 63 of 63 right`, each with a space.
const NAME_WIDTH: i32 = 16;
const POINTS_WIDTH: i32 = 8;
const RIGHT_WIDTH: i32 = 16;

#[derive(Default)]
pub struct Panes {
    pub game: Rect,
    bets: Rect,
    picks: [Rect; 2],
}

impl Panes {
    pub fn new(area: Rect, phase: Phase) -> Self {
        let height = match phase {
            Phase::Over(_) => WITH_SCORES,
            _ if area.height >= BOXED_FROM => BOXED,
            _ => LOW,
        };
        let height = if area.height < height + LOWEST_GAME { area.height } else { height };
        let [game, bets] = Layout::vertical([Fill(1), Length(height)]).areas(area);
        Self { game, bets, picks: Layout::horizontal([Fill(1); 2]).spacing(2).areas(inner(bets)) }
    }

    pub fn side_at(&self, at: Position) -> Option<Side> {
        self.picks.iter().position(|pick| pick.contains(at))
    }
}

pub fn draw(surface: &mut Surface, panes: &Panes, slip: &Slip, fight: usize, phase: Phase) {
    if let Phase::Over(best) = phase {
        return draw_scores(surface, panes.bets, slip, best);
    }
    let [own, _] = slip.scores(fight + usize::from(phase == Phase::Settled));
    let title = format!("Bet {} of {}", fight + 1, slip.game.fights.len());
    let note = format!("you have won {}", count(own.points as usize, "coin"));
    surface.pane_keeping_note(panes.bets, &title, &note);
    if phase == Phase::LookingBack {
        let mut pane = surface.within(inner(panes.bets));
        pane.centre((pane.height - 1) / 2, "A replay. Enter returns to the bet.", theme::STRONG);
        return;
    }
    for (side, &area) in panes.picks.iter().enumerate() {
        draw_pick(&mut surface.within(area), slip, (fight, side), phase);
    }
}

pub fn draw_best(surface: &mut Surface, panes: &Panes, best: u32) {
    surface.footnote(panes.bets, &your_best(best), theme::TEXT);
}

fn your_best(best: u32) -> String {
    format!("your best: {}", grouped(best as usize))
}

fn points(score: Score) -> String {
    grouped(score.points as usize)
}

fn draw_pick(surface: &mut Surface, slip: &Slip, (fight, side): (usize, Side), phase: Phase) {
    let animal = slip.game.fights[fight].animals[side];
    let pay = grouped(slip.pay(fight, side) as usize);
    let is_backed = slip.picks.get(fight) == Some(&side);
    let own_colour = theme::identity(animal).bold();
    let (before, after, style) = match phase {
        Phase::Picking if side == 0 => ("← ", format!(" pays {pay}"), own_colour),
        Phase::Picking => ("", format!(" pays {pay} →"), own_colour),
        _ if !is_backed => ("", format!(" pays {pay}"), theme::FAINT),
        Phase::Fighting => ("backing ", format!(" to win {pay}"), own_colour),
        _ if slip.is_right(fight, side) => ("✓ ", format!(" won: +{pay}"), theme::GOOD),
        _ => ("✗ ", " lost".into(), theme::BAD),
    };
    let is_boxed = surface.height >= 3;
    if is_boxed {
        surface.border(style);
    }
    let room = surface.width - width_of(before) - width_of(&after) - 2;
    let name = cut(slip.game.name(animal), room.max(1) as usize);
    let stands_out = is_backed || (phase == Phase::Picking && !is_boxed);
    let style = if stands_out { style.reversed() } else { style };
    surface.centre((surface.height - 1) / 2, &format!(" {before}{name}{after} "), style);
}

fn draw_scores(surface: &mut Surface, area: Rect, slip: &Slip, best: Option<u32>) {
    let fights = slip.game.fights.len();
    let [own, favourite] = slip.scores(fights);
    let title = match own.points.cmp(&favourite.points) {
        Ordering::Greater => "You beat the safe bettor!",
        Ordering::Equal => "Level with the safe bettor",
        Ordering::Less => "The safe bettor did better",
    };
    let note = match best {
        Some(best) if best >= own.points => your_best(best),
        _ if own.points > 0 => "★ your best yet".into(),
        _ => String::new(),
    };
    let mut pane = surface.pane(area, title, &note);
    let most = own.points.max(favourite.points).max(1);
    for (y, (name, score, style)) in
        (0..).zip([("You", own, theme::GOOD), ("The safe bettor", favourite, theme::NUMBER)])
    {
        pane.put(0, y, name, style.bold());
        pane.right(NAME_WIDTH + POINTS_WIDTH, y, &points(score), theme::STRONG);
        let x = NAME_WIDTH + POINTS_WIDTH + RIGHT_WIDTH;
        if x <= pane.width {
            pane.right(x, y, &format!("{} of {fights} right", score.right), theme::TEXT);
            let length = (pane.width - x - 2) as f32 * score.points as f32 / most as f32;
            pane.repeat(x + 2, y, length.round() as i32, "■", style);
        }
    }
    let moral = format!(
        "The safe bettor picks the likelier winner. In the long run, both win {}.",
        grouped(STAKE as usize * fights)
    );
    pane.put_cut(0, 2, pane.width, &moral, theme::FAINT);
}
