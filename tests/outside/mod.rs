//! Games from outside the crate get all that the built-in ones have, through its public items alone.

mod extra_turn;
mod high_card;
mod pig;
mod race;
mod snap;

use high_card::HighCard;
use spieltisch::bots::{Bot, Mind, Settings, Sight};
use spieltisch::conformance::Suite;
use spieltisch::games::{tic_tac_toe, uno};
use spieltisch::look_ahead::LookAhead;
use spieltisch::table::Table;
use spieltisch::{Catalog, Game, Playthrough, Referee, Simulation, Value};
use std::panic::catch_unwind;

fn catalog() -> Catalog {
    Catalog::new().with(high_card::BOTS).with(pig::BOTS).with(tic_tac_toe::bots::BOTS)
}

#[test]
fn a_game_with_hidden_cards_conforms() {
    Suite::of(high_card::BOTS).run();
}

#[test]
fn a_game_with_dice_conforms_and_has_no_secrets() {
    Suite::of(pig::BOTS).run();
    let hidden: Vec<_> =
        catalog().games().iter().map(|info| (info.id, info.hidden_cards)).collect();
    assert_eq!(hidden, [("high-card", true), ("pig", false), ("tic-tac-toe", false)]);
    let unseeded = catalog().load("spieltisch 1\ngame: pig\nmoves:\nroll");
    assert_eq!(unseeded.err().unwrap().reason(), "seed_missing");
}

