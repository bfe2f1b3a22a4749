//! The fuzz targets' properties, on their seeds as they are and with seeded damage.

#[path = "../fuzz/properties.rs"]
mod properties;

use spieltisch::Rng;
use std::fs;

const TARGETS: [fn(&[u8]); 4] =
    [properties::record, properties::moves, properties::options, properties::sample];

fn files(folder: &str) -> Vec<Vec<u8>> {
    let entries = fs::read_dir(format!("{}/../{folder}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.iter().map(|path| fs::read(path).unwrap()).collect()
}

fn damaged(good: &[u8], rng: &mut Rng) -> Vec<u8> {
    const PIECES: [&str; 12] =
        ["\n", ":", "#", "@", "0", "9", "-", "\u{feff}", "\0", "ä", "4294967295", "null"];
    let mut bytes = good.to_vec();
    for _ in 0..=rng.below(3) {
        let start = rng.below(bytes.len());
        let end = (start + rng.below(3)).min(bytes.len());
        bytes.splice(start..end, rng.pick(&PIECES).unwrap().bytes());
    }
    bytes
}

#[test]
fn damaged_input_is_refused_or_round_trips() {
    let mut rng = Rng::new(9);
    for good in files("fuzz/seeds") {
        TARGETS.iter().for_each(|target| target(&good));
        for _ in 0..300 {
            let bytes = damaged(&good, &mut rng);
            TARGETS.iter().for_each(|target| target(&bytes));
        }
    }
}
