//! Uno with the types of the first release. Those cannot grow, so they lack the later house rules.
//! All that happens here is translation: the rules are [`HouseUno`]'s.

use super::bots;
use super::{
    Card, Color, Event, HouseOptions, HousePhase, HouseUno, HouseView, Move, Mover, Options,
    Penalty,
};
use crate::analysis::Estimate;
use crate::bots::{Mind, Sight};
use crate::error::Result;
use crate::game::{self, Details, Game, Listener, Outcome, Seat, Seen};
use crate::json::Json;
use crate::rng::Rng;
use serde::Serialize;

/// A game of Uno: one round, or a match of many. [`HouseUno`] has nine more house rules.
///
/// ```
/// use spieltisch::Game;
/// use spieltisch::games::uno::{Move, Options, Rules, Uno};
///
/// let mut game = Uno::new(&Options { players: 3, ..Options::of(Rules::Numbers) }, 2004)?;
/// game.play(Move::Draw)?;
/// assert_eq!(game.view(None).hand_sizes, [8, 7, 7]);
/// # Ok::<(), spieltisch::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Uno(pub(super) HouseUno);

/// What kind of move is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum PhaseName {
    /// The colour of an opening wild.
    NameColor,
    /// A card, or `draw`.
    Turn,
    /// The drawn card, or `pass`.
    Drawn,
    /// An answer to a penalty.
    Answer,
    /// None.
    Over,
}

/// The table as one viewer sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct View {
    /// The viewer's cards, oldest first. A spectator has none.
    pub hand: Option<Vec<Card>>,
    /// How many cards each seat holds.
    pub hand_sizes: Vec<usize>,
    /// The top card of the discards.
    pub top: Card,
    /// The colour in force. An opening wild has none until it is named.
    pub color: Option<Color>,
    /// 1 for rising seat numbers, −1 for falling.
    pub direction: i8,
    /// How many cards can be drawn before a reshuffle.
    pub draw_pile: usize,
    /// How many discards there are, the top card included.
    pub discard_pile: usize,
    /// Each seat's points.
    pub scores: Vec<u32>,
    /// The discards under the top card, oldest first.
    pub discards: Vec<Card>,
    /// The round, counted from 1.
    pub round: u32,
    /// Who dealt it.
    pub dealer: Seat,
    /// What kind of move is due.
    pub phase: PhaseName,
    /// In the phase `drawn`, the card, if the viewer drew it.
    pub drawn: Option<Card>,
    /// In the phase `answer`, what the seat to move faces.
    pub penalty: Option<Penalty>,
    /// How many players in a row have drawn and got nothing.
    pub empty_draws: usize,
}

impl From<HouseView> for View {
    fn from(view: HouseView) -> Self {
        let phase = match view.phase {
            HousePhase::NameColor => PhaseName::NameColor,
            HousePhase::Turn | HousePhase::More => PhaseName::Turn,
            HousePhase::Drawn => PhaseName::Drawn,
            HousePhase::Answer => PhaseName::Answer,
            HousePhase::Over => PhaseName::Over,
        };
        Self {
            hand: view.hand,
            hand_sizes: view.hand_sizes,
            top: view.top,
            color: view.color,
            direction: view.direction,
            draw_pile: view.draw_pile,
            discard_pile: view.discard_pile,
            scores: view.scores,
            discards: view.discards,
            round: view.round,
            dealer: view.dealer,
            drawn: view.drawn,
            penalty: view.penalty,
            empty_draws: view.empty_draws,
            phase,
        }
    }
}

impl From<View> for HouseView {
    fn from(view: View) -> Self {
        let phase = match view.phase {
            PhaseName::NameColor => HousePhase::NameColor,
            PhaseName::Turn => HousePhase::Turn,
            PhaseName::Drawn => HousePhase::Drawn,
            PhaseName::Answer => HousePhase::Answer,
            PhaseName::Over => HousePhase::Over,
        };
        Self {
            hand: view.hand,
            hand_sizes: view.hand_sizes,
            top: view.top,
            color: view.color,
            direction: view.direction,
            draw_pile: view.draw_pile,
            discard_pile: view.discard_pile,
            scores: view.scores,
            discards: view.discards,
            round: view.round,
            dealer: view.dealer,
            drawn: view.drawn,
            penalty: view.penalty,
            empty_draws: view.empty_draws,
            phase,
            out: None,
            may_jump: None,
        }
    }
}

