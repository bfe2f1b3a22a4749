//! Jumping in: a move out of turn with the very card that was just played.

use super::{Choice, Move, Phase, Uno};
use crate::error::{Code, Result};
use crate::game::{Game, Seat};

impl Uno {
    pub(super) fn is_open_to_jumps(&self) -> bool {
        self.options.jump_in && self.bar_to_jumps().is_none()
    }

    /// What keeps everybody from jumping onto the top card.
    fn bar_to_jumps(&self) -> Option<&'static str> {
        match self.phase {
            _ if self.top.is_wild() => Some("wild"),
            Phase::Answer(_) => Some("penalty"),
            Phase::More => Some("more"),
            Phase::Turn if self.is_card_fresh => None,
            _ => Some("late"),
        }
    }

    pub(super) fn obstacle_to_jump(&self, tried: Option<Move>) -> Option<&'static str> {
        self.options.jump_in.then_some(())?;
        match tried.map(Move::plain) {
            Some(Move::Play { card, .. }) if card != self.top => Some("other_card"),
            Some(Move::Play { .. }) | None => self.bar_to_jumps(),
            Some(_) => None,
        }
    }

    /// A jump is the move that `seat` could make with that card if it were its turn.
    fn in_turn_of(&self, seat: Seat) -> Self {
        Self { turn: seat, ..self.clone() }
    }

    /// A computer takes the first, so that one has the call and swaps as a computer would.
    pub(super) fn jumps(&self, seat: Seat, moves: &mut Vec<Move>) {
        let holds_twin = self.hands.get(seat).is_some_and(|hand| hand.kinds().contains(self.top));
        if !self.is_open_to_jumps() || seat == self.turn || !holds_twin {
            return;
        }
        let game = self.in_turn_of(seat);
        let first = moves.len();
        let favourite = Choice::Seat(game.mover().smallest_rival() as u8);
        for legal in game.legal_moves() {
            let Move::Play { card, choice, call } = legal else { continue };
            if card == self.top {
                let place = if choice == favourite { first } else { moves.len() };
                moves.insert(place, Move::Jump { seat: seat as u8, card, choice, call });
            }
        }
    }

    pub(super) fn check_jump(&self, seat: Seat, jump: Move) -> Result<()> {
        let is_twin = matches!(jump, Move::Play { card, .. } if card == self.top);
        if !self.is_open_to_jumps() || seat == self.turn || seat >= self.seats() || !is_twin {
            return Err(Code::IllegalMove.because(
                "no_jump_now",
                "With jump_in, a seat that is not to move may play the very card that was just played.",
            ));
        }
        self.in_turn_of(seat).check_move(jump)
    }
}
