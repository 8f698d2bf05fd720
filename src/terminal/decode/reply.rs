//! The question about the terminal's background, and its replies.

use crate::ui::theme::Background;

/// OSC 11, which some terminals ignore, and then DA1, which all answer. They answer in order, so
/// after the second reply nothing more is on its way.
pub const QUESTION: &[u8] = b"\x1b]11;?\x1b\\\x1b[c";

const BACKGROUND_START: &[u8] = b"\x1b]11;";
const LAST_START: &[u8] = b"\x1b[?";

pub fn is_last(sequence: &[u8]) -> bool {
    sequence.starts_with(LAST_START) && sequence.ends_with(b"c")
}

pub fn background(sequence: &[u8]) -> Option<Background> {
    let text = str::from_utf8(sequence.strip_prefix(BACKGROUND_START)?).ok()?;
    // Such as `rgb:fdfd/f6f6/e3e3`, with one to four digits in each part.
    let (_, parts) = text.trim_end_matches(['\x07', '\x1b', '\\']).split_once(':')?;
    let mut shares = parts.split('/').map(|digits| {
        let value = u16::from_str_radix(digits, 16).ok()?;
        Some(f32::from(value) / (16_f32.powi(digits.len() as i32) - 1.0))
    });
    let brightness =
        0.299 * shares.next()?? + 0.587 * shares.next()?? + 0.114 * shares.next()??;
    Some(if brightness > 0.5 { Background::Light } else { Background::Dark })
}

/// Whether enough of a reply has come to tell it from any key.
pub fn has_begun(bytes: &[u8]) -> bool {
    bytes.starts_with(&BACKGROUND_START[..3]) || bytes.starts_with(LAST_START)
}
