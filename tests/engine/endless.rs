//! Rounds among our own players end, and so does every call that has a time limit.

use crate::support::{options, start};
use serde_json::{Value as Json, json};
use spieltisch::Simulation;
use spieltisch::bots::{Settings, TimeLimit};
use std::cell::Cell;

fn draws(id: &str, given: Json, bots: &[&str], games: u32, seed: u64) -> u32 {
    let simulation = Simulation { games, seed: Some(seed), iterations: None };
    spieltisch::simulate(id, &options(&given), bots, &simulation).unwrap().draws
}

#[test]
fn players_that_would_pass_the_same_cards_around_break_out() {
    assert_eq!(draws("mau-mau", json!({ "hand_size": 10 }), &["medium"; 3], 600, 2), 0);
    let rules = json!({
        "players": 10, "play_drawn": true, "uno_call": true, "stacking": true, "seven_zero": true,
        "draw_until_playable": true, "play_on": true,
    });
    assert_eq!(draws("uno", rules, &["learned"; 10], 1, 652_407_053_561_544), 0);
}

thread_local!(static READINGS: Cell<f64> = const { Cell::new(0.0) });

/// Each reading takes a millisecond.
fn counting_clock() -> f64 {
    READINGS.replace(READINGS.get() + 1.0)
}

#[test]
fn every_player_and_the_analysis_stop_with_their_time() {
    let time = Some(TimeLimit { millis: 3.0, clock: counting_clock });
    let settings = Settings { seed: 1, iterations: Some(100_000_000), time };
    for info in spieltisch::games::catalog().games() {
        let game = start(info.id, &json!({ "seed": 1 }));
        for bot in &info.bots {
            assert!(game.legal_moves().contains(&game.bot_move(bot, &settings).unwrap()));
        }
        READINGS.set(0.0);
        assert_eq!(game.analyze(&settings).unwrap().len(), game.legal_moves().len());
        let readings = READINGS.get() as usize;
        assert!(readings < 100 + 5 * game.legal_moves().len(), "{}: {readings}", info.id);
    }
}
