//! Deals that explain how the players have moved, by the method of Metropolis.
//!
//! Few random deals would explain a whole round. So the dealer keeps one [`Account`], and changes it
//! by two cards at a time. A change stays if it explains the moves at least as well, and otherwise
//! only by chance. In the long run, each deal then comes as often as it is likely.

use super::Account;
use super::account::{NEVER, Room, Stay, Story};
use std::ops::Range;

/// So many changes are tried between two deals.
const STEPS: usize = 24;

/// With large hands and many turns there are fewer, so that a deal reads about this many cards at most.
const MOST_WORK: usize = 4800;

/// The first guesses explain nothing yet. So many deals are thrown away for each unseen card in a hand.
const WARM_UP: usize = 3;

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
            story.try_out(&turns, 1.0, 0.0, &mut room);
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
        let stories = &self.account.stories;
        let before = stories[one.0].fit(&turns) * stories[other.0].fit(&other_turns);
        let needed = before * f64::from(self.account.rng.fraction());

        self.trade(one, other);
        let stories = &mut self.account.stories;
        let fit = stories[one.0].try_out(&turns, 1.0, needed, &mut self.room);
        if stories[other.0].try_out(&other_turns, fit, needed, &mut self.room) < needed {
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
        let is_in_time =
            one.0 != other.0 || (a.came != b.came && a.came < b.left && b.came < a.left);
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
    /// How likely these turns are with the present guesses.
    fn fit(&self, turns: &Range<usize>) -> f64 {
        self.turns[turns.clone()].iter().map(|turn| turn.fit).product()
    }

    /// Multiplies `fit` by how likely these turns are. It stops as soon as that is less than `needed`.
    #[inline(never)]
    fn try_out(&mut self, turns: &Range<usize>, mut fit: f64, needed: f64, room: &mut Room) -> f64 {
        for number in turns.clone().rev() {
            if fit < needed {
                break;
            }
            let hand = self.held_in(number, room);
            let turn = &mut self.turns[number];
            turn.tried_fit = (turn.likelihood)(hand);
            fit *= turn.tried_fit;
        }
        fit
    }

    fn keep(&mut self, turns: &Range<usize>) {
        self.turns[turns.clone()].iter_mut().for_each(|turn| turn.fit = turn.tried_fit);
    }
}
