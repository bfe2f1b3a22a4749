//! What every game's computer players are made of.
//!
//! A bot is a function from a [`Sight`] to a move. The sight hands out only what the seat to move
//! has seen, so a bot cannot cheat.

pub mod generic;
pub(crate) mod tree_search;

pub use crate::game::sight::Sight;
pub use crate::mind::{Budget, Clock, Mind, TimeLimit};

use crate::error::{Code, Result};
use crate::game::{Game, game_over};
use crate::playthrough::Playthrough;
use crate::rng::Rng;
use crate::value::Value;
use std::fmt;

/// A computer player for the game `G`.
#[non_exhaustive]
pub struct Bot<G: Game> {
    /// Its name in the catalogue.
    pub name: &'static str,
    /// Picks one of the legal moves.
    pub think: Think<G>,
    pub(crate) needs_earlier_rounds: bool,
    pub(crate) forgetfulness: f64,
}

/// How a bot picks one of the legal moves.
pub type Think<G> = fn(&Sight<G>, &mut Mind) -> <G as Game>::Move;

impl<G: Game> Clone for Bot<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for Bot<G> {}

impl<G: Game> fmt::Debug for Bot<G> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Bot").field("name", &self.name).finish_non_exhaustive()
    }
}

/// How a bot is asked for a move.
#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    /// With the move count, the source of the bot's randomness.
    pub seed: u64,
    /// The effort of a search. Without it: the bot's default, or all of `time`.
    pub iterations: Option<u32>,
    /// When a search must stop. Without it the move is the same on every machine.
    pub time: Option<TimeLimit>,
}

impl Settings {
    /// The mind of the seat to move. Its time runs from now.
    pub(crate) fn mind_at<G: Game>(&self, game: &Playthrough<G>) -> Result<Mind> {
        game.position().to_move().ok_or_else(game_over)?;
        Ok(self.mind_after(game.move_count()))
    }

    fn mind_after(&self, moves: usize) -> Mind {
        // The odd factor sets this stream apart from a deal's, even under the same seed.
        let turn = (moves as u64 + 1).wrapping_mul(0xd1b5_4a32_d192_ed03);
        Mind { rng: Rng::new(self.seed ^ turn), budget: Budget::new(self.iterations, self.time) }
    }
}

impl<G: Game> Bot<G> {
    /// A computer player for a game's list.
    pub const fn new(name: &'static str, think: Think<G>) -> Self {
        Self { name, think, needs_earlier_rounds: true, forgetfulness: 0.0 }
    }

    /// The same bot, which among people forgets this share of its calls, and misses as many jumps.
    /// In `simulate` and in tournaments it forgets nothing.
    pub const fn forgetting(self, share: f64) -> Self {
        Self { forgetfulness: share, ..self }
    }

    /// The same bot, declared to read no events from before the latest [`Game::ROUND_EVENT`]. If
    /// all of a game's bots are, JavaScript's `sample` takes no longer in later rounds.
    pub const fn within_round(self) -> Self {
        Self { needs_earlier_rounds: false, ..self }
    }

    /// This bot's move for the seat to move.
    ///
    /// ```
    /// use spieltisch::bots::{self, Settings};
    /// use spieltisch::{Playthrough, games::tic_tac_toe};
    ///
    /// let mut game = Playthrough::new(Default::default(), 0)?;
    /// for cell in ["a1", "b1", "a2"] {
    ///     game.play(str::parse(cell)?)?;
    /// }
    /// let expert = bots::find(tic_tac_toe::bots::BOTS, "expert")?;
    /// assert_eq!(expert.choose(&game, &Settings::default())?.to_string(), "a3");
    /// # Ok::<(), spieltisch::Error>(())
    /// ```
    pub fn choose(&self, game: &Playthrough<G>, settings: &Settings) -> Result<G::Move> {
        let mut mind = settings.mind_at(game)?;
        Ok((self.think)(&game.sight(), &mut mind))
    }
}

/// The bot called `name`.
pub fn find<'a, G: Game>(bots: &'a [Bot<G>], name: &str) -> Result<&'a Bot<G>> {
    named(bots, name).ok_or_else(|| {
        Code::UnknownBot
            .because("unknown_bot", "This game has no bot \"{text}\". It has: {names}.")
            .quoting("text", name)
            .with("names", Value::from_iter(bots.iter().map(|bot| bot.name)))
    })
}

#[inline(never)]
pub(crate) fn named<'a, G: Game>(bots: &'a [Bot<G>], name: &str) -> Option<&'a Bot<G>> {
    bots.iter().find(|bot| bot.name == name)
}

/// The first of the items with the highest score.
#[inline]
pub fn best_by<T: Copy>(
    items: impl IntoIterator<Item = T>,
    mut score: impl FnMut(T) -> f32,
) -> Option<T> {
    let mut best = None;
    for item in items {
        let score = score(item);
        if best.is_none_or(|(_, highest)| score > highest) {
            best = Some((item, score));
        }
    }
    best.map(|(item, _)| item)
}
