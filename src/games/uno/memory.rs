//! What an attentive viewer can tell about the hidden cards from the events of a round.

use super::Uno;
use super::card::{Card, Color};
use super::card_set::CardSet;
use super::event::{Event, is_deal};
use super::guess::{Guess, GuessedHand};
use super::moves::{Choice, Move};
use super::options::Options;
use super::pile::{CAPACITY, Cards, deck_of};
use crate::cards::DrawCause;
use crate::game::{self, Seat, Seen};
use crate::rng::Rng;

pub(super) struct Memory<'a> {
    options: &'a Options,
    viewer: Option<Seat>,
    pub hands: Vec<GuessedHand>,
    /// Cards that are certainly in some hand: they were when the pile last ran out, or the viewer
    /// drew them, and they have not been played since.
    pub held: Cards,
    /// How many cards of the coming draw came from the pile before it ran out.
    drawn_before_reshuffle: usize,
    /// How many wild-draw4s lie at the bottom of the pile.
    pub buried: usize,
    pub reshuffles: u8,
    round: u32,
    discards: Cards,
    top: Card,
    color: Color,
    /// The colour before the last card, and how many cards its player kept.
    last_play: (Color, usize),
    /// Whether the last card had a `+`, and whether the last draw brought a card.
    owes_more: bool,
    has_drawn: bool,
}

impl<'a> Memory<'a> {
    /// Follows the last round in `events` several times over, and makes as many accounts of it. For
    /// each seat they favour the guesses that explain its moves best.
    pub fn accounts(seen: &Seen<'a, Uno>, count: usize, rng: &mut Rng) -> Vec<Self> {
        if count == 1 {
            return vec![Self::of(seen, rng)];
        }
        let mut accounts = Vec::new();
        let mut tried = Vec::new();
        for _ in 0..count {
            let memory = Self::of(seen, rng);
            tried.push(memory.hands.clone());
            accounts.push(memory);
        }
        for (seat, hand) in
            accounts.iter_mut().flat_map(|memory| memory.hands.iter_mut().enumerate())
        {
            let mut picked = &tried[0][seat];
            let mut total = 0.0;
            for other in tried.iter().map(|hands| &hands[seat]) {
                total += other.plausibility;
                if f64::from(rng.fraction()) * total < other.plausibility {
                    picked = other;
                }
            }
            *hand = picked.clone();
        }
        accounts
    }

