//! The rules by themselves: the list of moves, the check, the spellings, and what the game declares.

use super::{FEWEST_GAMES, Mix, Suite};
use crate::game::Game;
use crate::options;
use crate::rng::Rng;
use std::collections::BTreeMap;

impl<G: Game> Suite<G> {
    fn start(mix: &Mix, seed: u64) -> G {
        let started = options::read(mix).and_then(|(options, _)| G::new(&options, seed));
        started.unwrap_or_else(|error| panic!("{} {mix:?}: {error}", G::ID))
    }

    /// The moves among the suite's spellings, and all that some random games list.
    pub(super) fn known_moves(&self, mixes: &[Mix], rng: &mut Rng) -> Vec<G::Move> {
        let mut by_number = BTreeMap::new();
        let mut note = |new: G::Move| {
            let old = *by_number.entry(new.into()).or_insert(new);
            assert!(old == new, "{}: the moves {old} and {new} have the same number", G::ID);
        };
        self.spellings.iter().filter_map(|text| text.parse().ok()).for_each(&mut note);
        for _ in 0..FEWEST_GAMES {
            let mut game = Self::start(&mixes[rng.below(mixes.len())], rng.seed());
            for _ in 0..150 {
                let legal = game.legal_moves();
                legal.iter().copied().for_each(&mut note);
                if rng.pick(&legal).is_none_or(|choice| game.play(choice).is_err()) {
                    break;
                }
            }
        }
        for known in by_number.values() {
            let text = known.to_string();
            let is_a_word = text != "end"
                && text == text.to_ascii_lowercase()
                && !text.contains(|c: char| c.is_whitespace() || ",;#.)".contains(c));
            assert!(is_a_word, "{}: a record cannot hold the move {text:?}", G::ID);
            assert!(text.parse() == Ok(*known), "{}: {text} is not read as it is written", G::ID);
            assert!(
                serde_json::to_value(known).is_ok_and(|json| json == text),
                "{}: {text} must be that string in JSON; see `serialize_as_text!`",
                G::ID
            );
        }
        by_number.into_values().collect()
    }

    /// Plays at random for at most so many moves, and returns how many there were.
    pub(super) fn check_rules(
        &self,
        mix: &Mix,
        known: &[G::Move],
        most: usize,
        rng: &mut Rng,
    ) -> usize {
        let seed = rng.seed();
        let mut game = Self::start(mix, seed);
        // Without chance another seed must give the same game, and with it the same seed must.
        let mut twin = Self::start(mix, if G::HAS_CHANCE { seed } else { rng.seed() });
        let (favours, mut played) = (rng.below(3) == 0, Vec::new());
        while played.len() < most {
            let place = || format!("{} {mix:?}, seed {seed}, after [{}]", G::ID, played.join(" "));
            (self.invariant)(&game);
            let legal = game.legal_moves();
            if let Some(outcome) = game.outcome() {
                assert!(outcome.winner < Some(game.seats()), "no seat is the winner: {}", place());
                break;
            }
            assert!(!legal.is_empty(), "no move is listed, and the game is not over: {}", place());
            assert!(game.turn() < game.seats(), "no seat is to move: {}", place());
            if played.len() % 8 == 0 || played.len() < 4 || known.len() < 100 {
                check_list(&game, &legal, known, &place);
                check_views(&game, &twin, &place);
            }
            let favourite = legal.iter().copied().find(|&each| favours && (self.prefers)(each));
            let choice = favourite.filter(|_| rng.below(8) > 0);
            let choice = choice.unwrap_or_else(|| legal[rng.below(legal.len())]);
            for each in [&mut game, &mut twin] {
                each.play(choice).unwrap_or_else(|error| {
                    panic!("{choice} is listed, but refused ({error}): {}", place())
                });
            }
            played.push(choice.to_string());
        }
        played.len()
    }
}

fn check_list<G: Game>(game: &G, legal: &[G::Move], known: &[G::Move], place: &dyn Fn() -> String) {
    for (index, listed) in legal.iter().enumerate() {
        assert!(!legal[..index].contains(listed), "{listed} is listed twice: {}", place());
        assert!(game.check(*listed).is_ok(), "{listed} is listed, but refused: {}", place());
    }
    for other in known.iter().filter(|&&other| game.check(other).is_ok()) {
        assert!(legal.contains(other), "{other} is accepted, but not listed: {}", place());
    }
}

fn check_views<G: Game>(game: &G, twin: &G, place: &dyn Fn() -> String) {
    let viewer = Some(game.turn());
    assert!(
        game.view(viewer) == twin.view(viewer),
        "all chance must come from the seed, and needs HAS_CHANCE: {}",
        place()
    );
    assert!(
        G::HAS_SECRETS || game.view(viewer) == game.view(None),
        "a seat sees more than a spectator, which needs HAS_SECRETS: {}",
        place()
    );
}
