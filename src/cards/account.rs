//! One way in which a round may have gone, with a guess for every card that the viewer has not seen.

use crate::game::Seat;
use crate::rng::Rng;
use std::fmt;

/// Of each hand, so many turns are kept. Older ones tell little, and would make long rounds slow.
const TURNS_KEPT: usize = 24;

/// In place of a turn, for a card that has not been played.
pub(super) const NEVER: usize = usize::MAX;

/// How likely a move is, from 0 to 1: for a player with good habits, and for a careless one.
pub type Fit = [f64; 2];

/// The fit of a move, if its player holds these cards, oldest first.
pub type Likelihood = Box<dyn FnMut(&[u8]) -> Fit>;

/// Room for the cards of one hand, or of the pile.
pub(super) type Room = [u8; 256];

/// One move of a hand.
pub(super) struct Turn {
    pub likelihood: Likelihood,
    /// What that gave for the present guesses, and for the change that is being tried.
    pub fit: Fit,
    pub tried_fit: Fit,
}

/// One card's stay in a hand. It was there in the turns `came..left` of that hand.
#[derive(Clone, Copy)]
pub(super) struct Stay {
    pub card: u8,
    pub came: usize,
    pub left: usize,
    /// From which shuffle it was drawn. Only cards of one shuffle can be taken for each other.
    pub shuffle: usize,
    pub is_seen: bool,
}

/// The past of one hand, or of the pile, which has no turns.
#[derive(Default)]
pub(super) struct Story {
    pub stays: Vec<Stay>,
    pub turns: Vec<Turn>,
}

/// Where every card was during a round, as far as one viewer can tell, and a guess for the rest.
/// A card is a number here, so that all games share one copy of this code. A deck has at most 255.
///
/// Tell it what happened, in that order. Its guesses then fit the cards that were played and seen,
/// and [`rate_moves`](super::rate_moves) makes them fit the players' choices too. A method answers
/// `None` if no round can have gone like that.
pub struct Account {
    /// The hands, and last the pile with its top card at the end.
    pub(super) stories: Vec<Story>,
    /// Those under `top`.
    discards: Vec<u8>,
    pub(super) top: u8,
    shuffles: usize,
    pub(super) rng: Rng,
}

impl Account {
    /// Deals `each` cards to each of `seats` from `pile`, which lies beside the card `top`.
    pub fn new(pile: &[u8], top: u8, (seats, each): (usize, usize), rng: &mut Rng) -> Option<Self> {
        let stories = (0..=seats).map(|_| Story::default()).collect();
        let rng = Rng::new(rng.seed());
        let mut account = Self { stories, discards: Vec::new(), top, shuffles: 0, rng };
        account.shuffle_in(pile);
        for seat in 0..seats {
            account.draw(seat, each)?;
        }
        Some(account)
    }

    /// These cards are shuffled, and put under the pile.
    #[inline(never)]
    pub fn shuffle_in(&mut self, cards: &[u8]) {
        self.shuffles += 1;
        let Some(pile) = self.stories.last_mut() else { return };
        for (count, &card) in cards.iter().enumerate() {
            let stay = Stay { card, came: 0, left: NEVER, shuffle: self.shuffles, is_seen: false };
            pile.stays.insert(self.rng.below(count + 1), stay);
        }
    }

    /// All discards but the top one are shuffled in.
    pub fn reshuffle(&mut self) {
        let discards = std::mem::take(&mut self.discards);
        self.shuffle_in(&discards);
    }

    /// `seat` draws `count` cards.
    #[inline(never)]
    pub fn draw(&mut self, seat: Seat, count: usize) -> Option<()> {
        let (pile, hands) = self.stories.split_last_mut()?;
        let hand = hands.get_mut(seat)?;
        for _ in 0..count {
            hand.stays.push(Stay { came: hand.turns.len(), ..pile.stays.pop()? });
        }
        Some(())
    }

    /// The newest card of `seat` that the viewer has not seen turns out to be `card`.
    pub fn see(&mut self, seat: Seat, card: u8) -> Option<()> {
        self.fetch(seat, card)?.is_seen = true;
        Some(())
    }

    /// The whole hand of `seat` is about to be shown, so [`see`](Self::see) may name any card of it.
    #[inline(never)]
    pub fn cover(&mut self, seat: Seat) -> Option<()> {
        for stay in &mut self.stories.get_mut(seat)?.stays {
            // When the played cards came no longer matters.
            stay.is_seen = stay.left != NEVER;
        }
        Some(())
    }

