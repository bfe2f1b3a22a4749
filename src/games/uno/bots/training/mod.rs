//! Finds the weights of the learned player, by playing. `examples/train.rs` runs it, and
//! `docs/reference/bots.md` explains the method. It is no part of the public interface.

mod network;
mod practice;
mod tables;

use super::learned::{Purpose, STEP, Weights, best_among, sensible_moves};
use crate::bots::{Budget, Mind};
use crate::game::{Game, Listener};
use crate::rng::Rng;
use network::{Adam, Network};
use practice::{CRITIC_INPUTS, FEATURES, Networks, Wishes, practise};
use tables::{LONGEST_ROUND, Player, Round, TABLES, Table};

/// The weights do not depend on the machine, since the work is always split in this way.
const THREADS: usize = 2;
/// For each step, each thread plays every table's share so many times.
const REPEATS: usize = 8;
/// How many rounds one step plays.
pub const ROUNDS_PER_STEP: usize = THREADS * REPEATS * 32;

/// Rounds may be this much longer than with `medium` in the learner's place.
const MOST_LENGTHENING: f32 = 1.3;

fn mind(seed: u64) -> Mind {
    Mind { rng: Rng::new(seed), budget: Budget::new(None, None) }
}

/// Trains for so many steps, and gives the weights as `learned.bin` holds them. `report` gets a
/// table of results now and then.
pub fn train(seed: u64, steps: usize, mut report: impl FnMut(String)) -> Vec<u8> {
    let mut rng = Rng::new(seed);
    let mut actor = Adam::new(Network::random(FEATURES, &mut rng));
    let mut critic = Adam::new(Network::random(CRITIC_INPUTS, &mut rng));
    let usual = TABLES.map(|table| examine(table, None, steps.min(4000)).1);
    let mut prices = [0.01; TABLES.len()];

    for step in 1..=steps {
        let left = 1.0 - (step - 1) as f32 / steps as f32;
        let networks = Networks { actor: actor.network.clone(), critic: critic.network.clone() };
        let wishes = prices.map(|price| Wishes { price, curiosity: 0.001 + 0.003 * left * left });
        let work = |seed| {
            let mut mind = mind(seed);
            let mut slopes = Networks::zero();
            let mut lengths = [0; TABLES.len()];
            for (index, table) in TABLES.iter().enumerate() {
                for _ in 0..REPEATS * table.share {
                    let round = table.deal(&mut mind.rng);
                    lengths[index] +=
                        practise(round, &networks, wishes[index], &mut mind, &mut slopes);
                }
            }
            (slopes, lengths)
        };
        let seeds = [(); THREADS].map(|()| rng.seed());
        let [(mut slopes, lengths), (more, more_lengths)] = std::thread::scope(|scope| {
            let other = scope.spawn(|| work(seeds[1]));
            [work(seeds[0]), other.join().expect("the other thread has panicked")]
        });
        slopes.actor.add(&more.actor);
        slopes.critic.add(&more.critic);

        // It starts gently, while Adam does not know the noise yet.
        let rate = left * (step as f32 / 100.0).min(1.0);
        actor.step(&slopes.actor, 0.006 * rate, 127.0 * STEP);
        critic.step(&slopes.critic, 0.0015 * rate, f32::MAX);
        // Where rounds are too long, holding back gets dearer, and else cheaper.
        for (index, price) in prices.iter_mut().enumerate() {
            let rounds = THREADS * REPEATS * TABLES[index].share;
            let ratio =
                (lengths[index] + more_lengths[index]) as f32 / rounds as f32 / usual[index];
            *price = (*price + 3e-4 * (ratio - MOST_LENGTHENING).min(1.0)).clamp(0.0003, 0.2);
        }

        if step % steps.div_ceil(2) == 0 || step == steps {
            let weights = rounded(&actor.network);
            report(format!("After {} rounds:", step * ROUNDS_PER_STEP));
            for (index, table) in TABLES.iter().enumerate() {
                let (won, length) = examine(*table, Some(&weights), steps.min(10_000));
                let name = table.name();
                let won = 100.0 * won;
                let ratio = length / usual[index];
                report(format!(
                    "  {name:26} won {won:.1}%, in {ratio:.2} times the moves, price {:.3}",
                    prices[index]
                ));
            }
        }
    }
    rounded(&actor.network)
        .as_flattened()
        .iter()
        .map(|weight| (weight / STEP) as i8 as u8)
        .collect()
}

fn rounded(network: &Network<{ super::learned::UNITS }>) -> Weights {
    std::array::from_fn(|row| network.0[row].map(|weight| (weight / STEP).round() * STEP))
}

/// The learner's mean result, and the rounds' mean length. Without weights, `medium` takes its place.
fn examine(table: Table, weights: Option<&Weights>, rounds: usize) -> (f32, f32) {
    let mut mind = mind(0);
    let mut won = 0.0;
    let mut moves = 0;
    let rounds = rounds * if table.share > 2 && weights.is_some() { 8 } else { 1 };
    for _ in 0..rounds {
        let Round { mut game, players, seat } = table.deal(&mut mind.rng);
        for _ in 0..LONGEST_ROUND {
            let Some(turn) = game.to_move() else { break };
            let next = match (players[turn], weights) {
                (Player::Learner, Some(weights)) => {
                    best_among(game.mover(), &sensible_moves(game.mover(), Purpose::Play), weights)
                }
                (player, _) => player.plain_move(&game, &mut mind),
            };
            game.play_unchecked(next, &mut Listener::none());
            moves += 1;
        }
        won += game.result_for(seat);
    }
    (won / rounds as f32, moves as f32 / rounds as f32)
}
