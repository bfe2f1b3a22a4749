//! A Rust program written against release 0.1.0. It must compile and pass unchanged in every later
//! release: its struct literals are full and its matches have no `_`, so a new field or variant
//! fails here.

#![allow(deprecated, reason = "it uses all that was released")]

mod own_game;

use spieltisch::bots::{self, Bot, Budget, Mind, Settings, TimeLimit};
use spieltisch::catalog::{self, GameInfo, PerGame};
use spieltisch::game::Event;
use spieltisch::games::cell::Cell;
use spieltisch::games::{metamorphosis, puan_puan, tic_tac_toe, uno};
use spieltisch::options::{Description, Options as _, Slot};
use spieltisch::record::{self, Tags};
use spieltisch::{Code, Game, Json, Outcome, Playthrough, Rng, Simulation, Tally, Value};

fn uno_options() -> uno::Options {
    uno::Options {
        rules: uno::Rules::Official,
        players: 2,
        hand_size: 1,
        play_drawn: true,
        uno_call: true,
        challenge: true,
        target_score: 0,
        stacking: false,
        seven_zero: false,
        draw_until_playable: false,
        forced_play: false,
        deck: ["red-1", "blue-skip", "red-9"].map(|card| card.parse().unwrap()).into(),
    }
}

#[test]
fn uno_has_the_released_shape() {
    use uno::{Card, Choice, Color, DrawCause, Move, PhaseName, Rank};
    let mut game = Playthrough::<uno::Uno>::new(uno_options(), 1).unwrap();
    let card = Card::new(Color::Red, Rank::One);
    let view = uno::View {
        hand: Some(vec![card]),
        hand_sizes: vec![1, 1],
        top: Card::new(Color::Red, Rank::Nine),
        color: Some(Color::Red),
        direction: 1,
        draw_pile: 105,
        discard_pile: 1,
        scores: vec![0, 0],
        discards: vec![],
        round: 1,
        dealer: 1,
        phase: PhaseName::Turn,
        drawn: None,
        penalty: None::<uno::Penalty>,
        empty_draws: 0,
    };
    assert_eq!(game.position().view(Some(0)), view);
    let (PhaseName::NameColor
    | PhaseName::Turn
    | PhaseName::Drawn
    | PhaseName::Answer
    | PhaseName::Over) = view.phase;
    let (uno::Rules::Numbers | uno::Rules::Actions | uno::Rules::Official) = game.options().rules;
    let _ = uno::Penalty { cards: 2, from: 0, color_before: Color::Blue, kept: 1 };

    let choice = bots::find(bots::uno::BOTS, "first").unwrap().choose(&game, &Settings::default());
    assert_eq!(choice, Ok(Move::Play { card, choice: Choice::Nothing, call: false }));
    game.play(choice.unwrap()).unwrap();
    let name = |event| match event {
        Event::Move { seat: _, r#move } => match r#move {
            Move::Play { choice: Choice::Nothing | Choice::Color(_) | Choice::Seat(_), .. } => {
                "card"
            }
            Move::Draw | Move::Pass | Move::Accept | Move::Challenge | Move::NameColor(_) => "word",
        },
        Event::End(Outcome { winner: _, reason }) => reason,
        Event::Own(own) => match own {
            uno::Event::Deal { round: _, dealer: _, hand: _, top: _, buried: _ } => "deal",
            uno::Event::RoundEnd { winner: _, points: _, hands: _, scores: _ } => "round_end",
            uno::Event::Draw {
                seat: _,
                count: _,
                cards: _,
                cause: DrawCause::Move | DrawCause::Penalty | DrawCause::MissedCall,
            }
            | uno::Event::Reshuffle { count: _ }
            | uno::Event::Skip { seat: _ }
            | uno::Event::Reverse { direction: _ }
            | uno::Event::Challenge { seat: _, against: _, bluff: _, hand: _ }
            | uno::Event::Exchange { hand: _, from: _ } => "other",
        },
    };
    let names: Vec<_> = game.events(None, 0).into_iter().map(name).collect();
    assert_eq!(names, ["deal", "card", "round_end", "out"]);
}

#[test]
fn uno_samples_from_json_and_plays_inline() {
    let real = spieltisch::new_game("uno", &[("seed".into(), Value::Integer(1))]).unwrap();
    let state = real.state_json(Some(0)).unwrap();
    let (options, state) = (uno::Options::default(), Json::read(&state).unwrap());
    let mut sample = uno::Uno::sample(&options, &state, &[], &mut Rng::new(1)).unwrap();
    sample.play_inline(uno::Move::Draw);
    assert_eq!(sample.view(None).hand_sizes, [8, 7, 7, 7]);
}

