//! Any game behind moves written as text.

use crate::analysis::{self, RatedMove};
use crate::bots::{self, Bot, Settings};
use crate::error::{Code, Result};
use crate::game::{Details, Game, Outcome, Seat, game_over};
use crate::options::{self, Options};
use crate::playthrough::{MAX_MOVES, Playthrough};
use crate::record::{self, Tags};
use crate::state::{impossible, read_events, state_json, to_json};
use crate::value::Value;
use std::fmt::Display;

/// A game of any kind. Every refused call leaves it as it was.
pub trait Referee {
    /// The game's name in the catalogue.
    fn id(&self) -> &'static str;

    /// How many play.
    fn seats(&self) -> usize;

    /// The seat to move, or `None` when the game is over.
    fn to_move(&self) -> Option<Seat>;

    /// How the game ended, if it has.
    fn outcome(&self) -> Option<Outcome>;

    /// Every move of the seat to move, each once. Empty exactly when the game is over.
    fn legal_moves(&self) -> Vec<String>;

    /// The parts of each of the [`legal_moves`](Self::legal_moves), in their order.
    fn move_details(&self) -> Vec<Details> {
        vec![Details::new(); self.legal_moves().len()]
    }

    /// How many [`legal_moves`](Self::legal_moves) there are, and then the number of each. Within
    /// one release and kind of game, a number always stands for the same text.
    #[doc(hidden)]
    fn legal_numbers(&mut self) -> &[u16];

    /// Plays a move whose number was just listed, and answers whether this is one.
    #[doc(hidden)]
    fn play_number(&mut self, number: u16) -> bool;

    /// Plays a move. Letter case and spaces around it do not matter.
    fn play(&mut self, text: &str) -> Result<()>;

    /// Takes back `count` moves.
    fn undo(&mut self, count: usize) -> Result<()>;

    /// The state as `viewer` may know it. `None` is a spectator.
    fn state_json(&self, viewer: Option<Seat>) -> Result<String>;

    /// What has happened as `viewer` saw it, from event number `from` on, as a JSON array.
    fn events_json(&self, viewer: Option<Seat>, from: usize) -> Result<String>;

    /// The record, with `tags` or else those that the game was loaded with.
    fn save(&self, tags: Option<&Tags>) -> Result<String>;

    /// The tags that the game was loaded with.
    fn tags(&self) -> &Tags;

    /// That computer player's move for the seat to move.
    fn bot_move(&self, bot: &str, settings: &Settings) -> Result<String>;

    /// Every legal move once, best first, judged by what the seat to move has seen. A referee that
    /// does not override this knows nothing: every move gets ½, with a margin of ½.
    fn analyze(&self, _settings: &Settings) -> Result<Vec<RatedMove>> {
        self.to_move().ok_or_else(game_over)?;
        let unknown = |r#move| RatedMove { r#move, chance: 0.5, margin: 0.5 };
        Ok(self.legal_moves().into_iter().map(unknown).collect())
    }

    /// Puts these events, as JSON, before those that a sample was made from.
    #[doc(hidden)]
    fn recall(&mut self, _events: &str) -> Result<()> {
        Ok(())
    }
}

pub(crate) struct Refereed<G: Game> {
    game: Playthrough<G>,
    bots: &'static [Bot<G>],
    tags: Tags,
    /// The legal moves, if they have been asked for by number since the position changed.
    listed: Vec<G::Move>,
    /// What [`Referee::legal_numbers`] last answered.
    numbers: Vec<u16>,
}

impl<G: Game> Refereed<G> {
    pub fn boxed(game: Playthrough<G>, bots: &'static [Bot<G>], tags: Tags) -> Box<dyn Referee> {
        Box::new(Self { game, bots, tags, listed: Vec::new(), numbers: Vec::new() })
    }
}

fn check_viewer(viewer: Option<Seat>, seats: usize) -> Result<()> {
    let seat = Value::from(viewer.unwrap_or(0));
    options::integer(Code::BadArgument, "seat", &seat, 0..=seats as u64 - 1).map(drop)
}

impl<G: Game> Referee for Refereed<G> {
    fn id(&self) -> &'static str {
        G::ID
    }

    fn seats(&self) -> usize {
        self.game.position().seats()
    }

    fn to_move(&self) -> Option<Seat> {
        self.game.position().to_move()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.position().outcome()
    }

    fn legal_moves(&self) -> Vec<String> {
        let mut texts = Vec::new();
        for legal in self.game.position().legal_moves() {
            texts.push(legal.to_string());
        }
        texts
    }

    fn move_details(&self) -> Vec<Details> {
        self.game.position().legal_moves().into_iter().map(G::details).collect()
    }

    fn legal_numbers(&mut self) -> &[u16] {
        self.listed.clear();
        if self.outcome().is_none() {
            self.game.position().list_moves(&mut self.listed);
        }
        self.numbers.clear();
        self.numbers.push(self.listed.len() as u16);
        for &legal in &self.listed {
            self.numbers.push(legal.into());
        }
        &self.numbers
    }

    fn play_number(&mut self, number: u16) -> bool {
        let index = self.numbers.iter().skip(1).position(|&listed| listed == number);
        let Some(&legal) = index.and_then(|index| self.listed.get(index)) else {
            return false;
        };
        let has_room = self.game.move_count() < MAX_MOVES;
        if has_room {
            self.listed.clear();
            self.game.play_unchecked(legal);
        }
        has_room
    }

    fn play(&mut self, text: &str) -> Result<()> {
        self.to_move().ok_or_else(game_over)?;
        self.listed.clear();
        self.game.play(record::spelled(text).parse()?)
    }

    fn undo(&mut self, count: usize) -> Result<()> {
        self.listed.clear();
        self.game.undo(count)
    }

    fn state_json(&self, viewer: Option<Seat>) -> Result<String> {
        check_viewer(viewer, self.seats())?;
        Ok(state_json(&self.game, viewer))
    }

    fn events_json(&self, viewer: Option<Seat>, from: usize) -> Result<String> {
        check_viewer(viewer, self.seats())?;
        Ok(to_json(&self.game.events(viewer, from)))
    }

    fn save(&self, tags: Option<&Tags>) -> Result<String> {
        let seed = self.game.seed().ok_or_else(|| {
            Code::BadArgument.because("no_record", "A sample has no record. Save the real game.")
        })?;
        let mut options = options::values(&self.game.options().clone().fields());
        if G::HAS_CHANCE {
            options.push((options::SEED.to_owned(), seed.into()));
        }
        let mut moves = self.game.moves().iter().map(|played| played as &dyn Display);
        record::write(G::ID, &options, tags.unwrap_or(&self.tags), &mut moves)
    }

    fn tags(&self) -> &Tags {
        &self.tags
    }

    fn bot_move(&self, bot: &str, settings: &Settings) -> Result<String> {
        Ok(bots::find(self.bots, bot)?.choose(&self.game, settings)?.to_string())
    }

    fn analyze(&self, settings: &Settings) -> Result<Vec<RatedMove>> {
        analysis::analyze(&self.game, settings)
    }

    fn recall(&mut self, events: &str) -> Result<()> {
        if G::ROUND_EVENT.is_some() {
            self.game.recall(read_events::<G>(events).ok_or_else(impossible)?);
        }
        Ok(())
    }
}
