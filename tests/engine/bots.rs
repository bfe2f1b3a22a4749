//! Quick, seeded checks of strength. The benchmark has the real figures.

use crate::support::{Game, official, options, play, start, uno};
use serde_json::{Value as Json, json};
use spieltisch::bots::Settings;
use spieltisch::{Simulation, Tally};

fn duel(id: &str, given: Json, bots: [&str; 2], games: u32, iterations: Option<u32>) -> Tally {
    let simulation = Simulation { games, seed: Some(1), iterations };
    spieltisch::simulate(id, &options(&given), &bots, &simulation).unwrap()
}

#[test]
fn each_level_beats_the_one_below() {
    let ladders = [
        ("tic-tac-toe", json!({}), [200, 200, 200]),
        ("puan-puan", json!({}), [200, 200, 4]),
        ("metamorphosis", json!({ "size": 6 }), [60, 10, 4]),
    ];
    for (id, given, games) in ladders {
        for (pair, games) in ["random", "easy", "medium", "expert"].windows(2).zip(games) {
            let tally = duel(id, given.clone(), [pair[1], pair[0]], games, None);
            assert!(tally.wins[0] > tally.wins[1], "{id} {pair:?} {tally:?}");
        }
    }
    for (bots, games) in
        [(["easy", "first"], 4000), (["medium", "easy"], 4000), (["expert", "first"], 150)]
    {
        let tally = duel("uno", json!({ "players": 2 }), bots, games, Some(100));
        assert!(tally.wins[0] * 10 > tally.wins[1] * 11, "{bots:?} {tally:?}");
    }
}

#[test]
fn the_learned_player_beats_medium_without_stalling_under_any_rules() {
    let mixes = [
        json!({ "rules": "numbers" }),
        json!({ "rules": "actions", "play_drawn": true }),
        json!({ "rules": "official" }),
        json!({ "rules": "official", "stacking": true, "draw4_on_draw2": true }),
        json!({ "rules": "official", "seven_zero": true }),
        json!({ "rules": "official", "draw_until_playable": true, "uno_call": false }),
        json!({ "rules": "official", "several_cards": true }),
        json!({ "rules": "official", "forced_play": true, "last_card": "number" }),
        json!({ "rules": "actions", "play_on": true }),
    ];
    for (mut given, players) in mixes.iter().flat_map(|mix| [2, 3, 10].map(|n| (mix.clone(), n))) {
        given["players"] = json!(players);
        given["target_score"] = json!(0);
        let run = |first, others| {
            let mut bots = vec![others; players];
            bots[0] = first;
            let simulation = Simulation { games: 600, seed: Some(1), iterations: None };
            spieltisch::simulate("uno", &options(&given), &bots, &simulation).unwrap()
        };
        let usual = run("medium", "medium");
        let alone = run("learned", "medium");
        // Its lead is small at a large table, where this only shows that it is not far behind.
        let least = if players == 2 { 300 } else { 480 / players as u32 };
        assert!(alone.wins[0] > least, "{given} {alone:?}");
        for tally in [alone, run("learned", "learned")] {
            assert!(tally.moves * 2 < usual.moves * 3, "{given} {tally:?} {usual:?}");
        }
    }
}

#[test]
fn the_learned_player_moves_the_same_on_a_sample_of_its_view() {
    let given =
        json!({ "rules": "official", "seven_zero": true, "several_cards": true, "seed": 4 });
    let mut game = start("uno", &given);
    for seed in 0..400 {
        let Some(seat) = game.to_move() else { break };
        let settings = Settings { seed, ..Settings::default() };
        let state = game.state_json(Some(seat));
        let events = game.events_json(Some(seat), 0);
        let sample = spieltisch::sample(&state.unwrap(), &events.unwrap(), seed).unwrap();
        let chosen = game.bot_move("learned", &settings).unwrap();
        assert_eq!(sample.bot_move("learned", &settings).unwrap(), chosen);
        game.play(&chosen).unwrap();
    }
}

/// What `learned` and `expert` both answer to the last of `moves`. Seat 0 holds a wild-draw4 and
/// `kept`, and a red 9 is turned up.
fn answer(extra: Json, kept: &str, pile: &str, moves: &str) -> String {
    let own = format!("wild-draw4 {kept}");
    let others = "yellow-1 yellow-2 yellow-3 yellow-4 yellow-5 yellow-6 yellow-8 yellow-9";
    let others = Vec::from_iter(others.split(' ').take(own.split(' ').count())).join(" ");
    let mut game = uno(official(extra), &[&own, &others], format!("red-9 {pile}").trim());
    play(&mut game, moves);
    let [learned, expert] =
        ["learned", "expert"].map(|bot| game.bot_move(bot, &Settings::default()).unwrap());
    assert_eq!(learned, expert);
    learned
}

