//! The players of Mau-Mau. They work on samples, which hold nothing that the seat has not seen.

use super::card::DECK;
use super::{Card, MauMau, Move, Rank, Suit, hindsight};
use crate::analysis::Estimate;
use crate::bots::generic::break_out;
use crate::bots::{Bot, Mind, Sight, Think, best_by};
use crate::cards::rate_moves;
use crate::game::{Listener, Seen};
use crate::{Game, Seat};

/// Weakest first.
pub const BOTS: &[Bot<MauMau>] = &[
    Bot::new("random", |sight, mind| unless_stuck(sight, mind, random)),
    Bot::new("easy", |sight, mind| unless_stuck(sight, mind, easy)).forgetting(0.4),
    Bot::new("medium", |sight, mind| unless_stuck(sight, mind, medium)).forgetting(0.15),
    Bot::new("expert", |sight, mind| unless_stuck(sight, mind, expert)),
];

/// By then the same few cards may be going round and round. Most rounds have under 100 moves.
const MOVES_WHEN_STUCK: usize = 500;
const EXPERT_PLAYOUTS: u32 = 4000;
const ANALYSIS_DEALS: u32 = 3000;
/// A playout that goes on for longer counts as nobody's win.
const LONGEST_PLAYOUT: usize = 1000;
/// A few hundred playouts are noisy, so the habit starts this many wins ahead.
const HEAD_START: f32 = 4.0;

/// The bot's own move, or in a round that is stuck now and then any other.
#[inline(never)]
fn unless_stuck(sight: &Sight<MauMau>, mind: &mut Mind, think: Think<MauMau>) -> Move {
    let any = if sight.move_count() >= MOVES_WHEN_STUCK { break_out(sight, mind) } else { None };
    any.unwrap_or_else(|| think(sight, mind))
}

/// A sample is dealt from the view alone, so the last event is as good as all.
fn seen_now<'a>(sight: &Sight<'a, MauMau>) -> Seen<'a, MauMau> {
    sight.seen_since(|_| true)
}

/// The cards that can be played, each with the call where that is owed.
fn plays(sight: &Sight<MauMau>) -> Vec<Move> {
    let mut moves = sight.legal_moves();
    let owes_call = moves.iter().any(|each| matches!(each, Move::Play { call: true, .. }));
    moves.retain(|each| matches!(each, Move::Play { call, .. } if *call == owes_call));
    moves
}

/// Any card that fits.
fn random(sight: &Sight<MauMau>, mind: &mut Mind) -> Move {
    sight.pick(&plays(sight), &mut mind.rng)
}

fn easy(sight: &Sight<MauMau>, mind: &mut Mind) -> Move {
    if mind.rng.below(2) == 0 { medium(sight, mind) } else { random(sight, mind) }
}

fn medium(sight: &Sight<MauMau>, mind: &mut Mind) -> Move {
    let sample = MauMau::deal_unseen(&seen_now(sight), &mut mind.rng);
    sample.map_or_else(|| random(sight, mind), |game| habit(&game))
}

/// Keeps jacks for last, stays in its longest suit, and holds up a short hand.
pub(super) fn habit(game: &MauMau) -> Move {
    let hand = game.hand();
    let length = |suit| {
        hand.iter().filter(|card| card.suit == suit && card.rank != Rank::Jack).count() as f32
    };
    let threat = 4.0 / game.cards.hand(game.after(game.turn)).len() as f32;
    let appeal = |card: Card| match card.rank {
        Rank::Jack => -10.0,
        Rank::Seven | Rank::Eight => length(card.suit) + threat,
        Rank::Ace if game.options.ace_again => 2.0 * length(card.suit) - 1.5,
        _ => length(card.suit),
    };
    let Some(card) = best_by(hand.iter().copied().filter(|&card| game.fits(card)), appeal) else {
        return game.without_card();
    };
    let named = best_by(Suit::ALL, length).filter(|_| card.rank == Rank::Jack);
    Move::Play { card, named, call: game.owes_call() }
}

/// Tries each card on the same deals, with everybody keeping to the habits afterwards.
fn expert(sight: &Sight<MauMau>, mind: &mut Mind) -> Move {
    let usual = medium(sight, mind);
    let moves = plays(sight);
    if moves.len() < 2 {
        return usual;
    }
    let mut wins = Vec::from_iter(moves.iter().map(|&each| HEAD_START * f32::from(each == usual)));
    let seen = seen_now(sight);
    for _ in mind.budget.share(EXPERT_PLAYOUTS, 1, moves.len()).steps(EXPERT_PLAYOUTS) {
        let Some(dealt) = MauMau::deal_unseen(&seen, &mut mind.rng) else { break };
        for (&choice, wins) in moves.iter().zip(&mut wins) {
            *wins += f32::from(winner_after(dealt.clone(), choice) == Some(sight.seat()));
        }
    }
    best_by(0..moves.len(), |index| wins[index]).map_or(usual, |index| moves[index])
}

pub(super) fn analyze(sight: &Sight<MauMau>, mind: &mut Mind) -> Vec<Estimate> {
    let legal = sight.legal_moves();
    let seen = sight.seen();
    let Some(mut dealt) = MauMau::deal_unseen(&seen, &mut mind.rng) else { return Vec::new() };
    let is_last_card = dealt.hand().len() == 1;
    let playouts = ANALYSIS_DEALS * legal.len() as u32;
    let follow = |rng: &mut _| hindsight::account_of(&seen, rng);
    let mut estimates =
        rate_moves(legal.len(), playouts, mind, &follow, &mut |account, rng, all| {
            if let Some(account) = account {
                dealt.cards.redeal(account, DECK.cards(), rng);
            } else if let Some(sample) = MauMau::deal_unseen(&seen, rng) {
                dealt = sample;
            }
            for (&choice, results) in legal.iter().zip(all) {
                results.add(f32::from(winner_after(dealt.clone(), choice) == Some(sight.seat())));
            }
        });
    for (choice, estimate) in legal.iter().zip(&mut estimates) {
        if is_last_card && matches!(choice, Move::Play { .. }) {
            *estimate = Estimate::proven(1.0, 1);
        }
    }
    estimates
}

#[inline(never)]
fn winner_after(mut game: MauMau, mut next: Move) -> Option<Seat> {
    for _ in 0..LONGEST_PLAYOUT {
        game.play_unchecked(next, &mut Listener::none());
        if let Some(outcome) = game.outcome() {
            return outcome.winner;
        }
        next = habit(&game);
    }
    None
}
