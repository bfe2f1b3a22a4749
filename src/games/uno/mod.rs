//! Uno, from the 76 number cards to the official game with house rules.
//!
//! [`Uno`] is the game, with its [`Options`], [`Move`], [`View`] and [`Event`]. [`bots`] has its
//! computer players.

// `legality` says what may be played, `turn` what a move does, and `round` how rounds begin and
// end. `view` is what a seat sees, and `mover` the same for a quick bot. `memory`, `guess` and
// `sample` work out what a seat may conclude. `tells` is what the whole table can see of a hand.
pub mod bots;
mod card;
mod card_set;
mod event;
mod guess;
mod hand;
mod jump;
mod legality;
mod memory;
mod mover;
mod moves;
mod options;
mod pile;
mod round;
mod sample;
mod tells;
mod turn;
mod view;

pub use crate::cards::DrawCause;
pub use card::{Card, Color, Rank};
pub use card_set::CardSet;
pub use event::Event;
pub use hand::Hand;
pub use mover::Mover;
pub use moves::{Choice, Move};
pub use options::{LastCard, MAX_PLAYERS, Options, Rules};
pub use pile::Pile;
pub use view::{PhaseName, View};

use crate::analysis::Estimate;
use crate::bots::{Mind, Sight};
use crate::cards::Stock;
use crate::error::Result;
use crate::game::{Details, EventOf, Game, Listener, Outcome, Reader, Seat, Seen};
use crate::rng::Rng;
use pile::{CAPACITY, Cards};
use sample::Sampler;
use serde::{Deserialize, Serialize};

/// Cards that the seat to move must draw unless it has an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    NameColor,
    Turn,
    /// The player has drawn this card, or found none.
    Drawn(Option<Card>),
    Answer(Penalty),
    /// The player has announced another card of the top card's number.
    More,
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
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Uno {
    /// Without `deck`, which matters only to the first deal, and without a `challenge` that has no effect.
    options: Options,
    /// What the options say of bluffs and of last cards, worked out once.
    bluffs: CardSet,
    last_cards: CardSet,
    hands: [Hand; MAX_PLAYERS],
    pile: Stock<Card, CAPACITY>,
    /// The discards under `top`.
    discards: Cards,
    top: Card,
    /// The colour in force. It has no meaning in [`Phase::NameColor`].
    color: Color,
    direction: i8,
    turn: Seat,
    phase: Phase,
    /// How many players in a row have drawn and got nothing.
    empty_draws: usize,
    /// Whether the latest move played a card.
    is_card_fresh: bool,
    /// With `play_on`, the first `gone_count` of these have gone out, in this order.
    gone: [u8; MAX_PLAYERS],
    gone_count: usize,
    round: u32,
    /// How often the pile has run out in this round, up to 255. No rule reads it.
    reshuffles: u8,
    scores: [u32; MAX_PLAYERS],
    rng: Rng,
}

impl Uno {
    /// A table before the first deal.
    fn undealt(options: &Options, seed: u64) -> Self {
        let challenge = options.challenge && !options.free_draw4;
        Self {
            options: Options { deck: Vec::new(), challenge, ..*options },
            bluffs: options.bluffs(),
            last_cards: options.last_card.cards(),
            hands: [Hand::EMPTY; MAX_PLAYERS],
            pile: Stock::shuffled(Cards::EMPTY),
            discards: Cards::EMPTY,
            is_card_fresh: false,
            gone: [0; MAX_PLAYERS],
            gone_count: 0,
            top: Card::WILD,
            color: Color::Red,
            direction: 1,
            turn: 0,
            phase: Phase::Turn,
            empty_draws: 0,
            round: 0,
            reshuffles: 0,
            scores: [0; MAX_PLAYERS],
            rng: Rng::new(seed),
        }
    }

    /// Each seat's points so far.
    pub fn scores(&self) -> &[u32] {
        &self.scores[..self.seats()]
    }

    /// The cards of the face-down pile, in no order. They are for checks and tools: no seat sees them.
    pub fn face_down_cards(&self) -> Vec<Card> {
        self.pile.to_vec()
    }

    /// The seats that have left the round, in that order.
    fn gone(&self) -> &[u8] {
        &self.gone[..self.gone_count]
    }

