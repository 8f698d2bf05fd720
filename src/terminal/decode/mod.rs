//! Turns a Unix terminal's bytes into input, however the link has divided them.
//!
//! Bytes wait in `pending` until they make a whole character or sequence. Only silence can tell
//! the Esc key from the start of a sequence, so the decoder is told how long nothing has come, and
//! after a while gives up on what is unfinished. It reads no clock of its own.

mod cut;
mod reply;
mod sequence;
#[cfg(test)]
mod tests;

use std::time::Duration;

use self::cut::{Cut, ESC};
pub use self::reply::QUESTION;
use super::heard::Heard;
use crate::files::Limit;
use crate::ui::input::Input;

/// Short enough that Esc still feels instant.
const SEQUENCE_WAIT: Duration = Duration::from_millis(35);
const PASTE_WAIT: Duration = Duration::from_secs(1);
/// For this long, a sequence that was given up may still be finished.
const LATE_REST_WAIT: Duration = Duration::from_secs(2);

const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// Too long for any document, even once its line ends have been halved. More is not kept.
const LONGEST_PASTE: usize = 2 * Limit::DOCUMENT.bytes() + 2;

#[derive(Default)]
pub struct Decoder {
    pending: Vec<u8>,
    /// The text so far of a paste that is under way.
    paste: Option<Vec<u8>>,
    /// The start of a sequence that was waited for in vain.
    given_up: Vec<u8>,
    /// That start was a lone ESC, and was passed on as the Esc key.
    gave_esc: bool,
    /// Since the last byte.
    silence: Duration,
    /// The terminal has been asked the [`QUESTION`], and has not finished replying.
    pub awaits_replies: bool,
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8], heard: &mut Heard) {
        let given_up = std::mem::take(&mut self.given_up);
        // Nobody types the start of a paste, so that may be as late as it likes.
        let begins_paste =
            PASTE_START.strip_prefix(&given_up[..]).is_some_and(|rest| bytes.starts_with(rest));
        let is_late_reply = self.awaits_replies
            && !given_up.is_empty()
            && reply::has_begun(&[&given_up, bytes].concat());
        if is_late_reply
            || (self.silence < LATE_REST_WAIT || begins_paste) && is_late_rest(&given_up, bytes)
        {
            // That Esc was no key. If the app has had it already, it must be told.
            if self.gave_esc && heard.inputs.pop().is_none() {
                heard.esc_was_false = true;
            }
            self.pending = given_up;
        }
        self.silence = Duration::ZERO;
        self.pending.extend(bytes);
        self.decode(cut::first, heard);
    }

    /// Nothing has come for this long. Only [`expire`](Self::expire) acts on that.
    pub fn advance(&mut self, silence: Duration) {
        self.silence += silence;
    }

    /// How much more silence it takes to give up on what is unfinished.
    pub fn due_in(&self) -> Option<Duration> {
        let wait = match (&self.paste, self.pending.first()) {
            (Some(_), _) => PASTE_WAIT,
            _ if self.awaits_replies && reply::has_begun(&self.pending) => LATE_REST_WAIT,
            (None, Some(&ESC)) => SEQUENCE_WAIT,
            // Half a character can wait for ever, since no key could be mistaken for its rest.
            _ => return None,
        };
        Some(wait.saturating_sub(self.silence))
    }

    pub fn expire(&mut self, heard: &mut Heard) {
        if self.due_in() == Some(Duration::ZERO) {
            self.give_up(heard);
        }
    }

    /// Makes the best of what is unfinished.
    pub fn give_up(&mut self, heard: &mut Heard) {
        self.gave_esc = self.paste.is_none() && self.pending == [ESC];
        if let Some(text) = self.paste.take() {
            heard.inputs.push(pasted(text));
            self.given_up = std::mem::take(&mut self.pending);
            return;
        }
        let is_bare_start = matches!(self.pending[..], [ESC] | [ESC, b']']);
        if matches!(cut::last(&self.pending), Cut::Broken(_)) || is_bare_start {
            self.given_up = self.pending.clone();
        }
        let first_or_last = |bytes: &[u8]| match cut::first(bytes) {
            Cut::Unfinished => cut::last(bytes),
            cut => cut,
        };
        self.decode(first_or_last, heard);
    }

    fn decode(&mut self, cut: impl Fn(&[u8]) -> Cut, heard: &mut Heard) {
        let mut rest = &self.pending[..];
        while !rest.is_empty() {
            if let Some(text) = &mut self.paste {
                let (part, after) = rest.split_at(pasted_length(rest));
                let room = LONGEST_PASTE - text.len();
                text.extend(&part[..part.len().min(room)]);
                rest = after;
                let Some(after_end) = rest.strip_prefix(PASTE_END) else { break };
                heard.inputs.extend(self.paste.take().map(pasted));
                rest = after_end;
                continue;
            }
            match cut(rest) {
                Cut::Whole(length) => {
                    let (whole, after) = rest.split_at(length);
                    if whole == PASTE_START {
                        self.paste = Some(Vec::new());
                    } else if reply::is_last(whole) {
                        self.awaits_replies = false;
                    } else if let Some(background) = reply::background(whole) {
                        heard.background = Some(background);
                    } else {
                        heard.inputs.extend(sequence::meaning(whole));
                    }
                    rest = after;
                }
                Cut::Broken(length) => rest = &rest[length..],
                Cut::Unfinished => break,
            }
        }
        self.pending = rest.to_vec();
    }
}

/// How many of the bytes come before the paste's end, or before what may become its end.
fn pasted_length(bytes: &[u8]) -> usize {
    let may_end_here = |&at: &usize| {
        bytes[at] == ESC
            && (bytes[at..].starts_with(PASTE_END) || PASTE_END.starts_with(&bytes[at..]))
    };
    (0..bytes.len()).find(may_end_here).unwrap_or(bytes.len())
}

fn pasted(text: Vec<u8>) -> Input {
    Input::Paste(String::from_utf8_lossy(&text).into_owned())
}

/// Whether the bytes finish a sequence that was given up, in a way that nobody would have typed.
fn is_late_rest(start: &[u8], bytes: &[u8]) -> bool {
    if start.is_empty() {
        return false;
    }
    let joined = [start, bytes].concat();
    let Cut::Whole(length) = cut::first(&joined) else { return false };
    let (whole, after) = joined.split_at(length);
    // One byte could be a key, unless more sequences come in the same breath.
    let could_be_a_key = length <= start.len() + 1 && (length <= 2 || !after.starts_with(&[ESC]));
    let is_reply = matches!(whole, [ESC, b'[', b'>' | b'?', ..] | [ESC, b']' | b'P', _, ..]);
    let is_known = matches!(whole, [ESC, b'[' | b'O', ..]) && sequence::meaning(whole).is_some();
    !could_be_a_key && (is_known || is_reply || whole == PASTE_START || whole == PASTE_END)
}
