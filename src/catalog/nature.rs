//! What a game says of itself, for a table that has only names and texts.

use crate::bots::{self, Bot};
use crate::error::Result;
use crate::game::{Game, Listener, Seat, begin, round_result};
use crate::options::{self, Options};
use crate::parsed::parse;
use crate::referee::with_call;
use crate::samples::read_events;
use crate::value::Value;

/// What can be asked about a game without a position, with moves as text and events as JSON.
pub trait Nature: Send + Sync {
    /// The [`Game::ROUND_EVENT`], if none of the game's bots looks further back.
    fn round_event(&self) -> Option<&'static str>;

    /// The [`Game::FORCED_MOVE`].
    fn forced_move(&self) -> Option<&'static str>;

    /// [`Game::with_call`].
    fn with_call(&self, text: &str, call: bool) -> Option<String>;

    /// [`Game::leads_on`].
    fn leads_on(&self, text: &str) -> bool;

    /// [`Game::stops_for`].
    fn stops_for(&self, event: &str) -> bool;

    /// [`Game::points`].
    fn points(&self, card: &str) -> u32;

    /// [`Game::lacks`].
    fn lacks(&self, events: &str) -> Result<Vec<Option<&'static str>>>;

    /// The share of its calls that this bot [forgets](Bot::forgetting).
    fn forgetfulness(&self, bot: &str) -> f64;

    /// [`Options::idle`]. Options that are missing or wrong count as their defaults.
    fn idle_options(&self, options: &[(String, Value)]) -> Vec<(&'static str, &'static str)>;

    /// For each seat, its [team](Game::team_of) under these options.
    fn teams(&self, options: &[(String, Value)]) -> Result<Vec<Option<usize>>>;
}

impl dyn Nature + '_ {
    /// For each seat, how well it has done in a round that `winner` has won, from 0 to 1. Partners
    /// share a win. Without teams, the game's `places` count evenly from the first to the last.
    pub fn round_results(
        &self,
        options: &[(String, Value)],
        winner: Seat,
        places: &[usize],
    ) -> Result<Vec<f64>> {
        let teams = self.teams(options)?;
        let team_of = |seat: Seat| teams.get(seat).copied().flatten();
        Ok((0..teams.len()).map(|seat| round_result(&team_of, winner, places, seat)).collect())
    }
}

impl<G: Game> Nature for &'static [Bot<G>] {
    fn round_event(&self) -> Option<&'static str> {
        G::ROUND_EVENT.filter(|_| !self.iter().any(|bot| bot.needs_earlier_rounds))
    }

    fn forced_move(&self) -> Option<&'static str> {
        G::FORCED_MOVE
    }

    fn with_call(&self, text: &str, call: bool) -> Option<String> {
        with_call::<G>(text, call)
    }

    fn leads_on(&self, text: &str) -> bool {
        text.parse().is_ok_and(G::leads_on)
    }

    fn stops_for(&self, event: &str) -> bool {
        parse(event).and_then(|json| (G::READER.event)(&json)).is_some_and(|own| G::stops_for(&own))
    }

    fn points(&self, card: &str) -> u32 {
        G::points(card)
    }

    fn lacks(&self, events: &str) -> Result<Vec<Option<&'static str>>> {
        Ok(G::lacks(&read_events::<G>(events)?))
    }

    fn forgetfulness(&self, bot: &str) -> f64 {
        bots::find(self, bot).map_or(0.0, |bot| bot.forgetfulness)
    }

    fn idle_options(&self, options: &[(String, Value)]) -> Vec<(&'static str, &'static str)> {
        options::read_leniently::<G::Options>(options).idle()
    }

    fn teams(&self, options: &[(String, Value)]) -> Result<Vec<Option<usize>>> {
        let game = begin::<G>(&options::read(options)?.0, 0, &mut Listener::none());
        Ok((0..game.seats()).map(|seat| game.team_of(seat)).collect())
    }
}
