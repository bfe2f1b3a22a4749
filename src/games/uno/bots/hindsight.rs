//! What the moves of a round say about the hidden cards, if each player mostly chooses as
//! `medium` does, or as `first`.

use super::{first, habits};
use crate::cards::{Account, DrawCause, Fit, Stock};
use crate::game::{self, EventOf, Game, Seat, Seen};
use crate::games::uno::event::is_deal;
use crate::games::uno::pile::{Cards, deck_of};
use crate::games::uno::{
    Card, CardSet, Choice, Color, Event, Hand, Move, Penalty, Phase, Rank, Uno,
};
use crate::rng::Rng;

/// People play otherwise, so no move rules a hand out. Against the move of habit, this is what
/// another card or colour counts for, and what each fitting card does that was held back.
const OTHER_CARD: f64 = 0.02;
const HELD_BACK: f64 = 0.005;

/// What the rules would forbid. It is not 0, so that a hand with one such flaw beats one with two.
const FORBIDDEN: f64 = 1e-9;

/// Follows the events of a round.
struct Hindsight {
    account: Account,
    /// The open table at the event that is being followed, with empty hands.
    table: Uno,
    viewer: Seat,
    /// What the latest card means if it is a draw2 or wild-draw4.
    attack: Penalty,
}

/// The latest round of `events`. `None` if they do not lead to what is `seen`.
pub(super) fn account_of(
    seen: &Seen<Uno>,
    events: &[EventOf<Uno>],
    rng: &mut Rng,
) -> Option<Account> {
    let events = &events[events.iter().rposition(is_deal)?..];
    let game::Event::Own(Event::Deal { hand, top, buried, .. }) = events.first()? else {
        return None;
    };
    let viewer = seen.viewer?;
    let mut table = Uno::undealt(seen.options, 0);
    table.top = *top;
    table.color = top.color().unwrap_or(table.color);

    // The wild-draw4s are the last cards of the deck.
    let mut deck = Vec::from_iter(deck_of(seen.options.rules).cards().iter().map(number));
    let under = deck.split_off(deck.len().checked_sub(*buried)?);
    deck.swap_remove(deck.iter().position(|&card| card == number(top))?);
    let shares = (table.seats(), seen.options.hand_size as usize);
    let mut account = Account::new(&deck, number(top), shares, rng)?;
    account.shuffle_in(&under);
    show(&mut account, viewer, hand)?;

    let attack = Penalty { cards: 0, from: 0, color_before: Color::Red, kept: 0 };
    let mut hindsight = Hindsight { account, table, viewer, attack };
    for event in events {
        match event {
            game::Event::Move { seat, r#move } => hindsight.follow_move(*seat, *r#move)?,
            game::Event::Own(event) => hindsight.follow_event(event)?,
            game::Event::End(_) => {}
        }
    }
    show(&mut hindsight.account, viewer, &seen.view.hand)?;
    let is_here = hindsight.account.has_sizes(&seen.view.hand_sizes, seen.view.draw_pile);
    is_here.then_some(hindsight.account)
}

/// Gives the others in `game` their hands in `account`, and takes its pile in a new order.
pub(super) fn redeal(game: &mut Uno, account: &Account, rng: &mut Rng) {
    give_hands(game, account);
    let buried = account.buried();
    let mut pile = Cards::EMPTY;
    for &card in account.pile().iter().skip(buried) {
        pile.put(Card::at(card));
    }
    game.pile = Stock::shuffled(pile);
    game.pile.bury(Card::WILD_DRAW4, buried);
    game.rng = Rng::new(rng.seed());
}

#[inline(never)]
fn give_hands(game: &mut Uno, account: &Account) {
    for seat in 0..game.seats() {
        if seat != game.turn {
            fill(&mut game.hands[seat], &account.hand(seat));
        }
    }
}

#[inline(never)]
fn fill(hand: &mut Hand, cards: &[u8]) {
    hand.clear();
    cards.iter().for_each(|&card| hand.add(Card::at(card)));
}

/// What an account calls a card.
fn number(card: &Card) -> u8 {
    card.index() as u8
}

/// The newest cards of `seat` are these.
#[inline(never)]
fn see(account: &mut Account, seat: Seat, cards: &[Card]) -> Option<()> {
    cards.iter().rev().try_for_each(|card| account.see(seat, number(card)))
}

/// `seat` holds just these cards, if the viewer was shown any.
#[inline(never)]
fn show(account: &mut Account, seat: Seat, hand: &Option<Vec<Card>>) -> Option<()> {
    let Some(cards) = hand else { return Some(()) };
    account.cover(seat)?;
    see(account, seat, cards)
}

impl Hindsight {
    fn follow_move(&mut self, seat: Seat, made: Move) -> Option<()> {
        let Self { account, table, .. } = self;
        (seat < table.seats()).then_some(())?;
        table.turn = seat;
        if let Move::NameColor(_) = made {
            table.phase = Phase::NameColor;
        }
        if seat != self.viewer {
            let mut then = table.clone();
            give_hands(&mut then, account);
            account.turn(seat, Box::new(move |hand| likelihood(&mut then, hand, made)))?;
        }

        table.phase = Phase::Turn;
        let color_before = table.color;
        match made.plain() {
            Move::NameColor(color) => table.color = color,
            Move::Play { card, choice, .. } => {
                account.play(seat, number(&card))?;
                table.top = card;
                table.color = match choice {
                    Choice::Color(named) => named,
                    _ => card.color()?,
                };
                let kept = account.hand(seat).len();
                self.attack = Penalty { cards: 0, from: seat, color_before, kept };
                if kept == 0 {
                    // With `play_on` the round goes on.
                    *table.gone.get_mut(table.gone_count)? = seat as u8;
                    table.gone_count += 1;
                } else if matches!(made, Move::More(_)) {
                    table.phase = Phase::More;
                } else if matches!(card.rank(), Rank::Draw2 | Rank::WildDraw4) {
                    table.phase = Phase::Answer(self.attack);
                }
            }
            _ => {}
        }
        (table.gone_count < table.seats()).then_some(())
    }

    fn follow_event(&mut self, event: &Event) -> Option<()> {
        let Self { account, table, .. } = self;
        match *event {
            Event::Draw { seat, count, ref cards, cause } => {
                account.draw(seat, count)?;
                see(account, seat, cards.as_deref().unwrap_or_default())?;
                if cause == DrawCause::Penalty {
                    table.phase = Phase::Turn;
                }
                if cause == DrawCause::Move && table.options.play_drawn {
                    // Which card it was is for each guessed hand to say.
                    table.phase = Phase::Drawn((count > 0).then_some(Card::WILD));
                }
                let is_hidden = cards.is_none();
                if cause == DrawCause::Move && table.options.draw_until_playable && is_hidden {
                    let fitting = CardSet::going_on(table.top, table.color);
                    account.turn(seat, Box::new(move |hand| drawn_until(fitting, count, hand)))?;
                }
            }
            Event::Reshuffle { .. } => account.reshuffle(),
            Event::Reverse { .. } => table.direction = -table.direction,
            Event::Challenge { against, ref hand, .. } if hand.is_some() => {
                show(account, against, hand)?
            }
            Event::Challenge { against, bluff, .. } => {
                let Penalty { color_before, kept, .. } = self.attack;
                let color = CardSet::of_color(color_before);
                let verdict = move |hand: &[u8]| {
                    let held = hand.iter().take(kept).any(|&card| color.contains(Card::at(card)));
                    [if held == bluff { 1.0 } else { FORBIDDEN }; 2]
                };
                account.turn(against, Box::new(verdict))?;
            }
            Event::Exchange { ref hand, ref from } => {
                account.exchange(from)?;
                show(account, self.viewer, hand)?;
            }
            _ => {}
        }
        Some(())
    }
}

/// How likely the mover at `table` makes this move with `hand`.
fn likelihood(table: &mut Uno, hand: &[u8], made: Move) -> Fit {
    fill(&mut table.hands[table.turn], hand);
    if let Phase::Drawn(Some(drawn)) = &mut table.phase {
        *drawn = hand.last().map_or(*drawn, |&newest| Card::at(newest));
    }
    let options = &table.options;
    let Move::Play { card, choice, .. } = made.plain() else {
        if let Move::NameColor(_) = made {
            return [if first(table.mover()) == made { 1.0 } else { OTHER_CARD }; 2];
        }
        let is_forced = match made {
            Move::Draw => options.forced_play,
            Move::Pass => options.forced_play || options.must_play_drawn,
            _ => false,
        };
        let each = if is_forced { FORBIDDEN } else { HELD_BACK };
        return [table.honest_cards().iter().map(|_| each).product(); 2];
    };
    // The account says which of two equal cards went, and either might have.
    let share = 1.0 / hand.iter().filter(|&&held| held == number(&card)).count().max(1) as f64;
    if matches!(made, Move::Jump { .. }) {
        return [share; 2];
    }
    if !table.playable_cards().contains(card) {
        return [share * FORBIDDEN; 2];
    }
    let fit = |usual: Move| match usual.plain() {
        Move::Play { card: usual, choice: with, .. } if (usual, with) == (card, choice) => share,
        _ => share * OTHER_CARD,
    };
    [fit(habits::best_move(table.mover())), fit(first(table.mover()))]
}

/// How likely the newest `count` cards of `hand` were drawn until one was `fitting`.
fn drawn_until(fitting: CardSet, count: usize, hand: &[u8]) -> Fit {
    let mut chance = 1.0;
    for (age, &card) in hand.iter().rev().take(count).enumerate() {
        if fitting.contains(Card::at(card)) != (age == 0) {
            chance *= FORBIDDEN;
        }
    }
    [chance; 2]
}
