//! Cards, and sets of them.

use crate::error::{Code, Error, Result};
use crate::rng::Rng;
use crate::value::serialize_as_text;
use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};
use std::str::FromStr;

/// One of the four colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "CardColor", rename_all = "lowercase"))]
#[allow(missing_docs, reason = "the names say it")]
pub enum Color {
    Red,
    Yellow,
    Green,
    Blue,
}

impl Color {
    /// All four, in the order that breaks ties.
    pub const ALL: [Self; 4] = [Self::Red, Self::Yellow, Self::Green, Self::Blue];

    /// The name that moves use.
    pub fn name(self) -> &'static str {
        ["red", "yellow", "green", "blue"][self as usize]
    }
}

/// What a card shows beside its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Rank {
    Zero,
    One,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Skip,
    Reverse,
    Draw2,
    Wild,
    WildDraw4,
}

impl Rank {
    /// Every rank, lowest first.
    pub const ALL: [Self; 15] = {
        use Rank::*;
        [
            Zero, One, Two, Three, Four, Five, Six, Seven, Eight, Nine, Skip, Reverse, Draw2, Wild,
            WildDraw4,
        ]
    };

    /// The name that moves use.
    pub fn name(self) -> &'static str {
        const DIGITS: [&str; 10] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];
        match self {
            Self::Skip => "skip",
            Self::Reverse => "reverse",
            Self::Draw2 => "draw2",
            Self::Wild => "wild",
            Self::WildDraw4 => "wild-draw4",
            number => DIGITS[number as usize],
        }
    }
}

/// A card.
///
/// ```
/// use spieltisch::games::uno::{Card, Color, Rank};
///
/// let card = Card::new(Color::Red, Rank::Seven);
/// assert_eq!(card.to_string(), "red-7");
/// assert!(card.goes_on("blue-7".parse()?, Color::Blue));
/// assert!(!card.goes_on(Card::WILD, Color::Green));
/// # Ok::<(), spieltisch::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(
    test,
    derive(ts_rs::TS),
    ts(type = "`${CardColor}-${number | 'skip' | 'reverse' | 'draw2'}` | 'wild' | 'wild-draw4'")
)]
pub struct Card(u8);

impl Card {
    /// The card that names a colour.
    pub const WILD: Self = Self::new(Color::Red, Rank::Wild);
    /// The card that names a colour and makes the next player draw four.
    pub const WILD_DRAW4: Self = Self::new(Color::Red, Rank::WildDraw4);
    /// Every [`index`](Self::index) is below this.
    pub(crate) const KINDS: usize = 64;

    /// The card of this colour and rank. The two wild ranks ignore the colour.
    pub const fn new(color: Color, rank: Rank) -> Self {
        let is_wild = rank as u8 >= Rank::Wild as u8;
        Self(rank as u8 * 4 + if is_wild { 0 } else { color as u8 })
    }

    /// The colour; a wild has none.
    #[inline(always)]
    pub fn color(self) -> Option<Color> {
        if self.is_wild() { None } else { Some(Color::ALL[self.index() % 4]) }
    }

    /// The rank.
    #[inline(always)]
    pub fn rank(self) -> Rank {
        Rank::ALL[self.index() / 4]
    }

    /// Whether this is a wild or a wild-draw4.
    #[inline(always)]
    pub fn is_wild(self) -> bool {
        self.0 >= Self::WILD.0
    }

    /// Whether this card may go on `top` while `color` is in force.
    pub fn goes_on(self, top: Self, color: Color) -> bool {
        CardSet::going_on(top, color).contains(self)
    }

    /// What the card scores for the winner of a round.
    #[inline(always)]
    pub fn points(self) -> u32 {
        match self.rank() {
            Rank::Wild | Rank::WildDraw4 => 50,
            Rank::Skip | Rank::Reverse | Rank::Draw2 => 20,
            number => number as u32,
        }
    }

