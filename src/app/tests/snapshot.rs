//! Writes a frame out as text: its symbols, a map of its styles, and the key to that map.

use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::style::Modifier;

use crate::ui::theme::Paint;
use crate::ui::theme::{Role, Theme};

const PLAIN: &str = "plain";

/// Pictures show as they would without colour.
pub fn symbols(frame: &Buffer) -> String {
    let mut frame = frame.clone();
    Theme::colourless().apply(&mut frame);
    rows(&frame, |cell| cell.symbol().to_owned())
}

/// The symbols, and below them a letter for each cell's style. A plain symbol is a dot.
pub fn symbols_and_styles(frame: &Buffer) -> String {
    let mut styles: Vec<String> = frame.content.iter().map(style_name).collect();
    styles.retain(|style| style != PLAIN);
    styles.sort();
    styles.dedup();
    let key: Vec<(char, String)> = ('a'..='z').chain('A'..='Z').zip(styles).collect();

    let mut text = symbols(frame) + "\n";
    text += &rows(frame, |cell| {
        let style = style_name(cell);
        let letter = match key.iter().find(|(_, known)| *known == style) {
            Some((letter, _)) => *letter,
            None if cell.symbol() == " " => ' ',
            None => '.',
        };
        letter.to_string().repeat(cell.symbol().cell_width().into())
    });
    for (letter, style) in key {
        text += &format!("\n{letter}: {style}");
    }
    text
}

/// Only what can be seen: a space shows no ink, unless it is reversed.
fn style_name(cell: &Cell) -> String {
    if Paint::halves_of(cell).is_some() {
        return "picture".into();
    }
    let shows_ink = cell.symbol() != " " || cell.modifier.contains(Modifier::REVERSED);
    let mut parts = Vec::new();
    if shows_ink && !cell.modifier.is_empty() {
        parts.push(format!("{:?}", cell.modifier));
    }
    if shows_ink && let Some(role) = Role::of(cell.fg) {
        parts.push(format!("{role:?}"));
    }
    if let Some(role) = Role::of(cell.bg) {
        parts.push(format!("on {role:?}"));
    }
    if parts.is_empty() { PLAIN.into() } else { parts.join(" ") }
}

fn rows(frame: &Buffer, text_of: impl Fn(&Cell) -> String) -> String {
    let mut text = String::new();
    for y in 0..frame.area.height {
        let mut row = String::new();
        let mut x = 0;
        while x < frame.area.width {
            let cell = &frame[(x, y)];
            row += &text_of(cell);
            x += cell.symbol().cell_width();
        }
        text += row.trim_end_matches(' ');
        text += "\n";
    }
    text
}
