//! The page with all the items of one shelf.

use bevy_egui::egui::UiBuilder;
use bevy_egui::egui::{Align, Frame, Layout, Margin, Rect, Ui, vec2};

use super::category::Category;
use super::tile::CAPTION;
use super::{IMPORT, MARGIN, PracticeScreen};
use crate::gui::shell::{FileDialog, UserFiles};
use crate::gui::theme::{CARD_RADIUS, CONTROL, Face, GAP, Palette, ROW};
use crate::gui::widgets::{self, Button};
use crate::model::practice::progress::week_of;
use crate::model::practice::puzzles::collection::BUILT_IN;
use crate::store::BoardColours;
use crate::text::words;

const BOARD: f32 = 18.0 * GAP;
const LEAST_PITCH: f32 = BOARD + 2.0 * GAP;

pub fn show(
    ui: &mut Ui,
    category: Category,
    practise: &mut PracticeScreen,
    colours: BoardColours,
    files: &UserFiles,
    file_dialog: &mut FileDialog,
) {
    if Button::new("‹ Practise", "Go back").bare().clicked(ui) {
        practise.category = None;
    }
    ui.add_space(GAP);
    let frame = Frame::new()
        .fill(Palette::of(ui).panel)
        .corner_radius(CARD_RADIUS);
    frame.inner_margin(Margin { top: 0, ..Margin::same(MARGIN as i8) }).show(ui, |ui| {
        header(ui, category, practise);
        ui.allocate_space(vec2(ui.available_width(), 10.0 * GAP));
        grid(ui, category, practise, colours);
        match category {
            Category::Puzzles => import(ui, practise, files, file_dialog),
            Category::Lessons => _ = widgets::muted(ui, "Teachers can add lessons of their own. Point here to see where.").on_hover_text(format!("Put their files in {}", files.store.lessons_folder().display())),
            Category::Endgames => _ = widgets::muted(ui, "An endgame is mastered once you have played it within par, with no help and no move taken back."),
            Category::Mistakes => _ = widgets::muted(ui, "Each time that you get one right, it waits longer before it comes back. Five in a row, and it is learnt."),
        }
    });
}

fn grid(ui: &mut Ui, category: Category, practise: &mut PracticeScreen, colours: BoardColours) {
    let items = category.items(practise);
    let mut chosen = None;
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

fn import(
    ui: &mut Ui,
    practise: &mut PracticeScreen,
    files: &UserFiles,
    file_dialog: &mut FileDialog,
) {
    let importer = &mut practise.importer;
    let palette = Palette::of(ui);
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

/// Draws a shelf's name, and how far the user has got with it.
pub fn header(ui: &mut Ui, category: Category, practise: &PracticeScreen) {
    let palette = Palette::of(ui);
    let items = category.items(practise);
    let room = ui.max_rect();
    let [first, second] = [2.0, 4.75]
        .map(|top| Rect::from_min_size(room.min + vec2(0.0, top * GAP), vec2(room.width(), ROW)));
    let line =
        |ui: &mut Ui, rect, layout| ui.new_child(UiBuilder::new().max_rect(rect).layout(layout));
    let from_left = Layout::left_to_right(Align::Center);
    let from_right = Layout::right_to_left(Align::Center);
    let [figure, detail] = &mut [first, second].map(|rect| line(ui, rect, from_right));
    match category.finished() {
        Some(_) if items.is_empty() => {}
        Some(word) => {
            let count = items
                .iter()
                .filter(|item| item.is_finished(practise))
                .count();
            widgets::label(
                figure,
                format!("{count} of {} {word}", items.len()),
                Face::Button,
                palette.text,
            );
            let (_, bar) = detail.allocate_space(vec2(
                (room.width() * 0.23).min(15.0 * GAP).round(),
                GAP / 2.0,
            ));
            widgets::paint_progress(ui, bar, count as f32 / items.len() as f32, palette.accent);
        }
        None => {
            widgets::label(
                figure,
                practise.progress.puzzle_rating().to_string(),
                Face::Title,
                palette.text,
            );
            widgets::muted(figure, "Puzzle rating");
            if let Some(change) = practise
                .progress
                .rating_change_since(week_of(practise.today)[0])
            {
                widgets::label(
                    detail,
                    format!("{} this week", words::signed(change)),
                    Face::Small,
                    palette.accent,
                );
            }
        }
    }
    let title = &mut line(ui, first, from_left);
    widgets::label(title, category.title(), Face::Title, palette.text);
    if let (Category::Mistakes, due @ 1..) = (category, practise.mistakes_due().count()) {
        let galley = widgets::one_line(
            ui,
            &format!("{due} due"),
            Face::Heading,
            palette.text,
            room.width(),
        );
        let (_, pill) = title.allocate_space(vec2(galley.size().x + 2.0 * GAP, 2.5 * GAP));
        ui.painter().rect_filled(pill, u8::MAX, palette.selection);
        ui.painter()
            .galley(pill.center() - galley.size() / 2.0, galley, palette.text);
    }
    let subtitle = match (category, practise.review.games_left) {
        (Category::Mistakes, left @ 1..) => {
            format!("Looking through {}…", words::counted(left as u64, "game"))
        }
        _ => category.subtitle().into(),
    };
    widgets::muted(&mut line(ui, second, from_left), subtitle);
}
