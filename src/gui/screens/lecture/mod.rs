//! A tree small enough to work by hand, searched a step at a time beside the pseudocode.

mod canvas;

use bevy::prelude::{
    App, Commands, IntoScheduleConfigs, MessageReader, NextState, PreUpdate, Res, ResMut, Resource,
    State, Update, in_state,
};
use bevy_egui::egui::{Align2, FontId, Key, Modifiers, Popup, Sense, Ui, vec2};

use crate::ai::search::small_tree::{SmallTree, Spot};
use crate::gui::board::BoardDisplay;
use crate::gui::requests::OpenSmallTree;
use crate::gui::shell::{AddWakingMessage, Layout, Panels, Pass, Screen, Step, Surface};
use crate::gui::theme::{Face, GAP, Palette, RADIUS, is_roomy};
use crate::gui::widgets::{self, Button};
use crate::model::tree::lecture::{self, LectureStep, TREES};

pub const SCREEN: Screen = Screen::full_window("lecture");

pub fn plugin(app: &mut App) {
    app.add_waking_message::<OpenSmallTree>()
        .add_systems(PreUpdate, open)
        .add_systems(
            Update,
            publish.in_set(Step::Publish).run_if(in_state(SCREEN)),
        )
        .add_systems(
            Panels,
            (top_bar.in_set(Pass::ScreenMenu), panels.in_set(Pass::Panel)).run_if(in_state(SCREEN)),
        );
}

#[derive(Resource)]
struct Lecture {
    tree: SmallTree,
    prunes: bool,
    steps: Vec<LectureStep>,
    /// How many of the steps have been shown.
    shown: usize,
    asks_first: bool,
    /// Whether the next step's question is on show.
    is_asking: bool,
    back_to: Screen,
}

impl Lecture {
    /// Starts the search again, as after any change to the tree.
    fn begin(&mut self) {
        self.steps = lecture::steps(&self.tree, self.prunes);
        self.shown = 0;
        self.is_asking = false;
    }

    fn step(&self) -> Option<&LectureStep> {
        self.steps.get(self.shown.checked_sub(1)?)
    }

    /// The step whose question is on show.
    fn asked(&self) -> Option<&LectureStep> {
        self.steps.get(self.shown).filter(|_| self.is_asking)
    }

    fn forward(&mut self) {
        let Some(next) = self.steps.get(self.shown) else {
            return;
        };
        self.is_asking = self.asks_first && !self.is_asking && next.question.is_some();
        self.shown += usize::from(!self.is_asking);
    }

    fn back(&mut self) {
        if !std::mem::take(&mut self.is_asking) {
            self.shown = self.shown.saturating_sub(1);
        }
    }

    fn tree_menu(&mut self, ui: &mut Ui) {
        let button = Button::new(tr!(lecture_change), tr!(lecture_change_tip))
            .bare()
            .show(ui);
        widgets::menu(&button, 30.0 * GAP, |ui| {
            let before = self.tree.clone();
            for (shape, leaves) in TREES {
                let name = tr!(lecture_half_moves, count = shape.len());
                if widgets::menu_item(ui, shape == before.shape, &name, "") {
                    self.tree = SmallTree {
                        shape,
                        leaves: leaves.into(),
                    };
                }
            }
            for (name, best_first) in [
                (tr!(lecture_best_first), true),
                (tr!(lecture_worst_first), false),
            ] {
                if widgets::menu_item(ui, false, name, "") {
                    lecture::order(&mut self.tree, Spot::ROOT, best_first);
                }
            }
            if widgets::menu_item(ui, false, tr!(lecture_new_numbers), "") {
                self.tree.leaves.fill_with(|| fastrand::i32(0..=9));
            }
            if self.tree != before {
                self.begin();
            }
        });
    }

