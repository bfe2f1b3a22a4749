//! What each move does.

use super::card::{Card, Rank};
use super::event::Event;
use super::moves::{Choice, Move};
use super::options::MAX_PLAYERS;
use super::{Penalty, Phase, Uno};
use crate::cards::{DrawCause, MISSED_CALL_CARDS};
use crate::game::{Game, Listener, Seat};

const FAILED_CHALLENGE_EXTRA_CARDS: usize = 2;

impl Uno {
    #[inline(always)]
    pub(super) fn apply(&mut self, legal: Move, listener: &mut Listener<Event>) {
        let legal = match legal {
            Move::More(card) => return self.play_first_of_several(card),
            Move::Jump { seat, .. } => {
                self.turn = seat.into();
                legal.plain()
            }
            _ => legal,
        };
        self.is_card_fresh = matches!(legal, Move::Play { .. });
        match (legal, self.phase) {
            (Move::Play { card, choice, call }, _) => self.play_card(card, choice, call, listener),
            (Move::Draw, _) => self.draw_by_choice(listener),
            (Move::Accept, Phase::Answer(penalty)) => {
                self.punish(self.turn, penalty.cards, listener)
            }
            (Move::Challenge, Phase::Answer(penalty)) => self.challenge(penalty, listener),
            (Move::NameColor(color), _) => {
                self.color = color;
                self.phase = Phase::Turn;
            }
            // Only a pass is left.
            _ => {
                self.hands[self.turn].tells.lacked(self.color);
                self.give_turn(self.after(self.turn))
            }
        }
    }

    #[cold]
    #[inline(never)]
    fn play_first_of_several(&mut self, card: Card) {
        self.hands[self.turn].remove(card);
        self.hands[self.turn].tells.played(card, self.color);
        self.discards.put(std::mem::replace(&mut self.top, card));
        self.color = card.color().unwrap_or(self.color);
        self.phase = Phase::More;
        self.empty_draws = 0;
    }

    #[inline(always)]
    fn play_card(
        &mut self,
        card: Card,
        choice: Choice,
        call: bool,
        listener: &mut Listener<Event>,
    ) {
        let player = self.turn;
        let kept = self.hand().len() - 1;
        let missed_call = self.owes_call(card) && !call;
        let moves_hands = self.moves_hands(card, kept + 1);
        let stacked = if let Phase::Answer(penalty) = self.phase { penalty.cards } else { 0 };
        let color_before = self.color;

        self.hands[player].remove(card);
        self.hands[player].tells.played(card, color_before);
        self.discards.put(std::mem::replace(&mut self.top, card));
        self.color = match choice {
            Choice::Color(named) => named,
            _ => card.color().unwrap_or(color_before),
        };
        self.empty_draws = 0;
        if missed_call {
            self.draw(player, MISSED_CALL_CARDS, DrawCause::MissedCall, listener);
        }

        if kept == 0 {
            return self.go_out(player, stacked, listener);
        }

        let next = self.after(player);
        let penalty = |cards| Penalty { cards: stacked + cards, from: player, color_before, kept };
        match card.rank() {
            Rank::Skip => self.skip(next, listener),
            Rank::Reverse => {
                self.reverse(listener);
                self.give_turn(if self.seats_in() == 2 { player } else { self.after(player) });
            }
            Rank::Draw2 => self.attack(next, penalty(2), listener),
            Rank::WildDraw4 => self.attack(next, penalty(4), listener),
            _ => {
                if moves_hands {
                    self.exchange_hands(choice, listener);
                }
                self.give_turn(next);
            }
        }
    }

    /// The top card was the player's last. It takes effect, but cannot be answered.
    #[inline(never)]
    fn go_out(&mut self, player: Seat, stacked: usize, listener: &mut Listener<Event>) {
        if self.options.play_on {
            self.gone[self.gone_count] = player as u8;
            self.gone_count += 1;
        }
        let rank = self.top.rank();
        if rank == Rank::Reverse {
            self.reverse(listener);
        }
        let next = self.after(player);
        if matches!(rank, Rank::Draw2 | Rank::WildDraw4) {
            let own = if rank == Rank::Draw2 { 2 } else { 4 };
            self.draw(next, stacked + own, DrawCause::Penalty, listener);
        }
        if !self.options.play_on || self.seats_in() == 1 {
            self.end_round(Some(player), listener);
        } else if matches!(rank, Rank::Skip | Rank::Draw2 | Rank::WildDraw4) {
            self.skip(next, listener);
        } else {
            self.give_turn(next);
        }
    }

    fn attack(&mut self, victim: Seat, penalty: Penalty, listener: &mut Listener<Event>) {
        if self.options.stacking || (self.options.challenge && self.top.is_wild()) {
            self.turn = victim;
            self.phase = Phase::Answer(penalty);
        } else {
            self.punish(victim, penalty.cards, listener);
        }
    }