/// Hands `read` the same as the engine would have seen it.
pub(super) fn translated<T>(seen: &Seen<Uno>, read: impl FnOnce(&Seen<HouseUno>) -> T) -> T {
    let events = seen.events.iter().map(|event| match event.clone() {
        game::Event::Move { seat, r#move } => game::Event::Move { seat, r#move: r#move.into() },
        game::Event::End(outcome) => game::Event::End(outcome),
        game::Event::Own(own) => game::Event::Own(own),
    });
    let (options, view) = (&seen.options.clone().into(), seen.view.clone().into());
    read(&Seen {
        options,
        viewer: seen.viewer,
        to_move: seen.to_move,
        view,
        events: events.collect(),
    })
}

impl Uno {
    /// Each seat's points so far.
    pub fn scores(&self) -> &[u32] {
        self.0.scores()
    }

    /// The cards of the face-down pile, in no order. They are for checks and tools: no seat sees them.
    pub fn face_down_cards(&self) -> Vec<Card> {
        self.0.face_down_cards()
    }

    /// The game through the eyes of the seat to move.
    #[inline(always)]
    pub fn mover(&self) -> Mover<'_> {
        self.0.mover()
    }
}

impl<'a> Sight<'a, Uno> {
    /// The seat's own hand and the open table.
    #[inline]
    pub fn mover(&self) -> Mover<'a> {
        self.secret_position().mover()
    }
}

impl Game for Uno {
    const ID: &'static str = HouseUno::ID;
    const HAS_CHANCE: bool = true;
    const ROUND_EVENT: Option<&'static str> = HouseUno::ROUND_EVENT;
    const FORCED_MOVE: Option<&'static str> = HouseUno::FORCED_MOVE;

    type Options = Options;
    type Move = Move;
    type View = View;
    type Event = Event;

    fn start(options: &Options, seed: u64, listener: &mut Listener<Event>) -> Self {
        Self(HouseUno::start(&HouseOptions::from(options.clone()), seed, listener))
    }

    fn restart(&mut self, options: &Options, seed: u64) {
        self.0.deal_anew(&options.deck, seed);
    }

    fn seats(&self) -> usize {
        self.0.seats()
    }

    fn turn(&self) -> Seat {
        self.0.turn()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    fn list_moves(&self, moves: &mut Vec<Move>) {
        self.0.list(|listed| moves.push(listed.base));
    }

    fn check(&self, candidate: Move) -> Result<()> {
        self.0.check(candidate.into())
    }

    #[inline(always)]
    fn play_unchecked(&mut self, legal: Move, listener: &mut Listener<Event>) {
        self.0.play_unchecked(legal.into(), listener);
    }

    fn analyze(sight: &Sight<Self>, mind: &mut Mind) -> Vec<Estimate> {
        bots::analyze(sight, mind)
    }

    fn details(any: Move) -> Details {
        any.details()
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        self.0.view(viewer).into()
    }

    fn with_call(any: Move, call: bool) -> Option<Move> {
        Some(HouseUno::with_call(any.into(), call)?.base)
    }

    fn points(card: &str) -> u32 {
        HouseUno::points(card)
    }

    fn view_while_laid(&self, before: &Self, seat: Seat) -> View {
        self.0.view_while_laid(&before.0, seat).into()
    }

    fn deal_unseen(seen: &Seen<Self>, rng: &mut Rng) -> Option<Self> {
        translated(seen, |seen| HouseUno::deal_unseen(seen, rng)).map(Self)
    }

    fn read_view(view: &Json) -> Option<View> {
        HouseUno::read_view(view).map(View::from)
    }

    fn read_event(event: &Json) -> Option<Event> {
        HouseUno::read_event(event)
    }

    fn conceal(event: Event) -> Event {
        event.concealed()
    }
}
