// A bot for every game of Spieltisch. Try it with:
//
//     npx spieltisch match bot.rs random --game tic-tac-toe --watch
//
// At each of its turns it gets lines of words, such as:
//
//     game tic-tac-toe
//     seat 0
//     seed 4711               (for your own random numbers, so that a game can be repeated)
//     board ... .o. x..       (at Uno: hand, top, color, hand_sizes and more)
//     played 0:a1 1:b2
//     legal b1 c1 a2 c2 a3 b3 c3
//     go 1000
//
// After "go" it has that many milliseconds to print one of the legal moves.
// Until then, after(...) tells it what moves would lead to, so it needs no rules of its own.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

type Lines = HashMap<String, Vec<String>>;

/// `turn["legal"]`, `turn["seat"]` and so on are the words of those lines. Improve this.
fn choose(turn: &Lines) -> String {
    let legal = &turn["legal"];
    let win = legal.iter().find(|each| after(each).get("winner") == turn.get("seat"));
    // The standard library has no random numbers, but a hash of the seed and the position will do.
    let mut hasher = DefaultHasher::new();
    (&turn["seed"], &turn["json"]).hash(&mut hasher);
    let random = hasher.finish() as usize;
    win.unwrap_or(&legal[random % legal.len()]).clone()
}

/// The position after one move, or after several such as "b2 a1". It has the lines of the view,
/// and then either `to_move` and `legal`, or `winner`. After an illegal move it has only `error`.
fn after(moves: &str) -> Lines {
    println!("try {moves}");
    read_until("ready")
}

/// Ends the program when the game is over.
fn read_until(last: &str) -> Lines {
    let mut lines = Lines::new();
    for line in std::io::stdin().lines().map_while(Result::ok) {
        let mut words = line.split(' ').map(String::from);
        lines.insert(words.next().unwrap_or_default(), words.collect());
        if lines.contains_key(last) {
            return lines;
        }
    }
    std::process::exit(0)
}

fn main() {
    loop {
        let choice = choose(&read_until("go"));
        // Notes go to standard error. Standard output is for moves and questions alone.
        eprintln!("I play {choice}");
        // println! flushes at the end of each line.
        println!("{choice}");
    }
}
