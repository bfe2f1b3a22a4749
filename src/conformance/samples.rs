//! What crosses to JavaScript and comes back: options, views and events, and the samples made from them.

use super::{Mix, Suite};
use crate::game::{Event, Game, Seen};
use crate::json::Json;
use crate::options::{self, Options};
use crate::playthrough::Playthrough;
use crate::rng::Rng;
use crate::state::to_json;
use crate::value::Value;

impl<G: Game> Suite<G> {
    /// Each step by itself, so that a failure names the right one.
    pub(super) fn check_reading(&self, mix: &Mix, rng: &mut Rng) {
        let Ok((options, _)) = options::read::<G::Options>(mix) else { return };
        let mut shown = options::values(&options.clone().fields());
        shown.retain(|(_, value)| !matches!(value, Value::List(_)));
        assert_eq!(
            serde_json::to_value(&options).unwrap_or_default(),
            serde_json::Value::from_iter(
                shown.into_iter().map(|(name, value)| (name, serde_json::json!(value)))
            ),
            "options must be a struct whose JSON has the names and values of `fields`, but no list"
        );

        let Ok(mut game) = Playthrough::<G>::new(options, rng.seed()) else { return };
        for _ in 0..rng.below(60) {
            let Some(choice) = rng.pick(&game.position().legal_moves()) else { break };
            game.play_unchecked(choice);
        }
        let (position, viewer) = (game.position(), Some(rng.below(game.position().seats())));
        let (view, events) = (position.view(viewer), game.events(viewer, 0));
        for event in &events {
            let Event::Own(own) = event else { continue };
            let text = to_json(own);
            let json = Json::read(&text);
            let name = json.as_ref().and_then(|json| json.get("type")?.text());
            assert!(
                !matches!(name, None | Some("move" | "end")),
                "an event needs `#[serde(tag = \"type\")]`, and another type than move or end: {text}"
            );
            assert_eq!(
                json.as_ref().and_then(G::read_event).as_ref(),
                Some(own),
                "`read_event` loses something"
            );
        }
        if G::HAS_CHANCE {
            let read = Json::read(&to_json(&view)).as_ref().and_then(G::read_view);
            assert_eq!(read.as_ref(), Some(&view), "`read_view` loses something");
        }

        let (options, to_move) = (game.shown_options(), position.to_move());
        let seen = Seen { options, viewer, to_move, view, events: events.into() };
        let sample = G::deal_unseen(&seen, rng);
        let sampled = sample.as_ref().map(|sample| (sample.view(viewer), sample.to_move()));
        assert_eq!(
            sampled,
            Some((seen.view, to_move)),
            "`deal_unseen` must give this view and turn again. Does the view hold a secret?"
        );
        sample.inspect(self.invariant);
    }
}
