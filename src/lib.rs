//! Card and board game engines: Uno, Puan-Puan, Metamorphosis and tic-tac-toe, with computer
//! players and a text format for records.
//!
//! There are three ways in, from the most typed to the least:
//!
//! - A [`Game`] from [`games`] is the rules and one position, as a plain value.
//! - A [`Playthrough`] adds the history: events, undo, and what [`bots`] may look at.
//! - A [`Referee`] from [`new_game`] or [`load`] is any game behind moves written as text. This
//!   is what JavaScript gets.
//!
//! ```
//! use spieltisch::{Value, bots::Settings};
//!
//! let mut game = spieltisch::new_game("uno", &[("seed".into(), Value::Integer(7))])?;
//! while game.to_move().is_some() {
//!     let choice = game.bot_move("first", &Settings::default())?;
//!     game.play(&choice)?;
//! }
//! let again = spieltisch::load(&game.save(None)?)?;
//! assert_eq!(again.state_json(None)?, game.state_json(None)?);
//! # Ok::<(), spieltisch::Error>(())
//! ```

pub mod bots;
pub mod catalog;
mod error;
pub mod game;
pub mod games;
mod json;
pub mod options;
mod playthrough;
pub mod record;
mod referee;
mod rng;
mod simulate;
mod state;
#[cfg(test)]
mod typescript;
mod value;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use catalog::{load, new_game, sample, simulate};
pub use error::{Code, Error, Result};
pub use game::{Game, Outcome, Seat};
pub use json::Json;
pub use playthrough::{MAX_MOVES, Playthrough};
pub use referee::Referee;
pub use rng::{MAX_SEED, Rng};
pub use simulate::{Simulation, Tally};
pub use value::Value;
