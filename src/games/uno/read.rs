//! Views and events, read back from JSON. `from_json` would do it in a line, but serde's
//! deserializers add 50 kB to the WebAssembly.

use super::Penalty;
use super::event::Event;
use super::view::{HousePhase, HouseView};
use crate::cards::DrawCause;
use crate::json::Json;

pub(super) fn view(view: &Json) -> Option<HouseView> {
    let penalty = view.get("penalty").and_then(|penalty| {
        Some(Penalty {
            cards: penalty.one("cards")?,
            from: penalty.one("from")?,
            color_before: penalty.one("color_before")?,
            kept: penalty.one("kept")?,
        })
    });
    Some(HouseView {
        hand: view.many("hand"),
        hand_sizes: view.many("hand_sizes")?,
        top: view.one("top")?,
        color: view.one("color"),
        direction: view.one("direction")?,
        draw_pile: view.one("draw_pile")?,
        discard_pile: view.one("discard_pile")?,
        scores: view.many("scores")?,
        discards: view.many("discards")?,
        round: view.one("round")?,
        dealer: view.one("dealer")?,
        phase: match view.get("phase")?.text()? {
            "name_color" => HousePhase::NameColor,
            "drawn" => HousePhase::Drawn,
            "answer" => HousePhase::Answer,
            "more" => HousePhase::More,
            "over" => HousePhase::Over,
            _ => HousePhase::Turn,
        },
        drawn: view.one("drawn"),
        penalty,
        empty_draws: view.one("empty_draws")?,
        out: view.many("out"),
        may_jump: view.one("may_jump"),
    })
}

pub(super) fn event(event: &Json) -> Option<Event> {
    Some(match event.get("type")?.text()? {
        "deal" => Event::Deal {
            round: event.one("round")?,
            dealer: event.one("dealer")?,
            top: event.one("top")?,
            buried: event.one("buried")?,
            hand: event.many("hand"),
        },
        "draw" => Event::Draw {
            seat: event.one("seat")?,
            count: event.one("count")?,
            cause: DrawCause::read(event)?,
            cards: event.many("cards"),
        },
        "reshuffle" => Event::Reshuffle { count: event.one("count")? },
        "skip" => Event::Skip { seat: event.one("seat")? },
        "reverse" => Event::Reverse { direction: event.one("direction")? },
        "challenge" => Event::Challenge {
            seat: event.one("seat")?,
            against: event.one("against")?,
            bluff: event.one("bluff")?,
            hand: event.many("hand"),
        },
        "exchange" => Event::Exchange { from: event.many("from")?, hand: event.many("hand") },
        "round_end" => Event::RoundEnd {
            winner: event.one("winner"),
            points: event.one("points")?,
            hands: event.get("hands")?.items()?.iter().map(Json::list).collect::<Option<_>>()?,
            scores: event.many("scores")?,
        },
        _ => return None,
    })
}
