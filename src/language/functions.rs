//! The functions that a message may call.

use fluent::concurrent::FluentBundle;
use fluent::{FluentResource, FluentValue};

use super::{Phrase, moves};

type Function = fn(&[FluentValue]) -> Option<String>;

pub const ALL: [(&str, Function); 4] = [
    ("NUMBER", |given| match given {
        [FluentValue::Number(number)] => Some(grouped(number.value as i128)),
        _ => None,
    }),
    ("MOVES", |given| {
        Some(moves::shown(&words(given.first()?, None)?))
    }),
    ("CAPITAL", |given| {
        Some(capitalised(&words(given.first()?, None)?))
    }),
    ("FORM", |given| match given {
        [value, FluentValue::String(form)] => words(value, Some(form)),
        _ => None,
    }),
];

pub fn add_to(bundle: &mut FluentBundle<FluentResource>) {
    for (name, function) in ALL {
        _ = bundle.add_function(name, move |given, _| {
            let text = function(given);
            #[cfg(test)]
            assert!(
                text.is_some()
                    || given
                        .iter()
                        .any(|value| matches!(value, FluentValue::Error)),
                "{name} of {given:?}"
            );
            text.map_or(FluentValue::Error, FluentValue::from)
        });
    }
}

fn words(value: &FluentValue, form: Option<&str>) -> Option<String> {
    match value {
        FluentValue::String(text) => Some(text.to_string()),
        FluentValue::Custom(custom) => {
            Some(custom.as_any().downcast_ref::<Phrase>()?.in_form(form))
        }
        _ => None,
    }
}

/// A number with its thousands set apart: "206,603".
fn grouped(number: i128) -> String {
    let digits = number.unsigned_abs().to_string();
    let mut text = String::from(if number < 0 { "−" } else { "" });
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push_str(tr!(thousands_separator));
        }
        text.push(digit);
    }
    text
}

/// The text with its first letter in upper case.
pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    let first = chars.next().into_iter().flat_map(char::to_uppercase);
    first.chain(chars).collect()
}
