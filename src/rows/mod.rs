//! A game as rows of a table, one for each move. `www/engine/move-rows.js` reads them.
//!
//! A row is a line of CSV: the game, the move's number, the seat, its bot, the move, whether that
//! seat won, each field of its view, and then the [`Game::numbers`]. Some rows are a JSON array
//! instead, with the names of these: the first one, and any whose view is not flat like the first's.

mod flat;
mod text;

use crate::game::{Game, Listener, Seat};
use crate::playthrough::{Playthrough, advance};
use crate::state::to_json;
use flat::Flat;
use serde::Serialize;
use std::fmt::{Display, Write};

type Numbers<'a> = &'a dyn Fn(&mut dyn FnMut(&str, usize));

/// The text of the rows so far.
#[derive(Default)]
pub struct Rows {
    pub(crate) out: Flat,
    /// The next game's number, and a bit for each of its winners.
    pub(crate) game: u32,
    pub(crate) winners: u32,
    /// They sit round the table, from this seat on.
    pub(crate) bots: Vec<String>,
    pub(crate) first_bot_seat: Seat,
    /// Stands for the names of the first row's fields.
    first_shape: Option<usize>,
    /// Where the present row begins.
    start: usize,
}

impl Rows {
    /// Plays the game again from its seed, to see what each mover saw.
    pub(crate) fn add<G: Game>(&mut self, game: &Playthrough<G>) {
        let (mut position, mut legal) = (game.first_position(), Vec::new());
        for (index, &played) in game.moves().iter().enumerate() {
            let seat = position.seat_of(played);
            let view = position.view(Some(seat));
            legal.clear();
            position.list_moves(&mut legal);
            self.begin(index, seat, &played, false);
            let is_flat = view.serialize(&mut self.out).is_ok();
            let json = (!self.keeps_shape(is_flat)).then(|| {
                self.begin(index, seat, &played, true);
                to_json(&view)
            });
            self.end(json, legal.len(), &|add| G::numbers(&view, seat, add));
            advance(&mut position, played, &mut Listener::none());
        }
    }

    #[inline(never)]
    fn begin(&mut self, index: usize, seat: Seat, played: &dyn Display, is_json: bool) {
        let Flat { text, text_mark, .. } = &mut self.out;
        (text.len, text.needs_quotes) = (self.start, false);
        text.number(if is_json { b'[' } else { 0 }, self.game);
        text.number(b',', index as u32 + 1);
        text.number(b',', seat as u32);
        text.byte(b',');
        let place = (seat + self.bots.len() - self.first_bot_seat).checked_rem(self.bots.len());
        let bot = place.and_then(|place| self.bots.get(place)).map_or("", String::as_str);
        if is_json {
            text.word(0, &to_json(&bot));
            text.word(b',', &to_json(&played.to_string().as_str()));
        } else {
            text.word(*text_mark, bot);
            text.byte(b',');
            text.word(*text_mark, "");
            let _ = write!(text, "{played}");
        }
        text.number(b',', if seat < 32 { self.winners >> seat & 1 } else { 0 });
        self.out.begin_view();
    }

    #[inline(never)]
    fn keeps_shape(&mut self, is_flat: bool) -> bool {
        let shape = if is_flat && !self.out.text.needs_quotes { self.out.shape } else { 0 };
        let keeps = shape != 0 && self.first_shape == Some(shape);
        self.first_shape.get_or_insert(shape);
        keeps
    }

    #[inline(never)]
    fn end(&mut self, json: Option<String>, legal: usize, numbers: Numbers) {
        let text = &mut self.out.text;
        if let Some(view) = &json {
            text.word(b',', view);
        }
        let mut add = |name: &str, number| {
            if json.is_some() {
                text.word(b',', &to_json(&name));
            }
            text.number(b',', number as u32);
        };
        add("legal_count", legal);
        numbers(&mut add);
        if json.is_some() {
            text.word(b']', "");
        }
        text.byte(b'\n');
        self.start = text.len;
    }

    /// The rows so far, which it then forgets.
    #[cfg(all(target_arch = "wasm32", feature = "bindings"))]
    pub(crate) fn take(&mut self) -> Vec<u8> {
        let bytes = self.out.text.since(0).to_vec();
        (self.start, self.out.text.len) = (0, 0);
        bytes
    }
}
