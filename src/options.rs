//! A game lists its options once, in [`Options::fields`]. Reading, checking, describing and
//! saving them all follow from that list.

use crate::error::{Code, Error, Result};
use crate::rng::MAX_SEED;
use crate::value::{Value, whole_number, words};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::RangeInclusive;

/// The options of one game. `Default` gives the defaults.
pub trait Options: Default + Clone {
    /// Every option, in the order in which records list them.
    fn fields(&mut self) -> Vec<Field<'_>>;

    /// Called after a [`Slot::Preset`] was set, to give the other options its defaults.
    fn apply_preset(&mut self) {}

    /// The options that have no effect beside the others, each with a word for the reason. A form
    /// disables them, and shows the game's text `idle.<reason>`.
    fn idle(&self) -> Vec<(&'static str, &'static str)> {
        Vec::new()
    }

    /// Refuses values that are fine alone but not together.
    fn check_together(&self) -> Result<()> {
        Ok(())
    }
}

/// The options of a game that has none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct NoOptions {}

impl Options for NoOptions {
    fn fields(&mut self) -> Vec<Field<'_>> {
        Vec::new()
    }
}

/// An option's name, and the place where its value lives.
pub type Field<'a> = (&'static str, Slot<'a>);

/// The place of one option's value.
pub enum Slot<'a> {
    /// A number within a range.
    Integer(&'a mut u32, RangeInclusive<u32>),
    /// A switch.
    Boolean(&'a mut bool),
    /// One of a few names, which picks the defaults of the other options.
    Preset(&'a mut dyn Preset),
    /// A list of names, such as cards to deal first. No seat sees it, so the options' `Serialize` must
    /// skip it. Records leave it out when it is empty.
    List(&'a mut dyn List),
}

/// What a [`Slot::Preset`] holds.
pub trait Preset {
    /// The names to choose from.
    fn names(&self) -> &'static [&'static str];
    /// The chosen name.
    fn name(&self) -> &'static str;
    /// Chooses the name at this index of [`names`](Self::names).
    fn choose(&mut self, index: usize);
}

/// What a [`Slot::List`] holds.
pub trait List {
    /// The items, as text.
    fn items(&self) -> Vec<String>;
    /// Adds the item that `text` names.
    fn add(&mut self, text: &str) -> Result<()>;
}

/// An option as the catalogue describes it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "OptionInfo"))]
#[allow(missing_docs, reason = "the field names say it")]
pub enum Description {
    /// A whole number. Only `seed` has no default.
    Integer { min: u64, max: u64, default: Option<u32> },
    /// A switch.
    Boolean { default: bool },
    /// One of `values`, which also picks the defaults of other options.
    Choice { values: &'static [&'static str], default: &'static str },
    /// A list of names.
    List { default: Vec<String> },
}

/// The option that every game takes beside its own.
pub const SEED: &str = "seed";

/// How people write a switch, in English and German.
const YES: [&str; 5] = ["true", "yes", "on", "ja", "an"];
const NO: [&str; 5] = ["false", "no", "off", "nein", "aus"];

impl fmt::Debug for Slot<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.value().fmt(f)
    }
}

impl Slot<'_> {
    fn value(&self) -> Value {
        match self {
            Self::Integer(number, _) => Value::Integer(u64::from(**number)),
            Self::Boolean(flag) => Value::Boolean(**flag),
            Self::Preset(preset) => preset.name().into(),
            Self::List(list) => Value::List(list.items()),
        }
    }

    fn describe(&self) -> Description {
        match self {
            Self::Integer(number, range) => Description::Integer {
                min: (*range.start()).into(),
                max: (*range.end()).into(),
                default: Some(**number),
            },
            Self::Boolean(flag) => Description::Boolean { default: **flag },
            Self::Preset(preset) => {
                Description::Choice { values: preset.names(), default: preset.name() }
            }
            Self::List(list) => Description::List { default: list.items() },
        }
    }

    fn set(&mut self, name: &str, value: &Value) -> Result<()> {
        let refuse =
            |reason, sentence| found(Code::BadOption.because(reason, sentence), name, value);
        match (self, value) {
            (Self::Integer(number, range), _) => {
                let range = u64::from(*range.start())..=u64::from(*range.end());
                **number = integer(Code::BadOption, name, value, range)? as u32;
            }
            (Self::Boolean(flag), Value::Boolean(given)) => **flag = *given,
            (Self::Boolean(flag), Value::Written(text)) if YES.contains(&text.as_str()) => {
                **flag = true
            }
            (Self::Boolean(flag), Value::Written(text)) if NO.contains(&text.as_str()) => {
                **flag = false
            }
            (Self::Boolean(_), _) => {
                return Err(refuse("not_boolean", "{name} must be true or false, not {found}."));
            }
            (Self::Preset(preset), _) => {
                let names = preset.names();
                let index = match value {
                    Value::Text(text) | Value::Written(text) => {
                        names.iter().position(|n| n == text)
                    }
                    _ => None,
                };
                preset.choose(index.ok_or_else(|| {
                    refuse("not_a_choice", "{name} must be one of {names}, not {found}.")
                        .with("names", Value::from_iter(names.iter().copied()))
                })?);
            }
            (Self::List(list), Value::List(items)) => {
                items.iter().try_for_each(|item| list.add(item))?;
            }
            (Self::List(list), Value::Written(text)) => {
                words(text).try_for_each(|item| list.add(item))?;
            }
            (Self::List(_), _) => {
                return Err(refuse("not_a_list", "{name} must be a list of names, not {found}."));
            }
        }
        Ok(())
    }
}

