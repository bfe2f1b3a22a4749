//! What a sample of Uno remembers, and that it knows no more.

use crate::support::{Game, everything, play, sample, sorted, start, state, texts, uno};
use serde_json::json;
use spieltisch::bots::Settings;

/// The hand of `seat` in many samples of seat `viewer`.
fn sampled_hands(game: &Game, viewer: usize, seat: usize) -> Vec<Vec<String>> {
    let hand = |seed| texts(&state(&sample(game, Some(viewer), seed), seat)["view"]["hand"]);
    (0..50).map(hand).collect()
}

#[test]
fn games_that_differ_in_unseen_cards_look_the_same_and_get_the_same_bot_moves() {
    let games = [("green-1 green-2 green-3", "blue-7"), ("wild red-2 red-3", "red-4")].map(
        |(other, drawn)| {
            let hands = ["red-1 blue-1 red-5", other];
            let mut game = uno(json!({ "rules": "official" }), &hands, &format!("red-9 {drawn}"));
            play(&mut game, "red-5 draw pass");
            game
        },
    );
    let [one, other] = games.each_ref().map(everything);
    // Seat 0, seat 1 and the spectator, each with a state and events.
    assert_eq!((&one[..2], &one[4..]), (&other[..2], &other[4..]));
    assert_ne!(one[2], other[2]);
    let [one, other] = games.map(|game| game.bot_move("expert", &Settings::default()));
    assert_eq!(one, other);
}

#[test]
fn a_player_who_drew_is_dealt_no_older_card_that_would_have_fitted() {
    let mut game = uno(json!({}), &["red-1 blue-1 blue-2", "green-2 green-3 green-4"], "red-9");
    play(&mut game, "red-1 draw");
    let hands = sampled_hands(&game, 0, 1);
    let fits = |card: &String| card.starts_with("red") || card.ends_with("-1");
    assert!(hands.iter().all(|hand| !hand[..3].iter().any(fits)));
    assert!(hands.iter().any(|hand| fits(&hand[3])));
}

#[test]
fn a_challenged_hand_and_a_hand_given_away_are_remembered() {
    let hands = ["wild-draw4 blue-1 green-2", "red-7 yellow-3 yellow-4"];
    let mut game = uno(json!({ "rules": "official", "seven_zero": true }), &hands, "red-9");
    play(&mut game, "wild-draw4:red challenge");
    assert!(sampled_hands(&game, 1, 0).iter().all(|hand| hand == &["blue-1", "green-2"]));
    game.undo(2).unwrap();
    play(&mut game, "draw pass red-7:0");
    assert!(sampled_hands(&game, 1, 0).iter().all(|hand| hand == &["yellow-3", "yellow-4"]));
}

#[test]
fn once_the_pile_has_run_out_two_players_know_each_others_cards() {
    let mut game = start("uno", &json!({ "players": 2, "seed": 3, "hand_size": 20 }));
    for _ in 0..10 {
        game.play(&game.bot_move("first", &Settings::default()).unwrap()).unwrap();
    }
    while state(&game, None)["view"]["draw_pile"] != 0 || game.to_move() != Some(0) {
        play(&mut game, "draw");
    }
    play(&mut game, "draw");
    assert_ne!(state(&game, None)["view"]["draw_pile"], 0);
    let real = sorted(texts(&state(&game, 1)["view"]["hand"]));
    assert!(sampled_hands(&game, 0, 1).into_iter().all(|hand| sorted(hand) == real));
}

#[test]
fn a_state_that_no_game_has_is_refused() {
    let game = uno(json!({}), &["red-0 blue-1", "green-2 green-3"], "red-9");
    let state = game.state_json(Some(0)).unwrap();
    let events = game.events_json(Some(0), 0).unwrap();
    for (right, wrong) in
        [("blue-1", "red-0"), ("[2,2]", "[2,200]"), ("\"to_move\":0", "\"to_move\":7")]
    {
        let error = spieltisch::sample(&state.replace(right, wrong), &events, 0).err().unwrap();
        assert_eq!(error.reason(), "impossible_state");
    }
}

#[test]
fn who_drew_until_a_card_fitted_is_dealt_one_that_fits() {
    let mut game =
        start("uno", &json!({ "rules": "official", "draw_until_playable": true, "seed": 1 }));
    play(&mut game, "draw");
    assert!((0..50).all(|seed| sample(&game, None, seed).legal_moves().len() > 1));
}

#[test]
fn another_seats_events_are_refused() {
    let game = start("uno", &json!({ "seed": 1 }));
    let state = game.state_json(Some(0)).unwrap();
    let events = game.events_json(Some(1), 0).unwrap();
    assert!(spieltisch::sample(&state, &events, 0).is_err());
}

#[test]
fn a_state_or_an_event_past_its_limit_is_refused_as_such() {
    let game = start("uno", &json!({ "seed": 1 }));
    let state = game.state_json(Some(0)).unwrap();
    let events = game.events_json(Some(0), 0).unwrap();
    let reason = |state: &str, events: &str| {
        spieltisch::sample(state, events, 0).err().map(|error| error.reason())
    };
    let padded = |json: &str, pad: &str| json.replacen('{', &format!(r#"{{"pad":{pad},"#), 1);
    let zeros = |count| format!("[{}0]", "0,".repeat(count));
    assert_eq!(reason(&padded(&state, &zeros(49_000)), &padded(&events, &zeros(49_000))), None);
    assert_eq!(reason(&padded(&state, &zeros(50_000)), &events), Some("too_long"));
    assert_eq!(reason(&state, &padded(&events, &zeros(50_000))), Some("too_long"));
    let deep = "[".repeat(40_000) + &"]".repeat(40_000);
    assert_eq!(reason(&padded(&state, &deep), &events), Some("too_deep"));
    assert_eq!(reason(&state, &padded(&events, &deep)), Some("too_deep"));
}

#[test]
fn whoever_has_promised_another_card_is_dealt_one_under_every_seed() {
    let records = [
        include_str!("../cases/promised-card.txt"),
        include_str!("../cases/promised-card-of-ten.txt"),
    ];
    for game in records.map(|record| spieltisch::load(record).unwrap()) {
        for viewer in (0..game.seats()).map(Some).chain([None]) {
            for seed in 0..100 {
                assert_eq!(state(&sample(&game, viewer, seed), None)["view"]["phase"], "more");
            }
        }
    }
}
