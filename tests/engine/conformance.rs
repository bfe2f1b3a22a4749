//! What must hold for every game of the catalogue, under every mix of its options.

use crate::support::{self, everything};
use spieltisch::bots::{Bot, Settings};
use spieltisch::catalog::{self, GameInfo, PerGame};
use spieltisch::games::uno::{CardSet, Pile, Uno};
use spieltisch::options::{self, Description};
use spieltisch::{Code, Game, Rng, Value};
use std::any::Any;

type Mix = Vec<(String, Value)>;

/// Every combination of the switches, the choices and the numbers that shape a game. Each other
/// number takes its lowest, its usual or its highest value at random.
fn mixes(info: &GameInfo, rng: &mut Rng) -> Vec<Mix> {
    let mut mixes = vec![Mix::new()];
    for (name, description) in &info.options {
        let values: Vec<Value> = match (*name, description) {
            (_, Description::Boolean { .. }) => vec![Value::Boolean(false), Value::Boolean(true)],
            (_, Description::Choice { values, .. }) => values.iter().map(|&v| v.into()).collect(),
            ("players", _) => [2, 3, 4, 10].map(Value::Integer).into(),
            ("size", &Description::Integer { min, max, .. }) => {
                (min..=max).map(Value::Integer).collect()
            }
            (_, &Description::Integer { min, max, default }) => {
                for mix in &mut mixes {
                    let usual = default.map_or_else(|| rng.seed(), u64::from);
                    let number = rng.pick(&[min, usual, usual, max]).unwrap();
                    mix.push(((*name).into(), number.into()));
                    // Twenty cards each do not go round a large table.
                    if spieltisch::new_game(info.id, mix).is_err() {
                        mix.pop();
                    }
                }
                continue;
            }
            (_, Description::List { .. }) => continue,
        };
        let extended = |mix: &Mix, value: &Value| {
            [mix.clone(), vec![((*name).into(), value.clone())]].concat()
        };
        mixes =
            mixes.iter().flat_map(|mix| values.iter().map(|value| extended(mix, value))).collect();
    }
    mixes
}

/// Far more texts than are moves of any game.
fn all_spellings() -> Vec<String> {
    let cells = ('a'..='m').flat_map(|column| (1..=13).map(move |row| format!("{column}{row}")));
    let endings = ["", ":red", ":yellow", ":green", ":blue"].map(String::from).into_iter();
    let endings: Vec<_> = endings.chain((0..=10).map(|seat| format!(":{seat}"))).collect();
    let heads = CardSet::ALL.iter().map(|card| card.to_string()).chain(["color".into()]);
    let plays = heads.flat_map(|head| {
        endings
            .iter()
            .flat_map(move |ending| [format!("{head}{ending}"), format!("{head}{ending}!")])
    });
    let words = ["draw", "pass", "accept", "challenge", "swap"].map(String::from);
    cells.chain(plays).chain(words).collect()
}

/// Plays at random for so many moves, and returns how many there were.
type Walk = fn(&Mix, &[String], usize, &mut Rng) -> usize;

struct Suite(GameInfo, Walk);

impl PerGame for Suite {
    fn of<G: Game>(bots: &'static [Bot<G>]) -> Self {
        Self(GameInfo::of(bots), walk::<G>)
    }
}

fn walk<G: Game>(mix: &Mix, spellings: &[String], most: usize, rng: &mut Rng) -> usize {
    let candidates: Vec<G::Move> = spellings.iter().filter_map(|text| text.parse().ok()).collect();
    let mut numbers: Vec<u16> = candidates.iter().map(|&candidate| candidate.into()).collect();
    numbers.sort_unstable();
    assert!(numbers.windows(2).all(|pair| pair[0] != pair[1]), "two moves share a number");

    let (options, seed) = options::read::<G::Options>(mix).unwrap();
    let mut game = G::new(&options, seed.unwrap()).unwrap();
    // Some walks draw whenever they can, which empties both of Uno's piles.
    let hoards = rng.below(3) == 0;
    for count in 0..most {
        let legal = game.legal_moves();
        assert_eq!(legal.is_empty(), game.outcome().is_some(), "{mix:?}");
        if let Some(uno) = (&game as &dyn Any).downcast_ref::<Uno>() {
            assert_every_card_exists_once(uno, mix);
        }
        let Some(choice) = rng.pick(&legal) else { return count };
        assert!(game.turn() < game.seats());
        if count % 8 == 0 || count < 4 {
            let accepted: Vec<_> =
                candidates.iter().filter(|&&each| game.check(each).is_ok()).collect();
            assert_eq!(accepted.len(), legal.len(), "{mix:?}: {accepted:?} against {legal:?}");
            assert!(accepted.iter().all(|each| legal.contains(each)), "{mix:?}: {legal:?}");
        }
        assert_eq!(choice.to_string().parse(), Ok(choice));
        let draw =
            "draw".parse().ok().filter(|draw| hoards && rng.below(8) > 0 && legal.contains(draw));
        game.play(draw.unwrap_or(choice)).unwrap();
    }
    most
}

fn assert_every_card_exists_once(game: &Uno, mix: &Mix) {
    let view = game.view(None);
    let hands = (0..game.seats()).flat_map(|seat| game.view(Some(seat)).hand.unwrap());
    let cards = hands.chain(view.discards).chain([view.top]).chain(game.face_down_cards());
    let key =
        |card: spieltisch::games::uno::Card| (card.rank(), card.color().map(|color| color as u8));
    let mut found: Vec<_> = cards.map(key).collect();
    let mut deck: Vec<_> =
        Pile::full(game.mover().options().rules).cards().iter().copied().map(key).collect();
    found.sort_unstable();
    deck.sort_unstable();
    assert_eq!(found, deck, "{mix:?}");
}

