//! The chance to win the round with each move, if everybody then plays as `medium` does.
//! With `play_on` it is the expected place instead, from 1 for the first to 0 for the last.

use super::playout::play_out;
use super::{Sight, hindsight};
use crate::analysis::Estimate;
use crate::bots::Mind;
use crate::cards::rate_moves;
use crate::game::{Game, Seen};
use crate::games::uno::{Move, Uno};
use crate::rng::Rng;

/// This many deals give a margin of about two points.
const DEFAULT_DEALS: usize = 3000;

/// Where rounds are long or the choice is wide, there are fewer deals, with this many moves in all.
const DEFAULT_MOVES: usize = 1_500_000;

/// A playout that goes on for longer counts as nobody's win.
const LONGEST_PLAYOUT: usize = 5000;

/// A sample that ends with the round.
#[inline(never)]
fn round_of(seen: &Seen<Uno>, rng: &mut Rng) -> Option<Uno> {
    let mut game = Uno::deal_unseen(seen, rng)?;
    game.end_with_round();
    Some(game)
}

pub(in crate::games::uno) fn analyze(sight: &Sight, mind: &mut Mind) -> Vec<Estimate> {
    let legal = sight.legal_moves();
    let seat = sight.seat();
    // The events are for the accounts. Samples are quicker without them.
    let mut seen = sight.seen_in_round();
    let events = std::mem::take(&mut seen.events);
    let sample = |rng: &mut _| round_of(&seen, rng);
    let Some(mut dealt) = sample(&mut mind.rng) else { return Vec::new() };

    const TRIALS: usize = 32;
    let trial = |number: usize| {
        let Some(mut game) = sample(&mut mind.rng) else { return 1 };
        play_out(&mut game, legal[number % legal.len()], LONGEST_PLAYOUT, None)
    };
    let length = (0..TRIALS).map(trial).sum::<usize>() / TRIALS;
    let playouts = (DEFAULT_MOVES / length).min(DEFAULT_DEALS * legal.len()) as u32;

    let follow = |rng: &mut _| hindsight::account_of(&seen, &events, rng);
    let mut estimates =
        rate_moves(legal.len(), playouts, mind, &follow, &mut |account, rng, all| {
            if let Some(account) = account {
                hindsight::redeal(&mut dealt, account, rng);
            } else if let Some(sample) = sample(rng) {
                dealt = sample;
            }
            for (&choice, results) in legal.iter().zip(all) {
                let mut game = dealt.clone();
                play_out(&mut game, choice, LONGEST_PLAYOUT, None);
                results.add(game.result_for(seat));
            }
        });
    let mover = sight.mover();
    let is_first_out =
        mover.hand_size(seat) == 1 && mover.seats_in() == mover.options().players as usize;
    for (choice, estimate) in legal.iter().zip(&mut estimates) {
        if is_first_out && matches!(choice, Move::Play { .. }) {
            *estimate = Estimate::proven(1.0, 1);
        }
    }
    estimates
}
