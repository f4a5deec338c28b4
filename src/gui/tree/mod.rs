//! The search tree: a real search, recorded, to be browsed and replayed.

mod arrangement;
mod canvas;
mod comparison;
mod panel;
mod recording;

use std::time::{Duration, Instant};

use bevy_egui::egui::{
    Align, Align2, Frame, Key, Layout as Flow, Modifiers, Panel, Rect, Ui, pos2,
};

use super::board::BoardView;
use super::layout::{BoardFrame, Layout};
use super::theme::{Face, GAP, PANEL_MARGIN, Palette, TOP_BAR};
use super::widgets::{self, Button};
use crate::chess::{Color, Game};
use crate::session::job::{Job, Waker};
use crate::session::player::BuiltIn;
use crate::ai::search::tree::{NodeId, Step, Tree};
use arrangement::{Item, Opened, arrange};
use canvas::{Camera, Canvas};
use comparison::Comparison;
use recording::Recording;

const TIME_PER_STEP: Duration = Duration::from_millis(500);
/// The board's share of the window's height.
const BOARD_SHARE: f32 = 0.4;

pub struct TreeView {
    game: Game,
    player: BuiltIn,
    orientation: Color,
    waker: Waker,
    job: Job<Recording>,
    /// Or what to say until there is one.
    recording: Result<Recording, String>,
    comparison: Comparison,
    opened: Opened,
    selected: NodeId,
    camera: Camera,
    /// How far the replay has got; `Step::MAX` for the finished search.
    step: Step,
    /// When the replay takes its next step, while it is playing.
    next_step: Option<Instant>,
}

impl TreeView {
    pub fn new(game: Game, player: BuiltIn, orientation: Color, waker: Waker) -> Self {
        let (
            own_game,
            BuiltIn {
                algorithm,
                settings,
                seed,
            },
        ) = (game.clone(), player.clone());
        let job = Job::spawn("tree", waker.clone(), move |outbox| {
            if let Some((report, tree)) =
                algorithm.record(&own_game, &settings, seed.unwrap_or(0), &outbox.stop)
            {
                outbox.send(Recording::new(own_game, &report, tree));
            }
        });
        Self {
            comparison: Comparison::start(game.clone(), &player, waker.clone()),
            game,
            player,
            orientation,
            waker,
            job,
            recording: Err("Running the search again, and writing it down…".into()),
            opened: Opened::default(),
            selected: Tree::ROOT,
            camera: Camera::default(),
            step: Step::MAX,
            next_step: None,
        }
    }

    fn search_again(&mut self, player: BuiltIn) {
        *self = Self::new(self.game.clone(), player, self.orientation, self.waker.clone());
    }

    /// The finished search, open along the line that it chose and at its first cut.
    fn show_result(&mut self) {
        let Ok(Recording { tree, chosen, .. }) = &self.recording else {
            return;
        };
        let first_cut = tree
            .children(Tree::ROOT)
            .find(|&child| !tree.pruned(child).is_empty());
        // A deep line with all its side branches would not fit.
        let plies = if self.player.is_selective() {
            2
        } else {
            chosen.len()
        };
        self.opened = Opened {
            branches: chosen
                .iter()
                .copied()
                .take(plies)
                .chain(first_cut)
                .collect(),
            ..Opened::default()
        };
        (
            self.step,
            self.next_step,
            self.selected,
            self.camera.wants_fit,
        ) = (Step::MAX, None, Tree::ROOT, true);
    }

    fn go_to(&mut self, step: Step) {
        let Ok(Recording { tree, .. }) = &self.recording else {
            return;
        };
        if step >= tree.left_at(Tree::ROOT) {
            return self.show_result();
        }
        self.camera.wants_fit = self.step == Step::MAX;
        (
            self.step,
            self.selected,
            self.opened,
            self.camera.wants_selection_in_view,
        ) = (step, tree.node_at(step), Opened::default(), true);
    }

    /// A position at the end of a line is entered and scored in one step.
    fn take_step(&mut self, forward: bool) {
        let Ok(Recording { tree, .. }) = &self.recording else {
            return;
        };
        let next = |step: Step| {
            if forward {
                step + 1
            } else {
                step.saturating_sub(1)
            }
        };
        let step = next(self.step.min(tree.left_at(Tree::ROOT)));
        let id = tree.node_at(step);
        self.go_to(if tree.is_leaf(id) && tree.entered_at(id) == step {
            next(step)
        } else {
            step
        });
    }

    /// Returns how soon it needs another frame.
    pub fn advance(&mut self, now: Instant) -> Option<Duration> {
        if let Some(message) = { self.job.messages().next() } {
            self.recording =
                message.map_err(|crash| format!("The search could not be recorded: {crash}."));
            self.show_result();
        }
        if self.next_step? <= now {
            self.next_step = Some(now + TIME_PER_STEP);
            self.take_step(true);
        }
        Some(self.next_step? - now)
    }

