//! The wall between a bot and the game.

use crate::game::{EventOf, Game, OpenGame, Seat, Seen};
use crate::playthrough::Playthrough;
use crate::rng::Rng;

/// What the seat to move has seen.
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

    /// The options of the game, as the seat's state shows them.
    pub fn options(&self) -> &'a G::Options {
        self.game.shown_options()
    }

    /// The position as the seat sees it.
    pub fn view(&self) -> G::View {
        self.game.position().view(Some(self.seat()))
    }

    /// All that has happened, as the seat saw it.
    pub fn events(&self) -> Vec<EventOf<G>> {
        self.game.events(Some(self.seat()), 0)
    }

    /// Options, view and events in one, to draw many samples from with [`Game::deal_unseen`].
    pub fn seen(&self) -> Seen<'a, G> {
        let seat = Some(self.seat());
        let (options, view, events) = (self.options(), self.view(), self.events().into());
        Seen { options, viewer: seat, to_move: seat, view, events }
    }

    /// A position that the seat cannot tell from the real one, with all chance drawn anew.
    pub fn sample(&self, rng: &mut Rng) -> Option<G> {
        G::deal_unseen(&self.seen(), rng)
    }

    /// For a built-in game to give its bots something quicker than a view. It must pass on no secret.
    #[inline]
    pub(crate) fn secret_position(&self) -> &'a G {
        self.game.position()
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
