//! What the whole table can tell about a hand from its holder's moves.

use super::card::{Card, Color};
use super::{Choice, DrawCause, Event, MAX_PLAYERS, Move, Uno};
use crate::game::{self, EventOf};

/// Whoever follows red has used one red card up, and is left with about two thirds of an unknown
/// hand's. Whoever leaves red more often had none.
const FOLLOWED: f32 = 0.66;
const LEFT: f32 = 0.45;

/// For each colour and then for the wilds: how likely a card in the hand is to be of that kind,
/// against a card of which nothing is known. No rule reads this. The learned player does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Tells(pub [f32; 5]);

impl Tells {
    pub const WILDS: usize = 4;
    pub const NONE: Self = Self([1.0; 5]);

    /// One more card has come to the `held` ones.
    #[inline(always)]
    pub fn took(&mut self, held: usize) {
        let share = 1.0 / (held + 1) as f32;
        self.0.iter_mut().for_each(|odds| *odds += share * (1.0 - *odds));
    }

    /// Whoever draws on red, or keeps a drawn card, probably has no red card and no wild.
    #[inline(always)]
    pub fn lacked(&mut self, in_force: Color) {
        self.0[in_force as usize] = 0.0;
        self.0[Self::WILDS] = 0.0;
    }

    #[inline(always)]
    pub fn played(&mut self, card: Card, in_force: Color) {
        self.0[in_force as usize] *= if card.color() == Some(in_force) { FOLLOWED } else { LEFT };
    }

    /// The tells as they were before a card of another colour was played on `in_force`.
    pub fn before_leaving(mut self, in_force: Color) -> Self {
        self.0[in_force as usize] /= LEFT;
        self
    }
}

/// The one tell that a hint can put into words: the colour on which each seat has drawn. That is
/// forgotten once the seat gets other cards, or plays that colour after all.
pub(super) fn lacks(events: &[EventOf<Uno>]) -> [Option<Color>; MAX_PLAYERS] {
    let mut lacks = [None; MAX_PLAYERS];
    let mut in_force = None;
    for event in events {
        match *event {
            game::Event::Own(Event::Deal { top, .. }) => {
                lacks.fill(None);
                in_force = top.color();
            }
            game::Event::Own(Event::Exchange { .. }) => lacks.fill(None),
            game::Event::Own(Event::Draw { seat, cause, .. })
                if seat < MAX_PLAYERS && cause != DrawCause::Move =>
            {
                lacks[seat] = None;
            }
            game::Event::Move { seat, r#move } if seat < MAX_PLAYERS => match r#move.plain() {
                Move::Draw => lacks[seat] = in_force,
                Move::NameColor(color) | Move::Play { choice: Choice::Color(color), .. } => {
                    in_force = Some(color);
                }
                Move::Play { card, .. } => {
                    in_force = card.color();
                    lacks[seat].take_if(|lacked| Some(*lacked) == in_force);
                }
                _ => {}
            },
            _ => {}
        }
    }
    lacks
}
