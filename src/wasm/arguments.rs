//! From any JavaScript value to a checked Rust value, or to an error that says what was expected.
//!
//! An exception must never pass through Rust, so whatever can run a caller's code (getters,
//! proxies, `toJSON`) is called in its catching form. Sizes are checked before anything is copied.

use crate::options::{self, found};
use crate::record::{self, Tags};
use crate::samples::too_long;
use crate::{Code, Error, MAX_SEED, Result, Value};
use js_sys::{Array, JSON, JsString, Reflect};
use std::ops::RangeInclusive;
use wasm_bindgen::prelude::*;

/// Far longer than any name or move, with spaces around it.
const LONGEST_NAME: u32 = 10_000;
/// Far more than any list of cards or bots.
const LONGEST_LIST: f64 = 1000.0;
/// Enough for the events of the longest game.
const LONGEST_JSON: u32 = 64 << 20;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = Array, js_name = isArray)]
    fn is_array(value: &JsValue) -> Result<bool, JsValue>;

    #[wasm_bindgen(js_namespace = ArrayBuffer, js_name = isView)]
    fn is_view(value: &JsValue) -> bool;

    #[wasm_bindgen(catch, js_namespace = Object, js_name = keys)]
    fn keys(value: &JsValue) -> Result<Array, JsValue>;

    #[wasm_bindgen(catch, js_name = String)]
    fn to_text(value: &JsValue) -> Result<String, JsValue>;

    /// A fresh `Uint8Array`, free of whatever a caller has hung on the original.
    type ByteCopy;
    #[wasm_bindgen(catch, constructor, js_class = Uint8Array)]
    fn new(bytes: &JsValue) -> Result<ByteCopy, JsValue>;
    #[wasm_bindgen(method, getter, js_class = Uint8Array)]
    fn length(this: &ByteCopy) -> usize;

    /// js-sys has this too, with an assertion whose message weighs half a kilobyte.
    #[wasm_bindgen(js_namespace = ["Uint8Array", "prototype", "set"], js_name = call)]
    fn copy_into(target: &mut [u8], source: &ByteCopy);
}

/// An argument and its name.
#[derive(Clone, Copy)]
pub struct Argument<'a>(pub &'a str, pub &'a JsValue);

