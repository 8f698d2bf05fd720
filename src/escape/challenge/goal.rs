//! The challenges' rules. A newcomer goes last through the real game, which then says how they did.

use std::ops::RangeInclusive;
use std::rc::Rc;

use crate::escape::game::{Escape, Event, HIGHEST_SCORE, Player, PlayerId, USUAL_SEATS};
use crate::escape::scene::{NAME_WIDTH, Scene};
use crate::escape::{file, sample};
use crate::lessons::{Operation, Script};
use crate::structures::hash;
use crate::text::cut;

pub const NEWCOMERS_SEAT: usize = USUAL_SEATS - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Lead,
    Tie,
    Upset,
}

impl Goal {
    pub const ALL: [Self; 3] = [Self::Lead, Self::Tie, Self::Upset];

    pub fn title(self) -> &'static str {
        match self {
            Self::Lead => "Take the lead",
            Self::Tie => "Tie with someone",
            Self::Upset => "Come last, and change the leader",
        }
    }

    pub fn score_name(self) -> &'static str {
        match self {
            Self::Lead => "challenge-lead",
            Self::Tie => "challenge-tie",
            Self::Upset => "challenge-upset",
        }
    }

    /// The sample's players. For the upset, one more ties for the lead.
    pub fn room(self) -> Round {
        let room =
            Round::of(Escape::play(file::read(&sample()).expect("the sample is sound").value));
        if self != Self::Upset {
            return room;
        }
        let (top, _) = room.standings()[0];
        let kim = |ranking| Player { name: "Kim".into(), ranking, seat: NEWCOMERS_SEAT - 1 };
        let equal = (1..).map(kim).find(|kim| hash::score(&kim.hashed_text(), &mut ()) == top);
        room.with(equal.expect("some ranking gives any score"))
    }

    pub fn task(self, room: &Round) -> String {
        let standings = room.standings();
        let ((top, first), (_, second)) = (standings[0], standings[1]);
        let (lowest, _) = standings[standings.len() - 1];
        let [first, second] = [first, second].map(|player| room.game.name(player));
        match self {
            Self::Lead => {
                format!(
                    "{first} leads with {top}. Find a name and a ranking that score {top} or more."
                )
            }
            Self::Tie => "Find a name and a ranking whose score equals another player's.".into(),
            Self::Upset => format!(
                "{first} and {second} are tied on {top}, and {first} leads. Score under {lowest}, and watch them."
            ),
        }
    }

    /// What it has shown if the newcomer has done it, and else why not.
    pub fn judge(self, room: &Round, played: &Round) -> Result<String, String> {
        let id = room.game.players.len();
        let own = &played.game.players[id];
        let text = cut(&own.hashed_text(), NAME_WIDTH).into_owned();
        let standings = played.standings();
        let place = standings.iter().position(|&(_, player)| player == id).unwrap_or(0);
        let (score, _) = standings[place];
        let ((top, was_leader), (_, leader)) = (room.standings()[0], standings[0]);
        let name = |player| played.game.name(player);
        let equal = room.game.scores().find(|&(_, other)| other == score).map(|(player, _)| player);
        match (self, equal) {
            (Self::Lead, _) if leader != id => {
                Err(format!("{} still leads. Try another ranking.", name(leader)))
            }
            (Self::Lead, _) => {
                let beside =
                    Player { ranking: own.ranking.checked_add(1).unwrap_or(0), ..own.clone() };
                Ok(format!(
                    "Similar texts get very different scores. {text} scores {score}, but with a ranking of {} it would score {}. \
                     Nothing in a name tells what it will score, so you had to try. Only {} of the {} scores lead.",
                    beside.ranking,
                    hash::score(&beside.hashed_text(), &mut ()),
                    HIGHEST_SCORE - top + 1,
                    HIGHEST_SCORE + 1,
                ))
            }
            (Self::Tie, None) => Err(format!("Nobody else has {score}. Try another ranking.")),
            (Self::Tie, Some(twin)) if twin.hashed_text() == own.hashed_text() => Err(format!(
                "That is the same text as {}'s. Find another that scores {score}.",
                twin.name
            )),
            (Self::Tie, Some(other)) => Ok(format!(
                "A collision. {text} and {} differ, and both score {score}. There are only {} scores, \
                 so among {} players two must tie. Every hash table has to allow for that.",
                other.hashed_text(),
                HIGHEST_SCORE + 1,
                HIGHEST_SCORE + 2,
            )),
            (Self::Upset, _) if place < id => {
                Err(format!("{score} is not last. Try another ranking."))
            }
            (Self::Upset, _) if leader == was_leader => {
                Err(format!("{} still leads.", name(leader)))
            }
            (Self::Upset, _) => Ok(format!(
                "An unstable sort. Selection sort swapped your {score} into the first slot. Each swap \
                 after that threw someone to the far end, and the last threw {} past {}. Equal scores \
                 did not keep their order.",
                name(leader),
                name(was_leader),
            )),
        }
    }
}

