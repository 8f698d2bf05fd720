//! What one whole character or sequence means. terminput reads all but a few.

use super::cut::ESC;
use crate::terminal::translate;
use crate::ui::input::{Input, Key};

/// `None` for what is unknown, and for what the app has no use for.
pub fn meaning(sequence: &[u8]) -> Option<Input> {
    match sequence {
        [ESC, inner @ ..] if inner.starts_with(&[ESC]) => match meaning(inner)? {
            Input::Key(key) => Some(Input::Key(Key { alt: true, ..key })),
            _ => None,
        },
        // A reply, which would be taken for a key with Alt.
        [ESC, b']' | b'P' | b'_' | b'^' | b'X', _, ..] => None,
        // terminput counts down from a mouse report's row and column, even from 0.
        [ESC, b'[', numbers @ .., b'M' | b'm'] if has_a_zero_coordinate(numbers) => None,
        // The keypad's Enter.
        [ESC, b'O', b'M'] => meaning(b"\r"),
        _ => translate::input(terminput::Event::parse_from(sequence).ok()??),
    }
}

fn has_a_zero_coordinate(numbers: &[u8]) -> bool {
    let mut coordinates = numbers.split(|&byte| byte == b';').skip(1);
    coordinates.any(|number| !number.iter().any(|digit| matches!(digit, b'1'..=b'9')))
}
