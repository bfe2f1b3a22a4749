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

use crate::bots::generic::break_out;
use crate::bots::{Bot, Mind, Think, best_by};
use crate::games::uno::{Card, Color, Move, Mover, Uno};

/// Weakest first.
pub const BOTS: &[Bot<Uno>] = &[
    Bot::new("random", |sight, mind| {
        unless_stuck(sight, mind, |sight, mind| random(sight.mover(), mind))
    })
    .within_round(),
    Bot::new("first", |sight: &Sight, _| first(sight.mover())).within_round(),
    Bot::new("easy", |sight, mind| unless_stuck(sight, mind, easy)).within_round().forgetting(0.4),
    Bot::new("medium", |sight, mind| unless_stuck(sight, mind, medium))
        .within_round()
        .forgetting(0.15),
    Bot::new("learned", |sight, mind| {
        unless_stuck(sight, mind, |sight, _| learned::best_move(sight))
    })
    .within_round(),
    Bot::new("expert", |sight, mind| unless_stuck(sight, mind, expert::think)).within_round(),
];

/// When the pile has run out so often, the same few cards may be going round and round.
const RESHUFFLES_WHEN_STUCK: u8 = 32;

type Sight<'a> = crate::bots::Sight<'a, Uno>;

/// The bot's own move, or in a round that is stuck now and then any other.
#[inline(always)]
fn unless_stuck(sight: &Sight, mind: &mut Mind, think: Think<Uno>) -> Move {
    if sight.mover().reshuffles() >= RESHUFFLES_WHEN_STUCK
        && let Some(any) = break_out(sight, mind)
    {
        return any;
    }
    think(sight, mind)
}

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

fn medium(sight: &Sight, _: &mut Mind) -> Move {
    habits::best_move(sight.mover())
}

/// Has good habits, and keeps to them half of the time.
fn easy(sight: &Sight, mind: &mut Mind) -> Move {
    if mind.rng.below(2) == 0 { medium(sight, mind) } else { first(sight.mover()) }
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
