//! What a table needs beside the public functions: seats that play for themselves, laid moves, undo,
//! and games to compare. `www/engine/table.js` gives these their types.

use super::arguments::Argument;
use super::results::plain;
use super::{Game, viewer};
use crate::Error;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(skip_jsdoc)]
pub fn play_as(game: &Game, seat: usize, text: &JsValue, lays: bool) -> Result<(), Error> {
    let text = Argument("move", text).a_move()?;
    game.0.borrow_mut().play_as(seat, &text, lays)
}

#[wasm_bindgen(skip_jsdoc)]
pub fn shown_state_json(game: &Game, seat: &JsValue) -> Result<String, Error> {
    let seat = viewer(game, seat)?;
    game.0.borrow().state_json(seat)
}

// The seat, and a list of the move, the state, the events and the viewer's moves.
#[wasm_bindgen(skip_jsdoc)]
pub fn laid(game: &Game, seat: &JsValue) -> Result<JsValue, Error> {
    let viewer = viewer(game, seat)?;
    let table = game.0.borrow();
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

// The relation by its number, and the moves in common.
#[cfg(not(feature = "one-game"))]
#[wasm_bindgen(skip_jsdoc)]
pub fn compare(game: &Game, other: &Game) -> Result<JsValue, Error> {
    let (relation, common) = game.0.borrow().compare(&other.0.borrow())?;
    Ok(plain(&(relation as u32, common as u32)))
}

#[cfg(not(feature = "one-game"))]
#[wasm_bindgen(skip_jsdoc)]
pub fn to_move(game: &Game) -> Option<usize> {
    game.0.borrow().game().to_move()
}

#[wasm_bindgen(skip_jsdoc)]
pub fn has_jumps(game: &Game) -> bool {
    game.0.borrow().game().has_jumps()
}

#[wasm_bindgen(skip_jsdoc)]
pub fn why_no_jump(game: &Game, seat: usize, text: &JsValue) -> Result<JsValue, Error> {
    let text = Argument("move", text).a_move()?;
    Ok(plain(&game.0.borrow().why_no_jump(seat, &text)))
}

#[wasm_bindgen(skip_jsdoc)]
pub fn is_out(game: &Game, seat: usize) -> bool {
    game.0.borrow().game().is_out(seat)
}

#[wasm_bindgen(skip_jsdoc)]
pub fn is_forced(game: &Game) -> bool {
    game.0.borrow().is_forced()
}

#[wasm_bindgen(skip_jsdoc)]
pub fn is_led_on(game: &Game) -> bool {
    game.0.borrow().is_led_on()
}

#[wasm_bindgen(skip_jsdoc)]
pub fn can_undo(game: &Game, own: &[usize], computers: &[usize]) -> bool {
    game.0.borrow().can_undo(own, computers)
}

// Answers how many events remain.
#[wasm_bindgen(skip_jsdoc)]
pub fn undo_for(game: &Game, own: &[usize], computers: &[usize]) -> Result<usize, Error> {
    let mut table = game.0.borrow_mut();
    table.undo_for(own, computers)?;
    Ok(table.game().event_count())
}
