//! The only module that knows JavaScript exists. `www/engine/api.js` gives these functions their
//! types.
//!
//! A release build of wasm-bindgen does not check argument types, so every argument comes in as a
//! `JsValue`. All are converted before the game is borrowed, since converting may run a getter.
//!
//! Doc comments are copied into the glue code, which every page loads. What only `www/` calls has
//! plain ones.

mod arguments;
mod results;
mod samples;
mod simulation;

use crate::bots::{Budget, Settings, TimeLimit};
use crate::record::{self, Tags};
use crate::{Catalog, Error, MAX_SEED, Referee};
use arguments::Argument;
use js_sys::{Array, JSON, Object};
use results::plain;
use std::cell::RefCell;
use std::sync::OnceLock;
use wasm_bindgen::prelude::*;

pub use samples::{recall, round_event, sample};
pub use simulation::{Run, simulate, start_run};
pub use wasm_bindgen;

/// What `export_catalog!` has named.
static SERVED: OnceLock<Catalog> = OnceLock::new();

/// Makes every function here work on this catalogue.
pub fn serve(catalog: Catalog) {
    // A panic in somebody's own rules would otherwise reach the page as just "unreachable".
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
    drop(SERVED.set(catalog));
}

fn catalog() -> &'static Catalog {
    #[cfg(feature = "built-in-exports")]
    return SERVED.get().unwrap_or_else(crate::games::catalog);
    #[cfg(not(feature = "built-in-exports"))]
    SERVED.get_or_init(Catalog::new)
}

const MAX_MILLIS: u64 = 3_600_000;

/// A game in progress.
#[wasm_bindgen]
pub struct Game(RefCell<Box<dyn Referee>>);

// A string costs more to pass than a move costs to play, so `api.js` passes moves as numbers once
// it knows their texts.
#[wasm_bindgen]
impl Game {
    // The address of the game's name. It tells apart the kinds of game, which each number their
    // moves in their own way.
    pub fn kind(&self) -> *const u8 {
        self.0.borrow().id().as_ptr()
    }

    // Where the count of the legal moves stands in memory until the next call, with their numbers.
    pub fn legal_numbers(&self) -> *const u16 {
        self.0.borrow_mut().legal_numbers().as_ptr()
    }

    // Plays a move whose number was just listed, and answers whether this is one.
    pub fn play_number(&self, number: u16) -> bool {
        self.0.borrow_mut().play_number(number)
    }
}

impl From<Box<dyn Referee>> for Game {
    fn from(referee: Box<dyn Referee>) -> Self {
        Self(RefCell::new(referee))
    }
}

/// Every game, with its options and computer players.
#[wasm_bindgen]
pub fn games() -> JsValue {
    plain(&Vec::from_iter(catalog().infos()))
}

/// Whether the seed matters to this game.
#[wasm_bindgen]
pub fn has_chance(id: &JsValue) -> Result<bool, Error> {
    catalog().has_chance(&Argument("id", id).name()?)
}

/// The most moves in one game.
#[wasm_bindgen]
pub fn max_moves() -> usize {
    crate::MAX_MOVES
}

/// How many play.
#[wasm_bindgen]
pub fn seat_count(game: &Game) -> usize {
    game.0.borrow().seats()
}

/// Starts a game.
#[wasm_bindgen]
pub fn new_game(id: &JsValue, options: &JsValue) -> Result<Game, Error> {
    let id = Argument("id", id).name()?;
    Ok(catalog().new_game(&id, &Argument("options", options).options()?)?.into())
}

/// Every move of the seat to move.
#[wasm_bindgen]
pub fn legal_moves(game: &Game) -> Array {
    game.0.borrow().legal_moves().into_iter().map(JsValue::from).collect()
}

/// The parts of each legal move, as lists of names and values.
#[wasm_bindgen]
pub fn move_details(game: &Game) -> JsValue {
    plain(&game.0.borrow().move_details())
}

