//! What each legal move is worth.
//!
//! Every game gets [`of_any_game`]. One that knows better overrides [`Game::analyze`].

mod playouts;
pub(crate) mod proof;

pub(crate) use crate::estimate::of_trees;
pub use crate::estimate::{Estimate, Results};

use crate::bots::{Budget, Mind, Settings, Sight};
use crate::error::Result;
use crate::game::{Analysed, Game, Listener, OpenGame};
use crate::playthrough::{Playthrough, advance, copy};
use proof::Bounds;
use serde::{Deserialize, Serialize};

/// A legal move, and what it is worth to the player who makes it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct RatedMove {
    /// The move.
    pub r#move: String,
    /// The mover's expected result from 0 to 1. A draw counts ½.
    pub chance: f64,
    /// Half the width of the 95% interval round `chance`. It is 0 only where the value is proven.
    pub margin: f64,
}

/// Every legal move once, best first.
///
/// ```
/// use spieltisch::games::tic_tac_toe::TicTacToe;
/// use spieltisch::{Playthrough, analysis};
///
/// let mut game = Playthrough::<TicTacToe>::new(Default::default(), 0)?;
/// game.play("a1".parse()?)?;
/// let rated = analysis::analyze(&game, &Default::default())?;
/// assert_eq!((rated[0].r#move.as_str(), rated[0].chance, rated[0].margin), ("b2", 0.5, 0.0));
/// assert_eq!(rated[1].chance, 0.0);
/// # Ok::<(), spieltisch::Error>(())
/// ```
pub fn analyze<G: Game>(game: &Playthrough<G>, settings: &Settings) -> Result<Vec<RatedMove>> {
    let mut mind = settings.mind_at(game)?;
    let sight = game.sight();
    let legal = sight.legal_moves();
    let estimates = G::analyze(&sight, &mut mind);
    Ok(ranked(&estimates, legal.len(), &|index| legal[index].to_string()))
}

fn ranked(estimates: &[Estimate], moves: usize, text: &dyn Fn(usize) -> String) -> Vec<RatedMove> {
    let mut rated = Vec::new();
    let mut merits = Vec::new();
    for index in 0..moves {
        let estimate = estimates.get(index).copied().unwrap_or(Results::default().estimate());
        let place = merits.partition_point(|&merit| merit >= estimate.merit());
        merits.insert(place, estimate.merit());
        let Estimate { chance, margin, .. } = estimate;
        rated.insert(place, RatedMove { r#move: text(index), chance, margin });
    }
    rated
}

/// Where nothing is hidden, it proves what it can and searches a tree for the other moves.
/// Otherwise it plays each move out at random on samples.
pub fn of_any_game<G: Game>(sight: &Sight<G>, mind: &mut Mind) -> Vec<Estimate> {
    if G::HAS_CHANCE || G::HAS_SECRETS {
        return playouts::on_samples(sight, mind);
    }
    let game = sight.secret_position();
    let playouts = playouts::affordable(game, &mut mind.rng);
    let effort = Effort { playouts, positions_per_playout: 8 };
    of_open_game(game, Bounds::none(game), effort, mind, |_, next, mind| {
        playouts::in_tree(next, game.turn(), mind)
    })
}

impl<G: Game> Analysed for G {
    fn analyze_by_rules(sight: &Sight<Self>, mind: &mut Mind) -> Vec<Estimate> {
        of_any_game(sight, mind)
    }
}

/// Searches to the end, whatever the settings. Only for a game of a few cells.
pub fn exact<G: OpenGame>(sight: &Sight<G>) -> Vec<Estimate> {
    let mut bounds = Bounds::none(sight.position());
    proof::narrow(sight.position(), &mut bounds, u64::MAX, Budget::new(None, None));
    bounds.iter().map(|bounds| bounds.limit(Results::default().estimate())).collect()
}

/// The default effort for all moves together.
pub(crate) struct Effort {
    pub playouts: u32,
    /// The search for proofs grows with the playouts.
    pub positions_per_playout: u64,
}

/// Narrows the `bounds` of the legal moves by a search. Each move that stays open gets an equal
/// share of the playouts: `estimate` is handed its index and the position that it leads to.
pub(crate) fn of_open_game<G: Game>(
    game: &G,
    mut bounds: Vec<Bounds>,
    effort: Effort,
    mind: &mut Mind,
    mut estimate: impl FnMut(usize, &G, &mut Mind) -> Estimate,
) -> Vec<Estimate> {
    let budget = mind.budget;
    let positions = u64::from(budget.iterations(effort.playouts)) * effort.positions_per_playout;
    proof::narrow(game, &mut bounds, positions, budget.part_of_time(3));
    let open = bounds.iter().filter(|bounds| bounds.proven().is_none()).count();
    let mut estimates = Vec::new();
    let mut left = open;
    for (index, candidate) in game.legal_moves().into_iter().enumerate() {
        estimates.push(bounds[index].proven().unwrap_or_else(|| {
            mind.budget = budget.share(effort.playouts, left, open);
            left -= 1;
            bounds[index].limit(estimate(index, &after(game, candidate), mind))
        }));
    }
    estimates
}

pub(crate) fn after<G: Game>(game: &G, legal: G::Move) -> G {
    let mut next = copy(game);
    advance(&mut next, legal, &mut Listener::none());
    next
}