/// Adds which argument or option was wrong, and what was found in its place.
pub(crate) fn found(error: Error, name: &str, value: &Value) -> Error {
    let shown = match value {
        Value::Text(text) => format!("\"{text}\""),
        Value::Written(text) if text.is_empty() => "\"\"".to_owned(),
        Value::List(_) => format!("[{value}]"),
        _ => value.to_string(),
    };
    error.quoting("name", name).quoting("found", &shown)
}

/// The number in `value` if it is within `range`, else an error of the kind `code`.
pub(crate) fn integer(
    code: Code,
    name: &str,
    value: &Value,
    range: RangeInclusive<u64>,
) -> Result<u64> {
    let number = match value {
        Value::Integer(number) => Some(*number),
        Value::Written(text) => whole_number(text),
        _ => None,
    };
    number.filter(|number| range.contains(number)).ok_or_else(|| {
        let error = code.because(
            "not_in_range",
            "{name} must be a whole number from {min} to {max}, not {found}.",
        );
        found(error, name, value).with("min", *range.start()).with("max", *range.end())
    })
}

/// Typed options from named values, and the seed if it is among them.
pub fn read<O: Options>(given: &[(String, Value)]) -> Result<(O, Option<u64>)> {
    let mut options = O::default();
    assign(&mut options.fields(), given, true)?;
    options.apply_preset();
    assign(&mut options.fields(), given, false)?;
    options.check_together()?;
    Ok((options, seed_in(given)?))
}

pub(crate) fn seed_in(given: &[(String, Value)]) -> Result<Option<u64>> {
    let Some((_, value)) = given.iter().find(|(name, _)| name == SEED) else { return Ok(None) };
    integer(Code::BadOption, SEED, value, 0..=MAX_SEED).map(Some)
}

/// Typed options from a form that is still being filled in. What cannot be used keeps its default.
#[inline(never)]
pub(crate) fn read_leniently<O: Options>(given: &[(String, Value)]) -> O {
    let mut options = O::default();
    assign_each(&mut options.fields(), given, true);
    options.apply_preset();
    assign_each(&mut options.fields(), given, false);
    options
}

#[inline(never)]
fn assign_each(fields: &mut [Field], given: &[(String, Value)], presets: bool) {
    for one in given.chunks(1) {
        drop(assign(fields, one, presets));
    }
}

/// Sets either the presets or all other options.
fn assign(fields: &mut [Field], given: &[(String, Value)], presets: bool) -> Result<()> {
    for (name, value) in given.iter().filter(|(name, _)| name != SEED) {
        let Some((_, slot)) = fields.iter_mut().find(|(known, _)| known == name) else {
            let names = fields.iter().map(|(known, _)| *known).chain([SEED]);
            return Err(Code::BadOption
                .because("unknown_option", "There is no option \"{name}\". There are: {names}.")
                .quoting("name", name)
                .with("names", Value::from_iter(names)));
        };
        if matches!(slot, Slot::Preset(_)) == presets {
            slot.set(name, value)?;
        }
    }
    Ok(())
}

/// Checks options that were built in Rust instead of [`read`].
pub fn check<O: Options>(options: &O) -> Result<()> {
    for (name, mut slot) in options.clone().fields() {
        if matches!(slot, Slot::Integer(..)) {
            slot.set(name, &slot.value())?;
        }
    }
    options.check_together()
}

/// The same options, with each list as it is by default.
pub(crate) fn without_lists<O: Options>(options: &O) -> O {
    read_leniently(&shown_values(&options.clone().fields()))
}

/// The options that a state shows: all but the lists.
#[inline(never)]
pub(crate) fn shown_values(fields: &[Field]) -> Vec<(String, Value)> {
    let mut shown = values(fields);
    shown.retain(|(_, value)| !matches!(value, Value::List(_)));
    shown
}

/// Every option's name and value.
pub fn values(fields: &[Field]) -> Vec<(String, Value)> {
    fields.iter().map(|(name, slot)| ((*name).to_owned(), slot.value())).collect()
}

/// Every option's type and range, with its present value as the default, and then the seed.
pub fn describe(fields: &[Field]) -> Vec<(&'static str, Description)> {
    let seed = Description::Integer { min: 0, max: MAX_SEED, default: None };
    fields.iter().map(|(name, slot)| (*name, slot.describe())).chain([(SEED, seed)]).collect()
}
