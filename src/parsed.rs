//! JSON on its way in: hifijson parses it, and serde makes a game's types of that.
//!
//! serde_json would do both, but it words every error, and that code is as large as two of our
//! games. Here an error has no words, since the answer is always that no game fits.

use hifijson::SliceLexer;
use hifijson::token::Lex;
use hifijson::value::{Value, parse_bounded};
use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, Deserializer, IntoDeserializer, Visitor};
use std::borrow::Cow;
use std::fmt;

/// A JSON value that borrows its text.
pub type Json<'a> = Value<&'a str, Cow<'a, str>>;

pub(crate) const DEEPEST: usize = 16;

/// The value with which `text` begins, and how many bytes it takes.
pub(crate) fn parse_start(text: &[u8]) -> Result<(Json<'_>, usize), hifijson::Error> {
    let mut lexer = SliceLexer::new(text);
    let json = parse_bounded(DEEPEST, lexer.ws_peek().unwrap_or(0), &mut lexer)?;
    lexer.eat_whitespace();
    Ok((json, text.len() - lexer.as_slice().len()))
}

pub(crate) fn parse(text: &str) -> Option<Json<'_>> {
    let (json, length) = parse_start(text.as_bytes()).ok()?;
    (length == text.len()).then_some(json)
}

/// An object's fields; none for any other value.
pub(crate) fn fields<'a, 'b>(json: &'a Json<'b>) -> &'a [(Cow<'b, str>, Json<'b>)] {
    if let Json::Object(fields) = json { fields } else { &[] }
}

/// `null` if it is missing.
#[inline(never)]
pub(crate) fn field<'a, 'b>(json: &'a Json<'b>, name: &str) -> &'a Json<'b> {
    fields(json).iter().find(|(key, _)| key == name).map_or(&Json::Null, |(_, value)| value)
}

pub(crate) fn text<'a>(json: &'a Json) -> Option<&'a str> {
    if let Json::String(text) = json { Some(text) } else { None }
}

#[inline(never)]
pub(crate) fn number(json: &Json) -> Option<usize> {
    unsigned(json).ok()?.try_into().ok()
}

pub(crate) fn typed<T: DeserializeOwned>(json: &Json) -> Option<T> {
    T::deserialize(Node(json)).ok()
}

#[derive(Debug)]
struct Unfit;

impl fmt::Display for Unfit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the JSON does not fit")
    }
}

impl std::error::Error for Unfit {}

impl de::Error for Unfit {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self
    }
}

#[derive(Clone, Copy)]
struct Node<'a>(&'a Json<'a>);

/// The name of a field. In a map it may stand for a number.
struct Key<'a>(&'a str);

impl<'a> Node<'a> {
    fn entries(self) -> MapDeserializer<'a, impl Iterator<Item = (Key<'a>, Self)>, Unfit> {
        MapDeserializer::new(fields(self.0).iter().map(|(name, value)| (Key(name), Node(value))))
    }
}

impl<'a> Deserializer<'a> for Node<'a> {
    type Error = Unfit;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Unfit> {
        match self.0 {
            Json::Null => visitor.visit_unit(),
            Json::Bool(flag) => visitor.visit_bool(*flag),
            Json::Number((digits, _)) => visit_number(digits, visitor),
            Json::String(text) => visitor.visit_borrowed_str(text),
            Json::Array(_) => self.deserialize_seq(visitor),
            Json::Object(_) => visitor.visit_map(self.entries()),
        }
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Unfit> {
        if let Json::Null = self.0 { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Unfit> {
        visitor.visit_newtype_struct(self)
    }

    /// Serde would also take a struct from an array, with code of its own for that.
    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Unfit> {
        if let Json::Object(_) = self.0 { visitor.visit_map(self.entries()) } else { Err(Unfit) }
    }

    #[inline(never)]
    fn deserialize_enum<V: Visitor<'a>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Unfit> {
        match text(self.0) {
            Some(variant) => visitor.visit_enum(variant.into_deserializer()),
            None => visitor.visit_enum(MapAccessDeserializer::new(self.entries())),
        }
    }

    // The commonest types have their own methods, so that each links only its own case.

    fn deserialize_u64<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Unfit> {
        visitor.visit_u64(unsigned(self.0)?)
    }

    fn deserialize_u32<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Unfit> {
        self.deserialize_u64(visitor)
    }

    #[inline(never)]
    fn deserialize_str<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Unfit> {
        visitor.visit_borrowed_str(text(self.0).ok_or(Unfit)?)
    }

    #[inline(never)]
    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Unfit> {
        let Json::Array(items) = self.0 else { return Err(Unfit) };
        visitor.visit_seq(SeqDeserializer::new(items.iter().map(Node)))
    }

    fn deserialize_ignored_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Unfit> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        <W: Visitor<'a>>
        bool i8 i16 i32 i64 i128 u8 u16 u128 f32 f64 char string bytes byte_buf unit unit_struct
        tuple tuple_struct map identifier
    }
}

