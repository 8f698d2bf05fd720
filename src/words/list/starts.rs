//! Finds where words begin, 64 bytes at a time.
//!
//! A test of each byte in turn makes the processor guess wrong at both ends of every word. Here a
//! block of text becomes a number with one bit for each byte, and the words are read off that.

const BLOCK: usize = u64::BITS as usize;

/// Where a word follows white space.
pub fn word_starts(text: &str) -> impl Iterator<Item = usize> {
    blocks(text).flat_map(|(at, mut starts)| {
        std::iter::from_fn(move || {
            let lowest = (starts != 0).then(|| starts.trailing_zeros())?;
            starts ^= 1 << lowest;
            Some(at + lowest as usize)
        })
    })
}

pub fn count_words(text: &str) -> usize {
    let begins_with_word = text.starts_with(|c: char| !c.is_whitespace());
    let later: usize = blocks(text).map(|(_, starts)| starts.count_ones() as usize).sum();
    usize::from(begins_with_word) + later
}

/// Each block's offset, and a bit for each of its bytes at which a word follows white space.
fn blocks(text: &str) -> impl Iterator<Item = (usize, u64)> {
    let mut at = 0;
    let mut ended_in_space = 0;
    std::iter::from_fn(move || {
        let block = &text[at..text.floor_char_boundary(at + BLOCK)];
        let last = block.len().checked_sub(1)?;
        let spaces = space_bits(block);
        let in_block = u64::MAX >> (BLOCK - block.len());
        let starts = (spaces << 1 | ended_in_space) & !spaces & in_block;
        ended_in_space = spaces >> last & 1;
        at += block.len();
        Some((at - block.len(), starts))
    })
}

/// A bit for each byte that is white space, or part of some.
fn space_bits(block: &str) -> u64 {
    let mut bits = 0;
    if block.is_ascii() {
        // A whole byte for each comes first, since the compiler can test many of those at once.
        let mut flags = [0; BLOCK];
        for (flag, byte) in flags.iter_mut().zip(block.bytes()) {
            *flag = u8::from(matches!(byte, b' ' | b'\t'..=b'\r'));
        }
        for (index, eight) in flags.as_chunks().0.iter().enumerate() {
            bits |= packed(*eight) << (8 * index);
        }
    } else {
        for (at, space) in block.match_indices(char::is_whitespace) {
            bits |= ((1 << space.len()) - 1) << at;
        }
    }
    bits
}

/// Eight bytes that are 0 or 1, as eight bits. The product has each one's bit in its top byte.
fn packed(flags: [u8; 8]) -> u64 {
    u64::from_le_bytes(flags).wrapping_mul(0x0102_0408_1020_4080) >> 56
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Dice;

    #[test]
    fn agrees_with_the_standard_library_across_blocks() {
        let pieces =
            ["a", "word", " ", " ", "\t\r\n", "\x0b", "\x1c", "é", "\u{A0}", "李", "\u{3000}"];
        for seed in 0..500 {
            let mut dice = Dice::new(seed);
            let alphabet = if seed % 2 == 0 { &pieces[..7] } else { &pieces[..] };
            let text: String = (0..dice.index(150)).map(|_| *dice.choose(alphabet)).collect();
            let offsets =
                text.split_whitespace().map(|word| word.as_ptr().addr() - text.as_ptr().addr());
            assert!(word_starts(&text).eq(offsets.filter(|&at| at > 0)), "{text:?}");
            assert_eq!(count_words(&text), text.split_whitespace().count());
        }
    }
}
