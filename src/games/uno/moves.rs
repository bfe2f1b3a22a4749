//! Moves and their spelling.

use super::card::{Card, Color, Rank};
use crate::cards::split_call;
use crate::error::{Code, Error, Result};
use crate::game::Details;
use crate::serialize_as_text;
use crate::value::{Value, whole_number};
use std::fmt;
use std::str::FromStr;

/// What a player decides along with a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Most cards ask for nothing.
    Nothing,
    /// The colour that a wild names.
    Color(Color),
    /// The seat with which a 7 swaps hands.
    Seat(u8),
}

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// `red-7`, `wild:blue` or `red-7:2`, with `!` to call "Uno".
    Play {
        /// The card.
        card: Card,
        /// The colour or seat that goes with it.
        choice: Choice,
        /// Whether the player calls "Uno".
        call: bool,
    },
    /// `draw`: take from the pile.
    Draw,
    /// `pass`: keep the drawn card.
    Pass,
    /// `accept`: take the penalty.
    Accept,
    /// `challenge`: doubt a wild-draw4.
    Challenge,
    /// `color:red`: name the colour of an opening wild.
    NameColor(Color),
}

impl Move {
    pub(super) fn details(self) -> Details {
        let (card, choice, call) = match self {
            Self::Play { card, choice, call } => (Some(card.to_string().into()), choice, call),
            Self::NameColor(color) => (None, Choice::Color(color), false),
            _ => (None, Choice::Nothing, false),
        };
        let (color, seat) = match choice {
            Choice::Nothing => (None, None),
            Choice::Color(color) => (Some(color.to_string().into()), None),
            Choice::Seat(seat) => (None, Some(u64::from(seat).into())),
        };
        vec![("card", card), ("color", color), ("seat", seat), ("call", Some(Value::Boolean(call)))]
    }
}

impl From<Move> for u16 {
    fn from(any: Move) -> Self {
        match any {
            Move::Draw => 0,
            Move::Pass => 1,
            Move::Accept => 2,
            Move::Challenge => 3,
            Move::NameColor(color) => 4 + color as Self,
            Move::Play { card, choice, call } => {
                let choice = match choice {
                    Choice::Nothing => 0,
                    Choice::Color(color) => 1 + color as Self,
                    Choice::Seat(seat) => 1 + Self::from(seat),
                };
                8 + (choice * 2 + Self::from(call)) * Card::KINDS as Self + card.index() as Self
            }
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Play { card, choice, call } => {
                card.fmt(f)?;
                match choice {
                    Choice::Nothing => {}
                    Choice::Color(color) => write!(f, ":{color}")?,
                    Choice::Seat(seat) => write!(f, ":{}", u64::from(seat))?,
                }
                if call { f.write_str("!") } else { Ok(()) }
            }
            Self::Draw => f.write_str("draw"),
            Self::Pass => f.write_str("pass"),
            Self::Accept => f.write_str("accept"),
            Self::Challenge => f.write_str("challenge"),
            Self::NameColor(color) => write!(f, "color:{color}"),
        }
    }
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text {
            "draw" => return Ok(Self::Draw),
            "pass" => return Ok(Self::Pass),
            "accept" => return Ok(Self::Accept),
            "challenge" => return Ok(Self::Challenge),
            _ => {}
        }
        if let Some(color) = text.strip_prefix("color:") {
            return color.parse().map(Self::NameColor);
        }
        let (play, call) = split_call(text);
        let (card, chosen) = play.split_once(':').map_or((play, None), |(a, b)| (a, Some(b)));
        let card: Card = card.parse()?;
        let choice = match chosen {
            None => Choice::Nothing,
            Some(color) if card.is_wild() => Choice::Color(color.parse()?),
            Some(seat) => match whole_number(seat) {
                Some(seat @ 0..=99) => Choice::Seat(seat as u8),
                _ => return Err(needless_choice(card)),
            },
        };
        check_form(card, choice)?;
        Ok(Self::Play { card, choice, call })
    }
}

serialize_as_text!(Move);

/// Refuses a choice that cannot go with `card` under any rules.
pub(super) fn check_form(card: Card, choice: Choice) -> Result<()> {
    match (card.is_wild(), choice) {
        (true, Choice::Color(_)) | (false, Choice::Nothing) => Ok(()),
        (false, Choice::Seat(_)) if card.rank() == Rank::Seven => Ok(()),
        (false, _) => Err(needless_choice(card)),
        (true, _) => Err(Code::BadMove
            .because("color_missing", "{card} must name a colour, like {card}:blue.")
            .with("card", card.to_string())),
    }
}

fn needless_choice(card: Card) -> Error {
    Code::BadMove
        .because(
            "needless_choice",
            "That cannot follow {card}. Only a wild names a colour, and only a 7 a seat number.",
        )
        .with("card", card.to_string())
}
