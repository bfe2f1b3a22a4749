//! Proves results in a game with nothing hidden, by searching ever deeper.
//!
//! Each search asks one question: can the player reach a draw, or a win? Lines that go on past its
//! depth count once against the player, so that a yes is certain, and once for them, so that a no is.

use super::{Estimate, after};
use crate::bots::Budget;
use crate::bots::tree_search::reward;
use crate::game::{Game, Seat};

/// Keeps a game of forced moves from overflowing the stack.
const DEEPEST: usize = 48;

/// The least and the most that a move can bring with best play.
#[derive(Clone, Copy)]
pub(crate) struct Bounds {
    pub low: f32,
    pub high: f32,
    /// Within how many moves, once they are equal.
    pub moves: usize,
}

impl Bounds {
    pub const UNKNOWN: Self = Self { low: 0.0, high: 1.0, moves: 0 };

    /// For each legal move, that nothing is known.
    pub fn none<G: Game>(game: &G) -> Vec<Self> {
        vec![Self::UNKNOWN; game.legal_moves().len()]
    }

    pub fn proven(self) -> Option<Estimate> {
        (self.low == self.high).then(|| Estimate::proven(self.low.into(), self.moves))
    }

    /// `estimate`, as far as it agrees with what is proven.
    pub fn limit(self, mut estimate: Estimate) -> Estimate {
        estimate.chance = estimate.chance.max(self.low.into()).min(self.high.into());
        self.proven().unwrap_or(estimate)
    }
}

/// Narrows the bounds of the legal moves, until all are proven or so many `positions` are spent.
pub(super) fn narrow<G: Game>(game: &G, bounds: &mut [Bounds], positions: u64, budget: Budget) {
    let mut search = Search { seat: game.turn(), positions_left: positions, budget };
    let legal = game.legal_moves();
    for depth in 0..DEEPEST {
        for (&candidate, bounds) in legal.iter().zip(bounds.iter_mut()) {
            if bounds.low < bounds.high
                && search.narrow(&after(game, candidate), bounds, depth).is_none()
            {
                return;
            }
        }
    }
}

struct Search {
    seat: Seat,
    positions_left: u64,
    budget: Budget,
}

impl Search {
    /// `None` when the budget is spent.
    fn narrow<G: Game>(&mut self, game: &G, bounds: &mut Bounds, depth: usize) -> Option<()> {
        bounds.moves = depth + 1;
        while bounds.low < bounds.high && self.reaches(game, bounds.low + 0.5, depth, false)? {
            bounds.low += 0.5;
        }
        while bounds.low < bounds.high && !self.reaches(game, bounds.high, depth, true)? {
            bounds.high -= 0.5;
        }
        Some(())
    }

    fn reaches<G: Game>(
        &mut self,
        game: &G,
        goal: f32,
        depth: usize,
        is_hopeful: bool,
    ) -> Option<bool> {
        if game.outcome().is_some() {
            return Some(reward(game.outcome(), self.seat) >= goal);
        }
        if depth == 0 {
            return Some(is_hopeful);
        }
        // Among three or more, another player's best move may well be a help.
        let helps = game.turn() == self.seat || (is_hopeful && game.seats() > 2);
        for candidate in game.legal_moves() {
            self.spend()?;
            if self.reaches(&after(game, candidate), goal, depth - 1, is_hopeful)? == helps {
                return Some(helps);
            }
        }
        Some(!helps)
    }

    fn spend(&mut self) -> Option<()> {
        self.positions_left = self.positions_left.checked_sub(1)?;
        (!self.positions_left.is_multiple_of(512) || !self.budget.out_of_time()).then_some(())
    }
}
