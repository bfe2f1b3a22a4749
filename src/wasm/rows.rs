//! The games of a simulation one by one, and their moves as rows.

use super::Game;
use super::arguments::Argument;
use super::results::plain;
use super::simulation::start;
use crate::rows::{Format, Label, Rows};
use crate::{Error, Outcome, Played};
use js_sys::{Array, Int32Array, Uint8Array};
use wasm_bindgen::prelude::*;

/// A longer game's rows come in parts of this size, which bounds the memory.
const ROWS_PER_PART: usize = 4096;

// A simulation under way.
#[wasm_bindgen]
pub struct Run {
    games: Box<dyn crate::Run>,
    reasons: Vec<&'static str>,
    bots: Vec<String>,
    rows: Rows,
    // The number of the latest game.
    number: u32,
    // How many games are passed over before the next.
    skipped: usize,
    // The latest game, while it has more rows to give.
    unfinished: Option<Played>,
}

#[wasm_bindgen]
impl Run {
    // The next game is the one with this number, from 1. It cannot go back.
    #[wasm_bindgen(skip_jsdoc)]
    pub fn skip_to(&mut self, number: u32) {
        self.skipped += number.saturating_sub(self.number + 1) as usize;
        self.number = self.number.max(number.saturating_sub(1));
    }

    fn next(&mut self) -> Option<Played> {
        self.number += 1;
        self.games.nth(std::mem::take(&mut self.skipped))
    }

    // Plays up to `count` more games, and gives four numbers for each: the seed, the moves, the
    // winner or −1, and the reason's place in `reasons`. Numbers cross far faster than objects.
    #[wasm_bindgen(skip_jsdoc)]
    pub fn next_games(&mut self, count: usize) -> Vec<f64> {
        let mut numbers = Vec::new();
        for _ in 0..count {
            let Some(Played { seed, moves, outcome, .. }) = self.next() else { break };
            let Outcome { winner, reason } = outcome.unwrap_or(Outcome::MOST_MOVES);
            let winner = winner.map_or(-1.0, |seat| seat as f64);
            let place =
                self.reasons.iter().position(|&known| known == reason).unwrap_or_else(|| {
                    self.reasons.push(reason);
                    self.reasons.len() - 1
                });
            numbers.extend_from_slice(&[seed as f64, moves as f64, winner, place as f64]);
        }
        numbers
    }

    // Every reason for which a game has ended so far.
    #[wasm_bindgen(skip_jsdoc)]
    pub fn reasons(&self) -> JsValue {
        plain(&self.reasons)
    }

    // Makes the rows of moves come as CSV with these columns, and not as values with all.
    #[wasm_bindgen(skip_jsdoc)]
    pub fn write_csv(&mut self, columns: &JsValue) -> Result<(), Error> {
        self.rows = Rows::new(Format::Csv, Argument("columns", columns).names()?);
        Ok(())
    }

    // The number of the latest game that has given all its rows.
    #[wasm_bindgen(skip_jsdoc)]
    pub fn finished(&self) -> u32 {
        self.number - u32::from(self.unfinished.is_some())
    }

    // Gives the rows of up to `count` more games.
    #[wasm_bindgen(skip_jsdoc)]
    pub fn next_rows(&mut self, count: usize) -> Result<JsValue, Error> {
        for _ in 0..count {
            let start = if self.unfinished.is_some() { self.rows.part.end } else { 0 };
            self.rows.part = start..start + ROWS_PER_PART;
            let Some(played) = self.unfinished.take().or_else(|| self.next()) else { break };
            let seats = self.bots.len();
            let bot = |seat: usize| &*self.bots[(seat + seats - played.first_bot_seat) % seats];
            let seats = (0..seats).map(|seat| (bot(seat), played.is_won_by(seat))).collect();
            self.games.add_rows(&mut self.rows, &Label { game: self.number, seats })?;
            if played.moves > self.rows.part.end {
                self.unfinished = Some(played);
                break;
            }
        }
        Ok(take(&mut self.rows))
    }
}

// The columns, the codes of the cells and the text of the rows so far, which are then forgotten.
fn take(rows: &mut Rows) -> JsValue {
    let codes = Int32Array::from(&rows.codes[..]);
    let text = Uint8Array::from(&rows.text[..]);
    rows.codes.clear();
    rows.text.clear();
    Array::of3(&plain(&rows.columns), &codes, &text).into()
}

// The games of `simulate`, not yet played.
#[wasm_bindgen(skip_jsdoc)]
pub fn start_run(
    id: &JsValue,
    options: &JsValue,
    bots: &JsValue,
    settings: &JsValue,
) -> Result<Run, Error> {
    let (games, bots) = start(id, options, bots, settings)?;
    let rows = Rows::new(Format::Values, Vec::new());
    Ok(Run { games, reasons: Vec::new(), bots, rows, number: 0, skipped: 0, unfinished: None })
}

// The rows of one game's moves, without its number, bots and winners.
#[wasm_bindgen(skip_jsdoc)]
pub fn rows_of(game: &Game) -> Result<JsValue, Error> {
    let mut rows = Rows::new(Format::Values, Vec::new());
    game.0.borrow().game().add_rows(&mut rows, &Label { game: 0, seats: Vec::new() })?;
    Ok(take(&mut rows))
}
