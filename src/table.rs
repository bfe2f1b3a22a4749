//! A game as people play it: each seat makes its own moves, and a call may take a moment.

use crate::error::{Code, Result};
use crate::game::{Outcome, Seat, game_over, not_your_turn};
use crate::playthrough::MAX_MOVES;
use crate::record::{self, Relation, Tags};
use crate::referee::Referee;
use crate::value::whole_number;

/// The tag with the number and the text of a laid move. The moves of the record end before it.
const OPEN_CALL: &str = "open-call";

/// A game, and perhaps a move that lies on the table while its call is open.
///
/// The game has not had that move yet. A branch of it has, with the call, and that branch is what
/// the players see meanwhile.
///
/// ```
/// use spieltisch::table::Table;
///
/// let deal = "players: 2\nhand_size: 2\ndeck: red-7 red-1 blue-2 green-1 red-9\nseed: 1";
/// let record = format!("spieltisch 1\ngame: uno\nrules: official\n{deal}\nmoves:");
/// let mut table = Table::new(spieltisch::load(&record)?);
/// table.play_as(0, "red-7", true)?;
/// assert!(table.save(None)?.contains("@open-call: 1 red-7"));
/// table.play_as(1, "red-1", false)?; // too late to catch seat 0
/// assert!(table.save(None)?.contains("red-7! red-1"));
/// # Ok::<(), spieltisch::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Table {
    game: Box<dyn Referee>,
    laid: Option<Laid>,
    /// Whether the game's tags named an open call. That tag is then the table's, and not the user's.
    was_open: bool,
}

/// A move whose call is open.
#[derive(Clone, Debug)]
pub struct Laid {
    seat: Seat,
    /// What the game gets if its player is caught.
    plain: String,
    called: String,
    after: Box<dyn Referee>,
}

impl Laid {
    /// Lays the move, if it is legal and owes a call.
    fn new(game: &dyn Referee, text: &str) -> Option<Self> {
        let (seat, plain) = game.read_move(text).ok()?;
        let called = game.with_call(&plain).filter(|called| *called != plain)?;
        game.seat_moves(seat).ok()?.contains(&plain).then_some(())?;
        let mut after = game.branch();
        after.play(&called).ok()?;
        Some(Self { seat, plain, called, after })
    }

    /// Who has laid it.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// The move, without its call.
    pub fn text(&self) -> &str {
        &self.plain
    }

    /// What the move brings, as a spectator sees it, as a JSON array.
    pub fn events_json(&self) -> Result<String> {
        self.after.events_json(None, 0)
    }

    /// The state that `viewer` sees meanwhile.
    pub fn state_json(&self, viewer: Option<Seat>) -> Result<String> {
        match viewer {
            Some(seat) if self.has_secret_for(seat)? => self.after.state_while_laid(seat),
            _ => self.after.state_json(viewer),
        }
    }

    /// What `seat` may play meanwhile. With a secret it must wait, or its moves would show that.
    pub fn seat_moves(&self, seat: Seat) -> Result<Vec<String>> {
        if self.has_secret_for(seat)? { Ok(Vec::new()) } else { self.after.seat_moves(seat) }
    }

    /// Whether the move shows this seat something that it shows no spectator.
    fn has_secret_for(&self, seat: Seat) -> Result<bool> {
        Ok(self.after.events_json(Some(seat), 0)? != self.events_json()?)
    }
}

impl Table {
    /// Seats the game. If its record had an open call, that is open again.
    pub fn new(game: Box<dyn Referee>) -> Self {
        let open = game.tags().iter().find(|(name, _)| *name == OPEN_CALL);
        let laid = open.and_then(|(_, value)| {
            // A referee without a table keeps the tag as it plays on, so the number must fit.
            let (number, text) = value.split_once(' ')?;
            (whole_number(number)? == game.move_count() as u64 + 1).then_some(())?;
            Laid::new(&*game, text)
        });
        Self { was_open: laid.is_some(), game, laid }
    }

    /// The game, without a laid move.
    pub fn game(&self) -> &dyn Referee {
        &*self.game
    }

    /// The same, to keep.
    pub fn into_game(self) -> Box<dyn Referee> {
        self.game
    }

    /// The game's state for `viewer`. At a table, a game that may have no more moves is over, and
    /// drawn.
    pub fn state_json(&self, viewer: Option<Seat>) -> Result<String> {
        let is_full = self.game.move_count() >= MAX_MOVES;
        self.game.state_if(is_full.then_some(Outcome::MOST_MOVES), viewer)
    }

    /// Plays on or undoes in the game directly. If that succeeds, a laid move is taken back.
    pub fn change(&mut self, act: impl FnOnce(&mut dyn Referee) -> Result<()>) -> Result<()> {
        act(&mut *self.game).map(|()| self.laid = None)
    }

    /// The game, for what leaves its position as it is.
    #[cfg(all(target_arch = "wasm32", feature = "bindings"))]
    pub(crate) fn scratch(&mut self) -> &mut dyn Referee {
        &mut *self.game
    }

    /// The move whose call is open.
    pub fn laid(&self) -> Option<&Laid> {
        self.laid.as_ref()
    }

