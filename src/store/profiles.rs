//! `profiles.toml`: the people who share this computer. Each has games and results of their own.
//!
//! The first profile's folder is the data folder itself, so everything that was saved before there were
//! profiles is the first one's, and nothing has to be moved.

use serde::{Deserialize, Serialize};

use super::{Entries, Store, StoreError, WithNews, document};

const FILE: &str = "profiles.toml";
const LONGEST_NAME: usize = 24;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profiles {
    /// The index of the profile that was used last.
    pub current: usize,
    /// A profile's folder is named for its index, so names are never reordered, and a removed one is left empty.
    pub names: Vec<String>,
}

impl Default for Profiles {
    fn default() -> Self {
        Self {
            current: 0,
            names: vec![Self::UNNAMED.into()],
        }
    }
}

impl Profiles {
    /// What the first profile is called until it is given a name.
    pub const UNNAMED: &str = "You";

    pub fn name(&self) -> &str {
        &self.names[self.current]
    }

    /// The profiles that have not been removed, each with its index.
    pub fn present(&self) -> impl Iterator<Item = (usize, &str)> {
        self.names
            .iter()
            .map(String::as_str)
            .enumerate()
            .filter(|(_, name)| !name.is_empty())
    }

    /// Makes sure that there is a profile, and that the one in use has not been removed.
    fn settle(&mut self) {
        if self.present().next().is_none() {
            self.names
                .splice(..self.names.len().min(1), Self::default().names);
        }
        if self.names.get(self.current).is_none_or(String::is_empty) {
            self.current = self.present().map(|(index, _)| index).min().unwrap_or(0);
        }
    }

    /// Tidies a name that was typed for the profile with this index, or says why it will not do.
    pub fn check_name(&self, index: usize, typed: &str) -> Result<String, String> {
        let name = typed.split_whitespace().collect::<Vec<_>>().join(" ");
        let is_taken = |(other, taken): (usize, &String)| {
            other != index && caseless::default_caseless_match_str(taken, &name)
        };
        match name.chars().count() {
            0 => Err(tr!(store_name_empty).into()),
            length if length > LONGEST_NAME => {
                Err(tr!(store_name_too_long, letters = LONGEST_NAME))
            }
            _ if self.names.iter().enumerate().any(is_taken) => Err(tr!(store_name_taken).into()),
            _ => Ok(name),
        }
    }
}

impl Entries for Profiles {
    const VERSION: u32 = 1;
}

impl Store {
    /// The same folders, with the games and results of the profile that has this index.
    pub fn of_profile(&self, index: usize) -> Self {
        let own = match index {
            0 => self.data.clone(),
            _ => self.data.join("profiles").join((index + 1).to_string()),
        };
        Self {
            own,
            ..self.clone()
        }
    }

    /// The folder that has the games and results of the profile in use.
    pub fn own_folder(&self) -> &std::path::Path {
        &self.own
    }

    /// Gives a name to each profile that has a folder and none in the file, as after the file was damaged.
    fn with_every_folder(&self, saved: Option<Profiles>) -> Profiles {
        let mut profiles = saved.unwrap_or_default();
        if profiles.names.is_empty() {
            profiles.names = Profiles::default().names;
        }
        while self.of_profile(profiles.names.len()).own.is_dir() {
            profiles
                .names
                .push(format!("Player {}", profiles.names.len() + 1));
        }
        profiles.settle();
        profiles
    }

    /// Reads as much as can be had, and changes nothing on disk. It also says whether all is well with their file.
    /// If not, [`Self::open_profiles`] puts it right or says what is wrong.
    pub fn read_profiles(&self) -> (Profiles, bool) {
        let (saved, is_whole) = document::read_or_default(&self.data.join(FILE));
        (self.with_every_folder(Some(saved)), is_whole)
    }

    pub fn open_profiles(&self) -> Result<WithNews<Profiles>, StoreError> {
        let (saved, news) = self.open(&self.data.join(FILE))?;
        Ok((self.with_every_folder(saved), news))
    }

    /// Changes the profiles from what their file holds now. Returns them, and the news of a damaged file.
    pub fn change_profiles(
        &self,
        change: impl FnOnce(&mut Profiles),
    ) -> Result<(Profiles, Option<String>), StoreError> {
        let changed = |saved| {
            let mut profiles = self.with_every_folder(saved);
            change(&mut profiles);
            profiles.settle();
            profiles
        };
        self.update(&self.data.join(FILE), changed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::RatedResult;

    #[test]
    fn a_removed_profile_is_passed_over_and_its_folder_is_never_given_to_another() {
        let home = tempfile::tempdir().unwrap();
        let store = Store::at(home.path().into());
        let change = |change: fn(&mut Profiles)| store.change_profiles(change).unwrap().0;
        change(|profiles| profiles.names.push("Zoë".into()));
        assert_eq!(change(|profiles| profiles.names[0].clear()).name(), "Zoë");
        let profiles = change(|profiles| profiles.names.push("Al".into()));
        assert!(profiles.present().eq([(1, "Zoë"), (2, "Al")]));
        assert_eq!(
            change(|profiles| profiles.names.fill(String::new())).name(),
            "You"
        );
    }

    #[test]
    fn a_childs_loss_is_not_the_parents_even_after_the_list_is_damaged() {
        let home = tempfile::tempdir().unwrap();
        let store = Store::at(home.path().into());
        let (profiles, _) = store
            .change_profiles(|profiles| profiles.names.push("Zoë".into()))
            .unwrap();
        let loss = RatedResult {
            date: String::new(),
            opponent: "random".into(),
            rating: 0,
            points: 0.0,
        };
        store.of_profile(1).add_result(loss).unwrap();
        assert_eq!(
            [0, 1].map(|index| store.of_profile(index).read_results().unwrap().game.len()),
            [0, 1]
        );
        assert!(profiles.check_name(2, " ZOË ").is_err() && profiles.check_name(1, "ZOË").is_ok());

        std::fs::write(home.path().join(FILE), "names = [").unwrap();
        let (profiles, is_whole) = store.read_profiles();
        assert!(!is_whole && profiles.names == ["You", "Player 2"]);
    }
}
