//! Moves and their spelling.

use super::card::{Card, Color, Rank};
use super::options::MAX_PLAYERS;
use crate::cards::Spelling;
use crate::error::{Code, Error, Result};
use crate::game::Details;
use crate::value::{Value, whole_number};
use crate::{deserialize_from_text, serialize_as_text};
use std::fmt;
use std::str::FromStr;

/// What a player decides along with a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Choice {
    /// Most cards ask for nothing.
    Nothing,
    /// The colour that a wild names.
    Color(Color),
    /// The seat with which a 7 swaps hands.
    Seat(u8),
}

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    /// `red-7+`: with `several_cards`, a card that another of its number will follow.
    More(Card),
    /// `jump:2:red-7`: with `jump_in`, a card that is played out of turn.
    Jump {
        /// Who plays it.
        seat: u8,
        /// The card.
        card: Card,
        /// The seat that goes with a 7.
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
    /// The same move without a `+`, and as it would be made in one's own turn.
    #[inline(always)]
    pub fn plain(self) -> Self {
        match self {
            Self::More(card) => Self::Play { card, choice: Choice::Nothing, call: false },
            Self::Jump { card, choice, call, .. } => Self::Play { card, choice, call },
            _ => self,
        }
    }

    pub(super) fn details(self) -> Details {
        let (card, choice, call) = match self.plain() {
            Self::Play { card, choice, call } => (Some(card.to_string().into()), choice, call),
            Self::NameColor(color) => (None, Choice::Color(color), false),
            _ => (None, Choice::Nothing, false),
        };
        let (color, seat) = match choice {
            Choice::Nothing => (None, None),
            Choice::Color(color) => (Some(color.name().into()), None),
            Choice::Seat(seat) => (None, Some(u64::from(seat).into())),
        };
        let call = Some(Value::Boolean(call));
        let mut details = vec![("card", card), ("color", color), ("seat", seat), ("call", call)];
        if let Self::More(_) = self {
            details.push(("more", Some(Value::Boolean(true))));
        }
        details
    }

    /// The move of these parts, if its `jump` and its `+` are left aside.
    fn read_plain(parts: Spelling) -> Result<Self> {
        match (parts.word, parts.choice, parts.call) {
            ("draw", None, false) => return Ok(Self::Draw),
            ("pass", None, false) => return Ok(Self::Pass),
            ("accept", None, false) => return Ok(Self::Accept),
            ("challenge", None, false) => return Ok(Self::Challenge),
            ("color", Some(color), false) => return color.parse().map(Self::NameColor),
            _ => {}
        }
        let card: Card = parts.word.parse()?;
        let choice = match parts.choice {
            None => Choice::Nothing,
            Some(color) if card.is_wild() => Choice::Color(color.parse()?),
            Some(seat) => match whole_number(seat) {
                Some(seat @ 0..=99) => Choice::Seat(seat as u8),
                _ => return Err(needless_choice(card)),
            },
        };
        check_form(card, choice)?;
        Ok(Self::Play { card, choice, call: parts.call })
    }
}

impl From<Move> for u16 {
    #[inline(always)]
    fn from(any: Move) -> Self {
        /// Above the number of every legal plain move.
        const BLOCK: u16 = 2048;
        let plain = match any.plain() {
            Move::Play { card, choice, call } => {
                let choice = match choice {
                    Choice::Nothing => 0,
                    Choice::Color(color) => 1 + color as Self,
                    Choice::Seat(seat) => 1 + Self::from(seat),
                };
                8 + (choice * 2 + Self::from(call)) * Card::KINDS as Self + card.index() as Self
            }
            Move::NameColor(color) => 4 + color as Self,
            Move::Pass => 1,
            Move::Accept => 2,
            Move::Challenge => 3,
            _ => 0,
        };
        match any {
            Move::More(_) => BLOCK + plain,
            Move::Jump { seat, .. } => (2 + Self::from(seat) % 16) * BLOCK + plain,
            _ => plain,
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
            Self::More(card) => write!(f, "{card}+"),
            Self::Jump { seat, .. } => write!(f, "jump:{}:{}", u64::from(seat), self.plain()),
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
        let parts = Spelling::of(text);
        let plain = Self::read_plain(parts);
        if let Some(jumper) = parts.jumper {
            let seat = whole_number(jumper).filter(|&seat| seat < MAX_PLAYERS as u64);
            return match (seat, plain) {
                (Some(seat), Ok(Self::Play { card, choice, call })) if !parts.more => {
                    Ok(Self::Jump { seat: seat as u8, card, choice, call })
                }
                _ => Err(Code::BadMove.because(
                    "not_a_jump",
                    "A jump names its seat and one card, like jump:2:red-7.",
                )),
            };
        }
        match plain? {
            plain if !parts.more => Ok(plain),
            Self::Play { card, choice: Choice::Nothing, call: false }
                if card.rank() <= Rank::Nine =>
            {
                Ok(Self::More(card))
            }
            _ => Err(Code::BadMove
                .because("needless_plus", "Only a number card by itself takes a +, like red-7+.")),
        }
    }
}

serialize_as_text!(Move);
deserialize_from_text!(Move);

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
