//! Build an AI: an editor, beside the steps from a random mover to quiescence.

mod panel;

use bevy::prelude::{
    App, Commands, IntoScheduleConfigs, MessageReader, OnEnter, Res, ResMut, Resource, Update,
    in_state, resource_exists,
};
use bevy_egui::egui::{FontId, Frame, Margin, Panel, RichText, ScrollArea, Ui};

use crate::ai::script::LONGEST_SOURCE;
use crate::gui::board::BoardDisplay;
use crate::gui::panels::code_editor::CodeEditor;
use crate::gui::shell::{
    AddTab, Alarm, FileDialog, FileRequest, Layout, Notices, Panels, Pass, ProfileChanged, Screen,
    Step, Surface, Tab, UserFiles,
};
use crate::gui::theme::{Face, GAP, PANEL_MARGIN, Palette};
use crate::gui::widgets;
use crate::model::build::Workshop;
use crate::store::{FileKind, Output};
use crate::text::words;

pub const SCREEN: Screen = Screen::without_board("build");

fn hand_in() -> FileRequest {
    FileRequest::Save {
        title: tr!(build_hand_in_title),
        name: "my-ai.rhai",
    }
}

pub fn plugin(app: &mut App) {
    app.add_tab(Tab {
        screen: SCREEN,
        name: || tr!(build_tab),
        tip: || tr!(build_tab_tip),
    })
    .add_systems(OnEnter(SCREEN), open)
    .add_systems(
        Update,
        (
            (advance, save_a_copy).in_set(Step::Advance),
            publish.in_set(Step::Publish).run_if(in_state(SCREEN)),
        )
            .run_if(resource_exists::<Build>),
    )
    .add_systems(
        Panels,
        (editor, panel::show)
            .in_set(Pass::Panel)
            .run_if(in_state(SCREEN)),
    );
}

#[derive(Resource)]
struct Build {
    workshop: Workshop,
    shows_answer: bool,
}

impl Build {
    fn open(files: &UserFiles) -> Self {
        Self {
            workshop: Workshop::open(&files.store, &files.saver),
            shows_answer: false,
        }
    }
}

fn open(build: Option<Res<Build>>, files: Res<UserFiles>, mut commands: Commands) {
    if build.is_none() {
        commands.insert_resource(Build::open(&files));
    }
}

fn advance(
    mut build: ResMut<Build>,
    mut changes: MessageReader<ProfileChanged>,
    files: Res<UserFiles>,
    alarm: Res<Alarm>,
    mut notices: ResMut<Notices>,
) {
    if changes.read().count() > 0 {
        *build = Build::open(&files);
    }
    build
        .workshop
        .poll(&files.saver, alarm.waker(), &mut notices);
}

fn save_a_copy(build: Res<Build>, mut dialog: ResMut<FileDialog>, files: Res<UserFiles>) {
    if let Some(path) = dialog.take(hand_in()) {
        let text = build.workshop.work.to_string();
        files.saver.save(tr!(build_hand_in_advice), move || {
            Output::new(&path, FileKind::Script)?.write(text)
        });
    }
}

fn publish(layout: Res<Layout>, mut display: BoardDisplay) {
    display.show_none(&layout);
}

fn editor(surface: Surface, mut build: ResMut<Build>) {
    let ui = &mut surface.main_area();
    let workshop = &mut build.workshop;
    ui.painter()
        .rect_filled(ui.max_rect(), 0, Palette::of(ui).background);
    if !workshop.is_ready() {
        return;
    }
    Panel::bottom("console")
        .frame(Frame::new().inner_margin(Margin {
            top: 0,
            ..PANEL_MARGIN.into()
        }))
        .exact_size(13.0 * GAP)
        .resizable(false)
        .show_separator_line(false)
        .show(ui, |ui| console(ui, workshop));
    Frame::new().inner_margin(PANEL_MARGIN).show(ui, |ui| {
        let least_height = ui.available_height();
        let font_size = if ui.available_width() > 90.0 * GAP {
            14.0
        } else {
            12.0
        };
        let bad_line = workshop
            .shown
            .as_ref()
            .and_then(|run| Some(run.outcome.as_ref().err()?.line));
        ScrollArea::vertical()
            .id_salt("script")
            .auto_shrink(false)
            .show(ui, |ui| {
                CodeEditor {
                    source: &mut workshop.work.source,
                    longest: LONGEST_SOURCE,
                    bad_line,
                    least_height,
                    font_size,
                }
                .show(ui);
            });
    });
}

/// What the script does as it stands, and what it prints.
fn console(ui: &mut Ui, workshop: &Workshop) {
    let palette = Palette::of(ui);
    let Some(run) = &workshop.shown else { return };
    let (text, color) = match &run.outcome {
        _ if workshop.is_trying() => (tr!(build_trying).into(), palette.muted),
        Ok(sentence) => (sentence.to_string(), palette.success),
        Err(mistake) => (words::sentence(&mistake.to_string()), palette.warning),
    };
    widgets::announce(&widgets::label(ui, text, Face::Button, color));
    ScrollArea::vertical()
        .id_salt("printed")
        .auto_shrink(false)
        .show(ui, |ui| {
            ui.label(
                RichText::new(run.printed.join("\n"))
                    .font(FontId::monospace(12.0))
                    .color(palette.text),
            );
        });
}