macro_rules! keys_as_numbers {
    ($($method:ident)*) => {$(
        fn $method<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Unfit> {
            visit_number(self.0, visitor)
        }
    )*};
}

impl<'a> Deserializer<'a> for Key<'a> {
    type Error = Unfit;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Unfit> {
        visitor.visit_borrowed_str(self.0)
    }

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Unfit> {
        visitor.visit_enum(self.0.into_deserializer())
    }

    keys_as_numbers! {
        deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64
        deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64
    }

    serde::forward_to_deserialize_any! {
        <W: Visitor<'a>>
        bool i128 u128 f32 f64 char str string bytes byte_buf option unit unit_struct
        newtype_struct seq tuple tuple_struct map struct identifier ignored_any
    }
}

impl<'a> IntoDeserializer<'a, Unfit> for Node<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'a> IntoDeserializer<'a, Unfit> for Key<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

fn visit_number<'a, V: Visitor<'a>>(digits: &str, visitor: V) -> Result<V::Value, Unfit> {
    match whole(digits) {
        Some(whole @ 0..) => visitor.visit_u64(whole as u64),
        Some(negative) => visitor.visit_i64(negative),
        None => visitor.visit_f64(fraction(digits)),
    }
}

#[inline(never)]
fn unsigned(json: &Json) -> Result<u64, Unfit> {
    let Json::Number((digits, _)) = json else { return Err(Unfit) };
    whole(digits).and_then(|whole| whole.try_into().ok()).ok_or(Unfit)
}

/// JavaScript has no larger whole numbers.
#[inline(never)]
fn whole(digits: &str) -> Option<i64> {
    digits.parse().ok()
}

/// Rust's own parser has tables of 13 kB, and JavaScript's is there already.
pub(crate) fn fraction(digits: &str) -> f64 {
    #[cfg(all(target_arch = "wasm32", feature = "bindings"))]
    return js_sys::parse_float(digits);
    #[cfg(not(all(target_arch = "wasm32", feature = "bindings")))]
    digits.parse().unwrap_or(f64::NAN)
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde::{Deserialize, Serialize};
    use std::collections::BTreeMap;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    enum Piece {
        Empty,
        Tower(u8),
        Pair(i8, char),
        Named { weight: f32 },
    }

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Wrapped(Option<String>);

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct View {
        pieces: [Piece; 4],
        notes: (Wrapped, Wrapped),
        by_seat: BTreeMap<usize, bool>,
    }

    #[test]
    fn whatever_serde_writes_comes_back() {
        let view = View {
            pieces: [
                Piece::Empty,
                Piece::Tower(3),
                Piece::Pair(-1, 'ä'),
                Piece::Named { weight: 0.1 },
            ],
            notes: (Wrapped(Some("\"Mine\"\n\u{1}🂡".into())), Wrapped(None)),
            by_seat: BTreeMap::from([(2, true)]),
        };
        let text = serde_json::to_string(&view).unwrap();
        assert_eq!(typed(&parse(&text).unwrap()), Some(view));
        assert_eq!(typed::<View>(&parse(&text.replace("3", "300")).unwrap()), None);
    }
}
