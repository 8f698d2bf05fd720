//! Reads a header row.

use super::columns::Order;
use super::rows::{Field, Row, Separator};
use super::schema::{Schema, is_numeric, is_same_word};

const FIRST_NAME: [&str; 4] = ["first name", "first", "given name", "forename"];
const LAST_NAME: [&str; 4] = ["last name", "last", "surname", "family name"];

pub struct Header<'s> {
    pub order: Order<'s>,
    /// The columns that are left out although they may matter.
    pub doubtful: Vec<String>,
}

/// `None` unless the row names every needed column.
pub fn read<'s>(
    schema: &'s Schema,
    separator: Separator,
    row: &Row,
) -> Option<Result<Header<'s>, String>> {
    let column_of = |text: &str| schema.column_named(text).map(|(column, _)| column);
    let mut mentions = vec![0; schema.columns.len()];
    for column in row.fields.iter().filter_map(|word| column_of(&word.text)) {
        mentions[column] += 1;
    }
    // `max strength` is one column, unless `strength` is all that names another.
    let fields = row.joined(separator, |pair| {
        let leaves_others_a_name = |whole| {
            pair.split(' ')
                .filter_map(column_of)
                .all(|column| column == whole || mentions[column] > 1)
        };
        column_of(pair).is_some_and(leaves_others_a_name)
    });

    let mut named: Vec<_> = fields.iter().map(|field| schema.column_named(&field.text)).collect();
    let two_names = first_and_last_name(schema, separator, &fields);
    if let Some([first, _]) = two_names {
        named[first] = Some((schema.name_column(), 0));
    }
    let last_name = two_names.map(|[_, last]| last);
    let mut slots = vec![None; fields.len()];
    let mut repeated = None;
    let mut is_complete = true;
    for (index, column) in schema.columns.iter().enumerate() {
        // With both `name` and `player`, the better name wins.
        let best = named.iter().flatten().filter(|(named, _)| *named == index).min();
        let mut places =
            (0..named.len()).filter(|&slot| best.is_some() && named[slot].as_ref() == best);
        match places.next() {
            Some(slot) => slots[slot] = Some(index),
            None if column.is_needed() => return None,
            None => is_complete = false,
        }
        repeated = repeated.or(places.next());
    }
    if let Some(slot) = repeated {
        return Some(Err(format!(
            "the header has two \"{}\" columns, so rename one",
            fields[slot].text
        )));
    }

    // An unknown column may be a missing one misnamed, or between white space a part of the name.
    let name = slots.iter().position(|&slot| slot == Some(schema.name_column()))?;
    let may_matter = |slot: usize| {
        !is_complete || separator == Separator::WhiteSpace && slot.abs_diff(name) == 1
    };
    let doubtful = (0..fields.len())
        .filter(|&slot| slots[slot].is_none() && Some(slot) != last_name && may_matter(slot));
    let doubtful = doubtful
        .map(|slot| fields[slot].text.to_string())
        .filter(|text| !text.is_empty())
        .collect();
    Some(Ok(Header { order: Order { schema, separator, slots, last_name }, doubtful }))
}

/// Where the two halves of the name are, if no column has the whole of it.
fn first_and_last_name(
    schema: &Schema,
    separator: Separator,
    fields: &[Field],
) -> Option<[usize; 2]> {
    let find = |names: [&str; 4]| {
        fields.iter().position(|field| names.iter().any(|name| is_same_word(name, &field.text)))
    };
    let halves = [find(FIRST_NAME)?, find(LAST_NAME)?];
    // Beside a first and a last name, `Student` is a number.
    let has_whole_name = fields.iter().any(|field| {
        let column = schema.column_named(&field.text).map(|(column, _)| column);
        column == Some(schema.name_column()) && !is_same_word("student", &field.text)
    });
    (separator != Separator::WhiteSpace && !has_whole_name).then_some(halves)
}

/// A row that names some columns, out of their usual order, is no title: to skip it would be to
/// read the columns wrongly.
pub fn refuse_partial(usual: &Order, row: &Row) -> Option<String> {
    let Order { schema, separator, slots, .. } = usual;
    let named: Vec<_> = row
        .fields
        .iter()
        .map(|field| schema.column_named(&field.text).map(|(column, _)| column))
        .collect();
    let is_prose = *separator == Separator::WhiteSpace && named.len() != slots.len();
    let misplaced =
        (0..named.len()).any(|slot| named[slot].is_some() && slots.get(slot) != named.get(slot));
    let present: Vec<usize> = named.iter().flatten().copied().collect();
    let lacking = lacking_names(schema, &present).next()?;
    (misplaced && !is_prose && present.len() >= 2)
        .then(|| format!("this header has no {lacking} column, so give one that name"))
}

/// What to say of a row that heads a column of names and lacks others, should no record be found.
pub fn lacking_columns(usual: &Order, row: &Row) -> Option<String> {
    let Order { schema, separator, .. } = *usual;
    if separator == Separator::WhiteSpace || row.fields.iter().any(|field| is_numeric(&field.text))
    {
        return None;
    }
    let named = row.fields.iter().filter_map(|field| schema.column_named(&field.text));
    let mut present: Vec<usize> = named.map(|(column, _)| column).collect();
    if first_and_last_name(schema, separator, &row.fields).is_some() {
        present.push(schema.name_column());
    }
    let lacking: Vec<String> = lacking_names(schema, &present).collect();
    (present.contains(&schema.name_column()) && !lacking.is_empty()).then(|| {
        format!("this header has no {} column, so rename or add one", lacking.join(" and no "))
    })
}

/// In quotes, the name of each needed column that is not among those present.
fn lacking_names(schema: &Schema, present: &[usize]) -> impl Iterator<Item = String> {
    let columns = schema.columns.iter().enumerate();
    let lacking = columns.filter(|(index, column)| column.is_needed() && !present.contains(index));
    lacking.map(|(_, column)| format!("\"{}\"", column.names[0]))
}
