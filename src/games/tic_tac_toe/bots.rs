//! The players of tic-tac-toe, all generic.

use super::TicTacToe;
use crate::bots::{Bot, generic};

/// Weakest first.
pub const BOTS: &[Bot<TicTacToe>] = &[
    Bot::new("random", generic::random),
    Bot::new("easy", generic::careful),
    Bot::new("medium", generic::tree_search::<_, 150>),
    Bot::new("expert", generic::perfect),
];
