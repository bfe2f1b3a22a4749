//! A win in theory is no use if the move limit comes first. This finds the move that most often
//! corners an opponent in time who sees every repetition, but plans nothing.

use super::classes::{Class, Classes};
use crate::bots::{Mind, best_by};
use crate::games::cell::Cell;
use crate::games::puan_puan::PuanPuan;
use crate::rng::Rng;

/// The candidate that does best in as many playouts as the budget allows.
pub(super) fn best_move(
    game: &PuanPuan,
    classes: &mut Classes,
    candidates: &[Cell],
    default_playouts: u32,
    mind: &mut Mind,
) -> Option<Cell> {
    let mut wins = vec![0.0; candidates.len()];
    let mut line = Vec::new();
    for step in mind.budget.steps(default_playouts) {
        let index = step as usize % candidates.len();
        let start = game.position().toggled(candidates[index]).class() as Class;
        wins[index] += play_out(classes, start, game.moves_left() - 1, &mut line, &mut mind.rng);
        for class in line.drain(..) {
            classes.visited[usize::from(class)] = false;
        }
    }
    best_by(0..candidates.len(), |index| wins[index]).map(|index| candidates[index])
}

/// The hunter has just made `class`, and always leaves the opponent the fewest ways out. A win
/// counts for more the earlier it comes. `line` gets every class that this marks as visited.
fn play_out(
    classes: &mut Classes,
    mut class: Class,
    moves: usize,
    line: &mut Vec<Class>,
    rng: &mut Rng,
) -> f32 {
    for made in 0..moves {
        classes.visited[usize::from(class)] = true;
        line.push(class);
        let is_hunted = made % 2 == 0;
        let next = best_by(classes.ways_out(class), |next| {
            let ways_out = if is_hunted { 0 } else { classes.ways_out(next).count() };
            rng.fraction() - ways_out as f32
        });
        match next {
            Some(next) => class = next,
            None if is_hunted => return 1.0 + (moves - made) as f32 / 20.0,
            None => break,
        }
    }
    0.0
}
