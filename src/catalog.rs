//! The only list of games and of their computer players.

use crate::bots::{self, Bot};
use crate::error::{Code, Result};
use crate::game::Game;
use crate::options::{self, Description, Options, SEED};
use crate::playthrough::Playthrough;
use crate::record::{Record, Tags};
use crate::referee::{Referee, Refereed};
use crate::rng::fresh_seed;
use crate::simulate::{self, Simulation, Tally};
use crate::state::Given;
use crate::value::Value;
use serde::{Serialize, Serializer};

/// One `T` for each game. A new game needs one line here.
pub fn each<T: PerGame>() -> Vec<T> {
    vec![
        T::of(bots::uno::BOTS),
        T::of(bots::puan_puan::BOTS),
        T::of(bots::metamorphosis::BOTS),
        T::of(bots::tic_tac_toe::BOTS),
    ]
}

/// Something that can be made for any game: a catalogue entry, a test, a type declaration.
pub trait PerGame {
    /// Makes it for the game of these bots.
    fn of<G: Game>(bots: &'static [Bot<G>]) -> Self;
}

/// A game as the catalogue describes it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameInfo {
    /// The game's name.
    #[cfg_attr(test, ts(type = "GameId"))]
    pub id: &'static str,
    /// Its options by name.
    #[serde(serialize_with = "as_map")]
    #[cfg_attr(test, ts(type = "Record<string, OptionInfo>"))]
    pub options: Vec<(&'static str, Description)>,
    /// The names of its computer players, weakest first.
    #[cfg_attr(test, ts(type = "Array<Games[GameId]['bot']>"))]
    pub bots: Vec<&'static str>,
    /// Whether it deals cards that not every seat sees.
    pub hidden_cards: bool,
}

fn as_map<S: Serializer>(pairs: &[(&str, Description)], to: S) -> Result<S::Ok, S::Error> {
    to.collect_map(pairs.iter().map(|(name, description)| (name, description)))
}

impl PerGame for GameInfo {
    fn of<G: Game>(bots: &'static [Bot<G>]) -> Self {
        Self {
            id: G::ID,
            options: options::describe(&G::Options::default().fields()),
            bots: bots.iter().map(|bot| bot.name).collect(),
            hidden_cards: G::HAS_CHANCE,
        }
    }
}

/// Every game, with its options and computer players.
pub fn games() -> Vec<GameInfo> {
    each()
}

/// What can be done with a game whose type is not known.
trait Entry {
    fn id(&self) -> &'static str;
    fn has_chance(&self) -> bool;
    fn start(&self, options: &[(String, Value)], tags: Tags) -> Result<Box<dyn Referee>>;
    fn sample(&self, given: &Given, seed: u64) -> Result<Box<dyn Referee>>;
    fn simulate(
        &self,
        options: &[(String, Value)],
        bots: &[&str],
        how: &Simulation,
    ) -> Result<Tally>;
}

impl PerGame for Box<dyn Entry> {
    fn of<G: Game>(bots: &'static [Bot<G>]) -> Self {
        Box::new(bots)
    }
}

impl<G: Game> Entry for &'static [Bot<G>] {
    fn id(&self) -> &'static str {
        G::ID
    }

    fn has_chance(&self) -> bool {
        G::HAS_CHANCE
    }

    fn start(&self, given: &[(String, Value)], tags: Tags) -> Result<Box<dyn Referee>> {
        let (options, seed) = options::read(given)?;
        let seed = if seed.is_none() && G::HAS_CHANCE { fresh_seed()? } else { seed.unwrap_or(0) };
        Ok(Refereed::boxed(Playthrough::new(options, seed)?, self, tags))
    }

    fn sample(&self, given: &Given, seed: u64) -> Result<Box<dyn Referee>> {
        Ok(Refereed::boxed(given.sample(seed)?, self, Tags::default()))
    }

    fn simulate(
        &self,
        options: &[(String, Value)],
        bots: &[&str],
        how: &Simulation,
    ) -> Result<Tally> {
        simulate::run(self, options, bots, how)
    }
}

fn find(id: &str) -> Result<Box<dyn Entry>> {
    each::<Box<dyn Entry>>().into_iter().find(|entry| entry.id() == id).ok_or_else(|| {
        Code::UnknownGame
            .because("unknown_game", "There is no game \"{text}\". There are: {names}.")
            .quoting("text", id)
            .with("names", Value::from_iter(games().iter().map(|game| game.id)))
    })
}

/// Starts the game called `id`. Without the option `seed`, the deal is random.
pub fn new_game(id: &str, options: &[(String, Value)]) -> Result<Box<dyn Referee>> {
    find(id)?.start(options, Tags::default())
}

/// The game that a record describes. An error names the line.
pub fn load(text: &str) -> Result<Box<dyn Referee>> {
    let text = crate::record::normalize(text)?;
    let record = Record::read(&text)?;
    let entry = find(&record.game).map_err(|error| record.blame_header(error))?;
    if entry.has_chance() && !record.options.iter().any(|(name, _)| name == SEED) {
        let error = Code::BadRecord
            .because("seed_missing", "The cards cannot be dealt again without a line \"seed: …\".");
        return Err(record.blame_header(error));
    }
    let started = entry.start(&record.options, record.tags.clone());
    let mut game = started.map_err(|error| record.blame_header(error))?;
    record.replay(&mut |played| game.play(played))?;
    Ok(game)
}

/// A playable game that fits one seat's state and events, both given as JSON text, with the
/// unseen cards dealt anew from `seed`.
pub fn sample(state: &str, events: &str, seed: u64) -> Result<Box<dyn Referee>> {
    let given = Given::read(state, events)?;
    find(given.game()?)?.sample(&given, seed)
}

/// Plays whole games between the named bots, one per seat, moving each on a seat per game.
pub fn simulate(
    id: &str,
    options: &[(String, Value)],
    bots: &[&str],
    simulation: &Simulation,
) -> Result<Tally> {
    find(id)?.simulate(options, bots, simulation)
}
