//! The rules of Mau-Mau, its variants and its players.

use crate::support::{
    Game, assert_legal, assert_table, dealt, everything, last_event, options, play, refusal, start,
    state,
};
use serde_json::{Value as Json, json};
use spieltisch::Simulation;
use spieltisch::bots::Settings;

/// Three hands, of which only the first is given. The ten of hearts is turned up.
fn holding(given: Json, own: &str, drawn: &str) -> Game {
    let hands = [own, "clubs-7 clubs-jack clubs-queen", "diamonds-8 diamonds-9 diamonds-king"];
    dealt("mau-mau", given, &hands, format!("hearts-10 {drawn}").trim())
}

#[test]
fn a_card_follows_suit_or_rank_and_a_jack_names_a_suit() {
    let mut game = holding(json!({}), "hearts-king spades-10 spades-ace", "");
    assert_legal(&game, "hearts-king spades-10 draw");
    assert_eq!(refusal(&mut game, "spades-ace"), "suit_or_rank");
    assert_eq!(refusal(&mut game, "clubs-10"), "card_not_held");
    assert_eq!(refusal(&mut game, "hearts-king!"), "no_mau_now");
    play(&mut game, "hearts-king");
    assert_eq!(refusal(&mut game, "clubs-jack"), "suit_missing");
    play(&mut game, "clubs-jack:diamonds");
    assert_legal(&game, "diamonds-8 diamonds-9 diamonds-king draw");
}

#[test]
fn a_jack_goes_on_a_jack_only_with_the_variant_even_in_the_named_suit() {
    for jack_on_jack in [false, true] {
        let mut game =
            holding(json!({ "jack_on_jack": jack_on_jack }), "spades-jack spades-8 spades-9", "");
        play(&mut game, "spades-jack:clubs");
        assert_eq!(game.play("clubs-jack:hearts").is_ok(), jack_on_jack);
    }
}

#[test]
fn sevens_add_up_unless_that_is_off() {
    let mut game = holding(json!({}), "hearts-7 spades-8 spades-9", "");
    play(&mut game, "hearts-7");
    assert_legal(&game, "clubs-7 accept");
    assert_eq!(refusal(&mut game, "clubs-jack:clubs"), "seven_or_accept");
    play(&mut game, "clubs-7 accept");
    assert_table(&game, 0, &[2, 2, 7]);
    let mut game = holding(json!({ "stack_sevens": false }), "hearts-7 spades-8 spades-9", "");
    play(&mut game, "hearts-7");
    assert_table(&game, 2, &[2, 5, 3]);
}

#[test]
fn an_8_skips_and_the_variants_reverse_and_play_again() {
    let variants = json!({ "nine_reverses": true, "ace_again": true });
    for (card, plain, varied) in [("hearts-8", 2, 2), ("hearts-9", 1, 2), ("hearts-ace", 1, 0)] {
        for (given, next) in [(json!({}), plain), (variants.clone(), varied)] {
            let mut game = holding(given, "hearts-8 hearts-9 hearts-ace", "");
            play(&mut game, card);
            assert_table(&game, next, &[2, 3, 3]);
        }
    }
}

#[test]
fn only_the_drawn_card_may_follow_a_draw() {
    for (drawn, legal) in [("hearts-queen", "hearts-queen pass"), ("spades-queen", "pass")] {
        let mut game = holding(json!({}), "hearts-king spades-8 spades-9", drawn);
        play(&mut game, "draw");
        assert_legal(&game, legal);
        assert_eq!(refusal(&mut game, "hearts-king"), "only_drawn_card");
        assert_eq!(last_event(&game, 1, "draw")["cards"], Json::Null);
    }
}

#[test]
fn a_forgotten_mau_costs_two_cards_and_the_last_card_wins() {
    let hands = ["hearts-8 hearts-7", "clubs-7 clubs-8"];
    let mut game = dealt("mau-mau", json!({}), &hands, "hearts-10");
    play(&mut game, "hearts-8");
    assert_table(&game, 0, &[3, 2]);
    game.undo(1).unwrap();
    play(&mut game, "hearts-8! hearts-7");
    assert_eq!(state(&game, None)["outcome"], json!({ "winner": 0, "reason": "out" }));
}

#[test]
fn a_round_is_blocked_when_everybody_has_drawn_nothing() {
    let mut game = start("mau-mau", &json!({ "players": 2, "seed": 1 }));
    play(&mut game, &format!("{}draw", "draw pass ".repeat(21 + 1)));
    assert_eq!(state(&game, None)["outcome"], json!({ "winner": null, "reason": "blocked" }));
}

#[test]
fn games_that_differ_in_unseen_cards_look_the_same_and_get_the_same_bot_moves() {
    let games = ["clubs-7 clubs-8 clubs-9", "diamonds-jack hearts-7 hearts-8"].map(|other| {
        dealt("mau-mau", json!({}), &["hearts-king spades-10 spades-jack", other], "hearts-10")
    });
    let [one, other] = games.each_ref().map(everything);
    assert_eq!((&one[..2], &one[4..]), (&other[..2], &other[4..]));
    let [one, other] = games.map(|game| game.bot_move("expert", &Settings::default()));
    assert_eq!(one, other);
}

#[test]
fn the_levels_rise_and_the_expert_wins_clearly_against_random() {
    let share = |bots: [&str; 2], games| {
        let simulation = Simulation { games, seed: Some(1), iterations: Some(100) };
        let tally =
            spieltisch::simulate("mau-mau", &options(&json!({ "players": 2 })), &bots, &simulation);
        f64::from(tally.unwrap().wins[0]) / f64::from(games)
    };
    assert!(share(["easy", "random"], 4000) > 0.52);
    assert!(share(["medium", "easy"], 4000) > 0.52);
    assert!(share(["expert", "random"], 1000) > 0.57);
}
