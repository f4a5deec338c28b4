//! Finding one of the system's fonts for a letter that ours lack.

use fontique::{CharmapIndex, Collection, CollectionOptions, QueryStatus, Script, SourceCache};
use unicode_script::UnicodeScript;

#[derive(Clone)]
pub struct SystemFont {
    pub file: fontique::Blob<u8>,
    /// Which of the file's fonts it is.
    pub index: u32,
    letters: CharmapIndex,
}

impl SystemFont {
    pub fn has(&self, letter: char) -> bool {
        let charmap = self.letters.charmap(self.file.data());
        charmap
            .and_then(|map| map.map(letter))
            .is_some_and(|glyph| glyph != 0)
    }
}

/// The list of the system's fonts. Making it takes a moment, so that waits until a font is needed.
pub struct SystemFonts(Collection, SourceCache);

impl SystemFonts {
    pub fn list() -> Self {
        Self(
            Collection::new(CollectionOptions::default()),
            SourceCache::default(),
        )
    }

    /// A font that has the letter. A sans-serif one is preferred, since it matches ours, and then the system's
    /// choice for the letter's script.
    pub fn with_letter(&mut self, letter: char) -> Option<SystemFont> {
        let Self(collection, files) = self;
        let script = Script::parse(letter.script().short_name()).ok()?;
        let choices: Vec<_> = collection.fallback_families(script).collect();
        let mut names: Vec<String> = collection.family_names().map(String::from).collect();
        names.sort_by_cached_key(|name| {
            let is_choice = collection
                .family_id(name)
                .is_some_and(|id| choices.contains(&id));
            (!name.contains("Sans"), !is_choice, name.len())
        });
        let (mut query, mut found) = (collection.query(files), None);
        query.set_families(names.iter().map(String::as_str));
        query.matches_with(|font| {
            let font = SystemFont {
                file: font.blob.clone(),
                index: font.index,
                letters: font.charmap_index,
            };
            found = Some(font).filter(|font| font.has(letter));
            if found.is_some() {
                QueryStatus::Stop
            } else {
                QueryStatus::Continue
            }
        });
        found
    }
}
