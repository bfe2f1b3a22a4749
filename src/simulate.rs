//! Whole games between computer players.

use crate::bots::{self, Bot, Budget, Mind, Think, TimeLimit};
use crate::error::{Code, Result};
use crate::game::{Game, Outcome, Seat, winners};
use crate::options;
use crate::playthrough::{MAX_MOVES, Playthrough};
use crate::rng::{Rng, fresh_seed};
use crate::rows::{Label, Rows};
use crate::state::to_json;
use crate::value::Value;
use serde::{Deserialize, Serialize};

/// How much to simulate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Simulation {
    /// How many games to play.
    pub games: u32,
    /// Where the deals and the bots' choices come from. Without it, the option `seed` counts, and
    /// without that a random one.
    pub seed: Option<u64>,
    /// The effort of each searching bot per move. Without it, each uses its default.
    pub iterations: Option<u32>,
}

impl Default for Simulation {
    fn default() -> Self {
        Self { games: 100, seed: None, iterations: None }
    }
}

/// The results of a simulation.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tally {
    /// How many games were played.
    pub games: u32,
    /// How many moves they had in all.
    pub moves: u64,
    /// The games won by each bot, in the order in which the bots were named. A team's win counts
    /// for each of its bots.
    pub wins: Vec<u32>,
    /// The games without a winner, those stopped at 100,000 moves included.
    pub draws: u32,
}

/// One finished game of a simulation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Played {
    /// With this seed, a new game deals the same cards.
    pub seed: u64,
    /// How many moves it had.
    pub moves: usize,
    /// How it ended; `None` if it was stopped at 100,000 moves.
    pub outcome: Option<Outcome>,
    /// Where the bot sat that was named first. The others followed it round the table.
    pub first_bot_seat: Seat,
    /// A bit for each of the first 64 seats that has won.
    winners: u64,
}

impl Played {
    /// Whether `seat` has won, alone or with its team.
    pub fn is_won_by(&self, seat: Seat) -> bool {
        let is_winner = self.outcome.is_some_and(|outcome| outcome.winner == Some(seat));
        is_winner || (seat < 64 && self.winners >> seat & 1 == 1)
    }
}

#[inline(never)]
fn winner_bits(outcome: Option<Outcome>, places: Option<Vec<usize>>) -> u64 {
    winners(outcome.and_then(|outcome| outcome.winner), &places.unwrap_or_default())
        .filter(|&seat| seat < 64)
        .fold(0, |bits, seat| bits | 1 << seat)
}

/// A simulation under way. It plays a game whenever it is asked for the next, and keeps only that.
///
/// ```
/// use spieltisch::{Simulation, games::catalog};
///
/// let how = Simulation { games: 10, ..Simulation::default() };
/// let run = catalog().run("tic-tac-toe", &[], &["expert", "expert"], &how, None)?;
/// assert_eq!(run.filter(|played| played.moves == 9).count(), 10);
/// # Ok::<(), spieltisch::Error>(())
/// ```
pub trait Run: Iterator<Item = Played> + Sealed + Send {
    /// The events of the latest game as a spectator saw them, as a JSON array.
    fn events_json(&self) -> Result<String>;
}

/// What only this crate asks of a run. Other crates cannot name it.
pub trait Sealed {
    /// Adds the latest game's moves.
    fn add_rows(&self, rows: &mut Rows, label: &Label) -> Result<()>;
}

pub(crate) fn tally(run: Box<dyn Run>, seats: usize) -> Tally {
    let mut tally = Tally { games: 0, moves: 0, wins: vec![0; seats], draws: 0 };
    for played in run {
        tally.games += 1;
        tally.moves += played.moves as u64;
        tally.draws += u32::from(played.outcome.and_then(|outcome| outcome.winner).is_none());
        for seat in (0..seats).filter(|&seat| played.is_won_by(seat)) {
            tally.wins[(seat + seats - played.first_bot_seat) % seats] += 1;
        }
    }
    tally
}