/// Plays a move.
#[wasm_bindgen]
pub fn play(game: &Game, text: &JsValue) -> Result<(), Error> {
    let text = Argument("move", text).name()?;
    game.0.borrow_mut().play(&text)
}

/// The state as that seat may know it.
#[wasm_bindgen]
pub fn state_json(game: &Game, seat: &JsValue) -> Result<String, Error> {
    let seat = viewer(game, seat)?;
    game.0.borrow().state_json(seat)
}

/// What has happened as that seat saw it.
#[wasm_bindgen]
pub fn events(game: &Game, seat: &JsValue, from: &JsValue) -> Result<JsValue, JsValue> {
    let (seat, from) = (viewer(game, seat)?, Argument("from", from).count()?);
    // One parse builds the objects faster than a call from here for each field.
    let json = game.0.borrow().events_json(seat, from.unwrap_or(0))?;
    JSON::parse(&json)
}

/// Takes back moves.
#[wasm_bindgen]
pub fn undo(game: &Game, count: &JsValue) -> Result<(), Error> {
    let count = Argument("count", count).count()?;
    game.0.borrow_mut().undo(count.unwrap_or(1))
}

/// The record.
#[wasm_bindgen]
pub fn save(game: &Game, tags: &JsValue) -> Result<String, Error> {
    let tags: Option<Tags> = Argument("tags", tags).tags()?;
    game.0.borrow().save(tags.as_ref())
}

/// The game that a record describes.
#[wasm_bindgen]
pub fn load(text: &JsValue) -> Result<Game, Error> {
    Ok(catalog().load(&Argument("text", text).record()?)?.into())
}

/// The tags that the game was loaded with.
#[wasm_bindgen]
pub fn tags(game: &Game) -> Result<Object, JsValue> {
    let entries = Array::new();
    for (name, value) in game.0.borrow().tags().iter() {
        entries.push(&Array::of2(&name.into(), &value.into()));
    }
    Object::from_entries(&entries)
}

/// The text of a file, whatever its encoding and line ends.
#[wasm_bindgen]
pub fn decode_text(bytes: &JsValue) -> Result<String, Error> {
    record::decode(&Argument("bytes", bytes).bytes()?)
}

/// A computer player's move.
#[wasm_bindgen]
pub fn bot_move(game: &Game, bot: &JsValue, settings: &JsValue) -> Result<String, Error> {
    let (bot, settings) = (Argument("bot", bot).name()?, search_settings(settings)?);
    game.0.borrow().bot_move(&bot, &settings)
}

/// Every legal move with its chance, best first.
#[wasm_bindgen]
pub fn analyze(game: &Game, settings: &JsValue) -> Result<JsValue, Error> {
    let settings = search_settings(settings)?;
    let rated = game.0.borrow().analyze(&settings)?;
    Ok(plain(&rated))
}

fn search_settings(settings: &JsValue) -> Result<Settings, Error> {
    let [seed, iterations, millis, _] = Argument("settings", settings).settings(&[
        ("seed", 0..=MAX_SEED),
        ("iterations", 1..=Budget::MAX_ITERATIONS.into()),
        ("millis", 0..=MAX_MILLIS),
    ])?;
    Ok(Settings {
        seed: seed.unwrap_or(0),
        iterations: iterations.map(|count| count as u32),
        time: millis.map(time_limit),
    })
}

fn viewer(game: &Game, seat: &JsValue) -> Result<Option<usize>, Error> {
    let last = seat_count(game) as u64 - 1;
    let seat = if seat.is_null() { None } else { Argument("seat", seat).integer(0..=last)? };
    Ok(seat.map(|seat| seat as usize))
}

fn time_limit(millis: u64) -> TimeLimit {
    TimeLimit { millis: millis as f64, clock }
}

#[wasm_bindgen]
extern "C" {
    /// A page, a worker and Node have no global type in common, but all have this.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: Option<web_sys::Performance>;
}

fn clock() -> f64 {
    PERFORMANCE.with(|performance| performance.as_ref().map_or_else(js_sys::Date::now, |p| p.now()))
}
