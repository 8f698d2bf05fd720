//! Reads the facts of a game from a program's lists.
//!
//! Which list is which is learnt once, from a run with many players, and is the program's
//! [`Layout`]. A run with one player has too little to tell them apart.

use std::collections::BTreeSet;

use super::cases::{Row, right_score};
use super::lines::{Line, List, lines, lists};
use crate::escape::{HIGHEST_SCORE, Player};

/// Beginnings of words that bring in the leader.
const LEADING: [&str; 10] =
    ["lead", "champ", "winner", "top", "best", "ahead", "winning", "highest", "peek", "first"];

/// What a program printed. `None` is what could not be read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Facts {
    /// The order in which the players leave their seats.
    pub moves: Option<Vec<usize>>,
    /// The order in which they play.
    pub turns: Option<Vec<Row>>,
    /// After each turn.
    pub leaders: Option<Vec<usize>>,
    pub results: Option<Vec<Row>>,
    /// Someone on two lines of the results in a row, which cuts the list short.
    pub doubled: Option<usize>,
    /// The first player whose seat's number is on none of the lines that should have it.
    pub unseated: Option<usize>,
    /// The first whose turn names no leader, in a program that names one as a rule.
    pub leaderless: Option<usize>,
    /// After the last turn, next to nobody is named at all.
    pub lacks_results: bool,
}

/// Where a program puts one of its lists.
#[derive(Clone, Debug)]
struct Place {
    form: String,
    nth: usize,
    /// Which of a line's numbers is the score.
    column: usize,
}

impl Place {
    fn of(list: &List, column: usize) -> Self {
        Self { form: list.form.clone(), nth: list.nth, column }
    }

    fn find<'a>(&self, lists: &'a [List]) -> Option<&'a List> {
        lists.iter().find(|list| list.form == self.form && list.nth == self.nth)
    }

    fn rows(&self, list: Option<&List>) -> Option<Vec<Row>> {
        let Some(list) = list else { return Some(Vec::new()) };
        let row = |(line, score): (&Line, i64)| Row { player: line.subject, score };
        Some(list.lines.iter().zip(list.column(self.column)?).map(row).collect())
    }
}

#[derive(Clone, Debug, Default)]
pub struct Layout {
    moves: Option<Place>,
    turns: Option<Place>,
    results: Option<Place>,
    has_leaders: bool,
}

/// How much a column of numbers looks like scores.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    AllTheSame,
    Large,
    InRange,
    MostlyRight,
}

/// A list that has scores in it.
struct Scored<'a> {
    list: &'a List,
    column: usize,
    likeness: Likeness,
}

impl Layout {
    pub fn learn(output: &str, players: &[Player]) -> Self {
        let lines = lines(output, players);
        let lists = lists(&lines);
        let long = || lists.iter().filter(|list| list.lines.len() * 2 > players.len());
        let scored: Vec<_> = long().filter_map(|list| scores_in(list, players)).collect();

        // Reversed, so that of two that are as good the earlier one wins.
        let mut turns = scored.iter().rev().max_by_key(|Scored { list, likeness, .. }| {
            let has_leaders = leaders(list, &lines, None, players).iter().all(Option::is_some);
            let names_two = list.lines.iter().all(|line| line.players_from(0).count() > 1);
            (has_leaders, *likeness > Likeness::AllTheSame, list.lines.len(), names_two, *likeness)
        });
        let is_after = |scored: &&Scored| turns.is_some_and(|t| scored.list.start() > t.list.end());
        let mut results = scored.iter().filter(is_after).max_by_key(|scored| scored.likeness);
        if let (Some(Scored { list, column, .. }), None) = (turns, results)
            && leaders(list, &lines, None, players).contains(&None)
            && list.column(*column).is_some_and(|scores| scores.is_sorted_by(|a, b| a >= b))
        {
            results = turns.take();
        }

        let game_start = turns.or(results).map_or(usize::MAX, |scored| scored.list.start());
        let moves = long().find(|list| {
            list.end() < game_start && list.lines[0].find_word(&["move", "moving"]).is_some()
        });
        let place = |scored: &Scored| Place::of(scored.list, scored.column);
        Self {
            moves: moves.map(|list| Place::of(list, 0)),
            turns: turns.map(place),
            results: results.map(place),
            has_leaders: turns.is_some_and(|turns| {
                !leaders(turns.list, &lines, results.map(|results| results.list.start()), players)
                    .contains(&None)
            }),
        }
    }

