//! The players of Uno.

mod analysis;
mod expert;
mod habits;

pub(super) use analysis::analyze;

use crate::bots::{Bot, Mind, Sight, best_by};
use crate::game::Seat;
use crate::games::uno::{Card, Color, Move, Mover, Uno};

/// Weakest first.
pub const BOTS: &[Bot<Uno>] = &[
    Bot::new("random", random).within_round(),
    Bot::new("first", |sight, _| first(sight.mover())).within_round(),
    Bot::new("easy", easy).within_round(),
    Bot::new("medium", |sight, _| habits::best_move(sight.mover())).within_round(),
    Bot::new("expert", expert::think).within_round(),
];

/// Any move, but `draw` or `pass` only when there is no other, and always with the call.
fn random(sight: &Sight<Uno>, mind: &mut Mind) -> Move {
    let mover = sight.mover();
    // In most turns a card is one move and a wild four, and the list need not be made.
    if let Some(cards) = mover.plain_turn() {
        if cards.is_empty() {
            return mover.without_card();
        }
        let (card, color) = cards.pick_with_color(&mut mind.rng);
        return mover.play(card, || color, || 0);
    }
    random_from_list(sight, mind)
}

#[cold]
#[inline(never)]
fn random_from_list(sight: &Sight<Uno>, mind: &mut Mind) -> Move {
    let mover = sight.mover();
    let mut moves = sight.legal_moves();
    moves.retain(|&choice| {
        !matches!(choice, Move::Draw | Move::Pass) && !mover.forgets_call(choice)
    });
    sight.pick(&moves, &mut mind.rng)
}

/// The first card in the hand that can be played without bluffing.
#[inline(never)]
fn first(mover: Mover) -> Move {
    let playable = mover.honest_cards();
    let card = mover.hand().cards().find(|&card| playable.contains(card));
    play_plainly(mover, card)
}

/// Has good habits, and keeps to them half of the time.
fn easy(sight: &Sight<Uno>, mind: &mut Mind) -> Move {
    if mind.rng.below(2) == 0 { habits::best_move(sight.mover()) } else { first(sight.mover()) }
}

/// Plays `card`, or does without one, naming the colour held most and swapping for the smallest hand.
#[inline(never)]
fn play_plainly(mover: Mover, card: Option<Card>) -> Move {
    match card {
        Some(card) => mover.play(card, || most_held_color(mover), || smallest_hand(mover)),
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

fn smallest_hand(mover: Mover) -> Seat {
    mover.others().min_by_key(|&seat| mover.hand_size(seat)).unwrap_or(0)
}
