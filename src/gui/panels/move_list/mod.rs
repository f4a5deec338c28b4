//! The moves of a game, with its comments and variations, and stepping through them.

mod layout;
mod rows;

use bevy_egui::egui::{Align2, Id, Key, Modifiers, Ui, vec2};

use crate::chess::move_tree::NodeId;
use crate::chess::{Game, MoveTree, opening_names};
use crate::game::{GameCursor, Jump, LiveGame};
use crate::gui::theme::{Face, GAP, Palette, ROW};
use crate::gui::widgets::{self, Button, Icon};
use crate::review::{Grade, Label, Review};
use crate::text::words;

/// What is shown beside a move of the main line.
#[derive(Default)]
struct Note {
    grade: Option<Grade>,
    text: String,
}

struct List<'a> {
    tree: &'a MoveTree,
    /// It changes whenever the tree does.
    version: Id,
    /// The line that is on the board, and how far along it the board is.
    game: &'a Game,
    viewed: usize,
    viewed_node: NodeId,
    note: &'a dyn Fn(usize) -> Note,
}

impl<'a> List<'a> {
    fn of(board: &'a GameCursor, note: &'a dyn Fn(usize) -> Note) -> Self {
        Self {
            tree: &board.record().tree,
            version: Id::new(board.revision()),
            game: board.game(),
            viewed: board.viewed_ply(),
            viewed_node: board.viewed_node(),
            note,
        }
    }
}

/// The move played at `ply` with its number, as in "3… Nc6". It is in English letters, whatever the language.
pub fn numbered_move(game: &Game, ply: usize) -> String {
    game.steps()
        .nth(ply)
        .map_or_else(String::new, |(at, mv)| at.numbered(mv))
}

/// The ply that the arrow keys, Home or End ask for.
pub fn keys(ui: &Ui, game: &Game, viewed: usize) -> Option<usize> {
    let mut ply = viewed;
    let pressed = |key| widgets::shortcut(ui, Modifiers::NONE, key);
    let count = |key| ui.input(|input| input.num_presses(key));
    let back = count(Key::ArrowLeft);
    let on = count(Key::ArrowRight);
    if pressed(Key::ArrowLeft) | pressed(Key::ArrowRight) {
        ply = (ply + on).saturating_sub(back).min(game.len());
    }
    if pressed(Key::Home) {
        ply = 0;
    }
    if pressed(Key::End) {
        ply = game.len();
    }
    (ply != viewed).then_some(ply)
}

/// Draws the move list down to `bottom`, and goes to the move that the user chooses. Returns whether they chose
/// one. `review` gives the moves their grades and scores.
pub fn show(ui: &mut Ui, live: &mut LiveGame, review: Option<&Review>, bottom: f32) -> bool {
    let review = if live.is_on_main_line() { review } else { None };
    let note = |ply| Note {
        grade: review.and_then(|review| review.verdict(ply)?.grade()),
        text: review
            .and_then(|review| review.score(ply + 1))
            .map(|score| score.brief())
            .unwrap_or_default(),
    };
    show_live(ui, live, &note, bottom)
}

/// Like [`show`], but the review gives only its marks on mistakes, and no scores.
pub fn show_mistakes(ui: &mut Ui, live: &mut LiveGame, review: &Review, bottom: f32) -> bool {
    let label = |ply| {
        review
            .verdict(ply)?
            .label()
            .filter(|&label| label >= Label::Mistake)
    };
    show_live(
        ui,
        live,
        &|ply| Note {
            grade: label(ply).map(Grade::Faulted),
            text: if ply < review.given {
                tr!(board_move_given)
            } else {
                ""
            }
            .into(),
        },
        bottom,
    )
}

fn show_live(ui: &mut Ui, live: &mut LiveGame, note: &dyn Fn(usize) -> Note, bottom: f32) -> bool {
    let jump = draw(ui, &List::of(live, note), bottom);
    if let Some(jump) = jump {
        live.jump(jump);
    }
    jump.is_some()
}

/// Like [`show`], for a board at which nobody is seated.
pub fn show_cursor(ui: &mut Ui, board: &mut GameCursor, bottom: f32) {
    if let Some(jump) = draw(ui, &List::of(board, &|_| Note::default()), bottom) {
        board.jump(jump);
    }
}

/// Draws the moves of a game that has no variations. `note` returns a short text to show beside the move played
/// at a ply. Returns the ply that the user chose.
pub fn show_with_notes(
    ui: &mut Ui,
    game: &Game,
    viewed: usize,
    bottom: f32,
    note: &dyn Fn(usize) -> Option<String>,
) -> Option<usize> {
    let note = &|ply| Note {
        grade: None,
        text: note(ply).unwrap_or_default(),
    };
    // In a tree of one line, each node's number is its ply.
    let list = List {
        tree: &MoveTree::of(game),
        version: Id::new(game.moves()),
        game,
        viewed,
        viewed_node: viewed,
        note,
    };
    match draw(ui, &list, bottom)? {
        Jump::Ply(ply) | Jump::Node(ply) => Some(ply),
        Jump::By(plies) => viewed.checked_add_signed(plies),
    }
}

fn draw(ui: &mut Ui, list: &List, bottom: f32) -> Option<Jump> {
    let &List { game, viewed, .. } = list;
    let mut wanted = None;
    let title = tr!(board_moves_heading);
    widgets::heading_with(ui, title, |ui| {
        for (icon, tip, ply) in [
            (Icon::Last, tr!(board_latest_position), game.len()),
            (Icon::Next, tr!(board_next_move), game.len().min(viewed + 1)),
            (
                Icon::Previous,
                tr!(board_previous_move),
                viewed.saturating_sub(1),
            ),
            (Icon::First, tr!(board_first_position), 0),
        ] {
            if Button::icon(icon, tip).enabled(ply != viewed).clicked(ui) {
                wanted = Some(Jump::Ply(ply));
            }
        }
        if let Some(name) = opening_name(ui, game, viewed) {
            let taken = widgets::text_width(ui, title, Face::Heading) + 2.0 * GAP;
            let room = vec2(ui.available_width() - taken, ROW);
            ui.allocate_ui(room, |ui| widgets::aside(ui, &words::opening(&name)));
        }
    });
    widgets::list_card(ui, bottom, |ui, height| {
        if list.tree.children(MoveTree::ROOT).next().is_none() {
            ui.painter().text(
                ui.min_rect().center(),
                Align2::CENTER_CENTER,
                tr!(board_no_moves),
                Face::Small.font(),
                Palette::of(ui).muted,
            );
        } else if let Some(node) = rows::show(ui, list, height) {
            wanted = Some(Jump::Node(node));
        }
    });
    wanted
}

/// Returns the opening's name. The result is cached, since a look-up converts each earlier position to
/// and from FEN.
fn opening_name(ui: &Ui, game: &Game, viewed: usize) -> Option<String> {
    let key = Id::new((
        game.start().board().hash(),
        game.start().is_chess960(),
        &game.moves()[..viewed],
    ));
    ui.data_mut(|data| {
        let (cached_key, name) = data.get_temp_mut_or(Id::new("opening name"), (Id::NULL, None));
        if std::mem::replace(cached_key, key) != key {
            *name = opening_names::name(game, viewed);
        }
        name.clone()
    })
}
