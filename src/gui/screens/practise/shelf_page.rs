//! The page with all the items of one shelf.

use bevy_egui::egui::{Align, Frame, Layout, Margin, Rect, Ui, vec2};

use super::home::{self, MARGIN};
use super::shelf::Shelf;
use super::tile::CAPTION;
use super::{IMPORT, Practise};
use crate::gui::shell::{FileDialog, UserFiles};
use crate::gui::theme::{CARD_RADIUS, CONTROL, Face, GAP, Palette};
use crate::gui::widgets::{self, Button};
use crate::model::practice::puzzles::collection::BUILT_IN;
use crate::store::BoardColours;
use crate::text::words;

const BOARD: f32 = 18.0 * GAP;
const LEAST_PITCH: f32 = BOARD + 2.0 * GAP;

pub fn show(
    ui: &mut Ui,
    shelf: Shelf,
    practise: &mut Practise,
    colours: BoardColours,
    files: &UserFiles,
    file_dialog: &mut FileDialog,
) {
    if Button::new("‹ Practise", "Go back").bare().clicked(ui) {
        practise.shelf = None;
    }
    ui.add_space(GAP);
    let frame = Frame::new()
        .fill(Palette::of(ui).panel)
        .corner_radius(CARD_RADIUS);
    frame.inner_margin(Margin { top: 0, ..Margin::same(MARGIN as i8) }).show(ui, |ui| {
        home::header(ui, shelf, practise);
        ui.allocate_space(vec2(ui.available_width(), 10.0 * GAP));
        grid(ui, shelf, practise, colours);
        match shelf {
            Shelf::Puzzles => import(ui, practise, files, file_dialog),
            Shelf::Lessons => _ = widgets::muted(ui, "Teachers can add lessons of their own. Point here to see where.").on_hover_text(format!("Put their files in {}", files.store.lessons_folder().display())),
            Shelf::Endgames => _ = widgets::muted(ui, "An endgame is mastered once you have played it within par, with no help and no move taken back."),
            Shelf::Mistakes => _ = widgets::muted(ui, "Each time that you get one right, it waits longer before it comes back. Five in a row, and it is learnt."),
        }
    });
}

fn grid(ui: &mut Ui, shelf: Shelf, practise: &mut Practise, colours: BoardColours) {
    let (items, mut chosen) = (shelf.items(practise), None);
    let columns = ((ui.available_width() - BOARD) / LEAST_PITCH).max(1.0) as usize + 1;
    let pitch = vec2(
        ((ui.available_width() - BOARD) / (columns - 1) as f32).floor(),
        BOARD + CAPTION + 2.0 * GAP,
    );
    let (_, all) = ui.allocate_space(vec2(
        ui.available_width(),
        items.len().div_ceil(columns) as f32 * pitch.y,
    ));
    for (index, item) in items.iter().enumerate() {
        let corner = all.min + pitch * vec2((index % columns) as f32, (index / columns) as f32);
        let rect = Rect::from_min_size(corner, vec2(BOARD + GAP, BOARD + CAPTION));
        if ui.is_rect_visible(rect) && item.tile(practise).show(ui, rect, colours) {
            chosen = Some(item.beginning(practise));
        }
    }
    if let Some((course, exercise)) = chosen {
        practise.begin(course, exercise);
    }
}

fn import(ui: &mut Ui, practise: &mut Practise, files: &UserFiles, file_dialog: &mut FileDialog) {
    let (importer, palette) = (&mut practise.importer, Palette::of(ui));
    let imported = importer
        .imported
        .as_ref()
        .map(|imported| words::counted(imported.count(), "imported puzzle"));
    widgets::card(ui, |ui| {
        ui.allocate_ui_with_layout(vec2(ui.available_width(), CONTROL + GAP), Layout::right_to_left(Align::Center), |ui| {
            let mut button = |text, tip| Button::new(text, tip).width(18.0 * GAP).clicked(ui);
            match importer.progress() {
                Some(_) if button("Stop", "Stop the import, and keep the puzzles that you had") => importer.cancel(),
                Some(_) => {}
                None => {
                    if button("Import puzzles…", "Choose a .csv or .csv.zst file. It takes the place of any earlier import") {
                        file_dialog.open(IMPORT);
                    }
                    if imported.is_some() && button("Remove them", "Go back to the built-in puzzles. Your rating stays") {
                        importer.remove(&files.store, &files.saver);
                    }
                }
            }
            ui.with_layout(Layout::top_down(Align::Min), |ui| {
                ui.spacing_mut().item_spacing.y = GAP / 2.0;
                let title = match (importer.progress(), &imported) {
                    (Some(share), _) => format!("Importing… {:.0}%", 100.0 * share),
                    (_, Some(imported)) => format!("Every profile draws from {imported}"),
                    _ => format!("{} are built in", words::counted(BUILT_IN.len() as u64, "puzzle")),
                };
                widgets::label(ui, title, Face::Strong, palette.text);
                match (importer.progress(), &importer.news) {
                    (Some(share), _) => widgets::progress_bar(ui, share),
                    (_, Some(news)) => _ = widgets::muted(ui, news),
                    _ => _ = widgets::muted(ui, "For millions more, download the puzzle file from database.lichess.org and import it."),
                }
            });
        });
    });
}
