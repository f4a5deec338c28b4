//! The dialog that lists a library's games.

use bevy::prelude::*;
use bevy_egui::egui::{ScrollArea, Ui};

use crate::chess::{Color, names};
use crate::gui::shell::{AddWakingMessage, Alarm, Egui, Launch, Panels, Pass, Step};
use crate::gui::theme::{DIALOG_SIZE, Face, GAP, Palette, ROW};
use crate::gui::widgets::{self, Button};
use crate::jobs::Waker;
use crate::model::library::{Library, Opened, Source};
use crate::text::words;

pub fn plugin(app: &mut App) {
    let launch = app.world().resource::<Launch>();
    let waker = app.world().resource::<Alarm>().waker();
    let list = |path| Library::open(Source::File(path), launch.setup.opened.is_none(), waker);
    app.insert_resource(LibraryDialog(launch.list.clone().map(list)))
        .add_waking_message::<ListGames>()
        .add_waking_message::<GameOpened>()
        .add_systems(Update, (open, poll).chain().in_set(Step::Advance))
        .add_systems(Panels, show.in_set(Pass::Dialogs));
}

/// Asks for the games of a source to be listed. A source with just one game or position opens at once.
#[derive(Message)]
pub struct ListGames(pub Source);

#[derive(Message)]
pub struct GameOpened(pub Opened);

/// The most recently opened list of games.
#[derive(Resource)]
pub struct LibraryDialog(pub Option<Library>);

fn open(
    mut requests: MessageReader<ListGames>,
    mut dialog: ResMut<LibraryDialog>,
    alarm: Res<Alarm>,
) {
    if let Some(ListGames(source)) = requests.read().last() {
        dialog.0 = Some(Library::open(source.clone(), true, alarm.waker()));
    }
}

fn poll(
    mut dialog: ResMut<LibraryDialog>,
    alarm: Res<Alarm>,
    mut opened: MessageWriter<GameOpened>,
) {
    opened.write_batch(
        dialog
            .0
            .as_mut()
            .and_then(|library| library.poll(alarm.waker()))
            .map(GameOpened),
    );
}

fn show(egui: Res<Egui>, mut dialog: ResMut<LibraryDialog>, alarm: Res<Alarm>) {
    if let Some(library) = dialog.0.as_mut().filter(|library| library.is_showing) {
        let modal = widgets::dialog(&egui, "library", DIALOG_SIZE[0], |ui| {
            contents(ui, library, alarm.waker())
        });
        library.is_showing = !modal.inner && !modal.should_close();
    }
}

/// Returns whether the Close button was clicked.
fn contents(ui: &mut Ui, library: &mut Library, waker: &Waker) -> bool {
    let palette = Palette::of(ui);
    let games = library.entries.len();
    let count = if library.filter.trim().is_empty() {
        tr!(games_count, games)
    } else {
        tr!(games_count_of, shown = library.matches.len(), games)
    };
    widgets::ends(
        ui,
        (&library.title(), Face::Title, palette.text),
        (&count, Face::Small, palette.muted),
    );
    if let Some(progress) = library.progress() {
        widgets::progress_bar(ui, progress);
    }
    if library.entries.len() > 1 {
        let hint = tr!(games_library_filter_hint);
        let field = widgets::text_box(ui, &mut library.filter, hint);
        if ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
        }
        if field.changed() {
            library.apply_filter(0);
        }
    }
    if !library.entries.is_empty() {
        rows(ui, library, waker);
    } else if library.progress().is_none() && library.problem.is_none() {
        widgets::muted(ui, tr!(games_library_empty));
    }
    if let Some((problem, so_far)) = &library.problem {
        let problem = problem.clone();
        let has_readable_part = so_far.is_some();
        widgets::tinted_card(ui, palette.warning_card, |ui| {
            widgets::label(ui, problem.as_str(), Face::Small, palette.warning);
            if has_readable_part
                && Button::new(
                    tr!(games_library_open_part),
                    tr!(games_library_open_part_tip),
                )
                .accented(true)
                .clicked(ui)
            {
                library.open_readable_part();
            }
        });
    }
    Button::new(tr!(common_close), tr!(games_library_close_tip)).clicked(ui)
}

fn rows(ui: &mut Ui, library: &mut Library, waker: &Waker) {
    let most_rows = if library.problem.is_some() { 9 } else { 14 };
    let bottom = ui.cursor().top() + library.entries.len().min(most_rows) as f32 * ROW + 2.0 * GAP;
    let mut clicked = None;
    widgets::list_card(ui, bottom, |ui, height| {
        let area = ScrollArea::vertical()
            .auto_shrink(false)
            .max_height(height)
            .min_scrolled_height(height);
        area.show_rows(ui, ROW, library.matches.len(), |ui, rows| {
            for &index in &library.matches[rows] {
                let [white, black, result, event, date, opening] = library.entries[index].fields();
                let is_nameless = white.is_empty() && black.is_empty() && !opening.is_empty();
                let name = |name: &str, side| match name {
                    "" => names::side_label(side).to_owned(),
                    _ => words::player(name),
                };
                let [white, black] = [name(white, Color::White), name(black, Color::Black)];
                let date = words::date(date);
                let (event, result): (String, _) =
                    (event.chars().take(28).collect(), words::result(result));
                let details: Vec<&str> = [event.as_str(), &date, &result]
                    .into_iter()
                    .filter(|part| !part.is_empty())
                    .collect();
                let players = match is_nameless {
                    true => format!("{}   {}", index + 1, words::opening(opening)),
                    false => format!("{}   {white} – {black}", index + 1),
                };
                if widgets::list_row(
                    ui,
                    library.chosen == Some(index),
                    &players,
                    &details.join(" · "),
                    Palette::of(ui).muted,
                )
                .clicked()
                {
                    clicked = Some(index);
                }
            }
        });
    });
    if let Some(index) = clicked {
        library.load(index, waker);
    }
}
