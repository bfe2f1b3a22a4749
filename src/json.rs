//! Reads back the JSON of states and events.
//!
//! serde's deserializers would add half again to the WebAssembly for this one job. Since no name
//! that the engine writes needs an escape, strings are not even unescaped: one with an escape
//! simply matches no name.

use std::str::FromStr;

const DEEPEST: usize = 16;
const MOST_VALUES: usize = 4000;
/// Most lists and objects fit into this without growing.
const USUAL_LENGTH: usize = 16;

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
    pub fn read(text: &'a str) -> Option<Self> {
        let mut reader = Reader::new(text);
        reader.value(DEEPEST).filter(|_| reader.peek().is_none())
    }

    /// Hands the items of a long array to `visit`, with only one in memory at a time.
    pub fn read_each(text: &str, visit: &mut dyn FnMut(&Json) -> Option<()>) -> Option<()> {
        let (mut reader, mut is_first) = (Reader::new(text), true);
        reader.take(b'[').then_some(())?;
        while !reader.take(b']') {
            (std::mem::take(&mut is_first) || reader.take(b',')).then_some(())?;
            reader.values_left = MOST_VALUES;
            visit(&reader.value(DEEPEST)?)?;
        }
        reader.peek().is_none().then_some(())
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

/// A place in a text.
struct Reader<'a> {
    text: &'a str,
    place: usize,
    values_left: usize,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str) -> Self {
        Self { text, place: 0, values_left: MOST_VALUES }
    }

    /// Passes over the bytes that `fit`, and gives the next.
    #[inline(always)]
    fn skip(&mut self, fit: impl Fn(u8) -> bool) -> Option<u8> {
        loop {
            let byte = *self.text.as_bytes().get(self.place)?;
            if !fit(byte) {
                return Some(byte);
            }
            self.place += 1;
        }
    }

    #[inline(always)]
    fn peek(&mut self) -> Option<u8> {
        self.skip(|byte| byte <= b' ' && byte.is_ascii_whitespace())
    }

    /// Passes over `sign` if it comes next.
    #[inline(never)]
    fn take(&mut self, sign: u8) -> bool {
        let comes = self.peek() == Some(sign);
        self.place += usize::from(comes);
        comes
    }

    fn string(&mut self) -> Option<&'a str> {
        self.take(b'"').then_some(())?;
        let start = self.place;
        while self.skip(|byte| byte != b'"' && byte != b'\\')? != b'"' {
            self.place += 2;
        }
        self.place += 1;
        self.text.get(start..self.place - 1)
    }

    fn value(&mut self, depth: usize) -> Option<Json<'a>> {
        let depth = depth.checked_sub(1)?;
        self.values_left = self.values_left.checked_sub(1)?;
        if self.peek()? == b'"' {
            self.string().map(Json::Text)
        } else if self.take(b'[') {
            let mut items = Vec::with_capacity(USUAL_LENGTH);
            while !self.take(b']') {
                (items.is_empty() || self.take(b',')).then_some(())?;
                items.push(self.value(depth)?);
            }
            Some(Json::List(items))
        } else if self.take(b'{') {
            let mut fields = Vec::with_capacity(USUAL_LENGTH);
            while !self.take(b'}') {
                (fields.is_empty() || self.take(b',')).then_some(())?;
                let name = self.string()?;
                self.take(b':').then_some(())?;
                fields.push((name, self.value(depth)?));
            }
            Some(Json::Object(fields))
        } else {
            let start = self.place;
            self.skip(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'-' | b'.'));
            self.text.get(start..self.place).filter(|atom| !atom.is_empty()).map(Json::Atom)
        }
    }
}
