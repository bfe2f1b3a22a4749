//! From the results of playouts to a chance and its margin.

use crate::mind::Mind;

/// What one move is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub(crate) chance: f64,
    pub(crate) margin: f64,
    /// Within how many moves a proven result comes.
    moves: usize,
}

impl Estimate {
    /// A result that is certain within so many moves: 1 for a win, ½ for a draw, 0 for a loss.
    pub fn proven(result: f64, moves: usize) -> Self {
        Self { chance: result, margin: 0.0, moves }
    }

    /// Orders moves. Of equal ones, a win should come soon and a loss late.
    pub(crate) fn merit(self) -> (f64, f64) {
        (self.chance, (0.5 - self.chance) * self.moves as f64)
    }
}

/// The results of one move's playouts.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Results {
    count: f64,
    sum: f64,
    squares: f64,
}

impl Results {
    /// Counts a result from 0 to 1.
    pub fn add(&mut self, result: f32) {
        let result = f64::from(result);
        self.count += 1.0;
        self.sum += result;
        self.squares += result * result;
    }

    /// Their mean. No run of wins makes it a certainty.
    ///
    /// ```
    /// let mut results = spieltisch::analysis::Results::default();
    /// results.add(1.0);
    /// assert_ne!(results.estimate(), spieltisch::analysis::Estimate::proven(1.0, 0));
    /// ```
    pub fn estimate(self) -> Estimate {
        // Agresti and Coull's interval: as if there had been two more wins and two more losses.
        let count = self.count + 4.0;
        let mean = (self.sum + 2.0) / count;
        let variance = (self.squares + 2.0) / count - mean * mean;
        let margin = 1.96 * (variance / count).sqrt();
        Estimate { chance: (self.sum + 0.5) / (self.count + 1.0), margin, moves: 0 }
    }

    pub(crate) fn join(&mut self, other: &Self) {
        self.count += other.count;
        self.sum += other.sum;
        self.squares += other.squares;
    }

    pub(crate) fn mean(&self) -> f32 {
        (self.sum / self.count.max(1.0)) as f32
    }
}

/// A tree search that adds its playouts to the results, and gives a proof if it finds one.
type TreeSearch<'a> = &'a mut dyn FnMut(&mut Mind, &mut Results) -> Option<Estimate>;

/// The playouts of one tree follow its early luck, and so agree more than they should. This shares
/// the budget among several trees, and widens the margin to how far those disagree.
pub(crate) fn of_trees(mind: &mut Mind, search: TreeSearch) -> Estimate {
    const TREES: usize = 6;
    /// What Student's t has in place of 1.96, for that many.
    const T: f64 = 2.57;
    let budget = mind.budget;
    let mut all = Results::default();
    let mut means = Results::default();
    for left in (1..=TREES).rev() {
        mind.budget = budget.share(1, left, TREES);
        let before = all;
        if let Some(proof) = search(mind, &mut all) {
            return proof;
        }
        means.add(((all.sum - before.sum) / (all.count - before.count)) as f32);
        if budget.out_of_time() {
            break;
        }
    }
    widened(&all, &means, T)
}

/// The estimate of `all` results, with at least the margin that the `means` of their groups give.
/// `t` is Student's factor for that many groups.
#[inline(never)]
pub(crate) fn widened(all: &Results, means: &Results, t: f64) -> Estimate {
    let Results { count, sum, squares } = *means;
    let variance = (squares - sum * sum / count) / (count - 1.0).max(1.0);
    let estimate = all.estimate();
    Estimate { margin: estimate.margin.max(t * (variance / count).sqrt()), ..estimate }
}
