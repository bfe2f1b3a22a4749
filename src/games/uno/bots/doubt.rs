//! Whether to challenge a wild-draw4.
//!
//! The network is not asked. Between two players a wrong challenge costs so little that it would
//! make nearly every one, and to a person that looks blind.

use super::Sight;
use super::features::Position;
use crate::game::{self, EventOf, Seat};
use crate::games::uno::memory::Memory;
use crate::games::uno::{Card, CardSet, Event, Mover, Penalty, Uno, tells};
use crate::rng::Rng;

/// How likely the player must have held the colour. Among more than two it takes more: a wrong
/// challenge then lets all the others get ahead.
const SUSPICIOUS_OF_TWO: f32 = 0.6;
const SUSPICIOUS_OF_MORE: f32 = 0.8;
/// So much less will do against a player who has been caught, or whose cards were seen.
const DISTRUST: f32 = 0.2;

/// Fewer cards lack a colour too easily.
const FEWEST_CARDS: usize = 3;

/// Whether the seat has seen a reason to take the wild-draw4 of `penalty` for a bluff.
pub(super) fn has_reason(sight: &Sight, penalty: Penalty) -> bool {
    let mover = sight.mover();
    let chance = chance_of_color(mover, penalty);
    let suspicious = if mover.seats_in() == 2 { SUSPICIOUS_OF_TWO } else { SUSPICIOUS_OF_MORE };
    if chance < suspicious - DISTRUST {
        return false;
    }
    // Events are slow to get. They add to the tells only after a challenge, or under two house rules.
    let options = mover.options();
    let is_first = !mover.discards().contains(&Card::WILD_DRAW4);
    if is_first && !options.seven_zero && !options.draw_until_playable {
        return chance >= suspicious;
    }

    let seen = sight.seen_in_round();
    // What is certain is the same in every account, so any random numbers do.
    let memory = Memory::of(&seen, &mut Rng::new(0));
    let color = CardSet::of_color(penalty.color_before);
    let mut may_have_held = false;
    for guess in memory.hands[penalty.from].cards.iter().take(penalty.kept) {
        if (guess.possible - color).is_empty() {
            return true;
        }
        may_have_held |= !(guess.possible & color).is_empty();
    }
    if !may_have_held || tells::lacks(&seen.events)[penalty.from] == Some(penalty.color_before) {
        return false;
    }
    has_bluffed(&seen.events, penalty.from).unwrap_or(chance >= suspicious)
}

/// How likely the player held the colour before, by the size of their hand and by its tells. It is 0
/// for a hand that nobody would suspect.
fn chance_of_color(mover: Mover, penalty: Penalty) -> f32 {
    let Penalty { from, color_before, kept, .. } = penalty;
    // The wild-draw4 itself is no evidence, since it is what is in doubt.
    let tells = mover.tells(from).before_leaving(color_before);
    let has_just_drawn_on_it = tells.0[color_before as usize] * (kept as f32) < 1.0;
    if kept < FEWEST_CARDS || has_just_drawn_on_it {
        return 0.0;
    }
    1.0 - Position::of(mover).lack_chances(tells, kept)[color_before as usize]
}

/// What the latest challenge of `seat` in this round has shown.
fn has_bluffed(events: &[EventOf<Uno>], seat: Seat) -> Option<bool> {
    for event in events.iter().rev() {
        if let game::Event::Own(Event::Challenge { against, bluff, .. }) = *event
            && against == seat
        {
            return Some(bluff);
        }
    }
    None
}
