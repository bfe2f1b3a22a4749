//! The events of a game, as each seat saw them.

use crate::game::sight::Begins;
use crate::game::{Event, EventOf, Game, Listener, Seat, Telling, begin};

struct Entry<G: Game> {
    public: EventOf<G>,
    /// The seats that saw more than a spectator.
    private: Vec<(Seat, EventOf<G>)>,
}

pub(super) struct EventLog<G: Game> {
    /// What came before the start of a sample, as `viewer` saw it.
    given: Vec<EventOf<G>>,
    viewer: Option<Seat>,
    entries: Vec<Entry<G>>,
    /// Where the events of each move begin.
    move_starts: Vec<usize>,
    /// The position after the moves told so far.
    game: G,
}

/// Runs `act` with a listener that writes into `entries`.
fn writing<G: Game, T>(
    entries: &mut Vec<Entry<G>>,
    seats: usize,
    act: impl FnOnce(&mut Listener<G::Event>) -> T,
) -> T {
    act(&mut Listener::new(&mut |as_seen_by: Telling<G::Event>| {
        let public = as_seen_by(None);
        let private = (0..seats)
            .map(|seat| (seat, as_seen_by(Some(seat))))
            .filter(|(_, event)| *event != public)
            .map(|(seat, event)| (seat, Event::Own(event)))
            .collect();
        entries.push(Entry { public: Event::Own(public), private });
    }))
}

impl<G: Game> EventLog<G> {
    pub fn from_start(options: &G::Options, seed: u64, seats: usize) -> Self {
        let mut entries = Vec::new();
        let game = writing(&mut entries, seats, |listener| begin::<G>(options, seed, listener));
        Self { given: Vec::new(), viewer: None, entries, move_starts: Vec::new(), game }
    }

    /// Continues what one viewer has seen, from a position that fits it.
    pub fn continuing(given: Vec<EventOf<G>>, viewer: Option<Seat>, game: G) -> Self {
        let mut log = Self { given, viewer, entries: Vec::new(), move_starts: Vec::new(), game };
        log.tell_end();
        log
    }

    /// What it was continued from.
    pub fn given(&self) -> (&[EventOf<G>], Option<Seat>) {
        (&self.given, self.viewer)
    }

    pub fn recall(&mut self, mut earlier: Vec<EventOf<G>>) {
        earlier.append(&mut self.given);
        self.given = earlier;
    }

    /// Tells those of `moves` that have not been told yet.
    pub fn catch_up(&mut self, moves: &[G::Move]) {
        for &played in &moves[self.move_starts.len()..] {
            self.move_starts.push(self.entries.len());
            self.announce(Event::Move { seat: self.game.seat_of(played), r#move: played });
            let game = &mut self.game;
            writing(&mut self.entries, game.seats(), |listener| {
                super::advance(game, played, listener)
            });
            self.tell_end();
        }
    }

    /// Forgets all after the first `moves` moves. Gives its game, if that must be set to the
    /// position after them.
    pub fn rewind(&mut self, moves: usize) -> Option<&mut G> {
        if let Some(&start) = self.move_starts.get(moves) {
            self.entries.truncate(start);
            self.move_starts.truncate(moves);
        }
        // Also if nothing was told, since a sample's start may have been dealt anew.
        (self.move_starts.len() == moves).then_some(&mut self.game)
    }

    pub fn seen_by(&self, viewer: Option<Seat>, from: usize) -> Vec<EventOf<G>> {
        let mut seen = Vec::new();
        for number in from..self.len() {
            let is_others =
                number < self.given.len() && self.viewer.is_some_and(|own| viewer != Some(own));
            seen.push(match self.at(number, viewer).clone() {
                Event::Own(own) if is_others => Event::Own(G::conceal(own)),
                event => event,
            });
        }
        seen
    }

    /// The number of the latest event that `begins`, or else 0.
    pub fn latest(&self, begins: Begins<G>) -> usize {
        (0..self.len()).rfind(|&number| begins(self.at(number, None))).unwrap_or(0)
    }

    fn at(&self, number: usize, viewer: Option<Seat>) -> &EventOf<G> {
        self.given.get(number).unwrap_or_else(|| {
            let entry = &self.entries[number - self.given.len()];
            let private = entry.private.iter().find(|(seat, _)| Some(*seat) == viewer);
            private.map_or(&entry.public, |(_, event)| event)
        })
    }

    /// Who made each move, the latest first.
    pub fn movers(&self) -> impl Iterator<Item = Seat> {
        self.move_starts.iter().rev().filter_map(|&start| match self.entries[start].public {
            Event::Move { seat, .. } => Some(seat),
            _ => None,
        })
    }

    pub fn len(&self) -> usize {
        self.given.len() + self.entries.len()
    }

    fn tell_end(&mut self) {
        if let Some(outcome) = self.game.outcome() {
            self.announce(Event::End(outcome));
        }
    }

    fn announce(&mut self, public: EventOf<G>) {
        self.entries.push(Entry { public, private: Vec::new() });
    }
}