    #[inline(always)]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0) % Self::KINDS
    }
}

/// A set of kinds of card, one bit each. The rules ask most questions of a whole hand at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CardSet(u64);

impl CardSet {
    /// No card.
    pub const EMPTY: Self = Self(0);
    /// Both wilds.
    pub const WILDS: Self = Self(1 << Card::WILD.0 | 1 << Card::WILD_DRAW4.0);
    /// Every card.
    pub const ALL: Self = Self(((1 << Card::WILD.0) - 1) | Self::WILDS.0);

    /// Just this card.
    #[inline(always)]
    pub fn only(card: Card) -> Self {
        Self(1 << card.0)
    }

    /// The cards of a colour.
    #[inline(always)]
    pub fn of_color(color: Color) -> Self {
        Self(0x1_1111_1111_1111 << color as u8)
    }

    /// The cards of a rank.
    #[inline(always)]
    pub fn of_rank(rank: Rank) -> Self {
        Self(0b1111 << (rank as u8 * 4)) & Self::ALL
    }

    /// The cards that may go on `top` while `color` is in force.
    #[inline(always)]
    pub fn going_on(top: Card, color: Color) -> Self {
        Self::of_color(color) | Self::of_rank(top.rank()) | Self::WILDS
    }

    /// Whether the set holds `card`.
    #[inline(always)]
    pub fn contains(self, card: Card) -> bool {
        self.0 >> card.0 & 1 == 1
    }

    /// Whether the set holds nothing.
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many kinds of card the set holds.
    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// One card and the colour that it puts in force, each such pair as likely as the others. The
    /// set must not be empty.
    #[inline(always)]
    pub(crate) fn pick_with_color(self, rng: &mut Rng) -> (Card, Color) {
        // The three bits above a wild are free, and stand for its other colours.
        let mut pairs = self.0 | ((self & Self::WILDS).0 * 0b1111);
        let skipped = rng.below(pairs.count_ones() as usize);
        // The first steps without a branch: the processor cannot guess a random count.
        for step in 0..3 {
            pairs &= pairs - u64::from(step < skipped);
        }
        for _ in 3..skipped {
            pairs &= pairs - 1;
        }
        let place = pairs.trailing_zeros() as u8;
        let card = Card(if place < Card::WILD.0 { place } else { place & !3 });
        (card, Color::ALL[usize::from(place % 4)])
    }

    /// The cards, by rank and then by colour.
    #[inline(always)]
    pub fn iter(mut self) -> impl Iterator<Item = Card> {
        std::iter::from_fn(move || {
            let card = (self.0 != 0).then(|| Card(self.0.trailing_zeros() as u8))?;
            self.0 &= self.0 - 1;
            Some(card)
        })
    }
}

impl BitOr for CardSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for CardSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for CardSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Color {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::ALL.into_iter().find(|color| color.name() == text).ok_or_else(|| {
            Code::BadMove
                .because("not_a_color", "\"{text}\" is no colour. Name red, yellow, green or blue.")
                .quoting("text", text)
        })
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(color) = self.color() {
            f.write_str(color.name())?;
            f.write_str("-")?;
        }
        f.write_str(self.rank().name())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Card {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let colored = Color::ALL
            .into_iter()
            .find_map(|color| Some((color, text.strip_prefix(color.name())?.strip_prefix('-')?)));
        let (color, rank_name) = colored.unwrap_or((Color::Red, text));
        let rank = Rank::ALL.into_iter().find(|rank| rank.name() == rank_name);
        let card = rank.map(|rank| Self::new(color, rank));
        card.filter(|card| card.is_wild() == colored.is_none()).ok_or_else(|| {
            Code::BadMove
                .because(
                    "not_an_uno_move",
                    "\"{text}\" is no move. Moves look like red-7, blue-skip, wild:green or draw.",
                )
                .quoting("text", text)
        })
    }
}

serialize_as_text!(Color);
serialize_as_text!(Card);
