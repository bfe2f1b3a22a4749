//! Any game behind moves written as text.

use crate::analysis::{self, RatedMove};
use crate::bots::{self, Bot, Mind, Settings, generic};
use crate::error::{Code, Result};
use crate::game::{Details, Game, Outcome, Seat, game_over};
use crate::options::{self, Options};
use crate::playthrough::{MAX_MOVES, Playthrough};
use crate::record::{self, Tags};
use crate::rng::Rng;
use crate::rows::{Label, Rows};
use crate::samples::read_events;
use crate::simulate::play_on;
use crate::state::{state_json_with, to_json};
use std::fmt::{self, Debug, Display};

/// A game of any kind. Every refused call leaves it as it was.
///
/// A [`Catalog`](crate::Catalog) makes these, and nothing else implements the trait. A
/// `Box<dyn Referee>` can be cloned, and sent to another thread.
pub trait Referee: Sealed + Send + Debug {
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

    /// What `seat` may play now: the legal moves if it is to move, and otherwise its jumps.
    fn seat_moves(&self, seat: Seat) -> Result<Vec<String>>;

    /// The parts of each of the [`legal_moves`](Self::legal_moves), in their order.
    fn move_details(&self) -> Vec<Details>;

    /// How many moves the game has had.
    fn move_count(&self) -> usize;

    /// Plays a move or a jump. Letter case and spaces around it do not matter.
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

    /// Every legal move once, best first, judged by what the seat to move has seen.
    fn analyze(&self, settings: &Settings) -> Result<Vec<RatedMove>>;
}

impl Clone for Box<dyn Referee> {
    fn clone(&self) -> Self {
        self.boxed_clone()
    }
}

/// What only this crate asks of a referee. Other crates cannot name it.
pub trait Sealed {
    fn boxed_clone(&self) -> Box<dyn Referee>;

    // For JavaScript.

    /// How many legal moves there are, and then the number of each. Within one release and kind of
    /// game, a number always stands for the same text. The list stays in its place until it is made
    /// again, and its count becomes 0 once the position changes.
    fn legal_numbers(&mut self) -> &[u16];

    /// Plays the move at this place in that list, and gives the next list. Nothing, if it has not.
    fn play_listed(&mut self, index: usize) -> Option<&[u16]>;

    /// Puts these events, as JSON, before those that a sample was made from.
    fn recall(&mut self, events: &str) -> Result<()>;

    fn add_rows(&self, rows: &mut Rows, label: &Label) -> Result<()>;

    // For a bot's questions.

    fn view_json(&self, viewer: Option<Seat>) -> Result<String>;

    /// Takes a sample back to its start, and deals anew what its viewer has not seen. A game
    /// without chance stays as it is, and answers false.
    fn redeal(&mut self, rng: &mut Rng, ends_with_round: bool) -> bool;

    /// The winner and the places, if the bot `random` played on for all. The game stays as it is.
    fn play_out(&mut self, mind: &mut Mind) -> (Option<Seat>, Vec<usize>);

    // For a table.

    /// Whether it has a [`Game::jump_option`].
    fn has_jumps(&self) -> bool;

    fn why_no_jump(&self, seat: Seat, tried: &str) -> Option<&'static str>;

    fn is_out(&self, seat: Seat) -> bool;

    fn event_count(&self) -> usize;

    /// The latest move of a seat that `counts`: that seat, and how many moves ago it began.
    fn last_move_by(&self, counts: &dyn Fn(Seat) -> bool) -> Option<(Seat, usize)>;

    fn is_forced(&self) -> bool;

    fn is_led_on(&self) -> bool;

    /// Who would make this move, and how the game spells it.
    fn read_move(&self, text: &str) -> Result<(Seat, String)>;

    /// [`Game::with_call`], to add the call.
    fn with_call(&self, text: &str) -> Option<String>;

    /// A game that goes on from here by itself. Its events are those from now on.
    fn branch(&self) -> Box<dyn Referee>;

