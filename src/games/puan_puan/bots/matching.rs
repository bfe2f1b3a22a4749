//! The exact solution of small boards.
//!
//! Take the graph of the classes that have not stood yet. A move wins, given moves enough, exactly
//! when some maximum matching of that graph leaves its class unmatched: from there the opponent
//! always steps onto a matched class, whose partner is the answer. The graph is bipartite, since
//! each move changes the number of stones by one.

use super::classes::{Class, Classes};
use crate::bots::Budget;
use crate::games::puan_puan::Position;

#[derive(Clone)]
pub(super) struct Matching<'a> {
    classes: &'a Classes,
    partner: Vec<Option<Class>>,
    /// For a class that the mover can make: the one before it on an alternating path.
    reached_from: Vec<Option<Class>>,
    queue: Vec<Class>,
}

impl<'a> Matching<'a> {
    /// For the player to move in `position`. `None` if the time is too short.
    pub fn maximum(classes: &'a Classes, position: Position, budget: Budget) -> Option<Self> {
        let nothing = vec![None; classes.bound()];
        let mut matching =
            Self { classes, partner: nothing.clone(), reached_from: nothing, queue: Vec::new() };
        let parity = (position.stones().count_ones() + 1) % 2;
        let mut grew = true;
        while grew {
            grew = false;
            matching.reached_from.fill(None);
            for index in 0..classes.bound() {
                let root = index as Class;
                if index % 512 == 511 && budget.out_of_time() {
                    return None;
                }
                let is_open = !classes.visited[index] && matching.partner[index].is_none();
                if is_open && root.count_ones() % 2 == parity && classes.is_class(root) {
                    grew |= matching.augment(root);
                }
            }
        }
        Some(matching)
    }

    /// Whether making this new class wins, given moves enough.
    pub fn wins(&self, class: Class) -> bool {
        // The last pass changed nothing. What it reached is what some maximum matching leaves out.
        self.reached_from[usize::from(class)].is_some()
    }

    /// How the winner plays on once `class` is made: the answer to each class of the loser's.
    pub fn answers_after(&self, class: Class) -> Vec<Option<Class>> {
        let mut matching = self.clone();
        let index = usize::from(class);
        // A winning move must be left out. Its partner goes to the class before it on the path.
        if let Some((before, partner)) = self.reached_from[index].zip(self.partner[index]) {
            matching.rematch(before, partner);
            matching.partner[index] = None;
        }
        matching.partner
    }

    /// Searches breadth first for a path from `root` to another unmatched class, with every second
    /// edge in the matching, and swaps the edges along it. Answers whether there was one.
    fn augment(&mut self, root: Class) -> bool {
        self.queue.clear();
        self.queue.push(root);
        self.reached_from[usize::from(root)] = Some(root);
        let mut done = 0;
        while let Some(&class) = self.queue.get(done) {
            done += 1;
            for neighbour in self.classes.ways_out(class) {
                let Some(next) = self.partner[usize::from(neighbour)] else {
                    self.rematch(class, neighbour);
                    // Other paths may still use the classes that this one only glimpsed.
                    for &glimpsed in &self.queue[done..] {
                        self.reached_from[usize::from(glimpsed)] = None;
                    }
                    return true;
                };
                if self.reached_from[usize::from(next)].is_none() {
                    self.reached_from[usize::from(next)] = Some(class);
                    self.queue.push(next);
                }
            }
        }
        false
    }

    /// Matches `class` with `partner`, and hands each displaced partner back along the path.
    fn rematch(&mut self, mut class: Class, mut partner: Class) {
        loop {
            self.partner[usize::from(partner)] = Some(class);
            let displaced = self.partner[usize::from(class)].replace(partner);
            let Some(next) = self.reached_from[usize::from(class)].zip(displaced) else { return };
            (class, partner) = next;
        }
    }
}
