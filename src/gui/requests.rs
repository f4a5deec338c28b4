//! The messages that open a screen. Screens never import each other, and ask through these.

use std::path::PathBuf;

use bevy::prelude::Message;

use super::panels::why::PastSearch;
use super::play_board::tools::ToolKind;
use crate::chess::pgn::Record;
use crate::chess::{Color, Game, Move, Position};
use crate::game::Seat;
use crate::model::practice::Course;

/// Goes to Play and starts this game. The game that was there is kept in the user's games folder.
#[derive(Message, Clone)]
pub struct StartGame {
    pub game: Game,
    pub seating: Seating,
}

#[derive(Clone)]
pub enum Seating {
    /// These players take White and Black, in that order.
    These(Box<[Seat; Color::NUM]>),
    Unchanged,
    /// The user takes the side to move, against the AI that is seated now.
    UserToMove,
}

impl StartGame {
    pub fn between(game: Game, seats: [Seat; Color::NUM]) -> Self {
        Self {
            game,
            seating: Seating::These(seats.into()),
        }
    }
}

/// Goes to Play, to step through a game from a file.
#[derive(Message, Clone)]
pub struct StudyGame(pub Record);

/// Goes to Play, and opens a tool after `ply` half-moves of this game, from the side that is then to move.
#[derive(Message, Clone)]
pub struct AnalyseGame {
    pub record: Record,
    pub ply: usize,
    pub tool: ToolKind,
}

/// Goes to Play with a game from the user's own folder, which is resumed if it is unfinished.
#[derive(Message, Clone)]
pub struct OpenOwnGame(pub Record);

/// Opens this search's tree over the screen in view.
#[derive(Message)]
pub struct OpenTree(pub PastSearch);

/// Opens the trees of two searches side by side, at the end of a line.
#[derive(Message)]
pub struct CompareTrees {
    pub searches: [PastSearch; 2],
    pub line: Vec<Move>,
    /// What to say of that node.
    pub note: Option<String>,
}

/// Opens the small tree over the screen in view, to be searched with alpha-beta or else with minimax.
#[derive(Message)]
pub struct OpenSmallTree {
    pub prunes: bool,
}

/// Opens the editor on this position. It is the only way to this screen.
#[derive(Message)]
pub struct EditPosition {
    pub position: Position,
    pub orientation: Color,
}

/// Goes to Tables with a set from outside. Another program's code is previewed first.
#[derive(Message)]
pub enum OpenTables {
    File(PathBuf),
    Pasted(String),
}

/// Tells the user's rating in games, from which their ratings here start. It opens no screen.
#[derive(Message)]
pub struct GameRating(pub u16);

/// Goes to Practise, and begins this course.
#[derive(Message)]
pub struct StartCourse(pub Course);