    fn pseudocode(&self, ui: &mut Ui) {
        let palette = Palette::of(ui);
        let lit = self
            .step()
            .filter(|_| !self.is_asking)
            .map(|step| step.line);
        let size = if is_roomy(ui) { 13.0 } else { 11.0 };
        widgets::card(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (line, text) in lecture::pseudocode(self.prunes) {
                let (row, _) =
                    ui.allocate_exact_size(vec2(ui.available_width(), 1.5 * size), Sense::hover());
                if lit == Some(line) {
                    ui.painter().rect_filled(
                        row.expand2(vec2(GAP / 2.0, 0.0)),
                        RADIUS / 2,
                        palette.selection,
                    );
                }
                ui.painter().text(
                    row.left_center(),
                    Align2::LEFT_CENTER,
                    text,
                    FontId::monospace(size),
                    palette.text,
                );
            }
        });
    }

    fn body(&mut self, ui: &mut Ui) {
        let palette = Palette::of(ui);
        let searches = [
            (false, tr!(lecture_minimax), tr!(lecture_minimax_tip)),
            (true, tr!(lecture_alpha_beta), tr!(lecture_alpha_beta_tip)),
        ];
        if let Some(prunes) = widgets::segmented(ui, self.prunes, &searches) {
            self.prunes = prunes;
            self.begin();
        }
        self.pseudocode(ui);
        let (fill, text) = match (
            self.asked().and_then(|step| step.question.as_ref()),
            self.step(),
        ) {
            (Some(question), _) => (palette.warning_card, question.to_string()),
            (None, Some(step)) => (palette.selection, step.sentence.to_string()),
            (None, None) => (palette.card, tr!(lecture_help).to_owned()),
        };
        widgets::tinted_card(ui, fill, |ui| {
            widgets::announce(&widgets::label(
                ui,
                text,
                if is_roomy(ui) {
                    Face::Title
                } else {
                    Face::Body
                },
                palette.text,
            ))
        });
    }

    fn controls(&mut self, ui: &mut Ui) {
        widgets::checkbox(
            ui,
            &mut self.asks_first,
            tr!(lecture_ask_first),
            tr!(lecture_ask_first_tip),
        );
        let is_pressed = |keys: [Key; 2]| {
            keys.iter()
                .any(|&key| widgets::shortcut(ui, Modifiers::NONE, key))
        };
        let back = is_pressed([Key::ArrowLeft, Key::PageUp]);
        let forward = is_pressed([Key::ArrowRight, Key::PageDown]);
        let has_more = self.shown < self.steps.len();
        widgets::columns(ui, |[first, second, third]| {
            if Button::new(tr!(tree_step_back), tr!(tree_back_tip))
                .enabled(self.shown > 0)
                .clicked(first)
                || back
            {
                self.back();
            }
            let name = if self.is_asking {
                tr!(lecture_answer)
            } else {
                tr!(tree_step)
            };
            if Button::new(name, tr!(tree_forward_tip))
                .accented(has_more)
                .enabled(has_more)
                .clicked(second)
                || forward
            {
                self.forward();
            }
            if has_more {
                if Button::new(tr!(lecture_to_the_end), tr!(lecture_to_the_end_tip)).clicked(third)
                {
                    self.shown = self.steps.len();
                    self.is_asking = false;
                }
            } else if Button::new(tr!(lecture_start_again), tr!(lecture_start_again_tip))
                .clicked(third)
            {
                self.begin();
            }
        });
    }
}

fn open(
    mut requests: MessageReader<OpenSmallTree>,
    screen: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
    earlier: Option<Res<Lecture>>,
) {
    if let Some(&OpenSmallTree { prunes }) = requests.read().last()
        && **screen != SCREEN
    {
        let usual = [TREES[0], TREES[1]].map(|(shape, leaves)| SmallTree {
            shape,
            leaves: leaves.into(),
        });
        let own = earlier
            .as_ref()
            .map(|earlier| &earlier.tree)
            .filter(|tree| !usual.contains(tree));
        let tree = own.unwrap_or(&usual[usize::from(prunes)]).clone();
        commands.insert_resource(Lecture {
            steps: lecture::steps(&tree, prunes),
            tree,
            prunes,
            shown: 0,
            asks_first: earlier.is_some_and(|earlier| earlier.asks_first),
            is_asking: false,
            back_to: **screen,
        });
        next.set(SCREEN);
    }
}

fn publish(layout: Res<Layout>, mut display: BoardDisplay) {
    display.show_none(&layout);
}

fn top_bar(
    mut surface: Surface,
    mut lecture: ResMut<Lecture>,
    mut screen: ResMut<NextState<Screen>>,
) {
    // Escape closes an open menu as that is drawn, and must not then close the tree too.
    let had_popup = surface.top_bar_right("the small tree's menu", |ui| {
        let had_popup = Popup::is_any_open(ui.ctx());
        lecture.tree_menu(ui);
        had_popup
    });
    let is_closed = surface.top_bar_left("close the small tree", |ui| {
        let is_closed = Button::new(tr!(tree_close), tr!(tree_close_tip))
            .bare()
            .accented(true)
            .clicked(ui);
        widgets::aside(ui, tr!(lecture_title));
        is_closed || (!had_popup && widgets::shortcut(ui, Modifiers::NONE, Key::Escape))
    });
    if is_closed {
        screen.set(lecture.back_to);
    }
}

fn panels(surface: Surface, mut lecture: ResMut<Lecture>) {
    let lecture = &mut *lecture;
    widgets::side_panel(
        &mut surface.side_panel(),
        lecture,
        |ui, lecture, _| lecture.body(ui),
        |ui, lecture| lecture.controls(ui),
    );
    if let Some(changed) = canvas::show(&mut surface.main_area(), lecture) {
        lecture.tree = changed;
        lecture.begin();
    }
}
