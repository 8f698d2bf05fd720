//! The order of the table's lines, and which of them is chosen.

use std::collections::HashMap;

use crate::mark::class::Class;
use crate::mark::row::mistakes;
use crate::text::count;
use crate::ui::Scroll;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Order {
    #[default]
    Name,
    Points,
    Flag,
    Id,
}

impl Order {
    pub fn next(self) -> Self {
        match self {
            Self::Name => Self::Points,
            Self::Points => Self::Flag,
            Self::Flag => Self::Id,
            Self::Id => Self::Name,
        }
    }

    pub fn in_words(self) -> &'static str {
        match self {
            Self::Name => "by name",
            Self::Points => "lowest first",
            Self::Flag => "flagged first",
            Self::Id => "by id",
        }
    }
}

#[derive(Clone, PartialEq)]
pub enum Line {
    Heading(String),
    /// A student with several mistakes stands in several groups.
    Student {
        row: usize,
        group: String,
    },
}

#[derive(Default)]
pub struct Listing {
    pub order: Order,
    pub is_grouped: bool,
    /// Each checked row's flag and points, as it was first listed. If an edit moved a row, the next
    /// line down would be another student than the teacher expects.
    sorted_by: HashMap<usize, (bool, Option<f64>)>,
    pub lines: Vec<Line>,
    /// It is always a student's line.
    pub chosen: usize,
    pub scroll: Scroll,
}

impl Listing {
    pub fn row(&self) -> usize {
        self.row_at(self.chosen).unwrap_or(0)
    }

    pub fn row_at(&self, line: usize) -> Option<usize> {
        match self.lines.get(line)? {
            Line::Student { row, .. } => Some(*row),
            Line::Heading(_) => None,
        }
    }

    /// Sorts by the present marks, and goes to the top.
    pub fn sort_afresh(&mut self, class: &Class) {
        self.sorted_by.clear();
        self.lines.clear();
        self.update(class);
    }

    /// Puts the lines in order again. The chosen student stays chosen, wherever they go.
    pub fn update(&mut self, class: &Class) {
        let (line, row) = (self.lines.get(self.chosen).cloned(), self.row_at(self.chosen));
        for (index, row) in class.rows.iter().enumerate().filter(|(_, row)| row.result.is_some()) {
            let keys = (row.is_flagged(), row.points(class.scheme.out_of()));
            self.sorted_by.entry(index).or_insert(keys);
        }
        self.lines = self.lines_of(class);
        let same_line = self.lines.iter().position(|own| Some(own) == line.as_ref());
        let same_row = (0..self.lines.len()).find(|&at| row.is_some() && self.row_at(at) == row);
        self.chosen = same_line.or(same_row).unwrap_or(0);
        self.move_by(0);
    }

    /// By so many students.
    pub fn move_by(&mut self, students: isize) {
        let lines: Vec<_> = (0..self.lines.len()).filter(|&at| self.row_at(at).is_some()).collect();
        let place = lines.partition_point(|&line| line < self.chosen);
        self.chosen = lines[place.saturating_add_signed(students).min(lines.len() - 1)];
    }

    pub fn settle_scrolling(&mut self, page: usize) {
        self.scroll.resize(self.lines.len(), page);
        // So that a group's heading comes into view with its first student.
        self.scroll.keep_in_view(self.chosen.saturating_sub(1));
        self.scroll.keep_in_view(self.chosen);
    }

    fn lines_of(&self, class: &Class) -> Vec<Line> {
        let (rows, mut sorted) = (&class.rows, class.by_name.clone());
        let keys = |row: usize| self.sorted_by.get(&row).copied().unwrap_or_default();
        let points = |row: usize| keys(row).1.unwrap_or(-1.0);
        match self.order {
            Order::Name => {}
            Order::Points => sorted.sort_by(|&one, &other| points(one).total_cmp(&points(other))),
            Order::Flag => sorted.sort_by_key(|&row| !keys(row).0),
            Order::Id => sorted.sort_by_key(|&row| {
                let id = &rows[row].student.id;
                (id.parse::<u64>().ok(), id)
            }),
        }
        let line = |row, group: &str| Line::Student { row, group: group.into() };
        if !self.is_grouped {
            return sorted.into_iter().map(|row| line(row, "")).collect();
        }

        let mut lines = Vec::new();
        let mut add_group = |name: &str, has: &dyn Fn(usize) -> bool| {
            let own: Vec<_> = sorted.iter().filter(|&&row| has(row)).collect();
            if !own.is_empty() {
                lines.push(Line::Heading(format!("{name} · {}", count(own.len(), "student"))));
                lines.extend(own.into_iter().map(|&row| line(row, name)));
            }
        };
        for mistake in mistakes(rows) {
            add_group(&mistake.name, &|row| mistake.rows.binary_search(&row).is_ok());
        }
        let has_none = |row: usize| rows[row].failures().next().is_none();
        add_group("not wholly checked", &|row| has_none(row) && !rows[row].has_passed());
        add_group("no mistake", &|row| rows[row].has_passed());
        lines
    }
}
