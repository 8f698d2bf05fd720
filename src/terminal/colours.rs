//! Chooses the theme, from `--theme` and from what the terminal says of itself.

use clap::ValueEnum;

use crate::ui::theme::{Background, Depth, Theme};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum ThemeChoice {
    /// Ask the terminal whether it is dark or light
    #[default]
    Auto,
    /// For a dark background
    Dark,
    /// For a light background
    Light,
    /// Only the terminal's own 16 colours
    Basic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    None,
    Basic,
    Full(Background, Depth),
}

impl Colours {
    /// `variable` reads the environment, and gives an empty text for what is not set.
    pub fn choose(choice: ThemeChoice, variable: impl Fn(&str) -> String) -> Self {
        let depth = depth(&variable);
        let at_least_256 = depth.unwrap_or(Depth::Colours256);
        match choice {
            // A flag is meant for this run, so it outranks NO_COLOR.
            ThemeChoice::Dark => Self::Full(Background::Dark, at_least_256),
            ThemeChoice::Light => Self::Full(Background::Light, at_least_256),
            ThemeChoice::Basic => Self::Basic,
            ThemeChoice::Auto if !variable("NO_COLOR").is_empty() => Self::None,
            ThemeChoice::Auto => {
                depth.map_or(Self::Basic, |depth| Self::Full(Background::Unknown, depth))
            }
        }
    }

    pub fn theme(self) -> Theme {
        match self {
            Self::None => Theme::colourless(),
            Self::Basic => Theme::basic(),
            Self::Full(background, depth) => Theme::new(background, depth),
        }
    }
}

fn depth(variable: impl Fn(&str) -> String) -> Option<Depth> {
    /// Terminals with 24-bit colour that put their name in TERM. Over ssh, only TERM arrives.
    const NAMES: [&str; 6] = ["direct", "kitty", "alacritty", "ghostty", "wezterm", "foot"];
    let term = variable("TERM");
    let is_windows_console = cfg!(windows) && term.is_empty();
    if matches!(variable("COLORTERM").as_str(), "truecolor" | "24bit")
        || NAMES.iter().any(|name| term.contains(name))
        || is_windows_console
    {
        Some(Depth::Bits24)
    } else {
        term.contains("256").then_some(Depth::Colours256)
    }
}

#[cfg(test)]
mod tests {
    use super::Background::{Dark, Light, Unknown};
    use super::Depth::{Bits24, Colours256};
    use super::*;

    #[test]
    fn the_flag_comes_first_then_no_color_then_the_terminal() {
        let cases = [
            (ThemeChoice::Auto, "TERM=linux", Colours::Basic),
            (ThemeChoice::Auto, "TERM=tmux-256color", Colours::Full(Unknown, Colours256)),
            (ThemeChoice::Auto, "TERM=xterm-kitty", Colours::Full(Unknown, Bits24)),
            (ThemeChoice::Auto, "TERM=xterm COLORTERM=truecolor", Colours::Full(Unknown, Bits24)),
            (ThemeChoice::Auto, "TERM=xterm-256color NO_COLOR=1", Colours::None),
            (ThemeChoice::Auto, "TERM=xterm NO_COLOR=", Colours::Basic),
            (ThemeChoice::Dark, "TERM=xterm NO_COLOR=1", Colours::Full(Dark, Colours256)),
            (ThemeChoice::Light, "TERM=xterm COLORTERM=24bit", Colours::Full(Light, Bits24)),
            (ThemeChoice::Basic, "TERM=xterm-kitty", Colours::Basic),
        ];
        for (choice, environment, expected) in cases {
            let variable = |name: &str| {
                let mut pairs = environment.split(' ').filter_map(|pair| pair.split_once('='));
                pairs.find(|&(set, _)| set == name).map_or("", |(_, value)| value).to_owned()
            };
            assert_eq!(Colours::choose(choice, variable), expected, "{choice:?} in {environment}");
        }
    }
}
