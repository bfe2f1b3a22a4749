//! Players that need only the rules. A new game gets its first bots from here.
//!
//! [`any_move`] and [`playouts`] fit every game. The others need an [`OpenGame`] for two.

use super::{Budget, Mind, Sight, best_by, tree_search};
use crate::game::{Game, Listener, OpenGame};
use crate::rng::Rng;

/// A playout that goes on for longer counts as a draw.
const LONGEST_PLAYOUT: usize = 1000;

/// Any legal move, each as likely as the others.
pub fn any_move<G: Game>(sight: &Sight<G>, mind: &mut Mind) -> G::Move {
    sight.pick(&[], &mut mind.rng)
}

/// One time in four, any legal move. Players who keep to their habits can pass the same few cards
/// round for ever, so a bot asks this first once a round has gone on for very long.
#[cold]
#[inline(never)]
pub fn break_out<G: Game>(sight: &Sight<G>, mind: &mut Mind) -> Option<G::Move> {
    let any = (mind.rng.below(4) == 0).then(|| any_move(sight, mind))?;
    let called = G::with_call(any, true).filter(|called| sight.legal_moves().contains(called));
    Some(called.unwrap_or(any))
}

/// Draws `SAMPLES` samples unless asked otherwise, plays each move out at random on all of them,
/// and takes the move that did best. It copes with dice, hidden cards and any number of seats.
pub fn playouts<G: Game, const SAMPLES: u32>(sight: &Sight<G>, mind: &mut Mind) -> G::Move {
    let seen = sight.seen();
    let legal = sight.legal_moves();
    let mut moves = Vec::new();
    let mut rewards = vec![0.0; legal.len()];
    for _ in mind.budget.steps(SAMPLES) {
        let Some(sample) = G::deal_unseen(&seen, &mut mind.rng) else { break };
        for (&candidate, reward) in legal.iter().zip(&mut rewards) {
            let mut game = sample.clone();
            game.play_unchecked(candidate, &mut Listener::none());
            play_at_random(&mut game, &mut mind.rng, &mut moves);
            *reward += tree_search::reward(game.outcome(), sight.seat());
        }
    }
    legal[best_by(0..legal.len(), |index| rewards[index]).unwrap_or(0)]
}

/// Plays to the end, or for too long, and answers how many moves that took.
#[inline(never)]
pub(crate) fn play_at_random<G: Game>(
    game: &mut G,
    rng: &mut Rng,
    scratch: &mut Vec<G::Move>,
) -> usize {
    for made in 0..LONGEST_PLAYOUT {
        scratch.clear();
        if game.outcome().is_none() {
            game.list_moves(scratch);
        }
        let Some(choice) = rng.pick(scratch) else { return made };
        game.play_unchecked(choice, &mut Listener::none());
    }
    LONGEST_PLAYOUT
}

/// [`any_move`] by way of [`OpenGame::random_move`], which a game can make quicker than its list.
pub fn random<G: OpenGame>(sight: &Sight<G>, mind: &mut Mind) -> G::Move {
    let choice = sight.with_scratch(|scratch| sight.position().random_move(&mut mind.rng, scratch));
    choice.unwrap_or_else(|| any_move(sight, mind))
}

/// Looks two moves ahead: takes a win, and does not hand the opponent one.
pub fn careful<G: OpenGame>(sight: &Sight<G>, mind: &mut Mind) -> G::Move {
    lookahead(sight, mind, 2)
}

/// Searches 16 moves deep, which is to the end in a game of a few cells. Only for those.
pub fn perfect<G: OpenGame>(sight: &Sight<G>, mind: &mut Mind) -> G::Move {
    // On the way it deepens step by step, to have an answer whenever the time runs out.
    let mut choice = lookahead(sight, mind, 2);
    for depth in [4, 6, 8, 16] {
        let deeper = lookahead(sight, mind, depth);
        // A search that was cut short has not seen all moves.
        if !mind.budget.out_of_time() {
            choice = deeper;
        }
    }
    choice
}

/// Plain Monte Carlo tree search (UCT), with `PLAYOUTS` random playouts unless asked otherwise.
pub fn tree_search<G: OpenGame, const PLAYOUTS: u32>(sight: &Sight<G>, mind: &mut Mind) -> G::Move {
    tree_search::search(sight.position(), PLAYOUTS, mind).unwrap_or_else(|| random(sight, mind))
}

/// One of the moves that do best within `depth` moves.
fn lookahead<G: OpenGame>(sight: &Sight<G>, mind: &mut Mind, depth: i32) -> G::Move {
    let game = sight.position();
    let mut best = Vec::new();
    let mut highest = -UNREACHED;
    for candidate in sight.legal_moves() {
        let value = value_of(game, candidate, depth, highest - 1, UNREACHED, &mind.budget);
        if value > highest {
            best = vec![candidate];
            highest = value;
        } else if value == highest {
            best.push(candidate);
        }
        if mind.budget.out_of_time() {
            break;
        }
    }
    sight.pick(&best, &mut mind.rng)
}

const UNREACHED: i32 = 1000;

/// Alpha-beta search: what `candidate` is worth to the player who makes it, exact between `floor`
/// and `ceiling`. An earlier win is worth more.
fn value_of<G: Game>(
    game: &G,
    candidate: G::Move,
    depth: i32,
    mut floor: i32,
    mut ceiling: i32,
    budget: &Budget,
) -> i32 {
    let player = game.turn();
    let mut next = game.clone();
    next.play_unchecked(candidate, &mut Listener::none());
    if let Some(outcome) = next.outcome() {
        return outcome.winner.map_or(0, |winner| if winner == player { depth } else { -depth });
    }
    // Reading the clock costs as much as a small search.
    if depth == 1 || (depth > 4 && budget.out_of_time()) {
        return 0;
    }
    // After an extra turn, the next move is the same player's choice and not the opponent's.
    let is_own = next.turn() == player;
    for reply in next.legal_moves() {
        if is_own {
            floor = floor.max(value_of(&next, reply, depth - 1, floor, ceiling, budget));
        } else {
            ceiling = ceiling.min(-value_of(&next, reply, depth - 1, -ceiling, -floor, budget));
        }
        if ceiling <= floor {
            break;
        }
    }
    if is_own { floor } else { ceiling }
}
