//! The rules of betting. The tournament has been played already, so no pick can change it.

use std::rc::Rc;

use crate::tournament::fight::Side;
use crate::tournament::game::Tournament;

/// A pick pays this, divided by its chance. So on average every pick is worth the same.
pub const STAKE: f64 = 100.0;
const HIGHEST_PAY: f64 = 10_000.0;

#[derive(Clone, Copy, Default)]
pub struct Score {
    pub points: u32,
    pub right: usize,
}

pub struct Slip {
    pub game: Rc<Tournament>,
    /// One for each fight so far.
    pub picks: Vec<Side>,
}

impl Slip {
    /// As they stand before the fight.
    pub fn chances(&self, fight: usize) -> [f64; 2] {
        self.game.chances(fight, 0)
    }

    pub fn pay(&self, fight: usize, side: Side) -> u32 {
        (STAKE / self.chances(fight)[side]).min(HIGHEST_PAY).round() as u32
    }

    /// Of two equals, the first.
    fn favourite(&self, fight: usize) -> Side {
        let [first, second] = self.chances(fight);
        usize::from(second > first)
    }

    pub fn is_right(&self, fight: usize, side: Side) -> bool {
        let fight = &self.game.fights[fight];
        self.game.winner_of(fight) == fight.animals[side]
    }

    /// The player's, and that of always backing the favourite, over the first so many fights.
    pub fn scores(&self, fights: usize) -> [Score; 2] {
        let mut scores = [Score::default(); 2];
        for fight in 0..fights {
            for (score, side) in scores.iter_mut().zip([self.picks[fight], self.favourite(fight)]) {
                if self.is_right(fight, side) {
                    score.points += self.pay(fight, side);
                    score.right += 1;
                }
            }
        }
        scores
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tournament::{file, sample};

    #[test]
    fn a_long_shot_pays_more_and_on_average_neither_way_of_picking_wins() {
        const GAMES: u32 = 2000;
        let roster = file::read(&sample()).unwrap().value;
        let mut totals = [0; 2];
        for seed in 0..GAMES {
            let mut slip =
                Slip { game: Rc::new(Tournament::play(&roster, seed.into())), picks: Vec::new() };
            slip.picks = (0..7).map(|fight| 1 - slip.favourite(fight)).collect();
            assert!(slip.pay(0, slip.picks[0]) >= slip.pay(0, slip.favourite(0)));
            let [long_shots, favourites] = slip.scores(7);
            assert_eq!(long_shots.right + favourites.right, 7);
            totals = [totals[0] + long_shots.points, totals[1] + favourites.points];
        }
        assert!(totals.iter().all(|total| (total / GAMES).abs_diff(700) < 40), "{totals:?}");
    }
}
