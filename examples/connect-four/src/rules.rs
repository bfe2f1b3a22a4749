//! The rules. Discs drop into seven columns of six, and four in a line win.

use serde::Serialize;
use spieltisch::game::{Listener, NoEvent, OpenGame};
use spieltisch::games::cell::Cell;
use spieltisch::options::NoOptions;
use spieltisch::{Code, Error, Game, Outcome, Result, Seat};
use std::{fmt, str::FromStr};

const COLUMNS: u8 = 7;
const ROWS: u8 = 6;

/// A move: the column `a` to `g`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Column(u8);

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        char::from(b'a' + self.0).fmt(f)
    }
}

impl FromStr for Column {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.as_bytes() {
            [letter @ b'a'..=b'g'] => Ok(Self(letter - b'a')),
            _ => Err(Code::BadMove
                .because("not_a_column", "\"{text}\" is no column. Give a letter from a to g.")
                .quoting("text", text)),
        }
    }
}

impl From<Column> for u16 {
    fn from(column: Column) -> Self {
        column.0.into()
    }
}

spieltisch::serialize_as_text!(Column);

/// What the board and the students' bots get to see.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    /// One string per row, top row first, of `.`, `x` (seat 0) and `o` (seat 1).
    board: Vec<String>,
    /// The cells that won the game.
    line: Vec<Cell>,
}

/// A position.
#[derive(Clone)]
pub struct ConnectFour {
    /// For each seat, one [`bit`] per disc.
    discs: [u64; 2],
    heights: [u8; COLUMNS as usize],
    turn: Seat,
    outcome: Option<Outcome>,
}

/// Each column has a byte. Its two spare bits keep a line from running on into the next column.
fn bit(column: u8, row: u8) -> u64 {
    1 << (8 * column + row)
}

/// The discs that are part of four in a line. A step of 1 is up, 8 is sideways, 7 and 9 are slanted.
fn in_lines(discs: u64) -> u64 {
    let along = |step: u32| {
        let pairs = discs & discs >> step;
        let starts = pairs & pairs >> (2 * step);
        let halves = starts | starts << step;
        halves | halves << (2 * step)
    };
    along(1) | along(7) | along(8) | along(9)
}

impl Game for ConnectFour {
    const ID: &'static str = "connect-four";

    type Options = NoOptions;
    type Move = Column;
    type View = View;
    type Event = NoEvent;

    fn start(_: &NoOptions, _seed: u64, _: &mut Listener<NoEvent>) -> Self {
        Self { discs: [0, 0], heights: [0; COLUMNS as usize], turn: 0, outcome: None }
    }

    fn seats(&self) -> usize {
        2
    }

    fn turn(&self) -> Seat {
        self.turn
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn list_moves(&self, moves: &mut Vec<Column>) {
        for (column, &height) in (0..).zip(&self.heights) {
            if height < ROWS {
                moves.push(Column(column));
            }
        }
    }

    fn check(&self, column: Column) -> Result<()> {
        if self.heights[usize::from(column.0)] == ROWS {
            return Err(Code::IllegalMove
                .because("column_full", "Column {column} is full.")
                .with("column", column.to_string()));
        }
        Ok(())
    }

    fn play_unchecked(&mut self, Column(column): Column, _: &mut Listener<NoEvent>) {
        let height = &mut self.heights[usize::from(column)];
        self.discs[self.turn] |= bit(column, *height);
        *height += 1;
        if in_lines(self.discs[self.turn]) != 0 {
            self.outcome = Some(Outcome { winner: Some(self.turn), reason: "line" });
        } else if self.heights == [ROWS; COLUMNS as usize] {
            self.outcome = Some(Outcome { winner: None, reason: "full" });
        }
        self.turn = 1 - self.turn;
    }

    fn view(&self, _viewer: Option<Seat>) -> View {
        let letter = |column, row| match self.discs.map(|own| own & bit(column, row) != 0) {
            [true, _] => 'x',
            [_, true] => 'o',
            _ => '.',
        };
        let row = |row| (0..COLUMNS).map(|column| letter(column, row)).collect();
        let won = in_lines(self.discs[0]) | in_lines(self.discs[1]);
        let line = Cell::all(COLUMNS).filter(|cell| won & bit(cell.column(), cell.row()) != 0);
        View { board: (0..ROWS).rev().map(row).collect(), line: line.collect() }
    }
}

/// Nothing is hidden or left to chance, so the generic searches may look at the position itself.
impl OpenGame for ConnectFour {}
