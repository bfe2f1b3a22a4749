//! What every game provides: its rules, and nothing else.

mod event;
mod outcome;
pub(crate) mod reader;
pub(crate) mod sight;

pub use event::{Event, EventOf, Listener, NoEvent, Telling};
pub use outcome::Outcome;
pub(crate) use outcome::{round_result, winners};
pub use reader::Reader;
pub use sight::Seen;

use crate::error::{Code, Error, Result};
use crate::estimate::Estimate;
use crate::mind::Mind;
use crate::options::{self, Options};
use crate::parsed::Json;
use crate::rng::Rng;
use crate::value::Value;
use serde::Serialize;
use sight::Sight;
use std::fmt::{Debug, Display};
use std::str::FromStr;

/// The rules of a game, and one position in it.
///
/// An engine is a plain value: it keeps no history, makes no text and reports events only to a
/// [`Listener`] that wants them. The page, the searches and simulations all run on it.
///
/// ```
/// use spieltisch::Game;
/// use spieltisch::games::puan_puan::{Options, PuanPuan};
///
/// let mut game = PuanPuan::new(&Options { size: 4, ..Options::default() }, 0)?;
/// game.play("a1".parse()?)?;
/// game.play("a1".parse()?)?; // the empty board again
/// assert_eq!(game.outcome().unwrap().winner, Some(0));
/// # Ok::<(), spieltisch::Error>(())
/// ```
pub trait Game: Clone + Send + Analysed + 'static {
    /// The name in the catalogue, in records and in addresses.
    const ID: &'static str;

    /// What can be set before the start. [`NoOptions`](options::NoOptions) if nothing can.
    type Options: Options + Data;
    /// A move. It is parsed from trimmed, lower-case text, and displayed the same way. As a
    /// `u16` it is a number that no other move has, by which JavaScript reuses its string.
    type Move: Copy
        + Send
        + PartialEq
        + Debug
        + Display
        + FromStr<Err = Error>
        + Serialize
        + Into<u16>;
    /// The position as one seat may know it.
    type View: Data;
    /// What can happen beside moves and the end. [`NoEvent`] if nothing does.
    type Event: Data;

    /// The first position. `options` must be valid; [`Game::new`] checks that.
    fn start(options: &Self::Options, seed: u64, listener: &mut Listener<Self::Event>) -> Self;

    /// How many play.
    fn seats(&self) -> usize;

    /// Whose turn it is. It has no meaning once the game is over.
    fn turn(&self) -> Seat;

    /// How the game ended, if it has.
    fn outcome(&self) -> Option<Outcome>;

    /// Appends every legal move, each once. Called only while the game is on.
    fn list_moves(&self, moves: &mut Vec<Self::Move>);

    /// Accepts exactly the listed moves and jumps, and names the rule against any other. Called
    /// only while the game is on.
    fn check(&self, candidate: Self::Move) -> Result<()>;

    /// Plays a move that is known to be legal. Any other may panic or corrupt the position.
    fn play_unchecked(&mut self, legal: Self::Move, listener: &mut Listener<Self::Event>);

    /// What `viewer` may know. `None` is a spectator.
    fn view(&self, viewer: Option<Seat>) -> Self::View;

    // ---------------------------------------------------------------------------------------------
    // That is all that a board game needs. Everything below has a default.
    // ---------------------------------------------------------------------------------------------

    // To play a game. There is no need to override these.

    /// The first position, if the options are valid.
    fn new(options: &Self::Options, seed: u64) -> Result<Self> {
        options::check(options)?;
        Ok(begin(options, seed, &mut Listener::none()))
    }

    /// The seat to move, or `None` when the game is over.
    fn to_move(&self) -> Option<Seat> {
        self.outcome().is_none().then(|| self.turn())
    }

    /// Every legal move. Empty exactly when the game is over.
    fn legal_moves(&self) -> Vec<Self::Move> {
        let mut moves = Vec::with_capacity(32);
        if self.outcome().is_none() {
            self.list_moves(&mut moves);
        }
        moves
    }

    /// What `seat` may play now: the legal moves if it is to move, and otherwise its jumps.
    fn seat_moves(&self, seat: Seat) -> Vec<Self::Move> {
        let mut moves = Vec::new();
        match self.to_move() {
            Some(mover) if mover == seat => return self.legal_moves(),
            Some(_) if seat < self.seats() => self.list_jumps(seat, &mut moves),
            _ => {}
        }
        moves
    }

    /// Plays a move if the rules allow it, and changes nothing otherwise.
    fn play(&mut self, candidate: Self::Move) -> Result<()> {
        self.to_move().ok_or_else(game_over)?;
        self.check(candidate)?;
        self.play_unchecked(candidate, &mut Listener::none());
        Ok(())
    }

    // For dice and hidden cards.

    /// Whether the seed matters, for dice or for a shuffle. Such a game takes all its chance from an
    /// [`Rng`] made from the seed, sets [`Game::READER`] and overrides [`Game::deal_unseen`].
    const HAS_CHANCE: bool = false;
    /// Whether some seat sees what another does not. Dice alone are no secret. Secrets in events
    /// need [`Game::conceal`].
    const HAS_SECRETS: bool = Self::HAS_CHANCE;
    /// A game with chance derives `Deserialize` for its view and its events, and sets this to
    /// [`Reader::DERIVED`].
    const READER: Reader<Self> = Reader::NONE;
    /// The type of the event that begins a round, if [`Game::deal_unseen`] needs no events from
    /// before the latest one. A sample can then be made from just that round's. The event must
    /// have a field `round`, counted from 1.
    const ROUND_EVENT: Option<&'static str> = None;

    /// A position that fits what one viewer has seen, with all else drawn anew at random: unseen
    /// cards, and the seed of the chance to come. Without chance, that is the moves played again.
    ///
    /// `seen` may come from outside and be nonsense. Then the answer is `None`, never a panic.
    fn deal_unseen(seen: &Seen<Self>, _rng: &mut Rng) -> Option<Self> {
        replayed(seen.options, &seen.events, None, &mut |_| {})
    }

    /// In a match of several rounds, makes the game end with the present one, and go to whoever wins
    /// that. A bot's `playouts` ask for this.
    fn end_with_round(&mut self) {}

    /// An event that one seat saw, as everybody else saw it.
    fn conceal(event: Self::Event) -> Self::Event {
        event
    }

    // For teams and places.

    /// The number of the team of `seat`, from 0, if this game has teams.
    fn team_of(&self, _seat: Seat) -> Option<usize> {
        None
    }

    /// In a game that is over and has teams or several places: each seat's place from 1, equal for
    /// ties. If there is a winner, all seats in place 1 have won.
    fn places(&self) -> Option<Vec<usize>> {
        None
    }

    /// Whether `seat` has its place already, while the others play on.
    fn is_out(&self, _seat: Seat) -> bool {
        false
    }

    // For a table with people: forced moves, calls, and moves out of turn.

    /// A move that is no decision when it is the only one, such as a pass. A table then makes it
    /// for its player, and undo goes back past it.
    const FORCED_MOVE: Option<&'static str> = None;

    /// Whether this move promises another of its player, as the first of several cards does. A
    /// table tells such moves together, and undo takes them back together.
    fn leads_on(_: Self::Move) -> bool {
        false
    }

    /// Whether a table stops for the seat that sees this event, until its player has read it.
    /// It needs a [`Game::READER`].
    fn stops_for(_: &Self::Event) -> bool {
        false
    }

    /// The same move with a call or without one, if this kind of move can have a call. By default
    /// a call is a `!` at the end of the text.
    ///
    /// Where both are legal, the move owes a call. A table then lays it, and gives its player some
    /// time: the game gets the move with the call if they make it, and without if they are caught.
    fn with_call(any: Self::Move, call: bool) -> Option<Self::Move> {
        marked(&any, call).parse().ok()
    }

    /// What `seat` sees while a laid move would show it a secret, such as cards to draw. A catch
    /// could still give those to another seat. `self` is the position after the move, with its call.
    fn view_while_laid(&self, _before: &Self, _seat: Seat) -> Self::View {
        self.view(None)
    }

    /// Appends the jumps of a seat that is not to move: the moves that it may make out of turn.
    /// Called only while the game is on. A game with jumps also overrides [`Game::seat_of`].
    fn list_jumps(&self, _seat: Seat, _moves: &mut Vec<Self::Move>) {}

    /// The name of an option that is on and allows jumps. Computers then give people time for
    /// theirs, and `simulate` and tournaments refuse it, since they ask a bot only in its turn.
    fn jump_option(_: &Self::Options) -> Option<&'static str> {
        None
    }

    /// A word for why `seat` cannot jump now, with the move `tried` if it has named one. A table
    /// shows the text `jump.<word>`. Others may read that, so it must not depend on a hidden card.
    fn why_no_jump(&self, _seat: Seat, _tried: Option<Self::Move>) -> Option<&'static str> {
        None
    }

    /// Who would make this move, legal or not. A jump names its seat, so that a record can hold it.
    fn seat_of(&self, _candidate: Self::Move) -> Seat {
        self.turn()
    }

    // For hints, score sheets and data.

    /// What each legal move is worth, in the order of their list. The default needs only the rules.
    fn analyze(sight: &Sight<Self>, mind: &mut Mind) -> Vec<Estimate> {
        Self::analyze_by_rules(sight, mind)
    }

    /// For each seat, a suit that everybody takes it to lack after these events. Hints mention it.
    fn lacks(_: &[EventOf<Self>]) -> Vec<Option<&'static str>> {
        Vec::new()
    }

    /// What the card of this name scores, so that a board can show how a score came about.
    fn points(_card: &str) -> u32 {
        0
    }

    /// Further columns for a row of `seat`'s move: plain numbers, which a model can use as they are.
    /// Give `add` the same names in the same order for every view of one game.
    fn numbers(_view: &Self::View, _seat: Seat, _add: &mut dyn FnMut(&str, usize)) {}

    /// A move taken apart, for programs that would otherwise parse its text. Every move should have
    /// the same names, with `None` for what does not apply to it.
    fn details(_: Self::Move) -> Details {
        Vec::new()
    }

    // For speed.

    /// Becomes the first position of another game with the same options.
    fn restart(&mut self, options: &Self::Options, seed: u64) {
        *self = begin(options, seed, &mut Listener::none());
    }

    // Nothing calls these two. A game without chance that overrides them must still compile.

    #[doc(hidden)]
    fn read_view(_: &Json) -> Option<Self::View> {
        None
    }

    #[doc(hidden)]
    fn read_event(_: &Json) -> Option<Self::Event> {
        None
    }
}

