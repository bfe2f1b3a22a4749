//! A game with its history: the one layer that owns events and undo.
//!
//! Playing only notes the move. Events and the checkpoints for undo are worked out from the moves
//! when somebody asks, so that nobody else pays for them.

mod event_log;

use crate::error::{Code, Result};
use crate::game::sight::{Begins, History, Sight};
use crate::game::{EventOf, Game, Listener, Seat, Seen, begin, game_over};
use crate::options;
use crate::rng::Rng;
use event_log::EventLog;
use std::cell::{Cell, OnceCell, RefCell, RefMut};
use std::fmt;

/// The most moves in one game.
pub const MAX_MOVES: usize = 100_000;

/// An undo replays at most this many moves, once the checkpoints stand.
const CHECKPOINT_SPACING: usize = 128;

/// A game and the moves that led to it.
///
/// ```
/// use spieltisch::games::tic_tac_toe::{Options, TicTacToe};
/// use spieltisch::{Game, Playthrough};
///
/// let mut game = Playthrough::<TicTacToe>::new(Options {}, 0)?;
/// game.play("b2".parse()?)?;
/// assert_eq!(game.events(None, 0).len(), 1);
/// game.undo(1)?;
/// assert_eq!(game.position().legal_moves().len(), 9);
/// # Ok::<(), spieltisch::Error>(())
/// ```
pub struct Playthrough<G: Game> {
    options: G::Options,
    shown_options: OnceCell<G::Options>,
    /// `None` in a sample, whose start cannot be dealt again.
    seed: Option<u64>,
    position: G,
    moves: Vec<G::Move>,
    /// How many moves a sample's game had before the sample's start.
    earlier_moves: usize,
    /// The position after every `CHECKPOINT_SPACING` moves, the start first.
    checkpoints: Vec<G>,
    log: RefCell<Option<EventLog<G>>>,
    scratch: Cell<Vec<G::Move>>,
}

/// [`Game::play_unchecked`] outside the hottest loops. One copy of a game's rules then serves all.
#[inline(never)]
pub(crate) fn advance<G: Game>(game: &mut G, legal: G::Move, listener: &mut Listener<G::Event>) {
    game.play_unchecked(legal, listener);
}

/// The same for the hottest loops, which need no events.
#[inline(never)]
pub(crate) fn advance_quietly<G: Game>(game: &mut G, legal: G::Move) {
    game.play_unchecked(legal, &mut Listener::none());
}

// A position has many fields, so these two stand once for each game.

#[inline(never)]
pub(crate) fn copy<G: Game>(game: &G) -> G {
    game.clone()
}

#[inline(never)]
fn set<G: Game>(game: &mut G, other: &G) {
    *game = copy(other);
}

impl<G: Game> Playthrough<G> {
    /// A game at its start.
    pub fn new(options: G::Options, seed: u64) -> Result<Self> {
        options::check(&options)?;
        Ok(Self::start(options, seed))
    }

    /// The same for options that are known to be valid.
    #[inline(never)]
    pub(crate) fn start(options: G::Options, seed: u64) -> Self {
        Self {
            position: begin::<G>(&options, seed, &mut Listener::none()),
            options,
            shown_options: OnceCell::new(),
            seed: Some(seed),
            moves: Vec::with_capacity(64),
            earlier_moves: 0,
            checkpoints: Vec::new(),
            log: RefCell::new(None),
            scratch: Cell::default(),
        }
    }

    /// A game that starts at `position`, after the `events` that `viewer` has seen.
    #[inline(never)]
    pub(crate) fn continuing(
        options: G::Options,
        position: G,
        earlier_moves: usize,
        events: &[EventOf<G>],
        viewer: Option<Seat>,
    ) -> Self {
        Self {
            options,
            shown_options: OnceCell::new(),
            seed: None,
            moves: Vec::new(),
            earlier_moves,
            checkpoints: vec![copy(&position)],
            log: RefCell::new(Some(EventLog::continuing(events.to_vec(), viewer, copy(&position)))),
            position,
            scratch: Cell::default(),
        }
    }

    /// A game that goes on from here by itself. Its events are those from now on.
    #[inline(never)]
    pub(crate) fn branch(&self) -> Self {
        let options = self.options.clone();
        let position = copy(&self.position);
        Self::continuing(options, position, self.move_count(), &[], None)
    }

    /// The position from which a branch goes on.
    pub(crate) fn branch_start(&self) -> &G {
        self.checkpoints.first().unwrap_or(&self.position)
    }

    /// The position before [`moves`](Self::moves).
    #[inline(never)]
    pub(crate) fn first_position(&self) -> G {
        let start = || begin::<G>(&self.options, self.seed.unwrap_or(0), &mut Listener::none());
        self.checkpoints.first().map_or_else(start, copy)
    }

    /// Puts the `events` of earlier rounds before those that a sample began with.
    pub(crate) fn recall(&mut self, events: Vec<EventOf<G>>) {
        if let Some(log) = self.log.get_mut() {
            log.recall(events);
        }
    }

    /// Takes a sample back to its start, and deals anew what its viewer has not seen.
    pub(crate) fn redeal(&mut self, rng: &mut Rng, ends_with_round: bool) {
        let (Some(log), Some(start)) = (self.log.get_mut(), self.checkpoints.first_mut()) else {
            return;
        };
        let (events, viewer) = log.given();
        let seen = Seen {
            options: &self.options,
            viewer,
            to_move: start.to_move(),
            view: start.view(viewer),
            events: events.into(),
        };
        if let Some(dealt) = G::deal_unseen(&seen, rng) {
            set(start, &dealt);
        }
        if ends_with_round {
            start.end_with_round();
        }
        drop(seen);
        drop(self.undo(self.moves.len()));
    }

