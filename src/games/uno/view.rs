//! What a seat may know of a game.

use super::card::{Card, Color};
use super::hand::Hand;
use super::{Penalty, Phase, Uno};
use crate::game::{Game, Seat};
use serde::Serialize;

/// What kind of move is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "UnoPhase"))]
pub enum PhaseName {
    /// The colour of an opening wild.
    NameColor,
    /// A card, or `draw`.
    Turn,
    /// The drawn card, or `pass`.
    Drawn,
    /// An answer to a penalty.
    Answer,
    /// None.
    Over,
}

/// The table as one viewer sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "UnoView"))]
pub struct View {
    /// The viewer's cards, oldest first. A spectator has none.
    pub hand: Option<Vec<Card>>,
    /// How many cards each seat holds.
    pub hand_sizes: Vec<usize>,
    /// The top card of the discards.
    pub top: Card,
    /// The colour in force. An opening wild has none until it is named.
    pub color: Option<Color>,
    /// 1 for rising seat numbers, −1 for falling.
    pub direction: i8,
    /// How many cards can be drawn before a reshuffle.
    pub draw_pile: usize,
    /// How many discards there are, the top card included.
    pub discard_pile: usize,
    /// Each seat's points.
    pub scores: Vec<u32>,
    /// The discards under the top card, oldest first.
    pub discards: Vec<Card>,
    /// The round, counted from 1.
    pub round: u32,
    /// Who dealt it.
    pub dealer: Seat,
    /// What kind of move is due.
    pub phase: PhaseName,
    /// In the phase `drawn`, the card, if the viewer drew it.
    pub drawn: Option<Card>,
    /// In the phase `answer`, what the seat to move faces.
    pub penalty: Option<Penalty>,
    /// How many players in a row have drawn and got nothing.
    pub empty_draws: usize,
}

impl View {
    pub(super) fn of(game: &Uno, viewer: Option<Seat>) -> Self {
        let (phase, drawn) = match game.phase {
            Phase::NameColor => (PhaseName::NameColor, None),
            Phase::Turn => (PhaseName::Turn, None),
            Phase::Drawn(card) => (PhaseName::Drawn, card),
            Phase::Answer(_) => (PhaseName::Answer, None),
            Phase::Over(_) => (PhaseName::Over, None),
        };
        Self {
            hand: game.hand_of(viewer),
            hand_sizes: game.hands[..game.seats()].iter().map(Hand::len).collect(),
            top: game.top,
            color: (phase != PhaseName::NameColor).then_some(game.color),
            direction: game.direction,
            draw_pile: game.pile.len(),
            discard_pile: game.discards.len() + 1,
            scores: game.scores().to_vec(),
            discards: game.discards.cards().to_vec(),
            round: game.round,
            dealer: game.dealer(),
            phase,
            drawn: drawn.filter(|_| viewer == Some(game.turn)),
            penalty: game.mover().penalty(),
            empty_draws: game.empty_draws,
        }
    }
}
