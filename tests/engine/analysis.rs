//! `analyze` against searches that are too plain to be wrong.

use crate::support::{Game, dealt, everything, play, sample, sorted, start, uno};
use serde_json::json;
use spieltisch::analysis::RatedMove;
use spieltisch::bots::Settings;
use spieltisch::{Code, Rng};
use std::collections::HashMap;

fn analyze(game: &Game, iterations: u32) -> Vec<RatedMove> {
    game.analyze(&Settings { iterations: Some(iterations), ..Settings::default() }).unwrap()
}

/// The mover's result with best play by both. `known` has the positions that were searched before.
fn value(game: &mut Game, text: &str, known: &mut HashMap<String, f64>) -> f64 {
    let mover = game.to_move();
    game.play(text).unwrap();
    // At Puan-Puan the way to a position counts too.
    let position = (game.id() != "puan-puan").then(|| game.state_json(None).unwrap());
    let result = match (game.outcome(), position.as_ref().and_then(|each| known.get(each))) {
        (Some(end), _) if end.winner.is_none() => 0.5,
        (Some(end), _) => f64::from(end.winner == mover),
        (None, Some(&result)) => result,
        (None, None) => game.legal_moves().iter().fold(1.0_f64, |result, reply| {
            if result > 0.0 { result.min(1.0 - value(game, reply, known)) } else { result }
        }),
    };
    known.extend(position.map(|position| (position, result)));
    game.undo(1).unwrap();
    result
}

