//! From Rust values to JavaScript values.

use crate::Error;
use crate::state::to_json;
use js_sys::{JSON, Object, Reflect};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::JsValue;

/// Lists and plain values, with `null` for nothing.
pub fn plain(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).unwrap_or(JsValue::NULL)
}

/// For structs and enums. For their names, [`plain`] would bring in a hash table of a kilobyte.
pub fn parsed(value: &impl Serialize) -> JsValue {
    JSON::parse(&to_json(value)).unwrap_or(JsValue::NULL)
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let (thrown, facts) = (js_sys::Error::new(&error.to_string()), Object::new());
        let set =
            |object: &JsValue, name: &str, value| drop(Reflect::set(object, &name.into(), &value));
        for (name, fact) in error.facts() {
            set(&facts, name, plain(fact));
        }
        set(&thrown, "code", parsed(&error.code()));
        set(&thrown, "reason", error.reason().into());
        set(&thrown, "facts", facts.into());
        thrown.into()
    }
}
