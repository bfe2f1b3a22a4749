//! The cards that one player holds.

use super::card::Card;
use super::card_set::CardSet;
use super::pile::CAPACITY;
use super::tells::Tells;
use std::fmt;
use std::hash::{Hash, Hasher};

/// Cards are handled eight at a time, as the bytes of one `u64`. Most hands fit into one.
/// A spare word lets [`Hand::remove`] read one ahead.
const WORDS: usize = CAPACITY.div_ceil(8) + 1;
const EACH_BYTE: u64 = u64::from_le_bytes([1; 8]);

/// A player's cards, in the order in which they arrived.
#[derive(Clone, Copy)]
pub struct Hand {
    /// The [`Card::index`] of each card.
    places: [[u8; 8]; WORDS],
    len: usize,
    kinds: CardSet,
    pub(super) tells: Tells,
}

impl Hand {
    pub(crate) const EMPTY: Self =
        Self { places: [[0; 8]; WORDS], len: 0, kinds: CardSet::EMPTY, tells: Tells::NONE };

    /// The cards, oldest first.
    #[inline(always)]
    pub fn cards(&self) -> impl DoubleEndedIterator<Item = Card> {
        self.places.as_flattened()[..self.len].iter().map(|&index| Card::at(index))
    }

    /// The kinds of card in it.
    #[inline(always)]
    pub fn kinds(&self) -> CardSet {
        self.kinds
    }

    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    #[inline(never)]
    pub(crate) fn listed(&self) -> Vec<Card> {
        self.cards().collect()
    }

    #[inline(always)]
    pub(crate) fn add(&mut self, card: Card) {
        self.places.as_flattened_mut()[self.len] = card.index() as u8;
        self.len += 1;
        self.kinds = self.kinds | CardSet::only(card);
    }

    #[inline(always)]
    pub(crate) fn clear(&mut self) {
        self.len = 0;
        self.kinds = CardSet::EMPTY;
        self.tells = Tells::NONE;
    }

    /// Takes out a card that is there. Of two equal ones the earlier goes.
    ///
    /// A loop over single cards would end at a place that the processor cannot guess, which costs
    /// more than the rest of the move.
    #[inline(always)]
    pub(crate) fn remove(&mut self, card: Card) {
        let mut copies = 0;
        self.len -= 1;
        for word in 0..(self.len / 8 + 1).min(WORDS - 1) {
            let these = u64::from_le_bytes(self.places[word]);
            let in_use = u64::MAX >> (8 * (8 * word + 7).saturating_sub(self.len));
            let found = bytes_equal_to(these, card.index() as u8) & in_use;
            let before_gap = if copies == 0 { !found & found.wrapping_sub(1) } else { 0 };
            let moved_up = these >> 8 | u64::from(self.places[word + 1][0]) << 56;
            self.places[word] = (these & before_gap | moved_up & !before_gap).to_le_bytes();
            copies += found.count_ones();
        }
        self.kinds = self.kinds - if copies == 1 { CardSet::only(card) } else { CardSet::EMPTY };
    }
}

// Only the cards count: neither what lies behind them, nor the tells, which no rule reads.
impl PartialEq for Hand {
    fn eq(&self, other: &Self) -> bool {
        self.cards().eq(other.cards())
    }
}

impl Eq for Hand {}

impl Hash for Hand {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.places.as_flattened()[..self.len].hash(state);
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.cards()).finish()
    }
}

/// A 1 in each byte of `word` that equals `value`, and a 0 in the others. All must be below 128.
#[inline(always)]
fn bytes_equal_to(word: u64, value: u8) -> u64 {
    let differences = word ^ (EACH_BYTE * u64::from(value));
    // Adding 127 reaches the top bit of every byte but a 0.
    !(differences + EACH_BYTE * 127) >> 7 & EACH_BYTE
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::uno::{Pile, Rules};
    use crate::rng::Rng;

    #[test]
    fn a_hand_of_any_size_behaves_like_a_list() {
        let mut rng = Rng::new(1);
        let mut hand = Hand::EMPTY;
        for size in 1..=CAPACITY {
            let mut deck = Pile::full(Rules::Official);
            let mut list = Vec::new();
            // What the last hand left behind its end must not count.
            hand.clear();
            for card in (0..size).filter_map(|_| deck.draw_random(&mut rng)) {
                hand.add(card);
                list.push(card);
            }
            for _ in 0..=size / 2 {
                let card = rng.pick(&list).unwrap();
                hand.remove(card);
                list.remove(list.iter().position(|&held| held == card).unwrap());
                assert_eq!(hand.listed(), list);
                assert!(CardSet::ALL.iter().all(|c| hand.kinds().contains(c) == list.contains(&c)));
            }
        }
    }
}
