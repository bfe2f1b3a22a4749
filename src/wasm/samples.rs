//! Playable games from one seat's state and events.

use super::arguments::Argument;
use super::{Game, catalog};
use crate::catalog::Samples;
use crate::rng::fresh_seed;
use crate::{Error, MAX_SEED};
use js_sys::JsString;
use std::cell::Cell;
use wasm_bindgen::prelude::*;

/// A bot draws many samples of one position, so the latest is kept as it was read.
struct Position {
    given: [JsValue; 2],
    samples: Samples,
}

thread_local!(static LATEST: Cell<Option<Position>> = const { Cell::new(None) });

#[wasm_bindgen(skip_jsdoc)]
pub fn sample(state: &JsValue, events: &JsValue, seed: &JsValue) -> Result<Game, Error> {
    let given = [Argument("state", state).json()?, Argument("events", events).json()?];
    let seed = Argument("seed", seed).integer(0..=MAX_SEED)?.map_or_else(fresh_seed, Ok)?;
    let (game, samples) = match LATEST.take().filter(|latest| latest.given == given) {
        Some(Position { samples, .. }) => (samples(seed)?, samples),
        None => catalog().sampler(&copied(&given[0]), &copied(&given[1]), seed)?,
    };
    LATEST.set(Some(Position { given, samples }));
    Ok(game.into())
}

// Puts these events before those that a sample was made from.
#[wasm_bindgen(skip_jsdoc)]
pub fn recall(game: &Game, events: &JsValue) -> Result<(), Error> {
    let events = copied(&Argument("events", events).json()?);
    game.0.borrow_mut().scratch().recall(&events)
}

#[wasm_bindgen]
extern "C" {
    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method, js_name = encodeInto)]
    fn encode_into(this: &TextEncoder, text: &JsString, bytes: &mut [u8]);
}

/// The browser's encoder is ten times as fast as the loop in wasm-bindgen's glue code.
fn copied(json: &JsValue) -> String {
    let json: &JsString = json.unchecked_ref();
    let mut bytes = vec![0; json.length() as usize];
    TextEncoder::new().encode_into(json, &mut bytes);
    // Only text in ASCII has as many bytes as characters.
    if bytes.is_ascii() && bytes.last() != Some(&0) {
        return String::from_utf8(bytes).unwrap_or_default();
    }
    json.into()
}
