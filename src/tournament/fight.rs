//! The rules of one fight.

use crate::dice::Dice;
use crate::structures::Observer;

pub const FULL_HEALTH: i32 = 100;
pub const WINNERS_BONUS: u32 = 25;

/// 0 for the animal that stands first in the bracket, 1 for the other.
pub type Side = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fighter {
    pub strength: u32,
    pub health: i32,
    pub points: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FightMove {
    Met,
    Tossed { first: Side },
    Rolled { attacker: Side, damage: u32 },
    Hit { attacker: Side, damage: u32 },
    Stood { defender: Side },
    Fainted { defender: Side },
    Won { winner: Side },
}

/// A move, and both fighters after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FightStep {
    pub what: FightMove,
    pub fighters: [Fighter; 2],
}

impl FightStep {
    /// Whether the last blow has landed.
    pub fn is_decided(&self) -> bool {
        self.fighters.iter().any(|fighter| fighter.health < 0)
    }

    /// Whether the transcript and the arena show it, and not only Inside.
    pub fn is_event(&self) -> bool {
        matches!(
            self.what,
            FightMove::Met
                | FightMove::Hit { .. }
                | FightMove::Fainted { .. }
                | FightMove::Won { .. }
        )
    }
}

/// Fights until one faints, and returns the winner's side.
pub fn fight(
    fighters: &mut [Fighter; 2],
    dice: &mut Dice,
    observer: &mut impl Observer<FightStep>,
) -> Side {
    let mut report =
        |what, fighters: &[Fighter; 2]| observer.report(FightStep { what, fighters: *fighters });
    report(FightMove::Met, fighters);
    loop {
        let first = dice.index(1);
        report(FightMove::Tossed { first }, fighters);
        for (attacker, defender) in [(first, 1 - first), (1 - first, first)] {
            let damage = dice.roll(0..=fighters[attacker].strength);
            report(FightMove::Rolled { attacker, damage }, fighters);
            fighters[defender].health -= damage.cast_signed();
            fighters[attacker].points += damage;
            report(FightMove::Hit { attacker, damage }, fighters);
            if fighters[defender].health < 0 {
                report(FightMove::Fainted { defender }, fighters);
                fighters[attacker].health = FULL_HEALTH;
                fighters[attacker].points += WINNERS_BONUS;
                report(FightMove::Won { winner: attacker }, fighters);
                return attacker;
            }
            report(FightMove::Stood { defender }, fighters);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn replaying_the_rolls_reaches_the_result() {
        for seed in 0..300 {
            let mut dice = Dice::new(seed);
            let start =
                [(); 2].map(|()| Fighter { strength: dice.roll(1..=100), health: 100, points: 0 });
            let mut real = start;
            let mut copy = start;
            let mut steps = Vec::new();
            let real_winner = fight(&mut real, &mut dice, &mut steps);
            let mut rolls = 0;
            let mut tests = 0;
            for step in steps {
                match step.what {
                    FightMove::Rolled { attacker, damage } => {
                        copy[1 - attacker].health -= damage.cast_signed();
                        copy[attacker].points += damage;
                        rolls += 1;
                    }
                    FightMove::Stood { defender } | FightMove::Fainted { defender } => {
                        assert_eq!(
                            copy[defender].health < 0,
                            matches!(step.what, FightMove::Fainted { .. })
                        );
                        tests += 1;
                    }
                    FightMove::Won { winner } => {
                        assert_eq!(winner, real_winner);
                        copy[winner] = Fighter {
                            health: 100,
                            points: copy[winner].points + 25,
                            ..copy[winner]
                        };
                    }
                    FightMove::Met | FightMove::Tossed { .. } | FightMove::Hit { .. } => {}
                }
            }
            assert_eq!((copy, tests), (real, rolls));
        }
    }
}
