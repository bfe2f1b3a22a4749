//! What each move is worth. The matching names the winner of a game without a move limit, who at
//! least never loses. The win counts as proven only if it is certain to come in time.

use super::classes::{Class, Classes};
use super::matching::Matching;
use crate::analysis::proof::Bounds;
use crate::analysis::{Effort, Estimate, Results, after, of_open_game};
use crate::bots::tree_search::reward;
use crate::bots::{Mind, Sight};
use crate::game::{Game, Listener, Outcome, Seat};
use crate::games::cell::Cell;
use crate::games::puan_puan::PuanPuan;
use crate::playthrough::advance;
use crate::rng::Rng;

/// Early in a game. Later there are fewer, since each position is compared with more earlier ones.
const DEFAULT_PLAYOUTS: usize = 2000;

/// A playout that goes on for longer counts as drawn. 3×3 has only this many classes, and on larger
/// boards nobody runs out of moves by chance.
const LONGEST_PLAYOUT: usize = 140;

/// How one seat wins after a move, if the moves do not run out.
struct Strategy {
    winner: Seat,
    answers: Vec<Option<Class>>,
}

pub(crate) fn analyze(sight: &Sight<PuanPuan>, mind: &mut Mind) -> Vec<Estimate> {
    let game = sight.position();
    let seat = sight.seat();
    let classes = Classes::of(game);
    let matching =
        classes.as_ref().and_then(|all| Matching::maximum(all, game.position(), mind.budget));
    let theory = classes.as_ref().zip(matching.as_ref());
    let legal = sight.legal_moves();
    let mut bounds = Vec::new();
    let mut strategies = Vec::new();
    for &cell in &legal {
        let next = game.position().toggled(cell);
        let (known, strategy) = match theory {
            _ if game.repetition(&next).is_some() => {
                (Bounds { low: 0.0, high: 0.0, moves: 1 }, None)
            }
            None => (Bounds::UNKNOWN, None),
            Some((classes, matching)) => {
                let class = next.class() as Class;
                let wins = matching.wins(class);
                let answers = matching.answers_after(class);
                let result = f32::from(wins);
                let moves = longest_game(classes, &answers, class);
                let if_late = if moves <= game.moves_left() { result } else { 0.5 };
                let known = Bounds { low: result.min(if_late), high: result.max(if_late), moves };
                (known, Some(Strategy { winner: if wins { seat } else { 1 - seat }, answers }))
            }
        };
        bounds.push(known);
        strategies.push(strategy);
    }

    let playouts = (DEFAULT_PLAYOUTS / (1 + game.past().len() / 120)) as u32;
    // A playout tells more of the matching that happened to be found than of the first move. So
    // all moves with the same winner share their results.
    let group = |index: usize| strategies[index].as_ref().map_or(2, |strategy| strategy.winner);
    let mut results = [Results::default(); 3];
    // Where every playout is drawn, these two still put the wins in theory first.
    results[seat].add(1.0);
    results[1 - seat].add(0.0);
    let open = Vec::from_iter((0..legal.len()).filter(|&index| bounds[index].proven().is_none()));
    for (_, &index) in mind.budget.part_of_time(2).steps(playouts).zip(open.iter().cycle()) {
        let outcome = play_out(game, legal[index], strategies[index].as_ref(), &mut mind.rng);
        results[group(index)].add(reward(outcome, seat));
    }
    let effort = Effort { playouts, positions_per_playout: 200 };
    of_open_game(game, bounds, effort, mind, |index, _, _| results[group(index)].estimate())
}

/// The most moves that the game can have, from the one that makes `first` to the repetition.
fn longest_game(classes: &Classes, answers: &[Option<Class>], first: Class) -> usize {
    // Each class is made at most once, so count all that the two players could ever reach.
    let mut reached = vec![false; classes.bound()];
    reached[usize::from(first)] = true;
    let answer = answers[usize::from(first)];
    let mut winners = vec![answer.unwrap_or(first)];
    let mut moves = 2 + usize::from(answer.is_some());
    while let Some(class) = winners.pop() {
        for losers in classes.ways_out(class) {
            if !std::mem::replace(&mut reached[usize::from(losers)], true) {
                winners.extend(answers[usize::from(losers)]);
                moves += 2;
            }
        }
    }
    moves
}

/// The winner keeps to the strategy. Otherwise a player makes any move that repeats nothing.
fn play_out(
    game: &PuanPuan,
    first: Cell,
    strategy: Option<&Strategy>,
    rng: &mut Rng,
) -> Option<Outcome> {
    let mut game = after(game, first);
    let cells = game.legal_moves();
    let mut untried = Vec::new();
    for _ in 0..LONGEST_PLAYOUT {
        let Some(seat) = game.to_move() else { break };
        let position = game.position();
        let answer = strategy
            .filter(|strategy| strategy.winner == seat)
            .and_then(|strategy| strategy.answers[position.class() as usize]);
        let will_do = |cell| {
            let next = position.toggled(cell);
            answer.map_or_else(|| game.repetition(&next).is_none(), |it| next.class() == it.into())
        };
        // Drawing cells until one will do is as fair as listing them, and mostly the first does.
        let mut choice = Cell::new(0, 0);
        untried.clone_from(&cells);
        while !untried.is_empty() {
            choice = untried.swap_remove(rng.below(untried.len()));
            if will_do(choice) {
                break;
            }
        }
        advance(&mut game, choice, &mut Listener::none());
    }
    game.outcome()
}