    /// Plays one of that seat's own moves or jumps. A refused one changes nothing.
    ///
    /// With `lays`, a move that [owes a call](crate::Game::with_call) is laid. The next move makes
    /// that call. Its player can also settle it by playing the move, with the call or without.
    pub fn play_as(&mut self, seat: Seat, text: &str, lays: bool) -> Result<()> {
        self.game.to_move().ok_or_else(game_over)?;
        let (shown, own) = match &self.laid {
            Some(laid) => (&*laid.after, laid.seat_moves(seat)?),
            None => (&*self.game, self.game.seat_moves(seat)?),
        };
        let (mover, text) = match shown.read_move(text) {
            Err(_) if own.is_empty() => return Err(not_your_turn()),
            read => read?,
        };
        // Its player may be next again, and hold the same card once more. That is a new move.
        if own.contains(&text) {
            self.settle(false)?;
            self.laid = if lays { Laid::new(&*self.game, &text) } else { None };
            return if self.laid.is_some() { Ok(()) } else { self.game.play(&text) };
        }
        match &mut self.laid {
            Some(laid)
                if laid.seat == seat && (text == laid.called || text == laid.plain && !lays) =>
            {
                self.change(|game| game.play(&text))
            }
            // The rule against another seat's move could tell what that seat holds.
            _ if own.is_empty() || mover != seat => Err(not_your_turn()),
            // It is not listed, so these refuse it, and name the rule.
            Some(laid) => laid.after.play(&text),
            None => self.game.play(&text),
        }
    }

    /// [Why](crate::Game::why_no_jump) that seat cannot jump onto what lies on the table. `tried`
    /// may be empty.
    pub fn why_no_jump(&self, seat: Seat, tried: &str) -> Option<&'static str> {
        let shown = self.laid.as_ref().map_or(&self.game, |laid| &laid.after);
        shown.why_no_jump(seat, tried)
    }

    /// Plays the laid move, if there is one: with its call, unless its player is caught.
    pub fn settle(&mut self, is_caught: bool) -> Result<()> {
        let Some(laid) = self.laid.take() else { return Ok(()) };
        self.game.play(if is_caught { &laid.plain } else { &laid.called })
    }

    /// Whether the seat to move has only the [move that is no decision](crate::Game::FORCED_MOVE).
    pub fn is_forced(&self) -> bool {
        self.laid.is_none() && self.game.is_forced()
    }

    /// Whether the last move has [promised another](crate::Game::leads_on).
    pub fn is_led_on(&self) -> bool {
        self.game.is_led_on()
    }

    /// Whether the people in the seats `own` may take back their move. They may until another
    /// person has answered it. Moves of `computers` are no answer.
    pub fn can_undo(&self, own: &[Seat], computers: &[Seat]) -> bool {
        self.moves_to_undo(own, computers).is_some()
    }

    /// Goes back to the last decision that one of `own` had, if they [may](Self::can_undo).
    pub fn undo_for(&mut self, own: &[Seat], computers: &[Seat]) -> Result<()> {
        if !self.can_undo(own, computers) {
            return Err(Code::IllegalMove.because("no_undo", "There is no move to take back."));
        }
        while let Some(count) = self.moves_to_undo(own, computers) {
            self.change(|game| game.undo(count))?;
            if !self.is_forced() && !self.is_led_on() {
                break;
            }
        }
        Ok(())
    }

    /// A laid move is not counted, since the game has not had it.
    fn moves_to_undo(&self, own: &[Seat], computers: &[Seat]) -> Option<usize> {
        if self.laid.as_ref().is_some_and(|laid| own.contains(&laid.seat)) {
            return Some(0);
        }
        let is_person = |seat| own.contains(&seat) || !computers.contains(&seat);
        let (seat, count) = self.game.last_move_by(&is_person)?;
        own.contains(&seat).then_some(count)
    }

    /// The tags that the game was loaded with.
    pub fn tags(&self) -> Tags {
        self.game.tags().without(if self.was_open { OPEN_CALL } else { "" })
    }

    /// The record with any open call, and with `tags` or else those that the game was loaded with.
    pub fn save(&self, tags: Option<Tags>) -> Result<String> {
        let mut tags = tags.unwrap_or_else(|| self.tags());
        if let Some(laid) = &self.laid {
            tags = tags.without(OPEN_CALL);
            tags.add(OPEN_CALL, &format!("{} {}", self.game.move_count() + 1, laid.plain))?;
        }
        self.game.save(Some(&tags))
    }

    /// How this game stands to another, and how many moves they have in common. Tags do not count.
    /// A laid move counts only where the other moves are the same.
    pub fn compare(&self, other: &Self) -> Result<(Relation, usize)> {
        let bare = |table: &Self| table.game.save(Some(&Tags::default()));
        let laid = self.laid().map(Laid::text);
        let other_laid = other.laid().map(Laid::text);
        Ok(match record::compare(&bare(self)?, &bare(other)?) {
            (Relation::Same, common) if laid != other_laid => {
                (Relation::of(laid.is_some(), other_laid.is_some()), common)
            }
            compared => compared,
        })
    }
}
