//! Says which cells of a row belong to which column.

use super::cells::{brief, is_numeric, is_same_word, simplified};
use super::schema::{ColumnType, Schema};
use super::table::{Remark, Row, SPACE, Table};

const FIRST_NAME: [&str; 4] = ["firstname", "givenname", "forename", "first"];
const LAST_NAME: [&str; 4] = ["lastname", "surname", "familyname", "last"];
/// Between white space. More than a name or a header has, and it bounds the work on each row.
const MOST_WORDS: usize = 100;

pub struct Header<'s> {
    pub schema: &'s Schema,
    separator: char,
    /// For each column, its places in a row: none if it is left out, and two for a name in halves.
    places: Vec<Vec<usize>>,
    width: usize,
}

impl<'s> Header<'s> {
    /// For a table with none. It may begin further right than the first column.
    pub fn usual(schema: &'s Schema, table: &Table) -> Self {
        let empty = |row: &Row| row.cells.iter().take_while(|cell| cell.is_empty()).count();
        let margin = table.rows.iter().map(empty).min().unwrap_or(0);
        let width = margin + schema.columns.len();
        let places = (margin..width).map(|place| vec![place]).collect();
        Self { schema, separator: table.separator, places, width }
    }

    /// Takes any row for a header. It is one if it [lacks](Self::lacking) nothing.
    pub fn read(schema: &'s Schema, separator: char, row: &Row) -> Self {
        let headings = headings(schema, separator, row);
        let find = |wanted: &str| {
            let wanted = simplified(wanted);
            let places = (0..headings.len()).filter(|&place| headings[place] == wanted);
            Some(places.collect::<Vec<_>>()).filter(|places| !places.is_empty())
        };
        let best = |wanted: &[&str]| wanted.iter().find_map(|heading| find(heading));
        let mut places: Vec<_> =
            schema.columns.iter().map(|column| best(column.headings).unwrap_or_default()).collect();

        let name = &mut places[schema.name_column()];
        // Beside a first and a last name, `Student` is a number.
        let has_whole_name = !name.is_empty() && find("student").as_ref() != Some(name);
        match (best(&FIRST_NAME), best(&LAST_NAME), find("name")) {
            _ if separator == SPACE => {}
            (Some(first), Some(last), _) if !has_whole_name => *name = [first, last].concat(),
            (Some(first), None, Some(last)) | (None, Some(last), Some(first)) => {
                *name = [first, last].concat()
            }
            _ => {}
        }
        let width = if separator == SPACE { headings.len() } else { row.width };
        Self { schema, separator, places, width }
    }

    /// The first heading of each needed column that is not there.
    pub fn lacking(&self) -> Vec<&str> {
        let columns = self.schema.columns.iter().zip(&self.places);
        let lacking = columns.filter(|(column, places)| column.is_needed() && places.is_empty());
        lacking.map(|(column, _)| column.headings[0]).collect()
    }

    /// Refuses a column that is there twice, and notes any unknown one that may matter: it may be a
    /// missing one misnamed or, between white space, a part of the name.
    pub fn check(&self, row: &Row, notes: &mut Vec<Remark>) -> Result<(), Remark> {
        let headings = headings(self.schema, self.separator, row);
        let may_matter = self.separator == SPACE || self.places.iter().any(Vec::is_empty);
        for (place, heading) in headings.iter().enumerate() {
            let is_known = self.places.iter().any(|places| places.contains(&place));
            let shown = brief(heading);
            if is_known && headings[place + 1..].contains(heading) {
                return Err(
                    row.remark(format!("the header has two \"{shown}\" columns, so rename one"))
                );
            } else if !is_known && may_matter && !heading.is_empty() {
                notes.push(row.remark(format!("left out the column \"{shown}\"")));
            }
        }
        Ok(())
    }

    /// The row with one cell for each column, in the schema's order. Some may be empty.
    pub fn arrange(&self, row: &Row) -> Result<Row, Remark> {
        let cells = if self.separator == SPACE { &self.with_one_name(row)? } else { &row.cells };
        if let Some(extra) = cells.get(self.width..).and_then(<[String]>::last) {
            return Err(row.remark(format!(
                "there is an extra field, \"{}\", so remove it or quote a name that holds the \
                 separator",
                brief(extra)
            )));
        }
        let joined = |places: &Vec<usize>| {
            let parts: Vec<_> =
                places.iter().filter_map(|&place| cells.get(place).cloned()).collect();
            parts.join(" ").trim().to_owned()
        };
        Ok(Row {
            cells: self.places.iter().map(joined).collect(),
            written: row.written.clone(),
            ..*row
        })
    }

