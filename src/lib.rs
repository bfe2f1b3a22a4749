#![doc = include_str!("README.md")]
//!
//! Start at [`Game`], [`Playthrough`], [`Referee`] or [`Catalog`].

pub mod analysis;
pub mod bots;
pub mod cards;
pub mod catalog;
#[cfg(not(target_arch = "wasm32"))]
pub mod conformance;
mod error;
mod estimate;
pub mod game;
pub mod games;
pub mod look_ahead;
mod mind;
pub mod options;
mod parsed;
mod playthrough;
pub mod record;
mod referee;
mod rng;
mod rows;
mod samples;
mod simulate;
mod state;
pub mod table;
#[cfg(test)]
mod typescript;
mod value;
#[cfg(all(target_arch = "wasm32", feature = "bindings"))]
#[doc(hidden)]
pub mod wasm;

pub use catalog::Catalog;
pub use error::{Code, Error, Result};
pub use game::{Game, Outcome, Seat};
pub use games::{load, new_game, sample, simulate};
pub use playthrough::{MAX_MOVES, Playthrough};
pub use referee::Referee;
pub use rng::{MAX_SEED, Rng};
pub use simulate::{Played, Run, Simulation, Tally};
pub use value::Value;

#[doc(hidden)]
#[allow(deprecated, reason = "its users get the warning")]
pub use game::reader::from_json;
#[doc(hidden)]
pub use parsed::Json;
#[doc(hidden)]
pub use value::parse_text;

/// Smaller and faster than the allocator that comes with Rust.
#[cfg(all(target_arch = "wasm32", feature = "allocator"))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Names the [`Catalog`] that JavaScript gets. It needs the feature `bindings`. Outside WebAssembly
/// it only checks the type.
///
/// ```
/// use spieltisch::{Catalog, games::tic_tac_toe};
///
/// spieltisch::export_catalog!(Catalog::new().with(tic_tac_toe::bots::BOTS));
/// ```
#[macro_export]
macro_rules! export_catalog {
    ($catalog:expr) => {
        const _: () = {
            const CATALOG: fn() -> $crate::Catalog = || $catalog;

            #[cfg(target_arch = "wasm32")]
            use $crate::wasm::wasm_bindgen as bindgen;
            #[cfg(target_arch = "wasm32")]
            #[bindgen::prelude::wasm_bindgen(start, wasm_bindgen = bindgen)]
            fn serve_catalog() {
                $crate::wasm::serve(CATALOG());
            }

            let _ = CATALOG;
        };
    };
}
