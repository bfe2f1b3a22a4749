#[allow(dead_code, reason = "its `main` is not called here")]
#[path = "../../examples/terminal.rs"]
mod example;

fn transcript(typed: &str) -> String {
    let mut terminal = example::Terminal { input: typed.as_bytes(), output: Vec::new() };
    let _ = example::run(&mut terminal);
    String::from_utf8(terminal.output).unwrap()
}

#[test]
fn it_asks_for_the_size_explains_bad_input_and_asks_again() {
    let shown = transcript("chess\nPuan-Puan\n12\n2\n\nz9\nhello\na1\na1\n");
    for expected in [
        "Please type one of",
        "size must be a whole number from 2 to 9, not 12.",
        "z9 is not on the board",
        "\"hello\" is no cell",
        " 2 . .\n 1 x .\n   a b",
        "Seat 0 wins (repetition).",
    ] {
        assert!(shown.contains(expected), "{expected} in {shown}");
    }
}

#[test]
fn it_plays_uno_against_the_computer() {
    let shown = transcript(&format!("uno\nnumbers\n\n\n{}", "draw\n".repeat(500)));
    assert!(shown.contains("Your hand: ") && shown.contains("Seat 3: "), "{shown}");
    assert!(shown.contains("wins (out).") || shown.contains("draw (blocked)."), "{shown}");
}
