//! The rule engines. [`tic_tac_toe`] is the one to copy for a new game.

pub mod cell;
pub mod metamorphosis;
pub mod puan_puan;
pub mod tic_tac_toe;
pub mod uno;
