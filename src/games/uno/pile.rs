//! The face-down pile and the discards.

use super::card::{Card, Color, Rank};
use super::card_set::CardSet;
use super::options::Rules;
use crate::rng::Rng;

/// The size of the largest deck.
pub(super) const CAPACITY: usize = 108;

/// A stack of at most 108 cards. It lives inline, so a game is cloned without allocating.
///
/// ```
/// use spieltisch::Rng;
/// use spieltisch::games::uno::{Pile, Rules};
///
/// let (mut deck, mut discards) = (Pile::full(Rules::Numbers), Pile::empty());
/// let mut rng = Rng::new(7);
/// while let Some(card) = deck.draw_random(&mut rng) {
///     discards.put(card);
/// }
/// assert!(deck.is_empty());
/// assert_eq!(discards.len(), 76);
/// ```
#[derive(Clone, Debug)]
pub struct Pile {
    cards: [Card; CAPACITY],
    len: usize,
}

impl Pile {
    /// A pile without cards.
    pub const fn empty() -> Self {
        Self { cards: [Card::new(Color::Red, Rank::Zero); CAPACITY], len: 0 }
    }

    /// The whole deck of these rules, lowest rank first. Within a rank the colours take turns.
    pub fn full(rules: Rules) -> Self {
        // Deals start from this order, so records depend on it.
        const SORTED: Pile = {
            let mut pile = Pile::empty();
            while pile.len < CAPACITY {
                let place = pile.len;
                let rank = match place {
                    0..100 => Rank::ALL[(place + 4) / 8],
                    100..104 => Rank::Wild,
                    _ => Rank::WildDraw4,
                };
                pile.cards[place] = Card::new(Color::ALL[place % 4], rank);
                pile.len += 1;
            }
            pile
        };
        Self { len: rules.deck_size(), ..SORTED }
    }

    /// The cards, from the bottom up.
    #[inline(always)]
    pub fn cards(&self) -> &[Card] {
        &self.cards[..self.len]
    }

    /// How many cards there are.
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there is no card.
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Puts a card on top. A pile of 108 takes no more, and answers `false`.
    #[inline(always)]
    pub fn put(&mut self, card: Card) -> bool {
        let Some(place) = self.cards.get_mut(self.len) else { return false };
        *place = card;
        self.len += 1;
        true
    }

    /// Takes the top card.
    #[inline(always)]
    pub fn draw(&mut self) -> Option<Card> {
        self.len = self.len.checked_sub(1)?;
        Some(self.cards[self.len])
    }

    /// Takes any card, each as likely as the others. The top card fills its place.
    #[inline(always)]
    pub fn draw_random(&mut self, rng: &mut Rng) -> Option<Card> {
        (!self.is_empty()).then(|| self.take_at(rng.below(self.len)))
    }

    #[inline(always)]
    pub(crate) fn take_at(&mut self, place: usize) -> Card {
        self.len -= 1;
        let top = self.cards[self.len];
        std::mem::replace(&mut self.cards[place], top)
    }

    pub(crate) fn clear(&mut self) {
        self.len = 0;
    }

    /// Takes one copy of `card` out, and answers whether there was one. The top card fills its place.
    #[inline(never)]
    pub(crate) fn remove(&mut self, card: Card) -> bool {
        let place = self.cards().iter().position(|&held| held == card);
        place.map(|place| self.take_at(place)).is_some()
    }

    pub(crate) fn kinds(&self) -> CardSet {
        self.cards().iter().fold(CardSet::EMPTY, |set, &card| set | CardSet::only(card))
    }
}

/// The face-down pile. Drawing at random is as good as a shuffle, and costs nothing for the cards
/// that a round never reaches.
#[derive(Clone, Debug)]
pub(super) struct Stock {
    pub cards: Pile,
    /// How many of the top cards lie in a given order.
    pub ordered: usize,
    /// How many wild-draw4s lie under `cards`.
    pub buried: usize,
}

impl Stock {
    pub const fn shuffled(cards: Pile) -> Self {
        Self { cards, ordered: 0, buried: 0 }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.cards.len() + self.buried
    }

    #[inline(always)]
    pub fn draw(&mut self, rng: &mut Rng) -> Option<Card> {
        if self.ordered > 0 {
            self.ordered -= 1;
            return self.cards.draw();
        }
        self.cards.draw_random(rng).or_else(|| {
            self.buried = self.buried.checked_sub(1)?;
            Some(Card::WILD_DRAW4)
        })
    }
}
