//! What moves are worth, on deals that explain the round so far.

use super::Account;
use super::dealer::Dealer;
use crate::estimate::{Estimate, Results, widened};
use crate::mind::Mind;
use crate::rng::Rng;

/// One dealer's deals are alike, and so agree more than they should. So many dealers share the
/// work, and a margin is widened to how far they disagree.
const DEALERS: usize = 16;

/// What Student's t has in place of 1.96, for that many.
const T: f64 = 2.13;

/// Plays each move out on one deal, and adds to its results. Without an account any sample must do.
pub type Playouts<'a> = &'a mut dyn FnMut(Option<&Account>, &mut Rng, &mut [Results]);

/// Rates so many `moves` by that many `playouts` in all, unless `mind` has another budget.
/// `follow` makes a new account of the round, or none if the events do not lead to the view.
pub fn rate_moves(
    moves: usize,
    playouts: u32,
    mind: &mut Mind,
    follow: &dyn Fn(&mut Rng) -> Option<Account>,
    play_out: Playouts,
) -> Vec<Estimate> {
    let Mind { rng, budget } = mind;
    let mut all = vec![Results::default(); moves];
    let mut means = vec![Results::default(); moves];
    for left in (1..=DEALERS).rev() {
        let deals = budget.share(playouts, left, DEALERS * moves).steps(1);
        let mut dealer = follow(rng).map(Dealer::new);
        let mut own = vec![Results::default(); moves];
        for _ in deals {
            play_out(dealer.as_mut().map(Dealer::deal), rng, &mut own);
        }
        for ((all, means), own) in all.iter_mut().zip(&mut means).zip(&own) {
            all.join(own);
            means.add(own.mean());
        }
        if budget.out_of_time() {
            break;
        }
    }
    all.iter().zip(&means).map(|(all, means)| widened(all, means, T)).collect()
}
