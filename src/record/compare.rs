//! How two records stand to each other.

/// How a game stands to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    /// Both have the same start and the same moves.
    Same,
    /// It has all the other's moves, and goes on from there.
    Ahead,
    /// The other goes on from it.
    Behind,
    /// They differ in their start, or each has a move that the other lacks.
    Apart,
}

impl Relation {
    /// From whether each has something that the other lacks.
    pub(crate) fn of(has_more: bool, other_has_more: bool) -> Self {
        match (has_more, other_has_more) {
            (false, false) => Self::Same,
            (true, false) => Self::Ahead,
            (false, true) => Self::Behind,
            (true, true) => Self::Apart,
        }
    }
}

/// Takes two records as [`write`](super::write) gives them without tags. The number is that of the
/// moves which they have in common.
pub(crate) fn compare(record: &str, other: &str) -> (Relation, usize) {
    let [own, others] = [record, other].map(|text| Vec::from_iter(text.split_ascii_whitespace()));
    let header = own.iter().position(|&word| word == "length:").unwrap_or(0);
    if own.get(..=header) != others.get(..=header) {
        return (Relation::Apart, 0);
    }
    // The moves stand between `length: 12 moves:` and `end`.
    let [own, others] =
        [&own, &others].map(|all| all.get(header + 3..all.len() - 1).unwrap_or(&[]));
    let common = own.iter().zip(others).take_while(|(one, other)| one == other).count();
    (Relation::of(own.len() > common, others.len() > common), common)
}
