//! Judges one run. Each aspect builds on what the program itself printed before it, so a wrong
//! score does not make the leader wrong too.

use super::cases::{Case, FILE, right_score};
use super::read::{Facts, Row};
use crate::check::finding::{Fault, FaultReplay};
use crate::check::run::{Run, Trouble};
use crate::escape::{self, Focus};
use crate::structures::PriorityQueue;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aspect {
    Running,
    Seats,
    Scores,
    Leader,
    Results,
    Ties,
}

pub enum Outcome {
    Holds,
    Unread,
    Broken(Box<Fault>),
}

pub struct Trial {
    pub case: Case,
    pub run: Run,
    pub facts: Facts,
}

/// The leader after each turn, and the results, as the exercise's priority queue gives them.
pub fn ranked(turns: &[Row]) -> (Vec<usize>, Vec<Row>) {
    let mut queue = PriorityQueue::new(turns.len());
    let mut leaders = Vec::new();
    for row in turns {
        queue.offer(row.score, row.player).expect("there is a slot for every turn");
        leaders.extend(queue.peek().map(|(_, &leader)| leader));
    }
    let removed = std::iter::from_fn(|| queue.remove());
    (leaders, removed.map(|(score, player)| Row { player, score }).collect())
}

impl Trial {
    pub fn judge(&self, aspect: Aspect) -> Outcome {
        // The outer `None` is what could not be read.
        let judged = match aspect {
            Aspect::Running if self.run.trouble == Some(Trouble::NotRun) => None,
            Aspect::Running => {
                let given = format!("All that it gets is {FILE}, in the folder that it runs in.");
                Some(Fault::of_trouble(&self.run, &given))
            }
            Aspect::Seats => self.seats(),
            Aspect::Scores => self.scores().map(|rows| self.wrong_score(rows)),
            Aspect::Leader => self.turns_and_leaders().map(|(t, l)| self.wrong_leader(t, l)),
            Aspect::Results => self.facts.results.as_deref().map(|rows| self.wrong_results(rows)),
            Aspect::Ties => self.ties(),
        };
        match judged {
            None => Outcome::Unread,
            Some(None) => Outcome::Holds,
            Some(Some(fault)) => Outcome::Broken(Box::new(fault.on(self.case.input()))),
        }
    }

    pub fn fault(&self, aspect: Aspect) -> Option<Fault> {
        match self.judge(aspect) {
            Outcome::Broken(fault) => Some(*fault),
            _ => None,
        }
    }

    pub fn scores(&self) -> Option<&[Row]> {
        self.facts.turns.as_deref().or(self.facts.results.as_deref())
    }

    /// The order of the moves and that of the turns, as far as they could be read.
    pub fn orders(&self) -> Vec<Vec<usize>> {
        let turns = self.facts.turns.as_ref().map(|turns| turns.iter().map(|r| r.player).collect());
        [self.facts.moves.clone(), turns].into_iter().flatten().collect()
    }

    /// The first player whose score is wrong.
    pub fn miscored(&self, rows: &[Row]) -> Option<Row> {
        rows.iter().copied().find(|row| row.score != right_score(&self.case.players[row.player]))
    }

    pub fn replay(&self, focus: Focus) -> FaultReplay {
        FaultReplay::Escape(escape::EscapeReplay { players: self.case.players.clone(), focus })
    }

    fn name(&self, player: usize) -> &str {
        &self.case.players[player].name
    }

    fn names(&self, players: &[usize]) -> String {
        let names: Vec<_> = players.iter().map(|&player| self.name(player)).collect();
        if names.is_empty() { "nobody".into() } else { names.join(", ") }
    }

    fn listed(&self, rows: &[Row]) -> String {
        let row = |row: &Row| format!("{} {}", self.name(row.player), row.score);
        let rows: Vec<_> = rows.iter().map(row).collect();
        if rows.is_empty() { "nobody".into() } else { rows.join(", ") }
    }

    fn turns_and_leaders(&self) -> Option<(&[Row], &[usize])> {
        self.facts.turns.as_deref().zip(self.facts.leaders.as_deref())
    }

    fn seats(&self) -> Option<Option<Fault>> {
        let right = self.case.seat_order();
        let orders = self.orders();
        let Some(got) = orders.iter().find(|&order| *order != right) else {
            return (!orders.is_empty()).then_some(None);
        };
        let seated = |player: usize| {
            format!("{}, in seat {},", self.name(player), self.case.players[player].seat)
        };
        let (player, message) = match right.iter().find(|player| !got.contains(player)) {
            Some(&missing) => (missing, format!("{} never gets to play.", seated(missing))),
            None => {
                let (&due, &other) = right.iter().zip(got).find(|(due, other)| due != other)?;
                let other = seated(other);
                (due, format!("{} should go before {other} but goes after.", seated(due)))
            }
        };
        let fault = Fault::new(message).comparing(self.names(&right), self.names(got));
        Some(Some(fault.replayed(self.replay(Focus::Queued(player)))))
    }