    /// The state, in which a game that its rules have not ended shows the outcome `stopped`.
    fn state_if(&self, stopped: Option<Outcome>, viewer: Option<Seat>) -> Result<String>;

    /// The state with [`Game::view_while_laid`], of a branch that has had the laid move.
    fn state_while_laid(&self, seat: Seat) -> Result<String>;
}

/// A playout that goes on for longer counts as a draw.
const LONGEST_PLAYOUT: usize = 5000;

/// One game's engine answers no questions. Every referee's table of methods names those that do,
/// so the linker alone would keep them.
const ANSWERS_QUESTIONS: bool = !cfg!(feature = "one-game");

pub(crate) struct Refereed<G: Game> {
    game: Playthrough<G>,
    bots: &'static [Bot<G>],
    tags: Tags,
    /// The legal moves, if they have been asked for by number since the position changed.
    listed: Vec<G::Move>,
    /// What [`Sealed::legal_numbers`] last answered.
    numbers: Vec<u16>,
}

impl<G: Game> Refereed<G> {
    #[inline(never)]
    pub fn boxed(game: Playthrough<G>, bots: &'static [Bot<G>], tags: Tags) -> Box<dyn Referee> {
        Box::new(Self { game, bots, tags, listed: Vec::with_capacity(32), numbers: Vec::new() })
    }

    fn forget_listed(&mut self) {
        self.listed.clear();
        if let Some(count) = self.numbers.first_mut() {
            *count = 0;
        }
    }
}

impl<G: Game> Debug for Refereed<G> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} after {} moves", G::ID, self.game.move_count() as u64)
    }
}

fn texts<M: Display>(moves: Vec<M>) -> Vec<String> {
    let mut texts = Vec::new();
    for each in moves {
        texts.push(each.to_string());
    }
    texts
}

/// [`Game::with_call`] for a move as text.
pub(crate) fn with_call<G: Game>(text: &str, call: bool) -> Option<String> {
    Some(G::with_call(text.parse().ok()?, call)?.to_string())
}

fn check_viewer(viewer: Option<Seat>, seats: usize) -> Result<()> {
    let seat = viewer.unwrap_or(0).into();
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
        texts(self.game.position().legal_moves())
    }

    fn seat_moves(&self, seat: Seat) -> Result<Vec<String>> {
        check_viewer(Some(seat), self.seats())?;
        Ok(texts(self.game.position().seat_moves(seat)))
    }

    fn move_details(&self) -> Vec<Details> {
        self.game.position().legal_moves().into_iter().map(G::details).collect()
    }

    fn move_count(&self) -> usize {
        self.game.move_count()
    }

    fn play(&mut self, text: &str) -> Result<()> {
        self.to_move().ok_or_else(game_over)?;
        self.forget_listed();
        self.game.play(record::spelled(text).parse()?)
    }

    fn undo(&mut self, count: usize) -> Result<()> {
        self.forget_listed();
        self.game.undo(count)
    }

    fn state_json(&self, viewer: Option<Seat>) -> Result<String> {
        self.state_if(None, viewer)
    }

    fn events_json(&self, viewer: Option<Seat>, from: usize) -> Result<String> {
        check_viewer(viewer, self.seats())?;
        to_json(&self.game.events(viewer, from))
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
}

impl<G: Game> Sealed for Refereed<G> {
    fn boxed_clone(&self) -> Box<dyn Referee> {
        Self::boxed(self.game.clone(), self.bots, self.tags.clone())
    }

    #[inline(never)]
    fn legal_numbers(&mut self) -> &[u16] {
        self.listed.clear();
        if self.outcome().is_none() {
            self.game.position().list_moves(&mut self.listed);
        }
        let count = self.listed.len();
        if self.numbers.len() <= count {
            self.numbers = vec![0; 2 * count + 32];
        }
        self.numbers[0] = count as u16;
        for (number, &legal) in self.numbers[1..].iter_mut().zip(&self.listed) {
            *number = legal.into();
        }
        &self.numbers[..=count]
    }

