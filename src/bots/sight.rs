//! The wall between a bot and the game.

use crate::game::{Game, OpenGame, Seat};
use crate::games::uno::{Mover, Sampler, Seen, Uno};
use crate::playthrough::Playthrough;
use crate::rng::Rng;

/// What the seat to move has seen. The game inside is private to this file.
pub struct Sight<'a, G: Game> {
    game: &'a Playthrough<G>,
}

impl<'a, G: Game> Sight<'a, G> {
    /// `game` must not be over.
    #[inline]
    pub(crate) fn new(game: &'a Playthrough<G>) -> Self {
        Self { game }
    }

    /// The seat to move.
    #[inline]
    pub fn seat(&self) -> Seat {
        self.game.position().turn()
    }

    /// The legal moves; at least one.
    pub fn legal_moves(&self) -> Vec<G::Move> {
        self.game.position().legal_moves()
    }

    /// One of `preferred` at random, or of all legal moves if there is none.
    pub fn pick(&self, preferred: &[G::Move], rng: &mut Rng) -> G::Move {
        rng.pick(preferred).unwrap_or_else(|| {
            let legal = self.legal_moves();
            legal[rng.below(legal.len())]
        })
    }
}

impl<'a, G: OpenGame> Sight<'a, G> {
    /// The position itself, since nothing in it is hidden.
    pub fn position(&self) -> &'a G {
        self.game.position()
    }
}

impl<'a> Sight<'a, Uno> {
    /// The seat's own hand and the open table.
    #[inline]
    pub fn mover(&self) -> Mover<'a> {
        self.game.position().mover()
    }

    /// What deals games that the seat cannot tell from the real one.
    pub(crate) fn samplers(&self, count: usize, rng: &mut Rng) -> Option<Vec<Sampler>> {
        let viewer = self.game.position().to_move();
        let seen = Seen {
            options: self.mover().options(),
            viewer,
            to_move: viewer,
            view: self.game.position().view(viewer),
            events: &self.game.events(viewer, 0),
        };
        Sampler::several(&seen, count, rng)
    }
}
