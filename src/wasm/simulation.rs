//! Whole games between computer players: their totals, or one by one.

use super::arguments::Argument;
use super::results::{parsed, plain};
use super::{MAX_MILLIS, catalog, time_limit};
use crate::bots::Budget;
use crate::simulate::tally;
use crate::{Error, MAX_SEED, Played, Simulation};
use wasm_bindgen::prelude::*;

const MAX_GAMES: u64 = 1_000_000_000;

// A simulation under way.
#[wasm_bindgen]
pub struct Run {
    games: Box<dyn crate::Run>,
    seats: usize,
    reasons: Vec<&'static str>,
}

#[wasm_bindgen]
impl Run {
    // Plays up to `count` more games, and gives five numbers for each: the seed, the moves, the
    // winner or −1, the reason's place in `reasons`, and a bit for each seat of a winning team.
    // Numbers cross far faster than objects.
    pub fn next_games(&mut self, count: usize) -> Vec<f64> {
        let mut numbers = Vec::new();
        for played @ Played { seed, moves, outcome, .. } in self.games.by_ref().take(count) {
            let winner =
                outcome.and_then(|outcome| outcome.winner).map_or(-1.0, |seat| seat as f64);
            let reason = outcome.map_or("most_moves", |outcome| outcome.reason);
            let place =
                self.reasons.iter().position(|&known| known == reason).unwrap_or_else(|| {
                    self.reasons.push(reason);
                    self.reasons.len() - 1
                });
            numbers.extend_from_slice(&[
                seed as f64,
                moves as f64,
                winner,
                place as f64,
                played.partners().into(),
            ]);
        }
        numbers
    }

    // Every reason for which a game has ended so far.
    pub fn reasons(&self) -> JsValue {
        plain(&self.reasons)
    }

    // The events of the latest game.
    pub fn events_json(&self) -> String {
        self.games.events_json()
    }
}

// The games of `simulate`, not yet played.
#[wasm_bindgen(skip_jsdoc)]
pub fn start_run(
    id: &JsValue,
    options: &JsValue,
    bots: &JsValue,
    settings: &JsValue,
) -> Result<Run, Error> {
    let (id, options) = (Argument("id", id).name()?, Argument("options", options).options()?);
    let bots = Argument("bots", bots).names()?;
    let [games, seed, iterations, millis] = Argument("settings", settings).settings(&[
        ("games", 0..=MAX_GAMES),
        ("seed", 0..=MAX_SEED),
        ("iterations", 1..=Budget::MAX_ITERATIONS.into()),
        ("millis", 0..=MAX_MILLIS),
    ])?;
    let simulation = Simulation {
        games: games.map_or(Simulation::default().games, |count| count as u32),
        seed,
        iterations: iterations.map(|count| count as u32),
    };
    let bots: Vec<&str> = bots.iter().map(String::as_str).collect();
    let games = catalog().run(&id, &options, &bots, &simulation, millis.map(time_limit))?;
    Ok(Run { games, seats: bots.len(), reasons: Vec::new() })
}

#[wasm_bindgen(skip_jsdoc)]
pub fn simulate(
    id: &JsValue,
    options: &JsValue,
    bots: &JsValue,
    settings: &JsValue,
) -> Result<JsValue, Error> {
    let Run { games, seats, .. } = start_run(id, options, bots, settings)?;
    Ok(parsed(&tally(games, seats)))
}
