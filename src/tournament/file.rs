//! The roster file.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Result, bail};

use super::game::{Entrant, ROSTER_SIZES, SPECIES, SPECIES_STRENGTHS, STRENGTHS};
use crate::files::{
    Column, ColumnType, Loaded, Record, Schema, Source, is_same_word, quoted, read_records,
};
use crate::saving::{Content, Row};

const NAME: usize = 0;
const KIND: usize = 1;
const MIN: usize = 2;
const MAX: usize = 3;

const SCHEMA: Schema = Schema {
    things: "animals",
    expected: "name, species or name, species, min, max",
    columns: &[
        Column::NAME,
        Column { headings: &["species", "type"], holds: ColumnType::Choice(&SPECIES) },
        Column {
            headings: &["min", "min strength", "strength min", "minimum", "strength"],
            holds: ColumnType::OptionalNumber,
        },
        Column {
            headings: &["max", "max strength", "strength max", "maximum"],
            holds: ColumnType::OptionalNumber,
        },
    ],
};

pub fn read(source: &Source) -> Result<Loaded<Vec<Entrant>>> {
    let Loaded { value: records, notes } = read_records(source, &SCHEMA)?;
    let (fewest, most) = ROSTER_SIZES.into_inner();
    if let Some(extra) = records.get(most) {
        let animals = records.len();
        let surplus = records.len() - most;
        return Err(extra.error(format!(
            "there are {animals} animals, and the limit is {most} (take {surplus} out)"
        )));
    }

    let mut kinds = SPECIES.to_vec();
    let mut roster = Vec::new();
    let mut lines = HashMap::new();
    for record in &records {
        let name = record.text(NAME);
        let species = record.text(KIND);
        if let Some(line) = lines.insert(name, record.line) {
            return Err(record.error(format!(
                "the name {name} is taken, on line {line} (give each animal its own)"
            )));
        }
        let kind = kinds.iter().position(|kind| is_same_word(kind, species)).unwrap_or(kinds.len());
        if kind == kinds.len() {
            kinds.push(species);
        }
        // The reader has seen to it that an unknown species has its strengths.
        let strengths = given_strengths(record)?.unwrap_or_else(|| SPECIES_STRENGTHS[kind].clone());
        let species = SPECIES.get(kind).copied().unwrap_or(species).into();
        roster.push(Entrant { name: name.into(), species, kind, strengths });
    }
    if roster.len() < fewest {
        bail!(
            "{}: there is only one animal (a roster has {fewest} to {most}, so add another)",
            source.name
        );
    }
    Ok(Loaded { value: roster, notes })
}

fn given_strengths(record: &Record) -> Result<Option<RangeInclusive<u32>>> {
    let (weakest, strongest) = STRENGTHS.into_inner();
    let strength = |column| {
        let Some(number) = record.optional_number(column) else { return Ok(None) };
        match u32::try_from(number) {
            Ok(strength) if STRENGTHS.contains(&strength) => Ok(Some(strength)),
            _ => Err(record.error(format!(
                "a strength of {number} is out of range (use {weakest} to {strongest})"
            ))),
        }
    };
    match (strength(MIN)?, strength(MAX)?) {
        (None, None) => Ok(None),
        (None, Some(_)) => Err(record.error("there is a max but no min (give both, or min alone)")),
        (Some(min), Some(max)) if min > max => {
            Err(record.error(format!("min {min} is above max {max} (swap them)")))
        }
        (Some(min), max) => Ok(Some(min..=max.unwrap_or(min))),
    }
}

impl Row for Entrant {
    const CONTENT: Content = Content::Roster;

    fn read(source: &Source) -> Result<Loaded<Vec<Self>>> {
        read(source)
    }

    /// As CSV, with every name in quotes, so that one such as `#1` is not taken for a comment.
    fn write(roster: &[Self], _: &Path) -> String {
        let mut text = String::from("name,species,min,max\n");
        for Self { name, species, strengths, .. } in roster {
            let (min, max) = (strengths.start(), strengths.end());
            text += &format!("{},{},{min},{max}\n", quoted(name), quoted(species));
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_saved_roster_reads_back_the_same_whatever_its_names() {
        let mut roster =
            read(&Source::sample("Rex, Dog\nKeiko, Orca, 3, 9\nDolly, Llama")).unwrap().value;
        let names = [
            "#1",
            "name",
            "Total",
            "a, \"b\"; c",
            "007",
            "1e5",
            "Dog",
            "李 雷",
            "=1+1",
            "sep=;",
            "//",
            "'x'",
            "a  b",
            "-",
        ];
        for (name, index) in names.into_iter().flat_map(|name| [(name, 0), (name, 2)]) {
            let was = std::mem::replace(&mut roster[index].name, name.into());
            let text = Entrant::write(&roster, Path::new("roster.csv"));
            let again = read(&Source::sample(&text)).unwrap();
            assert_eq!(again.value, roster, "{text}");
            assert!(!text.contains("\"=") && !text.contains("\"-"), "a formula in {text}");
            roster[index].name = was;
        }
    }
}
