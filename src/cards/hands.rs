//! All cards of a round, what one seat sees of them, and samples that fit that.

use super::{Account, Card, CardEvent, DrawCause, Stack, Stock};
use crate::game::{Listener, Seat};
use crate::rng::Rng;
use serde::{Deserialize, Serialize};

/// Hidden hands, a face-down pile and open discards, of a deck of `N` cards.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cards<C, const N: usize> {
    hands: Vec<Stack<C, N>>,
    stock: Stock<C, N>,
    /// Those under `top`.
    discards: Stack<C, N>,
    top: C,
    rng: Rng,
}

/// The cards as one viewer sees them. Flatten it into a game's view.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Layout<C> {
    /// The viewer's cards, oldest first. A spectator has none.
    pub hand: Option<Vec<C>>,
    /// How many cards each seat holds.
    pub hand_sizes: Vec<usize>,
    /// The top card of the discards.
    pub top: C,
    /// How many cards can be drawn before a reshuffle.
    pub draw_pile: usize,
    /// How many discards there are, the top card included.
    pub discard_pile: usize,
    /// The discards under the top card, oldest first.
    pub discards: Vec<C>,
}

impl<C: Card, const N: usize> Cards<C, N> {
    /// Deals `each` cards to each seat, beginning with seat 0, and turns up the next.
    pub fn deal(
        mut stock: Stock<C, N>,
        (seats, each): (usize, usize),
        seed: u64,
        listener: &mut Listener<CardEvent<C>>,
    ) -> Self {
        let mut hands = vec![Stack::EMPTY; seats];
        let mut rng = Rng::new(seed);
        stock.deal((seats, 0, each), &mut rng, |seat, card| _ = hands[seat].put(card));
        let top = stock.draw(&mut rng).unwrap_or(C::FILLER);
        let cards = Self { hands, stock, discards: Stack::EMPTY, top, rng };
        listener.tell(|viewer| CardEvent::Deal { hand: cards.shown_to(viewer), top });
        cards
    }

    /// Cards that look like `layout` to `viewer`, with all others of `deck` dealt anew. `None` if
    /// no cards look like that.
    pub fn sample(
        layout: &Layout<C>,
        viewer: Option<Seat>,
        mut deck: Stack<C, N>,
        rng: &mut Rng,
    ) -> Option<Self> {
        let mut discards = Stack::EMPTY;
        let mut own = Stack::EMPTY;
        let mut place = |cards: &[C], stack: &mut Stack<C, N>| {
            cards.iter().all(|&card| deck.remove(card) && stack.put(card))
        };
        let are_there = place(&layout.discards, &mut discards)
            && place(layout.hand.as_deref().unwrap_or_default(), &mut own)
            && deck.remove(layout.top);
        are_there.then_some(())?;
        let mut hands = Vec::new();
        for (seat, &size) in layout.hand_sizes.iter().enumerate() {
            let mut hand = if Some(seat) == viewer { own.clone() } else { Stack::EMPTY };
            while hand.len() < size {
                hand.put(deck.draw_random(rng)?);
            }
            hands.push(hand);
        }
        let stock = Stock::shuffled(deck);
        let rng = Rng::new(rng.seed());
        Some(Self { hands, stock, discards, top: layout.top, rng })
    }

    /// Takes over the hands and the top card of `account`, and its pile in a new order. The account
    /// calls each card by its place in `deck`.
    #[inline(never)]
    pub fn redeal(&mut self, account: &Account, deck: &[C], rng: &mut Rng) {
        for seat in 0..self.seats() {
            self.suppose(seat, &account.hand(seat), deck);
        }
        self.stock = Stock::shuffled(stack_of(&account.pile(), deck));
        self.top = deck.get(usize::from(account.top)).copied().unwrap_or(self.top);
        self.rng = Rng::new(rng.seed());
    }

    /// Gives `seat` the cards at these `places` in `deck`, to ask what it would do with them. No other
    /// card moves for that.
    pub fn suppose(&mut self, seat: Seat, places: &[u8], deck: &[C]) {
        if let Some(hand) = self.hands.get_mut(seat) {
            *hand = stack_of(places, deck);
        }
    }

    /// What `viewer` sees. `None` is a spectator.
    pub fn layout(&self, viewer: Option<Seat>) -> Layout<C> {
        Layout {
            hand: self.shown_to(viewer),
            hand_sizes: self.hands.iter().map(Stack::len).collect(),
            top: self.top,
            draw_pile: self.stock.len(),
            discard_pile: self.discards.len() + 1,
            discards: self.discards.cards().to_vec(),
        }
    }

    fn shown_to(&self, viewer: Option<Seat>) -> Option<Vec<C>> {
        Some(self.hands.get(viewer?)?.cards().to_vec())
    }

    /// How many hands there are.
    pub fn seats(&self) -> usize {
        self.hands.len()
    }

    /// The cards of `seat`, oldest first.
    pub fn hand(&self, seat: Seat) -> &[C] {
        self.hands.get(seat).map_or(&[], Stack::cards)
    }

    /// The top card of the discards.
    pub fn top(&self) -> C {
        self.top
    }

    /// Every card, wherever it is. It is for a test that none gets lost.
    pub fn all(&self) -> Vec<C> {
        let placed = self.hands.iter().chain([&self.discards]).flat_map(Stack::cards);
        placed.copied().chain([self.top]).chain(self.stock.to_vec()).collect()
    }

    /// Moves a card from the hand of `seat` onto the discards, if it is there.
    pub fn play(&mut self, seat: Seat, card: C) {
        if self.hands.get_mut(seat).is_some_and(|hand| hand.remove_in_order(card)) {
            self.discards.put(std::mem::replace(&mut self.top, card));
        }
    }

    /// `seat` takes `count` cards, or as many as there are. The discards are shuffled when the pile
    /// has run out. It gives the last card that was taken.
    pub fn draw(
        &mut self,
        seat: Seat,
        count: usize,
        cause: DrawCause,
        listener: &mut Listener<CardEvent<C>>,
    ) -> Option<C> {
        let held = self.hands.get(seat)?.len();
        for _ in 0..count {
            if self.stock.is_empty() && !self.discards.is_empty() {
                self.stock.refill(&mut self.discards);
                listener.tell(|_| CardEvent::Reshuffle { count: self.stock.len() });
            }
            let Some(card) = self.stock.draw(&mut self.rng) else { break };
            self.hands[seat].put(card);
        }
        let drawn = &self.hand(seat)[held..];
        listener.tell(|viewer| {
            let cards = (viewer == Some(seat)).then(|| drawn.to_vec());
            CardEvent::Draw { seat, count: drawn.len(), cards, cause }
        });
        drawn.last().copied()
    }

    /// Shows everybody all hands, since the round is over.
    pub fn reveal(&self, winner: Option<Seat>, listener: &mut Listener<CardEvent<C>>) {
        listener.tell(|_| {
            let hands = self.hands.iter().map(|hand| hand.cards().to_vec()).collect();
            CardEvent::RoundEnd { winner, hands }
        });
    }
}

#[inline(never)]
fn stack_of<C: Card, const N: usize>(places: &[u8], deck: &[C]) -> Stack<C, N> {
    let mut stack = Stack::EMPTY;
    for &card in places.iter().filter_map(|&place| deck.get(usize::from(place))) {
        stack.put(card);
    }
    stack
}
