//! The game that the screen in view is showing. Copying, saving and announcing moves all read this,
//! so none of them needs to know which screen it is.

use bevy::prelude::*;

use super::{Screen, Step};
use crate::chess::pgn::Record;
use crate::chess::{self, Game, Outcome, Position};
use crate::game::{self, LiveGame};
use crate::model::watch::HeldMap;

pub fn plugin(app: &mut App) {
    app.init_resource::<OnShow>().add_systems(
        Update,
        clear.run_if(state_changed::<Screen>).in_set(Step::Measure),
    );
}

/// A screen sets it in [`Step::Publish`]. A screen that does not has nothing to copy or save.
#[derive(Resource, Default)]
pub struct OnShow {
    pub game: Option<ShownGame>,
    /// A screen may show a position that belongs to no game.
    pub position: Option<Position>,
    /// The title of a saved picture, on a screen that shows no game.
    pub title: String,
    /// The heatmap, if it can be drawn for every position of the game.
    pub held_map: Option<HeldMap>,
    /// Whether it is a rated game in progress.
    pub forbids_help: bool,
    /// Whether its moves make a sound.
    pub is_audible: bool,
}

pub struct ShownGame {
    record: Record,
    /// The line that is on the board, which may be a variation.
    pub line: Game,
    /// The names of White and Black.
    pub players: [String; 2],
    pub ply: usize,
    /// The result, if the board shows the game's end.
    pub outcome: Option<Outcome>,
    /// The live game's revision when it was copied.
    revision: Option<u64>,
}

impl ShownGame {
    /// The game as it is given to other programs.
    pub fn export(&self) -> Record {
        match self.revision {
            Some(_) => game::for_export(self.record.clone()),
            None => self.record.clone(),
        }
    }
}

impl OnShow {
    pub fn show_live(&mut self, live: &LiveGame) {
        self.game
            .take_if(|shown| shown.revision != Some(live.revision()));
        let shown = self.game.get_or_insert_with(|| ShownGame {
            record: live.to_record(),
            line: live.game().clone(),
            players: chess::Color::ALL.map(|side| live.side_name(side)),
            ply: 0,
            outcome: None,
            revision: Some(live.revision()),
        });
        shown.ply = live.viewed_ply();
        shown.outcome = if !live.is_viewing_past() {
            live.outcome()
        } else {
            None
        };
        self.position = Some(live.viewed_position().clone());
        self.forbids_help = live.forbids_help();
    }

    /// Shows a finished game whose main line is `line`.
    pub fn show_record(&mut self, record: &Record, line: &Game, ply: usize) {
        self.game.take_if(|shown| shown.line != *line);
        let shown = self.game.get_or_insert_with(|| ShownGame {
            record: record.clone(),
            line: line.clone(),
            players: chess::Color::ALL.map(|side| {
                crate::text::words::player(
                    record.tag(chess::names::side_tag(side)).unwrap_or_default(),
                )
            }),
            ply,
            outcome: None,
            revision: None,
        });
        shown.ply = ply;
        self.position = Some(line.position_at(ply).clone());
    }
}

fn clear(mut on_show: ResMut<OnShow>) {
    *on_show = OnShow::default();
}
