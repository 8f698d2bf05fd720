//! Finds where a character or an escape sequence ends, whether or not it is a known one.
//!
//! ECMA-48 gives the shapes. The exceptions are those of real terminals, and are named.

pub const ESC: u8 = 0x1B;
const BEL: u8 = 0x07;
/// Longer than any key or reply. What goes on for longer is not waited for.
const LONGEST_SEQUENCE: usize = 4096;

/// What some bytes begin with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    Whole(usize),
    /// So many bytes are no good. The one after them begins something else.
    Broken(usize),
    Unfinished,
}

impl Cut {
    fn after(self, prefix: usize) -> Self {
        match self {
            Self::Whole(length) => Self::Whole(prefix + length),
            Self::Broken(length) => Self::Broken(prefix + length),
            Self::Unfinished => Self::Unfinished,
        }
    }
}

/// The first thing in `bytes`, if more may still come.
pub fn first(bytes: &[u8]) -> Cut {
    let cut = match &bytes[..bytes.len().min(LONGEST_SEQUENCE)] {
        [] | [ESC] | [ESC, ESC] | [ESC, ESC, b'['] => Cut::Unfinished,
        [ESC, b'[', rest @ ..] => control_sequence(rest).after(2),
        [ESC, b'O', rest @ ..] => up_to_the_final_byte(rest).after(2),
        [ESC, b']' | b'P' | b'_' | b'^' | b'X', ..] => string(bytes),
        [ESC, rest @ ..] if rest[0] == ESC => doubled_escape(rest),
        [ESC, rest @ ..] => character(rest).after(1),
        text => character(text),
    };
    if cut == Cut::Unfinished && bytes.len() >= LONGEST_SEQUENCE { last(bytes) } else { cut }
}

/// What an unfinished sequence comes to if no more of it is waited for.
pub fn last(bytes: &[u8]) -> Cut {
    match bytes {
        [ESC] | [ESC, ESC] => Cut::Whole(1),
        [ESC, b']' | b'P' | b'_' | b'^' | b'X', ..] => unended_string(bytes, bytes.len()),
        _ => Cut::Broken(bytes.len()),
    }
}

fn character(bytes: &[u8]) -> Cut {
    const LONGEST_CHARACTER: usize = 4;
    let start = &bytes[..bytes.len().min(LONGEST_CHARACTER)];
    let fault = match str::from_utf8(start) {
        Err(fault) if fault.valid_up_to() == 0 => fault,
        _ => return Cut::Whole(start[0].leading_ones().max(1) as usize),
    };
    fault.error_len().map_or(Cut::Unfinished, Cut::Broken)
}

/// Some terminals send Alt as an ESC before a key's own sequence. `inner` is that sequence.
fn doubled_escape(inner: &[u8]) -> Cut {
    const PASTE: &[u8] = b"\x1b[200~";
    let is_key = match inner {
        [ESC, b'[', b'<' | b'M', ..] => false,
        [ESC, b'[' | b'O', ..] => !inner.starts_with(PASTE),
        _ => false,
    };
    if is_key { first(inner).after(1) } else { Cut::Whole(1) }
}

/// What follows `ESC [`.
fn control_sequence(bytes: &[u8]) -> Cut {
    match bytes {
        // F1 to F5 on the Linux console.
        [b'[', rest @ ..] => printable_bytes(rest, 1).after(1),
        // A mouse report in the old form: a button, a column and a row.
        [b'M', rest @ ..] => printable_bytes(rest, 3).after(1),
        // rxvt ends a key with `$` if Shift is held.
        [b'0'..=b'9', b'$', ..] => Cut::Whole(2),
        [b'0'..=b'9', b'0'..=b'9', b'$', ..] => Cut::Whole(3),
        _ => up_to_the_final_byte(bytes),
    }
}

fn printable_bytes(bytes: &[u8], count: usize) -> Cut {
    match bytes.iter().take(count).position(|&byte| byte < b' ') {
        Some(control) => Cut::Broken(control),
        None if bytes.len() >= count => Cut::Whole(count),
        None => Cut::Unfinished,
    }
}

fn up_to_the_final_byte(bytes: &[u8]) -> Cut {
    match bytes.iter().position(|byte| !matches!(byte, b' '..=b'?')) {
        Some(end) if matches!(bytes[end], b'@'..=b'~') => Cut::Whole(end + 1),
        Some(end) => Cut::Broken(end),
        None => Cut::Unfinished,
    }
}

/// A terminal's reply, such as a colour. It ends with BEL, or with `ESC \`.
fn string(bytes: &[u8]) -> Cut {
    let Some(end) = (2..bytes.len()).find(|&at| bytes[at] < b' ') else { return Cut::Unfinished };
    match bytes[end..] {
        [BEL, ..] => Cut::Whole(end + 1),
        [ESC, b'\\', ..] => Cut::Whole(end + 2),
        [ESC] => Cut::Unfinished,
        _ => unended_string(bytes, end),
    }
}

/// It is half a reply, or else a key with Alt and then typing.
fn unended_string(bytes: &[u8], length: usize) -> Cut {
    match bytes {
        [_, b']', b'0'..=b'9', ..] | [_, b'P', b'!'..=b'?', ..] => Cut::Broken(length),
        _ => Cut::Whole(2),
    }
}
