//! Makes the weights of Uno's `learned` player again, byte for byte:
//!
//! ```sh
//! RUSTFLAGS=-Ctarget-cpu=native cargo run --profile fast --example train
//! ```
//!
//! For a trial of your own, add the number of steps, a seed and another file.

use spieltisch::games::uno::bots::training::train;
use std::error::Error;

const STEPS: usize = 36_000;
const SEED: u64 = 1;
const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/games/uno/bots/learned.bin");

fn main() -> Result<(), Box<dyn Error>> {
    let mut words = std::env::args().skip(1);
    let steps = words.next().map_or(Ok(STEPS), |word| word.parse())?;
    let seed = words.next().map_or(Ok(SEED), |word| word.parse())?;
    let file = words.next().unwrap_or(FILE.into());
    std::fs::write(&file, train(seed, steps.max(1), |line| println!("{line}")))?;
    println!("Wrote {file}. Build again to play with these weights.");
    Ok(())
}
