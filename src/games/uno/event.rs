//! What happens in a game of Uno beside the moves.

use super::Uno;
use super::card::Card;
use crate::cards::{DrawCause, Fields, NO_EVENT};
use crate::game::{self, EventOf, Seat};
use serde::{Deserialize, Serialize};

/// An event as one viewer saw it. What the viewer may not see is `None`, or `null` in JSON.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[serde(try_from = "Fields<Card>")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "UnoEvent"))]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Event {
    /// A round begins; the first is round 1. `buried` wild-draw4s went under the pile before `top`
    /// was turned up.
    Deal { round: u32, dealer: Seat, hand: Option<Vec<Card>>, top: Card, buried: usize },
    /// `seat` drew `count` cards, which may be fewer than were owed, or none.
    Draw { seat: Seat, count: usize, cards: Option<Vec<Card>>, cause: DrawCause },
    /// `count` discards became the new pile.
    Reshuffle { count: usize },
    /// `seat` misses a turn.
    Skip { seat: Seat },
    /// Play now runs in `direction`.
    Reverse { direction: i8 },
    /// `seat` challenged the wild-draw4 of `against`, and alone was shown `hand`.
    Challenge { seat: Seat, against: Seat, bluff: bool, hand: Option<Vec<Card>> },
    /// Hands moved: each seat `s` now holds what `from[s]` held, and the viewer holds `hand`.
    Exchange { hand: Option<Vec<Card>>, from: Vec<Seat> },
    /// A round ended with these `hands`. Its `winner` scored `points`, which made `scores`.
    RoundEnd { winner: Option<Seat>, points: u32, hands: Vec<Vec<Card>>, scores: Vec<u32> },
}

pub(super) fn is_deal(event: &EventOf<Uno>) -> bool {
    matches!(event, game::Event::Own(Event::Deal { .. }))
}

impl TryFrom<Fields<Card>> for Event {
    type Error = &'static str;

    fn try_from(given: Fields<Card>) -> Result<Self, Self::Error> {
        Self::with(given).ok_or(NO_EVENT)
    }
}

impl Event {
    fn with(given: Fields<Card>) -> Option<Self> {
        let Fields { seat, count, hand, cards, winner, .. } = given;
        Some(match &*given.r#type {
            "deal" => Self::Deal {
                round: given.round?,
                dealer: given.dealer?,
                hand,
                top: given.top?,
                buried: given.buried?,
            },
            "draw" => Self::Draw { seat: seat?, count: count?, cards, cause: given.cause? },
            "reshuffle" => Self::Reshuffle { count: count? },
            "skip" => Self::Skip { seat: seat? },
            "reverse" => Self::Reverse { direction: given.direction? },
            "challenge" => {
                Self::Challenge { seat: seat?, against: given.against?, bluff: given.bluff?, hand }
            }
            "exchange" => Self::Exchange { hand, from: given.from? },
            "round_end" => Self::RoundEnd {
                winner,
                points: given.points?,
                hands: given.hands?,
                scores: given.scores?,
            },
            _ => return None,
        })
    }

    pub(super) fn concealed(mut self) -> Self {
        if let Self::Deal { hand, .. }
        | Self::Draw { cards: hand, .. }
        | Self::Challenge { hand, .. }
        | Self::Exchange { hand, .. } = &mut self
        {
            *hand = None;
        }
        self
    }
}
