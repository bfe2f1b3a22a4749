//! The only module that knows JavaScript exists. `www/engine/api.js` gives these functions their
//! types.
//!
//! A release build of wasm-bindgen does not check argument types, so every argument comes in as a
//! `JsValue`. All are converted before the game is borrowed, since converting may run a getter.
//!
//! Doc comments would be copied into the glue code, which every page loads. So `api.js` describes
//! these functions, and the comments here are plain ones.

#![allow(missing_docs, missing_debug_implementations, reason = "only JavaScript calls these")]

mod arguments;
#[cfg(not(feature = "one-game"))]
pub mod look_ahead;
pub mod nature;
mod results;
#[cfg(not(feature = "one-game"))]
pub mod rows;
pub mod samples;
pub mod simulation;
pub mod table;

use crate::bots::{Budget, Settings, TimeLimit};
use crate::options::seed_in;
use crate::record::{self, Tags};
use crate::table::Table;
use crate::{Catalog, Error, MAX_SEED, Referee};
use arguments::Argument;
use js_sys::JSON;
use results::{parsed, plain};
use std::cell::RefCell;
use std::sync::OnceLock;
use wasm_bindgen::prelude::*;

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

#[wasm_bindgen]
pub struct Game(RefCell<Table>);

// A string costs more to pass than a move costs to play, so `api.js` passes moves as numbers once
// it knows their texts.
#[wasm_bindgen]
impl Game {
    // The address of the game's name. It tells apart the kinds of game, which each number their
    // moves in their own way.
    #[wasm_bindgen(skip_jsdoc)]
    pub fn kind(&self) -> *const u8 {
        self.0.borrow().game().id().as_ptr()
    }

    // Where the count of the legal moves stands in memory, with their numbers.
    #[wasm_bindgen(skip_jsdoc)]
    pub fn legal_numbers(&self) -> *const u16 {
        self.0.borrow_mut().scratch().legal_numbers().as_ptr()
    }

    // Plays the move at this place in that list, and gives the next list, which saves a call. It is
    // null if the move was not played.
    #[wasm_bindgen(skip_jsdoc)]
    pub fn play_listed(&self, index: usize) -> *const u16 {
        let mut table = self.0.borrow_mut();
        let next = if table.laid().is_none() { table.scratch().play_listed(index) } else { None };
        next.map_or(std::ptr::null(), <[u16]>::as_ptr)
    }
}

impl From<Box<dyn Referee>> for Game {
    fn from(referee: Box<dyn Referee>) -> Self {
        Self(RefCell::new(Table::new(referee)))
    }
}

#[wasm_bindgen(skip_jsdoc)]
pub fn games() -> Result<JsValue, Error> {
    parsed(&Vec::from_iter(catalog().infos()))
}

#[wasm_bindgen(skip_jsdoc)]
pub fn has_chance(id: &JsValue) -> Result<bool, Error> {
    catalog().has_chance(&Argument("id", id).name()?)
}

#[wasm_bindgen(skip_jsdoc)]
pub fn max_moves() -> usize {
    crate::MAX_MOVES
}

#[wasm_bindgen(skip_jsdoc)]
pub fn seat_count(game: &Game) -> usize {
    game.0.borrow().game().seats()
}

#[wasm_bindgen(skip_jsdoc)]
pub fn new_game(id: &JsValue, options: &JsValue) -> Result<Game, Error> {
    let id = Argument("id", id).name()?;
    let options = Argument("options", options).options()?;
    let starter = catalog().starter(&id, &options)?;
    let game = starter(seed_in(&options)?, Tags::default())?;
    #[cfg(not(feature = "one-game"))]
    LATEST.set(Some(starter));
    Ok(game.into())
}

#[cfg(not(feature = "one-game"))]
thread_local!(static LATEST: RefCell<Option<crate::catalog::Starter>> = const { RefCell::new(None) });

