//! Judges one run. Each aspect builds on what the program itself printed before it, so a wrong
//! score does not make the leader wrong too.

use super::cases::{Case, FILE, Row, ranked, right_score};
use super::classes::{DISPLAY, MOVE, SIMULATE};
use super::read::Facts;
use crate::check::exam::{self, TestCase};
use crate::check::finding::{Fault, FaultReplay};
use crate::check::sheet::first_spelling;
use crate::escape::{self, Focus};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aspect {
    Running,
    Seats,
    Scores,
    Leader,
    Results,
    Ties,
}

pub type Trial = exam::Trial<Case, Facts>;

impl Trial {
    /// Whether the output has what it takes to judge this aspect.
    pub fn shows(&self, aspect: Aspect) -> bool {
        match aspect {
            Aspect::Running => true,
            Aspect::Seats => !self.orders().is_empty(),
            Aspect::Scores => self.scores().is_some(),
            Aspect::Leader => self.facts.turns.is_some() && self.facts.leaders.is_some(),
            Aspect::Results => self.facts.results.is_some(),
            // A run without a tie, or with a worse fault, says nothing about ties.
            Aspect::Ties => {
                let (_, results) = ranked(self.facts.turns.as_deref().unwrap_or_default());
                let has_tie = results.windows(2).any(|pair| pair[0].score == pair[1].score);
                has_tie && (self.holds(Aspect::Results) || self.holds(Aspect::Leader))
            }
        }
    }

    pub fn holds(&self, aspect: Aspect) -> bool {
        self.shows(aspect) && self.fault(aspect).is_none()
    }

    pub fn fault(&self, aspect: Aspect) -> Option<Fault> {
        let given = format!("All that it gets is {FILE}, in the folder that it runs in.");
        let fault = match aspect {
            Aspect::Running => Fault::of_trouble(&self.run, &given),
            Aspect::Seats => self.wrong_seats().or_else(|| self.wrong_seat_number()),
            Aspect::Scores => self.wrong_score(),
            Aspect::Leader => self.wrong_leader(),
            Aspect::Results => self.wrong_results(),
            Aspect::Ties => self.other_ties(),
        };
        let fault = fault?.in_run(&self.run, self.case.input());
        let method = match aspect {
            _ if self.run.calls.is_none() => return Some(fault),
            Aspect::Running => return Some(fault),
            Aspect::Seats => MOVE,
            Aspect::Scores | Aspect::Leader => SIMULATE,
            Aspect::Results | Aspect::Ties => DISPLAY,
        };
        Some(Fault { method: Some(first_spelling(method).into()), ..fault })
    }

    pub fn scores(&self) -> Option<&[Row]> {
        self.facts.turns.as_deref().or(self.facts.results.as_deref())
    }

    /// The order of the moves and that of the turns, as far as they could be read.
    pub fn orders(&self) -> Vec<Vec<usize>> {
        let turns = self.facts.turns.as_deref().map(players_in);
        [self.facts.moves.clone(), turns].into_iter().flatten().collect()
    }

    /// The first player whose score is wrong.
    pub fn miscored(&self) -> Option<&Row> {
        self.scores()?.iter().find(|row| !self.is_right(row))
    }

    fn is_right(&self, row: &Row) -> bool {
        row.score == right_score(&self.case.players[row.player])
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

    fn wrong_seats(&self) -> Option<Fault> {
        let right = self.case.seat_order();
        let got = self.orders().into_iter().find(|order| *order != right)?;
        let seated = |player: usize| {
            format!("{}, in seat {},", self.name(player), self.case.players[player].seat)
        };
        let (player, message) = match right.iter().find(|player| !got.contains(player)) {
            Some(&missing) => (missing, format!("{} never gets to play.", seated(missing))),
            None => {
                let (&due, &other) = right.iter().zip(&got).find(|(due, other)| due != other)?;
                let other = seated(other);
                (due, format!("{} should go before {other} but goes after.", seated(due)))
            }
        };
        let fault = Fault::new(message).comparing(self.names(&right), self.names(&got));
        Some(fault.replayed(self.replay(Focus::Queued(player))))
    }

    fn wrong_seat_number(&self) -> Option<Fault> {
        let player = self.facts.unseated.filter(|_| self.shows(Aspect::Seats))?;
        let (name, seat) = (self.name(player), self.case.players[player].seat);
        let message = format!(
            "{name} moves from seat {seat}, but no line says so with that name and number."
        );
        Some(Fault::new(message).replayed(self.replay(Focus::Queued(player))))
    }

    fn wrong_score(&self) -> Option<Fault> {
        let row = self.miscored()?;
        let player = &self.case.players[row.player];
        let right = right_score(player);
        let message = format!(
            "{}, ranked {}, should score {right}, but yours gives {}.",
            player.name, player.ranking, row.score
        );
        let focus = Focus::Scored { player: row.player, step: None };
        Some(Fault::new(message).comparing(right, row.score).replayed(self.replay(focus)))
    }

    fn wrong_leader(&self) -> Option<Fault> {
        if let Some(player) = self.facts.leaderless {
            let message = format!("After {}'s turn, yours names no leader.", self.name(player));
            return Some(Fault::new(message).replayed(self.replay(Focus::Offered(player))));
        }
        let (turns, leaders) = (self.facts.turns.as_ref()?, self.facts.leaders.as_ref()?);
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

    fn wrong_results(&self) -> Option<Fault> {
        if self.facts.lacks_results {
            return Some(Fault::new("After the last turn, yours prints no results."));
        }
        let results = self.facts.results.as_ref()?;
        let (_, right) = ranked(self.scores()?);
        let listed = |player: usize| results.iter().find(|row| row.player == player);
        // A score that is right here is not held against a wrong one in the game.
        let has_changed =
            |due: &&Row| listed(due.player).is_some_and(|row| row != *due && !self.is_right(row));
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
            let message = format!("The results put {lower} above {higher}. Highest comes first.");
            (pair[1].player, message)
        };
        let fault = Fault::new(message).comparing(self.listed(&right), self.listed(results));
        Some(fault.replayed(self.replay(Focus::Removed(player))))
    }

    fn other_ties(&self) -> Option<Fault> {
        let turns = self.facts.turns.as_ref().filter(|_| self.shows(Aspect::Ties))?;
        let (right_leaders, right_results) = ranked(turns);
        let at_turn = |turn: usize| self.replay(Focus::Offered(turns[turn].player));
        let allowed = "a selection sort gives.";
        if let Some(results) = self.facts.results.as_ref().filter(|_| self.holds(Aspect::Results))
            && players_in(results) != players_in(&right_results)
        {
            let message = format!("Tied players come out in another order than {allowed}");
            let [right, got] = [&right_results, results].map(|rows| self.listed(rows));
            return Some(
                Fault::new(message).comparing(right, got).replayed(at_turn(turns.len() - 1)),
            );
        }
        let leaders = self.facts.leaders.as_ref().filter(|_| self.holds(Aspect::Leader))?;
        let turn = right_leaders.iter().zip(leaders).position(|(right, got)| right != got)?;
        let fault = Fault::new(format!("In a tie, the leader is not the one that {allowed}"));
        let fault = fault.comparing(self.name(right_leaders[turn]), self.name(leaders[turn]));
        Some(fault.replayed(at_turn(turn)))
    }
}

fn players_in(rows: &[Row]) -> Vec<usize> {
    rows.iter().map(|row| row.player).collect()
}
