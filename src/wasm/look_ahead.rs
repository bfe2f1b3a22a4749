//! A bot's questions. `www/arena/core/sandbox/look-ahead.js` asks them.

use super::{Game, catalog, time_limit};
use crate::{Error, look_ahead};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct LookAhead(look_ahead::LookAhead<'static>);

#[wasm_bindgen]
impl LookAhead {
    #[wasm_bindgen(constructor, skip_jsdoc)]
    pub fn new(sample: Game, seat: usize) -> Self {
        Self(look_ahead::LookAhead::new(catalog(), sample.0.into_inner().into_game(), seat))
    }

    #[wasm_bindgen(skip_jsdoc)]
    pub fn redeal(&mut self) -> Result<(), Error> {
        self.0.redeal()
    }

    #[wasm_bindgen(skip_jsdoc)]
    pub fn after(&mut self, moves: &str) -> Result<String, Error> {
        self.0.after(&split(moves))
    }

    #[wasm_bindgen(skip_jsdoc)]
    pub fn children(&mut self, moves: &str, counts_legal: bool) -> Result<String, Error> {
        self.0.children(&split(moves), counts_legal)
    }

    // The results, and last how many playouts that time had no room for.
    #[wasm_bindgen(skip_jsdoc)]
    pub fn playouts(
        &mut self,
        moves: &str,
        mut count: u32,
        millis: u32,
    ) -> Result<Vec<usize>, Error> {
        let time = Some(time_limit(millis.into()));
        let mut results = self.0.playouts(&split(moves), &mut count, time)?;
        results.push(count as usize);
        Ok(results)
    }
}

fn split(moves: &str) -> Vec<&str> {
    moves.split(' ').filter(|word| !word.is_empty()).collect()
}
