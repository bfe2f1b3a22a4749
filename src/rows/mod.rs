//! Games as rows of a table, one for each move: the game, the move's number, the seat, its bot, the
//! move, whether that seat won, each field of its view, and then the [`Game::numbers`].

#![cfg_attr(
    not(all(target_arch = "wasm32", feature = "bindings", not(feature = "one-game"))),
    allow(dead_code, reason = "only JavaScript asks for rows")
)]
#![allow(missing_debug_implementations, reason = "other crates cannot name these")]

mod cells;
mod flat;
mod text;

pub(crate) use cells::Format;

use crate::error::Result;
use crate::game::{Game, Listener, Seat};
use crate::parsed::{fields, parse};
use crate::playthrough::{Playthrough, advance};
use crate::state::{not_json, to_json};
use cells::{Cells, Kind};
use flat::Flat;
use serde::Serialize;
use std::borrow::Cow;
use std::fmt::{self, Display, Write};
use std::ops::Range;

const FIRST_COLUMNS: [&str; 6] = ["game", "number", "seat", "bot", "move", "won"];

/// What the rows say of a game beside its moves.
pub struct Label<'a> {
    pub(crate) game: u32,
    /// For each seat, its bot and whether it has won.
    pub(crate) seats: Vec<(&'a str, bool)>,
}

/// Calls its argument with the name and the value of each number.
type Numbers<'a> = &'a dyn Fn(&mut dyn FnMut(&str, usize));

/// The rows so far.
pub struct Rows {
    pub(crate) text: Vec<u8>,
    /// Of every cell, unless the format is CSV.
    pub(crate) codes: Vec<i32>,
    /// Unless they were given, they are those of the first row.
    pub(crate) columns: Vec<String>,
    /// The moves of a game that get a row, counted from 0.
    pub(crate) part: Range<usize>,
    row: Cells,
    /// A view may leave fields out. For rows with these names, the cell of each column.
    known_names: Vec<Cow<'static, str>>,
    picks: Vec<Option<usize>>,
    /// Whether those are simply all cells, in their order.
    picks_all: bool,
}

impl Rows {
    pub(crate) fn new(format: Format, columns: Vec<String>) -> Self {
        Self {
            text: Vec::new(),
            codes: Vec::new(),
            columns,
            part: 0..usize::MAX,
            row: Cells::new(format),
            known_names: Vec::new(),
            picks: Vec::new(),
            picks_all: false,
        }
    }

    /// Plays the game again from its seed, to see what each mover saw.
    pub(crate) fn add<G: Game>(&mut self, game: &Playthrough<G>, label: &Label) -> Result<()> {
        // Every referee's table of methods names this one, so the linker alone would keep it.
        if cfg!(feature = "one-game") {
            return Ok(());
        }
        let mut position = game.first_position();
        let mut legal = Vec::new();
        for (index, &played) in game.moves().iter().enumerate().take(self.part.end) {
            if index >= self.part.start {
                let seat = position.seat_of(played);
                let view = position.view(Some(seat));
                self.begin_row(label, index + 1, seat, &played);
                self.add_view(&view)?;
                legal.clear();
                position.list_moves(&mut legal);
                self.end_row(&|add| {
                    add("legal_count", legal.len());
                    G::numbers(&view, seat, add);
                });
            }
            advance(&mut position, played, &mut Listener::none());
        }
        Ok(())
    }

    #[inline(never)]
    fn begin_row(&mut self, label: &Label, number: usize, seat: Seat, played: &dyn Display) {
        let (bot, has_won) = label.seats.get(seat).copied().unwrap_or_default();
        let row = &mut self.row;
        row.truncate(0);
        row.number(label.game.into());
        row.number(number as i64);
        row.number(seat as i64);
        row.text(bot);
        row.open_text();
        // Writing to memory cannot fail.
        let _ = write!(row, "{played}");
        row.close_text();
        row.number(has_won.into());
    }

