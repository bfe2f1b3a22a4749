// A bot for every game of Spieltisch. Try it with:
//
//     npx spieltisch match bot.rs random --game tic-tac-toe --watch
//
// At each of its turns it gets lines of words, such as:
//
//     game tic-tac-toe
//     seat 0
//     board ... .o. x..       (at Uno: hand, top, color, hand_sizes and more)
//     played 0:a1 1:b2
//     legal b1 c1 a2 c2 a3 b3 c3
//     go 1000
//
// After "go" it has that many milliseconds to print one of the legal moves.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

/// `turn["legal"]`, `turn["seat"]` and so on are the words of those lines. Improve this.
fn choose(turn: &HashMap<String, Vec<String>>) -> String {
    // The standard library has no random numbers, but each new hasher is a random one.
    let random = RandomState::new().hash_one(0) as usize;
    turn["legal"][random % turn["legal"].len()].clone()
}

fn main() {
    let mut turn = HashMap::new();
    for line in std::io::stdin().lines().map_while(Result::ok) {
        let mut words = line.split(' ').map(String::from);
        let name = words.next().unwrap_or_default();
        turn.insert(name.clone(), words.collect());
        if name == "go" {
            let choice = choose(&turn);
            // Notes go to standard error. Standard output is for the move alone.
            eprintln!("I play {choice}");
            // println! flushes at the end of each line.
            println!("{choice}");
            turn.clear();
        }
    }
}
