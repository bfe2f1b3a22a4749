//! The positions of a small board as a graph: a node for each class, an edge for each move.

use crate::games::cell::Cell;
use crate::games::puan_puan::{Position, PuanPuan};

/// 4×4 has 16,456 classes. 5×5 has over eight million.
const LARGEST_SIZE: u8 = 4;

/// A class, named by the smallest of its rotations.
pub(super) type Class = u16;

pub(super) struct Classes {
    cells: usize,
    /// The class of each position.
    of_stones: Vec<Class>,
    /// For each class, whether it has stood on the board.
    pub visited: Vec<bool>,
}

impl Classes {
    /// `None` if the board is too large.
    pub fn of(game: &PuanPuan) -> Option<Self> {
        let size = Some(game.position().size()).filter(|&size| size <= LARGEST_SIZE)?;
        // Each cell doubles the list: all positions so far, and the same with a stone on it.
        let mut turned = vec![[0u16; 4]];
        for cell in Cell::all(size) {
            let [a, b, c, d] =
                Position::empty(size).toggled(cell).rotations().map(|one| one as u16);
            for index in 0..turned.len() {
                let [e, f, g, h] = turned[index];
                turned.push([a | e, b | f, c | g, d | h]);
            }
        }
        let of_stones: Vec<Class> =
            turned.iter().map(|&[a, b, c, d]| a.min(b).min(c.min(d))).collect();
        let mut visited = vec![false; of_stones.len()];
        for &stones in game.past() {
            visited[usize::from(of_stones[stones as usize])] = true;
        }
        Some(Self { cells: usize::from(size * size), of_stones, visited })
    }

    /// Every class is below this.
    pub fn bound(&self) -> usize {
        self.of_stones.len()
    }

    pub fn is_class(&self, stones: u16) -> bool {
        self.of_stones[usize::from(stones)] == stones
    }

    /// The class after each move from `class` that repeats nothing.
    #[inline(always)]
    pub fn ways_out(&self, class: Class) -> impl Iterator<Item = Class> {
        let all = (0..self.cells).map(move |cell| self.of_stones[usize::from(class) ^ 1 << cell]);
        all.filter(|&next| !self.visited[usize::from(next)])
    }
}
