//! What one whole character or sequence means. terminput reads most; the rest are reworded for it.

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
        _ => {
            let reworded = in_xterms_words(sequence);
            let event = terminput::Event::parse_from(reworded.as_deref().unwrap_or(sequence));
            translate::input(event.ok()??)
        }
    }
}

fn has_a_zero_coordinate(numbers: &[u8]) -> bool {
    let mut coordinates = numbers.split(|&byte| byte == b';').skip(1);
    coordinates.any(|number| !number.iter().any(|digit| matches!(digit, b'1'..=b'9')))
}

fn in_xterms_words(sequence: &[u8]) -> Option<Vec<u8>> {
    const SHIFT: &[u8] = b";2";
    const CTRL: &[u8] = b";5";
    const CTRL_AND_SHIFT: &[u8] = b";6";
    let xterm =
        |number: &[u8], modifiers: &[u8], last: u8| [b"\x1b[", number, modifiers, &[last]].concat();
    Some(match sequence {
        // rxvt's keys with Shift or Ctrl.
        [ESC, b'[', arrow @ b'a'..=b'd'] => xterm(b"1", SHIFT, arrow.to_ascii_uppercase()),
        [ESC, b'O', arrow @ b'a'..=b'd'] => xterm(b"1", CTRL, arrow.to_ascii_uppercase()),
        [ESC, b'[', number @ .., b'$'] => xterm(number, SHIFT, b'~'),
        [ESC, b'[', number @ .., b'^'] => xterm(number, CTRL, b'~'),
        [ESC, b'[', number @ .., b'@'] => xterm(number, CTRL_AND_SHIFT, b'~'),
        // The keypad's Enter.
        [ESC, b'O', b'M'] => b"\r".to_vec(),
        // Older terminals' keys with modifiers, such as `ESC O 5 C`.
        [ESC, b'O', numbers @ .., last] if !numbers.is_empty() => xterm(numbers, b"", *last),
        _ => return None,
    })
}