#[test]
fn a_challenge_needs_a_reason_that_the_table_shows() {
    let many = "blue-1 blue-2 blue-3 blue-4 blue-5 blue-6";
    assert_eq!(answer(json!({}), many, "", "wild-draw4:blue"), "challenge");
    assert_eq!(answer(json!({}), "red-1 red-2", "", "wild-draw4:blue"), "accept");
    // Who has just drawn on red had none.
    assert_eq!(answer(json!({}), many, "wild-draw4", "draw wild-draw4:blue"), "accept");
    let until = json!({ "draw_until_playable": true });
    let pile = "green-1 green-2 green-3 green-4 green-5 green-6 green-8 wild-draw4";
    assert_eq!(answer(until, many, pile, "draw wild-draw4:blue"), "accept");
}

#[test]
fn a_challenger_remembers_what_it_was_shown() {
    let kept = "wild-draw4 blue-1 blue-2 blue-3 blue-4 blue-5 blue-6";
    let twice = |color| format!("wild-draw4:{color} challenge wild-draw4:red");
    assert_eq!(answer(json!({}), kept, "", &twice("green")), "accept");
    assert_eq!(answer(json!({}), kept, "", &twice("blue")), "challenge");
}

#[test]
fn most_honest_wild_draw4s_go_unchallenged() {
    let how = Simulation { games: 1000, seed: Some(1), iterations: None };
    let given = options(&official(json!({ "players": 2 })));
    let catalog = spieltisch::games::catalog();
    let mut run = catalog.run("uno", &given, &["learned", "learned"], &how, None).unwrap();
    let mut accepted = 0;
    let mut in_vain = 0;
    while run.next().is_some() {
        let events = run.events_json().unwrap();
        accepted += events.matches(r#""move":"accept""#).count();
        in_vain += events.matches(r#""bluff":false"#).count();
    }
    assert!(in_vain > 0 && in_vain * 3 < accepted, "{in_vain} {accepted}");
}

#[test]
fn the_training_repeats_under_its_seed() {
    use spieltisch::games::uno::bots::training::train;
    let [one, again, other] = [1, 1, 2].map(|seed| train(seed, 2, drop));
    assert!(one == again && one != other);
    assert_eq!(one.len(), include_bytes!("../../src/games/uno/bots/learned.bin").len());
}

#[test]
fn a_simulated_game_is_the_same_when_earlier_ones_are_skipped() {
    let how = Simulation { games: 9, seed: Some(1), iterations: None };
    let bots = ["random", "easy", "first", "learned"];
    let run = || spieltisch::games::catalog().run("uno", &[], &bots, &how, None).unwrap();
    assert_eq!(run().nth(6), Vec::from_iter(run()).get(6).copied());
    assert_eq!(run().nth(9), None);
}

fn expert_never_loses(game: &mut Game, seat: usize) -> bool {
    let choices = match game.to_move() {
        None => return game.outcome().unwrap().winner != Some(1 - seat),
        Some(mover) if mover == seat => {
            vec![game.bot_move("expert", &Settings::default()).unwrap()]
        }
        Some(_) => game.legal_moves(),
    };
    choices.iter().all(|choice| {
        game.play(choice).unwrap();
        let holds = expert_never_loses(game, seat);
        game.undo(1).unwrap();
        holds
    })
}

#[test]
fn the_tic_tac_toe_expert_loses_to_no_sequence_of_moves() {
    assert!((0..2).all(|seat| expert_never_loses(&mut start("tic-tac-toe", &json!({})), seat)));
}

#[test]
fn the_metamorphosis_expert_swaps_a_strong_opening_and_leaves_a_weak_one() {
    let answer = |opening| {
        let mut game = start("metamorphosis", &json!({ "size": 6 }));
        play(&mut game, opening);
        game.bot_move("expert", &Settings { iterations: Some(5000), ..Settings::default() })
            .unwrap()
    };
    // c4 is white, so flipping it helps Black. c3 is black.
    assert_eq!(answer("c4"), "swap");
    assert_ne!(answer("c3"), "swap");
}

#[test]
fn a_simulation_rotates_the_seats_and_repeats_under_its_seed() {
    let run = || duel("puan-puan", json!({ "size": 2 }), ["expert", "expert"], 10, Some(1));
    assert_eq!((run().wins, run().draws), (vec![5, 5], 0));
    assert_eq!(run(), run());
}

#[test]
fn a_simulated_game_is_drawn_at_the_move_limit() {
    let tally =
        duel("uno", json!({ "players": 2, "target_score": 1_000_000 }), ["first"; 2], 1, None);
    assert_eq!((tally.moves, tally.draws), (100_000, 1));
}

/// The wasm tests check the same file. A changed bot needs new tallies in it.
#[test]
fn bots_play_natively_as_they_do_in_wasm() {
    let cases: Vec<Json> = serde_json::from_str(include_str!("../cases/tallies.json")).unwrap();
    for case in cases {
        let bots = [0, 1].map(|seat| case["bots"][seat].as_str().unwrap());
        let tally =
            duel(case["game"].as_str().unwrap(), case["options"].clone(), bots, 6, Some(100));
        assert_eq!(json!(tally), case["tally"]);
    }
}
