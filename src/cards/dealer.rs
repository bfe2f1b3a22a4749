//! Deals that explain how the players have moved, by the method of Metropolis.
//!
//! Few random deals would explain a whole round. So the dealer keeps one [`Account`], and changes it
//! by two cards at a time. A change stays if it explains the moves at least as well, and otherwise
//! only by chance. In the long run, each deal then comes as often as it is likely.

use super::Account;
use super::account::{Fit, NEVER, Room, Stay, Story};
use std::ops::Range;

/// So many changes are tried between two deals.
const STEPS: usize = 24;

/// With large hands and many turns there are fewer, so that a deal reads about this many cards at most.
const MOST_WORK: usize = 4800;

/// The first guesses explain nothing yet. So many deals are thrown away for each unseen card in a hand.
const WARM_UP: usize = 3;

/// Nobody says how a player chooses. So all three ways are followed at once, and the moves decide
/// which counts: always by good habits, always carelessly, or now so and now so.
#[derive(Clone, Copy)]
struct Ways([f64; 3]);

impl Ways {
    /// Before any move. The playouts go on by good habits, so those get the benefit of the doubt.
    const AT_FIRST: Self = Self([0.5, 0.35, 0.15]);

    fn add_turn(&mut self, [by_habit, careless]: Fit) {
        self.0[0] *= by_habit;
        self.0[1] *= careless;
        self.0[2] *= (by_habit + careless) / 2.0;
    }

    fn total(self) -> f64 {
        self.0[0] + self.0[1] + self.0[2]
    }
}

/// A story of the account, and one of its stays.
type Place = (usize, usize);

/// Gives one deal after another, each much like the one before.
pub(super) struct Dealer {
    account: Account,
    /// Those of all unseen cards. The first `in_hands` of them are not in the pile.
    places: Vec<Place>,
    in_hands: usize,
    room: Room,
    steps: usize,
}

impl Dealer {
    /// Starts from an account of the whole round so far.
    pub fn new(mut account: Account) -> Self {
        let mut places = Vec::new();
        let mut in_hands = 0;
        let mut room = [0; 256];
        let mut work = 1;
        for (index, story) in account.stories.iter_mut().enumerate() {
            in_hands = places.len();
            for (place, stay) in story.stays.iter().enumerate() {
                if !stay.is_seen {
                    places.push((index, place));
                }
            }
            let turns = 0..story.turns.len();
            work = work.max(turns.len() * story.stays.len());
            story.try_out(&turns, 0.0, &mut room);
            story.keep(&turns);
        }
        let steps = (MOST_WORK / work).clamp(1, STEPS);
        let mut dealer = Self { account, places, in_hands, room, steps };
        for _ in 0..WARM_UP * in_hands {
            dealer.deal();
        }
        dealer
    }

    #[inline(never)]
    pub fn deal(&mut self) -> &Account {
        for _ in 0..self.steps {
            self.try_change();
        }
        &self.account
    }

    fn try_change(&mut self) {
        let Some((one, other)) = self.pick() else { return };
        let (turns, other_turns) = self.turns_changed_by(one, other);
        let needed = f64::from(self.account.rng.fraction());

        self.trade(one, other);
        let stories = &mut self.account.stories;
        // The other hand may yet make up for a loss in the first.
        let least = if other_turns.is_empty() { needed } else { 0.0 };
        let gain = stories[one.0].try_out(&turns, least, &mut self.room);
        if gain * stories[other.0].try_out(&other_turns, needed / gain, &mut self.room) < needed {
            return self.trade(one, other);
        }
        stories[one.0].keep(&turns);
        stories[other.0].keep(&other_turns);
    }

    /// The turns in which each of two cards was held. Within one hand, the first range has all.
    fn turns_changed_by(&self, one: Place, other: Place) -> (Range<usize>, Range<usize>) {
        let held = |(story, place): Place| {
            let Story { stays, turns } = &self.account.stories[story];
            stays[place].came..stays[place].left.min(turns.len())
        };
        let (first, second) = (held(one), held(other));
        if one.0 == other.0 {
            (first.start.min(second.start)..first.end.max(second.end), 0..0)
        } else {
            (first, second)
        }
    }