/// Checks the positions of some games from move `first` on, and counts the proven and open moves.
fn check(id: &str, options: serde_json::Value, first: usize, iterations: u32) -> (usize, usize) {
    let mut proven = 0;
    let mut open = 0;
    let mut known = HashMap::new();
    for seed in 0..4 {
        let mut game = start(id, &options);
        for number in 0.. {
            if game.outcome().is_some() {
                break;
            }
            for rated in if number < first { Vec::new() } else { analyze(&game, iterations) } {
                if rated.margin == 0.0 {
                    let record = game.save(None).unwrap();
                    let best_play = value(&mut game, &rated.r#move, &mut known);
                    assert_eq!(rated.chance, best_play, "{rated:?} {record}");
                    proven += 1;
                } else {
                    open += 1;
                }
            }
            let settings = Settings { seed, ..Settings::default() };
            game.play(&game.bot_move("medium", &settings).unwrap()).unwrap();
        }
    }
    (proven, open)
}

#[test]
fn tic_tac_toe_is_exact_with_any_effort() {
    let (proven, open) = check("tic-tac-toe", json!({}), 0, 1);
    assert!(proven > 130 && open == 0);
}

#[test]
fn what_is_called_proven_is_true_under_any_move_limit() {
    for move_limit in 2..10 {
        // One iteration leaves it to the matching, and many let the search finish.
        check("puan-puan", json!({ "size": 2, "move_limit": move_limit }), 0, 1);
        assert_eq!(check("puan-puan", json!({ "size": 2, "move_limit": move_limit }), 0, 99).1, 0);
    }
    for move_limit in [20, 27, 32] {
        for iterations in [1, 500] {
            let options = json!({ "move_limit": move_limit });
            assert!(check("puan-puan", options, move_limit - 6, iterations).0 > 0);
        }
    }
    for pie in [true, false] {
        assert!(check("metamorphosis", json!({ "size": 4, "pie": pie }), 1, 300).0 > 30);
    }
}

#[test]
fn a_win_by_the_matching_is_proven_only_if_it_must_come_in_time() {
    let opening = |size, move_limit| {
        analyze(&start("puan-puan", &json!({ "size": size, "move_limit": move_limit })), 100)
    };
    assert!(opening(3, 140).iter().all(|rated| (rated.chance, rated.margin) == (1.0, 0.0)));
    assert!(opening(3, 100).iter().all(|rated| rated.chance > 0.5 && rated.margin > 0.0));
    assert!(opening(4, 1000).iter().all(|rated| rated.chance < 0.5 && rated.margin > 0.0));
}

#[test]
fn following_a_proven_win_at_puan_puan_wins_within_the_limit() {
    let mut wins = 0;
    for seed in 0..30 {
        let mut game = start("puan-puan", &json!({ "move_limit": 70 }));
        let mut winner = None;
        while let Some(seat) = game.to_move() {
            let best = analyze(&game, 1).swap_remove(0);
            if (best.chance, best.margin) == (1.0, 0.0) {
                winner.get_or_insert(seat);
            }
            let settings = Settings { seed, iterations: Some(1), time: None };
            let other = game.bot_move(if seat == 0 { "expert" } else { "medium" }, &settings);
            game.play(&if winner == Some(seat) { best.r#move } else { other.unwrap() }).unwrap();
        }
        wins += usize::from(winner.is_some());
        assert!(winner.is_none() || game.outcome().unwrap().winner == winner);
    }
    assert!(wins > 0);
}

#[test]
fn every_game_gives_each_move_once_and_best_first_and_is_left_alone() {
    let mut rng = Rng::new(3);
    for info in spieltisch::games::games() {
        let mut game = start(info.id, &json!({ "seed": 1 }));
        for count in 0.. {
            let legal = game.legal_moves();
            let Some(any) = legal.get(rng.below(legal.len())) else { break };
            let before = everything(&game);
            let rated = analyze(&game, 40);
            let moves = rated.iter().map(|rated| rated.r#move.clone()).collect();
            assert_eq!(sorted(moves), sorted(game.legal_moves()));
            assert!(rated.is_sorted_by(|a, b| a.chance >= b.chance));
            assert_eq!((&rated, before), (&analyze(&game, 40), everything(&game)));
            // Random moves alone would keep drawing cards for thousands of turns.
            game.play(if count < 100 { any } else { &rated[0].r#move }).unwrap();
        }
        assert_eq!(game.analyze(&Settings::default()).unwrap_err().code(), Code::GameOver);
    }
}

#[test]
fn at_uno_it_knows_only_what_the_mover_has_seen() {
    let rules = json!({ "rules": "official" });
    let [one, other] = ["green-1 green-2 green-3", "wild-draw4 red-2 red-3"]
        .map(|other| analyze(&uno(rules.clone(), &["red-1 blue-9 wild", other], "red-9"), 2000));
    assert_eq!(one, other);
    assert!(one.iter().all(|rated| rated.margin > 0.02 && rated.margin < 0.08));
}

#[test]
fn at_uno_the_call_counts_and_only_the_last_card_is_sure_in_a_match_too() {
    let hands = ["red-skip red-1", "green-2 green-3"];
    let mut game = uno(json!({ "rules": "official" }), &hands, "red-9");
    let rated = analyze(&game, 5000);
    let of = |text| rated.iter().find(|rated| rated.r#move == text).unwrap();
    assert_eq!(rated[0].r#move, "red-skip!");
    assert!(rated[0].chance > 0.99 && rated[0].margin > 0.0 && of("red-skip").chance < 0.8);
    play(&mut game, "red-skip!");
    let best = analyze(&game, 1).swap_remove(0);
    assert_eq!((best.r#move.as_str(), best.chance, best.margin), ("red-1", 1.0, 0.0));
}

#[test]
fn at_uno_the_margin_holds_the_chance_nineteen_times_in_twenty() {
    let mut game = start("uno", &json!({ "rules": "official", "players": 2, "seed": 4 }));
    for _ in 0..24 {
        game.play(&game.bot_move("medium", &Settings::default()).unwrap()).unwrap();
    }
    let moves = game.legal_moves();
    let rated = Vec::from_iter((0..100).map(|seed| {
        let settings = Settings { seed, iterations: Some(1000 * moves.len() as u32), time: None };
        game.analyze(&settings).unwrap().into_iter().find(|it| it.r#move == moves[0]).unwrap()
    }));
    let mean = rated.iter().map(|rated| rated.chance).sum::<f64>() / 100.0;
    let held = rated.iter().filter(|rated| (rated.chance - mean).abs() <= rated.margin).count();
    assert!((89..=99).contains(&held), "{held}");
}

/// Seat 0's chance with `choice` after the moves in `history`: as `analyze` says it, and as it is.
/// For that, any cards are dealt, and only the deals count in which a bot makes seat 1's moves. The
/// `bots` take turns at that.
fn said_and_true(
    mut game: Game,
    bots: &[&str],
    history: &str,
    choice: &str,
    deals: u64,
) -> (f64, f64) {
    let medium = |game: &Game| game.bot_move("medium", &Settings::default()).unwrap();
    let mut results = Vec::new();
    for (seed, bot) in (0..deals).zip(bots.iter().cycle()) {
        let mut other = sample(&game, Some(0), seed);
        let settings = Settings { seed, ..Settings::default() };
        let is_alike = history.split(' ').all(|text| {
            let is_chosen =
                other.to_move() == Some(0) || other.bot_move(bot, &settings).unwrap() == text;
            is_chosen && other.play(text).is_ok()
        });
        if is_alike {
            play(&mut other, choice);
            while other.outcome().is_none() {
                other.play(&medium(&other)).unwrap();
            }
            results.push(f64::from(other.outcome().unwrap().winner == Some(0)));
        }
    }
    play(&mut game, history);
    let said = analyze(&game, 20_000).into_iter().find(|rated| rated.r#move == choice).unwrap();
    (said.chance, results.iter().sum::<f64>() / results.len() as f64)
}

#[test]
fn at_uno_the_card_that_was_chosen_tells_of_the_one_that_was_kept() {
    let game =
        uno(json!({ "rules": "numbers" }), &["green-5 yellow-9", "yellow-0 green-9"], "green-6");
    let bots = [&["medium"; 10][..], &["first"; 7], &["easy"; 3]].concat();
    let (said, truth) = said_and_true(game, &bots, "green-5 green-9", "draw", 40_000);
    assert!((said - truth).abs() < 0.03, "{said} {truth}");
}

#[test]
fn at_mau_mau_a_draw_tells_of_the_cards_that_are_held() {
    let hands = ["hearts-9 hearts-10 hearts-king", "clubs-queen clubs-king clubs-ace"];
    let game = dealt("mau-mau", json!({}), &hands, "hearts-queen diamonds-7");
    let (said, truth) =
        said_and_true(game, &["medium"], "hearts-9 draw pass", "hearts-10!", 10_000);
    assert!((said - truth).abs() < 0.03, "{said} {truth}");
}

#[test]
fn at_uno_a_hand_that_was_given_away_is_known() {
    let hands = ["red-7 red-1 red-2", "red-3 red-4 green-1"];
    let mut game = uno(json!({ "rules": "numbers", "seven_zero": true }), &hands, "red-9");
    // Seat 1 now holds the two red cards, and plays one. So it goes out on red, but not on green.
    play(&mut game, "red-7:1 red-1");
    let rated = analyze(&game, 4000);
    let of = |text| rated.iter().find(|rated| rated.r#move == text).unwrap().chance;
    assert!(of("red-3") < 0.001 && of("green-1") > 0.1, "{rated:?}");
}

#[test]
fn mirrored_moves_at_metamorphosis_agree_within_their_margins() {
    let game = start("metamorphosis", &json!({ "size": 5 }));
    let mut pairs = 0;
    let mut apart = 0;
    for seed in 0..4 {
        let rated = game.analyze(&Settings { seed, ..Settings::default() }).unwrap();
        let of = |cell: String| rated.iter().find(|it| it.r#move == cell).unwrap();
        for row in 1..=5 {
            for [left, right] in [['a', 'e'], ['b', 'd']] {
                let left = of(format!("{left}{row}"));
                let right = of(format!("{right}{row}"));
                pairs += 1;
                apart +=
                    usize::from((left.chance - right.chance).abs() > left.margin + right.margin);
            }
        }
    }
    assert!(apart * 20 <= pairs, "{apart} of {pairs}");
}
