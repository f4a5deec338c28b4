//! Players' scripts: the one that each profile writes in Build, and a folder of others.

use std::path::PathBuf;

use super::files::{self, StoreError};
use super::{Store, document};
use crate::ai::script::PlayerScript;
use crate::text::words::quoted;

impl Store {
    pub fn own_script_path(&self) -> PathBuf {
        self.own.join("my-ai.rhai")
    }

    /// The profile's own script if there is one, and then those in the folder, by name.
    pub fn script_files(&self) -> Vec<PathBuf> {
        let mut others = super::files_in(&self.data.join("players"), PlayerScript::EXTENSION);
        others.sort();
        Some(self.own_script_path())
            .filter(|own| own.is_file())
            .into_iter()
            .chain(others)
            .collect()
    }

    pub fn read_own_script(&self) -> Result<Option<String>, StoreError> {
        document::text(&self.own_script_path())
    }

    /// Saves the profile's script. If the file no longer holds `expected`, someone else has changed it, and their
    /// text is kept beside it. Returns the news of that.
    pub fn write_own_script(
        &self,
        text: &str,
        expected: Option<&str>,
    ) -> Result<Option<String>, StoreError> {
        let path = self.own_script_path();
        let _lock = files::lock(&path.with_extension("lock"))?;
        let mut news = None;
        if let Some(found) = self
            .read_own_script()?
            .filter(|found| Some(found.as_str()) != expected && found != text)
        {
            let kept = files::unused_name_beside(&path, "earlier");
            files::replace(&kept, found)?;
            news = Some(tr!(store_script_changed, kept = quoted(&kept)));
        }
        files::replace(&path, text)?;
        Ok(news)
    }
}