    /// The board is in the panel, at its top.
    fn board_rect(layout: &Layout) -> Rect {
        let (left, top, margin) = (
            layout.window.x - layout.panel_width,
            TOP_BAR + 2.0 * GAP,
            f32::from(PANEL_MARGIN),
        );
        let height = (layout.window.y * BOARD_SHARE).min(layout.panel_width - 2.0 * margin);
        layout.fit_board(Rect::from_min_max(
            pos2(left + margin, top),
            pos2(layout.window.x - margin, top + height),
        ))
    }

    pub fn view(&self, layout: &Layout) -> BoardView {
        let game = self.recording.as_ref().map_or_else(
            |_| Game::new(self.game.position().clone()),
            |recording| recording.game_at(self.selected),
        );
        BoardView::of_game(
            BoardFrame {
                rect: Self::board_rect(layout),
                orientation: self.orientation,
            },
            &game,
            game.len(),
        )
    }

    /// Everything left of the panel.
    pub fn main_area(&mut self, ui: &mut Ui) {
        let palette = Palette::of(ui);
        ui.painter()
            .rect_filled(ui.available_rect_before_wrap(), 0, palette.background);
        let controls = Panel::bottom("replay")
            .frame(Frame::new().inner_margin(PANEL_MARGIN))
            .resizable(false)
            .show_separator_line(false);
        controls.show(ui, |ui| self.replay_controls(ui));
        let recording = match &self.recording {
            Ok(recording) => recording,
            Err(excuse) => {
                ui.painter().text(
                    ui.available_rect_before_wrap().center(),
                    Align2::CENTER_CENTER,
                    excuse,
                    Face::Body.font(),
                    palette.muted,
                );
                return;
            }
        };
        let placed = arrange(&recording.tree, &self.opened, self.selected, self.step);
        match (Canvas {
            recording,
            placed: &placed,
            selected: self.selected,
            step: self.step,
        })
        .show(ui, &mut self.camera)
        {
            Some(Item::Node(id)) => {
                // The first click on an open branch only selects it.
                if !self.opened.branches.insert(id) && self.selected == id {
                    self.opened.branches.remove(&id);
                    self.opened.in_full.remove(&id);
                }
                self.keep_path_open();
                self.selected = id;
            }
            Some(Item::More(id, _)) => _ = self.opened.in_full.insert(id),
            Some(Item::Cut(id) | Item::Unrecorded(id)) => {
                self.keep_path_open();
                self.opened.branches.insert(id);
                self.selected = id;
            }
            None => {}
        }
    }

    /// So that selecting something else closes nothing.
    fn keep_path_open(&mut self) {
        if let Ok(recording) = &self.recording {
            self.opened
                .branches
                .extend(recording.tree.ancestry(self.selected).skip(1));
        }
    }

    fn replay_controls(&mut self, ui: &mut Ui) {
        let last = self
            .recording
            .as_ref()
            .map_or(1, |recording| recording.tree.left_at(Tree::ROOT));
        let (finished, playing) = (self.step == Step::MAX, self.next_step.is_some());
        ui.horizontal(|ui| {
            ui.with_layout(Flow::right_to_left(Align::Center), |ui| {
                ui.spacing_mut().item_spacing.x = GAP / 2.0;
                let button = |text, tip| Button::new(text, tip).width(8.5 * GAP);
                let pressed = |ui: &Ui, key| widgets::shortcut(ui, Modifiers::NONE, key);
                self.camera.wants_fit |= button(
                    "Fit",
                    "Bring the tree back into view. Drag to pan, and scroll to zoom.",
                )
                .clicked(ui);
                let forward = button("Step", "One step on (→)")
                    .enabled(!finished)
                    .clicked(ui)
                    || (!finished && pressed(ui, Key::ArrowRight));
                let back = button("Back", "One step back (←)")
                    .enabled(self.step > 0)
                    .clicked(ui)
                    || pressed(ui, Key::ArrowLeft);
                if forward || back {
                    self.next_step = None;
                    self.take_step(forward);
                }
                let text = if playing {
                    "Pause"
                } else if finished {
                    "Replay"
                } else {
                    "Go on"
                };
                if button(text, "Watch the search happen (Space)")
                    .accented(true)
                    .clicked(ui)
                    || pressed(ui, Key::Space)
                {
                    self.go_to(if finished { 0 } else { self.step });
                    self.next_step = (!playing).then(|| Instant::now() + TIME_PER_STEP);
                }
                ui.add_space(GAP);
                let share = self.step.min(last) as f32 / last as f32;
                if let Some(share) = widgets::slider(ui, share, "How far the search has got") {
                    self.go_to((share * last as f32).round() as Step);
                }
            });
        });
    }
}
