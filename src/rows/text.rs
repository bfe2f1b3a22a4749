//! A text that grows by a few bytes at a time, much more quickly than a `String` does in WebAssembly.

use std::fmt::{Result, Write};

#[derive(Default)]
pub(crate) struct Text {
    /// Only the first `len` count.
    bytes: Vec<u8>,
    pub len: usize,
    /// Whether a word since this was last cleared has a character that CSV minds.
    pub needs_quotes: bool,
}

impl Text {
    pub fn since(&self, start: usize) -> &[u8] {
        &self.bytes[start..self.len]
    }

    /// The next bytes, which now count.
    #[inline(always)]
    fn more(&mut self, count: usize) -> &mut [u8] {
        let start = self.len;
        self.len += count;
        if self.len > self.bytes.len() {
            self.grow();
        }
        &mut self.bytes[start..self.len]
    }

    #[cold]
    #[inline(never)]
    fn grow(&mut self) {
        self.bytes.resize(2 * self.len, 0);
    }

    #[inline(always)]
    pub fn byte(&mut self, byte: u8) {
        self.more(1)[0] = byte;
    }

    /// Adds `before`, unless that is 0, and then the word.
    #[inline(never)]
    pub fn word(&mut self, before: u8, word: &str) {
        if before != 0 {
            self.byte(before);
        }
        let word = word.as_bytes();
        let room = self.more(word.len());
        // Most words are copied as their two ends, with no loop whose length must be guessed.
        let is_plain = match word.len() {
            8..=16 => copy_ends::<8>(word, room),
            4..8 => copy_ends::<4>(word, room),
            2..4 => copy_ends::<2>(word, room),
            0 => true,
            _ => {
                room.copy_from_slice(word);
                false
            }
        };
        if !is_plain {
            self.needs_quotes |= word.iter().any(|byte| matches!(byte, b',' | b'"' | ..b' '));
        }
    }

    /// Adds `before`, unless that is 0, and then the number.
    #[inline(never)]
    pub fn number(&mut self, before: u8, number: u32) {
        if number < 10 && before != 0 {
            let room = self.more(2);
            (room[0], room[1]) = (before, b'0' + number as u8);
            return;
        }
        if number >= 10 {
            self.number(before, number / 10);
        }
        self.byte(b'0' + (number % 10) as u8);
    }
}

/// Copies the first and the last `N` bytes. If it answers true, none of them lies below the hyphen,
/// where all characters are that CSV minds.
#[inline(always)]
fn copy_ends<const N: usize>(word: &[u8], room: &mut [u8]) -> bool {
    const EACH_BYTE: u64 = u64::from_le_bytes([1; 8]);
    let mut low = 0;
    for start in [0, word.len() - N] {
        let mut bytes = [b'a'; 8];
        bytes[..N].copy_from_slice(&word[start..start + N]);
        room[start..start + N].copy_from_slice(&bytes[..N]);
        low |= u64::from_le_bytes(bytes).wrapping_sub(EACH_BYTE * u64::from(b'-'));
    }
    low & EACH_BYTE << 7 == 0
}

impl Write for Text {
    fn write_str(&mut self, word: &str) -> Result {
        self.word(0, word);
        Ok(())
    }
}
