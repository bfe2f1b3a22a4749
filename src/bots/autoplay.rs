//! The loop in which bots play a game to its end.

use super::{Mind, Sight};
use crate::game::Game;
use crate::playthrough::{MAX_MOVES, Playthrough};

/// A game that bots are about to play. Like a [`Sight`], it does not show the game.
pub struct Autoplay<'a, G: Game> {
    game: &'a mut Playthrough<G>,
    mind: &'a mut Mind,
}

impl<'a, G: Game> Autoplay<'a, G> {
    pub(crate) fn new(game: &'a mut Playthrough<G>, mind: &'a mut Mind) -> Self {
        Self { game, mind }
    }

    /// Lets `think` choose every move, up to the most that a game may have.
    #[inline(always)]
    pub fn run(self, think: impl Fn(&Sight<G>, &mut Mind) -> G::Move) {
        while self.game.position().outcome().is_none() && self.game.move_count() < MAX_MOVES {
            let choice = think(&Sight::new(self.game), self.mind);
            self.game.play_inline(choice);
        }
    }
}
