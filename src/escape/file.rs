//! The players file.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, bail};

use super::game::{MOST_SEATS, Player, USUAL_SEATS};
use crate::files::{
    Column, ColumnType, Loaded, Schema, Source, checked_name, quoted, read_records, summaries,
    whole_number,
};
use crate::saving::{Content, Row};

const NAME: usize = 0;
const RANKING: usize = 1;
const SEAT: usize = 2;

const SCHEMA: Schema = Schema {
    things: "players",
    expected: "name ranking seat",
    columns: &[
        Column::NAME,
        Column { headings: &["ranking", "rank"], holds: ColumnType::Number },
        Column { headings: &["seat", "seat number", "seat no"], holds: ColumnType::Number },
    ],
};

pub fn read(source: &Source) -> Result<Loaded<Vec<Player>>> {
    let Loaded { value: records, mut notes } = read_records(source, &SCHEMA)?;
    let mut players = Vec::new();
    let mut taken = BTreeMap::new();
    for record in &records {
        let name = record.text(NAME);
        let number = record.number(SEAT);
        let Some(seat) = usize::try_from(number).ok().filter(|&seat| seat < MOST_SEATS) else {
            return Err(record.error(format!(
                "there is no seat {number} (use a seat from 0 to {})",
                MOST_SEATS - 1
            )));
        };
        if let Some(first) = taken.insert(seat, record) {
            let other = first.text(NAME);
            let line = first.line;
            return Err(record.error(format!(
                "{name} wants seat {seat}, but {other} has it, on line {line} (give one of \
                 them a free seat)"
            )));
        }
        players.push(Player { name: name.into(), ranking: record.number(RANKING), seat });
    }
    if let Some((seat, record)) = taken.range(USUAL_SEATS..).next_back() {
        let place = &record.place;
        let usual = USUAL_SEATS - 1;
        notes.push(format!(
            "{place}: seat {seat} is past the usual {usual}, so there are {} seats",
            seat + 1
        ));
    }
    Ok(Loaded { value: players, notes })
}

/// Reads `name ranking`, as typed into the tab.
pub fn typed_player(text: &str, seat: usize) -> Result<Player> {
    let Some((name, ranking)) = text.rsplit_once([' ', ',']) else {
        bail!("give a name and then a ranking, such as Ada 36");
    };
    let name = checked_name(name.trim_end_matches([' ', ',']).trim_matches('"'), "name")?;
    Ok(Player { name, ranking: whole_number(ranking, "the ranking")?, seat })
}

fn is_a_word(name: &str) -> bool {
    name.chars().all(char::is_alphabetic)
}

impl Row for Player {
    const CONTENT: Content = Content::Players;

    fn read(source: &Source) -> Result<Loaded<Vec<Self>>> {
        read(source)
    }

    /// In the course's own form, which a student's program can read, unless the file or a name
    /// calls for CSV.
    fn write(players: &[Self], path: &Path) -> String {
        let is_csv = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("csv"));
        let has_separator = players.iter().any(|player| player.name.contains([',', ';', '|']));
        let (header, gap) =
            if is_csv || has_separator { ("name,ranking,seat\n", ',') } else { ("", ' ') };
        let written = |is_bare: fn(&str) -> bool| {
            let mut text = String::from(header);
            for Self { name, ranking, seat } in players {
                let name = if is_bare(name) { name } else { &quoted(name) };
                text += &format!("{name}{gap}{ranking}{gap}{seat}\n");
            }
            text
        };
        let text = written(is_a_word);
        // Without quotes, a player called Total would be taken for the sum of the others.
        let reads_back = read(&Source::sample(&text)).is_ok_and(|again| again.value == players);
        if reads_back {
            text
        } else {
            written(|name| is_a_word(name) && !summaries::is_label(name))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn saved_players_read_back_the_same_whatever_their_names() {
        let names = [
            "#1",
            "name",
            "Total",
            "Max",
            "Points Possible",
            "“Big”",
            "a, \"b\"; c",
            "007",
            "Agent 7",
            "a|b",
            "李 雷",
            "a  b",
            "O'Neil",
            "Bo,1,2",
            "=1+1",
        ];
        for (name, file) in names.into_iter().flat_map(|name| [(name, "p.txt"), (name, "p.CSV")]) {
            let own = Player { name: name.into(), ranking: -3, seat: 4 };
            let other = Player { name: "Ann".into(), ranking: 1, seat: 0 };
            for players in [vec![own.clone()], vec![other.clone(), own.clone()], vec![own, other]] {
                let text = Player::write(&players, Path::new(file));
                assert_eq!(read(&Source::sample(&text)).expect(&text).value, players, "{text}");
                assert!(!text.contains("\"Ann"), "{text}");
            }
        }
    }
}
