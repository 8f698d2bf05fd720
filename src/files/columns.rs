//! Says which field of a row belongs to which column.

use std::borrow::Cow;

use super::rows::{Field, Row, Separator, brief};
use super::schema::{Kind, Schema, is_numeric};

pub struct Order<'s> {
    pub schema: &'s Schema,
    pub separator: Separator,
    /// The column of each field in a row; `None` for a field that is not needed.
    pub slots: Vec<Option<usize>>,
    /// The field that is added to the name, if the name comes in two.
    pub last_name: Option<usize>,
}

impl<'s> Order<'s> {
    /// The schema's own order, after `margin` empty fields.
    pub fn usual(schema: &'s Schema, separator: Separator, margin: usize) -> Self {
        let slots = std::iter::repeat_n(None, margin).chain((0..schema.columns.len()).map(Some));
        Self { schema, separator, slots: slots.collect(), last_name: None }
    }

    /// The row's text for each of the schema's columns, or why it does not have the right fields.
    pub fn assign(&self, row: &Row) -> Result<Vec<String>, String> {
        let values = self.assign_with_gaps(row)?;
        for (column, value) in self.schema.columns.iter().zip(&values) {
            if column.is_needed() && value.is_empty() {
                return Err(format!("the {} is missing from \"{}\"", column.names[0], row.brief()));
            }
        }
        Ok(values)
    }

    /// The same, though some of the text may be missing.
    pub fn assign_with_gaps(&self, row: &Row) -> Result<Vec<String>, String> {
        if row.unclosed_quote {
            return Err("a quote is not closed".into());
        }
        let fields = match self.separator {
            Separator::WhiteSpace => self.between_anchors(row)?,
            Separator::Char(_) => self.between_separators(row)?,
        };
        // Most rows are like this, and it spares the largest files an allocation a row.
        let is_in_order = self.slots.iter().copied().eq((0..fields.len()).map(Some));
        if is_in_order && fields.len() == self.schema.columns.len() {
            return Ok(fields);
        }
        let last_name = self.last_name.and_then(|slot| fields.get(slot).cloned());
        let mut values = vec![String::new(); self.schema.columns.len()];
        for (slot, field) in self.slots.iter().zip(fields) {
            if let Some(index) = *slot {
                values[index] = field;
            }
        }
        if let Some(last_name) = last_name {
            let name = &mut values[self.schema.name_column()];
            *name = format!("{name} {last_name}").trim().into();
        }
        Ok(values)
    }

    /// The row's comment, if it follows a bare name between separators and so may be part of it.
    pub fn comment_after_name<'r>(&self, row: &Row<'r>) -> Option<&'r str> {
        let last = row.fields.last()?;
        let slot = row.fields.len() - 1;
        let is_name = self.slots.get(slot) == Some(&Some(self.schema.name_column()))
            || self.last_name == Some(slot);
        let is_bare = !last.text.is_empty() && last.text == last.written;
        row.comment.filter(|_| is_name && is_bare && self.separator != Separator::WhiteSpace)
    }

    fn between_separators(&self, row: &Row) -> Result<Vec<String>, String> {
        let fields = &row.fields[..row.used()];
        if let [.., extra] = fields.get(self.slots.len()..).unwrap_or_default() {
            return Err(format!(
                "there is an extra field, \"{}\", so remove it or quote a name that holds the \
                 separator",
                brief(&extra.text)
            ));
        }
        for (field, _) in fields.iter().zip(&self.slots).filter(|(_, slot)| slot.is_some()) {
            refuse_stray_separator(field.written)?;
        }
        let mut texts: Vec<String> = fields.iter().map(|field| field.text.to_string()).collect();
        if let Some(tag) = self.comment_after_name(row).filter(|comment| is_tag(comment))
            && let Some(name) = texts.last_mut()
        {
            *name += tag.trim_end();
        }
        Ok(texts)
    }

    /// Gives each column one word, counting in from both ends, and the name all that lies between.
    ///
    /// In `Old Rex Dog 9`, `9` is one of the two optional numbers and `Dog` the species, which leaves
    /// one word over for the name.
    fn between_anchors(&self, row: &Row) -> Result<Vec<String>, String> {
        let words = row.joined(self.separator, |pair| self.schema.is_choice(pair));
        let is = |kind: Kind, slot: &Option<usize>| {
            slot.is_some_and(|index| self.schema.columns[index].kind == kind)
        };
        let optional =
            self.slots.iter().rev().take_while(|slot| is(Kind::OptionalNumber, slot)).count();
        let optional_given =
            words.iter().rev().take(optional).take_while(|word| is_numeric(&word.text)).count();
        let mut fields: Vec<String> = words.iter().map(|word| word.text.to_string()).collect();

        let first = self.slots.iter().position(|slot| is(Kind::Name, slot));
        let words_over = words.len().checked_sub(self.slots.len() - optional + optional_given);
        let (Some(first), Some(words_over)) = (first, words_over) else { return Ok(fields) };
        let parts = words[first..=first + words_over].iter().map(Field::as_written);
        let name = match words_over {
            0 => Cow::from(words[first].as_written()),
            _ => parts.clone().collect::<Vec<_>>().join(" ").into(),
        };
        refuse_stray_separator(&name)?;
        if words_over > 0 {
            fields.splice(first..=first + words_over, [name.to_string()]);
        }
        // With a word where a number belongs, that is the mistake to report.
        let is_anchored = self
            .slots
            .iter()
            .zip(&fields)
            .all(|(slot, field)| !is(Kind::Number, slot) || is_numeric(field));
        if is_anchored && parts.clone().any(is_numeric) {
            let name = brief(&name);
            return Err(format!(
                "the name \"{name}\" holds a number, so quote it or take a field away"
            ));
        }
        Ok(fields)
    }
}

/// `#A`, as in `Team #A`, and not `# late`.
pub fn is_tag(comment: &str) -> bool {
    comment.trim_start().chars().nth(1).is_some_and(|c| !c.is_whitespace())
}

/// Otherwise `Jack, Dog`, cut at its white space, would be read as an animal named `Jack,`.
fn refuse_stray_separator(field: &str) -> Result<(), String> {
    const SEPARATORS: [char; 3] = [',', ';', '|'];
    if field.starts_with(SEPARATORS) || field.ends_with(SEPARATORS) {
        let field = brief(field);
        return Err(format!("\"{field}\" has a stray separator, so use one kind throughout"));
    }
    Ok(())
}
