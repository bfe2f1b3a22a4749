//! Records of format version 1, each with what it must replay to in every release. Never edit them.

use crate::support::{events, state};
use serde_json::Value as Json;
use std::fs;

/// Later releases may add fields and kinds of event, but change none.
fn covers(actual: &Json, expected: &Json) -> bool {
    match expected.as_object() {
        Some(fields) => fields.iter().all(|(name, value)| covers(&actual[name], value)),
        None => actual == expected,
    }
}

#[test]
fn golden_records_replay_card_for_card() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/golden/records");
    let expected = fs::read_to_string(format!("{folder}/expected.json")).unwrap();
    let expected: serde_json::Map<_, _> = serde_json::from_str(&expected).unwrap();
    assert_eq!(expected.len() + 1, fs::read_dir(folder).unwrap().count());
    for (name, expected) in &expected {
        let game =
            spieltisch::load(&fs::read_to_string(format!("{folder}/{name}")).unwrap()).unwrap();
        for (seat, expected) in expected["states"].as_array().unwrap().iter().enumerate() {
            assert!(covers(&state(&game, seat), expected), "{name}, seat {seat}");
        }
        let events = events(&game, 0);
        let drawn = events.iter().filter_map(|event| event["cards"].as_array()).flatten();
        assert_eq!(Json::from_iter(drawn.cloned()), expected["drawn"], "{name}");
        assert_eq!(
            events.iter().filter(|event| event["type"] == "reshuffle").count(),
            expected["reshuffles"]
        );
    }
}
