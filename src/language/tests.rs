//! What must hold for every catalogue.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, InlineExpression, Message};

use super::*;

pub fn source(language: Language) -> &'static str {
    SOURCES
        .iter()
        .find(|(code, _)| *code == language.0)
        .unwrap()
        .1
}

/// The pseudo-language: every vowel has an accent, and every other one is doubled.
pub(super) fn pseudo(text: &str) -> Cow<'_, str> {
    let mut long = String::new();
    let mut is_doubled = false;
    for letter in text.chars() {
        match "aeiouyAEIOUY"
            .chars()
            .zip("äëïöüÿÄËÏÖÜŸ".chars())
            .find(|pair| pair.0 == letter)
        {
            Some((_, accented)) => {
                is_doubled = !is_doubled;
                long.push(accented);
                if is_doubled {
                    long.push(accented);
                }
            }
            None => long.push(letter),
        }
    }
    long.into()
}

/// The names of players, evaluators, terms, openings and chapters, in the language that is spoken.
pub fn names() -> Vec<&'static str> {
    let kinds = [
        "stored_player_",
        "stored_evaluator_",
        "stored_opening_",
        "stored_term_",
        "chapter_stop_",
    ];
    let keys = messages_of(Language::ENGLISH).into_keys();
    let keys = keys
        .filter(|key| kinds.iter().any(|kind| key.starts_with(kind)) || key.ends_with("_phrase"));
    keys.filter_map(lookup).collect()
}

fn messages_of(language: Language) -> BTreeMap<&'static str, Message<&'static str>> {
    let mut messages = BTreeMap::new();
    let parse = |text| fluent_syntax::parser::parse(text).unwrap().body;
    for entry in source(language).split('\0').flat_map(parse) {
        if let Entry::Message(message) = entry {
            let key = message.id.name;
            assert!(
                messages.insert(key, message).is_none(),
                "{language:?} has {key} twice"
            );
        }
    }
    messages
}

/// The name and the arguments of each call in a message.
fn calls<'a>(message: &'a Message<&'a str>) -> Vec<(&'a str, &'a [InlineExpression<&'a str>])> {
    let call = |inline: &'a InlineExpression<&'a str>| match inline {
        InlineExpression::FunctionReference { id, arguments } => {
            Some((id.name, &*arguments.positional))
        }
        _ => None,
    };
    placeables::expressions(message)
        .into_iter()
        .filter_map(call)
        .collect()
}

/// The variables of a message that hold moves.
fn moves_in<'a>(message: &'a Message<&'a str>) -> BTreeSet<&'a str> {
    let variable = |call: (_, &[InlineExpression<&'a str>])| match call {
        ("MOVES", [InlineExpression::VariableReference { id }]) => Some(id.name),
        _ => None,
    };
    calls(message).into_iter().filter_map(variable).collect()
}

#[test]
fn every_message_has_the_arguments_of_the_english_one() {
    let english = messages_of(Language::ENGLISH);
    for language in Language::all() {
        for (key, message) in &messages_of(language) {
            let original = english
                .get(key)
                .unwrap_or_else(|| panic!("only {language:?} has {key}"));
            assert_eq!(
                (placeables::arguments(message), moves_in(message)),
                (placeables::arguments(original), moves_in(original)),
                "{language:?}: {key}"
            );
        }
    }
}

#[test]
fn the_languages_that_are_shipped_lack_no_message() {
    let english = messages_of(Language::ENGLISH);
    for code in ["de", "es", "fr"] {
        let own = messages_of(Language(code));
        let missing: Vec<_> = english
            .keys()
            .filter(|key| !own.contains_key(*key))
            .collect();
        assert!(missing.is_empty(), "{code} lacks {missing:?}");
    }
}

#[test]
fn messages_call_only_functions_and_forms_that_exist() {
    for language in Language::all() {
        let messages = messages_of(language);
        let attributes = messages.values().flat_map(|message| &message.attributes);
        let forms: BTreeSet<_> = attributes.map(|attribute| attribute.id.name).collect();
        for (key, message) in &messages {
            let refers = |inline: &&InlineExpression<&str>| {
                matches!(
                    inline,
                    InlineExpression::MessageReference { .. }
                        | InlineExpression::TermReference { .. }
                )
            };
            assert!(
                !placeables::expressions(message).iter().any(refers),
                "{language:?}: {key} refers to another message"
            );
            for (name, given) in calls(message) {
                assert!(
                    functions::ALL.iter().any(|known| known.0 == name),
                    "{language:?}: {key} calls {name}"
                );
                if let ("FORM", [_, InlineExpression::StringLiteral { value }]) = (name, given) {
                    assert!(
                        forms.contains(value),
                        "{language:?}: {key} wants the form {value}"
                    );
                }
            }
        }
    }
}

fn add_words(path: &Path, words: &mut BTreeSet<String>) {
    if path.is_dir() {
        for entry in fs::read_dir(path).unwrap() {
            add_words(&entry.unwrap().path(), words);
        }
    } else if path
        .extension()
        .is_some_and(|kind| kind == "rs" || kind == "toml")
    {
        let text = fs::read_to_string(path).unwrap();
        let apart = |letter: char| !letter.is_ascii_alphanumeric() && letter != '_';
        words.extend(text.split(apart).map(String::from));
    }
}

/// Names that files keep in English are found by their text, so no code has their keys.
#[test]
fn every_message_is_used() {
    let mut used = BTreeSet::new();
    for folder in ["src", "assets"] {
        add_words(
            &Path::new(env!("CARGO_MANIFEST_DIR")).join(folder),
            &mut used,
        );
    }
    let is_unused = |key: &&str| !used.contains(*key) && !key.starts_with("stored_");
    let unused: Vec<_> = messages_of(Language::ENGLISH)
        .into_keys()
        .filter(is_unused)
        .collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn a_phrase_is_kept_in_no_language() {
    let phrase = phrase!(wait_minutes, minutes = 1234);
    let said = |code| Speech::plain(Language(code)).speak(|| phrase.to_string());
    assert_eq!(
        [said("en"), said("de")],
        ["about 1,234 minutes", "etwa 1.234 Minuten"]
    );
}

#[test]
fn a_regional_code_finds_its_language() {
    assert_eq!(
        Language::with_code("de-AT").map(Language::name),
        Some("Deutsch")
    );
    assert_eq!(Language::with_code("tlh"), None);
}