    pub fn parts(&self) -> usize {
        [&self.moves, &self.turns, &self.results].into_iter().flatten().count()
    }

    pub fn read(&self, output: &str, players: &[Player]) -> Facts {
        let lines = lines(output, players);
        let lists = lists(&lines);
        let turns = self.turns.as_ref().and_then(|place| place.find(&lists));
        // Debug prints of the same form may come before them, as many as there are players.
        let results = self.results.as_ref().and_then(|place| {
            let is_after_turns = |list: &List| turns.is_none_or(|turns| list.start() > turns.end());
            lists.iter().rfind(|list| list.form == place.form && is_after_turns(list))
        });
        let named_leaders =
            turns.map(|list| leaders(list, &lines, results.map(List::start), players));
        let leaderless = turns.zip(named_leaders.as_ref()).filter(|_| self.has_leaders).and_then(
            |(turns, leaders)| Some(turns.lines[leaders.iter().position(Option::is_none)?].subject),
        );
        let lacks_results = turns.is_some_and(|turns| {
            let later = lines[turns.end() + 1..].iter().flat_map(|line| line.players_from(0));
            self.results.is_none() && later.collect::<BTreeSet<_>>().len() * 2 < turns.lines.len()
        });
        let seat_lines = self
            .moves
            .as_ref()
            .and_then(|place| place.find(&lists))
            .map_or(&lines, |list| &list.lines);
        let is_unseated = |&player: &usize| {
            let own = || {
                seat_lines.iter().filter(|line| line.players_from(0).any(|named| named == player))
            };
            own().next().is_some()
                && !own()
                    .flat_map(Line::numbers)
                    .any(|n| n.unsigned_abs() == players[player].seat as u64)
        };
        let moves = self.moves.as_ref().map(|place| {
            let lines = place.find(&lists).into_iter().flat_map(|list| &list.lines);
            lines.map(|line| line.subject).collect()
        });
        // Results without turns mean that the turns were worded otherwise this time.
        let has_turns = turns.is_some() || results.is_none();
        Facts {
            moves,
            turns: self.turns.as_ref().filter(|_| has_turns).and_then(|place| place.rows(turns)),
            unseated: (0..players.len()).find(is_unseated),
            leaderless,
            lacks_results,
            leaders: match named_leaders {
                Some(leaders) => leaders.into_iter().collect(),
                None => (has_turns && self.turns.is_some()).then(Vec::new),
            },
            results: self.results.as_ref().and_then(|place| place.rows(results)),
            doubled: results
                .filter(|list| turns.is_none_or(|turns| list.start() > turns.end() + 1))
                .and_then(|list| list.repeats_line_before(&lines)),
        }
    }
}

/// The column that is most like scores. Rankings, seats and a count of the lines are not.
fn scores_in<'a>(list: &'a List, players: &[Player]) -> Option<Scored<'a>> {
    let subjects: Vec<_> = list.lines.iter().map(|line| &players[line.subject]).collect();
    let scored = |(column, numbers): (usize, Vec<i64>)| {
        let matching = |value: fn(&Player) -> i64| {
            subjects.iter().zip(&numbers).filter(|&(&player, &n)| value(player) == n).count()
        };
        let all_step_by =
            |step| numbers.windows(2).all(|pair| pair[1].wrapping_sub(pair[0]) == step);
        let known: [fn(&Player) -> i64; 3] =
            [|p| p.ranking.into(), |p| p.seat as i64, |p| p.seat as i64 + 1];
        if known.map(matching).contains(&numbers.len()) || all_step_by(1) || all_step_by(-1) {
            return None;
        }
        let likeness = if matching(right_score) * 2 > numbers.len() {
            Likeness::MostlyRight
        } else if all_step_by(0) {
            Likeness::AllTheSame
        } else if numbers.iter().all(|number| number.unsigned_abs() <= HIGHEST_SCORE.into()) {
            Likeness::InRange
        } else {
            Likeness::Large
        };
        Some(Scored { list, column, likeness })
    };
    let columns: Vec<_> = (0..).map_while(|column| Some((column, list.column(column)?))).collect();
    columns.into_iter().rev().filter_map(scored).max_by_key(|scored| scored.likeness)
}

