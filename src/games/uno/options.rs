//! The decks, the switches and the house rules.

use super::card::Card;
use super::pile::Pile;
use crate::error::{Code, Error, Result};
use crate::options::{self, Field, List, Preset, Slot};
use serde::Serialize;

/// The most seats at a table.
pub const MAX_PLAYERS: usize = 10;

/// With five cards, the opening card can be found even under four wild-draw4s.
const FEWEST_LEFT_AFTER_DEAL: usize = 5;

/// The deck, and with it the defaults of the other options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "UnoRules"))]
pub enum Rules {
    /// 76 number cards.
    Numbers,
    /// 100 cards: the numbers, and skip, reverse and draw2.
    Actions,
    /// 108 cards with the wilds, and an opening card that takes effect.
    Official,
}

impl Rules {
    /// How many cards the deck has.
    pub const fn deck_size(self) -> usize {
        [76, 100, 108][self as usize]
    }
}

/// The options of Uno.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "UnoOptions"))]
pub struct Options {
    /// The deck, and the defaults of `play_drawn`, `uno_call`, `challenge` and `target_score`.
    pub rules: Rules,
    /// 2 to 10.
    pub players: u32,
    /// Cards dealt to each, 1 to 20.
    pub hand_size: u32,
    /// After drawing, a player moves again: the drawn card, or `pass`.
    pub play_drawn: bool,
    /// Going down to one card without calling "Uno" costs two cards.
    pub uno_call: bool,
    /// A wild-draw4 may be a bluff, and may be challenged.
    pub challenge: bool,
    /// The score that wins a match, up to 1,000,000. With 0 the game is one round.
    pub target_score: u32,
    /// A draw2 or wild-draw4 may be answered with another of its kind.
    pub stacking: bool,
    /// A 7 swaps two hands, and a 0 passes all hands on.
    pub seven_zero: bool,
    /// `draw` takes cards until one fits.
    pub draw_until_playable: bool,
    /// Whoever can play a card must.
    pub forced_play: bool,
    /// Cards that lie on top of the first round's pile, topmost first. No state shows them.
    #[serde(skip)]
    pub deck: Vec<Card>,
}

impl Options {
    /// The defaults that belong to `rules`.
    pub fn of(rules: Rules) -> Self {
        let official = rules == Rules::Official;
        Self {
            rules,
            players: 4,
            hand_size: 7,
            play_drawn: official,
            uno_call: official,
            challenge: official,
            target_score: if official { 500 } else { 0 },
            stacking: false,
            seven_zero: false,
            draw_until_playable: false,
            forced_play: false,
            deck: Vec::new(),
        }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::of(Rules::Actions)
    }
}

impl options::Options for Options {
    fn fields(&mut self) -> Vec<Field<'_>> {
        vec![
            ("rules", Slot::Preset(&mut self.rules)),
            ("players", Slot::Integer(&mut self.players, 2..=MAX_PLAYERS as u32)),
            ("hand_size", Slot::Integer(&mut self.hand_size, 1..=20)),
            ("play_drawn", Slot::Boolean(&mut self.play_drawn)),
            ("uno_call", Slot::Boolean(&mut self.uno_call)),
            ("challenge", Slot::Boolean(&mut self.challenge)),
            ("target_score", Slot::Integer(&mut self.target_score, 0..=1_000_000)),
            ("stacking", Slot::Boolean(&mut self.stacking)),
            ("seven_zero", Slot::Boolean(&mut self.seven_zero)),
            ("draw_until_playable", Slot::Boolean(&mut self.draw_until_playable)),
            ("forced_play", Slot::Boolean(&mut self.forced_play)),
            ("deck", Slot::List(&mut self.deck)),
        ]
    }

    fn apply_preset(&mut self) {
        *self = Self::of(self.rules);
    }

    fn check_together(&self) -> Result<()> {
        let mut pile = Pile::full(self.rules);
        let most = (pile.len() - FEWEST_LEFT_AFTER_DEAL) / self.players as usize;
        if self.hand_size as usize > most {
            return Err(Code::BadOption
                .because(
                    "too_few_cards",
                    "With {players} players and {cards} cards, {name} can be at most {max}.",
                )
                .with("name", "hand_size")
                .with("players", self.players as usize)
                .with("cards", pile.len())
                .with("max", most));
        }
        match self.deck.iter().find(|&&card| !pile.remove(card)) {
            Some(card) => Err(not_in_deck(&card.to_string())),
            None => Ok(()),
        }
    }
}

fn not_in_deck(card: &str) -> Error {
    Code::BadOption
        .because("not_in_deck", "{name} lists \"{text}\" more often than these rules have it.")
        .with("name", "deck")
        .quoting("text", card)
}

impl Preset for Rules {
    fn names(&self) -> &'static [&'static str] {
        &["numbers", "actions", "official"]
    }

    fn name(&self) -> &'static str {
        self.names()[*self as usize]
    }

    fn choose(&mut self, index: usize) {
        *self = [Self::Numbers, Self::Actions, Self::Official].get(index).copied().unwrap_or(*self);
    }
}

impl List for Vec<Card> {
    fn items(&self) -> Vec<String> {
        self.iter().map(Card::to_string).collect()
    }

    fn add(&mut self, text: &str) -> Result<()> {
        self.push(text.trim().to_ascii_lowercase().parse().map_err(|_| {
            Code::BadOption
                .because("not_a_card", "\"{text}\" in {name} is no card, like red-7 or wild.")
                .with("name", "deck")
                .quoting("text", text)
        })?);
        Ok(())
    }
}
