//! Writes a view as cells of CSV. A list is one cell with spaces between its items, and a struct
//! one with `name=value` for each field. It fails at anything deeper, or more unusual.

use super::text::Text;
use serde::Serialize;
use serde::ser::{
    Impossible, SerializeMap, SerializeSeq, SerializeStruct, SerializeTuple, Serializer,
};
use std::fmt::{Error, Result};

/// A row that is being written.
#[derive(Default)]
pub(crate) struct Flat {
    pub text: Text,
    /// What a cell of text begins with, or 0. A `"` there tells it from a number and from `null`.
    pub text_mark: u8,
    /// A checksum of the names of this row's fields.
    pub shape: usize,
    /// 1 within the view, and 2 within one of its fields.
    depth: u8,
    /// What goes before the next item within a field.
    gap: u8,
}

impl Flat {
    pub fn begin_view(&mut self) {
        (self.depth, self.shape, self.gap) = (0, 1, 0);
    }

    #[inline(never)]
    fn open(&mut self, is_list: bool) -> Result {
        if self.depth == 1 {
            self.text.word(self.text_mark, "");
        }
        (self.depth, self.gap) = (self.depth + 1, 0);
        if self.depth > 2 || (is_list && self.depth == 1) { Err(Error) } else { Ok(()) }
    }

    #[inline(never)]
    fn field(&mut self, name: &'static str) {
        if self.depth == 1 {
            // One name always lies at one address, which is quicker to add up than its letters.
            self.shape =
                self.shape.wrapping_mul(31).wrapping_add(name.as_ptr() as usize + name.len());
            self.text.byte(b',');
        } else {
            self.text.word(std::mem::replace(&mut self.gap, b'='), name);
        }
    }

    /// A key of the view has just been written from `start` on. It belongs in the checksum only.
    #[inline(never)]
    fn key(&mut self, start: usize) -> Result {
        for &byte in self.text.since(start) {
            self.shape = self.shape.wrapping_mul(31).wrapping_add(byte.into());
        }
        self.text.len = start;
        self.text.byte(b',');
        if self.depth == 1 { Ok(()) } else { Err(Error) }
    }

    /// What goes before a value. `mark` does if the value is a whole cell.
    #[inline(always)]
    fn before(&mut self, mark: u8) -> u8 {
        if self.depth == 1 { mark } else { std::mem::replace(&mut self.gap, b' ') }
    }

    fn close(&mut self) -> Result {
        self.depth -= 1;
        Ok(())
    }
}

macro_rules! as_whole_numbers {
    ($($method:ident: $type:ty),*) => {$(
        fn $method(self, number: $type) -> Result {
            self.serialize_i32(number.try_into().map_err(|_| Error)?)
        }
    )*};
}

macro_rules! refused {
    ($($method:ident($($type:ty),*) -> $result:ty;)*) => {$(
        fn $method(self, $(_: $type),*) -> std::result::Result<$result, Error> {
            Err(Error)
        }
    )*};
}

type Name = &'static str;
type Never = Impossible<(), Error>;
type Opened<'a> = std::result::Result<&'a mut Flat, Error>;

impl<'a> Serializer for &'a mut Flat {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeTupleStruct = Never;
    type SerializeTupleVariant = Never;
    type SerializeStructVariant = Never;

    as_whole_numbers!(serialize_i8: i8, serialize_i16: i16, serialize_i64: i64);
    as_whole_numbers!(serialize_u8: u8, serialize_u16: u16, serialize_u32: u32, serialize_u64: u64);

    refused! {
        serialize_f32(f32) -> ();
        serialize_f64(f64) -> ();
        serialize_char(char) -> ();
        serialize_bytes(&[u8]) -> ();
        serialize_unit() -> ();
        serialize_unit_struct(Name) -> ();
        serialize_tuple_struct(Name, usize) -> Never;
        serialize_tuple_variant(Name, u32, Name, usize) -> Never;
        serialize_struct_variant(Name, u32, Name, usize) -> Never;
    }

    #[inline(never)]
    fn serialize_i32(self, number: i32) -> Result {
        let mut before = self.before(0);
        if number < 0 {
            self.text.word(std::mem::replace(&mut before, b'-'), "");
        }
        self.text.number(before, number.unsigned_abs());
        Ok(())
    }

    fn serialize_bool(self, truth: bool) -> Result {
        let before = self.before(0);
        self.text.word(before, if truth { "true" } else { "false" });
        Ok(())
    }

    #[inline(always)]
    fn serialize_str(self, word: &str) -> Result {
        let before = self.before(self.text_mark);
        self.text.word(before, word);
        Ok(())
    }

    fn serialize_unit_variant(self, _: Name, _: u32, variant: Name) -> Result {
        self.serialize_str(variant)
    }

    fn serialize_none(self) -> Result {
        if self.depth == 1 { Ok(()) } else { Err(Error) }
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: Name, value: &T) -> Result {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: Name,
        _: u32,
        _: Name,
        _: &T,
    ) -> Result {
        Err(Error)
    }

    fn serialize_seq(self, _: Option<usize>) -> Opened<'a> {
        self.open(true).map(|()| self)
    }

    fn serialize_tuple(self, _: usize) -> Opened<'a> {
        self.serialize_seq(None)
    }

    fn serialize_map(self, _: Option<usize>) -> Opened<'a> {
        self.open(false).map(|()| self)
    }

    fn serialize_struct(self, _: Name, _: usize) -> Opened<'a> {
        self.serialize_map(None)
    }
}

macro_rules! as_lists {
    ($($kind:ident),*) => {$(
        impl $kind for &mut Flat {
            type Ok = ();
            type Error = Error;

            fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Result {
                value.serialize(&mut **self)
            }

            fn end(self) -> Result {
                self.close()
            }
        }
    )*};
}

as_lists!(SerializeSeq, SerializeTuple);

impl SerializeStruct for &mut Flat {
    type Ok = ();
    type Error = Error;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, name: Name, value: &T) -> Result {
        self.field(name);
        value.serialize(&mut **self)
    }

    fn end(self) -> Result {
        self.close()
    }
}

/// A view with `#[serde(flatten)]` comes as a map.
impl SerializeMap for &mut Flat {
    type Ok = ();
    type Error = Error;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result {
        let start = self.text.len;
        key.serialize(&mut **self)?;
        self.key(start)
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result {
        value.serialize(&mut **self)
    }

    fn end(self) -> Result {
        self.close()
    }
}