    fn play_listed(&mut self, index: usize) -> Option<&[u16]> {
        let &legal = self.listed.get(index).filter(|_| self.game.move_count() < MAX_MOVES)?;
        self.game.play_unchecked(legal);
        Some(self.legal_numbers())
    }

    fn recall(&mut self, events: &str) -> Result<()> {
        if G::ROUND_EVENT.is_some() {
            self.game.recall(read_events::<G>(events)?);
        }
        Ok(())
    }

    fn add_rows(&self, rows: &mut Rows, label: &Label) -> Result<()> {
        rows.add(&self.game, label)
    }

    fn view_json(&self, viewer: Option<Seat>) -> Result<String> {
        if ANSWERS_QUESTIONS {
            to_json(&self.game.position().view(viewer))
        } else {
            Ok(String::new())
        }
    }

    fn redeal(&mut self, rng: &mut Rng, ends_with_round: bool) -> bool {
        if ANSWERS_QUESTIONS && G::HAS_CHANCE {
            self.forget_listed();
            self.game.redeal(rng, ends_with_round);
        }
        G::HAS_CHANCE
    }

    fn play_out(&mut self, mind: &mut Mind) -> (Option<Seat>, Vec<usize>) {
        if !ANSWERS_QUESTIONS {
            return (None, Vec::new());
        }
        let think =
            bots::named(self.bots, "random").map_or(generic::any_move as _, |bot| bot.think);
        let game = &mut self.game;
        let made = play_on(game, &[think], mind, LONGEST_PLAYOUT);
        let winner = game.position().outcome().and_then(|outcome| outcome.winner);
        let places = winner.and_then(|_| game.position().places());
        drop(game.undo(made));
        (winner, places.unwrap_or_default())
    }

    fn has_jumps(&self) -> bool {
        G::jump_option(self.game.options()).is_some()
    }

    fn why_no_jump(&self, seat: Seat, tried: &str) -> Option<&'static str> {
        let game = self.game.position();
        (seat < game.seats() && game.to_move()? != seat).then_some(())?;
        game.why_no_jump(seat, record::spelled(tried).parse().ok())
    }

    fn is_out(&self, seat: Seat) -> bool {
        seat < self.seats() && self.game.position().is_out(seat)
    }

    fn event_count(&self) -> usize {
        self.game.event_count()
    }

    fn last_move_by(&self, counts: &dyn Fn(Seat) -> bool) -> Option<(Seat, usize)> {
        self.game.last_move_by(counts)
    }

    fn is_forced(&self) -> bool {
        G::FORCED_MOVE.is_some_and(|forced| self.legal_moves() == [forced])
    }

    fn is_led_on(&self) -> bool {
        self.game.moves().last().is_some_and(|&last| G::leads_on(last))
    }

    fn read_move(&self, text: &str) -> Result<(Seat, String)> {
        let candidate: G::Move = record::spelled(text).parse()?;
        Ok((self.game.position().seat_of(candidate), candidate.to_string()))
    }

    fn with_call(&self, text: &str) -> Option<String> {
        with_call::<G>(text, true)
    }

    fn branch(&self) -> Box<dyn Referee> {
        Self::boxed(self.game.branch(), self.bots, Tags::default())
    }

    #[inline(never)]
    fn state_if(&self, stopped: Option<Outcome>, viewer: Option<Seat>) -> Result<String> {
        check_viewer(viewer, self.seats())?;
        state_json_with(&self.game, viewer, self.game.position().view(viewer), stopped)
    }

    fn state_while_laid(&self, seat: Seat) -> Result<String> {
        let view = self.game.position().view_while_laid(self.game.branch_start(), seat);
        state_json_with(&self.game, Some(seat), view, None)
    }
}
