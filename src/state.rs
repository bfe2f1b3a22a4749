//! A seat's state as JSON.

use crate::error::{Code, Error, Result};
use crate::game::{Game, Outcome, Seat};
use crate::playthrough::Playthrough;
use serde::Serialize;

/// A game as one seat may know it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "StateOf"))]
pub(crate) struct State<Id, Options, View> {
    /// The game's id.
    game: Id,
    /// Every option except `seed` and lists of cards, which would give the deal away.
    options: Options,
    /// Whose state this is; `null` for a spectator.
    seat: Option<Seat>,
    /// How many moves have been played.
    moves: usize,
    /// The seat to move; `null` when the game is over.
    to_move: Option<Seat>,
    /// How the game ended; `null` while it is on.
    outcome: Option<Standing>,
    /// The position.
    view: View,
}

/// How a game ended.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Outcome"))]
struct Standing {
    /// The seat that won, or none in a draw.
    winner: Option<Seat>,
    /// The rule that ended the game, such as `line` or `repetition`.
    reason: &'static str,
    /// With teams or several places: each seat's place from 1, equal for ties.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    places: Option<Vec<usize>>,
}

pub(crate) fn to_json(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(|_| not_json())
}

/// The fault is the game's. The conformance suite gives serde's own words for it.
pub(crate) fn not_json() -> Error {
    Code::BadArgument.because("not_json", "This game has a view or an event that JSON cannot hold.")
}

/// With `stopped`, a game that its rules have not ended shows that outcome.
pub(crate) fn state_json_with<G: Game>(
    game: &Playthrough<G>,
    seat: Option<Seat>,
    view: G::View,
    stopped: Option<Outcome>,
) -> Result<String> {
    let outcome = game.position().outcome();
    to_json(&State {
        game: G::ID,
        options: game.options(),
        seat,
        moves: game.move_count(),
        to_move: game.position().to_move().filter(|_| stopped.is_none()),
        outcome: outcome.or(stopped).map(|Outcome { winner, reason }| Standing {
            winner,
            reason,
            places: outcome.and_then(|_| game.position().places()),
        }),
        view,
    })
}
