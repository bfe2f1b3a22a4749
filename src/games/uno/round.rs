//! How a round begins and ends.

use super::card::{Card, Color, Rank};
use super::event::Event;
use super::hand::Hand;
use super::options::Rules;
use super::pile::{Pile, Stock};
use super::{Phase, Uno};
use crate::game::{Listener, Outcome, Seat};

impl Uno {
    /// Begins the next round, with the cards `on_top` lying on the shuffled rest.
    pub(super) fn deal(&mut self, on_top: &[Card], listener: &mut Listener<Event>) {
        self.round += 1;
        (self.direction, self.empty_draws) = (1, 0);
        self.hands[..self.options.players as usize].iter_mut().for_each(Hand::clear);
        self.discards.clear();
        let mut cards = Pile::full(self.options.rules);
        for &card in on_top {
            cards.remove(card);
        }
        for &card in on_top.iter().rev() {
            cards.put(card);
        }
        self.pile = Stock { cards, ordered: on_top.len(), buried: 0 };

        let dealer = self.dealer();
        let mut seat = dealer;
        for _ in 0..self.options.hand_size * self.options.players {
            seat = self.after(seat);
            if let Some(card) = self.pile.draw(&mut self.rng) {
                self.hands[seat].add(card);
            }
        }

        while let Some(card) = self.pile.draw(&mut self.rng) {
            self.top = card;
            if card != Card::WILD_DRAW4 {
                break;
            }
            self.pile.buried += 1;
        }
        self.color = self.top.color().unwrap_or(Color::Red);
        listener.tell(|viewer| Event::Deal {
            round: self.round,
            dealer,
            hand: self.hand_of(viewer),
            top: self.top,
            buried: self.pile.buried,
        });

        self.give_turn(self.after(dealer));
        if self.options.rules == Rules::Official {
            self.apply_opening_card(dealer, listener);
        }
    }

    fn apply_opening_card(&mut self, dealer: Seat, listener: &mut Listener<Event>) {
        match self.top.rank() {
            Rank::Skip => self.skip(self.turn, listener),
            Rank::Reverse => {
                self.reverse(listener);
                self.give_turn(dealer);
            }
            Rank::Draw2 => self.punish(self.turn, 2, listener),
            Rank::Wild => self.phase = Phase::NameColor,
            _ => {}
        }
    }

    /// Scores the round, then ends the game or deals again. A blocked round has no winner.
    #[cold]
    pub(super) fn end_round(&mut self, winner: Option<Seat>, listener: &mut Listener<Event>) {
        let hands = &self.hands[..self.options.players as usize];
        let mut points = 0;
        if let Some(winner) = winner {
            for hand in hands {
                for card in hand.cards() {
                    points += card.points();
                }
            }
            self.scores[winner] += points;
        }
        listener.tell(|_| Event::RoundEnd {
            winner,
            points,
            hands: hands.iter().map(Hand::to_vec).collect(),
            scores: self.scores().to_vec(),
        });
        match self.outcome_after_round(winner) {
            Some(outcome) => self.phase = Phase::Over(outcome),
            None => self.deal(&[], listener),
        }
    }

    pub(super) fn outcome_after_round(&self, winner: Option<Seat>) -> Option<Outcome> {
        let reason = match (self.options.target_score, winner) {
            (0, Some(_)) => "out",
            (0, None) => "blocked",
            (target, Some(seat)) if self.scores[seat] >= target => "target_score",
            _ => return None,
        };
        Some(Outcome { winner, reason })
    }
}
