//! A move as numbers for the network: what it does, the hand that it leaves, and whom it faces.
//! All of it comes from a [`Mover`], and so from what that seat can see.

use crate::game::Seat;
use crate::games::uno::tells::Tells;
use crate::games::uno::{Card, CardSet, Choice, Color, MAX_PLAYERS, Move, Mover, Rank, Rules};

/// How many numbers describe the position, and how many then describe each move in it.
pub(super) const OF_POSITION: usize = 8;
pub(super) const OF_MOVE: usize = 48;

/// Cards, of which some may be there twice. Only the wilds can be there more often.
#[derive(Clone, Copy, Default)]
struct Bag {
    once: CardSet,
    twice: CardSet,
    wilds: [u8; 2],
}

impl Bag {
    #[inline(never)]
    fn add(&mut self, card: Card) {
        if card.is_wild() {
            self.wilds[usize::from(card == Card::WILD_DRAW4)] += 1;
        } else {
            self.twice = self.twice | self.once & CardSet::only(card);
            self.once = self.once | CardSet::only(card);
        }
    }

    #[inline(never)]
    fn remove(&mut self, card: Card) {
        if card.is_wild() {
            self.wilds[usize::from(card == Card::WILD_DRAW4)] -= 1;
        } else {
            self.once = self.once - (CardSet::only(card) - self.twice);
            self.twice = self.twice - CardSet::only(card);
        }
    }

    /// Without the wilds.
    #[inline(never)]
    fn count(&self, kinds: CardSet) -> f32 {
        ((self.once & kinds).len() + (self.twice & kinds).len()) as f32
    }

    fn wild_count(&self) -> f32 {
        f32::from(self.wilds[0] + self.wilds[1])
    }
}

/// What all moves of one turn have in common.
pub(super) struct Position<'a> {
    mover: Mover<'a>,
    hand: Bag,
    unseen: Bag,
    /// How many of those have each colour, and how many are wilds.
    counts: [f32; 5],
    /// For each seat, the chance that it has no card of each colour, and no wild.
    lacks: [[f32; 5]; MAX_PLAYERS],
}

#[inline(never)]
fn of_color(index: usize) -> CardSet {
    CardSet::of_color(Color::ALL[index % 4])
}

impl<'a> Position<'a> {
    pub fn of(mover: Mover<'a>) -> Self {
        let mut hand = Bag::default();
        let has_wilds = mover.options().rules == Rules::Official;
        let once = match mover.options().rules {
            Rules::Numbers => CardSet::ALL - CardSet::WILDS - CardSet::ACTIONS,
            _ => CardSet::ALL - CardSet::WILDS,
        };
        let wilds = [4 * u8::from(has_wilds); 2];
        let mut unseen = Bag { once, twice: once - CardSet::of_rank(Rank::Zero), wilds };
        for card in mover.hand().cards() {
            hand.add(card);
            unseen.remove(card);
        }
        unseen.remove(mover.top());
        mover.discards().iter().for_each(|&card| unseen.remove(card));

        let mut counts = [unseen.wild_count(); 5];
        (0..4).for_each(|color| counts[color] = unseen.count(of_color(color)));
        let mut lacks = [[1.0; 5]; MAX_PLAYERS];
        for seat in mover.others() {
            lacks[seat] = lack_chances(mover.tells(seat), mover.hand_size(seat), counts);
        }
        Self { mover, hand, unseen, counts, lacks }
    }

    /// The chance that a hand with these tells has no card of each colour, and no wild.
    pub fn lack_chances(&self, tells: Tells, size: usize) -> [f32; 5] {
        lack_chances(tells, size, self.counts)
    }

    pub fn features(&self) -> [f32; OF_POSITION] {
        let mover = self.mover;
        let size = self.mover.hand().len() as f32;
        [
            1.0,
            f32::from(mover.seats_in() == 2),
            f32::from(mover.options().rules == Rules::Official),
            f32::from(mover.options().stacking),
            (size / 8.0).min(2.0),
            2.0 / size,
            self.nearness(mover.smallest_rival()),
            mover.draw_pile() as f32 / 50.0,
        ]
    }

    /// How near a seat is to going out: 1 with one card, ½ with two, and so on.
    #[inline(never)]
    fn nearness(&self, seat: Seat) -> f32 {
        1.0 / self.mover.hand_size(seat).max(1) as f32
    }

