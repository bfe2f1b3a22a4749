//! The traits of release 0.1.0, implemented with just what they asked for then.

use serde::Serialize;
use spieltisch::bots::{Autoplay, Bot, Mind, Settings, Sight, generic};
use spieltisch::game::{EventOf, Listener, NoEvent, OpenGame};
use spieltisch::games::cell::Cell;
use spieltisch::games::uno::{Move, Uno};
use spieltisch::options::{Field, Options};
use spieltisch::record::Tags;
use spieltisch::{Game, Json, Outcome, Playthrough, Referee, Result, Rng, Seat};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
struct NoOptions {}

impl Options for NoOptions {
    fn fields(&mut self) -> Vec<Field<'_>> {
        Vec::new()
    }
}

/// Whoever plays `a1` wins.
#[derive(Clone)]
struct Race(Option<Outcome>);

impl Game for Race {
    const ID: &'static str = "race";
    const HAS_CHANCE: bool = false;
    type Options = NoOptions;
    type Move = Cell;
    type View = bool;
    type Event = NoEvent;

    fn start(_: &NoOptions, _: u64, _: &mut Listener<NoEvent>) -> Self {
        Self(None)
    }
    fn seats(&self) -> usize {
        2
    }
    fn turn(&self) -> Seat {
        0
    }
    fn outcome(&self) -> Option<Outcome> {
        self.0
    }
    fn list_moves(&self, moves: &mut Vec<Cell>) {
        moves.extend(Cell::all(2));
    }
    fn check(&self, cell: Cell) -> Result<()> {
        cell.check_on_board(2)
    }
    fn play_unchecked(&mut self, cell: Cell, _: &mut Listener<NoEvent>) {
        self.0 = Some(Outcome { winner: Some(cell.index(2).min(1)), reason: "race" });
    }
    fn play_inline(&mut self, cell: Cell) {
        self.play_unchecked(cell, &mut Listener::none());
    }
    fn view(&self, _: Option<Seat>) -> bool {
        self.0.is_some()
    }
    fn sample(_: &NoOptions, _: &Json, _: &[EventOf<Self>], _: &mut Rng) -> Option<Self> {
        Some(Self(None))
    }
    fn read_event(_: &Json) -> Option<NoEvent> {
        None
    }
    fn conceal(event: NoEvent) -> NoEvent {
        event
    }
}

impl OpenGame for Race {}

fn drawing(sight: &Sight<Uno>, _: &mut Mind) -> Move {
    sight.mover().without_card()
}

#[test]
fn an_own_game_and_own_bots_play() {
    const CAREFUL: Bot<Race> = Bot::new("careful", generic::careful);
    let game = Playthrough::new(NoOptions {}, 0).unwrap();
    assert_eq!(CAREFUL.choose(&game, &Settings::default()), Ok(Cell::new(0, 0)));

    const DRAWING: Bot<Uno> =
        Bot::new("drawing", drawing).with_own_loop(|autoplay: Autoplay<Uno>| autoplay.run(drawing));
    let game = Playthrough::new(Default::default(), 0).unwrap();
    assert_eq!(DRAWING.choose(&game, &Settings::default()), Ok(Move::Draw));
}

/// Passes every call on, as a program that logs them would.
struct Wrapper(Box<dyn Referee>);

impl Referee for Wrapper {
    fn id(&self) -> &'static str {
        self.0.id()
    }
    fn seats(&self) -> usize {
        self.0.seats()
    }
    fn to_move(&self) -> Option<Seat> {
        self.0.to_move()
    }
    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }
    fn legal_moves(&self) -> Vec<String> {
        self.0.legal_moves()
    }
    fn legal_numbers(&mut self) -> &[u16] {
        self.0.legal_numbers()
    }
    fn play_number(&mut self, number: u16) -> bool {
        self.0.play_number(number)
    }
    fn play(&mut self, text: &str) -> Result<()> {
        self.0.play(text)
    }
    fn undo(&mut self, count: usize) -> Result<()> {
        self.0.undo(count)
    }
    fn state_json(&self, viewer: Option<Seat>) -> Result<String> {
        self.0.state_json(viewer)
    }
    fn events_json(&self, viewer: Option<Seat>, from: usize) -> Result<String> {
        self.0.events_json(viewer, from)
    }
    fn save(&self, tags: Option<&Tags>) -> Result<String> {
        self.0.save(tags)
    }
    fn tags(&self) -> &Tags {
        self.0.tags()
    }
    fn bot_move(&self, bot: &str, settings: &Settings) -> Result<String> {
        self.0.bot_move(bot, settings)
    }
}

#[test]
fn an_own_referee_plays() {
    let mut game: Box<dyn Referee> =
        Box::new(Wrapper(spieltisch::new_game("tic-tac-toe", &[]).unwrap()));
    game.play("b2").unwrap();
    assert_eq!(game.to_move(), Some(1));
}
