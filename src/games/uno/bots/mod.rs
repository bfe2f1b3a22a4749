//! The players of Uno.

mod analysis;
mod doubt;
mod expert;
mod features;
mod habits;
mod hindsight;
mod learned;
mod playout;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod training;

pub(super) use analysis::analyze;

use crate::bots::{Bot, Mind, best_by};
use crate::games::uno::{Card, Color, Move, Mover, Uno};

/// Weakest first.
pub const BOTS: &[Bot<Uno>] = &[
    Bot::new("random", |sight: &Sight, mind| random(sight.mover(), mind)).within_round(),
    Bot::new("first", |sight: &Sight, _| first(sight.mover())).within_round(),
    Bot::new("easy", |sight: &Sight, mind| easy(sight.mover(), mind))
        .within_round()
        .forgetting(0.4),
    Bot::new("medium", |sight: &Sight, _| habits::best_move(sight.mover()))
        .within_round()
        .forgetting(0.15),
    Bot::new("learned", |sight: &Sight, _| learned::best_move(sight)).within_round(),
    Bot::new("expert", expert::think).within_round(),
];

type Sight<'a> = crate::bots::Sight<'a, Uno>;

/// Any move, but `draw` or `pass` only when there is no other, and always with the call.
#[inline(always)]
fn random(mover: Mover, mind: &mut Mind) -> Move {
    // In most turns a card is one move and a wild four, and the list need not be made.
    if let Some(cards) = mover.plain_turn() {
        if cards.is_empty() {
            return mover.without_card();
        }
        let (card, color) = cards.pick_with_color(&mut mind.rng);
        return mover.play(card, || color, || 0);
    }
    random_from_list(mover, mind)
}

#[cold]
#[inline(never)]
fn random_from_list(mover: Mover, mind: &mut Mind) -> Move {
    let mut moves = mover.legal_moves();
    moves.retain(|&choice| {
        !matches!(choice, Move::Draw | Move::Pass) && !mover.forgets_call(choice)
    });
    let picked = mind.rng.pick(&moves).or_else(|| mind.rng.pick(&mover.legal_moves()));
    picked.unwrap_or(Move::Draw)
}

/// The first card in the hand that can be played without bluffing.
#[inline(never)]
fn first(mover: Mover) -> Move {
    let playable = mover.honest_cards();
    let card = mover.hand().cards().find(|&card| playable.contains(card));
    play_plainly(mover, card)
}

/// Has good habits, and keeps to them half of the time.
fn easy(mover: Mover, mind: &mut Mind) -> Move {
    if mind.rng.below(2) == 0 { habits::best_move(mover) } else { first(mover) }
}

/// Plays `card` and all that may follow it, or does without one. It names the colour held most,
/// and swaps for the smallest hand of an opponent.
#[inline(never)]
fn play_plainly(mover: Mover, card: Option<Card>) -> Move {
    match card {
        Some(card) => {
            mover.with_more(mover.play(card, || most_held_color(mover), || mover.smallest_rival()))
        }
        None if mover.names_color() => Move::NameColor(most_held_color(mover)),
        None => mover.without_card(),
    }
}

#[inline]
fn color_counts(mover: Mover) -> [u8; 4] {
    let mut counts = [0; 4];
    for color in mover.hand().cards().filter_map(Card::color) {
        counts[color as usize] += 1;
    }
    counts
}

fn most_held_color(mover: Mover) -> Color {
    let counts = color_counts(mover);
    best_by(Color::ALL, |color| counts[color as usize].into()).unwrap_or(Color::Red)
}
