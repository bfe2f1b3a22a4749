//! What must hold for any input to the parsers. The fuzz targets and the seeded tests share it.

use spieltisch::{Code, Error, Referee, Value};

fn assert_readable(error: &Error) {
    assert!(error.to_string().chars().count() < 400, "{error}");
}

/// A game can be saved, and comes back the same.
fn assert_round_trip(game: &dyn Referee) {
    let record = game.save(None).unwrap();
    let again = spieltisch::load(&record).unwrap();
    assert_eq!(again.save(None).unwrap(), record);
    assert_eq!(again.state_json(Some(0)), game.state_json(Some(0)));
}

/// The bytes of a file.
pub fn record(bytes: &[u8]) {
    let as_file = spieltisch::record::decode(bytes).and_then(|text| spieltisch::load(&text));
    for loaded in [as_file, spieltisch::load(&String::from_utf8_lossy(bytes))] {
        match loaded {
            Ok(game) => assert_round_trip(game.as_ref()),
            Err(error) => {
                assert!(matches!(error.code(), Code::BadRecord | Code::TooLarge), "{error}");
                assert_readable(&error);
            }
        }
    }
}

/// One move per line, tried on every game.
pub fn moves(bytes: &[u8]) {
    let house =
        ["rules: official", "seven_zero: true", "stacking: true", "hand_size: 3"].join("\n");
    for header in ["tic-tac-toe", "puan-puan", "metamorphosis", &format!("uno\n{house}")] {
        let mut game =
            spieltisch::load(&format!("spieltisch 1\ngame: {header}\nseed: 1\nmoves:")).unwrap();
        // The conformance suite plays long games. This is about single texts.
        for text in String::from_utf8_lossy(bytes).split('\n').take(12) {
            let legal = game.legal_moves();
            if let Err(error) = game.play(text) {
                assert!(!legal.contains(&text.trim().to_ascii_lowercase()), "{error}");
                assert_eq!(game.legal_moves(), legal);
                assert_readable(&error);
            }
        }
        assert_round_trip(game.as_ref());
    }
}

/// One `name: value` per line, tried on every game.
pub fn options(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let pairs = text.lines().filter_map(|line| line.split_once(": "));
    let given: Vec<_> =
        pairs.map(|(name, value)| (name.to_owned(), Value::Written(value.to_owned()))).collect();
    for info in spieltisch::games::games() {
        match spieltisch::new_game(info.id, &given) {
            Ok(game) => assert_round_trip(game.as_ref()),
            Err(error) => {
                assert_eq!(error.code(), Code::BadOption);
                assert_readable(&error);
            }
        }
    }
}

/// A state in one line, and its events in the next.
pub fn sample(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let Some((state, events)) = text.split_once('\n') else { return };
    let Ok(mut game) = spieltisch::sample(state, events, 1) else { return };
    let settings = spieltisch::bots::Settings { iterations: Some(2), ..Default::default() };
    assert_eq!(game.analyze(&settings).is_ok(), game.to_move().is_some());
    for bot in ["expert", "random", "medium"].into_iter().cycle().take(12) {
        let Ok(choice) = game.bot_move(bot, &settings) else { break };
        game.play(&choice).unwrap();
        game.events_json(Some(0), 0).unwrap();
    }
}
