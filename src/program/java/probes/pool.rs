//! A class's table of constants. Ours go at its end, so that the others keep their numbers.

use std::collections::HashMap;

use super::pairs;

/// After the magic number and the version.
const COUNT_AT: usize = 8;
const UTF_8: u8 = 1;
const CLASS: u8 = 7;
const STRING: u8 = 8;
const METHOD: u8 = 10;
const NAME_AND_TYPE: u8 = 12;

pub struct Pool {
    /// The class file, from its start to the end of the table.
    bytes: Vec<u8>,
    count: usize,
    added: HashMap<Vec<u8>, u16>,
}

impl Pool {
    /// Also returns where the rest of the class begins.
    pub fn read(class: &[u8]) -> Option<(Self, usize)> {
        let number_at = |at| Some(u16::from_be_bytes(*class.get(at..)?.first_chunk()?).into());
        let count: usize = number_at(COUNT_AT)?;
        let mut at = COUNT_AT + 2;
        let mut index = 1;
        while index < count {
            let (length, numbers_taken) = match *class.get(at)? {
                UTF_8 => (2 + number_at(at + 1)?, 1),
                // A long or a double.
                5 | 6 => (8, 2),
                CLASS | STRING | 16 | 19 | 20 => (2, 1),
                15 => (3, 1),
                _ => (4, 1),
            };
            at += 1 + length;
            index += numbers_taken;
        }
        Some((Self { bytes: class.get(..at)?.into(), count, added: HashMap::new() }, at))
    }

    /// None if there are now more constants than a class can have.
    pub fn into_start_of_class(mut self) -> Option<Vec<u8>> {
        let count = u16::try_from(self.count).ok()?;
        self.bytes[COUNT_AT..COUNT_AT + 2].copy_from_slice(&count.to_be_bytes());
        Some(self.bytes)
    }

    pub fn text(&mut self, text: &str) -> u16 {
        let bytes = cesu8::to_java_cesu8(text);
        self.add(UTF_8, &[&pairs(&[bytes.len() as u16]), &*bytes].concat())
    }

    pub fn string(&mut self, text: &str) -> u16 {
        let text = self.text(text);
        self.add(STRING, &pairs(&[text]))
    }

    pub fn class(&mut self, name: &str) -> u16 {
        let name = self.text(name);
        self.add(CLASS, &pairs(&[name]))
    }

    pub fn method(&mut self, class: &str, name: &str, descriptor: &str) -> u16 {
        let both = pairs(&[self.text(name), self.text(descriptor)]);
        let parts = pairs(&[self.class(class), self.add(NAME_AND_TYPE, &both)]);
        self.add(METHOD, &parts)
    }

    fn add(&mut self, tag: u8, contents: &[u8]) -> u16 {
        *self.added.entry([&[tag], contents].concat()).or_insert_with_key(|constant| {
            self.bytes.extend(constant);
            self.count += 1;
            (self.count - 1) as u16
        })
    }
}
