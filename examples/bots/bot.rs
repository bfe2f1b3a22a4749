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
// Until then it may ask after(...), next(...) and playouts(...), so it needs no rules of its own.

#![allow(dead_code)]

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

type Lines = HashMap<String, Vec<String>>;

/// `turn["legal"]`, `turn["seat"]` and so on are the words of those lines. Improve this.
fn choose(turn: &Lines) -> String {
    let legal = &turn["legal"];
    if let Some(won) = next("").iter().find(|child| child.get("winner") == turn.get("seat")) {
        return won["move"][0].clone();
    }
    // The standard library has no random numbers, but a hash of the seed and the position will do.
    let mut hasher = DefaultHasher::new();
    (&turn["seed"], &turn["json"]).hash(&mut hasher);
    let random = hasher.finish() as usize;
    legal[random % legal.len()].clone()
}

/// The position after one move, or after several such as "b2 a1". It has the lines of the view,
/// and then either `to_move` and `legal`, or `winner`. After an illegal move it has only `error`.
fn after(moves: &str) -> Lines {
    println!("try {moves}");
    read_until("ready")
}

/// The position after each move that is legal after those moves. It has `move`, and `legal_count`
/// in place of `legal`. This is much quicker than asking `after` for each.
fn next(moves: &str) -> Vec<Lines> {
    println!("next {moves}");
    let mut children = Vec::new();
    loop {
        let (name, words) = read_line();
        match name.as_str() {
            "ready" => return children,
            "move" => children.push(Lines::new()),
            _ => {}
        }
        if let Some(child) = children.last_mut() {
            child.insert(name, words);
        }
    }
}

/// Of so many random games after those moves: each seat's wins, and the draws.
fn playouts(count: u32, moves: &str) -> (Vec<u32>, u32) {
    println!("playouts {count} {moves}");
    let answer = read_until("ready");
    assert!(!answer.contains_key("error"), "Not legal here: {moves}");
    let number = |word: &String| word.parse().unwrap_or(0);
    (answer["wins"].iter().map(number).collect(), number(&answer["draws"][0]))
}

fn read_until(last: &str) -> Lines {
    let mut lines = Lines::new();
    while !lines.contains_key(last) {
        let (name, words) = read_line();
        lines.insert(name, words);
    }
    lines
}

/// The next line's first word, and its others. Ends the program when the game is over.
fn read_line() -> (String, Vec<String>) {
    let Some(Ok(line)) = std::io::stdin().lines().next() else { std::process::exit(0) };
    if line.starts_with("error ") {
        eprintln!("{line}");
    }
    let mut words = line.split(' ').map(String::from);
    (words.next().unwrap_or_default(), words.collect())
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
