//! Finds the grids in a program's output.
//!
//! A row is read from the end of its line backwards, since a prompt or a label may stand before
//! it. Rows of one length make a block, and a block is one grid or several.

use super::cases::{Action, Case, Map, Mark, Monster};
use crate::dungeon::Size;

/// What programs print for an empty cell. The exercise has the first.
const EMPTY_SIGNS: [&str; 15] =
    ["*", ".", "-", "_", "·", "#", "0", "x", "null", "--", "---", "...", "___", "***", "[ ]"];
const BETWEEN_CELLS: [char; 9] = [' ', '\t', '|', '│', '║', '[', ']', ',', '\r'];

/// What a run shows.
#[derive(Clone)]
pub struct Grids {
    /// Before the first move.
    pub before: Map,
    /// After each move; with no move, after the placing. Empty if they could not be read.
    pub after: Vec<Map>,
}

impl Grids {
    /// `printed` is every grid in the output.
    pub fn new(case: &Case, mut printed: Vec<Map>, mut before: Map) -> Self {
        let mut after: Vec<Map> = match case.action {
            // Each shuffle prints as many grids as the next, and the last of them counts.
            Action::Shuffle { times } if printed.len() >= times => {
                let each = printed.len() / times;
                let first = printed.len() - each * times + each - 1;
                printed.into_iter().skip(first).step_by(each).collect()
            }
            Action::Shuffle { .. } => Vec::new(),
            _ => printed.pop().into_iter().collect(),
        };
        // No other run shows where the program put the monsters of the long one.
        if case.is_long() && !after.is_empty() {
            before = after.remove(0);
        }
        Self { before, after }
    }
}

/// How a program prints an empty cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EmptySign(&'static str);

struct Row {
    cells: Vec<Option<Mark>>,
    /// Something stands before it on its line.
    has_prefix: bool,
}

impl EmptySign {
    /// The sign under which the last grid of these runs reads best.
    pub fn learn<'a>(runs: impl Iterator<Item = (&'a Case, &'a str)> + Clone) -> Option<Self> {
        let merit = |sign: Self| {
            let merit_in = |(case, output): (&Case, &str)| {
                let maps = sign.maps(output, case);
                let Some(map) = maps.last() else { return 0 };
                let monsters = map.items().count();
                let has_empty_cell = monsters < map.width() * map.height();
                usize::from(has_empty_cell) * (monsters + usize::from(size_of(map) == case.size))
            };
            runs.clone().map(merit_in).sum::<usize>()
        };
        let signs = EMPTY_SIGNS.into_iter().rev().map(|sign| (Self(sign), merit(Self(sign))));
        signs.filter(|&(_, merit)| merit > 0).max_by_key(|&(_, merit)| merit).map(|(sign, _)| sign)
    }

    /// Every grid, in order.
    pub fn maps(self, output: &str, case: &Case) -> Vec<Map> {
        let mut maps = Vec::new();
        let mut block: Vec<Row> = Vec::new();
        for line in with_initials(output, case).lines() {
            let row = self.row(line, case);
            // Rules and blank lines may stand between rows.
            if row.is_none() && !line.contains(char::is_alphabetic) {
                continue;
            }
            let width = row.as_ref().map_or(0, |row| row.cells.len());
            if let [first] = &mut block[..]
                && first.has_prefix
                && (1..first.cells.len()).contains(&width)
            {
                // Its prompt ended in something that looks like a cell.
                first.cells.drain(..first.cells.len() - width);
            }
            if block.first().is_some_and(|first| first.cells.len() != width) {
                maps.extend(cut_up(&std::mem::take(&mut block), case.size));
            }
            block.extend(row);
        }
        maps.extend(cut_up(&block, case.size));
        maps
    }

    fn row(self, line: &str, case: &Case) -> Option<Row> {
        let mut cells = Vec::new();
        let mut rest = line.trim_end();
        loop {
            if let Some((before, mark)) = last_mark(rest, case) {
                cells.push(Some(mark));
                rest = before;
            } else if let Some(before) = rest.strip_suffix(self.0) {
                cells.push(None);
                rest = before;
            } else if let Some(before) = rest.strip_suffix(BETWEEN_CELLS) {
                rest = before;
            } else {
                break;
            }
        }
        cells.reverse();
        let has_monster = cells.iter().any(Option::is_some);
        let is_ellipsis =
            rest.ends_with(char::is_alphabetic) && line[rest.len()..].trim_end() == "...";
        let is_banner = is_ellipsis || (rest.contains("** ") && !has_monster);
        let is_rule = !has_monster && cells.len() > case.size.width.max(case.size.height) + 1;
        let is_row = cells.len() > 1 && !is_banner && !(is_rule && rest.is_empty());
        is_row.then_some(Row { cells, has_prefix: !rest.is_empty() })
    }
}

