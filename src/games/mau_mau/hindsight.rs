//! What the moves of a round say about the hidden cards, if the players mostly have `medium`'s habits.

use super::bots::habit;
use super::card::DECK;
use super::{Card, Event, MauMau, Move};
use crate::cards::Account;
use crate::game::{self, Listener, Seen};
use crate::{Game, Rng, Seat};

/// People play otherwise, so no move rules a hand out. Against the move of habit, this is what
/// another card or suit counts for, and what each fitting card does that was held back.
const OTHER_CARD: f64 = 0.02;
const HELD_BACK: f64 = 0.005;

/// What the rules would forbid. It is not 0, so that a hand with one such flaw beats one with two.
const FORBIDDEN: f64 = 1e-9;

/// Plays the round again, with guessed cards. `None` if the events do not lead to the view.
pub(super) fn account_of(seen: &Seen<MauMau>, rng: &mut Rng) -> Option<Account> {
    let game::Event::Own(Event::Deal { hand, top }) = seen.events.first()? else { return None };
    let mut table = MauMau::start(seen.options, 0, &mut Listener::none());
    let mut pile = Vec::from_iter(0..DECK.len() as u8);
    pile.swap_remove(place_of(*top).into());
    let shares = (table.seats(), table.hand().len());
    let mut account = Account::new(&pile, place_of(*top), shares, rng)?;
    table.cards.redeal(&account, DECK.cards(), rng);
    table.suit = top.suit;
    see(&mut account, seen.viewer?, hand.as_deref().unwrap_or_default())?;

    for event in seen.events.iter() {
        match *event {
            game::Event::Move { seat, r#move: made } => {
                (table.to_move()? == seat).then_some(())?;
                if Some(seat) != seen.viewer {
                    let mut then = table.clone();
                    // No careless way of choosing is told apart in this game.
                    let fit = move |hand: &[u8]| [likelihood(&mut then, hand, made); 2];
                    account.turn(seat, Box::new(fit))?;
                }
                if let Move::Play { card, .. } = made {
                    account.play(seat, place_of(card))?;
                    // At this table only a hand's size counts, and that it has the card.
                    let copies = vec![place_of(card); table.hand().len()];
                    table.cards.suppose(seat, &copies, DECK.cards());
                }
                table.apply(made, &mut Listener::none());
            }
            game::Event::Own(Event::Draw { seat, count, ref cards, .. }) => {
                account.draw(seat, count)?;
                see(&mut account, seat, cards.as_deref().unwrap_or_default())?;
            }
            game::Event::Own(Event::Reshuffle { .. }) => account.reshuffle(),
            _ => {}
        }
    }
    let cards = &seen.view.cards;
    account.cover(seen.viewer?)?;
    see(&mut account, seen.viewer?, cards.hand.as_ref()?)?;
    let is_here = account.has_sizes(&cards.hand_sizes, cards.draw_pile);
    is_here.then_some(account)
}

/// In [`DECK`].
fn place_of(card: Card) -> u8 {
    DECK.cards().iter().take_while(|&&other| other != card).count() as u8
}

/// The newest cards of `seat` are these.
fn see(account: &mut Account, seat: Seat, cards: &[Card]) -> Option<()> {
    cards.iter().rev().try_for_each(|&card| account.see(seat, place_of(card)))
}

/// How likely the mover at `table` makes this move with `hand`.
fn likelihood(table: &mut MauMau, hand: &[u8], made: Move) -> f64 {
    table.cards.suppose(table.turn, hand, DECK.cards());
    match made {
        Move::Play { card, .. } if !table.fits(card) => FORBIDDEN,
        Move::Play { card, named, .. } => {
            let with_call = Move::Play { card, named, call: table.owes_call() };
            if with_call == habit(table) { 1.0 } else { OTHER_CARD }
        }
        _ => table.hand().iter().filter(|&&card| table.fits(card)).map(|_| HELD_BACK).product(),
    }
}
