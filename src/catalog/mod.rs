//! A set of games, each behind its name.

mod nature;

pub use nature::Nature;

use crate::bots::{Bot, TimeLimit};
use crate::error::{Code, Result};
use crate::game::Game;
use crate::options::{self, Description, Options, SEED};
use crate::playthrough::Playthrough;
use crate::record::{self, Record, Tags};
use crate::referee::{Referee, Refereed};
use crate::rng::fresh_seed;
use crate::samples::{Given, Sampler};
use crate::simulate::{self, Run, Simulation, Tally};
use crate::value::Value;
use serde::{Serialize, Serializer};
use std::fmt;
use std::sync::Arc;

/// The games that a program knows by name. One that no catalogue lists is not linked.
///
/// ```
/// use spieltisch::Catalog;
/// use spieltisch::games::tic_tac_toe;
///
/// let catalog = Catalog::new().with(tic_tac_toe::bots::BOTS);
/// assert_eq!(catalog.new_game("tic-tac-toe", &[])?.legal_moves().len(), 9);
/// assert!(catalog.new_game("chess", &[]).is_err());
/// # Ok::<(), spieltisch::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Catalog(Vec<Entry>);

impl Catalog {
    /// A catalogue without games.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds the game of these bots, which are listed weakest first. It takes the place of any
    /// game of the same name.
    pub fn with<G: Game>(mut self, bots: &'static [Bot<G>]) -> Self {
        self.0.retain(|entry| entry.info.id != G::ID);
        self.0.extend(Option::<Entry>::of(bots));
        self
    }

    /// Every game, with its options and computer players.
    pub fn games(&self) -> Vec<GameInfo> {
        self.infos().cloned().collect()
    }

    pub(crate) fn infos(&self) -> impl Iterator<Item = &GameInfo> {
        self.0.iter().map(|entry| &entry.info)
    }

    /// Whether the seed matters to the game called `id`.
    pub fn has_chance(&self, id: &str) -> Result<bool> {
        Ok(self.find(id)?.has_chance)
    }

    /// Starts the game called `id`. Without the option `seed`, its chance is random.
    pub fn new_game(&self, id: &str, options: &[(String, Value)]) -> Result<Box<dyn Referee>> {
        self.starter(id, options)?(options::seed_in(options)?, Tags::default())
    }

    /// The means to start many games, without reading the options again.
    pub(crate) fn starter(&self, id: &str, options: &[(String, Value)]) -> Result<Starter> {
        self.find(id)?.game.starter(options)
    }

    /// The game that a record describes. An error names the line.
    pub fn load(&self, text: &str) -> Result<Box<dyn Referee>> {
        let text = record::unwrapped(&record::normalize(text)?);
        let record = Record::read(&text, &|name| self.has_list_option(name))?;
        let entry = self.find(&record.game).map_err(|error| record.blame_header(error))?;
        if entry.has_chance && !record.options.iter().any(|(name, _)| name == SEED) {
            return Err(record.blame_header(Code::BadRecord.because(
                "seed_missing",
                "This game has chance, and cannot be played again without a line \"seed: …\".",
            )));
        }
        let start =
            |starter: Starter| starter(options::seed_in(&record.options)?, record.tags.clone());
        let started = entry.game.starter(&record.options).and_then(start);
        let mut game = started.map_err(|error| record.blame_header(error))?;
        record.replay(&mut |played| game.play(played), &|word| entry.game.is_move(word))?;
        Ok(game)
    }

    /// A playable game that fits one seat's state and events, both given as JSON text, with all
    /// that the seat has not seen drawn anew from `seed`.
    pub fn sample(&self, state: &str, events: &str, seed: u64) -> Result<Box<dyn Referee>> {
        Ok(self.sampler(state, events, seed)?.0)
    }

    /// That sample, and the means to draw more without reading the events again.
    pub(crate) fn sampler(
        &self,
        state: &str,
        events: &str,
        seed: u64,
    ) -> Result<(Box<dyn Referee>, Samples)> {
        let state = Given::read(state)?;
        let samples = self.find(state.game()?)?.game.sampler(&state, events)?;
        let first = samples(seed)?;
        state.check(&first.state_json(state.seat())?)?;
        Ok((first, samples))
    }

    /// Plays whole games between the named bots, one per seat, moving each on a seat per game.
    pub fn simulate(
        &self,
        id: &str,
        options: &[(String, Value)],
        bots: &[&str],
        simulation: &Simulation,
    ) -> Result<Tally> {
        self.simulate_within(id, options, bots, simulation, None)
    }

    /// [`simulate`](Self::simulate) until the time is up. The game that it cuts is not counted.
    pub fn simulate_within(
        &self,
        id: &str,
        options: &[(String, Value)],
        bots: &[&str],
        simulation: &Simulation,
        time: Option<TimeLimit>,
    ) -> Result<Tally> {
        Ok(simulate::tally(self.run(id, options, bots, simulation, time)?, bots.len()))
    }

    /// The games of [`simulate_within`](Self::simulate_within), one at a time.
    pub fn run(
        &self,
        id: &str,
        options: &[(String, Value)],
        bots: &[&str],
        simulation: &Simulation,
        time: Option<TimeLimit>,
    ) -> Result<Box<dyn Run>> {
        self.find(id)?.game.run(options, bots, simulation, time)
    }

