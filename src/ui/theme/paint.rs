//! The paints of `assets/art/palette.txt`, and how a cell holds two of them.

use std::sync::LazyLock;

use anyhow::{Context, Result, ensure};
use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

use super::Shades;

/// A cell's colours are numbers up to 255: first the theme's roles, then the paints, and then
/// the paints again, faded.
const FIRST: u8 = 32;
const MOST_PAINTS: u8 = 112;

static PALETTE: LazyLock<Palette> = LazyLock::new(|| {
    let text = include_str!("../../../assets/art/palette.txt");
    Palette::read(text).unwrap_or_else(|fault| panic!("assets/art/palette.txt, {fault:#}"))
});

/// What one pixel is painted with. The theme decides its real colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint(u8);

/// One line of the palette.
#[derive(Clone, Copy)]
pub struct PaletteEntry {
    pub shades: Shades,
    /// Whether it shows where there is no colour.
    pub is_ink: bool,
}

impl Paint {
    /// It lets through what is behind it.
    pub const CLEAR: Self = Self(FIRST - 1);

    /// Where a letter has several paints, `identity` chooses among them.
    pub fn lettered(letter: u8, identity: usize) -> Self {
        match PALETTE.by_letter[usize::from(letter)][..] {
            [] => Self::CLEAR,
            [only] => only,
            ref several => several[identity % several.len()],
        }
    }

    pub fn of(colour: Color) -> Option<Self> {
        match colour {
            Color::Indexed(number) if number >= Self::CLEAR.0 => Some(Self(number)),
            _ => None,
        }
    }

    /// The upper pixel and the lower, if the cell is part of a picture.
    pub fn halves_of(cell: &Cell) -> Option<[Self; 2]> {
        Some([Self::of(cell.fg)?, Self::of(cell.bg)?])
    }

    /// The cell's symbol no longer matters: the theme chooses one.
    pub fn put_halves([top, bottom]: [Self; 2], cell: &mut Cell) {
        cell.modifier = Modifier::empty();
        cell.fg = Color::Indexed(top.0);
        cell.bg = Color::Indexed(bottom.0);
    }

    pub fn number(self) -> usize {
        self.0.into()
    }

    /// This paint, unless it is clear.
    pub fn over(self, behind: Self) -> Self {
        if self == Self::CLEAR { behind } else { self }
    }

    pub fn is_faded(self) -> bool {
        self.0 >= FIRST + MOST_PAINTS
    }

    pub fn faded(self) -> Self {
        if self == Self::CLEAR || self.is_faded() { self } else { Self(self.0 + MOST_PAINTS) }
    }

    pub fn entry(self) -> Option<PaletteEntry> {
        PALETTE.entries.get(usize::from(self.0.checked_sub(FIRST)? % MOST_PAINTS)).copied()
    }
}

pub(super) struct Palette {
    entries: Vec<PaletteEntry>,
    by_letter: [Vec<Paint>; 256],
}

impl Palette {
    pub(super) fn read(text: &str) -> Result<Self> {
        let mut palette = Self { entries: Vec::new(), by_letter: [const { Vec::new() }; 256] };
        for (number, line) in content_lines(text) {
            let (letter, entry) = read_line(line).with_context(|| {
                format!("line {number}: write it like `b 985c24 985c24 red ink`")
            })?;
            let place = palette.entries.len() as u8;
            ensure!(place < MOST_PAINTS, "line {number}: keep to {MOST_PAINTS} paints");
            palette.by_letter[usize::from(letter)].push(Paint(FIRST + place));
            palette.entries.push(entry);
        }
        Ok(palette)
    }
}

fn read_line(line: &str) -> Option<(u8, PaletteEntry)> {
    let fields: Vec<&str> = line.split_whitespace().collect();
    let [letter, dark, light, basic, mark @ ("ink" | "paper")] = fields[..] else { return None };
    let &[letter] = letter.as_bytes() else { return None };
    let hex = |text: &str| u32::from_str_radix(text, 16).ok().filter(|_| text.len() == 6);
    let basic = if basic == "none" { Color::Reset } else { basic.parse().ok()? };
    let shades = Shades::new(hex(dark)?, hex(light)?, basic);
    Some((letter, PaletteEntry { shades, is_ink: mark == "ink" }))
}

/// The lines of an art file that say something, each with its number.
pub fn content_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = (1..).zip(text.lines().map(str::trim));
    lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}
