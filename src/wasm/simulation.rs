//! Whole games between computer players.

use super::arguments::Argument;
use super::results::parsed;
use super::{MAX_MILLIS, catalog, time_limit};
use crate::bots::Budget;
use crate::simulate::tally;
use crate::{Error, MAX_SEED, Run, Simulation};
use wasm_bindgen::prelude::*;

const MAX_GAMES: u64 = 1_000_000_000;

/// The games, not yet played, and the names of the bots.
pub(super) fn start(
    id: &JsValue,
    options: &JsValue,
    bots: &JsValue,
    settings: &JsValue,
) -> Result<(Box<dyn Run>, Vec<String>), Error> {
    let id = Argument("id", id).name()?;
    let options = Argument("options", options).options()?;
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
    let names: Vec<&str> = bots.iter().map(String::as_str).collect();
    let games = catalog().run(&id, &options, &names, &simulation, millis.map(time_limit))?;
    Ok((games, bots))
}

#[wasm_bindgen(skip_jsdoc)]
pub fn simulate(
    id: &JsValue,
    options: &JsValue,
    bots: &JsValue,
    settings: &JsValue,
) -> Result<JsValue, Error> {
    let (games, bots) = start(id, options, bots, settings)?;
    parsed(&tally(games, bots.len()))
}
