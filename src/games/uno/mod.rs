//! Uno, from the 76 number cards to the official game with house rules.
//!
//! `legality` says what may be played, `turn` what a move does, and `round` how rounds begin and
//! end. `view` is what a seat sees, and `mover` the same for a quick bot; `memory`, `guess` and
//! `sample` work out what a seat may conclude. `read` reads views and events back from JSON.

pub mod bots;
mod card;
mod card_set;
mod event;
mod guess;
mod hand;
mod legality;
mod memory;
mod mover;
mod moves;
mod options;
mod pile;
mod read;
mod round;
mod sample;
mod turn;
mod view;

pub use card::{Card, Color, Rank};
pub use card_set::CardSet;
pub use event::{DrawCause, Event};
pub use hand::Hand;
pub use mover::Mover;
pub use moves::{Choice, Move};
pub use options::{MAX_PLAYERS, Options, Rules};
pub use pile::Pile;
pub use view::{PhaseName, View};

use crate::analysis::Estimate;
use crate::bots::{Mind, Sight};
use crate::error::Result;
use crate::game::{Details, Game, Listener, Outcome, Seat, Seen};
use crate::json::Json;
use crate::rng::Rng;
use guess::Style;
use pile::Stock;
use sample::Sampler;
use serde::Serialize;

/// Cards that the seat to move must draw unless it has an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Penalty {
    /// How many, summed over a stack.
    pub cards: usize,
    /// Who played the top card.
    pub from: Seat,
    /// The colour that was in force before that card.
    pub color_before: Color,
    /// How many cards its player then kept. A challenge is judged on those.
    pub kept: usize,
}

/// What kind of move is due.
#[derive(Clone, Copy, Debug)]
enum Phase {
    NameColor,
    Turn,
    /// The player has drawn this card, or found none.
    Drawn(Option<Card>),
    Answer(Penalty),
    Over(Outcome),
}

/// A game of Uno: one round, or a match of many.
///
/// ```
/// use spieltisch::Game;
/// use spieltisch::games::uno::{Move, Options, Rules, Uno};
///
/// let mut game = Uno::new(&Options { players: 3, ..Options::of(Rules::Numbers) }, 2004)?;
/// game.play(Move::Draw)?;
/// assert_eq!(game.view(None).hand_sizes, [8, 7, 7]);
/// # Ok::<(), spieltisch::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Uno {
    /// Without `deck`, which matters only to the first deal.
    options: Options,
    hands: [Hand; MAX_PLAYERS],
    pile: Stock,
    /// The discards under `top`.
    discards: Pile,
    top: Card,
    /// The colour in force. It has no meaning in [`Phase::NameColor`].
    color: Color,
    direction: i8,
    turn: Seat,
    phase: Phase,
    /// How many players in a row have drawn and got nothing.
    empty_draws: usize,
    round: u32,
    scores: [u32; MAX_PLAYERS],
    rng: Rng,
}

impl Uno {
    /// A table before the first deal.
    fn undealt(options: &Options, seed: u64) -> Self {
        Self {
            options: Options { deck: Vec::new(), ..*options },
            hands: [Hand::EMPTY; MAX_PLAYERS],
            pile: Stock::shuffled(Pile::empty()),
            discards: Pile::empty(),
            top: Card::WILD,
            color: Color::Red,
            direction: 1,
            turn: 0,
            phase: Phase::Turn,
            empty_draws: 0,
            round: 0,
            scores: [0; MAX_PLAYERS],
            rng: Rng::new(seed),
        }
    }

    /// Makes the game end with the present round, as a search wants it.
    fn end_after_round(&mut self) {
        self.options.target_score = 0;
    }

    /// Each seat's points so far.
    pub fn scores(&self) -> &[u32] {
        &self.scores[..self.seats()]
    }

    /// The cards of the face-down pile, in no order. They are for checks and tools: no seat sees them.
    pub fn face_down_cards(&self) -> Vec<Card> {
        [self.pile.cards.cards(), &vec![Card::WILD_DRAW4; self.pile.buried]].concat()
    }

    /// The hand of the seat to move.
    #[inline(always)]
    fn hand(&self) -> &Hand {
        &self.hands[self.turn]
    }

    /// The neighbour of `seat` in the direction of play.
    #[inline(always)]
    fn after(&self, seat: Seat) -> Seat {
        self.neighbour(seat, self.direction)
    }

    #[inline(always)]
    fn neighbour(&self, seat: Seat, direction: i8) -> Seat {
        let next = seat + if direction == 1 { 1 } else { self.seats() - 1 };
        if next >= self.seats() { next - self.seats() } else { next }
    }

    /// The last seat deals round 1, and the deal moves up from there.
    fn dealer(&self) -> Seat {
        (self.round as usize % self.seats() + self.seats() - 2) % self.seats()
    }

    fn hand_of(&self, viewer: Option<Seat>) -> Option<Vec<Card>> {
        Some(self.hands[..self.seats()].get(viewer?)?.to_vec())
    }
}

impl Game for Uno {
    const ID: &'static str = "uno";
    const HAS_CHANCE: bool = true;
    const ROUND_EVENT: Option<&'static str> = Some("deal");
    const FORCED_MOVE: Option<&'static str> = Some("pass");

    type Options = Options;
    type Move = Move;
    type View = View;
    type Event = Event;

    fn start(options: &Options, seed: u64, listener: &mut Listener<Event>) -> Self {
        let mut game = Self::undealt(options, seed);
        game.deal(&options.deck, listener);
        game
    }

    fn restart(&mut self, options: &Options, seed: u64) {
        (self.round, self.scores, self.rng) = (0, [0; MAX_PLAYERS], Rng::new(seed));
        self.deal(&options.deck, &mut Listener::none());
    }

    #[inline(always)]
    fn seats(&self) -> usize {
        self.options.players as usize
    }

    #[inline(always)]
    fn turn(&self) -> Seat {
        self.turn
    }

    #[inline(always)]
    fn outcome(&self) -> Option<Outcome> {
        if let Phase::Over(outcome) = self.phase { Some(outcome) } else { None }
    }

    fn list_moves(&self, moves: &mut Vec<Move>) {
        self.list(moves);
    }

    fn check(&self, candidate: Move) -> Result<()> {
        self.check_move(candidate)
    }

    #[inline(always)]
    fn play_unchecked(&mut self, legal: Move, listener: &mut Listener<Event>) {
        self.apply(legal, listener);
    }

    fn analyze(sight: &Sight<Self>, mind: &mut Mind) -> Vec<Estimate> {
        bots::analyze(sight, mind)
    }

    fn details(any: Move) -> Details {
        any.details()
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        View::of(self, viewer)
    }

    fn with_call(any: Move, call: bool) -> Option<Move> {
        let Move::Play { card, choice, .. } = any else { return None };
        Some(Move::Play { card, choice, call })
    }

    fn points(card: &str) -> u32 {
        card.parse().map_or(0, Card::points)
    }

    fn view_while_laid(&self, before: &Self, seat: Seat) -> View {
        View { hand: before.hand_of(Some(seat)), ..self.view(None) }
    }

    fn deal_unseen(seen: &Seen<Self>, rng: &mut Rng) -> Option<Self> {
        Some(Sampler::several(seen, Style::OldestFirst, 1, rng)?.first()?.deal(rng))
    }

    fn read_view(view: &Json) -> Option<View> {
        read::view(view)
    }

    fn read_event(event: &Json) -> Option<Event> {
        read::event(event)
    }

    fn conceal(event: Event) -> Event {
        event.concealed()
    }
}
