//! Turns a finished frame's roles and paints into real colours.

use anstyle::RgbColor;
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use super::{Paint, Role, Shades};

/// How much of a paint is left under a dialog. The rest is the background.
const FADED_SHARE: f32 = 0.3;

// A frame has thousands of pixels, and to copy a cell is quicker than to set its symbol.
const UPPER_HALF: Cell = Cell::new("▀");
const LOWER_HALF: Cell = Cell::new("▄");
const WHOLE_BLOCK: Cell = Cell::new("█");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Background {
    Dark,
    Light,
    /// The terminal has not said. Text then keeps the terminal's colour, and the other roles
    /// are midway between their dark and light forms.
    Unknown,
}

/// How many colours a terminal can show, beyond its own 16.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    Bits24,
    Colours256,
}

/// The real colour for each number that a cell can hold.
pub struct Theme {
    text: [Color; Role::ALL.len()],
    /// `None` lets the terminal's background through.
    pixels: [Option<Color>; 256],
    has_colour: bool,
}

impl Theme {
    pub fn new(background: Background, depth: Depth) -> Self {
        let shown = |rgb: RgbColor| match depth {
            Depth::Bits24 => Color::Rgb(rgb.0, rgb.1, rgb.2),
            Depth::Colours256 => Color::Indexed(anstyle_lossy::rgb_to_xterm(rgb).0),
        };
        let text = |role: Role| {
            let Shades { dark, light, .. } = role.shades();
            match (background, role.override_on_light_256()) {
                (Background::Dark, _) => shown(dark),
                (Background::Light, Some(n)) if depth == Depth::Colours256 => Color::Indexed(n),
                (Background::Light, _) => shown(light),
                (Background::Unknown, _) if role == Role::Text => Color::Reset,
                (Background::Unknown, _) => shown(mix(dark, light, 0.5)),
            }
        };
        let pixel = |paint: Paint| {
            let shades = paint.entry()?.shades;
            let (full, paper) = match background {
                Background::Light => (shades.light, RgbColor(255, 255, 255)),
                Background::Dark | Background::Unknown => (shades.dark, RgbColor(16, 16, 16)),
            };
            Some(shown(if paint.is_faded() { mix(full, paper, FADED_SHARE) } else { full }))
        };
        Self::of(text, pixel, true)
    }

    /// The terminal's own 16 colours.
    pub fn basic() -> Self {
        let pixel = |paint: Paint| {
            let entry = paint.entry()?;
            if paint.is_faded() {
                entry.is_ink.then_some(Color::DarkGray)
            } else {
                Some(entry.shades.basic).filter(|&colour| colour != Color::Reset)
            }
        };
        Self::of(|role| role.shades().basic, pixel, true)
    }

    /// For `NO_COLOR`: fills become reverse video, faint text dim, and pictures ink on paper.
    pub fn colourless() -> Self {
        let pixel =
            |paint: Paint| (paint.entry()?.is_ink && !paint.is_faded()).then_some(Color::Reset);
        Self::of(|_| Color::Reset, pixel, false)
    }

    fn of(
        text: impl Fn(Role) -> Color,
        pixel: impl Fn(Paint) -> Option<Color>,
        has_colour: bool,
    ) -> Self {
        let pixels = std::array::from_fn(|n| Paint::of(Color::Indexed(n as u8)).and_then(&pixel));
        Self { text: Role::ALL.map(text), pixels, has_colour }
    }

    pub fn apply(&self, frame: &mut Buffer) {
        for cell in &mut frame.content {
            match Paint::halves_of(cell) {
                Some(halves) => self.apply_to_pixels(cell, halves),
                None => self.apply_to_text(cell),
            }
        }
    }

    pub fn colour_of(&self, role: Role) -> Color {
        self.text[role as usize]
    }

    fn apply_to_text(&self, cell: &mut Cell) {
        if !self.has_colour && cell.bg != Color::Reset {
            cell.modifier |= Modifier::REVERSED;
        } else if !self.has_colour && cell.fg == Role::Faint.in_a_cell() {
            cell.modifier |= Modifier::DIM;
        }
        let real = |colour: Color| match colour {
            Color::Indexed(role) => self.text.get(usize::from(role)).copied(),
            _ => None,
        };
        cell.fg = real(cell.fg).unwrap_or(self.colour_of(Role::Text));
        cell.bg = real(cell.bg).unwrap_or(Color::Reset);
    }

    fn apply_to_pixels(&self, cell: &mut Cell, halves: [Paint; 2]) {
        let text = self.colour_of(Role::Text);
        let (shape, fg, bg) = match halves.map(|paint| self.pixels[paint.number()]) {
            [None, None] => (Cell::EMPTY, text, Color::Reset),
            [Some(top), None] => (UPPER_HALF, top, Color::Reset),
            [None, Some(bottom)] => (LOWER_HALF, bottom, Color::Reset),
            [Some(Color::Reset), Some(_)] => (WHOLE_BLOCK, Color::Reset, Color::Reset),
            // A background fills the whole cell, where a font's block may leave seams.
            [Some(top), Some(bottom)] if top == bottom => (Cell::EMPTY, text, bottom),
            [Some(top), Some(bottom)] => (UPPER_HALF, top, bottom),
        };
        *cell = shape;
        cell.set_fg(fg).set_bg(bg);
    }
}

/// `share` of the first colour, and the rest of the second.
fn mix(first: RgbColor, second: RgbColor, share: f32) -> RgbColor {
    let part = |a: u8, b: u8| (f32::from(a) * share + f32::from(b) * (1.0 - share)).round() as u8;
    RgbColor(part(first.0, second.0), part(first.1, second.1), part(first.2, second.2))
}
