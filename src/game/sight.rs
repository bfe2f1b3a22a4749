//! The wall between a bot and the game.

use super::{EventOf, Game, OpenGame, Seat};
use crate::rng::Rng;
use std::borrow::Cow;
use std::cell::Cell;
use std::fmt;

/// All that one viewer has seen of a game.
#[derive(Clone)]
#[non_exhaustive]
pub struct Seen<'a, G: Game> {
    /// The rules in force.
    pub options: &'a G::Options,
    /// Who has seen this. `None` is a spectator.
    pub viewer: Option<Seat>,
    /// The seat to move, or `None` when the game is over.
    pub to_move: Option<Seat>,
    /// The position.
    pub view: G::View,
    /// What led to it.
    pub events: Cow<'a, [EventOf<G>]>,
}

impl<G: Game> fmt::Debug for Seen<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Seen")
            .field("options", self.options)
            .field("viewer", &self.viewer)
            .field("to_move", &self.to_move)
            .field("view", &self.view)
            .field("events", &self.events)
            .finish()
    }
}

/// What a position does not know of its game.
pub(crate) trait History<G: Game> {
    /// The options without their lists, which may fix the cards.
    fn shown_options(&self) -> &G::Options;
    fn move_count(&self) -> usize;
    fn seen_by(&self, seat: Seat, begins: Option<Begins<G>>) -> Vec<EventOf<G>>;
}

/// Whether the events that matter begin with this one.
pub(crate) type Begins<G> = fn(&EventOf<G>) -> bool;

/// What the seat to move has seen.
pub struct Sight<'a, G: Game> {
    position: &'a G,
    history: &'a dyn History<G>,
    /// Room for a list of moves. Allocating one takes longer than most moves do.
    scratch: &'a Cell<Vec<G::Move>>,
}

impl<G: Game> fmt::Debug for Sight<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Sight").field(&self.seen()).finish()
    }
}

impl<'a, G: Game> Sight<'a, G> {
    /// The game must not be over.
    #[inline]
    pub(crate) fn new(
        position: &'a G,
        history: &'a dyn History<G>,
        scratch: &'a Cell<Vec<G::Move>>,
    ) -> Self {
        Self { position, history, scratch }
    }

    /// The seat to move.
    #[inline]
    pub fn seat(&self) -> Seat {
        self.position.turn()
    }

    /// The legal moves; at least one.
    pub fn legal_moves(&self) -> Vec<G::Move> {
        self.position.legal_moves()
    }

    /// How many moves the game has had.
    pub fn move_count(&self) -> usize {
        self.history.move_count()
    }

    /// The options of the game, as the seat's state shows them.
    pub fn options(&self) -> &'a G::Options {
        self.history.shown_options()
    }

    /// The position as the seat sees it.
    pub fn view(&self) -> G::View {
        self.position.view(Some(self.seat()))
    }

    /// All that has happened, as the seat saw it.
    pub fn events(&self) -> Vec<EventOf<G>> {
        self.history.seen_by(self.seat(), None)
    }

    /// Options, view and events in one, to draw many samples from with [`Game::deal_unseen`].
    pub fn seen(&self) -> Seen<'a, G> {
        self.seen_from(None)
    }

    /// The same with only the events from the latest that `begins`, such as a deal. In a game with
    /// chance, that keeps a late move as quick as an early one.
    pub fn seen_since(&self, begins: fn(&EventOf<G>) -> bool) -> Seen<'a, G> {
        self.seen_from(Some(begins))
    }

    #[inline(never)]
    fn seen_from(&self, begins: Option<Begins<G>>) -> Seen<'a, G> {
        let seat = Some(self.seat());
        Seen {
            options: self.options(),
            viewer: seat,
            to_move: seat,
            view: self.view(),
            events: self.history.seen_by(self.seat(), begins).into(),
        }
    }

    /// A position that the seat cannot tell from the real one, with all chance drawn anew.
    pub fn sample(&self, rng: &mut Rng) -> Option<G> {
        G::deal_unseen(&self.seen(), rng)
    }

    /// Only for a game without secrets, and for a game's own quick view, which passes on none.
    #[inline]
    pub(crate) fn secret_position(&self) -> &'a G {
        self.position
    }

    /// One of `preferred` at random, or of all legal moves if there is none.
    #[inline(never)]
    pub fn pick(&self, preferred: &[G::Move], rng: &mut Rng) -> G::Move {
        rng.pick(preferred).unwrap_or_else(|| {
            self.with_scratch(|legal| {
                legal.clear();
                self.position.list_moves(legal);
                legal[rng.below(legal.len())]
            })
        })
    }

    #[inline(always)]
    pub(crate) fn with_scratch<T>(&self, work: impl FnOnce(&mut Vec<G::Move>) -> T) -> T {
        let mut scratch = self.scratch.take();
        let result = work(&mut scratch);
        // What stood in meanwhile is empty, and holds no memory.
        std::mem::forget(self.scratch.replace(scratch));
        result
    }
}

impl<'a, G: OpenGame> Sight<'a, G> {
    /// The position itself, since nothing in it is hidden.
    pub fn position(&self) -> &'a G {
        self.position
    }
}