    fn add_view(&mut self, view: &impl Serialize) -> Result<()> {
        if view.serialize(&mut Flat::new(&mut self.row)).is_err() {
            self.add_nested(&to_json(view)?)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn add_nested(&mut self, view: &str) -> Result<()> {
        self.row.truncate(FIRST_COLUMNS.len());
        for (name, value) in fields(&parse(view).ok_or_else(not_json)?) {
            self.row.add_json(name, value);
        }
        Ok(())
    }

    #[inline(never)]
    fn end_row(&mut self, numbers: Numbers) {
        if self.picks.is_empty() || self.row.names != self.known_names {
            self.pick_cells(numbers);
        }
        numbers(&mut |_, value| self.row.number(value as i64));
        let is_csv = self.row.format == Format::Csv;
        let start = self.text.len();
        if self.picks_all {
            self.text.extend_from_slice(self.row.text.as_bytes());
            self.codes.extend(self.row.ends.iter().map(|&(code, _)| code));
        } else {
            let missing = (Kind::Nothing as i32, if is_csv { &b","[..] } else { b"" });
            for pick in &self.picks {
                let (code, text) = pick.and_then(|cell| self.row.get(cell)).unwrap_or(missing);
                self.text.extend_from_slice(text);
                self.codes.push(code);
            }
        }
        if is_csv {
            self.codes.clear();
            self.text.pop();
            // Alone on a line, an empty cell would be skipped as an empty line.
            if self.text.len() == start {
                self.text.extend_from_slice(b"\"\"");
            }
            self.text.push(b'\n');
        }
    }

    /// Finds each column among the cells of this row. No two of those get the same name.
    #[cold]
    fn pick_cells(&mut self, numbers: Numbers) {
        let mut names = Vec::from_iter(FIRST_COLUMNS.map(str::to_owned));
        let mut add = |name: &str, if_taken: String| {
            let is_taken =
                names.iter().any(|known| known == name) || self.columns.contains(&if_taken);
            names.push(if is_taken { if_taken } else { name.to_owned() });
        };
        for name in &self.row.names {
            add(name, format!("view_{name}"));
        }
        numbers(&mut |name, _| add(name, format!("{name}_number")));
        if self.columns.is_empty() {
            self.columns = names.clone();
        }
        self.picks_all = self.columns == names;
        self.picks.clear();
        for column in &self.columns {
            self.picks.push(names.iter().position(|name| name == column));
        }
        self.known_names = std::mem::take(&mut self.row.names);
    }
}

impl Write for Cells {
    fn write_str(&mut self, word: &str) -> fmt::Result {
        self.write(word);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    fn written(format: Format, columns: &[&str], views: &[serde_json::Value]) -> Rows {
        let mut rows = Rows::new(format, columns.iter().map(|&name| name.into()).collect());
        for view in views {
            rows.begin_row(&Label { game: 1, seats: vec![("easy", true)] }, 12, 0, &"1,2");
            rows.add_view(view).unwrap();
            rows.end_row(&|add| add("legal_count", 3));
        }
        rows
    }

    fn csv(columns: &[&str], views: &[serde_json::Value]) -> String {
        String::from_utf8(written(Format::Csv, columns, views).text).unwrap()
    }

    /// The cells as JavaScript reads them.
    fn values(rows: &Rows) -> Vec<serde_json::Value> {
        let mut rest = &rows.text[..];
        let mut next = |length: i32| rest.split_off(..length as usize).unwrap();
        let read = |code: &i32| match code & 3 {
            0 => json!(null),
            1 => json!(code >> 2),
            2 => json!(str::from_utf8(next(code >> 2)).unwrap()),
            _ => serde_json::from_slice(next(code >> 2)).unwrap(),
        };
        rows.codes.iter().map(read).collect()
    }

    #[test]
    fn a_number_of_any_size_is_the_same_in_both_formats() {
        for number in [0, 9, 10, -1, 500_000_000, -500_000_000, 1 << 29, i64::MIN, i64::MAX] {
            let views = [json!({ "one": number, "two": [number, number] })];
            let both = format!("{number} {number}");
            assert_eq!(csv(&["one", "two"], &views), format!("{number},{both}\n"));
            let rows = written(Format::Values, &["one", "two"], &views);
            assert_eq!(values(&rows), [json!(number), json!(both)]);
        }
    }

    #[test]
    fn a_nested_view_is_spread_and_keeps_the_columns_of_the_first_row() {
        let views = [
            json!({ "deep": [{ "a": 1 }], "legal_count": 0.5, "pits": [[1, 2], [3]], "seat": "a" }),
            json!({ "later": 1, "pits": [[4]] }),
        ];
        let columns = "game number seat bot move won legal_count pits_0 pits_1 view_seat";
        let columns = Vec::from_iter(columns.split(' ').chain(["legal_count_number"]));
        let first = json!([1, 12, 0, "easy", "1,2", 1, 0.5, "1 2", "3", "a", 3]);
        let second = json!([1, 12, 0, "easy", "1,2", 1, null, "4", null, null, 3]);
        let expected = [first, second].map(|row| row.as_array().unwrap().clone()).concat();
        let rows = written(Format::Values, &[], &views);
        assert_eq!(values(&rows), expected);
        assert_eq!(rows.columns, columns);
    }

    #[test]
    fn awkward_text_stays_one_cell_wherever_it_stands_in_a_word() {
        for awkward in ["\"", ",", "\n", "\\", "ä"] {
            for (before, after) in
                (0..20).flat_map(|before| (0..4).map(move |after| (before, after)))
            {
                let text = format!("{}{awkward}{}", "a".repeat(before), "b".repeat(after));
                for view in [json!({ "note": text }), json!({ "note": [text], "slow": 0.5 })] {
                    let views = [view];
                    assert_eq!(values(&written(Format::Values, &["note"], &views)), [json!(text)]);
                    let quoted = format!("\"{}\"\n", text.replace('"', "\"\""));
                    let expected =
                        if "\\ä".contains(awkward) { format!("{text}\n") } else { quoted };
                    assert_eq!(csv(&["note"], &views), expected);
                }
            }
        }
    }

    #[test]
    fn an_empty_cell_alone_is_no_empty_line() {
        assert_eq!(csv(&["drawn"], &[json!({ "drawn": null })]), "\"\"\n");
    }
}
