//! The decks, the switches and the first four house rules.

use super::card::Card;
use super::pile::deck_of;
use crate::cards::check_deal;
use crate::error::Result;
use crate::options::{self, Field, Preset, Slot};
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

/// The options of Uno, without those that [`HouseOptions`](super::HouseOptions) adds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "UnoBaseOptions"))]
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
        let (players, hand_size) = (self.players as usize, self.hand_size as usize);
        check_deal(deck_of(self.rules), &self.deck, players, hand_size, FEWEST_LEFT_AFTER_DEAL)
    }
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
