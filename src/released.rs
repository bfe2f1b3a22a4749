//! What earlier releases promised, and today's code does in another way. Programs that use it keep
//! working.

#![allow(deprecated)]

use crate::bots::{Bot, Mind, Sight};
use crate::game::Game;
use std::marker::PhantomData;

/// What the module `bots` passes on.
pub(crate) mod bots {
    pub use super::Autoplay;
    pub use crate::games::metamorphosis::bots as metamorphosis;
    pub use crate::games::puan_puan::bots as puan_puan;
    pub use crate::games::tic_tac_toe::bots as tic_tac_toe;
    pub use crate::games::uno::bots as uno;
}

/// What the module `catalog` passes on.
pub(crate) mod catalog {
    pub use crate::games::{each, games, load, new_game, sample, simulate};
}

/// A game written before [`Game::with_call`] marks a call by how it spells the move.
pub(crate) fn with_call<G: Game>(any: G::Move, call: bool) -> Option<G::Move> {
    let text = any.to_string();
    let plain = text.strip_suffix('!').unwrap_or(&text);
    format!("{plain}{}", if call { "!" } else { "" }).parse().ok()
}

/// The argument of a bot's own loop. None is ever made.
#[deprecated(note = "one loop runs every table in `simulate`")]
pub struct Autoplay<'a, G: Game>(PhantomData<&'a mut crate::Playthrough<G>>);

impl<G: Game> Autoplay<'_, G> {
    /// Is never reached.
    pub fn run(self, _think: impl Fn(&Sight<G>, &mut Mind) -> G::Move) {}
}

impl<G: Game> Bot<G> {
    /// The same bot.
    #[deprecated(note = "one loop runs every table in `simulate`")]
    pub const fn with_own_loop(self, _own_loop: fn(Autoplay<G>)) -> Self {
        self
    }
}