pub fn size_of(map: &Map) -> Size {
    Size { width: map.width(), height: map.height() }
}

/// For programs that print a monster's whole name.
fn with_initials(output: &str, case: &Case) -> String {
    let shorten = |text: String, monster: &Monster| text.replace(monster.name, &monster.name[..1]);
    case.monsters.iter().fold(output.into(), shorten)
}

/// `V-5`, `v5`, `V:5` or `V(5)` at the end of the text, and what is before it.
fn last_mark<'a>(text: &'a str, case: &Case) -> Option<(&'a str, Mark)> {
    let text = text.strip_suffix(')').unwrap_or(text);
    let level = text.chars().next_back()?.to_digit(10)?;
    let rest = &text[..text.len() - 1];
    let rest = rest.strip_suffix(['-', ':', '(']).unwrap_or(rest);
    let initial = rest.chars().next_back()?.to_ascii_uppercase();
    let is_known = case.monsters.iter().any(|monster| monster.mark().initial == initial);
    is_known.then(|| (&rest[..rest.len() - 1], Mark { initial, level }))
}

/// The grids in a block. One of the wrong size counts only if it has a monster in it.
fn cut_up(mut rows: &[Row], size: Size) -> Vec<Map> {
    let has_monster = |row: &Row| row.cells.iter().any(Option::is_some);
    // A heading or a farewell can end in signs, as "Dungeon * * *" does.
    if let [.., before, last] = rows
        && last.has_prefix
        && !before.has_prefix
        && !has_monster(last)
    {
        rows = &rows[..rows.len() - 1];
    }
    if let [first, rest @ ..] = rows
        && first.has_prefix
        && !has_monster(first)
        && rest.len().is_multiple_of(size.height)
    {
        rows = rest;
    }
    let Some(width) = rows.first().map(|row| row.cells.len()).filter(|_| rows.len() > 1) else {
        return Vec::new();
    };
    let height = if rows.len().is_multiple_of(size.height) { size.height } else { rows.len() };
    let is_grid = |rows: &&[Row]| Size { width, height } == size || rows.iter().any(has_monster);
    let map = |rows: &[Row]| {
        let mut map = Map::new(width, height);
        for (y, row) in rows.iter().enumerate() {
            for (x, mark) in row.cells.iter().enumerate().filter_map(|(x, c)| Some((x, (*c)?))) {
                map.place(x, y, mark).expect("the rows of a block are of one length");
            }
        }
        map
    };
    rows.chunks(height).filter(is_grid).map(map).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::dungeon::cases::GridRule;

    #[test]
    fn one_grid_comes_out_of_many_ways_to_print_it() {
        let monsters = [(1, 0, "Viper", 6), (2, 0, "Yeti", 2), (0, 2, "Bat", 1)];
        let case = Case {
            rule: GridRule::Placing,
            size: Size { width: 3, height: 3 },
            monsters: monsters.map(|(x, y, name, level)| Monster { x, y, name, level }).into(),
            action: Action::Display,
        };
        for output in [
            "*** Start ***\n[Type the file name]:*  V-6Y-2\n*  *  *  \nB-1*  *  \n\nYour move?*** End ***\n",
            "Dungeon * * *\n* V-6 Y-2\n* * *\nB-1 * *\n\nBye * * *\n",
            "Loading....V-6Y-2\r\n...\r\nB-1..\r\nBye...\r\n",
            "Showing...\n. V-6 Y-2\n\n. . .\n\nB-1 . .\n",
            "  0 1 2\n+-------+\n0 | - | v6 | y2 |\n---------\n1 | - | - | - |\n2 | b1 | - | - |\n",
            "* Viper(6) Yeti(2)\n* * *\nBat(1) * *\n",
            "[null, Viper-6, Yeti-2]\n[null, null, null]\n[Bat-1, null, null]\nSkipped B-1\n",
            "*****************\n*\tV-6\tY-2\n*\t*\t*\nB-1\t*\t*\n*****************\n",
        ] {
            let sign = EmptySign::learn([(&case, output)].into_iter()).expect(output);
            assert_eq!(sign.maps(output, &case), [case.placed()], "{output}");
        }
        let blanks = "    V-6 Y-2\n\nB-1\n";
        assert_eq!(EmptySign::learn([(&case, blanks)].into_iter()), None);
    }
}
