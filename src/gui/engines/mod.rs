//! The dialog in which the user's own UCI engines are added and set up.

mod form;

use bevy_egui::egui::{Context, ScrollArea, Ui};

use super::common::Common;
use super::files::Purpose;
use super::theme::{DIALOG_SIZE, Face, GAP, Palette};
use super::widgets::{self, Button};
use crate::job::Job;
use crate::player::PlayerSpec;
use crate::player::engine::{self, EngineSpec, Identity};
use crate::search::Effort;

type Answer = Result<Identity, String>;

/// One engine being edited.
struct Editing {
    /// Its place in the user's list; a new one has none until it has answered.
    index: Option<usize>,
    spec: EngineSpec,
    asking: Job<Answer>,
    answer: Option<Answer>,
}

impl Editing {
    fn new(index: Option<usize>, spec: EngineSpec, common: &Common) -> Self {
        let command = spec.command.clone();
        let asking = Job::spawn("engine probe", common.waker.clone(), move |outbox| {
            outbox
                .send(engine::identify(&command, &outbox.stop).map_err(|error| error.to_string()));
        });
        Self {
            index,
            spec,
            asking,
            answer: None,
        }
    }

    fn of_saved(index: usize, common: &Common) -> Option<Self> {
        match common.preferences.engines.get(index)?.parse() {
            Ok(PlayerSpec::Engine(spec)) => Some(Self::new(Some(index), spec, common)),
            _ => None,
        }
    }
}

pub struct EngineDialog(Option<Editing>);

impl EngineDialog {
    pub fn new(common: &Common) -> Self {
        Self(Editing::of_saved(0, common))
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ctx: &Context, common: &mut Common) -> bool {
        self.take_news(common);
        if common.files.is_open() {
            return true;
        }
        let modal = widgets::dialog(ctx, "engines", DIALOG_SIZE[0] - 20.0 * GAP, |ui| {
            self.contents(ui, common)
        });
        if let Some(Editing {
            index: Some(index),
            spec,
            ..
        }) = &self.0
        {
            common.preferences.engines[*index] = spec.to_string();
        }
        !modal.inner && !modal.should_close()
    }

    fn take_news(&mut self, common: &mut Common) {
        if let Some(path) = common.files.take(Purpose::Engine) {
            let spec = EngineSpec {
                command: path.to_string_lossy().into(),
                effort: Some(Effort::USUAL),
                ..EngineSpec::default()
            };
            self.0 = Some(Editing::new(None, spec, common));
        }
        let Some(editing) = &mut self.0 else { return };
        let Some(message) = editing.asking.messages().next() else {
            return;
        };
        let answer = message.unwrap_or_else(|crash| Err(crash.to_string()));
        if let (None, Ok(identity)) = (editing.index, &answer) {
            editing.spec.name = identity.name.clone();
            editing.index = Some(common.preferences.engines.len());
            common.preferences.engines.push(editing.spec.to_string());
        }
        editing.answer = Some(answer);
    }

    /// Returns whether Done was clicked.
    fn contents(&mut self, ui: &mut Ui, common: &mut Common) -> bool {
        let palette = Palette::of(ui);
        widgets::label(ui, "Chess engines", Face::Title, palette.text);
        widgets::muted(
            ui,
            "An engine added here appears among the players, in Play and in Watch.",
        );
        let names: Vec<String> = common
            .preferences
            .engines
            .iter()
            .map(|text| {
                text.parse()
                    .map_or(text.clone(), |spec: PlayerSpec| spec.name())
            })
            .collect();
        if !names.is_empty() {
            let (mut chosen, places) = (
                self.0.as_ref().and_then(|editing| editing.index),
                (0..names.len()).map(Some).collect::<Vec<_>>(),
            );
            let name = |index: &Option<usize>| {
                index.map_or("Choose an engine".into(), |index| names[index].clone())
            };
            if widgets::choice(ui, &mut chosen, &places, name, "The engine to set up") {
                self.0 = chosen.and_then(|index| Editing::of_saved(index, common));
            }
        }
        if let Some(Editing { spec, answer, .. }) = &mut self.0 {
            let height = DIALOG_SIZE[1] - 10.0 * GAP;
            ScrollArea::vertical()
                .max_height(height)
                .min_scrolled_height(height)
                .show(ui, |ui| match answer {
                    None => _ = widgets::muted(ui, "Starting the engine…"),
                    Some(Ok(identity)) => form::show(ui, spec, &identity.options),
                    Some(Err(cause)) => {
                        let text = format!(
                            "{} does not work as a UCI engine: {cause}. Choose another file.",
                            spec.command
                        );
                        widgets::tinted_card(ui, palette.warning_card, |ui| {
                            widgets::label(ui, text, Face::Small, palette.warning)
                        });
                    }
                });
        }
        let mut done = false;
        widgets::columns(ui, |[add, remove, close]| {
            if Button::new("Add an engine…", "Choose the engine’s program").clicked(add) {
                common.files.open(Purpose::Engine);
            }
            let index = self.0.as_ref().and_then(|editing| editing.index);
            if Button::new("Remove", "Take it off the list; its file stays")
                .enabled(index.is_some())
                .clicked(remove)
            {
                index.map(|index| common.preferences.engines.remove(index));
                self.0 = Editing::of_saved(0, common);
            }
            done = Button::new("Done", "Changes are already saved")
                .accented(true)
                .clicked(close);
        });
        done
    }
}
