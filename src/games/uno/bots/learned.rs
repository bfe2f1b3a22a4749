//! The learned player: a small network gives each move a score, and the best one is played.
//! `training` has found the weights.

use super::features::{OF_MOVE, OF_POSITION, Position};
use super::{Sight, doubt};
use crate::bots::best_by;
use crate::games::uno::{Move, Mover};

/// The size of the network's one hidden layer.
pub(super) const UNITS: usize = 32;
/// One row of weights for each feature, and a last one from the units to the score.
pub(super) const ROWS: usize = OF_POSITION + OF_MOVE + 1;
/// A weight is stored as one signed byte, in steps of this size.
pub(super) const STEP: f32 = 1.0 / 32.0;

pub(super) type Weights = [[f32; UNITS]; ROWS];

/// With so many cards it draws no more while one fits. Else two such players might never end.
const FULL_HAND: usize = 10;

/// The shipped weights.
pub(super) fn weights() -> &'static Weights {
    static WEIGHTS: std::sync::LazyLock<Box<Weights>> = std::sync::LazyLock::new(|| {
        let bytes: &[u8; UNITS * ROWS] = include_bytes!("learned.bin");
        let mut weights = Box::new([[0.0; UNITS]; ROWS]);
        for (weight, &byte) in weights.as_flattened_mut().iter_mut().zip(bytes) {
            *weight = f32::from(byte as i8) * STEP;
        }
        weights
    });
    &WEIGHTS
}

pub(super) fn best_move(sight: &Sight) -> Move {
    best_among(sight.mover(), &moves_to_weigh(sight), weights())
}

pub(super) fn best_among(mover: Mover, moves: &[Move], weights: &Weights) -> Move {
    let scores = scores(mover, moves, weights);
    let best = best_by(0..moves.len(), |index| scores[index]);
    mover.with_more(moves[best.unwrap_or(0)])
}

/// The sensible moves, with only one of `accept` and `challenge`.
pub(super) fn moves_to_weigh(sight: &Sight) -> Vec<Move> {
    let mut moves = sensible_moves(sight.mover(), Purpose::Play);
    if let Some(penalty) = sight.mover().penalty()
        && moves.contains(&Move::Challenge)
    {
        let needless =
            if doubt::has_reason(sight, penalty) { Move::Accept } else { Move::Challenge };
        moves.retain(|&choice| choice != needless);
    }
    moves
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Play,
    #[cfg(not(target_arch = "wasm32"))]
    Training,
}

/// The legal moves that are worth a thought; at least one.
///
/// Only the training tries two more kinds. Holding a card back while hands can be swapped wins, but
/// makes rounds twice as long. And rounds with several cards are too rare for the network to learn
/// what a `+` is worth, so in play that is added to whichever card it picks.
pub(super) fn sensible_moves(mover: Mover, purpose: Purpose) -> Vec<Move> {
    let tries_more = purpose != Purpose::Play;
    let size = mover.hand().len();
    let may_hold_back = (2..FULL_HAND).contains(&size)
        && !mover.options().draw_until_playable
        && (tries_more || !mover.options().seven_zero);
    let has_card = !mover.honest_cards().is_empty();
    let mut moves = mover.legal_moves();
    moves.retain(|&choice| match choice {
        Move::Draw | Move::Pass => may_hold_back || !has_card,
        Move::Accept | Move::Challenge => size > 1 || !has_card,
        Move::More(_) => tries_more,
        _ => !mover.forgets_call(choice),
    });
    moves
}

/// The higher, the better. Two scores differ by the logarithm of how much more often the training
/// chose the one move than the other.
pub(super) fn scores(mover: Mover, moves: &[Move], weights: &Weights) -> Vec<f32> {
    if moves.len() == 1 {
        return vec![0.0];
    }
    let position = Position::of(mover);
    let shared = add_rows([0.0; UNITS], &position.features(), weights);
    let mut scores = Vec::new();
    for &choice in moves {
        let sums = add_rows(shared, &position.features_of(choice), &weights[OF_POSITION..]);
        scores.push(output(&sums, &weights[ROWS - 1]));
    }
    scores
}

/// Adds each feature's row of weights, times that feature. Most features are 0.
#[inline(never)]
pub(super) fn add_rows<const N: usize>(
    mut sums: [f32; N],
    features: &[f32],
    rows: &[[f32; N]],
) -> [f32; N] {
    for (&feature, row) in features.iter().zip(rows) {
        // Natively, eight weights are added at once, and the test would cost more than it saves.
        if feature != 0.0 || cfg!(not(target_arch = "wasm32")) {
            sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += feature * weight);
        }
    }
    sums
}

/// A unit passes on only a positive sum.
pub(super) fn output(sums: &[f32], row: &[f32]) -> f32 {
    sums.iter().zip(row).map(|(&sum, weight)| if sum > 0.0 { sum * weight } else { 0.0 }).sum()
}