/// Who leads after each turn: a second name on its line, or one that a later line calls the leader.
///
/// Where that is not right, any kind of line that always names the right player will do, so that no
/// wording can fail.
fn leaders(
    turns: &List,
    lines: &[Line],
    results_start: Option<usize>,
    players: &[Player],
) -> Vec<Option<usize>> {
    let ends = turns.lines[1..].iter().map(|line| line.index);
    let ends = ends.chain([results_start.unwrap_or(lines.len())]);
    let spans: Vec<_> =
        turns.lines.iter().zip(ends).map(|(turn, end)| &lines[turn.index..end]).collect();

    let announced = |line: &Line| {
        let word = line.find_word(&LEADING)?;
        line.players_from(word).next().or(line.players_from(0).last())
    };
    let by_words = spans.iter().map(|span| {
        let second_name = || span[0].players_from(0).nth(1);
        announced(&span[0]).or_else(second_name).or_else(|| span.iter().find_map(announced))
    });
    let by_words: Vec<_> = by_words.collect();
    let by_form = |form: String| -> Vec<_> {
        let line = |span: &&[Line]| {
            span[1..].iter().find(|line| line.form() == form)?.players_from(0).next()
        };
        spans.iter().map(line).collect()
    };
    let is_right = |leaders: &Vec<Option<usize>>| {
        let score = |player: usize| right_score(&players[player]);
        let mut best = None;
        turns.lines.iter().zip(leaders).all(|(turn, leader)| {
            best = best.max(Some(score(turn.subject)));
            leader.map(score) == best
        })
    };
    // A list of all who are in the queue, as a debug print has, says nothing of the leader.
    let is_about_one = |line: &&Line| line.players_from(0).count() == 1;
    let sample = spans.get(spans.len().saturating_sub(2)).map_or(&[][..], |span| &span[1..]);
    let others = sample.iter().filter(is_about_one).map(|line| by_form(line.form()));
    [by_words.clone()].into_iter().chain(others).find(is_right).unwrap_or(by_words)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::escape::cases;

    /// Prints a game with `{name}`, `{seat}`, `{rank}`, `{score}`, `{leader}` and `{place}` filled in.
    fn printed(forms: [&str; 3], players: &[Player], facts: &Facts) -> String {
        let fill = |form: &str, place: usize, row: &Row| {
            let Player { name, ranking, seat } = &players[row.player];
            let leader = &players[facts.leaders.as_ref().unwrap()[place]].name;
            form.replace("{name}", name)
                .replace("{seat}", &seat.to_string())
                .replace("{rank}", &ranking.to_string())
                .replace("{score}", &row.score.to_string())
                .replace("{leader}", leader)
                .replace("{place}", &(place + 1).to_string())
        };
        let parts = [&facts.turns, &facts.turns, &facts.results].into_iter().flatten().zip(forms);
        parts
            .flat_map(|(rows, form)| rows.iter().enumerate().map(|(n, row)| fill(form, n, row)))
            .map(|line| line + "\r\n")
            .collect()
    }

    #[test]
    fn the_same_facts_come_out_of_any_wording_for_any_number_of_players() {
        let wordings = [
            [
                "Moved to game: {name} from seat {seat}",
                "{name}\t{score}\t{leader}",
                "{name}\t{score}",
            ],
            ["{name} {rank} {seat}", "{name}{score} {leader}", "{name}-{score}"],
            [
                "{name} queues",
                "{name} got {score}.0\nLeader: {leader}",
                "{place}th {name}: {score}",
            ],
            [
                "",
                "key={name}{rank} h=99{rank}17\n{place}. {name} ({rank}) {score} {leader}",
                "{name} {score}",
            ],
            [
                "{name} sits",
                "{name} got {score}\n{name} is queued\nKing of the hill: {leader}",
                "{name} {score}",
            ],
            ["{name} score 0", "{name} scored {score}; {leader} leads", "{score} | {name}"],
        ];
        for forms in wordings {
            let mut layout = None;
            for case in cases::all(7) {
                let order = case.seat_order();
                let row =
                    |&player: &usize| Row { player, score: right_score(&case.players[player]) };
                let turns: Vec<_> = order.iter().map(row).collect();
                let (leaders, results) = cases::ranked(&turns);
                let facts = Facts {
                    moves: forms[0].starts_with("Moved").then_some(order),
                    turns: Some(turns),
                    leaders: Some(leaders),
                    results: Some(results),
                    ..Facts::default()
                };
                let output = printed(forms, &case.players, &facts);
                let layout = layout.get_or_insert_with(|| Layout::learn(&output, &case.players));
                let read = Facts { unseated: None, ..layout.read(&output, &case.players) };
                assert_eq!(read, facts, "{output}");
            }
        }
    }
}
