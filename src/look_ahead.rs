//! What a student's bot may ask before its move: where moves lead, and how random games end.
//!
//! The answers come from a sample, which is made of one seat's state and events. So they can tell
//! nothing that the seat has not seen.

use crate::bots::{Budget, Mind, TimeLimit};
use crate::catalog::Catalog;
use crate::error::Result;
use crate::game::{Seat, winners};
use crate::referee::Referee;
use crate::rng::Rng;
use crate::state::to_json;

/// Reading the clock costs about as much as a short playout.
const PLAYOUTS_PER_LOOK: u32 = 16;

/// One turn's questions. Each names a position by the moves that lead to it from the present one.
///
/// ```
/// use spieltisch::{games::catalog, look_ahead::LookAhead, new_game};
///
/// let game = new_game("tic-tac-toe", &[])?;
/// let sample = catalog().sample(&game.state_json(Some(0))?, "[]", 0)?;
/// let mut ahead = LookAhead::new(catalog(), sample, 0);
/// assert_eq!(ahead.playouts(&["a1", "b1", "a2", "b2", "a3"], &mut 10, None)?, [10, 0, 0]);
/// # Ok::<(), spieltisch::Error>(())
/// ```
#[derive(Debug)]
pub struct LookAhead<'a> {
    catalog: &'a Catalog,
    seat: Option<Seat>,
    sample: Box<dyn Referee>,
    /// The moves that have been played on the sample. A search mostly changes only the last ones.
    path: Vec<String>,
    mind: Mind,
}

impl<'a> LookAhead<'a> {
    /// `sample` is one that the catalogue has just made of what `seat` has seen.
    pub fn new(catalog: &'a Catalog, sample: Box<dyn Referee>, seat: Seat) -> Self {
        let rng = Rng::new(sample.move_count() as u64);
        let mind = Mind { rng, budget: Budget::new(None, None) };
        Self { catalog, seat: Some(seat), sample, path: Vec::new(), mind }
    }

    /// From now on, the hidden cards and the dice fall in another way.
    pub fn redeal(&mut self) -> Result<()> {
        self.go_to(&[])?;
        self.sample.redeal(&mut self.mind.rng, false);
        Ok(())
    }

    /// The position after these moves, as JSON with its `state` and its `legal` moves.
    pub fn after(&mut self, moves: &[&str]) -> Result<String> {
        self.go_to(moves)?;
        let state = self.sample.state_json(self.seat)?;
        let legal = to_json(&self.sample.legal_moves())?;
        let mut json = String::new();
        add(&mut json, &["{\"state\":", &state, ",\"legal\":", &legal, "}"]);
        Ok(json)
    }

    /// Every position that can follow that one, as a JSON array. Each is an array of the move, the
    /// seat to move, the winner, the view, and if that is asked for the number of legal moves.
    pub fn children(&mut self, moves: &[&str], counts_legal: bool) -> Result<String> {
        self.go_to(moves)?;
        let game = &mut *self.sample;
        let mut json = String::from("[");
        for next in game.legal_moves() {
            game.play(&next)?;
            let view = game.view_json(self.seat);
            let winner = game.outcome().and_then(|outcome| outcome.winner);
            let count = counts_legal.then(|| game.legal_numbers().len() - 1);
            let [to_move, winner, count] = [game.to_move(), winner, count].map(number);
            game.undo(1)?;
            let start = if json.len() > 1 { ",[" } else { "[" };
            add(&mut json, &[start, &to_json(&next)?, ",", &to_move, ",", &winner, ","]);
            add(&mut json, &[&view?, ",", &count, "]"]);
        }
        json.push(']');
        Ok(json)
    }

    /// Of `count` random games from that position: how many each seat has won, and last how many
    /// were drawn. Each ends with the round. `count` is left at how many `time` had no room for.
    pub fn playouts(
        &mut self,
        moves: &[&str],
        count: &mut u32,
        time: Option<TimeLimit>,
    ) -> Result<Vec<usize>> {
        self.go_to(moves)?;
        let clock = Budget::new(None, time);
        let seats = self.sample.seats();
        let mut results = vec![0; seats + 1];
        let mut from_start = self.sample.clone();
        let mut from_here = None;
        while *count > 0 {
            let rng = &mut self.mind.rng;
            let mut game = &mut from_start;
            // The moves are made anew on each sample, so that a `draw` brings another card each
            // time. Where a seat now lacks its card, the position after them is sampled instead.
            if game.redeal(rng, true) && moves.iter().any(|next| game.play(next).is_err()) {
                game = match &mut from_here {
                    Some(game) => game,
                    None => {
                        let state = self.sample.state_json(self.seat)?;
                        let events = self.sample.events_json(self.seat, 0)?;
                        from_here.insert(self.catalog.sample(&state, &events, 0)?)
                    }
                };
                game.redeal(rng, true);
            }
            let (winner, places) = game.play_out(&mut self.mind);
            winners(winner, &places).for_each(|seat| results[seat] += 1);
            results[seats] += usize::from(winner.is_none());
            *count -= 1;
            if count.is_multiple_of(PLAYOUTS_PER_LOOK) && clock.out_of_time() {
                break;
            }
        }
        Ok(results)
    }

    fn go_to(&mut self, moves: &[&str]) -> Result<()> {
        let shared = self.path.iter().zip(moves).take_while(|(a, b)| a == b).count();
        if shared < self.path.len() {
            self.sample.undo(self.path.len() - shared)?;
            self.path.truncate(shared);
        }
        for &next in &moves[shared..] {
            self.sample.play(next)?;
            self.path.push(next.to_owned());
        }
        Ok(())
    }
}

fn number(any: Option<usize>) -> String {
    to_json(&any).unwrap_or_default()
}

#[inline(never)]
fn add(json: &mut String, pieces: &[&str]) {
    for piece in pieces {
        json.push_str(piece);
    }
}
