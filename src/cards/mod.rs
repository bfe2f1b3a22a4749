//! What card games share: piles, dealing, hidden hands with their samples, and the call.
//!
//! A game in which cards are played onto a pile holds a [`Cards`], and adds its rules.
//! [`mau_mau`](crate::games::mau_mau) is the example. [`Stack`] and [`Stock`] fit any card game.
//! [`rate_moves`] needs an [`Account`], which says what the moves of a round tell about the hidden cards.

mod account;
mod dealer;
mod event;
mod hands;
mod piles;
mod rating;
mod spelling;

pub use account::{Account, Fit, Likelihood};
pub use event::{CardEvent, DrawCause};
pub(crate) use event::{Fields, NO_EVENT};
pub use hands::{Cards, Layout};
pub use piles::{Stack, Stock};
pub use rating::{Playouts, rate_moves};
pub use spelling::Spelling;

use crate::error::{Code, Error, Result};
use crate::options::List;
use std::fmt::{Debug, Display};
use std::str::FromStr;

/// A card. It is written and read as its name, such as `hearts-7`.
pub trait Card: Copy + PartialEq + Debug + Display + FromStr {
    /// Any card. It fills the places of a pile that are not in use.
    const FILLER: Self;

    /// The error for a name in the option `deck` that is no card. It gets the facts `text` and `name`.
    fn unknown() -> Error {
        Code::BadOption
            .because("not_a_suit_card", "\"{text}\" in {name} is no card, like hearts-7.")
    }
}

/// So that an option `deck` can be a [`Slot::List`](crate::options::Slot::List).
impl<C: Card> List for Vec<C> {
    fn items(&self) -> Vec<String> {
        self.iter().map(C::to_string).collect()
    }

    fn add(&mut self, text: &str) -> Result<()> {
        let unknown = |_| C::unknown().with("name", "deck").quoting("text", text);
        self.push(text.trim().to_ascii_lowercase().parse().map_err(unknown)?);
        Ok(())
    }
}

/// What a forgotten call costs.
pub const MISSED_CALL_CARDS: usize = 2;

/// A move's text without the `!` that makes a call, and whether it had one.
pub fn split_call(text: &str) -> (&str, bool) {
    text.strip_suffix('!').map_or((text, false), |plain| (plain, true))
}

/// Refuses a deal that leaves fewer than `spare` cards, or wants cards `on_top` that `deck` lacks.
/// The errors name the options `hand_size` and `deck`.
pub fn check_deal<C: Card, const N: usize>(
    mut deck: Stack<C, N>,
    on_top: &[C],
    players: usize,
    hand_size: usize,
    spare: usize,
) -> Result<()> {
    let most = deck.len().saturating_sub(spare) / players.max(1);
    if hand_size > most {
        return Err(Code::BadOption
            .because(
                "too_few_cards",
                "With {players} players and {cards} cards, {name} can be at most {max}.",
            )
            .with("name", "hand_size")
            .with("players", players)
            .with("cards", deck.len())
            .with("max", most));
    }
    match on_top.iter().find(|&&card| !deck.remove(card)) {
        Some(card) => Err(Code::BadOption
            .because("not_in_deck", "{name} lists \"{text}\" more often than these rules have it.")
            .with("name", "deck")
            .quoting("text", &card.to_string())),
        None => Ok(()),
    }
}
