//! The built-in games. Each is one folder, with its rules and its bots.

pub mod cell;
pub mod mau_mau;
pub mod metamorphosis;
pub mod puan_puan;
pub mod tic_tac_toe;
pub mod uno;

use crate::catalog::{Catalog, Entry, GameInfo, PerGame};
use crate::{Referee, Result, Simulation, Tally, Value};
use std::sync::LazyLock;

/// One `T` for each built-in game. This is the only list of them.
pub fn each<T: PerGame>() -> Vec<T> {
    vec![
        T::of(uno::bots::BOTS),
        T::of(puan_puan::bots::BOTS),
        T::of(metamorphosis::bots::BOTS),
        T::of(tic_tac_toe::bots::BOTS),
        T::of(mau_mau::BOTS),
    ]
}

/// The catalogue of the built-in games.
pub fn catalog() -> &'static Catalog {
    static BUILT_IN: LazyLock<Catalog> =
        LazyLock::new(|| each::<Option<Entry>>().into_iter().flatten().collect());
    &BUILT_IN
}

/// [`Catalog::games`] of the built-in games.
pub fn games() -> Vec<GameInfo> {
    catalog().games()
}

/// [`Catalog::new_game`] among the built-in games.
pub fn new_game(id: &str, options: &[(String, Value)]) -> Result<Box<dyn Referee>> {
    catalog().new_game(id, options)
}

/// [`Catalog::load`] among the built-in games.
pub fn load(text: &str) -> Result<Box<dyn Referee>> {
    catalog().load(text)
}

/// [`Catalog::sample`] among the built-in games.
pub fn sample(state: &str, events: &str, seed: u64) -> Result<Box<dyn Referee>> {
    catalog().sample(state, events, seed)
}

/// [`Catalog::simulate`] among the built-in games.
pub fn simulate(
    id: &str,
    options: &[(String, Value)],
    bots: &[&str],
    simulation: &Simulation,
) -> Result<Tally> {
    catalog().simulate(id, options, bots, simulation)
}
