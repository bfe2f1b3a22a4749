//! Whole games between computer players.

use crate::bots::{self, Bot, Budget, Mind, Sight, TimeLimit};
use crate::error::{Code, Result};
use crate::game::Game;
use crate::options;
use crate::playthrough::{MAX_MOVES, Playthrough};
use crate::rng::{Rng, fresh_seed};
use crate::value::Value;
use serde::Serialize;

/// How much to simulate.
#[derive(Clone, Copy, Debug)]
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
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tally {
    /// How many games were played.
    pub games: u32,
    /// How many moves they had in all.
    pub moves: u64,
    /// The games won by each bot, in the order in which the bots were named.
    pub wins: Vec<u32>,
    /// The games without a winner, those stopped at 100,000 moves included.
    pub draws: u32,
}

pub(crate) fn run<G: Game>(
    known: &'static [Bot<G>],
    given: &[(String, Value)],
    names: &[&str],
    simulation: &Simulation,
    time: Option<TimeLimit>,
) -> Result<Tally> {
    let (options, options_seed) = options::read(given)?;
    let mut game = Playthrough::<G>::new(options, 0)?;
    let seats = game.position().seats();
    let mut seated = Vec::new();
    for (index, name) in names.iter().enumerate() {
        seated.push((index, bots::find(known, name)?));
    }
    if seated.len() != seats {
        return Err(Code::BadArgument
            .because("bots_per_seat", "Name one bot for each of the {seats} seats.")
            .with("seats", seats));
    }

    let mut deals = Rng::new(simulation.seed.or(options_seed).map_or_else(fresh_seed, Ok)?);
    let budget = Budget::at_most(simulation.iterations, time);
    let mut mind = Mind { rng: Rng::new(deals.seed()), budget };
    let mut tally = Tally { games: 0, moves: 0, wins: vec![0; seats], draws: 0 };
    for _ in 0..simulation.games {
        game.restart(deals.seed());
        while let Some(seat) = game.position().to_move()
            && game.move_count() < MAX_MOVES
        {
            let choice = (seated[seat].1.think)(&Sight::new(&game), &mut mind);
            game.play_unchecked(choice);
        }
        if budget.out_of_time() {
            break;
        }
        tally.games += 1;
        tally.moves += game.move_count() as u64;
        match game.position().outcome().and_then(|outcome| outcome.winner) {
            Some(seat) => tally.wins[seated[seat].0] += 1,
            None => tally.draws += 1,
        }
        for seat in 1..seats {
            seated.swap(0, seat);
        }
    }
    Ok(tally)
}