/// A game, at the offer of its last player.
#[derive(Clone)]
pub struct Round {
    pub game: Rc<Escape>,
    pub offer: usize,
}

impl Round {
    fn of(game: Escape) -> Self {
        let offer = game.events.iter().rposition(|event| matches!(event, Event::Offered { .. }));
        Self { offer: offer.expect("there are players"), game: Rc::new(game) }
    }

    /// The newcomer waits in their seat until all the others are through.
    pub fn with(&self, newcomer: Player) -> Self {
        let mut game = Escape::play(self.game.players.iter().cloned().chain([newcomer]).collect());
        let own = game.players.len() - 1;
        game.events.retain(|event| {
            !matches!(event, Event::AllInLine)
                && !matches!(*event, Event::Queued(player) if player == own)
        });
        let entered = game.events.iter().rposition(|event| matches!(event, Event::Entered(_)));
        game.events.insert(entered.expect("the newcomer enters"), Event::Queued(own));
        Self::of(game)
    }

    /// The events in which the last player goes from their seat to the leaderboard.
    pub fn trip(&self) -> RangeInclusive<usize> {
        self.offer - 3..=self.offer
    }

    /// The leader first.
    fn standings(&self) -> Vec<(u32, PlayerId)> {
        Scene::at(&self.game, self.offer).standings()
    }

    /// For Inside: the last player's hash, or for the upset the sort that follows it.
    pub fn script(&self, goal: Goal) -> Rc<dyn Script> {
        let event = if goal == Goal::Upset { self.offer } else { self.offer - 1 };
        Rc::new(OneEvent { game: self.game.clone(), event })
    }
}

struct OneEvent {
    game: Rc<Escape>,
    event: usize,
}

impl Script for OneEvent {
    fn operation(&self, event: usize) -> Operation {
        Operation { events: event..event + 1, ..self.game.operation(self.event) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_goal_is_met_by_just_the_scores_that_its_task_asks_for() {
        let in_the_sample = [88, 79, 63, 60, 45, 44, 26, 19];
        let rooms = Goal::ALL.map(Goal::room);
        for ranking in 0..600 {
            let ada = Player { name: "Ada".into(), ranking, seat: NEWCOMERS_SEAT };
            let score = hash::score(&ada.hashed_text(), &mut ());
            // Of two equals that the sort does not move, the later is nearer the top.
            let expected = [score >= 88, in_the_sample.contains(&score), score < 19];
            for ((goal, room), expected) in Goal::ALL.into_iter().zip(&rooms).zip(expected) {
                assert_eq!(
                    goal.judge(room, &room.with(ada.clone())).is_ok(),
                    expected,
                    "{goal:?} with {score}"
                );
            }
        }
    }

    #[test]
    fn the_same_text_twice_is_no_collision() {
        let room = Goal::Tie.room();
        let twin = Player { name: "Bella5".into(), ranking: 4, seat: NEWCOMERS_SEAT };
        assert!(Goal::Tie.judge(&room, &room.with(twin)).unwrap_err().contains("same text"));
    }
}