#[test]
fn a_game_with_jumps_and_calls_conforms_and_is_refereed_at_a_table() {
    Suite::of(snap::BOTS).run();
    let catalog = Catalog::new().with(snap::BOTS);
    let mut table = Table::new(catalog.new_game("snap", &[]).unwrap());
    let refusal = |table: &mut Table, seat, text| table.play_as(seat, text, true).unwrap_err();
    assert_eq!(refusal(&mut table, 1, "snap-1").reason(), "not_your_turn");
    table.play_as(0, "count", true).unwrap();
    table.play_as(1, "count", true).unwrap();
    let moves = [0, 1, 2].map(|seat| table.game().seat_moves(seat).unwrap().concat());
    assert_eq!(moves, ["snap-0", "snap-1", "count"]);
    assert_eq!(refusal(&mut table, 0, "snap-1").reason(), "not_your_turn");
    assert_eq!(refusal(&mut table, 0, "count").reason(), "not_your_turn");
    table.play_as(0, "snap-0", true).unwrap();
    assert!(table.game().events_json(None, 2).unwrap().contains(r#""seat":0,"move":"snap-0""#));

    table.play_as(1, "count", true).unwrap();
    table.play_as(2, "count", true).unwrap();
    let mut reloaded = Table::new(catalog.load(&table.save(None).unwrap()).unwrap());
    assert_eq!(reloaded.laid().map(|laid| (laid.seat(), laid.text())), Some((2, "count")));
    reloaded.settle(true).unwrap();
    table.settle(false).unwrap();
    assert!(reloaded.save(None).unwrap().ends_with("snap-0 count count\nend\n"));
    assert!(table.save(None).unwrap().ends_with("snap-0 count five\nend\n"));
}

#[test]
fn a_sample_keeps_the_own_hand_and_deals_the_others_anew() {
    let game = catalog().new_game("high-card", &[("seed".into(), Value::Integer(1))]).unwrap();
    let state = game.state_json(Some(0)).unwrap();
    let events = game.events_json(Some(0), 0).unwrap();
    let [one, other] = [1, 2].map(|seed| catalog().sample(&state, &events, seed).unwrap());
    assert_eq!(one.state_json(Some(0)).unwrap(), state);
    assert_ne!(one.state_json(Some(1)), other.state_json(Some(1)));
    assert!(!one.events_json(Some(1), 0).unwrap().contains("\"hand\":["));
}

#[test]
fn a_bot_s_questions_tell_nothing_of_hidden_cards_or_of_the_dice() {
    let catalog = catalog();
    for id in ["high-card", "pig"] {
        let sample_of = |game: &dyn Referee, seed| {
            let seat = game.to_move();
            let seen = [game.state_json(seat).unwrap(), game.events_json(seat, 0).unwrap()];
            catalog.sample(&seen[0], &seen[1], seed).unwrap()
        };
        let answers = |game: &dyn Referee| {
            let first = &*game.legal_moves().remove(0);
            let mut ahead = LookAhead::new(&catalog, sample_of(game, 0), game.to_move().unwrap());
            let results = ahead.playouts(&[first], &mut 200, None).unwrap();
            (ahead.after(&[first]).unwrap(), ahead.children(&[first], true).unwrap(), results)
        };
        let game = catalog.new_game(id, &[("seed".into(), Value::Integer(1))]).unwrap();
        let expected = answers(&*game);
        assert_eq!(expected.2.iter().sum::<usize>(), 200);
        assert!(expected.2[0] > 0 && expected.2[1] > 0, "{id}: {:?}", expected.2);
        for seed in 1..10 {
            assert_eq!(answers(&*sample_of(&*game, seed)), expected, "{id}");
        }
    }
}

#[test]
fn the_generic_playouts_beat_random_moves_with_cards_and_with_dice() {
    for id in ["high-card", "pig"] {
        let simulation = Simulation { games: 300, seed: Some(1), iterations: Some(20) };
        let tally = catalog().simulate(id, &[], &["expert", "random"], &simulation).unwrap();
        assert!(tally.wins[0] * 10 > tally.wins[1] * 13, "{id}: {tally:?}");
    }
}

#[test]
fn always_making_the_best_analysed_move_beats_random_moves_with_cards_and_with_dice() {
    for id in ["high-card", "pig"] {
        let mut wins = [0; 2];
        for seed in 0..200 {
            let mut game =
                catalog().new_game(id, &[("seed".into(), Value::Integer(seed))]).unwrap();
            let own = seed as usize % 2;
            let settings = Settings { seed, iterations: Some(100), time: None };
            while let Some(seat) = game.to_move() {
                let choice = if seat == own {
                    let best = game.analyze(&settings).unwrap().swap_remove(0);
                    assert!(best.margin > 0.0, "samples prove nothing");
                    best.r#move
                } else {
                    game.bot_move("random", &settings).unwrap()
                };
                game.play(&choice).unwrap();
            }
            if let Some(winner) = game.outcome().unwrap().winner {
                wins[usize::from(winner != own)] += 1;
            }
        }
        assert!(wins[0] * 10 > wins[1] * 13, "{id}: {wins:?}");
    }
}

#[test]
fn only_bots_that_keep_to_one_round_let_samples_skip_the_earlier_ones() {
    const OWN: &[Bot<uno::Uno>] = &[Bot::new("own", |_, _| uno::Move::Draw)];
    assert_eq!(Catalog::new().with(OWN).nature("uno").unwrap().round_event(), None);
    assert_eq!(
        Catalog::new().with(uno::bots::BOTS).nature("uno").unwrap().round_event(),
        Some("deal")
    );
}

#[test]
fn a_bot_sees_no_deck_among_the_options() {
    fn peek(sight: &Sight<uno::Uno>, mind: &mut Mind) -> uno::Move {
        assert_eq!((sight.options().deck.len(), sight.options().players), (0, 2));
        assert_eq!(sight.sample(&mut mind.rng).unwrap().view(Some(0)), sight.view());
        uno::Move::Draw
    }
    let deck = vec!["red-1".parse().unwrap()];
    let game =
        Playthrough::new(uno::Options { players: 2, deck, ..Default::default() }, 1).unwrap();
    assert_eq!(Bot::new("peek", peek).choose(&game, &Settings::default()), Ok(uno::Move::Draw));
}

#[test]
fn the_suite_names_what_a_faulty_game_gets_wrong() {
    fn complaint<const FAULT: u8>() -> String {
        let run =
            || Suite::of(const { &[Bot::<HighCard<FAULT>>::new("own", high_card::own)] }).run();
        *catch_unwind(run).unwrap_err().downcast().unwrap()
    }
    for (said, expected) in [
        (complaint::<{ high_card::ACCEPTS_ANY_CARD }>(), "is accepted, but not listed"),
        (complaint::<{ high_card::CONCEALS_NOTHING }>(), "`conceal` does not give"),
        (complaint::<{ high_card::DECLARES_NO_SECRETS }>(), "needs HAS_SECRETS"),
        (complaint::<{ high_card::FORGETS_THE_TRICKS }>(), "`deal_unseen` must give this view"),
        (complaint::<{ high_card::PLAYS_ANY_CARD }>(), "own chose 99"),
    ] {
        assert!(said.contains(expected), "{said}");
    }
}
