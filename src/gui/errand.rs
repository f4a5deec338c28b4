//! What the File menu and the position editor can ask for.

use super::files::Purpose;
use crate::chess::Position;

#[derive(Clone, Debug, PartialEq)]
pub enum Errand {
    Choose(Purpose),
    MyGames,
    ShowList,
    Paste,
    CopyPgn,
    CopyFen,
    EditPosition,
    /// Play from the editor's position, or leave the editor with none.
    LeaveEditor(Option<Position>),
    NewGame {
        chess960: bool,
    },
}
