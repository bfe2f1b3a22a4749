//! Open calls, and how two games stand to each other.

use crate::support::{everything, play, start, uno};
use serde_json::json;
use spieltisch::record::Relation;
use spieltisch::table::Table;

/// Seat 0 holds `first` and a blue 2, on a red 9.
fn table(first: &str) -> Table {
    let hands = [&format!("{first} blue-2"), "red-1 green-1", "red-2 green-2"];
    Table::new(uno(json!({ "rules": "official" }), &hands, "red-9 yellow-1 yellow-2 yellow-3"))
}

fn laid(first: &str) -> Table {
    let mut table = table(first);
    table.play_as(0, first, true).unwrap();
    table
}

fn moves(table: &Table) -> String {
    table.save(None).unwrap().split("moves:").nth(1).unwrap().replace("end", "").trim().into()
}

#[test]
fn a_laid_move_leaves_the_game_alone_until_it_is_settled() {
    assert_eq!(everything_of(&laid("red-7")), everything_of(&table("red-7")));
    for (is_caught, expected) in [(false, "red-7!"), (true, "red-7")] {
        let mut table = laid("red-7");
        table.settle(is_caught).unwrap();
        assert_eq!((moves(&table).as_str(), table.laid().is_some()), (expected, false));
    }
}

fn everything_of(table: &Table) -> Vec<String> {
    everything(&spieltisch::load(&table.save(None).unwrap()).unwrap())
}

#[test]
fn a_refused_move_leaves_the_call_open_and_tells_of_no_other_hand() {
    let mut table = laid("red-7");
    for (seat, text, reason) in [
        (2, "red-2", "not_your_turn"),
        (2, "red-1", "not_your_turn"),
        (1, "red-2", "card_not_held"),
    ] {
        assert_eq!(table.play_as(seat, text, true).unwrap_err().reason(), reason);
        assert_eq!(table.laid().unwrap().text(), "red-7");
    }
}

#[test]
fn whoever_would_see_cards_through_a_laid_move_sees_none_and_must_wait() {
    let table = laid("red-draw2");
    let laid = table.laid().unwrap();
    assert!(!laid.state_json(Some(1)).unwrap().contains("yellow"));
    assert!(!laid.events_json().unwrap().contains("yellow"));
    assert!(laid.seat_moves(1).unwrap().is_empty());
    assert!(laid.seat_moves(2).unwrap().contains(&"red-2".into()));
}

#[test]
fn an_open_call_that_no_longer_fits_its_record_is_an_ordinary_tag() {
    let record = laid("red-7").save(None).unwrap();
    let mut game = spieltisch::load(&record).unwrap();
    // As a release that knows no open calls would play on.
    play(&mut game, "red-7!");
    for text in [game.save(None).unwrap(), record.replace("1 red-7", "1 blue-2")] {
        let table = Table::new(spieltisch::load(&text).unwrap());
        assert!(table.laid().is_none());
        assert_eq!(table.save(None).unwrap(), text);
    }
}

#[test]
fn games_are_compared_by_their_start_and_their_moves() {
    let board = |size: u32, moves: &str| {
        let mut game = start("puan-puan", &json!({ "size": size }));
        play(&mut game, moves);
        Table::new(game)
    };
    for (size, moves, expected) in [
        (3, "a1 b2", (Relation::Same, 2)),
        (3, "a1 b2 c3", (Relation::Ahead, 2)),
        (3, "", (Relation::Behind, 0)),
        (3, "a1 c2", (Relation::Apart, 1)),
        (4, "a1 b2", (Relation::Apart, 0)),
    ] {
        assert_eq!(board(size, moves).compare(&board(3, "a1 b2")), Ok(expected), "{moves}");
    }
    let mut settled = laid("red-7");
    settled.settle(true).unwrap();
    assert_eq!(laid("red-7").compare(&table("red-7")), Ok((Relation::Ahead, 0)));
    assert_eq!(laid("red-7").compare(&settled), Ok((Relation::Behind, 0)));
    assert_eq!(laid("red-7").compare(&table("red-8")), Ok((Relation::Apart, 0)));
}
