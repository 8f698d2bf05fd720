//! Says which field of a row belongs to which column, with or without a header.

use super::rows::{Field, Row, Separator};

/// The columns of one kind of file, in their order when there is no header.
pub struct Schema {
    /// What the records are, in the plural.
    pub things: &'static str,
    /// How a record is written, for error messages.
    pub expected: &'static str,
    pub columns: &'static [Column],
    /// The most that a record's last number can be. It tells `Spring term 2024` from a record.
    pub last_number_limit: i32,
}

pub struct Column {
    /// What a header may call it. The first is the name that messages use.
    pub names: &'static [&'static str],
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Free text. Between white space, it takes the words that no other column needs.
    Name,
    /// One of these, or else a word that the row's optional numbers describe.
    Choice(&'static [&'static str]),
    Number,
    OptionalNumber,
}

/// Lower case, letters and digits only: the form in which headers and choices are compared.
pub fn simplified(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// Whether this is meant as a number, whole or not.
pub fn is_numeric(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_digit() || "+-−.,".contains(c))
}

impl Schema {
    pub(super) fn is_choice(&self, text: &str) -> bool {
        self.columns.iter().any(|column| match column.kind {
            Kind::Choice(choices) => {
                choices.iter().any(|choice| simplified(choice) == simplified(text))
            }
            _ => false,
        })
    }

    /// The column that a header field names, and how far down that column's names it stands.
    fn column_named(&self, text: &str) -> Option<(usize, usize)> {
        let text = simplified(text);
        self.columns.iter().enumerate().find_map(|(index, column)| {
            Some((index, column.names.iter().position(|name| simplified(name) == text)?))
        })
    }
}

/// The column of each field in a row; `None` for a field that is not needed.
pub struct Order<'s> {
    schema: &'s Schema,
    separator: Separator,
    slots: Vec<Option<usize>>,
}

impl<'s> Order<'s> {
    /// The schema's own order, after `margin` empty fields.
    pub fn standard(schema: &'s Schema, separator: Separator, margin: usize) -> Self {
        let slots = std::iter::repeat_n(None, margin).chain((0..schema.columns.len()).map(Some));
        Self { schema, separator, slots: slots.collect() }
    }

    /// The order that this row gives, if it names every needed column.
    pub fn from_header(
        schema: &'s Schema,
        separator: Separator,
        row: &Row,
    ) -> Option<Result<Self, String>> {
        let column_of = |text: &str| schema.column_named(text).map(|(column, _)| column);
        // `max strength` is one column, unless `strength` is all that names another.
        let is_spare = |column| {
            row.fields.iter().filter(|word| column_of(&word.text) == Some(column)).count() > 1
        };
        let fields = joined(row, separator, |pair| {
            let second = pair.rsplit(' ').next().and_then(column_of);
            column_of(pair).is_some_and(|whole| {
                second.is_none_or(|column| column == whole || is_spare(column))
            })
        });
        let named: Vec<_> = fields.iter().map(|field| schema.column_named(&field.text)).collect();
        let mut slots = vec![None; fields.len()];
        let mut repeated = None;
        for (index, column) in schema.columns.iter().enumerate() {
            // With both `name` and `player`, the column's own name wins.
            let best = named.iter().flatten().filter(|(named, _)| *named == index).min();
            let mut places =
                (0..named.len()).filter(|&slot| best.is_some() && named[slot].as_ref() == best);
            match places.next() {
                Some(slot) => slots[slot] = Some(index),
                None if column.kind == Kind::OptionalNumber => {}
                None => return None,
            }
            repeated = repeated.or(places.next());
        }
        Some(match repeated {
            Some(slot) => {
                Err(format!("the header has two \"{}\" columns, so rename one", fields[slot].text))
            }
            None => Ok(Self { schema, separator, slots }),
        })
    }