    #[inline(always)]
    fn seats_in(&self) -> usize {
        self.seats() - self.gone_count
    }

    /// Who sits opposite in a game of teams. Otherwise it is the seat itself.
    fn partner_of(&self, seat: Seat) -> Seat {
        if self.options.teams { (seat + self.seats() / 2) % self.seats() } else { seat }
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

    /// Of the seats that are still in.
    #[inline(always)]
    fn neighbour(&self, seat: Seat, direction: i8) -> Seat {
        let next = seat + if direction == 1 { 1 } else { self.seats() - 1 };
        let next = if next >= self.seats() { next - self.seats() } else { next };
        if self.gone_count == 0 { next } else { self.first_still_in(next, direction) }
    }

    #[cold]
    #[inline(never)]
    fn first_still_in(&self, seat: Seat, direction: i8) -> Seat {
        if self.gone().contains(&(seat as u8)) { self.neighbour(seat, direction) } else { seat }
    }

    /// The last seat deals round 1, and the deal moves up from there.
    fn dealer(&self) -> Seat {
        (self.round as usize % self.seats() + self.seats() - 2) % self.seats()
    }

    fn hand_of(&self, viewer: Option<Seat>) -> Option<Vec<Card>> {
        Some(self.hands[..self.seats()].get(viewer?)?.listed())
    }
}

impl Game for Uno {
    const ID: &'static str = "uno";
    const HAS_CHANCE: bool = true;
    const READER: Reader<Self> = Reader::DERIVED;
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
        self.round = 0;
        self.scores = [0; MAX_PLAYERS];
        self.rng = Rng::new(seed);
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

    fn places(&self) -> Option<Vec<usize>> {
        self.final_places()
    }

    fn is_out(&self, seat: Seat) -> bool {
        self.gone().contains(&(seat as u8))
    }

    fn team_of(&self, seat: Seat) -> Option<usize> {
        self.options.teams.then(|| seat.min(self.partner_of(seat)))
    }

    fn leads_on(any: Move) -> bool {
        matches!(any, Move::More(_))
    }

    fn stops_for(event: &Event) -> bool {
        matches!(event, Event::RoundEnd { .. } | Event::Challenge { hand: Some(_), .. })
    }

    fn lacks(events: &[EventOf<Self>]) -> Vec<Option<&'static str>> {
        tells::lacks(events).iter().map(|color| color.map(Color::name)).collect()
    }

    fn list_jumps(&self, seat: Seat, moves: &mut Vec<Move>) {
        self.jumps(seat, moves);
    }

    fn why_no_jump(&self, _seat: Seat, tried: Option<Move>) -> Option<&'static str> {
        self.obstacle_to_jump(tried)
    }

    fn jump_option(options: &Options) -> Option<&'static str> {
        options.jump_in.then_some("jump_in")
    }

    fn seat_of(&self, candidate: Move) -> Seat {
        if let Move::Jump { seat, .. } = candidate { seat.into() } else { self.turn }
    }

    fn check(&self, candidate: Move) -> Result<()> {
        match candidate {
            Move::More(card) => self.check_more(card),
            Move::Jump { seat, .. } => self.check_jump(seat.into(), candidate.plain()),
            _ => self.check_move(candidate),
        }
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
        match any {
            Move::Play { card, choice, .. } => Some(Move::Play { card, choice, call }),
            Move::Jump { seat, card, choice, .. } => Some(Move::Jump { seat, card, choice, call }),
            _ => None,
        }
    }

    fn points(card: &str) -> u32 {
        card.parse().map_or(0, Card::points)
    }

    fn numbers(view: &View, seat: Seat, add: &mut dyn FnMut(&str, usize)) {
        view.numbers(seat, add);
    }

    fn view_while_laid(&self, before: &Self, seat: Seat) -> View {
        View { hand: before.hand_of(Some(seat)), ..self.view(None) }
    }

    fn deal_unseen(seen: &Seen<Self>, rng: &mut Rng) -> Option<Self> {
        Some(Sampler::several(seen, 1, rng)?.first()?.deal(rng))
    }

    fn end_with_round(&mut self) {
        self.options.target_score = 0;
    }

    fn conceal(event: Event) -> Event {
        event.concealed()
    }
}