    fn wrong_score(&self, rows: &[Row]) -> Option<Fault> {
        let row = self.miscored(rows)?;
        let player = &self.case.players[row.player];
        let right = right_score(player);
        let message = format!(
            "{}, ranked {}, should score {right}, but yours gives {}.",
            player.name, player.ranking, row.score
        );
        let focus = Focus::Scored { player: row.player, step: None };
        Some(Fault::new(message).comparing(right, row.score).replayed(self.replay(focus)))
    }

    fn wrong_leader(&self, turns: &[Row], leaders: &[usize]) -> Option<Fault> {
        let (right_leaders, _) = ranked(turns);
        let (turn, (&right, &got)) =
            right_leaders.iter().zip(leaders).enumerate().find(|&(turn, (&right, &got))| {
                let score = |player| turns[..=turn].iter().find(|row| row.player == player);
                score(right).map(|row| row.score) != score(got).map(|row| row.score)
            })?;
        let newest = turns[turn].player;
        let message = format!(
            "After {}'s turn the scores are {}. So {} leads, but yours says {}.",
            self.name(newest),
            self.listed(&turns[..=turn]),
            self.name(right),
            self.name(got)
        );
        let fault = Fault::new(message).comparing(self.name(right), self.name(got));
        Some(fault.replayed(self.replay(Focus::Offered(newest))))
    }

    fn wrong_results(&self, results: &[Row]) -> Option<Fault> {
        let (_, right) = ranked(self.facts.turns.as_deref().unwrap_or(results));
        let listed = |player: usize| results.iter().find(|row| row.player == player);
        // A score that is right here is not held against a wrong one in the game.
        let has_changed = |due: &&Row| {
            listed(due.player).is_some_and(|row| row != *due && self.miscored(&[*row]).is_some())
        };
        let (player, message) = if let Some(due) = right.iter().find(|r| listed(r.player).is_none())
        {
            if let Some(doubled) = self.facts.doubled {
                let message = format!("{} is in the results twice.", self.name(doubled));
                return Some(Fault::new(message).replayed(self.replay(Focus::Removed(doubled))));
            }
            (due.player, format!("{} played, but is not in the results.", self.name(due.player)))
        } else if let Some(due) = right.iter().find(has_changed) {
            let name = self.name(due.player);
            (due.player, format!("{name} scored {}, but the results say otherwise.", due.score))
        } else {
            let pair = results.windows(2).find(|pair| pair[0].score < pair[1].score)?;
            let [lower, higher] = [0, 1].map(|side| self.listed(&pair[side..=side]));
            (
                pair[1].player,
                format!("The results put {lower} above {higher}. Highest comes first."),
            )
        };
        let fault = Fault::new(message).comparing(self.listed(&right), self.listed(results));
        Some(fault.replayed(self.replay(Focus::Removed(player))))
    }

    /// A run without a tie, or with a worse fault, says nothing about ties.
    fn ties(&self) -> Option<Option<Fault>> {
        let turns = self.facts.turns.as_deref()?;
        let (right_leaders, right_results) = ranked(turns);
        let has_tie = right_results.windows(2).any(|pair| pair[0].score == pair[1].score);
        let results =
            self.facts.results.as_deref().filter(|_| self.fault(Aspect::Results).is_none());
        let leaders =
            self.facts.leaders.as_deref().filter(|_| self.fault(Aspect::Leader).is_none());
        if !has_tie || (results.is_none() && leaders.is_none()) {
            return None;
        }

        let players = |rows: &[Row]| rows.iter().map(|row| row.player).collect::<Vec<_>>();
        let allowed = "selection sort gives. The exercise allows it.";
        let (fault, newest) = if let Some(results) =
            results.filter(|rows| players(rows) != players(&right_results))
        {
            let fault =
                Fault::new(format!("Tied players come out in another order than {allowed}"));
            (fault.comparing(self.listed(&right_results), self.listed(results)), turns.len() - 1)
        } else {
            let mut pairs = right_leaders.iter().zip(leaders.unwrap_or_default()).enumerate();
            let Some((turn, (&right, &got))) = pairs.find(|(_, (right, got))| right != got) else {
                return Some(None);
            };
            let fault = Fault::new(format!("In a tie, the leader is not the one that {allowed}"));
            (fault.comparing(self.name(right), self.name(got)), turn)
        };
        Some(Some(fault.replayed(self.replay(Focus::Offered(turns[newest].player)))))
    }
}
