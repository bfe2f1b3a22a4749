//! The players of tic-tac-toe, all generic.

use super::{Bot, generic};
use crate::games::tic_tac_toe::TicTacToe;

/// Weakest first.
pub const BOTS: &[Bot<TicTacToe>] = &[
    Bot { name: "random", think: generic::random },
    Bot { name: "easy", think: generic::careful },
    Bot { name: "medium", think: generic::tree_search::<_, 150> },
    Bot { name: "expert", think: generic::perfect },
];
