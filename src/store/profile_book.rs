//! The profiles as one window knows them. Each change is made in their file first, in the background, so that
//! two windows never give one folder to two people.

use super::{Awaited, Profiles, Saver, Store};
use crate::jobs::{Pending, Problems, Waker};

pub enum ProfileChange {
    Choose(usize),
    Add(String),
    Rename(usize, String),
    /// Its files stay where they are.
    Remove(usize),
}

/// The changed profiles with the news of a damaged file, or why they could not be changed.
type Answer = Result<(Profiles, Option<String>), String>;

pub struct ProfileBook {
    pub profiles: Profiles,
    changing: Pending<Answer>,
    /// Their file, if it could not be read whole at first.
    awaited: Option<Awaited<Profiles>>,
}

impl ProfileBook {
    pub fn open(store: &Store, saver: &Saver) -> Self {
        let (profiles, is_whole) = store.read_profiles();
        Self {
            profiles,
            changing: Pending::default(),
            awaited: (!is_whole).then(|| saver.read("profiles", store, Store::open_profiles)),
        }
    }

    pub fn change(&mut self, change: ProfileChange, store: Store, waker: &Waker) {
        let current = self.profiles.current;
        let apply = move |profiles: &mut Profiles| {
            profiles.current = match change {
                ProfileChange::Choose(index) => index,
                ProfileChange::Add(name) => profiles
                    .names
                    .iter()
                    .position(|known| *known == name)
                    .unwrap_or_else(|| {
                        profiles.names.push(name);
                        profiles.names.len() - 1
                    }),
                ProfileChange::Remove(index) => {
                    if let Some(name) = profiles.names.get_mut(index) {
                        name.clear();
                    }
                    current
                }
                ProfileChange::Rename(index, name) => {
                    if let Some(old) = profiles.names.get_mut(index) {
                        old.clone_from(&name);
                    }
                    current
                }
            }
        };
        self.changing = Pending::start("profiles", waker, move |_| {
            store
                .change_profiles(apply)
                .map_err(|error| error.to_string())
        });
    }

    /// Returns whether another profile is now in use.
    pub fn poll(&mut self, problems: &mut Problems) -> bool {
        let answer = self
            .changing
            .take_result()
            .and_then(|answer| problems.check(answer, tr!(store_profiles_unchanged)));
        let reread = || Some((self.awaited.as_ref()?.take()?, None));
        answer.or_else(reread).is_some_and(|(profiles, news)| {
            if let Some(news) = news {
                problems.add(news, "");
            }
            std::mem::replace(&mut self.profiles, profiles).current != self.profiles.current
        })
    }
}
