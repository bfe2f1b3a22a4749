//! The expert takes the moves that the learned player likes best. It deals the unseen cards in many
//! ways that fit what it has seen, and tries each move on the same deals. After each stage it drops
//! the worse half of the moves.

use super::Sight;
use super::learned;
use super::playout::play_out;
use crate::bots::{Mind, best_by};
use crate::game::Game;
use crate::games::uno::sample::Sampler;
use crate::games::uno::{Move, Mover, Uno};

const DEFAULT_PLAYOUTS: u32 = 8000;

/// In how many ways it imagines the other players to have chosen their cards.
const ACCOUNTS: usize = 32;

/// Each account follows the whole round. A long one gets fewer, with so many events in all.
const MOST_FOLLOWED: usize = 10_000;

/// Some rule mixes let a round go on for very long. Such a playout counts as nobody's win.
const LONGEST_PLAYOUT: usize = 400;

/// The moves of one decision differ by less than the noise of a few hundred playouts. So each starts
/// with this many wins per point of the network's score, and the playouts must outweigh that.
const WINS_PER_POINT: f32 = 1.3;

/// A move whose score is so far below the best is not tried.
const HOPELESS: f32 = 6.0;

/// A loss with one card left is worth this much of a win. It tells moves apart sooner than wins alone.
const NEAR_MISS: f32 = 0.25;

/// In a match, a win that scores this many points counts double.
const POINTS_PER_WIN: f32 = 100.0;

struct Candidate {
    choice: Move,
    wins: f32,
}

pub(super) fn think(sight: &Sight, mind: &mut Mind) -> Move {
    let mover = sight.mover();
    let mut candidates = candidates(sight);
    if candidates.len() > 1
        && !mind.budget.out_of_time()
        && let Some(samplers) = samplers(sight, mind)
    {
        let stages = candidates.len().next_power_of_two().ilog2() as usize;
        for stage in 0..stages {
            let budget = mind.budget.share(DEFAULT_PLAYOUTS, stages - stage, stages);
            for _ in 0..budget.iterations(DEFAULT_PLAYOUTS) as usize / candidates.len() {
                if budget.out_of_time() {
                    break;
                }
                let mut deal = samplers[mind.rng.below(samplers.len())].deal(&mut mind.rng);
                deal.end_with_round();
                for candidate in &mut candidates {
                    candidate.wins += worth(deal.clone(), candidate.choice, mover);
                }
            }
            for _ in 0..candidates.len() / 2 {
                let worst = best_by(0..candidates.len(), |index| -candidates[index].wins);
                candidates.remove(worst.unwrap_or(0));
            }
        }
    }
    let best = best_by(0..candidates.len(), |index| candidates[index].wins);
    candidates[best.unwrap_or(0)].choice
}

fn samplers(sight: &Sight, mind: &mut Mind) -> Option<Vec<Sampler>> {
    let seen = sight.seen_in_round();
    let accounts = (MOST_FOLLOWED / seen.events.len().max(1)).clamp(1, ACCOUNTS);
    Sampler::several(&seen, accounts, &mut mind.rng)
}

fn candidates(sight: &Sight) -> Vec<Candidate> {
    let mover = sight.mover();
    let moves = learned::moves_to_weigh(sight);
    let scores = learned::scores(mover, &moves, learned::weights());
    let best = scores.iter().fold(f32::MIN, |best, &score| best.max(score));
    let mut candidates = Vec::new();
    for (&choice, &score) in moves.iter().zip(&scores) {
        if score > best - HOPELESS {
            let choice = mover.with_more(choice);
            candidates.push(Candidate { choice, wins: WINS_PER_POINT * score });
        }
    }
    candidates
}

/// What `choice` is worth if the mover then keeps to its habits and the others play plainly.
fn worth(mut game: Uno, choice: Move, mover: Mover) -> f32 {
    let own = mover.seat();
    let score_before = game.scores()[own];
    play_out(&mut game, choice, 1 + LONGEST_PLAYOUT, Some(own));
    let result = game.result_for(own);
    let left = game.mover().hand_size(own);
    if result == 0.0 {
        return NEAR_MISS / left.max(1) as f32;
    }
    let points =
        if mover.options().target_score > 0 { game.scores()[own] - score_before } else { 0 };
    result + points as f32 / POINTS_PER_WIN
}
