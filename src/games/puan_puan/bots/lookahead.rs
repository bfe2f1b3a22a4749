//! A search for lines that leave a player nothing but repetitions, within the move limit.

use crate::bots::Budget;
use crate::games::cell::Cell;
use crate::games::puan_puan::{Position, PuanPuan, Stones};

const POSITIONS_PER_ITERATION: u64 = 100;

struct Search<'a> {
    game: &'a PuanPuan,
    cells: Vec<Cell>,
    /// The classes of the line being tried.
    line: Vec<Stones>,
    positions_left: u64,
    budget: Budget,
}

/// The candidate that wins soonest, or else those that hold out longest, as far as the budget shows.
pub(super) fn best_moves(
    game: &PuanPuan,
    mut candidates: Vec<Cell>,
    budget: Budget,
    default_iterations: u32,
) -> Vec<Cell> {
    let mut search = Search {
        game,
        cells: Cell::all(game.position().size()).collect(),
        line: Vec::new(),
        positions_left: u64::from(budget.iterations(default_iterations)) * POSITIONS_PER_ITERATION,
        budget,
    };
    // Whoever runs out of moves does so on their own turn: the opponent at an odd depth.
    for depth in 1..game.moves_left() {
        if candidates.len() < 2 {
            break;
        }
        let mut undecided = Vec::new();
        for &cell in &candidates {
            match search.is_decided(game.position().toggled(cell), depth) {
                None => return candidates,
                Some(true) if depth % 2 == 1 => return vec![cell],
                Some(true) => {}
                Some(false) => undecided.push(cell),
            }
        }
        if undecided.is_empty() {
            break;
        }
        candidates = undecided;
    }
    candidates
}

impl Search<'_> {
    /// Whether the player who makes the last of `depth` moves from `position` can be forced to
    /// repeat by then. `None` when the budget is spent.
    fn is_decided(&mut self, position: Position, depth: usize) -> Option<bool> {
        let is_hunted = depth % 2 == 1;
        self.line.push(position.class());
        // The hunted player needs one way out, and the hunter one way in.
        let mut decided = is_hunted;
        for index in 0..self.cells.len() {
            self.spend()?;
            let next = position.toggled(self.cells[index]);
            let repeats =
                self.game.repetition(&next).is_some() || self.line.contains(&next.class());
            if !repeats && (depth > 1 && self.is_decided(next, depth - 1)?) != is_hunted {
                decided = !is_hunted;
                break;
            }
        }
        self.line.pop();
        Some(decided)
    }

    fn spend(&mut self) -> Option<()> {
        self.positions_left = self.positions_left.checked_sub(1)?;
        (!self.positions_left.is_multiple_of(512) || !self.budget.out_of_time()).then_some(())
    }
}
