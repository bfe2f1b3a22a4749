//! What a viewer knows, and supposes, of the cards in one hand.

use super::card::Card;
use super::card_set::CardSet;
use super::tells::Tells;
use crate::rng::Rng;

/// One card in a hand.
#[derive(Clone, Copy, Debug)]
pub(super) struct Guess {
    /// What it can be by the rules.
    pub possible: CardSet,
    /// What it can be if its holder draws only for want of a card, and plays the oldest that fits.
    pub likely: CardSet,
}

impl Guess {
    pub const ANY: Self = Self { possible: CardSet::ALL, likely: CardSet::ALL };

    pub fn among(cards: CardSet) -> Self {
        Self { possible: cards, likely: cards }
    }

    pub fn exactly(card: Card) -> Self {
        Self::among(CardSet::only(card))
    }

    pub fn rule_out(&mut self, cards: CardSet, for_certain: bool) {
        if for_certain {
            self.possible = self.possible - cards;
        }
        self.likely = self.likely - cards;
    }

    /// The chance that it is one of `cards`.
    fn chance(self, cards: CardSet) -> f64 {
        (self.likely & cards).len() as f64 / self.likely.len().max(1) as f64
    }

    /// Orders guesses: cards that were seen come first, then the narrowest.
    pub fn freedom(self) -> usize {
        if self.possible.len() == 1 { 0 } else { self.likely.len().max(1) }
    }
}

/// What a move counts for that the guesses cannot explain.
const SURPRISE: f64 = 0.001;

/// One account of a hand. Nobody sees which of its cards a player takes, so there are many.
#[derive(Clone, Debug)]
pub(super) struct GuessedHand {
    /// Oldest first.
    pub cards: Vec<Guess>,
    /// How well this account explains the player's moves, against other accounts.
    pub plausibility: f64,
    /// The same in all accounts, and as the real game has it.
    pub tells: Tells,
}

impl GuessedHand {
    pub fn unknown(size: usize) -> Self {
        Self { cards: vec![Guess::ANY; size], plausibility: 1.0, tells: Tells::NONE }
    }

    /// The player drew while `fitting` could have been played.
    pub fn drew(&mut self, fitting: CardSet, for_certain: bool) {
        for guess in &mut self.cards {
            self.plausibility *= (1.0 - guess.chance(fitting)).max(SURPRISE);
            guess.rule_out(fitting, for_certain);
        }
    }

    /// The player chose `card` among `fitting`. Picks the guess that stood for it, and takes it out.
    pub fn played(&mut self, card: Card, fitting: CardSet, rng: &mut Rng) {
        let only = CardSet::only(card);
        if let Some(seen) = self.cards.iter().position(|guess| guess.possible == only) {
            self.cards.remove(seen);
            return;
        }
        // The player is taken to go through the cards from the oldest, and to play the first rival.
        let rivals = fitting - CardSet::only(Card::WILD_DRAW4);
        let mut picked = None;
        let mut total = 0.0;
        let mut none_before = 1.0;
        for (place, guess) in self.cards.iter().enumerate() {
            let weight = none_before * guess.chance(only);
            total += weight;
            if f64::from(rng.fraction()) * total < weight {
                picked = Some(place);
            }
            none_before *= (1.0 - guess.chance(rivals)).max(SURPRISE);
        }
        // Scaled so that a long round does not shrink it to nothing.
        self.plausibility *= (total * 20.0).max(SURPRISE);
        for (place, guess) in self.cards.iter_mut().enumerate() {
            match picked {
                Some(picked) if picked == place => break,
                Some(_) => guess.rule_out(rivals, false),
                // This player does not behave as supposed.
                None => guess.likely = guess.possible,
            }
        }
        let possible = self.cards.iter().position(|guess| guess.possible.contains(card));
        let Some(place) = picked.or(possible) else {
            self.cards.pop();
            return self.cards.fill(Guess::ANY);
        };
        let gone = self.cards.remove(place);
        // Perhaps another guess was the card, and this one is still there in its place.
        for guess in self.cards.iter_mut().filter(|guess| guess.possible.contains(card)) {
            guess.possible = guess.possible | gone.possible;
        }
    }
}