    /// What can be asked about the game called `id` without a position.
    pub fn nature(&self, id: &str) -> Result<&dyn Nature> {
        Ok(&*self.find(id)?.game)
    }

    fn find(&self, id: &str) -> Result<&Entry> {
        self.0.iter().find(|entry| entry.info.id == id).ok_or_else(|| {
            Code::UnknownGame
                .because("unknown_game", "There is no game \"{text}\". There are: {names}.")
                .quoting("text", id)
                .with("names", Value::from_iter(self.infos().map(|info| info.id)))
        })
    }

    fn has_list_option(&self, name: &str) -> bool {
        let mut all = self.infos().flat_map(|info| &info.options);
        all.any(|(known, kind)| *known == name && matches!(kind, Description::List { .. }))
    }
}

impl FromIterator<Entry> for Catalog {
    fn from_iter<I: IntoIterator<Item = Entry>>(entries: I) -> Self {
        Self(entries.into_iter().collect())
    }
}

/// Something that can be made for any game: a catalogue entry, a test, a type declaration.
pub trait PerGame {
    /// Makes it for the game of these bots.
    fn of<G: Game>(bots: &'static [Bot<G>]) -> Self;
}

/// One game of a [`Catalog`].
#[derive(Clone)]
pub struct Entry {
    info: GameInfo,
    has_chance: bool,
    game: Arc<dyn AnyGame>,
}

impl PerGame for Entry {
    fn of<G: Game>(bots: &'static [Bot<G>]) -> Self {
        const {
            assert!(
                !G::HAS_CHANCE || G::READER.view.is_some(),
                "a game with chance needs `const READER: Reader<Self> = Reader::DERIVED;`"
            );
        }
        Self { info: GameInfo::of(bots), has_chance: G::HAS_CHANCE, game: Arc::new(bots) }
    }
}

/// `None` for a game that this build leaves out. Its code is then not linked.
impl PerGame for Option<Entry> {
    fn of<G: Game>(bots: &'static [Bot<G>]) -> Self {
        if const { is_built(G::ID) } { Some(Entry::of(bots)) } else { None }
    }
}

#[cfg(not(feature = "one-game"))]
const fn is_built(_id: &str) -> bool {
    true
}

#[cfg(feature = "one-game")]
const fn is_built(id: &str) -> bool {
    /// A constant cannot use `==` on texts.
    const fn is_same(one: &[u8], other: &[u8]) -> bool {
        match (one, other) {
            ([a, one @ ..], [b, other @ ..]) => *a == *b && is_same(one, other),
            _ => one.is_empty() && other.is_empty(),
        }
    }
    match option_env!("SPIELTISCH_GAME") {
        Some(only) => is_same(only.as_bytes(), id.as_bytes()),
        None => true,
    }
}

impl fmt::Debug for Entry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Entry").field(&self.info.id).finish()
    }
}

/// A game as the catalogue describes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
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
    /// Whether some seat sees what another does not.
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
            hidden_cards: G::HAS_SECRETS,
        }
    }
}

/// Starts the game of a seed, or else of a random one.
pub(crate) type Starter = Box<dyn Fn(Option<u64>, Tags) -> Result<Box<dyn Referee>>>;

/// Gives the sample of a seed.
pub(crate) type Samples = Box<dyn Fn(u64) -> Result<Box<dyn Referee>>>;

/// What can be done with a game whose type is not known.
trait AnyGame: Nature {
    fn is_move(&self, text: &str) -> bool;
    fn starter(&self, options: &[(String, Value)]) -> Result<Starter>;
    fn sampler(&self, state: &Given, events: &str) -> Result<Samples>;
    fn run(
        &self,
        options: &[(String, Value)],
        bots: &[&str],
        how: &Simulation,
        time: Option<TimeLimit>,
    ) -> Result<Box<dyn Run>>;
}

impl<G: Game> AnyGame for &'static [Bot<G>] {
    fn is_move(&self, text: &str) -> bool {
        text.parse::<G::Move>().is_ok()
    }

    fn starter(&self, given: &[(String, Value)]) -> Result<Starter> {
        let bots = *self;
        let (options, _) = options::read::<G::Options>(given)?;
        Ok(Box::new(move |seed, tags| {
            let seed =
                if seed.is_none() && G::HAS_CHANCE { fresh_seed()? } else { seed.unwrap_or(0) };
            Ok(Refereed::boxed(Playthrough::start(options.clone(), seed), bots, tags))
        }))
    }

    fn sampler(&self, state: &Given, events: &str) -> Result<Samples> {
        let bots = *self;
        let sampler = Sampler::<G>::new(state, events)?;
        Ok(Box::new(move |seed| Ok(Refereed::boxed(sampler.sample(seed)?, bots, Tags::default()))))
    }

    fn run(
        &self,
        options: &[(String, Value)],
        bots: &[&str],
        how: &Simulation,
        time: Option<TimeLimit>,
    ) -> Result<Box<dyn Run>> {
        simulate::start(self, options, bots, how, time)
    }
}
