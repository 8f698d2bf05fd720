//! What each colour of text is for, and what it is on each kind of terminal.

use anstyle::RgbColor;
use ratatui::style::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Text,
    Faint,
    Accent,
    Good,
    Bad,
    Number,
    MarkedFill,
    GoldFill,
    /// Text on either fill.
    OnFill,
    Red,
    Green,
    Blue,
    Yellow,
    Pink,
    Teal,
    Orange,
    Violet,
}

/// One role or paint in each form of the theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shades {
    pub dark: RgbColor,
    pub light: RgbColor,
    /// One of the terminal's own 16, or `Reset` for none.
    pub basic: Color,
}

impl Shades {
    /// The first two are written as `0xrrggbb`.
    pub fn new(dark: u32, light: u32, basic: Color) -> Self {
        let rgb = |hex: u32| RgbColor((hex >> 16) as u8, (hex >> 8) as u8, hex as u8);
        Self { dark: rgb(dark), light: rgb(light), basic }
    }
}

impl Role {
    /// In the order in which they are declared.
    pub const ALL: [Self; 17] = {
        use Role::*;
        [
            Text, Faint, Accent, Good, Bad, Number, MarkedFill, GoldFill, OnFill, Red, Green, Blue,
            Yellow, Pink, Teal, Orange, Violet,
        ]
    };

    /// In the order of the paint `S` in `assets/art/palette.txt`.
    pub const IDENTITIES: [Self; 8] = {
        use Role::*;
        [Red, Green, Blue, Yellow, Pink, Teal, Orange, Violet]
    };

    /// A cell has room only for a colour, so the role's number stands in for one.
    pub const fn in_a_cell(self) -> Color {
        Color::Indexed(self as u8)
    }

    #[cfg(test)]
    pub fn of(colour: Color) -> Option<Self> {
        Self::ALL.into_iter().find(|role| role.in_a_cell() == colour)
    }

    pub fn shades(self) -> Shades {
        match self {
            Self::Text => Shades::new(0xdfe3ec, 0x23262f, Color::Reset),
            Self::Faint => Shades::new(0x7c869c, 0x727888, Color::DarkGray),
            Self::Accent => Shades::new(0x5fd7ff, 0x00639b, Color::Cyan),
            Self::Good => Shades::new(0x6fdc7f, 0x14712d, Color::Green),
            Self::Bad => Shades::new(0xff7474, 0xc81e28, Color::Red),
            Self::Number => Shades::new(0x8899f5, 0x5a55d8, Color::LightBlue),
            Self::MarkedFill => Shades::new(0x5fd7ff, 0x8fd6f7, Color::Cyan),
            Self::GoldFill => Shades::new(0xffd75f, 0xffd24a, Color::Yellow),
            Self::OnFill => Shades::new(0x12141c, 0x12141c, Color::Black),
            Self::Red => Shades::new(0xff6b6b, 0xd01820, Color::LightRed),
            Self::Green => Shades::new(0x5fd75f, 0x107a1c, Color::Green),
            Self::Blue => Shades::new(0x5fafff, 0x0a5fd0, Color::LightBlue),
            Self::Yellow => Shades::new(0xf5dc42, 0x756800, Color::Yellow),
            Self::Pink => Shades::new(0xff87d7, 0xc00a8c, Color::LightMagenta),
            Self::Teal => Shades::new(0x4fe0d5, 0x00727a, Color::Cyan),
            Self::Orange => Shades::new(0xff961e, 0x964410, Color::Red),
            Self::Violet => Shades::new(0xaf87ff, 0x8418e8, Color::Magenta),
        }
    }

    /// Its number among 256 colours on a light terminal, where the nearest would be too pale or
    /// would be another role's.
    pub fn override_on_light_256(self) -> Option<u8> {
        match self {
            Self::Green | Self::Good => Some(22),
            Self::Teal => Some(24),
            Self::Yellow => Some(94),
            Self::Orange => Some(52),
            _ => None,
        }
    }
}
