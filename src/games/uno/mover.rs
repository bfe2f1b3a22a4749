//! What a bot may ask about its own turn.

use super::card::{Card, Color};
use super::card_set::CardSet;
use super::event::is_deal;
use super::hand::Hand;
use super::moves::{Choice, Move};
use super::options::Options;
use super::tells::Tells;
use super::{Penalty, Phase, Uno};
use crate::bots::Sight;
use crate::game::{Game, Seat, Seen};
use std::fmt;

/// What the seat to move knows, without the cost of building a [`View`](super::View). It looks at
/// the real game, but answers nothing that the seat has not seen.
#[derive(Clone, Copy)]
pub struct Mover<'a>(&'a Uno);

impl fmt::Debug for Mover<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Mover").field(&self.0.view(Some(self.seat()))).finish()
    }
}

impl Uno {
    /// The game through the eyes of the seat to move.
    #[inline(always)]
    pub fn mover(&self) -> Mover<'_> {
        Mover(self)
    }
}

impl<'a> Sight<'a, Uno> {
    /// What the seat has seen of the present round.
    pub(super) fn seen_in_round(&self) -> Seen<'a, Uno> {
        self.seen_since(is_deal)
    }

    /// The seat's own hand and the open table.
    #[inline]
    pub fn mover(&self) -> Mover<'a> {
        self.secret_position().mover()
    }
}

impl<'a> Mover<'a> {
    /// The rules in force.
    pub fn options(self) -> &'a Options {
        &self.0.options
    }

    /// Its own seat.
    pub fn seat(self) -> Seat {
        self.0.turn
    }

    /// Its own cards.
    pub fn hand(self) -> &'a Hand {
        self.0.hand()
    }

    /// Its legal moves.
    pub fn legal_moves(self) -> Vec<Move> {
        self.0.legal_moves()
    }

    /// How many cards `seat` holds.
    pub fn hand_size(self, seat: Seat) -> usize {
        self.0.hands.get(seat).map_or(0, Hand::len)
    }

    pub(super) fn tells(self, seat: Seat) -> Tells {
        self.0.hands[seat].tells
    }

    pub(super) fn top(self) -> Card {
        self.0.top
    }

    /// Those under the top card.
    pub(super) fn discards(self) -> &'a [Card] {
        self.0.discards.cards()
    }

    pub(super) fn reshuffles(self) -> u8 {
        self.0.reshuffles
    }

    pub(super) fn draw_pile(self) -> usize {
        self.0.pile.len()
    }

    /// The seat after `seat`, in the direction of play or against it.
    pub(super) fn after(self, seat: Seat, is_reversed: bool) -> Seat {
        self.0.neighbour(seat, if is_reversed { -self.0.direction } else { self.0.direction })
    }

    pub(super) fn moves_hands(self, card: Card) -> bool {
        self.0.moves_hands(card, self.hand().len())
    }

    /// Its partner, in a game of teams.
    pub fn partner(self) -> Option<Seat> {
        self.0.options.teams.then(|| self.0.partner_of(self.seat()))
    }

    /// The opponent with the fewest cards.
    pub fn smallest_rival(self) -> Seat {
        let rivals = self.others().filter(|&seat| Some(seat) != self.partner());
        rivals.min_by_key(|&seat| self.hand_size(seat)).unwrap_or(0)
    }

    /// How many seats are still in the round.
    pub fn seats_in(self) -> usize {
        self.0.seats_in()
    }

    /// The other seats that are still in, lowest first.
    pub fn others(self) -> impl Iterator<Item = Seat> {
        self.0.other_seats()
    }

    /// The seat after it in the direction of play.
    pub fn next_seat(self) -> Seat {
        self.0.after(self.0.turn)
    }

    /// The seat before it in the direction of play.
    pub fn previous_seat(self) -> Seat {
        self.0.neighbour(self.0.turn, -self.0.direction)
    }

    /// The colour in force.
    pub fn color(self) -> Color {
        self.0.color
    }

    /// Whether it has to name the colour of an opening wild.
    pub fn names_color(self) -> bool {
        matches!(self.0.phase, Phase::NameColor)
    }

    /// The penalty that it has to answer.
    pub fn penalty(self) -> Option<Penalty> {
        if let Phase::Answer(penalty) = self.0.phase { Some(penalty) } else { None }
    }

    /// The cards that it may play without bluffing.
    #[inline(always)]
    pub fn honest_cards(self) -> CardSet {
        self.0.honest_cards()
    }

    /// The playable cards, bluffs included, if nothing is to be decided but the card and the colour
    /// of a wild.
    #[inline(always)]
    pub fn plain_turn(self) -> Option<CardSet> {
        let is_plain = matches!(self.0.phase, Phase::Turn | Phase::Drawn(_));
        let has_choices = self.0.options.seven_zero | self.0.options.several_cards;
        if is_plain && !has_choices { Some(self.0.playable_cards()) } else { None }
    }

    /// The move that plays `card`, calling "Uno" where that is owed. `color` is asked only for a
    /// wild, and `partner` only for a 7 that swaps.
    #[inline(always)]
    pub fn play(
        self,
        card: Card,
        color: impl FnOnce() -> Color,
        partner: impl FnOnce() -> Seat,
    ) -> Move {
        let choice = if card.is_wild() {
            Choice::Color(color())
        } else if self.0.needs_partner(card) {
            Choice::Seat(partner() as u8)
        } else {
            Choice::Nothing
        };
        Move::Play { card, choice, call: self.0.owes_call(card) }
    }

    /// The same move, with a `+` if another card can follow it.
    #[inline(always)]
    pub fn with_more(self, plain: Move) -> Move {
        match plain {
            Move::Play { card, .. } if self.0.may_add_to(card) => Move::More(card),
            _ => plain,
        }
    }

    /// Whether `candidate` would forget a call that is owed.
    #[inline(always)]
    pub fn forgets_call(self, candidate: Move) -> bool {
        matches!(candidate, Move::Play { card, call: false, .. } if self.0.owes_call(card))
    }

    /// The move of a player who has no card to play: `draw`, `pass` or `accept`.
    #[inline(always)]
    pub fn without_card(self) -> Move {
        match self.0.phase {
            Phase::Drawn(_) => Move::Pass,
            Phase::Answer(_) => Move::Accept,
            _ => Move::Draw,
        }
    }
}
