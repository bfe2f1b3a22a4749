//! What a table needs beside the public functions: seats that play for themselves, laid moves, and
//! games to compare. `www/engine/table.js` gives these their types.

use super::arguments::Argument;
use super::results::plain;
use super::{Game, catalog, viewer};
use crate::Error;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(skip_jsdoc)]
pub fn play_as(game: &Game, seat: usize, text: &JsValue, lays: bool) -> Result<(), Error> {
    let text = Argument("move", text).a_move()?;
    game.0.borrow_mut().play_as(seat, &text, lays)
}

// The seat, and a list of the move, the state, the events and the viewer's moves.
#[wasm_bindgen(skip_jsdoc)]
pub fn laid(game: &Game, seat: &JsValue) -> Result<JsValue, Error> {
    let (viewer, table) = (viewer(game, seat)?, game.0.borrow());
    let Some(laid) = table.laid() else { return Ok(JsValue::NULL) };
    let mut texts = vec![laid.text().to_owned(), laid.state_json(viewer)?, laid.events_json()?];
    if let Some(seat) = viewer {
        texts.append(&mut laid.seat_moves(seat)?);
    }
    Ok(plain(&(laid.seat() as u32, texts)))
}

#[wasm_bindgen(skip_jsdoc)]
pub fn settle(game: &Game, is_caught: bool) -> Result<(), Error> {
    game.0.borrow_mut().settle(is_caught)
}

#[wasm_bindgen(skip_jsdoc)]
pub fn with_call(id: &JsValue, text: &JsValue, call: bool) -> Result<JsValue, Error> {
    let (id, text) = (Argument("id", id).name()?, Argument("move", text).name()?);
    Ok(catalog().with_call(&id, &text, call)?.as_deref().into())
}

#[wasm_bindgen(skip_jsdoc)]
pub fn points(id: &JsValue, card: &JsValue) -> Result<u32, Error> {
    catalog().points(&Argument("id", id).name()?, &Argument("card", card).name()?)
}

#[wasm_bindgen(skip_jsdoc)]
pub fn forced_move(id: &JsValue) -> Result<JsValue, Error> {
    Ok(catalog().forced_move(&Argument("id", id).name()?)?.into())
}

// The relation by its number, and the moves in common.
#[wasm_bindgen(skip_jsdoc)]
pub fn compare(game: &Game, other: &Game) -> Result<JsValue, Error> {
    let (relation, common) = game.0.borrow().compare(&other.0.borrow())?;
    Ok(plain(&(relation as u32, common as u32)))
}

// Whether the game has jumps, whether it uses an option that an earlier release lacks, and those
// of such options that it does not use.
#[wasm_bindgen(skip_jsdoc)]
pub fn traits(game: &Game) -> JsValue {
    let table = game.0.borrow();
    let (later, unused) = table.game().later_options();
    plain(&([table.game().has_jumps(), later > unused.len()].map(u32::from), unused))
}
