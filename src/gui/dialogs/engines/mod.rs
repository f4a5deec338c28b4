//! The dialog in which the user's own UCI engines are added and set up.

mod form;

use bevy::prelude::*;
use bevy_egui::egui::{ScrollArea, Ui};

use crate::ai::search::Effort;
use crate::gui::shell::{
    Alarm, Egui, FileDialog, FileRequest, FileTypes, OpenEngineDialog, Panels, Pass,
    PlayersChanged, Step, UserSettings,
};
use crate::gui::theme::{DIALOG_SIZE, Face, GAP, Palette};
use crate::gui::widgets::{self, Button};
use crate::jobs::{Pending, Waker};
use crate::players::PlayerSpec;
use crate::players::engine::{self, EngineSpec, Identity};
use crate::text::words;

fn engine_request() -> FileRequest {
    FileRequest::Open {
        title: tr!(settings_engine_program),
        types: FileTypes::Programs,
        folder: Some("/usr/games"),
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            open.run_if(on_message::<OpenEngineDialog>),
            poll.run_if(resource_exists::<EngineDialog>),
        )
            .in_set(Step::Input),
    )
    .add_systems(
        Panels,
        show.run_if(resource_exists::<EngineDialog>)
            .in_set(Pass::Dialogs),
    );
}

/// The resource exists while the dialog is open.
#[derive(Resource)]
struct EngineDialog(Option<Editing>);

/// The engine that is being set up.
struct Editing {
    /// Its index in the user's list. A new engine has none until it has answered the UCI handshake.
    index: Option<usize>,
    spec: EngineSpec,
    asking: Pending<Result<Identity, String>>,
    answer: Option<Result<Identity, String>>,
}

impl Editing {
    fn new(index: Option<usize>, spec: EngineSpec, waker: &Waker) -> Self {
        Self {
            index,
            asking: engine::identify(spec.clone(), waker),
            spec,
            answer: None,
        }
    }

    fn of_saved(index: usize, engines: &[String], waker: &Waker) -> Option<Self> {
        match engines.get(index)?.parse() {
            Ok(PlayerSpec::Engine(spec)) => Some(Self::new(Some(index), spec, waker)),
            _ => None,
        }
    }
}

fn open(settings: Res<UserSettings>, alarm: Res<Alarm>, mut commands: Commands) {
    commands.insert_resource(EngineDialog(Editing::of_saved(
        0,
        &settings.engines,
        alarm.waker(),
    )));
}

fn poll(
    mut dialog: ResMut<EngineDialog>,
    mut settings: ResMut<UserSettings>,
    mut files: ResMut<FileDialog>,
    alarm: Res<Alarm>,
) {
    if let Some(path) = files.take(engine_request()) {
        let spec = EngineSpec {
            command: path.to_string_lossy().into(),
            effort: Some(Effort::DEFAULT),
            ..EngineSpec::default()
        };
        dialog.0 = Some(Editing::new(None, spec, alarm.waker()));
    }
    let Some(editing) = &mut dialog.0 else { return };
    let Some(answer) = editing.asking.take_result() else {
        return;
    };
    if let (None, Ok(identity)) = (editing.index, &answer) {
        editing.spec.name = identity.name.clone();
        editing.index = Some(settings.engines.len());
        settings.engines.push(editing.spec.to_string());
    }
    editing.answer = Some(answer);
}

fn show(
    egui: Res<Egui>,
    mut dialog: ResMut<EngineDialog>,
    mut settings: ResMut<UserSettings>,
    mut files: ResMut<FileDialog>,
    alarm: Res<Alarm>,
    mut commands: Commands,
) {
    if files.is_open() {
        return;
    }
    let modal = widgets::dialog(&egui, "engines", DIALOG_SIZE[0] - 20.0 * GAP, |ui| {
        dialog.contents(ui, &mut settings.engines, &mut files, alarm.waker())
    });
    if let Some(Editing {
        index: Some(index),
        spec,
        ..
    }) = &dialog.0
    {
        settings.engines[*index] = spec.to_string();
    }
    if modal.inner || modal.should_close() {
        commands.remove_resource::<EngineDialog>();
        commands.write_message(PlayersChanged);
    }
}

impl EngineDialog {
    /// Returns whether Done was clicked.
    fn contents(
        &mut self,
        ui: &mut Ui,
        engines: &mut Vec<String>,
        files: &mut FileDialog,
        waker: &Waker,
    ) -> bool {
        let palette = Palette::of(ui);
        widgets::label(ui, tr!(settings_engines_title), Face::Title, palette.text);
        widgets::muted(ui, tr!(settings_engines_about));
        let names: Vec<String> = engines
            .iter()
            .map(|text| {
                text.parse()
                    .map_or(text.clone(), |spec: PlayerSpec| words::player(&spec.name()))
            })
            .collect();
        if !names.is_empty() {
            let mut chosen = self.0.as_ref().and_then(|editing| editing.index);
            let indices = (0..names.len()).map(Some).collect::<Vec<_>>();
            let name = |index: &Option<usize>| {
                index.map_or(tr!(settings_engine_choose).into(), |index| {
                    names[index].clone()
                })
            };
            if widgets::choice(
                ui,
                &mut chosen,
                &indices,
                name,
                tr!(settings_engine_choose_tip),
            ) {
                self.0 = chosen.and_then(|index| Editing::of_saved(index, engines, waker));
            }
        }
        if let Some(Editing {
            spec,
            answer,
            asking,
            ..
        }) = &mut self.0
        {
            let height = DIALOG_SIZE[1] - 10.0 * GAP;
            ScrollArea::vertical()
                .auto_shrink([false, true])
                .max_height(height)
                .min_scrolled_height(height)
                .show(ui, |ui| match answer {
                    None => _ = widgets::muted(ui, tr!(settings_engine_starting)),
                    Some(Ok(identity)) => form::show(ui, spec, &identity.options),
                    Some(Err(cause)) => {
                        let text = tr!(settings_engine_fails, command = spec.command, cause);
                        widgets::tinted_card(ui, palette.warning_card, |ui| {
                            widgets::label(ui, text, Face::Small, palette.warning)
                        });
                        form::starting(ui, spec);
                        if Button::new(tr!(common_try_again), tr!(settings_engine_retry_tip))
                            .clicked(ui)
                        {
                            *answer = None;
                            *asking = engine::identify(spec.clone(), waker);
                        }
                    }
                });
        }
        let mut done = false;
        widgets::columns(ui, |[add, remove, close]| {
            if Button::new(tr!(settings_engine_add), tr!(settings_engine_program)).clicked(add) {
                files.open(engine_request());
            }
            let index = self.0.as_ref().and_then(|editing| editing.index);
            if Button::new(tr!(common_remove), tr!(settings_engine_remove_tip))
                .enabled(index.is_some())
                .clicked(remove)
            {
                index.map(|index| engines.remove(index));
                self.0 = Editing::of_saved(0, engines, waker);
            }
            done = Button::new(tr!(common_done), tr!(settings_engine_done_tip))
                .accented(true)
                .clicked(close);
        });
        done
    }
}