fn for_each_mix(mut check: impl FnMut(&GameInfo, support::Game, &mut Rng)) {
    let mut rng = Rng::new(2);
    for info in catalog::games() {
        for mix in mixes(&info, &mut rng) {
            check(&info, spieltisch::new_game(info.id, &mix).unwrap(), &mut rng);
        }
    }
}

#[test]
fn uno_is_tried_with_all_switches_decks_and_four_table_sizes() {
    assert_eq!(mixes(&catalog::games()[0], &mut Rng::new(0)).len(), 128 * 3 * 4);
}

#[test]
fn the_move_list_and_the_check_agree_and_no_card_is_lost() {
    let (spellings, mut rng) = (all_spellings(), Rng::new(1));
    for Suite(info, walk) in catalog::each() {
        let (own, mixes) = (spoken_in(&info, &spellings), mixes(&info, &mut rng));
        let walks = mixes.iter().cycle().take(mixes.len().max(100));
        assert!(walks.map(|mix| walk(mix, &own, 150, &mut rng)).sum::<usize>() > 500);
    }
}

#[test]
#[ignore = "takes minutes: cargo test --test engine soak -- --ignored"]
fn soak() {
    let (spellings, mut rng) = (all_spellings(), Rng::new(99));
    for Suite(info, walk) in catalog::each() {
        let (wanted, mut moves) = (if info.hidden_cards { 7_000_000 } else { 1_000_000 }, 0);
        let own = spoken_in(&info, &spellings);
        while moves < wanted {
            moves += mixes(&info, &mut rng)
                .iter()
                .map(|mix| walk(mix, &own, 1000, &mut rng))
                .sum::<usize>();
        }
        println!("{}: {moves} moves", info.id);
    }
}

/// The spellings that are not simply unknown words to this game.
fn spoken_in(info: &GameInfo, spellings: &[String]) -> Vec<String> {
    let is_word = |text: &&String| {
        let refusal = spieltisch::new_game(info.id, &[]).unwrap().play(text).err();
        !refusal.is_some_and(|error| error.reason().starts_with("not_a"))
    };
    spellings.iter().filter(is_word).cloned().collect()
}

#[test]
fn a_refused_move_changes_nothing() {
    let spellings = all_spellings();
    for_each_mix(|_, mut game, rng| {
        support::play_randomly(&mut game, rng.below(30), rng);
        let (before, legal) = (everything(&game), game.legal_moves());
        for _ in 0..40 {
            let text = &spellings[rng.below(spellings.len())];
            if !legal.contains(text) {
                let error = game.play(text).unwrap_err();
                let is_over = legal.is_empty();
                assert_eq!(error.code() == Code::GameOver, is_over, "{error}");
                assert!(is_over || matches!(error.code(), Code::BadMove | Code::IllegalMove));
            }
        }
        assert_eq!(everything(&game), before);
    });
}

#[test]
fn undo_and_records_round_trip() {
    for_each_mix(|_, mut game, rng| {
        support::play_randomly(&mut game, rng.below(200), rng);
        let (earlier, moves) =
            (everything(&game), support::state(&game, None)["moves"].as_u64().unwrap());
        let stream = rng.clone();
        support::play_randomly(&mut game, 80, rng);
        let (later, record) = (everything(&game), game.save(None).unwrap());

        let loaded = spieltisch::load(&record).unwrap();
        assert_eq!((everything(&loaded), loaded.save(None).unwrap()), (later.clone(), record));

        game.undo((support::state(&game, None)["moves"].as_u64().unwrap() - moves) as usize)
            .unwrap();
        assert_eq!(everything(&game), earlier);
        support::play_randomly(&mut game, 80, &mut stream.clone());
        assert_eq!(everything(&game), later);
    });
}

/// A sample differs from its game in unseen cards only, so this also shows that those never leak.
#[test]
fn a_sample_gives_its_seat_the_same_state_events_and_bot_moves() {
    for_each_mix(|info, mut game, rng| {
        support::play_randomly(&mut game, rng.below(120), rng);
        for viewer in [game.to_move(), Some(rng.below(game.seats())), None] {
            let mut sample = support::sample(&game, viewer, rng.seed());
            assert_eq!(sample.state_json(viewer), game.state_json(viewer));
            assert_eq!(sample.events_json(viewer, 0), game.events_json(viewer, 0));
            assert_eq!(sample.events_json(None, 0), game.events_json(None, 0));
            if viewer.is_some() && viewer == game.to_move() {
                assert_eq!(sample.legal_moves(), game.legal_moves());
                let settings = Settings { seed: 5, iterations: Some(12), time: None };
                for bot in &info.bots {
                    let choice = game.bot_move(bot, &settings).unwrap();
                    assert!(game.legal_moves().contains(&choice), "{bot} chose {choice}");
                    assert_eq!(sample.bot_move(bot, &settings).unwrap(), choice);
                }
            }
            assert_eq!(sample.undo(1).unwrap_err().code(), Code::BadArgument);
            assert_eq!(sample.save(None).unwrap_err().code(), Code::BadArgument);
            support::play_randomly(&mut sample, 30, rng);
        }
    });
}
