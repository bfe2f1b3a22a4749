//! Reads back the JSON of states and events.
//!
//! serde's deserializers would add half again to the WebAssembly for this one job. Since no name
//! that the engine writes needs an escape, strings are not even unescaped: one with an escape
//! simply matches no name.

use std::str::FromStr;

const DEEPEST: usize = 16;
const MOST_VALUES: usize = 4000;

/// A JSON value that borrows its text.
#[derive(Debug)]
pub enum Json<'a> {
    /// A number, `true`, `false` or `null`, as written.
    Atom(&'a str),
    /// What stands between a string's quotes.
    Text(&'a str),
    /// An array.
    List(Vec<Json<'a>>),
    /// An object.
    Object(Vec<(&'a str, Json<'a>)>),
}

impl<'a> Json<'a> {
    /// `None` if `text` is not one JSON value of the size of a state or an event.
    pub fn read(mut text: &'a str) -> Option<Self> {
        read_value(&mut text, DEEPEST, &mut { MOST_VALUES })
            .filter(|_| text.trim_ascii().is_empty())
    }

    /// Hands the items of a long array to `visit`, with only one in memory at a time.
    pub fn read_each(mut text: &str, visit: &mut dyn FnMut(&Json) -> Option<()>) -> Option<()> {
        take(&mut text, '[').then_some(())?;
        let mut is_first = true;
        while !take(&mut text, ']') {
            (std::mem::take(&mut is_first) || take(&mut text, ',')).then_some(())?;
            visit(&read_value(&mut text, DEEPEST, &mut { MOST_VALUES })?)?;
        }
        text.trim_ascii().is_empty().then_some(())
    }

    /// An object's fields; none for any other value.
    pub fn fields(&self) -> &[(&'a str, Self)] {
        if let Self::Object(fields) = self { fields } else { &[] }
    }

    /// The field `name`, unless it is missing or `null`.
    #[inline(never)]
    pub fn get(&self, name: &str) -> Option<&Self> {
        let (_, value) = self.fields().iter().find(|(key, _)| *key == name)?;
        Some(value).filter(|value| !matches!(value, Self::Atom("null")))
    }

    /// The text of a string or an atom.
    pub fn text(&self) -> Option<&'a str> {
        if let Self::Atom(text) | Self::Text(text) = self { Some(text) } else { None }
    }

    /// An array's items.
    pub fn items(&self) -> Option<&[Self]> {
        if let Self::List(items) = self { Some(items) } else { None }
    }

    /// The field `name` as a number, a flag, a card or the like.
    #[inline(never)]
    pub fn one<T: FromStr>(&self, name: &str) -> Option<T> {
        self.get(name)?.text()?.parse().ok()
    }

    /// The field `name` as a list of such.
    pub fn many<T: FromStr>(&self, name: &str) -> Option<Vec<T>> {
        self.get(name)?.list()
    }

    /// This array as a list of such.
    #[inline(never)]
    pub fn list<T: FromStr>(&self) -> Option<Vec<T>> {
        let mut list = Vec::new();
        for item in self.items()? {
            list.push(item.text()?.parse().ok()?);
        }
        Some(list)
    }

    /// Whether `other` says the same. It may order its fields differently, and have more.
    pub fn agrees_with(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Atom(a), Self::Atom(b)) | (Self::Text(a), Self::Text(b)) => a == b,
            (Self::List(a), Self::List(b)) => {
                a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a.agrees_with(b))
            }
            (Self::Object(fields), Self::Object(_)) => fields.iter().all(|(name, value)| {
                value.agrees_with(other.get(name).unwrap_or(&Self::Atom("null")))
            }),
            _ => false,
        }
    }
}

/// Passes over `sign` if it comes next.
fn take(text: &mut &str, sign: char) -> bool {
    text.trim_ascii_start().strip_prefix(sign).map(|rest| *text = rest).is_some()
}

fn read_value<'a>(text: &mut &'a str, depth: usize, values_left: &mut usize) -> Option<Json<'a>> {
    let depth = depth.checked_sub(1)?;
    *values_left = values_left.checked_sub(1)?;
    if take(text, '[') {
        let mut items = Vec::new();
        while !take(text, ']') {
            (items.is_empty() || take(text, ',')).then_some(())?;
            items.push(read_value(text, depth, values_left)?);
        }
        Some(Json::List(items))
    } else if take(text, '{') {
        let mut fields = Vec::new();
        while !take(text, '}') {
            (fields.is_empty() || take(text, ',')).then_some(())?;
            let Json::Text(name) = read_value(text, depth, values_left)? else { return None };
            take(text, ':').then_some(())?;
            fields.push((name, read_value(text, depth, values_left)?));
        }
        Some(Json::Object(fields))
    } else if take(text, '"') {
        let mut escaped = false;
        let closes = |byte| {
            let is_closing = !escaped && byte == b'"';
            escaped = !escaped && byte == b'\\';
            is_closing
        };
        let (inside, rest) = text.split_at_checked(text.bytes().position(closes)?)?;
        *text = rest.get(1..)?;
        Some(Json::Text(inside))
    } else {
        let start = text.trim_ascii_start();
        let in_atom = |byte: &u8| byte.is_ascii_alphanumeric() || b"+-.".contains(byte);
        let (atom, rest) = start.split_at_checked(start.bytes().take_while(in_atom).count())?;
        *text = rest;
        (!atom.is_empty()).then_some(Json::Atom(atom))
    }
}
