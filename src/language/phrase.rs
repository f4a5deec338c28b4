//! A message with its arguments, which can be kept and then shown in any language.

use std::borrow::Cow;
use std::fmt;

use fluent::types::FluentType;
use fluent::{FluentArgs, FluentValue};
use intl_memoizer::{IntlLangMemoizer, concurrent};

use super::catalogue::Catalogue;
use super::{Speech, in_english};

/// What `phrase!` makes. As another message's argument, it takes the form that the sentence asks for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Phrase {
    key: &'static str,
    arguments: Vec<(&'static str, Value)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    Text(String),
    Number(i128),
    Phrase(Phrase),
}

impl Phrase {
    pub fn new(key: &'static str, arguments: Vec<(&'static str, Value)>) -> Self {
        Self { key, arguments }
    }

    /// Its words, or those of one of its attributes. A message that a language lacks is wholly in English.
    pub(super) fn in_form(&self, form: Option<&str>) -> String {
        let fluent = |(name, value): &(&'static str, Value)| {
            let value = match value {
                Value::Text(text) => FluentValue::from(text.clone()),
                Value::Number(number) => FluentValue::from(*number),
                Value::Phrase(phrase) => FluentValue::Custom(Box::new(phrase.clone())),
            };
            (*name, value)
        };
        let arguments: FluentArgs = self.arguments.iter().map(fluent).collect();
        let format =
            || Catalogue::of(Speech::current().language).format(self.key, form, Some(&arguments));
        format()
            .or_else(|| in_english(format))
            .unwrap_or_else(|| self.key.into())
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.in_form(None))
    }
}

impl From<Phrase> for String {
    fn from(phrase: Phrase) -> Self {
        phrase.in_form(None)
    }
}

impl FluentType for Phrase {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &IntlLangMemoizer) -> Cow<'static, str> {
        self.in_form(None).into()
    }

    fn as_string_threadsafe(&self, _: &concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        self.in_form(None).into()
    }
}

/// What a message can be given. A fraction cannot: `words::decimal` writes it first.
pub trait Argument {
    fn to_value(&self) -> Value;
}

impl<T: Argument + ?Sized> Argument for &T {
    fn to_value(&self) -> Value {
        T::to_value(self)
    }
}

impl<T: Argument + ?Sized> Argument for &mut T {
    fn to_value(&self) -> Value {
        T::to_value(self)
    }
}

impl Argument for Phrase {
    fn to_value(&self) -> Value {
        Value::Phrase(self.clone())
    }
}

/// A message selects on it with `[yes]` and `[no]`.
impl Argument for bool {
    fn to_value(&self) -> Value {
        Value::Text(if *self { "yes" } else { "no" }.into())
    }
}

macro_rules! arguments {
    ($variant:ident, $convert:expr, $($type:ty),+) => {$(
        impl Argument for $type {
            fn to_value(&self) -> Value {
                Value::$variant($convert(self))
            }
        }
    )+};
}

arguments!(
    Text,
    ToString::to_string,
    str,
    String,
    Cow<'_, str>,
    char,
    std::io::Error
);
arguments!(
    Number,
    |&number| number as i128,
    u8,
    u16,
    u32,
    u64,
    usize,
    i8,
    i16,
    i32,
    i64,
    isize
);