    /// The row's text for each of the schema's columns, or why it does not have the right fields.
    pub fn assign(&self, row: &Row) -> Result<Vec<String>, String> {
        if row.unclosed_quote {
            return Err("a quote is not closed".into());
        }
        let mut values = vec![String::new(); self.schema.columns.len()];
        let (slots, fields) = match self.separator {
            Separator::WhiteSpace => self.between_anchors(row)?,
            Separator::Char(_) => {
                for (field, _) in
                    row.fields.iter().zip(&self.slots).filter(|(_, slot)| slot.is_some())
                {
                    refuse_stray_separator(field.written)?;
                }
                let texts = row.fields[..row.used()].iter().map(|field| field.text.to_string());
                (self.slots.clone(), texts.collect())
            }
        };
        if fields.len() > slots.len() {
            return Err(format!(
                "there is an extra field, \"{}\"",
                brief(&fields[fields.len() - 1])
            ));
        }
        if let Some(&missing) =
            slots[fields.len()..].iter().flatten().find(|&&index| self.is_needed(index))
        {
            return Err(format!("the {} is missing", self.schema.columns[missing].names[0]));
        }
        for (slot, field) in slots.into_iter().zip(fields) {
            if let Some(index) = slot {
                values[index] = field;
            }
        }
        Ok(values)
    }

    /// Whether the row has fewer fields than a record needs.
    pub fn is_short(&self, row: &Row) -> bool {
        row.used() < (0..self.schema.columns.len()).filter(|&index| self.is_needed(index)).count()
    }

    fn is_needed(&self, index: usize) -> bool {
        self.schema.columns[index].kind != Kind::OptionalNumber
    }

    /// Gives each column one word, counting in from both ends, and the name all that lies between.
    fn between_anchors(&self, row: &Row) -> Result<(Vec<Option<usize>>, Vec<String>), String> {
        let words = joined(row, self.separator, |pair| self.schema.is_choice(pair));
        let optional = self
            .slots
            .iter()
            .rev()
            .take_while(|slot| slot.is_some_and(|i| !self.is_needed(i)))
            .count();
        let given =
            words.iter().rev().take(optional).take_while(|word| is_numeric(&word.text)).count();
        let slots = self.slots[..self.slots.len() - optional + given].to_vec();
        let mut fields: Vec<String> = words.iter().map(|word| word.text.to_string()).collect();

        let is_name =
            |slot: &Option<usize>| slot.is_some_and(|i| self.schema.columns[i].kind == Kind::Name);
        let (Some(first), Some(surplus)) =
            (slots.iter().position(is_name), words.len().checked_sub(slots.len()))
        else {
            return Ok((slots, fields));
        };
        let parts = &words[first..=first + surplus];
        let name = parts.iter().map(Field::as_written).collect::<Vec<_>>().join(" ");
        if parts.iter().any(|part| is_numeric(part.as_written())) {
            let name = brief(&name);
            return Err(format!(
                "the name \"{name}\" holds a number, so quote it or take a field away"
            ));
        }
        refuse_stray_separator(&name)?;
        if surplus > 0 {
            fields.splice(first..=first + surplus, [name]);
        }
        Ok((slots, fields))
    }
}

/// Otherwise `Jack, Dog`, cut at its white space, would be read as an animal named `Jack,`.
fn refuse_stray_separator(field: &str) -> Result<(), String> {
    const SEPARATORS: [char; 3] = [',', ';', '|'];
    if field.starts_with(SEPARATORS) || field.ends_with(SEPARATORS) {
        return Err(format!(
            "\"{}\" has a stray separator, so use one kind throughout the file",
            brief(field)
        ));
    }
    Ok(())
}

impl Field<'_> {
    /// A joined pair has no one place in the source.
    fn as_written(&self) -> &str {
        if self.written.is_empty() { &self.text } else { self.written }
    }
}

/// The row's fields; between white space, with each pair of words that `belong` together as one.
fn joined<'a>(
    row: &Row<'a>,
    separator: Separator,
    belong: impl Fn(&str) -> bool,
) -> Vec<Field<'a>> {
    if separator != Separator::WhiteSpace {
        return row.fields.clone();
    }
    let is_word = |field: &Field| field.written.starts_with(char::is_alphabetic);
    let mut fields: Vec<Field> = Vec::new();
    for field in &row.fields {
        if let Some(last) = fields.last_mut().filter(|last| is_word(last) && is_word(field)) {
            let pair = format!("{} {}", last.text, field.text);
            if belong(&pair) {
                *last = Field { text: pair.into(), written: "" };
                continue;
            }
        }
        fields.push(field.clone());
    }
    fields
}

/// Enough of a field to recognise it by in a message.
pub fn brief(text: &str) -> String {
    crate::text::cut(&text[..text.floor_char_boundary(200)], 40).into_owned()
}
