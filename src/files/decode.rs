//! Turns a file's bytes into text.

use anyhow::{Result, bail, ensure};
use encoding_rs::{UTF_8, WINDOWS_1252};

use super::cells::brief;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Utf8WithBom,
    Utf16,
    Windows1252,
}

pub struct Decoded {
    /// Without its byte order mark.
    pub text: String,
    pub encoding: Encoding,
}

pub fn decode(mut bytes: Vec<u8>, name: &str) -> Result<Decoded> {
    let binary = || format!("{name} is binary, not text (save it as plain text or CSV, in UTF-8)");
    let (text, encoding) = match encoding_rs::Encoding::for_bom(&bytes) {
        Some((marked, bom)) if marked == UTF_8 => {
            bytes.drain(..bom);
            let text = String::from_utf8(bytes).map_err(|bad| mixed(bad.as_bytes(), name))?;
            (text, Encoding::Utf8WithBom)
        }
        Some((utf16, bom)) => {
            match utf16.decode_without_bom_handling_and_without_replacement(&bytes[bom..]) {
                Some(text) => (text.into_owned(), Encoding::Utf16),
                None => bail!("{name} is damaged UTF-16 (save it again, as UTF-8)"),
            }
        }
        None => match String::from_utf8(bytes) {
            Ok(text) => (text, Encoding::Utf8),
            Err(bad) => {
                let bytes = bad.as_bytes();
                ensure!(!looks_binary(bytes), binary());
                if is_mostly_utf8(bytes) {
                    return Err(mixed(bytes, name));
                }
                (
                    WINDOWS_1252.decode_without_bom_handling(bytes).0.into_owned(),
                    Encoding::Windows1252,
                )
            }
        },
    };
    ensure!(!text.contains('\0'), binary());
    Ok(Decoded { text, encoding })
}

/// The note for text that was read as Windows-1252, with a piece that this has affected.
pub fn guessed_encoding(place: &str, example: &str) -> String {
    format!(
        "{place}: read as Windows-1252, giving \"{}\" (save it as UTF-8 if that is wrong)",
        brief(example)
    )
}

/// Every byte is some Windows-1252 character, so only the control codes give other data away.
fn looks_binary(bytes: &[u8]) -> bool {
    let odd = bytes.iter().filter(|byte| matches!(byte, 1..=8 | 14..=25 | 28..=31)).count();
    bytes.contains(&0) || odd * 50 > bytes.len()
}

/// Reading such a file as Windows-1252 would garble the accents that are right.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let mut good = 0;
    let mut bad = 0;
    for chunk in bytes.utf8_chunks() {
        good += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        bad += usize::from(!chunk.invalid().is_empty());
    }
    good >= bad
}

fn mixed(bytes: &[u8], name: &str) -> anyhow::Error {
    let good = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    let line = super::line_after(good);
    anyhow::anyhow!(
        "{name}:{line}: this line is not UTF-8, though others are (retype it and save as UTF-8)"
    )
}