    /// Gives each column one word, counting in from both ends, and the name all that lies between.
    ///
    /// In `Old Rex Dog 9`, `9` is one of the two optional numbers and `Dog` the species, which
    /// leaves one word over for the name.
    fn with_one_name(&self, row: &Row) -> Result<Vec<String>, Remark> {
        if row.cells.len() > MOST_WORDS {
            return Err(row
                .about(format!("has over {MOST_WORDS} words, so put commas between its columns")));
        }
        let columns = || self.schema.columns.iter().zip(&self.places);
        let mut words = pairs_joined(&row.cells, |first, second| {
            columns().any(|(column, _)| match column.holds {
                ColumnType::Choice(choices) => {
                    let is_pair = |(a, b)| is_same_word(a, first) && is_same_word(b, second);
                    choices.iter().filter_map(|choice| choice.split_once(' ')).any(is_pair)
                }
                _ => false,
            })
        });
        let is_optional = |&place: &usize| {
            columns().any(|(column, places)| !column.is_needed() && *places == [place])
        };
        let optional = (0..self.width).rev().take_while(is_optional).count();
        let given = words.iter().rev().take(optional).take_while(|word| is_numeric(word)).count();
        let Some(over) = words.len().checked_sub(self.width - optional + given) else {
            return Ok(words);
        };

        let first = self.places[self.schema.name_column()][0];
        let parts: Vec<_> = words.drain(first..=first + over).collect();
        let name = match &parts[..] {
            [only] => only.clone(),
            _ => parts.iter().map(|word| row.as_written(word)).collect::<Vec<_>>().join(" "),
        };
        words.insert(first, name.clone());
        // With a word where a number belongs, that is the mistake to report.
        let mut numbers = columns().filter(|(column, _)| column.holds == ColumnType::Number);
        let has_its_numbers = numbers.all(|(_, places)| is_numeric(&words[places[0]]));
        // Otherwise `Jack, Dog` would be an animal named `Jack,`.
        if name.trim_matches([',', ';', '|']) != name && !row.has_in_quotes(&name) {
            Err(row.about("has a stray separator, so use one kind throughout"))
        } else if over > 0 && is_a_bullet(&parts[0]) {
            Err(row.about("has a bullet or a line number, so take that away"))
        } else if over > 0 && has_its_numbers && parts.iter().any(|word| is_numeric(word)) {
            let name = brief(&name);
            Err(row.remark(format!(
                "the name \"{name}\" holds a number, so quote it or take a field away"
            )))
        } else {
            Ok(words)
        }
    }
}

/// Such as `-` or `1.`
fn is_a_bullet(word: &str) -> bool {
    ["-", "*", "•"].contains(&word) || word.strip_suffix(['.', ')']).is_some_and(is_numeric)
}

/// Simplified, and without the `(1002)` that a gradebook adds. Between white space, two words may
/// be one heading.
fn headings(schema: &Schema, separator: char, row: &Row) -> Vec<String> {
    let without_id =
        |cell: &String| match cell.strip_suffix(')').and_then(|rest| rest.rsplit_once('(')) {
            Some((heading, id)) if is_numeric(id) => simplified(heading),
            _ => simplified(cell),
        };
    let words: Vec<_> = row.cells.iter().map(without_id).collect();
    if separator != SPACE || words.len() > MOST_WORDS {
        return words;
    }
    let column_of = |word: &str| {
        schema.columns.iter().position(|column| {
            column.headings.iter().any(|heading| heading.split(' ').collect::<String>() == word)
        })
    };
    let named: Vec<_> = words.iter().filter_map(|word| column_of(word)).collect();
    // `max strength` is one column, unless `strength` is all that names another.
    let can_be_spared = |word: &str, whole| {
        column_of(word).is_none_or(|own| {
            own == whole || named.iter().filter(|&&other| other == own).count() > 1
        })
    };
    let joined = pairs_joined(&words, |first, second| {
        column_of(&[first, second].concat())
            .is_some_and(|whole| can_be_spared(first, whole) && can_be_spared(second, whole))
    });
    joined.iter().map(|heading| simplified(heading)).filter(|heading| !heading.is_empty()).collect()
}

fn pairs_joined(words: &[String], are_one: impl Fn(&str, &str) -> bool) -> Vec<String> {
    let mut joined = Vec::new();
    let mut words = words.iter().peekable();
    while let Some(first) = words.next() {
        let second = words.next_if(|second| are_one(first, second));
        joined.push(second.map_or_else(|| first.clone(), |second| format!("{first} {second}")));
    }
    joined
}