    /// Events that make no sense are passed over.
    #[inline(never)]
    pub fn of(seen: &Seen<'a, Uno>, rng: &mut Rng) -> Self {
        let options = seen.options;
        let viewer = seen.viewer;
        let events = &seen.events;
        let mut memory = Self {
            options,
            viewer,
            hands: vec![GuessedHand::unknown(0); options.players as usize],
            held: Cards::EMPTY,
            drawn_before_reshuffle: 0,
            buried: 0,
            reshuffles: 0,
            round: 0,
            discards: Cards::EMPTY,
            top: Card::WILD,
            color: Color::Red,
            last_play: (Color::Red, 0),
            owes_more: false,
            has_drawn: false,
        };
        let deal = events.iter().rposition(is_deal);
        for event in &events[deal.unwrap_or(events.len())..] {
            match event {
                game::Event::Move { seat, r#move } => memory.follow_move(*seat, *r#move, rng),
                game::Event::Own(event) => memory.follow_event(event),
                game::Event::End(_) => None,
            };
        }
        memory
    }

    /// Events that begin with a later round cannot be checked by their number of moves, so they
    /// must end at the table that is seen.
    pub fn may_lead_to(&self, seen: &Seen<Uno>) -> bool {
        let view = &seen.view;
        let Some(game::Event::Own(Event::Deal { round: 2.., .. })) = seen.events.first() else {
            return true;
        };
        let sizes = self.hands.iter().map(|hand| hand.cards.len());
        (self.round, self.top) == (view.round, view.top)
            && sizes.eq(view.hand_sizes.iter().copied())
    }

    fn follow_move(&mut self, seat: Seat, played: Move, rng: &mut Rng) -> Option<()> {
        let options = self.options;
        let hand = self.hands.get_mut(seat)?;
        let forced = options.forced_play;
        let mut fitting = match played {
            Move::Jump { .. } => CardSet::only(self.top),
            _ if self.owes_more => CardSet::of_rank(self.top.rank()),
            _ => CardSet::going_on(self.top, self.color),
        };
        if hand.cards.len() == 1 {
            fitting = fitting & options.last_card.cards();
        }
        self.owes_more = matches!(played, Move::More(_));
        if matches!(played, Move::Draw | Move::Pass) {
            hand.tells.lacked(self.color);
        }
        match played.plain() {
            // A wild-draw4 stays possible only beside the colour in force, which is ruled out too.
            Move::Draw => hand.drew(fitting, forced),
            Move::Pass if options.draw_until_playable => {}
            Move::Pass => {
                let drawn = hand.cards.last_mut()?;
                drawn.rule_out(fitting, forced);
                if options.must_play_drawn && self.has_drawn {
                    drawn.rule_out(fitting - options.bluffs(), true);
                }
            }
            Move::NameColor(color) => self.color = color,
            Move::Play { card, choice, .. } => {
                hand.played(card, fitting, rng);
                hand.tells.played(card, self.color);
                if options.bluffs().contains(card) && !options.challenge {
                    let color = CardSet::of_color(self.color);
                    hand.cards.iter_mut().for_each(|guess| guess.rule_out(color, true));
                }
                self.last_play = (self.color, hand.cards.len());
                self.held.remove(card);
                self.discards.put(std::mem::replace(&mut self.top, card));
                self.color = if let Choice::Color(named) = choice { named } else { card.color()? };
            }
            _ => {}
        }
        Some(())
    }

    fn follow_event(&mut self, event: &Event) -> Option<()> {
        match event {
            Event::Deal { round, hand, top, buried, .. } => {
                self.hands.fill(GuessedHand::unknown(self.options.hand_size as usize));
                self.round = *round;
                self.top = *top;
                self.buried = *buried;
                self.color = top.color().unwrap_or(self.color);
                self.see(self.viewer?, 0, hand.as_ref()?);
            }
            Event::Draw { seat, count, cards, cause } => {
                self.has_drawn = *count > 0;
                let in_hands = self.cards_in_hands().saturating_add(*count);
                let took_all = in_hands >= self.options.rules.deck_size() - 1;
                let GuessedHand { cards: hand, tells, .. } = self.hands.get_mut(*seat)?;
                let before = hand.len();
                hand.resize(before.saturating_add(*count).min(CAPACITY), Guess::ANY);
                (before..hand.len()).for_each(|held| tells.took(held));
                if *cause == DrawCause::Move && self.options.draw_until_playable {
                    let fitting = CardSet::going_on(self.top, self.color);
                    let mut drawn = hand.iter_mut().skip(before);
                    if let Some(last) = drawn.next_back().filter(|_| !took_all) {
                        last.rule_out(CardSet::ALL - fitting, true);
                    }
                    drawn.for_each(|guess| guess.rule_out(fitting, true));
                }
                let counted = std::mem::take(&mut self.drawn_before_reshuffle);
                for &card in cards.iter().flatten().skip(counted) {
                    self.held.put(card);
                }
                self.see(*seat, before, cards.as_ref()?);
            }
            Event::Reshuffle { .. } => {
                self.reshuffles = self.reshuffles.saturating_add(1);
                self.held = deck_of(self.options.rules);
                for &card in self.discards.cards().iter().chain([&self.top]) {
                    self.held.remove(card);
                }
                self.drawn_before_reshuffle = self.held.len().saturating_sub(self.cards_in_hands());
                let not_held = self
                    .held
                    .cards()
                    .iter()
                    .fold(CardSet::ALL, |left, &card| left - CardSet::only(card));
                self.hands
                    .iter_mut()
                    .flat_map(|hand| &mut hand.cards)
                    .for_each(|guess| guess.rule_out(not_held, true));
                self.discards = Cards::EMPTY;
                self.buried = 0;
            }
            Event::Challenge { against, hand: Some(shown), .. } => self.see(*against, 0, shown),
            Event::Challenge { against, bluff, .. } => {
                let color = CardSet::of_color(self.last_play.0);
                let kept = self.last_play.1;
                let mut judged = self.hands.get_mut(*against)?.cards.iter_mut().take(kept);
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

    #[inline(never)]
    fn cards_in_hands(&self) -> usize {
        self.hands.iter().map(|hand| hand.cards.len()).sum()
    }

    /// The viewer was shown `cards`, which `seat` holds from place `first` on.
    #[inline(never)]
    fn see(&mut self, seat: Seat, first: usize, cards: &[Card]) {
        let guesses =
            self.hands.get_mut(seat).into_iter().flat_map(|hand| &mut hand.cards).skip(first);
        guesses.zip(cards).for_each(|(guess, &card)| *guess = Guess::exactly(card));
    }
}
