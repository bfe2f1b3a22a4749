//! From a seat's state and events, as JSON, to playable games that fit them.

use crate::error::{Code, Error, Result};
use crate::game::{Event, EventOf, Game, Listener, Seat, Seen, begin, replayed};
use crate::options;
use crate::parsed::{DEEPEST, Json, field, fields, fraction, number, parse, parse_start, text};
use crate::playthrough::{MAX_MOVES, Playthrough};
use crate::rng::Rng;
use crate::value::Value;
use std::borrow::Cow;

/// The most bytes in a state, or in one event.
const LONGEST: usize = 100_000;

#[inline(never)]
pub(crate) fn impossible() -> Error {
    Code::BadArgument.because(
        "impossible_state",
        "No game fits this. Give one seat's parsed state_json and all of its events.",
    )
}

pub(crate) fn too_long(code: Code, name: &str, max: usize) -> Error {
    code.because("too_long", "{name} may have at most {max} characters.")
        .quoting("name", name)
        .with("max", max)
}

/// The state or the event with which `json` begins, and how many bytes it takes.
#[inline(never)]
fn read_start<'a>(name: &str, json: &'a [u8]) -> Result<(Json<'a>, usize)> {
    parse_start(&json[..json.len().min(LONGEST)]).map_err(|error| match error {
        hifijson::Error::Depth => Code::BadArgument
            .because("too_deep", "{name} may be nested at most {max} deep.")
            .quoting("name", name)
            .with("max", DEEPEST),
        _ if json.len() > LONGEST => too_long(Code::BadArgument, name, LONGEST),
        _ => impossible(),
    })
}

/// Calls `visit` with each event of a JSON array, with only one in memory at a time.
fn each_event(events: &str, visit: &mut dyn FnMut(&Json) -> Option<()>) -> Result<()> {
    let mut rest = events.trim_ascii().as_bytes().strip_prefix(b"[").ok_or_else(impossible)?;
    if rest.trim_ascii() == b"]" {
        return Ok(());
    }
    loop {
        let (event, length) = read_start("event", rest)?;
        visit(&event).ok_or_else(impossible)?;
        match &rest[length..] {
            [b',', more @ ..] => rest = more,
            b"]" => return Ok(()),
            _ => return Err(impossible()),
        }
    }
}

