//! Mau-Mau, with 32 cards. It uses only what is public, as a game in another crate would: the
//! [card kit](crate::cards) has the hands and the piles, and this folder the rules.

mod bots;
mod card;
mod hindsight;
mod moves;
mod options;
mod rules;

pub use bots::BOTS;
pub use card::{Card, Rank, Suit};
pub use moves::Move;
pub use options::Options;

use crate::analysis::Estimate;
use crate::bots::{Mind, Sight};
use crate::cards::{CardEvent, Cards, Layout, Stock};
use crate::game::{Details, Listener, Reader, Seen};
use crate::{Game, Outcome, Result, Rng, Seat};
use card::DECK;
use serde::{Deserialize, Serialize};

/// What happens beside the moves.
pub type Event = CardEvent<Card>;

/// What kind of move is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "MauMauPhase"))]
pub enum Phase {
    /// A card, or `draw`.
    Turn,
    /// The drawn card, or `pass`.
    Drawn,
    /// Another 7, or `accept`.
    Answer,
    /// None.
    Over,
}

/// The table as one viewer sees it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "MauMauView"))]
pub struct View {
    /// The hands and the piles.
    #[serde(flatten)]
    pub cards: Layout<Card>,
    /// The suit in force: that of the top card, or the one that a jack has named.
    pub suit: Suit,
    /// 1 for rising seat numbers, −1 for falling.
    pub direction: i8,
    /// What kind of move is due.
    pub phase: Phase,
    /// In the phase `drawn`, the card, if the viewer drew it.
    pub drawn: Option<Card>,
    /// In the phase `answer`, how many cards the seat to move owes. Otherwise 0.
    pub owed: usize,
    /// How many players in a row have drawn and got nothing.
    pub empty_draws: usize,
}

/// One round of Mau-Mau.
///
/// ```
/// use spieltisch::Game;
/// use spieltisch::games::mau_mau::{MauMau, Move, Options};
///
/// let mut game = MauMau::new(&Options::default(), 1)?;
/// game.play(Move::Draw)?;
/// assert_eq!(game.view(None).cards.hand_sizes, [6, 5, 5]);
/// # Ok::<(), spieltisch::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MauMau {
    /// Without `deck`, which matters only to the deal.
    options: Options,
    cards: Cards<Card, 32>,
    suit: Suit,
    direction: i8,
    turn: Seat,
    phase: Phase,
    owed: usize,
    empty_draws: usize,
}

impl MauMau {
    /// All cards, for checks and tools. No seat sees them.
    pub fn cards(&self) -> &Cards<Card, 32> {
        &self.cards
    }

    fn hand(&self) -> &[Card] {
        self.cards.hand(self.turn)
    }

    /// In the phase `drawn`, the card that has come, if any has.
    fn drawn(&self) -> Option<Card> {
        self.hand().last().copied().filter(|_| self.phase == Phase::Drawn && self.empty_draws == 0)
    }
}

impl Game for MauMau {
    const ID: &'static str = "mau-mau";
    const HAS_CHANCE: bool = true;
    const READER: Reader<Self> = Reader::DERIVED;
    const FORCED_MOVE: Option<&'static str> = Some("pass");

    type Options = Options;
    type Move = Move;
    type View = View;
    type Event = Event;

    fn start(options: &Options, seed: u64, listener: &mut Listener<Event>) -> Self {
        let shares = (options.players as usize, options.hand_size as usize);
        let cards = Cards::deal(Stock::stacked(DECK, &options.deck), shares, seed, listener);
        Self {
            options: Options { deck: Vec::new(), ..*options },
            suit: cards.top().suit,
            cards,
            direction: 1,
            turn: 0,
            phase: Phase::Turn,
            owed: 0,
            empty_draws: 0,
        }
    }

    fn seats(&self) -> usize {
        self.cards.seats()
    }

    fn turn(&self) -> Seat {
        self.turn
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.phase == Phase::Over).then(|| {
            let winner = (0..self.seats()).find(|&seat| self.cards.hand(seat).is_empty());
            Outcome { winner, reason: if winner.is_some() { "out" } else { "blocked" } }
        })
    }

    fn list_moves(&self, moves: &mut Vec<Move>) {
        self.list(moves);
    }

    fn check(&self, candidate: Move) -> Result<()> {
        if self.legal_moves().contains(&candidate) { Ok(()) } else { Err(self.refusal(candidate)) }
    }

    fn play_unchecked(&mut self, legal: Move, listener: &mut Listener<Event>) {
        self.apply(legal, listener);
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        View {
            cards: self.cards.layout(viewer),
            suit: self.suit,
            direction: self.direction,
            phase: self.phase,
            drawn: self.drawn().filter(|_| viewer == Some(self.turn)),
            owed: self.owed,
            empty_draws: self.empty_draws,
        }
    }

    fn with_call(any: Move, call: bool) -> Option<Move> {
        let Move::Play { card, named, .. } = any else { return None };
        Some(Move::Play { card, named, call })
    }

    fn stops_for(event: &Event) -> bool {
        matches!(event, Event::RoundEnd { .. })
    }

    fn view_while_laid(&self, before: &Self, seat: Seat) -> View {
        let mut view = self.view(None);
        view.cards.hand = Some(before.cards.hand(seat).to_vec());
        view
    }

    fn details(any: Move) -> Details {
        any.details()
    }

    fn deal_unseen(
        Seen { options, viewer, to_move, view, .. }: &Seen<Self>,
        rng: &mut Rng,
    ) -> Option<Self> {
        let sizes = &view.cards.hand_sizes;
        let is_over = view.phase == Phase::Over;
        let is_possible = sizes.len() == options.players as usize
            && (is_over || !sizes.contains(&0))
            && to_move.unwrap_or(0) < sizes.len()
            && matches!(view.direction, 1 | -1)
            && view.owed.max(view.empty_draws) < DECK.len();
        is_possible.then_some(())?;
        Some(Self {
            options: Options { deck: Vec::new(), ..**options },
            cards: Cards::sample(&view.cards, *viewer, DECK, rng)?,
            suit: view.suit,
            direction: view.direction,
            turn: to_move.unwrap_or(0),
            phase: view.phase,
            owed: view.owed,
            empty_draws: view.empty_draws,
        })
    }

    fn conceal(event: Event) -> Event {
        event.concealed()
    }

    fn analyze(sight: &Sight<Self>, mind: &mut Mind) -> Vec<Estimate> {
        bots::analyze(sight, mind)
    }
}