    pub fn features_of(&self, candidate: Move) -> [f32; OF_MOVE] {
        let Self { mover, mut hand, unseen, ref lacks, .. } = *self;
        let own = mover.seat();
        let is_pair = mover.seats_in() == 2;
        let mut color = mover.color();
        let mut card = None;
        let mut swap = None;
        let leads_on = matches!(candidate, Move::More(_));
        match (candidate.plain(), mover.penalty()) {
            (Move::Play { card: played, choice, .. }, _) => {
                hand.remove(played);
                card = Some(played);
                color = played.color().unwrap_or(color);
                match choice {
                    Choice::Color(named) => color = named,
                    Choice::Seat(seat) => swap = Some(seat.into()),
                    Choice::Nothing => {
                        let passes_on = mover.moves_hands(played) && !leads_on;
                        swap = passes_on.then(|| mover.previous_seat());
                    }
                }
            }
            (Move::NameColor(named), _) => color = named,
            // What counts then is whether the accused lacked the colour before.
            (Move::Challenge, Some(penalty)) => color = penalty.color_before,
            _ => {}
        }
        let plays = |rank| card.is_some_and(|card| card.rank() == rank);
        let top = card.unwrap_or(mover.top());
        let size = mover.hand().len() - usize::from(card.is_some());
        if swap.is_some() {
            hand = Bag::default();
        }

        // The opponents in the order in which they will move.
        let is_reversed = plays(Rank::Reverse);
        let hits = plays(Rank::Skip) || plays(Rank::Draw2) || plays(Rank::WildDraw4);
        let step = |seat, is_back| match mover.after(seat, is_reversed != is_back) {
            next if next == own => mover.after(own, is_reversed != is_back),
            next => next,
        };
        let victim = step(own, false);
        let first = if hits { step(victim, false) } else { victim };
        let second = step(first, false);
        let last = step(own, true);
        let goes_again = is_pair && (hits || is_reversed);

        let in_color = of_color(color as usize);
        let in_rank = CardSet::of_rank(top.rank());
        let fitting = in_color | in_rank;
        let mut colors = 0.0;
        let mut lone = 0.0;
        let mut longest = 0.0;
        let mut bridged = CardSet::EMPTY;
        let mut lacked_by_last = 0.0;
        for (index, lacked) in lacks[last][..4].iter().enumerate() {
            let count = hand.count(of_color(index));
            let others = hand.once - of_color(index);
            colors += f32::from(count > 0.0);
            lone += f32::from(count == 1.0);
            if index != color as usize && count > longest {
                longest = count;
            }
            bridged = bridged | hand.once & of_color(index) & others.of_same_ranks();
            lacked_by_last += count * lacked;
        }
        let held = hand.count(CardSet::ALL).max(1.0);
        let all_unseen = (unseen.count(CardSet::ALL) + unseen.wild_count()).max(1.0);
        let answered = hand.once.neighbours();
        // With two players, these can all be played in one run.
        let run = (0..3)
            .fold(fitting, |reach, _| reach | (hand.once & reach & CardSet::ACTIONS).neighbours());
        let in_run = hand.count(run & CardSet::ACTIONS);
        let connected = (0..3).fold(fitting, |reach, _| reach | (hand.once & reach).neighbours());
        let lack = |seat: Seat| lacks[seat][color as usize];
        let flag = f32::from;

        [
            // What the move does.
            flag(matches!(candidate, Move::Draw | Move::Pass)),
            flag(candidate == Move::Pass),
            flag(candidate == Move::Accept),
            flag(candidate == Move::Challenge),
            flag(plays(Rank::Wild)),
            flag(plays(Rank::WildDraw4)),
            flag(card.is_some_and(|card| !mover.honest_cards().contains(card))),
            flag(plays(Rank::Draw2)),
            flag(is_reversed),
            flag(hits) * 2.0 * self.nearness(victim),
            flag(goes_again),
            flag(leads_on),
            flag(color != mover.color()),
            flag(swap.is_some()),
            swap.map_or(0.0, |seat| 4.0 * (self.nearness(seat) - 1.0 / size as f32)),
            flag(mover.partner().is_some_and(|partner| swap.unwrap_or(first) == partner)),
            // The hand that it leaves.
            hand.count(in_color) / 3.0,
            flag(hand.count(in_color) == 0.0),
            flag(hand.count(in_rank - in_color) > 0.0),
            flag(goes_again && hand.count(fitting) + hand.wild_count() == 0.0),
            colors / 2.0,
            lone / 2.0,
            longest / 3.0,
            f32::from(hand.wilds[0]),
            f32::from(hand.wilds[1]),
            1.0 / held,
            hand.count(CardSet::ACTIONS) / 2.0,
            hand.count(CardSet::ACTIONS & in_color) / 2.0,
            hand.count(CardSet::of_rank(Rank::Draw2)),
            2.0 * hand.count(bridged) / held,
            hand.count(bridged & in_color) / 2.0,
            in_run / 2.0,
            2.0 / (1.0 + hand.count(CardSet::ALL) - in_run).max(1.0),
            hand.count(connected) / held,
            // The cards that may come, and on how many of them the hand can go on.
            2.0 * unseen.count(answered) / all_unseen,
            unseen.count(answered & fitting) / unseen.count(fitting).max(1.0),
            8.0 * unseen.count(in_color) / all_unseen - 2.0,
            12.0 * unseen.count(in_rank - in_color) / all_unseen,
            // The opponents.
            2.0 * self.nearness(first),
            (mover.hand_size(first) as f32 / 8.0).min(2.0),
            2.0 * lack(first),
            2.0 * lack(first) * self.nearness(first),
            lacks[first][Tells::WILDS],
            2.0 * self.nearness(second),
            2.0 * lack(second),
            2.0 * self.nearness(last),
            2.0 * lack(last),
            2.0 * lacked_by_last / held,
        ]
    }
}

/// The chance that a hand has no card of each kind, if the `unseen` ones are dealt to fit its tells.
fn lack_chances(tells: Tells, size: usize, unseen: [f32; 5]) -> [f32; 5] {
    let total: f32 = tells.0.iter().zip(unseen).map(|(odds, count)| odds * count).sum();
    let mut chances = [1.0; 5];
    for (kind, chance) in chances.iter_mut().enumerate() {
        let other = 1.0 - tells.0[kind] * unseen[kind] / (total + 0.01);
        // More cards than these change little.
        (0..size.min(12)).for_each(|_| *chance *= other);
    }
    chances
}
