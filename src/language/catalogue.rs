//! One language's messages. Each is parsed when it is first wanted, since parsing them all would double the time of a
//! short command. So a message cannot refer to another.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use fluent::concurrent::FluentBundle;
use fluent::{FluentArgs, FluentResource};
use fluent_syntax::ast;

use super::{Language, SOURCES, Speech, functions};

pub struct Catalogue {
    /// It holds the functions and the plural rules, and no message.
    bundle: FluentBundle<FluentResource>,
    entries: HashMap<&'static str, Entry>,
}

struct Entry {
    source: &'static str,
    parsed: OnceLock<Option<Box<Parsed>>>,
}

struct Parsed {
    message: ast::Message<&'static str>,
    /// Its text once it has been asked for with no arguments: with letters, and with figurines.
    texts: [OnceLock<String>; 2],
}

static CATALOGUES: LazyLock<Vec<OnceLock<Catalogue>>> =
    LazyLock::new(|| SOURCES.iter().map(|_| OnceLock::new()).collect());

impl Catalogue {
    pub fn of(language: Language) -> &'static Self {
        #[cfg(test)]
        if language == Language::PSEUDO {
            static PSEUDO: LazyLock<Catalogue> = LazyLock::new(|| {
                let mut catalogue = Catalogue::new("en", super::tests::source(Language::ENGLISH));
                catalogue.bundle.set_transform(Some(super::tests::pseudo));
                catalogue
            });
            return &PSEUDO;
        }
        let index = Language::all()
            .position(|other| other == language)
            .unwrap_or_default();
        let (code, source) = SOURCES[index];
        CATALOGUES[index].get_or_init(|| Self::new(code, source))
    }

    /// The build script has put a zero byte between the messages.
    fn new(code: &str, source: &'static str) -> Self {
        let entry = |source: &'static str| {
            let (key, _) = source.split_once('=')?;
            Some((
                key.trim(),
                Entry {
                    source,
                    parsed: OnceLock::new(),
                },
            ))
        };
        let mut bundle = FluentBundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
        // egui would draw the isolating marks as boxes.
        bundle.set_use_isolating(false);
        functions::add_to(&mut bundle);
        Self {
            bundle,
            entries: source.split('\0').filter_map(entry).collect(),
        }
    }

    pub fn keys(&self) -> impl Iterator<Item = &'static str> {
        self.entries.keys().copied()
    }

    fn parsed(&self, key: &str) -> Option<&Parsed> {
        let entry = self.entries.get(key)?;
        let parse = || match fluent_syntax::parser::parse_runtime(entry.source)
            .ok()?
            .body
            .pop()?
        {
            ast::Entry::Message(message) => Some(Box::new(Parsed {
                message,
                texts: Default::default(),
            })),
            _ => None,
        };
        entry.parsed.get_or_init(parse).as_deref()
    }

    /// A message, or one of its forms. A form that it lacks is the message itself.
    pub fn format(
        &self,
        key: &str,
        form: Option<&str>,
        arguments: Option<&FluentArgs>,
    ) -> Option<String> {
        let message = &self.parsed(key)?.message;
        let attribute = message
            .attributes
            .iter()
            .find(|attribute| Some(attribute.id.name) == form);
        let pattern = attribute
            .map(|form| &form.value)
            .or(message.value.as_ref())?;
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, arguments, &mut errors);
        #[cfg(test)]
        assert!(
            errors.is_empty() || arguments.is_none(),
            "{key}: {errors:?}"
        );
        Some(text.into())
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        let text = &self.parsed(key)?.texts[usize::from(Speech::current().figurines)];
        Some(text.get_or_init(|| self.format(key, None, None).unwrap_or_default()))
    }
}
