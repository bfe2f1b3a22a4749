//! From the results of playouts to a chance and its margin.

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
    pub(super) fn merit(self) -> (f64, f64) {
        (self.chance, (0.5 - self.chance) * self.moves as f64)
    }
}

/// The results of one move's playouts.
#[derive(Clone, Copy, Debug, Default)]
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
}