    /// Two cards that may trade places: either two that are still hidden, or two of one hand, which
    /// changes which of them came first.
    fn pick(&mut self) -> Option<(Place, Place)> {
        let rng = &mut self.account.rng;
        let (one, other) = if rng.below(2) == 0 {
            (self.pick_unplayed(self.in_hands)?, self.pick_unplayed(self.places.len())?)
        } else {
            let one = rng.pick(&self.places[..self.in_hands])?;
            (one, (one.0, rng.below(self.account.stories[one.0].stays.len())))
        };
        let (a, b) = (*self.stay(one), *self.stay(other));
        // Of two cards that came together the order counts too, once one of them has been played.
        let differ = a.came != b.came || a.left != b.left;
        let is_in_time = one.0 != other.0 || (differ && a.came < b.left && b.came < a.left);
        (is_in_time && !b.is_seen && a.shuffle == b.shuffle).then_some((one, other))
    }

    /// One of the first `count` places whose card is still there.
    fn pick_unplayed(&mut self, count: usize) -> Option<Place> {
        const TRIES: usize = 8;
        for _ in 0..TRIES {
            let place = self.account.rng.pick(&self.places[..count])?;
            if self.stay(place).left == NEVER {
                return Some(place);
            }
        }
        None
    }

    #[inline(always)]
    fn stay(&mut self, (story, place): Place) -> &mut Stay {
        &mut self.account.stories[story].stays[place]
    }

    fn trade(&mut self, one: Place, other: Place) {
        let (a, b) = (*self.stay(one), *self.stay(other));
        *self.stay(one) = Stay { came: a.came, ..b };
        *self.stay(other) = Stay { came: b.came, ..a };
    }
}

impl Story {
    /// How many times as likely the story has become by a change in these turns. It stops as soon
    /// as that is less than `needed`.
    #[inline(never)]
    fn try_out(&mut self, turns: &Range<usize>, needed: f64, room: &mut Room) -> f64 {
        if turns.is_empty() {
            return 1.0;
        }
        let mut before = Ways::AT_FIRST;
        let mut after = Ways::AT_FIRST;
        for (number, turn) in self.turns.iter().enumerate() {
            before.add_turn(turn.fit);
            if !turns.contains(&number) {
                after.add_turn(turn.fit);
            }
        }
        for number in turns.clone().rev() {
            if after.total() < needed * before.total() {
                break;
            }
            let hand = self.held_in(number, room);
            let turn = &mut self.turns[number];
            turn.tried_fit = (turn.likelihood)(hand);
            after.add_turn(turn.tried_fit);
        }
        after.total() / before.total()
    }

    fn keep(&mut self, turns: &Range<usize>) {
        self.turns[turns.clone()].iter_mut().for_each(|turn| turn.fit = turn.tried_fit);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Rng;

    /// In how many of 1,000 deals a player holds card 0, after three moves that fit like `earlier`
    /// and one that good habits make only with that card, and carelessness only with card 1.
    fn deals_with_card_0(earlier: Fit) -> usize {
        let mut account = Account::new(&[0, 1], 2, (1, 1), &mut Rng::new(1)).unwrap();
        for _ in 0..3 {
            account.turn(0, Box::new(move |_| earlier)).unwrap();
        }
        let telling = |hand: &[u8]| if hand == [0] { [1.0, 0.02] } else { [0.02, 1.0] };
        account.turn(0, Box::new(telling)).unwrap();
        let mut dealer = Dealer::new(account);
        (0..1000).filter(|_| dealer.deal().hand(0) == [0]).count()
    }

    #[test]
    fn earlier_moves_decide_how_a_later_one_is_read() {
        assert!(deals_with_card_0([1.0, 0.02]) > 900);
        assert!(deals_with_card_0([0.02, 1.0]) < 100);
    }
}
