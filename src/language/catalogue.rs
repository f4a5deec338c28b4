//! One language's messages, which are parsed when they are first wanted.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use fluent::concurrent::FluentBundle;
use fluent::{FluentArgs, FluentResource};
use fluent_syntax::ast::Entry;

use super::{Language, SOURCES, functions};

pub struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    /// Each message's key, and its text once it has been asked for with no arguments: with letters, and with figurines.
    texts: HashMap<String, [OnceLock<String>; 2]>,
    keys_by_text: OnceLock<HashMap<String, Vec<String>>>,
}

static CATALOGUES: LazyLock<Vec<OnceLock<Catalogue>>> =
    LazyLock::new(|| SOURCES.iter().map(|_| OnceLock::new()).collect());

impl Catalogue {
    pub fn of(language: Language) -> &'static Self {
        #[cfg(test)]
        if language == Language::PSEUDO {
            static PSEUDO: LazyLock<Catalogue> = LazyLock::new(|| {
                let mut catalogue = Catalogue::parse("en", super::tests::source(Language::ENGLISH));
                catalogue.bundle.set_transform(Some(super::tests::pseudo));
                catalogue
            });
            return &PSEUDO;
        }
        let index = Language::all()
            .position(|other| other == language)
            .unwrap_or_default();
        let (code, source) = SOURCES[index];
        CATALOGUES[index].get_or_init(|| Self::parse(code, source))
    }

    fn parse(code: &str, source: &str) -> Self {
        // The build script has refused any text that does not parse.
        let resource = FluentResource::try_new(source.into()).unwrap_or_else(|(rest, _)| rest);
        let key = |entry: &Entry<&str>| match entry {
            Entry::Message(message) => Some((message.id.name.into(), Default::default())),
            _ => None,
        };
        let texts = resource.entries().filter_map(key).collect();
        let mut bundle = FluentBundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
        // egui would draw the isolating marks as boxes.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        functions::add_to(&mut bundle);
        Self {
            bundle,
            texts,
            keys_by_text: OnceLock::new(),
        }
    }

    /// A message, or one of its forms. A form that it lacks is the message itself.
    pub fn format(
        &self,
        key: &str,
        form: Option<&str>,
        arguments: Option<&FluentArgs>,
    ) -> Option<String> {
        let message = self.bundle.get_message(key)?;
        let attribute = form.and_then(|form| message.get_attribute(form));
        let pattern = attribute.map(|form| form.value()).or(message.value())?;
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
        let text = &self.texts.get(key)?[usize::from(super::Speech::current().figurines)];
        Some(text.get_or_init(|| self.format(key, None, None).unwrap_or_default()))
    }

    /// The keys of the messages that read as `text`.
    pub fn keys_of(&self, text: &str) -> &[String] {
        let index = || {
            let mut index = HashMap::<_, Vec<_>>::new();
            for key in self.texts.keys() {
                let text = super::in_english(|| self.format(key, None, None));
                index
                    .entry(text.unwrap_or_default())
                    .or_default()
                    .push(key.clone());
            }
            index
        };
        self.keys_by_text
            .get_or_init(index)
            .get(text)
            .map_or(&[], Vec::as_slice)
    }
}
