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
    fn has(&self, letter: char) -> bool {
        let charmap = self.letters.charmap(self.file.data());
        charmap
            .and_then(|map| map.map(letter))
            .is_some_and(|glyph| glyph != 0)
    }
}

/// The fonts that have been borrowed from the system.
#[derive(Default)]
pub struct SystemFonts {
    pub borrowed: Vec<SystemFont>,
    /// The list of the system's fonts. Making it takes a moment, so that waits until a font is needed.
    installed: Option<(Collection, SourceCache)>,
}

impl SystemFonts {
    /// Returns the index of a borrowed font that has the letter. It borrows another font if need be.
    pub fn index_for(&mut self, letter: char) -> Option<usize> {
        self.borrowed
            .iter()
            .position(|font| font.has(letter))
            .or_else(|| {
                let font = self.find(letter)?;
                self.borrowed.push(font);
                Some(self.borrowed.len() - 1)
            })
    }

    /// A font that has the letter. A sans-serif one is preferred, since it matches ours, and then the system's
    /// choice for the letter's script.
    fn find(&mut self, letter: char) -> Option<SystemFont> {
        let list = || {
            (
                Collection::new(CollectionOptions::default()),
                SourceCache::default(),
            )
        };
        let (collection, files) = self.installed.get_or_insert_with(list);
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
