//! Finding one of the system's fonts for a letter that ours lack.

use fontique::{
    CharmapIndex, Collection, CollectionOptions, FallbackKey, GenericFamily, QueryStatus, Script,
    SourceCache,
};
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

    /// The system's sans-serif font if that has the letter, since it matches ours. Otherwise it is the system's
    /// fallback for the letter's script.
    fn find(&mut self, letter: char) -> Option<SystemFont> {
        let (collection, files) = self.installed.get_or_insert_with(|| {
            (
                Collection::new(CollectionOptions::default()),
                SourceCache::default(),
            )
        });
        let mut query = collection.query(files);
        query.set_families([GenericFamily::SansSerif]);
        query.set_fallbacks(FallbackKey::new(
            Script::parse(letter.script().short_name()).ok()?,
            None,
        ));
        let mut found = None;
        query.matches_with(|font| {
            let font = SystemFont {
                file: font.blob.clone(),
                index: font.index,
                letters: font.charmap_index,
            };
            if !font.has(letter) {
                return QueryStatus::Continue;
            }
            found = Some(font);
            QueryStatus::Stop
        });
        found
    }
}
