//! The engine's native tests, as one program so that they compile once.

mod analysis;
mod bots;
mod cases;
mod conformance;
mod endless;
mod golden;
mod house_rules;
mod mau_mau;
mod metamorphosis;
mod modules;
#[path = "../outside/mod.rs"]
mod outside;
mod parsers;
mod puan_puan;
mod records;
mod sampling;
mod support;
mod table;
mod terminal;
mod traits;
mod uno;
