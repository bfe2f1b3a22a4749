//! How a round begins and ends.

use super::card::{Card, Color, Rank};
use super::event::Event;
use super::hand::Hand;
use super::options::{MAX_PLAYERS, Rules};
use super::pile::deck_of;
use super::{Phase, Uno};
use crate::cards::Stock;
use crate::game::{Game, Listener, Outcome, Seat, round_result};

impl Uno {
    /// Begins the next round, with the cards `on_top` lying on the shuffled rest.
    pub(super) fn deal(&mut self, on_top: &[Card], listener: &mut Listener<Event>) {
        self.round += 1;
        self.direction = 1;
        self.reshuffles = 0;
        self.empty_draws = 0;
        self.hands[..self.options.players as usize].iter_mut().for_each(Hand::clear);
        self.discards.clear();
        self.gone = [0; MAX_PLAYERS];
        self.gone_count = 0;
        self.is_card_fresh = false;
        self.pile = Stock::stacked(deck_of(self.options.rules), on_top);

        let dealer = self.dealer();
        let shares = (self.seats(), self.after(dealer), self.options.hand_size as usize);
        self.pile.deal(shares, &mut self.rng, |seat, card| self.hands[seat].add(card));

        let mut buried = 0;
        while let Some(card) = self.pile.draw(&mut self.rng) {
            self.top = card;
            if card != Card::WILD_DRAW4 {
                break;
            }
            buried += 1;
        }
        self.pile.bury(Card::WILD_DRAW4, buried);
        self.color = self.top.color().unwrap_or(Color::Red);
        listener.tell(|viewer| Event::Deal {
            round: self.round,
            dealer,
            hand: self.hand_of(viewer),
            top: self.top,
            buried,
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

    /// Scores the round, then ends the game or deals again. In a blocked round nobody has just gone out.
    #[cold]
    pub(super) fn end_round(&mut self, just_out: Option<Seat>, listener: &mut Listener<Event>) {
        let hands = &self.hands[..self.seats()];
        let winner = self.winner_after(just_out);
        let mut points = 0;
        if let Some(winner) = winner.filter(|_| just_out.is_some()) {
            let partner = self.partner_of(winner);
            for (seat, hand) in hands.iter().enumerate() {
                for card in hand.cards().filter(|_| seat != partner) {
                    points += card.points();
                }
            }
            self.scores[winner] += points;
            self.scores[partner] = self.scores[winner];
        }
        listener.tell(|_| Event::RoundEnd {
            winner,
            points,
            hands: hands.iter().map(Hand::listed).collect(),
            scores: self.scores().to_vec(),
        });
        match self.outcome_after_round(just_out) {
            Some(outcome) => self.phase = Phase::Over(outcome),
            None => self.deal(&[], listener),
        }
    }

    /// With `play_on`, that is the first seat out.
    fn winner_after(&self, just_out: Option<Seat>) -> Option<Seat> {
        self.gone().first().map(|&first| first.into()).or(just_out)
    }

    pub(super) fn outcome_after_round(&self, just_out: Option<Seat>) -> Option<Outcome> {
        let reason = match (self.options.target_score, just_out) {
            (0, Some(_)) => "out",
            (0, None) => "blocked",
            (target, Some(seat)) if self.scores[seat] >= target => "target_score",
            _ => return None,
        };
        Some(Outcome { winner: self.winner_after(just_out), reason })
    }

    pub(super) fn final_places(&self) -> Option<Vec<usize>> {
        (self.options.teams || self.options.play_on).then_some(())?;
        let winner = self.outcome()?.winner;
        Some((0..self.seats()).map(|seat| self.place_of(seat, winner)).collect())
    }

    fn place_of(&self, seat: Seat, winner: Option<Seat>) -> usize {
        if self.options.play_on {
            1 + self.gone().iter().take_while(|&&gone| Seat::from(gone) != seat).count()
        } else if winner == Some(seat) || winner == Some(self.partner_of(seat)) {
            1
        } else {
            2
        }
    }

    /// How well `seat` has done, from 0 to 1: by its team's win, or with `play_on` by its place.
    pub(super) fn result_for(&self, seat: Seat) -> f32 {
        let Some(winner) = self.outcome().and_then(|outcome| outcome.winner) else { return 0.0 };
        let places = self.final_places().unwrap_or_default();
        round_result(&|seat| self.team_of(seat), winner, &places, seat) as f32
    }
}