#[test]
fn the_boards_have_the_released_shape() {
    let a1 = Cell::new(0, 0);
    let mut game =
        puan_puan::PuanPuan::new(&puan_puan::Options { size: 2, move_limit: 9 }, 0).unwrap();
    [a1, a1].into_iter().try_for_each(|cell| game.play(cell)).unwrap();
    let empty = vec!["..".to_owned(); 2];
    let repeated = Some(puan_puan::Repetition { r#move: 0, rotation: 0 });
    let view = puan_puan::View { board: empty.clone(), repeated, earlier_board: Some(empty) };
    assert_eq!(game.view(None), view);
    assert_eq!(game.outcome(), Some(Outcome { winner: Some(0), reason: "repetition" }));

    let options = metamorphosis::Options { size: 4, pie: true };
    let game = metamorphosis::Metamorphosis::new(&options, 0).unwrap();
    let metamorphosis::View { board, colors, chain } = game.view(None);
    let (metamorphosis::Color::Black | metamorphosis::Color::White) = colors[0];
    let (metamorphosis::Move::Flip(_) | metamorphosis::Move::Swap) = game.legal_moves()[0];
    assert_eq!((board.len(), chain.len()), (4, 0));

    let game = tic_tac_toe::TicTacToe::new(&tic_tac_toe::Options {}, 0).unwrap();
    assert_eq!(game.view(None), tic_tac_toe::View { board: vec!["...".into(); 3], line: vec![] });
}

struct Listed(&'static str, usize);

impl PerGame for Listed {
    fn of<G: Game>(bots: &'static [Bot<G>]) -> Self {
        Self(G::ID, bots.len())
    }
}

#[test]
fn the_catalogue_has_the_released_shape() {
    let listed = catalog::each().into_iter().map(|Listed(id, bots)| (id, bots >= 4));
    let ids = ["uno", "puan-puan", "metamorphosis", "tic-tac-toe"];
    assert!(listed.take(4).eq(ids.map(|id| (id, true))));
    let GameInfo { id, options, bots, hidden_cards } = catalog::games().remove(0);
    assert!(id == "uno" && bots.contains(&"first") && hidden_cards);
    let (Description::Integer { min: _, max: _, default: _ }
    | Description::Boolean { default: _ }
    | Description::Choice { values: _, default: _ }
    | Description::List { default: _ }) = options[0].1;
    let (Slot::Integer(_, _) | Slot::Boolean(_) | Slot::Preset(_) | Slot::List(_)) =
        uno_options().fields()[0].1;
    let boards = [
        GameInfo::of(bots::puan_puan::BOTS),
        GameInfo::of(bots::metamorphosis::BOTS),
        GameInfo::of(bots::tic_tac_toe::BOTS),
    ];
    assert!(boards.iter().all(|info| !info.hidden_cards));
}

#[test]
fn the_functions_on_text_work_as_released() {
    let mut game = catalog::new_game("tic-tac-toe", &[]).unwrap();
    let time = Some(TimeLimit { millis: 1.0, clock: || 0.0 });
    let choice = game.bot_move("medium", &Settings { seed: 1, iterations: Some(9), time }).unwrap();
    game.play(&choice).unwrap();
    let error = game.play(&choice).unwrap_err();
    assert_eq!((error.code(), error.reason()), (Code::IllegalMove, "cell_taken"));
    let (Value::Integer(_)
    | Value::Boolean(_)
    | Value::Text(_)
    | Value::List(_)
    | Value::Written(_)
    | Value::Unusable(_)) = error.fact("cell").unwrap();

    let mut tags = Tags::default();
    tags.add("name0", "Ada").unwrap();
    let text = record::decode(game.save(Some(&tags)).unwrap().as_bytes()).unwrap();
    assert_eq!(catalog::load(&text).unwrap().tags(), &tags);
    let (state, events) = (game.state_json(None).unwrap(), game.events_json(None, 0).unwrap());
    assert_eq!(catalog::sample(&state, &events, 0).unwrap().legal_moves().len(), 8);

    let simulation = Simulation { games: 2, seed: Some(1), iterations: None };
    let tally = catalog::simulate("tic-tac-toe", &[], &["expert"; 2], &simulation);
    assert_eq!(tally, Ok(Tally { games: 2, moves: 18, wins: vec![0, 0], draws: 2 }));
    let mind = Mind { rng: Rng::new(spieltisch::MAX_SEED), budget: Budget::new(Some(3), None) };
    assert_eq!(mind.budget.steps(9).count(), 3);
}
