//! Playing a round quickly to its end.

use super::{first, habits};
use crate::game::{Game, Seat};
use crate::games::uno::{Move, Uno};
use crate::playthrough::advance_quietly;

/// Makes the move `next` and then others, up to `most` in all, and answers how many it took. All
/// play as `medium` does, or only the seat that is `alone` in that, and the others as `first`.
#[inline(never)]
pub(super) fn play_out(game: &mut Uno, mut next: Move, most: usize, alone: Option<Seat>) -> usize {
    for made in 1..=most {
        advance_quietly(game, next);
        let Some(seat) = game.to_move() else { return made };
        let has_habits = alone.is_none_or(|alone| alone == seat);
        next = if has_habits { habits::best_move(game.mover()) } else { first(game.mover()) };
    }
    most
}
