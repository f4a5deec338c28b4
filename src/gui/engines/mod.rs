//! The dialog in which the user's own UCI engines are added and set up.

mod form;

use bevy_egui::egui::{Context, ScrollArea, Ui};

use super::files::Purpose;
use super::services::Services;
use super::theme::{DIALOG_SIZE, Face, GAP, Palette};
use super::widgets::{self, Button};
use crate::session::job::Job;
use crate::session::player::PlayerSpec;
use crate::session::player::engine::{self, EngineSpec, Identity};
use crate::ai::search::Effort;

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
    fn new(index: Option<usize>, spec: EngineSpec, services: &Services) -> Self {
        let command = spec.command.clone();
        let asking = Job::spawn("engine probe", services.waker.clone(), move |outbox| {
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

    fn of_saved(index: usize, services: &Services) -> Option<Self> {
        match services.preferences.engines.get(index)?.parse() {
            Ok(PlayerSpec::Engine(spec)) => Some(Self::new(Some(index), spec, services)),
            _ => None,
        }
    }
}

pub struct EngineDialog(Option<Editing>);

impl EngineDialog {
    pub fn new(services: &Services) -> Self {
        Self(Editing::of_saved(0, services))
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ctx: &Context, services: &mut Services) -> bool {
        self.take_news(services);
        if services.files.is_open() {
            return true;
        }
        let modal = widgets::dialog(ctx, "engines", DIALOG_SIZE[0] - 20.0 * GAP, |ui| {
            self.contents(ui, services)
        });
        if let Some(Editing {
            index: Some(index),
            spec,
            ..
        }) = &self.0
        {
            services.preferences.engines[*index] = spec.to_string();
        }
        !modal.inner && !modal.should_close()
    }

    fn take_news(&mut self, services: &mut Services) {
        if let Some(path) = services.files.take(Purpose::Engine) {
            let spec = EngineSpec {
                command: path.to_string_lossy().into(),
                effort: Some(Effort::USUAL),
                ..EngineSpec::default()
            };
            self.0 = Some(Editing::new(None, spec, services));
        }
        let Some(editing) = &mut self.0 else { return };
        let Some(message) = editing.asking.messages().next() else {
            return;
        };
        let answer = message.unwrap_or_else(|crash| Err(crash.to_string()));
        if let (None, Ok(identity)) = (editing.index, &answer) {
            editing.spec.name = identity.name.clone();
            editing.index = Some(services.preferences.engines.len());
            services.preferences.engines.push(editing.spec.to_string());
        }
        editing.answer = Some(answer);
    }

    /// Returns whether Done was clicked.
    fn contents(&mut self, ui: &mut Ui, services: &mut Services) -> bool {
        let palette = Palette::of(ui);
        widgets::label(ui, "Chess engines", Face::Title, palette.text);
        widgets::muted(
            ui,
            "An engine added here appears among the players, in Play and in Watch.",
        );
        let names: Vec<String> = services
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
                self.0 = chosen.and_then(|index| Editing::of_saved(index, services));
            }
        }
        if let Some(Editing { spec, answer, .. }) = &mut self.0 {
            let height = DIALOG_SIZE[1] - 10.0 * GAP;
            ScrollArea::vertical()
                .auto_shrink([false, true])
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
                services.files.open(Purpose::Engine);
            }
            let index = self.0.as_ref().and_then(|editing| editing.index);
            if Button::new("Remove", "Take it off the list; its file stays")
                .enabled(index.is_some())
                .clicked(remove)
            {
                index.map(|index| services.preferences.engines.remove(index));
                self.0 = Editing::of_saved(0, services);
            }
            done = Button::new("Done", "Changes are already saved")
                .accented(true)
                .clicked(close);
        });
        done
    }
}
