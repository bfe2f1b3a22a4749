//! Dealing the unseen cards anew, so that they fit what one viewer has seen.

use super::card::{Card, Rank};
use super::card_set::CardSet;
use super::guess::Guess;
use super::memory::Memory;
use super::pile::{CAPACITY, Cards, deck_of};
use super::view::PhaseName;
use super::{Phase, Uno};
use crate::cards::Stock;
use crate::game::{Game, Seat, Seen};
use crate::rng::Rng;

/// A card in another hand.
struct Gap {
    seat: Seat,
    guess: Guess,
}

/// Deals games that one viewer cannot tell from the real one.
pub(super) struct Sampler {
    /// The game with only the cards that the viewer can place.
    known: Uno,
    /// The cards of the other hands, seat by seat and oldest first.
    gaps: Vec<Gap>,
    /// The indices of `gaps`, those with the fewest candidates first.
    order: Vec<usize>,
    /// Unseen cards that are certainly in a hand.
    held: Cards,
    /// The other unseen cards.
    unseen: Cards,
    /// How many wild-draw4s lie under the pile.
    buried: usize,
    /// Whether the seat to move is deciding about a card that the viewer cannot see.
    hidden_draw: bool,
}

impl Sampler {
    /// One sampler for each of `count` accounts of the hidden hands. `None` if no game of Uno looks
    /// like `seen`, whose options must be valid.
    pub fn several(seen: &Seen<Uno>, count: usize, rng: &mut Rng) -> Option<Vec<Self>> {
        let mut samplers = Vec::new();
        for memory in Memory::accounts(seen, count, rng) {
            samplers.push(Self::new(seen, &memory)?);
        }
        Some(samplers)
    }

    fn new(seen: &Seen<Uno>, memory: &Memory) -> Option<Self> {
        let view = &seen.view;
        memory.may_lead_to(seen).then_some(())?;
        let mut known = public_part(seen)?;
        known.reshuffles = memory.reshuffles;
        let mut unseen = deck_of(seen.options.rules);
        let mut held = memory.held.clone();
        let own = view.hand.as_deref().unwrap_or_default();
        let placed = own.iter().chain(&view.discards).chain([&view.top]);
        placed.copied().all(|card| unseen.remove(card)).then_some(())?;
        if let Some(remembered) = seen.viewer.and_then(|seat| memory.hands.get(seat)) {
            // Another seat's events would tell of another hand.
            let mut pairs = remembered.cards.iter().zip(own);
            pairs
                .all(|(guess, &card)| guess.possible.len() > 1 || guess.possible.contains(card))
                .then_some(())?;
        }
        for &card in own {
            known.hands.get_mut(seen.viewer?)?.add(card);
            held.remove(card);
        }
        let under = 0..memory.buried.min(view.draw_pile).min(CAPACITY);
        let buried = under.filter(|_| unseen.remove(Card::WILD_DRAW4)).count();

        let mut gaps = Vec::new();
        for (seat, remembered) in memory.hands.iter().enumerate() {
            let size = if Some(seat) == seen.viewer { 0 } else { view.hand_sizes[seat] };
            let guess = |place| {
                if remembered.cards.len() == size { remembered.cards[place] } else { Guess::ANY }
            };
            known.hands[seat].tells = remembered.tells;
            gaps.extend((0..size).map(|place| Gap { seat, guess: guess(place) }));
        }
        (gaps.len() <= unseen.len()).then_some(())?;
        let mut order = Vec::new();
        for (index, gap) in gaps.iter().enumerate() {
            let freedom = gap.guess.freedom();
            order.insert(
                order.partition_point(|&other: &usize| gaps[other].guess.freedom() <= freedom),
                index,
            );
        }
        if view.phase == PhaseName::More {
            // Whoever has played a `+` holds another card of that number. It is dealt first, since
            // an account that has gone wrong may have no room for it, or see it in another hand.
            let alike = CardSet::of_rank(view.top.rank());
            let is_movers = |&index: &usize| gaps[index].seat == known.turn;
            let may_be = |index: &usize| {
                is_movers(index) && !(gaps[*index].guess.possible & alike).is_empty()
            };
            match order.iter().position(may_be).or_else(|| order.iter().rposition(is_movers)) {
                Some(place) => {
                    let promised = order.remove(place);
                    order.insert(0, promised);
                    let guess = &mut gaps[promised].guess;
                    *guess = Guess { possible: alike, likely: guess.possible & alike };
                }
                None => (!(known.hand().kinds() & alike).is_empty()).then_some(())?,
            }
        }

        let mut certainly_held = Cards::EMPTY;
        for &card in held.cards().iter().filter(|&&card| unseen.remove(card)) {
            certainly_held.put(card);
        }
        let hidden_draw =
            view.phase == PhaseName::Drawn && seen.viewer != seen.to_move && view.empty_draws == 0;
        Some(Self { known, gaps, order, held: certainly_held, unseen, buried, hidden_draw })
    }

