//! Records of format version 1, each with what it must replay to in every release. Never edit them.

use crate::support::{events, state};
use serde_json::{Value as Json, json};
use std::fs;

/// Later releases may add fields and kinds of event, but change none.
fn covers(actual: &Json, expected: &Json) -> bool {
    match (actual, expected) {
        (_, Json::Object(fields)) => {
            fields.iter().all(|(name, value)| covers(&actual[name], value))
        }
        (Json::Array(actual), Json::Array(expected)) => {
            actual.len() == expected.len() && actual.iter().zip(expected).all(|(a, e)| covers(a, e))
        }
        _ => actual == expected,
    }
}

/// What a record replays to, in the form of an entry of `expected.json`.
fn replayed(record: &str) -> Json {
    let game = spieltisch::load(record).unwrap();
    let events = events(&game, 0);
    let drawn = events.iter().filter_map(|event| event["cards"].as_array()).flatten();
    json!({
        "states": [state(&game, 0), state(&game, 1)],
        "drawn": Json::from_iter(drawn.cloned()),
        "reshuffles": events.iter().filter(|event| event["type"] == "reshuffle").count(),
    })
}

#[test]
fn golden_records_replay_card_for_card() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../golden/records");
    let read = |name: &str| fs::read_to_string(format!("{folder}/{name}")).unwrap();
    let mut all: serde_json::Map<_, _> = serde_json::from_str(&read("expected.json")).unwrap();
    let names = fs::read_dir(folder).unwrap().map(|file| file.unwrap().file_name());
    for name in names.filter_map(|name| name.into_string().ok().filter(|n| n.ends_with(".txt"))) {
        let actual = replayed(&read(&name));
        let Some(expected) = all.remove(&name) else {
            panic!("If this is right, add it to expected.json:\n\"{name}\": {actual}");
        };
        assert!(covers(&actual, &expected), "{name} replays to {actual}");
    }
    assert!(all.is_empty(), "Records are missing: {:?}", Vec::from_iter(all.keys()));
}
