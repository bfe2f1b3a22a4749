//! A seat's state and events as JSON, in both directions.

use crate::error::{Code, Error, Result};
use crate::game::{Event, EventOf, Game, Outcome, Seat};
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
    outcome: Option<Standing>,
    /// The position.
    view: View,
}

/// How a game ended.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Outcome"))]
struct Standing {
    /// The seat that won, or none in a draw.
    winner: Option<Seat>,
    /// The rule that ended the game, such as `line` or `repetition`.
    reason: &'static str,
    /// With teams or several places: each seat's place from 1, equal for ties.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    places: Option<Vec<usize>>,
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
    state_json_with(game, seat, game.position().view(seat))
}

pub(crate) fn state_json_with<G: Game>(
    game: &Playthrough<G>,
    seat: Option<Seat>,
    view: G::View,
) -> String {
    to_json(&State {
        game: G::ID,
        options: game.options(),
        seat,
        moves: game.move_count(),
        to_move: game.position().to_move(),
        outcome: game.position().outcome().map(|Outcome { winner, reason }| Standing {
            winner,
            reason,
            places: game.position().places(),
        }),
        view,
    })
}

/// No move has ten events.
const MOST_EVENTS: usize = 10 * MAX_MOVES;

/// A seat's state and events, as somebody handed them back.
pub(crate) struct Given<'a> {
    pub state: Json<'a>,
    events: &'a str,
}

pub(crate) fn impossible() -> Error {
    Code::BadArgument.because(
        "impossible_state",
        "No game fits this. Give one seat's parsed state_json and all of its events.",
    )
}

/// Events of a type that the game does not know are left out.
pub(crate) fn read_events<G: Game>(text: &str) -> Option<Vec<EventOf<G>>> {
    const USUAL_EVENT_LENGTH: usize = 40;
    let mut events = Vec::with_capacity((text.len() / USUAL_EVENT_LENGTH).min(1000));
    Json::read_each(text, &mut |event| {
        if event.get("type")?.text()? == "move" {
            events.push(Event::Move { seat: event.one("seat")?, r#move: event.one("move")? });
        } else if let Some(own) = G::read_event(event) {
            events.push(Event::Own(own));
        }
        (events.len() <= MOST_EVENTS).then_some(())
    })?;
    Some(events)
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

    /// Whether the first event is of this type, and has a `round` after the first.
    fn begins_later_round(&self, round_event: Option<&str>) -> bool {
        let mut begins = false;
        Json::read_each(self.events, &mut |first| {
            let is_later = first.one::<u32>("round") > Some(1);
            begins = is_later && first.get("type")?.text() == round_event;
            None
        });
        begins
    }

    pub fn typed<G: Game>(&self) -> Option<Typed<G>> {
        let (options, _) = options::read(&self.options()?).ok()?;
        let events = read_events::<G>(self.events)?;
        let mut moves = events.iter().filter(|event| matches!(event, Event::Move { .. })).count();
        if G::ROUND_EVENT.is_some()
            && let Some(all) = self.state.one("moves")
            && (moves + 1..=MAX_MOVES).contains(&all)
            && self.begins_later_round(G::ROUND_EVENT)
        {
            moves = all;
        }
        Some(Typed { options, events, moves, has_fitted: false })
    }
}

/// What was given, read once for any number of samples.
pub(crate) struct Typed<G: Game> {
    options: G::Options,
    events: Vec<EventOf<G>>,
    moves: usize,
    /// Whether a sample has shown the state to be possible.
    has_fitted: bool,
}

impl<G: Game> Typed<G> {
    /// A game that gives this very state to the same viewer.
    pub fn sample(&mut self, state: &Json, text: &str, seed: u64) -> Option<Playthrough<G>> {
        let position = G::sample(&self.options, state, &self.events, &mut Rng::new(seed))?;
        let viewer = state.one("seat").filter(|&seat| seat < position.seats());
        let (options, events) = (self.options.clone(), self.events.clone());
        let game = Playthrough::continuing(options, position, self.moves, events, viewer);
        if !self.has_fitted {
            let shown = state_json(&game, viewer);
            // The options were read from that state, which may be older than some of them.
            let agrees = |(name, value): &(&str, Json)| {
                *name == "options"
                    || value.agrees_with(state.get(name).unwrap_or(&Json::Atom("null")))
            };
            self.has_fitted = shown == text || Json::read(&shown)?.fields().iter().all(agrees);
        }
        self.has_fitted.then_some(game)
    }
}