    /// One game that fits.
    pub fn deal(&self, rng: &mut Rng) -> Uno {
        // Dealing gap by gap can run into a corner. Another try mostly finds the way.
        const TRIES: usize = 24;
        let mut cards = [Card::WILD; CAPACITY];
        let mut rest = Cards::EMPTY;
        for attempt in 0..TRIES {
            rest = self.unseen.clone();
            if self.fill_gaps(&mut cards, &mut rest, attempt < TRIES / 2, rng) {
                break;
            }
        }

        let mut game = self.known.clone();
        game.rng = Rng::new(rng.seed());
        self.gaps.iter().zip(cards).for_each(|(gap, card)| game.hands[gap.seat].add(card));
        game.pile = Stock::shuffled(rest);
        game.pile.bury(Card::WILD_DRAW4, self.buried);
        if self.hidden_draw {
            let newest = game.hand().cards().next_back();
            game.phase = Phase::Drawn(newest);
        }
        // Events that make no sense can leave no such card, and a seat to move must have a move.
        if matches!(game.phase, Phase::More) && game.playable_cards().is_empty() {
            game.phase = Phase::Turn;
        }
        game
    }

    /// Puts a card into every gap, and answers whether all that is certain was kept to.
    #[inline(never)]
    fn fill_gaps(
        &self,
        cards: &mut [Card],
        rest: &mut Cards,
        trusting: bool,
        rng: &mut Rng,
    ) -> bool {
        let mut held = self.held.clone();
        let mut fits = true;
        for &index in &self.order {
            let Guess { possible, likely } = self.gaps[index].guess;
            let likely = if trusting { likely } else { possible };
            let mut take =
                |kinds| take_among(&mut held, kinds, rng).or_else(|| take_among(rest, kinds, rng));
            let card = take(likely).or_else(|| take(possible));
            fits &= card.is_some();
            cards[index] = card.or_else(|| take(CardSet::ALL)).unwrap_or(Card::WILD);
        }
        for &card in held.cards() {
            rest.put(card);
        }
        fits && held.is_empty()
    }
}

#[inline(never)]
fn take_among(pile: &mut Cards, kinds: CardSet, rng: &mut Rng) -> Option<Card> {
    pile.draw_among(|card| kinds.contains(card), rng)
}

/// The game with empty hands and an empty pile, if the view's numbers are possible.
fn public_part(seen: &Seen<Uno>) -> Option<Uno> {
    let view = &seen.view;
    let mut game = Uno::undealt(seen.options, 0);
    let seats = game.seats();
    let is_over = view.phase == PhaseName::Over;
    let gone = view.out.as_deref().filter(|_| game.options.play_on).unwrap_or_default();
    let is_possible = |(seat, &size): (Seat, &usize)| {
        let may_be_empty = is_over && !game.options.play_on;
        size < CAPACITY && (may_be_empty || (size == 0) == gone.contains(&seat))
    };
    let empty_hands = view.hand_sizes.iter().filter(|&&size| size == 0).count();
    let plausible = view.hand_sizes.len() == seats
        && view.hand_sizes.iter().enumerate().all(is_possible)
        && (gone.len() == empty_hands || !game.options.play_on)
        && gone.len() + 2 <= seats + usize::from(is_over)
        && seen.to_move.is_none_or(|seat| !gone.contains(&seat))
        && view.scores.len() == seats
        && view.scores.iter().chain([&view.round]).all(|&number| number < u32::MAX / 2)
        && matches!(view.direction, 1 | -1)
        && view.empty_draws < seats - gone.len() + usize::from(is_over)
        && seen.to_move.unwrap_or(0) < seats;
    plausible.then_some(())?;

    game.scores[..seats].copy_from_slice(&view.scores);
    view.discards.iter().all(|&card| game.discards.put(card)).then_some(())?;
    game.top = view.top;
    game.color = view.top.color().or(view.color).unwrap_or(game.color);
    game.direction = view.direction;
    game.turn = seen.to_move.unwrap_or(0);
    game.empty_draws = view.empty_draws;
    game.round = view.round;
    game.is_card_fresh = view.may_jump == Some(true);
    game.gone.iter_mut().zip(gone).for_each(|(kept, &seat)| *kept = seat as u8);
    game.gone_count = gone.len();
    game.phase = match view.phase {
        PhaseName::NameColor => Phase::NameColor,
        PhaseName::Turn => Phase::Turn,
        PhaseName::Drawn => Phase::Drawn(view.drawn),
        PhaseName::Answer => Phase::Answer(view.penalty.filter(|penalty| {
            penalty.cards < CAPACITY
                && view.hand_sizes.get(penalty.from).is_some_and(|&size| penalty.kept <= size)
        })?),
        PhaseName::More => {
            (game.options.several_cards && view.top.rank() <= Rank::Nine).then_some(Phase::More)?
        }
        PhaseName::Over => {
            let is_blocked = game.options.play_on && game.seats_in() > 1;
            let just_out = view.hand_sizes.iter().position(|&size| size == 0 && !is_blocked);
            Phase::Over(game.outcome_after_round(just_out)?)
        }
    };
    Some(game)
}
