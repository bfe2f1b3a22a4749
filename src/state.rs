//! A seat's state and events as JSON, in both directions.

use crate::error::{Code, Error, Result};
use crate::game::{Event, Game, Outcome, Seat};
use crate::json::Json;
use crate::options;
use crate::playthrough::{MAX_MOVES, Playthrough};
use crate::rng::Rng;
use crate::value::Value;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// A game as one seat may know it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "StateOf"))]
pub(crate) struct State<Id, Options, View> {
    /// The game's id.
    game: Id,
    /// Every option except `seed` and lists of cards, which would give the deal away.
    options: Options,
    /// Whose state this is; `null` for a spectator.
    seat: Option<Seat>,
    /// How many moves have been played.
    moves: usize,
    /// The seat to move; `null` when the game is over.
    to_move: Option<Seat>,
    /// How the game ended; `null` while it is on.
    outcome: Option<Outcome>,
    /// The position.
    view: View,
}

pub(crate) fn to_json(value: &impl Serialize) -> String {
    // Only a map with other keys than strings can fail, and no view has one.
    serde_json::to_string(value).unwrap_or_default()
}

/// A view or an event from its JSON, for [`Game::read_view`] and [`Game::read_event`].
pub fn from_json<T: DeserializeOwned>(json: &Json) -> Option<T> {
    fn text(json: &Json) -> String {
        let field = |(name, value): &(&str, Json)| format!("\"{name}\":{}", text(value));
        match json {
            Json::Atom(atom) => (*atom).to_owned(),
            Json::Text(inside) => format!("\"{inside}\""),
            Json::List(items) => format!("[{}]", Vec::from_iter(items.iter().map(text)).join(",")),
            Json::Object(all) => format!("{{{}}}", Vec::from_iter(all.iter().map(field)).join(",")),
        }
    }
    serde_json::from_str(&text(json)).ok()
}

pub(crate) fn state_json<G: Game>(game: &Playthrough<G>, seat: Option<Seat>) -> String {
    to_json(&State {
        game: G::ID,
        options: game.options(),
        seat,
        moves: game.move_count(),
        to_move: game.position().to_move(),
        outcome: game.position().outcome(),
        view: game.position().view(seat),
    })
}

/// No move has ten events.
const MOST_EVENTS: usize = 10 * MAX_MOVES;

/// A seat's state and events, as somebody handed them back.
pub(crate) struct Given<'a> {
    state: Json<'a>,
    events: &'a str,
}

fn impossible() -> Error {
    Code::BadArgument.because(
        "impossible_state",
        "No game fits this. Give one seat's parsed state_json and all of its events.",
    )
}

impl<'a> Given<'a> {
    pub fn read(state: &'a str, events: &'a str) -> Result<Self> {
        Ok(Self { state: Json::read(state).ok_or_else(impossible)?, events })
    }

    pub fn game(&self) -> Result<&'a str> {
        self.state.get("game").and_then(Json::text).ok_or_else(impossible)
    }

    fn options(&self) -> Option<Vec<(String, Value)>> {
        let mut options = Vec::new();
        for (name, value) in self.state.get("options")?.fields() {
            options.push(((*name).to_owned(), Value::Written(value.text()?.to_owned())));
        }
        Some(options)
    }

    /// A game that gives this very state to the same viewer.
    pub fn sample<G: Game>(&self, seed: u64) -> Result<Playthrough<G>> {
        self.try_sample(seed).ok_or_else(impossible)
    }

    fn try_sample<G: Game>(&self, seed: u64) -> Option<Playthrough<G>> {
        let (options, _) = options::read(&self.options()?).ok()?;
        let mut events = Vec::new();
        Json::read_each(self.events, &mut |event| {
            if event.get("type")?.text()? == "move" {
                events.push(Event::Move { seat: event.one("seat")?, r#move: event.one("move")? });
            } else if let Some(own) = G::read_event(event) {
                events.push(Event::Own(own));
            }
            (events.len() <= MOST_EVENTS).then_some(())
        })?;
        let position = G::sample(&options, &self.state, &events, &mut Rng::new(seed))?;
        let viewer = self.state.one("seat").filter(|&seat| seat < position.seats());
        let game = Playthrough::continuing(options, position, events, viewer);
        Json::read(&state_json(&game, viewer))?.agrees_with(&self.state).then_some(game)
    }
}