/// A place at the table, counted from 0.
pub type Seat = usize;

/// The parts of a move, each under its name.
pub type Details = Vec<(&'static str, Option<Value>)>;

/// Marks a game with neither secrets nor chance, so that a bot may hold the position itself.
pub trait OpenGame: Game {
    /// One of the legal moves, each as likely as the others. `scratch` is room to work in.
    #[inline]
    fn random_move(&self, rng: &mut Rng, scratch: &mut Vec<Self::Move>) -> Option<Self::Move> {
        scratch.clear();
        self.list_moves(scratch);
        rng.pick(scratch)
    }
}

/// The default of [`Game::analyze`]. The analysis implements it for every game, so the rules do not
/// depend on the searches.
#[doc(hidden)]
pub trait Analysed: Sized {
    fn analyze_by_rules(sight: &Sight<Self>, mind: &mut Mind) -> Vec<Estimate>
    where
        Self: Game;
}

/// [`Game::start`], of which one copy then serves all.
#[inline(never)]
pub(crate) fn begin<G: Game>(
    options: &G::Options,
    seed: u64,
    listener: &mut Listener<G::Event>,
) -> G {
    G::start(options, seed, listener)
}

/// The position after the moves among `events`, in a game that they alone decide. `hear` gets all
/// events on the way, as `viewer` sees them.
pub(crate) fn replayed<G: Game>(
    options: &G::Options,
    events: &[EventOf<G>],
    viewer: Option<Seat>,
    hear: &mut dyn FnMut(EventOf<G>),
) -> Option<G> {
    if G::HAS_CHANCE {
        return None;
    }
    let mut game =
        begin::<G>(options, 0, &mut Listener::new(&mut |told| hear(Event::Own(told(viewer)))));
    for event in events {
        let Event::Move { seat, r#move } = *event else { continue };
        if game.outcome().is_some() || seat != game.seat_of(r#move) || game.check(r#move).is_err() {
            return None;
        }
        hear(event.clone());
        game.play_unchecked(r#move, &mut Listener::new(&mut |told| hear(Event::Own(told(viewer)))));
    }
    Some(game)
}

/// The text of a move with a `!` or without one.
fn marked(any: &dyn Display, call: bool) -> String {
    let mut text = any.to_string();
    if text.ends_with('!') {
        text.pop();
    }
    if call {
        text.push('!');
    }
    text
}

pub(crate) fn game_over() -> Error {
    Code::GameOver.because("game_over", "The game is over. Undo a move or start a new game.")
}

pub(crate) fn not_your_turn() -> Error {
    Code::IllegalMove.because("not_your_turn", "It is not your turn.")
}

/// Plain data that crosses to JavaScript.
pub trait Data: Clone + Send + PartialEq + Debug + Serialize + Declared {}
impl<T: Clone + Send + PartialEq + Debug + Serialize + Declared> Data for T {}

/// In this crate's own tests, a type from which TypeScript declarations can be generated.
#[cfg(not(test))]
#[doc(hidden)]
pub trait Declared {}
#[cfg(not(test))]
impl<T> Declared for T {}
#[cfg(test)]
pub use ts_rs::TS as Declared;