/// Events of a type that the game does not know are left out.
pub(crate) fn read_events<G: Game>(json: &str) -> Result<Vec<EventOf<G>>> {
    let mut events = Vec::new();
    each_event(json, &mut |event| {
        if text(field(event, "type"))? == "move" {
            let seat = number(field(event, "seat"))?;
            events.push(Event::Move { seat, r#move: text(field(event, "move"))?.parse().ok()? });
        } else if let Some(own) = (G::READER.event)(event) {
            events.push(Event::Own(own));
        }
        Some(())
    })?;
    Ok(events)
}

/// A state that somebody has handed back, before its game is known.
pub(crate) struct Given<'a> {
    text: &'a str,
    json: Json<'a>,
}

impl<'a> Given<'a> {
    pub fn read(text: &'a str) -> Result<Self> {
        let (json, length) = read_start("state", text.as_bytes())?;
        if length == text.len() { Ok(Self { text, json }) } else { Err(impossible()) }
    }

    pub fn game(&self) -> Result<&str> {
        text(field(&self.json, "game")).ok_or_else(impossible)
    }

    pub fn seat(&self) -> Option<Seat> {
        self.number("seat")
    }

    /// Refuses the state unless a sample of it has `shown` the same.
    pub fn check(&self, shown: &str) -> Result<()> {
        is_same_state(shown, self).then_some(()).ok_or_else(impossible)
    }

    #[inline(never)]
    fn number(&self, name: &str) -> Option<usize> {
        number(field(&self.json, name))
    }

    fn options(&self) -> Option<Vec<(String, Value)>> {
        let Json::Object(given) = field(&self.json, "options") else { return None };
        let mut options = Vec::new();
        for (name, value) in given {
            let value = match value {
                Json::Bool(flag) => Value::Boolean(*flag),
                Json::Number((digits, _)) => Value::Written((*digits).to_owned()),
                _ => Value::Written(text(value)?.to_owned()),
            };
            options.push((name[..].to_owned(), value));
        }
        Some(options)
    }
}

/// Whether `given` is the state `shown`. Options that it leaves out have their defaults.
fn is_same_state(shown: &str, given: &Given) -> bool {
    let is_same = |(name, value): &(Cow<str>, Json)| {
        name == "options" || agrees(value, field(&given.json, name))
    };
    shown == given.text || parse(shown).is_some_and(|shown| fields(&shown).iter().all(is_same))
}

/// Whether `given` says what `shown` does. It may order its fields differently, and have more.
fn agrees(shown: &Json, given: &Json) -> bool {
    match (shown, given) {
        (Json::Object(own), Json::Object(_)) => {
            own.iter().all(|(name, value)| agrees(value, field(given, name)))
        }
        (Json::Array(own), Json::Array(others)) => {
            own.len() == others.len() && own.iter().zip(others).all(|(a, b)| agrees(a, b))
        }
        // JavaScript writes 1.0 as 1.
        (Json::Number((own, _)), Json::Number((other, _))) => {
            own == other || fraction(own) == fraction(other)
        }
        (Json::String(own), Json::String(other)) => own == other,
        (Json::Bool(own), Json::Bool(other)) => own == other,
        _ => matches!((shown, given), (Json::Null, Json::Null)),
    }
}

/// Whether the first of these events is of this type, and has a `round` after the first.
fn begins_later_round(events: &str, round_event: &str) -> bool {
    let mut begins = false;
    // The refusal only ends the walk.
    drop(each_event(events, &mut |first| {
        let is_later = number(field(first, "round")) > Some(1);
        begins = is_later && text(field(first, "type")) == Some(round_event);
        None
    }));
    begins
}

/// A state and its events, read once for any number of samples.
pub(crate) struct Sampler<G: Game> {
    options: G::Options,
    viewer: Option<Seat>,
    to_move: Option<Seat>,
    /// Only a game with a reader has it.
    view: Option<G::View>,
    events: Vec<EventOf<G>>,
    move_count: usize,
}

impl<G: Game> Sampler<G> {
    pub fn new(state: &Given, events_json: &str) -> Result<Self> {
        let given_options = state.options().ok_or_else(impossible)?;
        let (options, _) = options::read(&given_options).map_err(|_| impossible())?;
        let viewer = state.seat();
        if viewer >= Some(begin::<G>(&options, 0, &mut Listener::none()).seats()) {
            return Err(impossible());
        }
        let events = read_events::<G>(events_json)?;
        let mut move_count =
            events.iter().filter(|event| matches!(event, Event::Move { .. })).count();
        if let Some(round_event) = G::ROUND_EVENT
            && let Some(all) = state.number("moves")
            && (move_count + 1..=MAX_MOVES).contains(&all)
            && begins_later_round(events_json, round_event)
        {
            move_count = all;
        }
        Ok(Self {
            options,
            viewer,
            to_move: state.number("to_move"),
            view: G::READER.view.and_then(|read| read(field(&state.json, "view"))),
            events,
            move_count,
        })
    }

    /// A game that gives this very state to the same viewer, if the state is possible.
    pub fn sample(&self, seed: u64) -> Result<Playthrough<G>> {
        let (position, events) = self.deal(seed).ok_or_else(impossible)?;
        let options = self.options.clone();
        Ok(Playthrough::continuing(options, position, self.move_count, &events, self.viewer))
    }

    /// A position, and the events that the viewer saw on the way to it.
    fn deal(&self, seed: u64) -> Option<(G, Cow<'_, [EventOf<G>]>)> {
        let Self { options, viewer, to_move, .. } = self;
        if G::READER.view.is_none() {
            let mut events = Vec::new();
            let position = replayed(options, &self.events, *viewer, &mut |told| events.push(told))?;
            return Some((position, events.into()));
        }
        let seen = Seen {
            options,
            viewer: *viewer,
            to_move: *to_move,
            view: self.view.clone()?,
            events: Cow::Borrowed(&self.events),
        };
        Some((G::deal_unseen(&seen, &mut Rng::new(seed))?, seen.events))
    }
}
