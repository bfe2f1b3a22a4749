//! Undoes what chats, mail programs and keyboards do to a text.

/// Spaces without width, soft hyphens and direction marks.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(c, '\u{2060}'..='\u{2069}' | '\u{feff}')
}

fn plain(c: char) -> Option<char> {
    let is_dash = matches!(c, '\u{2010}'..='\u{2015}' | '\u{2212}');
    (!is_invisible(c)).then_some(if is_dash { '-' } else { c })
}

/// The same lines without quote marks, code fences, invisible characters and typographic dashes.
/// A tag is somebody's own text, and loses only what stands before it.
pub(crate) fn unwrapped(text: &str) -> String {
    let mut clean = String::with_capacity(text.len());
    for line in text.split('\n') {
        let line =
            line.trim_start_matches(|c: char| c == '>' || c.is_whitespace() || is_invisible(c));
        if line.starts_with('@') {
            clean.push_str(line);
        } else {
            clean.extend(line.chars().filter(|&c| c != '`').filter_map(plain));
        }
        clean.push('\n');
    }
    clean
}

/// Moves as the games spell them: in lower case, with no space around a `:` or before a `!`.
pub(crate) fn spelled(moves: &str) -> String {
    let mut clean = String::with_capacity(moves.len());
    for c in moves.chars().filter_map(plain) {
        if c == ':' || c == '!' {
            clean.truncate(clean.trim_end().len());
        }
        if !c.is_whitespace() || !(clean.is_empty() || clean.ends_with(':')) {
            clean.push(c.to_ascii_lowercase());
        }
    }
    clean.truncate(clean.trim_end().len());
    clean
}
