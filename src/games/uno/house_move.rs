//! A move under any house rules, and its spelling.

use super::card::Rank;
use super::moves::{Choice, Move};
use super::options::MAX_PLAYERS;
use crate::error::{Code, Error, Result};
use crate::serialize_as_text;
use crate::value::whole_number;
use std::fmt;
use std::str::FromStr;

/// How a card is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Manner {
    /// In one's turn, which it ends.
    Plain,
    /// `red-7+`: another card of its number follows.
    More,
    /// `jump:2:red-7`: by this seat, out of turn.
    Jump(u8),
}

/// A move, with what `several_cards` and `jump_in` add to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HouseMove {
    /// The card with its choice and call, or a move without a card.
    pub base: Move,
    /// Only a card has another than the plain one.
    pub manner: Manner,
}

impl From<Move> for HouseMove {
    #[inline(always)]
    fn from(base: Move) -> Self {
        Self { base, manner: Manner::Plain }
    }
}

impl From<HouseMove> for u16 {
    fn from(HouseMove { base, manner }: HouseMove) -> Self {
        /// Above the number of every legal plain move.
        const STRIDE: u16 = 2048;
        let block = match manner {
            Manner::Plain => 0,
            Manner::More => 1,
            Manner::Jump(seat) => 2 + Self::from(seat) % 16,
        };
        Self::from(base) + block * STRIDE
    }
}

impl fmt::Display for HouseMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Manner::Jump(seat) = self.manner {
            write!(f, "jump:{}:", u64::from(seat))?;
        }
        self.base.fmt(f)?;
        if self.manner == Manner::More { f.write_str("+") } else { Ok(()) }
    }
}

impl FromStr for HouseMove {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if let Some(jump) = text.strip_prefix("jump:") {
            let (seat, card) = jump.split_once(':').unwrap_or_default();
            let seat = whole_number(seat).filter(|&seat| seat < MAX_PLAYERS as u64);
            return match (seat, card.parse()) {
                (Some(seat), Ok(base @ Move::Play { .. })) => {
                    Ok(Self { base, manner: Manner::Jump(seat as u8) })
                }
                _ => Err(Code::BadMove.because(
                    "not_a_jump",
                    "A jump names its seat and one card, like jump:2:red-7.",
                )),
            };
        }
        let Some(card) = text.strip_suffix('+') else {
            return text.parse::<Move>().map(Self::from);
        };
        match card.parse()? {
            base @ Move::Play { card, choice: Choice::Nothing, call: false }
                if card.rank() <= Rank::Nine =>
            {
                Ok(Self { base, manner: Manner::More })
            }
            _ => Err(Code::BadMove
                .because("needless_plus", "Only a number card by itself takes a +, like red-7+.")),
        }
    }
}

serialize_as_text!(HouseMove);