struct Simulated<G: Game> {
    game: Playthrough<G>,
    /// As they were named, and as they sit now.
    bots: Vec<Think<G>>,
    seated: Vec<Think<G>>,
    first_bot_seat: Seat,
    games_left: u32,
    deals: Rng,
    mind: Mind,
}

pub(crate) fn start<G: Game>(
    known: &'static [Bot<G>],
    given: &[(String, Value)],
    names: &[&str],
    simulation: &Simulation,
    time: Option<TimeLimit>,
) -> Result<Box<dyn Run>> {
    let (options, options_seed) = options::read(given)?;
    if let Some(name) = G::jump_option(&options) {
        return Err(Code::BadOption
            .because(
                "jumps_need_a_table",
                "Switch {name} off. In simulations and tournaments a bot is asked only in its turn.",
            )
            .with("name", name));
    }
    let game = Playthrough::<G>::start(options, 0);
    let seats = game.position().seats();
    let mut seated = Vec::new();
    for name in names {
        seated.push(bots::find(known, name)?.think);
    }
    if seated.len() != seats {
        return Err(Code::BadArgument
            .because("bots_per_seat", "Name one bot for each of the {seats} seats.")
            .with("seats", seats));
    }

    let mut deals = Rng::new(simulation.seed.or(options_seed).map_or_else(fresh_seed, Ok)?);
    let budget = Budget::at_most(simulation.iterations, time);
    let mind = Mind { rng: Rng::new(deals.seed()), budget };
    Ok(Box::new(Simulated {
        game,
        bots: seated.clone(),
        seated,
        first_bot_seat: 0,
        games_left: simulation.games,
        deals,
        mind,
    }))
}

/// The clock is read after so many moves.
const MOVES_PER_LOOK: usize = 128;

/// Makes up to `most` moves, and answers how many. The first bot plays for any seat that has none.
#[inline(never)]
pub(crate) fn play_on<G: Game>(
    game: &mut Playthrough<G>,
    seated: &[Think<G>],
    mind: &mut Mind,
    most: usize,
) -> usize {
    let most = most.min(MAX_MOVES.saturating_sub(game.move_count()));
    for made in 0..most {
        let Some(seat) = game.position().to_move() else { return made };
        let think = seated[if seat < seated.len() { seat } else { 0 }];
        let choice = think(&game.sight(), mind);
        game.play_unchecked(choice);
    }
    most
}

impl<G: Game> Iterator for Simulated<G> {
    type Item = Played;

    fn next(&mut self) -> Option<Played> {
        let Self { game, bots, seated, mind, .. } = self;
        self.games_left = self.games_left.checked_sub(1)?;
        let seed = self.deals.seed();
        game.restart(seed);
        // Each game has its own random numbers, so that it is the same whether others are skipped.
        mind.rng = Rng::new(!seed);
        let first_bot_seat = self.first_bot_seat;
        self.first_bot_seat = (first_bot_seat + 1) % bots.len();
        for (place, &think) in bots.iter().enumerate() {
            seated[(first_bot_seat + place) % bots.len()] = think;
        }
        loop {
            let made = play_on(game, seated, mind, MOVES_PER_LOOK);
            if mind.budget.out_of_time() {
                self.games_left = 0;
                return None;
            }
            if made < MOVES_PER_LOOK {
                break;
            }
        }
        let outcome = game.position().outcome();
        let places = outcome.and_then(|_| game.position().places());
        let winners = winner_bits(outcome, places);
        Some(Played { seed, moves: game.move_count(), outcome, first_bot_seat, winners })
    }

    /// The games before that one are not played.
    fn nth(&mut self, count: usize) -> Option<Played> {
        for _ in 0..count {
            self.games_left = self.games_left.checked_sub(1)?;
            self.first_bot_seat = (self.first_bot_seat + 1) % self.seated.len();
            self.deals.seed();
        }
        self.next()
    }
}

impl<G: Game> Run for Simulated<G> {
    fn events_json(&self) -> Result<String> {
        to_json(&self.game.events(None, 0))
    }
}

impl<G: Game> Sealed for Simulated<G> {
    fn add_rows(&self, rows: &mut Rows, label: &Label) -> Result<()> {
        rows.add(&self.game, label)
    }
}
