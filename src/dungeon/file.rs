//! The monsters file.

use std::collections::HashMap;
use std::rc::Rc;

use anyhow::Result;

use super::game::Monster;
use crate::files::{Column, ColumnType, Loaded, Schema, Source, read_records};

const X: usize = 0;
const Y: usize = 1;
const NAME: usize = 2;
const LEVEL: usize = 3;

const SCHEMA: Schema = Schema {
    things: "monsters",
    expected: "x y name level",
    columns: &[
        Column { headings: &["x", "column", "col"], holds: ColumnType::Number },
        Column { headings: &["y", "row"], holds: ColumnType::Number },
        Column::NAME,
        Column { headings: &["level"], holds: ColumnType::Number },
    ],
};

pub fn read(source: &Source) -> Result<Loaded<Vec<Rc<Monster>>>> {
    let Loaded { value: records, notes } = read_records(source, &SCHEMA)?;
    let mut monsters = Vec::new();
    let mut kinds = HashMap::new();
    for (id, record) in records.iter().enumerate() {
        let name = record.text(NAME);
        let level = record.number(LEVEL);
        let new_kind = kinds.len();
        monsters.push(Rc::new(Monster {
            id,
            kind: *kinds.entry(name).or_insert(new_kind),
            name: name.into(),
            level: u32::try_from(level)
                .map_err(|_| record.error(format!("level {level} is below 0 (use 0 or more)")))?,
            x: record.number(X),
            y: record.number(Y),
            origin: record.place.clone(),
        }));
    }
    Ok(Loaded { value: monsters, notes })
}