    /// `seat` makes a move. Tell this before its card is [played](Self::play).
    #[inline(never)]
    pub fn turn(&mut self, seat: Seat, likelihood: Likelihood) -> Option<()> {
        let Story { stays, turns } = self.stories.get_mut(seat)?;
        turns.push(Turn { likelihood, fit: [0.0; 2], tried_fit: [0.0; 2] });
        if turns.len() > TURNS_KEPT {
            turns.remove(0);
            stays.retain_mut(|stay| {
                stay.came = stay.came.saturating_sub(1);
                if stay.left != NEVER {
                    stay.left = stay.left.saturating_sub(1);
                }
                stay.left > 0
            });
        }
        Some(())
    }

    /// `seat` puts `card` onto the discards.
    #[inline(never)]
    pub fn play(&mut self, seat: Seat, card: u8) -> Option<()> {
        let Story { stays, turns } = self.stories.get_mut(seat)?;
        let now = turns.len();
        match stays.iter().position(|it| it.is_seen && it.left == NEVER && it.card == card) {
            // It was held in no turn that was told, as the viewer's own are not.
            Some(place) if stays[place].came == now => _ = stays.remove(place),
            Some(place) => stays[place].left = now,
            None => self.fetch(seat, card)?.left = now,
        }
        self.discards.push(std::mem::replace(&mut self.top, card));
        Some(())
    }

    /// Hands move: each seat `s` gets what `from[s]` held.
    pub fn exchange(&mut self, from: &[Seat]) -> Option<()> {
        let mut moved = Vec::new();
        for &giver in from.iter().chain([&from.len()]) {
            moved.push(std::mem::take(self.stories.get_mut(giver)?));
        }
        self.stories = moved;
        Some(())
    }

    /// The cards that `seat` holds now, oldest first.
    #[inline(never)]
    pub fn hand(&self, seat: Seat) -> Vec<u8> {
        let Some(story) = self.stories.get(seat) else { return Vec::new() };
        story.held_in(story.turns.len(), &mut [0; 256]).to_vec()
    }

    /// The cards of the face-down pile, from the bottom up.
    pub fn pile(&self) -> Vec<u8> {
        self.hand(self.stories.len() - 1)
    }

    /// How many of them were put under the others.
    pub fn buried(&self) -> usize {
        let pile = self.stories.last().map_or(&[][..], |story| &story.stays);
        let upper = pile.last().map_or(0, |stay| stay.shuffle);
        pile.iter().filter(|stay| stay.shuffle != upper).count()
    }

    /// Whether the hands have these sizes, and the pile that one.
    #[inline(never)]
    pub fn has_sizes(&self, hands: &[usize], pile: usize) -> bool {
        let size = |story: usize| hands.get(story).copied().unwrap_or(pile);
        self.stories.len() == hands.len() + 1
            && (0..self.stories.len()).all(|story| self.hand(story).len() == size(story))
    }

    /// Makes `card` one of the unseen cards of `seat`, by a trade with wherever it was supposed to
    /// be. It takes the newest place of the same shuffle, if there is one.
    #[inline(never)]
    fn fetch(&mut self, seat: Seat, card: u8) -> Option<&mut Stay> {
        let is_open = |stay: &Stay| !stay.is_seen && stay.left == NEVER;
        let size = self.stories.get(seat)?.stays.len();
        for is_strict in [true, false] {
            for place in (0..size).rev() {
                let own = self.stories[seat].stays[place];
                let is_it = |it: &&mut Stay| {
                    it.card == card && is_open(it) && (it.shuffle == own.shuffle || !is_strict)
                };
                let mut all = self.stories.iter_mut().flat_map(|story| &mut story.stays);
                if is_open(&own)
                    && let Some(found) = all.find(is_it)
                {
                    found.card = own.card;
                    let fetched = &mut self.stories[seat].stays[place];
                    fetched.card = card;
                    return Some(fetched);
                }
            }
        }
        None
    }
}

impl Story {
    /// The cards that were held in this turn.
    pub fn held_in<'a>(&self, turn: usize, room: &'a mut Room) -> &'a [u8] {
        let mut count = 0_u8;
        // Without a branch, which the processor could not guess.
        for stay in &self.stays {
            room[usize::from(count)] = stay.card;
            count = count.wrapping_add(u8::from((stay.came <= turn) & (turn < stay.left)));
        }
        &room[..count.into()]
    }
}

impl fmt::Debug for Account {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Account").finish_non_exhaustive()
    }
}