// A game with the options of the latest `new_game`. Reading them takes longer than dealing.
#[cfg(not(feature = "one-game"))]
#[wasm_bindgen(skip_jsdoc)]
pub fn next_game(seed: Option<f64>) -> Result<Game, Error> {
    LATEST.with_borrow(|starter| {
        let starter = starter.as_ref().ok_or_else(crate::samples::impossible)?;
        Ok(starter(seed.map(|seed| seed as u64), Tags::default())?.into())
    })
}

#[wasm_bindgen(skip_jsdoc)]
pub fn legal_moves(game: &Game) -> JsValue {
    plain(&game.0.borrow().game().legal_moves())
}

#[wasm_bindgen(skip_jsdoc)]
pub fn seat_moves(game: &Game, seat: &JsValue) -> Result<JsValue, Error> {
    // A spectator has no moves.
    let moves =
        viewer(game, seat)?.map(|seat| game.0.borrow().game().seat_moves(seat)).transpose()?;
    Ok(plain(&moves.unwrap_or_default()))
}

// The parts of each legal move, as lists of names and values.
#[wasm_bindgen(skip_jsdoc)]
pub fn move_details(game: &Game) -> JsValue {
    plain(&game.0.borrow().game().move_details())
}

#[wasm_bindgen(skip_jsdoc)]
pub fn play(game: &Game, text: &JsValue) -> Result<(), Error> {
    let text = Argument("move", text).a_move()?;
    game.0.borrow_mut().change(|game| game.play(&text))
}

#[wasm_bindgen(skip_jsdoc)]
pub fn state_json(game: &Game, seat: &JsValue) -> Result<String, Error> {
    let seat = viewer(game, seat)?;
    game.0.borrow().game().state_json(seat)
}

#[wasm_bindgen(skip_jsdoc)]
pub fn events(game: &Game, seat: &JsValue, from: &JsValue) -> Result<JsValue, JsValue> {
    let seat = viewer(game, seat)?;
    let from = Argument("from", from).count()?;
    // One parse builds the objects faster than a call from here for each field.
    let json = game.0.borrow().game().events_json(seat, from.unwrap_or(0))?;
    JSON::parse(&json)
}

#[wasm_bindgen(skip_jsdoc)]
pub fn undo(game: &Game, count: &JsValue) -> Result<(), Error> {
    let count = Argument("count", count).count()?;
    game.0.borrow_mut().change(|game| game.undo(count.unwrap_or(1)))
}

#[wasm_bindgen(skip_jsdoc)]
pub fn save(game: &Game, tags: &JsValue) -> Result<String, Error> {
    let tags: Option<Tags> = Argument("tags", tags).tags()?;
    game.0.borrow().save(tags)
}

#[wasm_bindgen(skip_jsdoc)]
pub fn load(text: &JsValue) -> Result<Game, Error> {
    Ok(catalog().load(&Argument("text", text).record()?)?.into())
}

// A list of names and values.
#[wasm_bindgen(skip_jsdoc)]
pub fn tags(game: &Game) -> JsValue {
    plain(&Vec::from_iter(game.0.borrow().tags().iter()))
}

#[wasm_bindgen(skip_jsdoc)]
pub fn decode_text(bytes: &JsValue) -> Result<String, Error> {
    record::decode(&Argument("bytes", bytes).bytes()?)
}

#[wasm_bindgen(skip_jsdoc)]
pub fn bot_move(game: &Game, bot: &JsValue, settings: &JsValue) -> Result<String, Error> {
    let bot = Argument("bot", bot).name()?;
    let settings = search_settings(settings)?;
    game.0.borrow().game().bot_move(&bot, &settings)
}

#[wasm_bindgen(skip_jsdoc)]
pub fn analyze(game: &Game, settings: &JsValue) -> Result<JsValue, Error> {
    let settings = search_settings(settings)?;
    let rated = game.0.borrow().game().analyze(&settings)?;
    Ok(plain(&Vec::from_iter(rated.iter().map(|each| (&each.r#move, each.chance, each.margin)))))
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
