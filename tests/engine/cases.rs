//! Expected values from a separate, literal model of the rules.

use crate::support::{Game, play, sorted, start, state, texts};
use serde_json::{Value as Json, json};

fn cases(text: &str) -> Vec<Json> {
    serde_json::from_str(text).unwrap()
}

fn count(game: &mut Game, depth: usize, sequences: &mut [u64], finished: &mut [u64]) {
    for choice in game.legal_moves() {
        game.play(&choice).unwrap();
        sequences[depth] += 1;
        finished[depth] += u64::from(game.outcome().is_some());
        if depth + 1 < sequences.len() {
            count(game, depth + 1, sequences, finished);
        }
        game.undo(1).unwrap();
    }
}

#[test]
fn move_counts() {
    for case in cases(include_str!("../cases/move-counts.json")) {
        let mut sequences = vec![0; case["sequences"].as_array().unwrap().len()];
        let mut finished = sequences.clone();
        let mut game = start(case["game"].as_str().unwrap(), &case["options"]);
        count(&mut game, 0, &mut sequences, &mut finished);
        assert_eq!(json!([sequences, finished]), json!([case["sequences"], case["finished"]]));
    }
}

#[test]
fn scenarios() {
    for case in cases(include_str!("../cases/scenarios.json")) {
        let name = &case["name"];
        let mut game = start(case["game"].as_str().unwrap(), &case["options"]);
        play(&mut game, &texts(&case["moves"]).join(" "));
        let state = state(&game, 0);
        for (what, expected) in case["expect"].as_object().unwrap() {
            let fields = expected.as_object().into_iter().flatten();
            match what.as_str() {
                "to_move" => assert_eq!(&state["to_move"], expected, "{name}"),
                "winner" => assert_eq!(state["outcome"].get("winner"), Some(expected), "{name}"),
                "legal" => {
                    assert_eq!(sorted(game.legal_moves()), sorted(texts(expected)), "{name}")
                }
                "view" => {
                    fields.for_each(|(key, value)| assert_eq!(&state["view"][key], value, "{name}"))
                }
                "refused" => fields.for_each(|(text, code)| {
                    assert_eq!(&json!(game.play(text).unwrap_err().code()), code, "{name}");
                }),
                other => panic!("{name} expects something unknown: {other}"),
            }
        }
    }
}