    fn challenge(&mut self, penalty: Penalty, listener: &mut Listener<Event>) {
        let challenger = self.turn;
        let against = penalty.from;
        // Cards for a missed call arrived later, so they stand behind the kept ones.
        let shown = &self.hands[against].listed()[..penalty.kept];
        let bluff = shown.iter().any(|card| card.color() == Some(penalty.color_before));
        listener.tell(|viewer| Event::Challenge {
            seat: challenger,
            against,
            bluff,
            hand: (viewer == Some(challenger)).then(|| shown.to_vec()),
        });
        if bluff {
            self.draw(against, penalty.cards, DrawCause::Penalty, listener);
            self.give_turn(challenger);
        } else {
            self.punish(challenger, penalty.cards + FAILED_CHALLENGE_EXTRA_CARDS, listener);
        }
    }

    /// A 7 swaps with the chosen seat. A 0, which chooses nobody, passes every hand on.
    #[cold]
    #[inline(never)]
    fn exchange_hands(&mut self, choice: Choice, listener: &mut Listener<Event>) {
        let mut from: [Seat; MAX_PLAYERS] = std::array::from_fn(|seat| seat);
        let mut swap = |game: &mut Self, other| {
            game.hands.swap(game.turn, other);
            from.swap(game.turn, other);
        };
        if let Choice::Seat(partner) = choice {
            swap(self, partner.into());
        } else {
            let mut receiver = self.after(self.turn);
            while receiver != self.turn {
                swap(self, receiver);
                receiver = self.after(receiver);
            }
        }
        listener.tell(|viewer| Event::Exchange {
            hand: self.hand_of(viewer),
            from: from[..self.seats()].to_vec(),
        });
    }

    #[inline(always)]
    fn draw_by_choice(&mut self, listener: &mut Listener<Event>) {
        let player = self.turn;
        let held = self.hand().len();
        self.hands[player].tells.lacked(self.color);
        let mut drawn = None;
        while let Some(card) = self.take_card(player, listener) {
            drawn = Some(card);
            if !self.options.draw_until_playable || card.goes_on(self.top, self.color) {
                break;
            }
        }
        self.tell_drawn(player, held, DrawCause::Move, listener);

        self.empty_draws = if drawn.is_some() { 0 } else { self.empty_draws + 1 };
        if self.empty_draws >= self.seats_in() {
            self.end_round(None, listener);
        } else if self.options.play_drawn {
            self.phase = Phase::Drawn(drawn);
        } else {
            self.give_turn(self.after(player));
        }
    }

    /// `victim` draws and misses the turn.
    pub(super) fn punish(&mut self, victim: Seat, cards: usize, listener: &mut Listener<Event>) {
        self.draw(victim, cards, DrawCause::Penalty, listener);
        self.skip(victim, listener);
    }

    #[inline(always)]
    pub(super) fn skip(&mut self, seat: Seat, listener: &mut Listener<Event>) {
        listener.tell(move |_| Event::Skip { seat });
        self.give_turn(self.after(seat));
    }

    #[inline(always)]
    pub(super) fn reverse(&mut self, listener: &mut Listener<Event>) {
        self.direction = -self.direction;
        listener.tell(|_| Event::Reverse { direction: self.direction });
    }

    #[inline(always)]
    pub(super) fn give_turn(&mut self, seat: Seat) {
        self.turn = seat;
        self.phase = Phase::Turn;
    }

    /// `seat` takes `count` cards, or as many as there are.
    fn draw(&mut self, seat: Seat, count: usize, cause: DrawCause, listener: &mut Listener<Event>) {
        let held = self.hands[seat].len();
        for _ in 0..count {
            self.take_card(seat, listener);
        }
        self.tell_drawn(seat, held, cause, listener);
    }

    #[inline(always)]
    fn take_card(&mut self, seat: Seat, listener: &mut Listener<Event>) -> Option<Card> {
        if self.pile.is_empty() && !self.discards.is_empty() {
            self.reshuffle(listener);
        }
        let card = self.pile.draw(&mut self.rng)?;
        let held = self.hands[seat].len();
        self.hands[seat].tells.took(held);
        self.hands[seat].add(card);
        Some(card)
    }

    /// A called colour lives in `self.color`, never on a card, so no wild can keep one here.
    #[cold]
    #[inline(never)]
    fn reshuffle(&mut self, listener: &mut Listener<Event>) {
        self.pile.refill(&mut self.discards);
        self.reshuffles = self.reshuffles.saturating_add(1);
        listener.tell(|_| Event::Reshuffle { count: self.pile.len() });
    }

    /// Reports the cards that `seat` has beyond the `held` it had.
    #[inline(always)]
    fn tell_drawn(
        &self,
        seat: Seat,
        held: usize,
        cause: DrawCause,
        listener: &mut Listener<Event>,
    ) {
        listener.tell(move |viewer| {
            let drawn = &self.hands[seat].listed()[held..];
            let cards = (viewer == Some(seat)).then(|| drawn.to_vec());
            Event::Draw { seat, count: drawn.len(), cards, cause }
        });
    }
}