impl Argument<'_> {
    fn refuse(self, reason: &'static str, sentence: &'static str) -> Error {
        found(Code::BadArgument.because(reason, sentence), self.0, &value_of(self.1))
    }

    fn string(&self) -> Result<&JsString> {
        let refusal = || self.refuse("not_a_string", "{name} must be a string, not {found}.");
        self.1.dyn_ref().ok_or_else(refusal)
    }

    pub fn name(self) -> Result<String> {
        self.string().map(short_text)
    }

    pub fn a_move(self) -> Result<String> {
        self.check_length(Code::BadMove, self.string()?, LONGEST_NAME)?;
        self.name()
    }

    fn check_length(self, code: Code, text: &JsString, max: u32) -> Result<()> {
        if text.length() <= max {
            return Ok(());
        }
        Err(too_long(code, self.0, max as usize))
    }

    pub fn names(self) -> Result<Vec<String>> {
        let refusal = || self.refuse("not_a_list", "{name} must be a list of names, not {found}.");
        list_of_names(self.1).ok_or_else(refusal)
    }

    /// A text as long as a record at most.
    pub fn record(self) -> Result<String> {
        let text = self.string()?;
        record::check_size(text.length() as usize)?;
        Ok(text.into())
    }

    pub fn bytes(self) -> Result<Vec<u8>> {
        let refusal = || self.refuse("not_bytes", "{name} must be a Uint8Array, not {found}.");
        let number = |name: &str| Reflect::get(self.1, &name.into()).ok()?.as_f64();
        if !is_view(self.1) || number("BYTES_PER_ELEMENT") != Some(1.0) {
            return Err(refusal());
        }
        record::check_file_size(number("length").unwrap_or(0.0) as usize)?;
        let copy = ByteCopy::new(self.1).map_err(|_| refusal())?;
        let length = copy.length();
        record::check_file_size(length)?;
        let mut bytes = vec![0; length];
        copy_into(&mut bytes, &copy);
        Ok(bytes)
    }

    /// `None` if it was left out.
    pub fn integer(self, range: RangeInclusive<u64>) -> Result<Option<u64>> {
        if self.1.is_undefined() {
            return Ok(None);
        }
        options::integer(Code::BadArgument, self.0, &value_of(self.1), range).map(Some)
    }

    pub fn count(self) -> Result<Option<usize>> {
        Ok(self.integer(0..=MAX_SEED)?.map(|count| count.try_into().unwrap_or(usize::MAX)))
    }

    pub fn json(self) -> Result<JsValue> {
        let refusal = || self.refuse("not_plain_data", "{name} must be plain data, not {found}.");
        let json = JSON::stringify(self.1).ok();
        let json =
            json.filter(|json| self.1.is_object() && json.is_string()).ok_or_else(refusal)?;
        self.check_length(Code::BadArgument, &json, LONGEST_JSON)?;
        Ok(json.into())
    }

    /// The properties of a plain object, without those that are `undefined`.
    fn entries(self) -> Result<Option<Vec<(String, JsValue)>>> {
        if self.1.is_null_or_undefined() {
            return Ok(None);
        }
        let refusal =
            || self.refuse("not_an_object", "{name} must be a plain object, not {found}.");
        // A Map or a class may keep its data where `keys` does not find it.
        let prototype = |of: &JsValue| Reflect::get_prototype_of(of).ok().map(JsValue::from);
        let is_root =
            |parent: JsValue| parent.is_null() || prototype(&parent).is_some_and(|p| p.is_null());
        if !self.1.is_object() || !prototype(self.1).is_some_and(is_root) {
            return Err(refusal());
        }
        let keys = keys(self.1).map_err(|_| refusal())?;
        let mut entries = Vec::new();
        // Whoever reads the entries refuses this many, so no more are needed.
        for key in keys.iter().take(Tags::MAX + 1) {
            let value = Reflect::get(self.1, &key).map_err(|_| refusal())?;
            if !value.is_undefined() {
                entries.push((short_text(key.unchecked_ref()), value));
            }
        }
        if keys.length() as usize > Tags::MAX + 1 && entries.len() <= Tags::MAX {
            return Err(refusal());
        }
        Ok(Some(entries))
    }

    pub fn options(self) -> Result<Vec<(String, Value)>> {
        let entries = self.entries()?.unwrap_or_default().into_iter();
        Ok(entries.map(|(name, value)| (name, value_of(&value))).collect())
    }

    pub fn tags(self) -> Result<Option<Tags>> {
        let Some(entries) = self.entries()? else { return Ok(None) };
        let mut tags = Tags::default();
        let mut size = 0;
        for (name, value) in entries {
            let text = Argument(&name, &value).record()?;
            // Half of a surrogate pair does not survive the way into Rust.
            if value != text {
                return Err(Argument(&name, &value)
                    .refuse("not_a_string", "{name} must be a string, not {found}."));
            }
            size += text.len();
            record::check_size(size)?;
            tags.add(&name, &text)?;
        }
        Ok(Some(tags))
    }

    /// An object of up to four whole numbers, each within its range.
    pub fn settings(self, known: &[(&str, RangeInclusive<u64>)]) -> Result<[Option<u64>; 4]> {
        let mut numbers = [None; 4];
        for (name, mut value) in self.entries()?.unwrap_or_default() {
            let index = known.iter().position(|(known, _)| *known == name).ok_or_else(|| {
                Code::BadArgument
                    .because(
                        "unknown_setting",
                        "There is no setting \"{name}\". There are: {names}.",
                    )
                    .quoting("name", &name)
                    .with("names", Value::from_iter(known.iter().map(|(known, _)| *known)))
            })?;
            // A time is often worked out from a clock, which gives fractions.
            if name == "millis"
                && let Some(millis) = value.as_f64()
            {
                value = millis.floor().into();
            }
            numbers[index] = Argument(&name, &value).integer(known[index].1.clone())?;
        }
        Ok(numbers)
    }
}

/// The text, or if it is huge, a piece that is marked as cut and so matches no name.
fn short_text(text: &JsString) -> String {
    if text.length() <= LONGEST_NAME {
        text.into()
    } else {
        String::from(text.slice(0, 200)) + "…"
    }
}

fn list_of_names(list: &JsValue) -> Option<Vec<String>> {
    is_array(list).ok().filter(|&is_array| is_array)?;
    let length =
        Reflect::get(list, &"length".into()).ok()?.as_f64().filter(|&n| n <= LONGEST_LIST)?;
    (0..length as u32).map(|i| Reflect::get_u32(list, i).ok()?.dyn_ref().map(short_text)).collect()
}

fn value_of(value: &JsValue) -> Value {
    if let Some(number) = value.as_f64() {
        if number as u64 as f64 == number && number <= MAX_SEED as f64 {
            return Value::Integer(number as u64);
        }
    } else if let Some(flag) = value.as_bool() {
        return Value::Boolean(flag);
    } else if let Some(text) = value.dyn_ref() {
        return Value::Text(short_text(text));
    } else if let Some(names) = list_of_names(value) {
        return Value::List(names);
    } else if !value.is_null_or_undefined() {
        return Value::Unusable(format!(
            "this {}",
            value.js_typeof().as_string().unwrap_or_default()
        ));
    }
    Value::Unusable(to_text(value).unwrap_or_default())
}
