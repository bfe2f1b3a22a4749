//! The chance to win the round with each move, if everybody then plays as `medium` does.

use super::habits;
use crate::analysis::{Estimate, Results};
use crate::bots::{Mind, Sight};
use crate::game::{Game, Listener};
use crate::games::uno::guess::Style;
use crate::games::uno::sample::Sampler;
use crate::games::uno::{Move, Uno};

/// This many deals give a margin of at most a point and a half.
const DEFAULT_DEALS: usize = 4000;

/// Where rounds are long or the choice is wide, there are fewer deals, with this many moves in all.
const DEFAULT_MOVES: usize = 2_000_000;

/// In how many ways it imagines the other players to have chosen their cards. With few, the choice
/// of them would blur the chances by more than their margins say.
const ACCOUNTS: usize = 256;

/// A playout that goes on for longer counts as nobody's win.
const LONGEST_PLAYOUT: usize = 5000;

pub(crate) fn analyze(sight: &Sight<Uno>, mind: &mut Mind) -> Vec<Estimate> {
    let (legal, seat, rng) = (sight.legal_moves(), sight.seat(), &mut mind.rng);
    let Some(samplers) = Sampler::several(&sight.seen(), Style::WildsLast, ACCOUNTS, rng) else {
        return Vec::new();
    };
    let mut deal = |number: usize| {
        let mut game = samplers[number % ACCOUNTS].deal(rng);
        game.end_after_round();
        game
    };

    const TRIALS: usize = 32;
    let trial = |number: usize| play_out(&mut deal(number), legal[number % legal.len()]);
    let length = (0..TRIALS).map(trial).sum::<usize>() / TRIALS;
    let playouts = (DEFAULT_MOVES / length).min(DEFAULT_DEALS * legal.len()) as u32;

    let mut results = vec![Results::default(); legal.len()];
    for number in mind.budget.share(playouts, 1, legal.len()).steps(playouts) {
        let dealt = deal(number as usize);
        for (&choice, results) in legal.iter().zip(&mut results) {
            let mut game = dealt.clone();
            play_out(&mut game, choice);
            results.add(f32::from(game.outcome().is_some_and(|end| end.winner == Some(seat))));
        }
    }
    let is_last_card = sight.mover().hand_size(seat) == 1;
    let estimate = |(choice, results): (&Move, Results)| match choice {
        Move::Play { .. } if is_last_card => Estimate::proven(1.0, 1),
        _ => results.estimate(),
    };
    legal.iter().zip(results).map(estimate).collect()
}

/// Answers how many moves it took.
fn play_out(game: &mut Uno, mut next: Move) -> usize {
    for made in 1..LONGEST_PLAYOUT {
        game.play_unchecked(next, &mut Listener::none());
        if game.outcome().is_some() {
            return made;
        }
        next = habits::best_move(game.mover());
    }
    LONGEST_PLAYOUT
}