    /// Starts over with another seed, keeping the room that the moves took.
    pub(crate) fn restart(&mut self, seed: u64) {
        self.position.restart(&self.options, seed);
        self.seed = Some(seed);
        self.earlier_moves = 0;
        self.moves.clear();
        self.checkpoints.clear();
        self.forget_events();
    }

    #[inline(never)]
    fn forget_events(&mut self) {
        *self.log.get_mut() = None;
    }

    /// The options that the game was started with.
    pub fn options(&self) -> &G::Options {
        &self.options
    }

    /// What the seat to move has seen. The game must not be over.
    #[inline]
    pub(crate) fn sight(&self) -> Sight<'_, G> {
        Sight::new(&self.position, self, &self.scratch)
    }

    /// The seed of the deal. A sample has none.
    pub fn seed(&self) -> Option<u64> {
        self.seed
    }

    /// The present position.
    #[inline]
    pub fn position(&self) -> &G {
        &self.position
    }

    /// The moves that can be undone: all of them, except those before the start of a sample.
    pub fn moves(&self) -> &[G::Move] {
        &self.moves
    }

    /// How many moves the game has had.
    #[inline]
    pub fn move_count(&self) -> usize {
        self.earlier_moves + self.moves.len()
    }

    /// Plays a move if the rules allow it, and changes nothing otherwise.
    pub fn play(&mut self, candidate: G::Move) -> Result<()> {
        self.position.to_move().ok_or_else(game_over)?;
        if self.move_count() >= MAX_MOVES {
            return Err(Code::TooLarge
                .because("too_many_moves", "A game has at most {max} moves.")
                .with("max", MAX_MOVES));
        }
        self.position.check(candidate)?;
        self.moves.push(candidate);
        advance(&mut self.position, candidate, &mut Listener::none());
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn play_unchecked(&mut self, legal: G::Move) {
        self.moves.push(legal);
        advance_quietly(&mut self.position, legal);
    }

    /// Takes back `count` moves. Playing them again brings the same cards.
    pub fn undo(&mut self, count: usize) -> Result<()> {
        let kept = self.moves.len().checked_sub(count).ok_or_else(|| {
            Code::BadArgument
                .because(
                    "too_many_undos",
                    "That is more moves than can be undone. The most is {max}.",
                )
                .with("max", self.moves.len())
        })?;
        self.moves.truncate(kept);
        self.checkpoints.truncate(kept / CHECKPOINT_SPACING + 1);
        if self.checkpoints.is_empty() {
            self.checkpoints.push(self.first_position());
        }
        let last = self.checkpoints.len() - 1;
        set(&mut self.position, &self.checkpoints[last]);
        for number in last * CHECKPOINT_SPACING..kept {
            advance(&mut self.position, self.moves[number], &mut Listener::none());
            if (number + 1) % CHECKPOINT_SPACING == 0 {
                self.checkpoints.push(copy(&self.position));
            }
        }
        if let Some(log) = self.log.get_mut()
            && let Some(told) = log.rewind(kept)
        {
            set(told, &self.position);
        }
        Ok(())
    }

    /// What has happened as `viewer` saw it, from event number `from` on.
    pub fn events(&self, viewer: Option<Seat>, from: usize) -> Vec<EventOf<G>> {
        self.told().seen_by(viewer, from)
    }

    /// How many events there have been. Every viewer has seen as many.
    pub(crate) fn event_count(&self) -> usize {
        self.told().len()
    }

    /// The latest move of a seat that `counts`: that seat, and how many moves ago it began.
    pub(crate) fn last_move_by(&self, counts: &dyn Fn(Seat) -> bool) -> Option<(Seat, usize)> {
        self.told().movers().zip(1..).find(|&(seat, _)| counts(seat))
    }

    /// The log, with all moves told.
    #[inline(never)]
    fn told(&self) -> RefMut<'_, EventLog<G>> {
        RefMut::map(self.log.borrow_mut(), |log| {
            let log = log.get_or_insert_with(|| {
                EventLog::from_start(&self.options, self.seed.unwrap_or(0), self.position.seats())
            });
            log.catch_up(&self.moves);
            log
        })
    }
}

impl<G: Game> Clone for Playthrough<G> {
    /// A copy works its events and checkpoints out for itself, if it is ever asked.
    fn clone(&self) -> Self {
        let log = self.log.borrow();
        let (given, viewer) = log.as_ref().map(EventLog::given).unwrap_or_default();
        let start = self.first_position();
        let options = self.options.clone();
        let mut clone = Self::continuing(options, start, self.earlier_moves, given, viewer);
        if self.seed.is_some() {
            clone.seed = self.seed;
            clone.forget_events();
        }
        set(&mut clone.position, &self.position);
        clone.moves.extend_from_slice(&self.moves);
        clone
    }
}

impl<G: Game> History<G> for Playthrough<G> {
    fn shown_options(&self) -> &G::Options {
        self.shown_options.get_or_init(|| options::without_lists(&self.options))
    }

    fn move_count(&self) -> usize {
        self.move_count()
    }

    fn seen_by(&self, seat: Seat, begins: Option<Begins<G>>) -> Vec<EventOf<G>> {
        let log = self.told();
        // Without chance, a sample is made of all moves.
        let begins = begins.filter(|_| G::HAS_CHANCE);
        log.seen_by(Some(seat), begins.map_or(0, |begins| log.latest(begins)))
    }
}

impl<G: Game> fmt::Debug for Playthrough<G> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Playthrough")
            .field("game", &G::ID)
            .field("options", &self.options)
            .field("seed", &self.seed)
            .field("moves", &self.moves)
            .finish_non_exhaustive()
    }
}
