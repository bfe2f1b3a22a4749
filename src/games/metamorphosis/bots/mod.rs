//! The players of Metamorphosis.

mod search;

use crate::analysis::proof::Bounds;
use crate::analysis::{Effort, Estimate, of_open_game, of_trees};
use crate::bots::{Bot, Mind, Sight, best_by, generic};
use crate::game::{Game, Listener};
use crate::games::metamorphosis::{Metamorphosis, Move};
use search::{rate, search};

/// Weakest first.
pub const BOTS: &[Bot<Metamorphosis>] = &[
    Bot::new("random", generic::random),
    Bot::new("easy", generic::careful),
    Bot::new("medium", generic::tree_search::<_, 1000>),
    Bot::new("expert", expert),
];

/// Divided by the number of cells, this gives playouts for about the same time on every board.
const DEFAULT_EFFORT: u32 = 1_600_000;

fn default_playouts(game: &Metamorphosis) -> u32 {
    DEFAULT_EFFORT / u32::from(game.board().size()).pow(2)
}

/// The expert's search, in the position after each move.
pub(super) fn analyze(sight: &Sight<Metamorphosis>, mind: &mut Mind) -> Vec<Estimate> {
    let game = sight.position();
    let effort = Effort { playouts: default_playouts(game), positions_per_playout: 6 };
    of_open_game(game, Bounds::none(game), effort, mind, |_, next, mind| {
        let mut estimate = of_trees(mind, &mut |mind, results| rate(next, mind, results));
        if game.offers_swap() {
            estimate.chance = estimate.chance.min(1.0 - estimate.chance);
        }
        estimate
    })
}

fn expert(sight: &Sight<Metamorphosis>, mind: &mut Mind) -> Move {
    let game = sight.position();
    let playouts = default_playouts(game);
    if game.offers_swap() {
        return fairest_opening(sight, playouts, mind);
    }
    match search(game, mind.budget, playouts, &mut mind.rng) {
        Some((_, chances)) if chances < 0.5 && sight.legal_moves().contains(&Move::Swap) => {
            Move::Swap
        }
        Some((best, _)) => best,
        None => generic::random(sight, mind),
    }
}

/// The opponent will take whichever colour stands better, so the best first move is an even one.
fn fairest_opening(sight: &Sight<Metamorphosis>, playouts: u32, mind: &mut Mind) -> Move {
    const CANDIDATES: usize = 12;
    let candidates = [(); CANDIDATES].map(|()| generic::random(sight, mind));
    let fairest = best_by(0..CANDIDATES, |index| {
        let mut game = sight.position().clone();
        game.play_unchecked(candidates[index], &mut Listener::none());
        let budget = mind.budget.share(playouts, CANDIDATES - index, CANDIDATES);
        search(&game, budget, playouts, &mut mind.rng)
            .map_or(-1.0, |(_, chances)| -(chances - 0.5).abs())
    });
    candidates[fairest.unwrap_or(0)]
}
