//! What an attentive viewer can tell about the hidden cards from the events of a round.

use super::Uno;
use super::card::{Card, CardSet, Color};
use super::event::{DrawCause, Event};
use super::moves::{Choice, Move};
use super::options::Options;
use super::pile::{CAPACITY, Pile};
use crate::game::{self, EventOf, Seat};

/// What is known of one card in a hand.
#[derive(Clone, Copy, Debug)]
pub(super) struct Guess {
    /// What it can be by the rules.
    pub possible: CardSet,
    /// What it can be if its holder draws only for want of a card to play.
    pub likely: CardSet,
}

impl Guess {
    pub const ANY: Self = Self { possible: CardSet::ALL, likely: CardSet::ALL };

    fn exactly(card: Card) -> Self {
        Self { possible: CardSet::only(card), likely: CardSet::only(card) }
    }

    fn rule_out(&mut self, cards: CardSet, for_certain: bool) {
        if for_certain {
            self.possible = self.possible - cards;
        }
        self.likely = self.likely - cards;
    }
}

pub(super) struct Memory<'a> {
    options: &'a Options,
    viewer: Option<Seat>,
    /// For each seat, one guess per card, oldest first.
    pub hands: Vec<Vec<Guess>>,
    /// Cards that are certainly in some hand: they were when the pile last ran out, or the viewer
    /// drew them, and they have not been played since.
    pub held: Pile,
    /// How many cards of the coming draw came from the pile before it ran out.
    drawn_before_reshuffle: usize,
    /// How many wild-draw4s lie at the bottom of the pile.
    pub buried: usize,
    discards: Pile,
    top: Card,
    color: Color,
    /// The colour before the last card, and how many cards its player kept.
    last_play: (Color, usize),
}

impl<'a> Memory<'a> {
    /// Follows the last round in `events`. Events that make no sense are passed over.
    pub fn of(options: &'a Options, viewer: Option<Seat>, events: &[EventOf<Uno>]) -> Self {
        let mut memory = Self {
            options,
            viewer,
            hands: vec![Vec::new(); options.players as usize],
            held: Pile::empty(),
            drawn_before_reshuffle: 0,
            buried: 0,
            discards: Pile::empty(),
            top: Card::WILD,
            color: Color::Red,
            last_play: (Color::Red, 0),
        };
        let deal = events.iter().rposition(|e| matches!(e, game::Event::Own(Event::Deal { .. })));
        for event in &events[deal.unwrap_or(events.len())..] {
            match event {
                game::Event::Move { seat, r#move } => memory.follow_move(*seat, *r#move),
                game::Event::Own(event) => memory.follow_event(event),
                game::Event::End(_) => None,
            };
        }
        memory
    }

    fn follow_move(&mut self, seat: Seat, played: Move) -> Option<()> {
        let fitting = CardSet::going_on(self.top, self.color);
        let forced = self.options.forced_play;
        let hand = self.hands.get_mut(seat)?;
        match played {
            // A wild-draw4 stays possible only beside the colour in force, which is ruled out too.
            Move::Draw => hand.iter_mut().for_each(|guess| guess.rule_out(fitting, forced)),
            Move::Pass => hand.last_mut()?.rule_out(fitting, forced),
            Move::NameColor(color) => self.color = color,
            Move::Play { card, choice, .. } => {
                forget_one(hand, card);
                if card == Card::WILD_DRAW4 && !self.options.challenge {
                    let color = CardSet::of_color(self.color);
                    hand.iter_mut().for_each(|guess| guess.rule_out(color, true));
                }
                self.last_play = (self.color, hand.len());
                self.held.remove(card);
                self.discards.put(std::mem::replace(&mut self.top, card));
                self.color = if let Choice::Color(named) = choice { named } else { card.color()? };
            }
            Move::Accept | Move::Challenge => {}
        }
        Some(())
    }

    fn follow_event(&mut self, event: &Event) -> Option<()> {
        match event {
            Event::Deal { hand, top, buried, .. } => {
                self.hands.fill(vec![Guess::ANY; self.options.hand_size as usize]);
                (self.top, self.buried) = (*top, *buried);
                self.color = top.color().unwrap_or(self.color);
                self.see(self.viewer?, 0, hand.as_ref()?);
            }
            Event::Draw { seat, count, cards, cause } => {
                let hand = self.hands.get_mut(*seat)?;
                let before = hand.len();
                hand.resize(before.saturating_add(*count).min(CAPACITY), Guess::ANY);
                if *cause == DrawCause::Move && self.options.draw_until_playable {
                    let fitting = CardSet::going_on(self.top, self.color);
                    let passed_over = hand.iter_mut().skip(before).rev().skip(1);
                    passed_over.for_each(|guess| guess.rule_out(fitting, true));
                }
                let counted = std::mem::take(&mut self.drawn_before_reshuffle);
                for &card in cards.iter().flatten().skip(counted) {
                    self.held.put(card);
                }
                self.see(*seat, before, cards.as_ref()?);
            }
            Event::Reshuffle { .. } => {
                self.held = Pile::full(self.options.rules);
                for &card in self.discards.cards().iter().chain([&self.top]) {
                    self.held.remove(card);
                }
                let in_hands = self.hands.iter().map(Vec::len).sum();
                self.drawn_before_reshuffle = self.held.len().saturating_sub(in_hands);
                let not_held = CardSet::ALL - self.held.kinds();
                self.hands.iter_mut().flatten().for_each(|guess| guess.rule_out(not_held, true));
                (self.discards, self.buried) = (Pile::empty(), 0);
            }
            Event::Challenge { against, hand: Some(shown), .. } => self.see(*against, 0, shown),
            Event::Challenge { against, bluff, .. } => {
                let (color, kept) = (CardSet::of_color(self.last_play.0), self.last_play.1);
                let mut judged = self.hands.get_mut(*against)?.iter_mut().take(kept);
                if *bluff {
                    let suspect = judged.rfind(|guess| !(guess.possible & color).is_empty())?;
                    suspect.likely = suspect.likely & color;
                } else {
                    judged.for_each(|guess| guess.rule_out(color, true));
                }
            }
            Event::Exchange { hand, from } if from.len() == self.hands.len() => {
                let moved = from.iter().map(|&seat| self.hands.get(seat).cloned());
                self.hands = moved.collect::<Option<_>>()?;
                self.see(self.viewer?, 0, hand.as_ref()?);
            }
            _ => {}
        }
        Some(())
    }

    /// The viewer was shown `cards`, which `seat` holds from place `first` on.
    fn see(&mut self, seat: Seat, first: usize, cards: &[Card]) {
        let guesses = self.hands.get_mut(seat).into_iter().flatten().skip(first);
        guesses.zip(cards).for_each(|(guess, &card)| *guess = Guess::exactly(card));
    }
}

/// Takes the guess that stood for `card` out of a hand.
fn forget_one(hand: &mut Vec<Guess>, card: Card) {
    let seen = hand.iter().position(|guess| guess.possible == CardSet::only(card));
    let likely = hand.iter().position(|guess| guess.likely.contains(card));
    let Some(place) = seen.or(likely).or_else(|| {
        // This player draws while able to play, so their draws tell nothing.
        hand.iter_mut().for_each(|guess| guess.likely = guess.possible);
        hand.iter().position(|guess| guess.possible.contains(card))
    }) else {
        return hand.clear();
    };
    let gone = hand.remove(place);
    if seen.is_none() {
        // Perhaps another guess was the card, and this one is still there in its place.
        for guess in hand.iter_mut().filter(|guess| guess.possible.contains(card)) {
            guess.possible = guess.possible | gone.possible;
        }
    }
}
