//! Whose games and results are in use.

use bevy::prelude::*;

use super::{AddWakingMessage, Notices, UserFiles};
use crate::chess::pgn::Record;
use crate::store::profile_book::ProfileBook;

pub fn plugin(app: &mut App) {
    app.add_waking_message::<ProfileChanged>()
        .add_waking_message::<SidesChanged>()
        .add_systems(First, poll);
}

#[derive(Resource, Deref, DerefMut)]
pub struct UserProfiles(pub ProfileBook);

/// Another person is at the board, and [`UserFiles`] now leads to their folder.
#[derive(Message)]
pub struct ProfileChanged;

/// An import has found that the user played the other side of these games.
#[derive(Message)]
pub struct SidesChanged(pub Vec<Record>);

fn poll(
    mut book: ResMut<UserProfiles>,
    mut files: ResMut<UserFiles>,
    mut notices: ResMut<Notices>,
    mut changed: MessageWriter<ProfileChanged>,
) {
    if book.poll(&mut notices) {
        files.store = files.store.of_profile(book.profiles.current);
        changed.write(ProfileChanged);
    }
}
