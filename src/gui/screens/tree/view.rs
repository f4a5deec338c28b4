//! One search on the workbench: its settings, its tree, and its replay.

use std::sync::Arc;
use std::time::Instant;

use bevy_egui::egui::{Frame, Margin, Panel, Ui};

use super::canvas::{Camera, TreeCanvas};
use crate::ai::algorithms::TreeStyle;
use crate::ai::search::tree::{Tree, TreeNodeId, TreeStep};
use crate::chess::{Move, rules};
use crate::gui::panels::picker;
use crate::gui::panels::why::PastSearch;
use crate::gui::shell::Roster;
use crate::gui::theme::{Face, GAP, PANEL_MARGIN};
use crate::gui::widgets;
use crate::jobs::{Job, Waker};
use crate::model::history::Comparison;
use crate::model::tree::Recording;
use crate::model::tree::arrangement::{Item, OpenBranches, arrange};
use crate::players::{BuiltIn, PlayerSpec};
use crate::text::words;

pub struct TreeView {
    pub search: PastSearch,
    /// It is `None` for an algorithm that has no tree.
    pub style: Option<TreeStyle>,
    /// The recording that is under way.
    job: Option<Job<Recording>>,
    /// The recording or, while there is none, the crash that stopped it if one did.
    pub recording: Result<Arc<Recording>, Option<String>>,
    pub comparison: Comparison,
    pub opened: OpenBranches,
    pub selected: TreeNodeId,
    pub camera: Camera,
    /// How far the replay has got. It is `MAX` for the finished search.
    pub step: TreeStep,
    /// When the replay takes its next step, while it is playing.
    pub next_step: Option<Instant>,
    /// The line to select once the tree has been recorded.
    pub wanted_line: Option<Vec<Move>>,
    /// What to say of the node that the line led to.
    pub note: Option<String>,
    pub noted: TreeNodeId,
    waker: Waker,
}

impl TreeView {
    pub fn new(search: PastSearch, waker: &Waker) -> Self {
        let PastSearch { game, player, .. } = &search;
        let style = if rules::has_legal_move(game.board()) {
            player.algorithm.tree_style()
        } else {
            None
        };
        let rivals = style
            .as_ref()
            .map(|style| style.rivals.clone())
            .unwrap_or_default();
        Self {
            job: style
                .as_ref()
                .map(|_| Recording::start(game.clone(), player.clone(), waker)),
            comparison: Comparison::start(game.clone(), rivals, player.seed, waker),
            search,
            style,
            recording: Err(None),
            opened: OpenBranches::default(),
            selected: Tree::ROOT,
            camera: Camera::default(),
            step: TreeStep::MAX,
            next_step: None,
            wanted_line: None,
            note: None,
            noted: Tree::ROOT,
            waker: waker.clone(),
        }
    }

    pub fn change_player(&mut self, player: BuiltIn) {
        *self = Self::new(
            PastSearch {
                game: self.search.game.clone(),
                player,
                played: None,
            },
            &self.waker,
        );
    }

    /// Searches again with this many visits. The old tree stays on show until the new one is ready.
    pub fn set_visits(&mut self, visits: u32) {
        _ = self.search.player.set_option("visits", &visits.to_string());
        self.search.played = None;
        self.job = Some(Recording::start(
            self.search.game.clone(),
            self.search.player.clone(),
            &self.waker,
        ));
    }

    pub fn is_recording(&self) -> bool {
        self.job.is_some()
    }

    pub fn poll(&mut self) {
        if let Some(message) = self.job.as_ref().and_then(|job| job.messages().next()) {
            self.job = None;
            self.recording = message
                .map(Arc::new)
                .map_err(|crash| Some(crash.to_string()));
            self.compare_a_script();
            let next_step = self.next_step;
            self.show_result();
            self.next_step = next_step;
            if let (Ok(recording), Some(line)) = (&self.recording, self.wanted_line.take()) {
                self.selected = recording.nearest_to(&line);
                self.noted = self.selected;
                self.opened = OpenBranches::only(self.selected);
                self.camera.wants_selection_in_view = true;
            }
        }
        self.comparison.poll();
    }

    /// Only its tree tells how deep a script searches, and so which of our searches to count beside it.
    fn compare_a_script(&mut self) {
        if let Ok(recording) = &self.recording
            && recording.tree.is_scripted
            && let Some(style) = self
                .search
                .player
                .as_searched(&recording.report)
                .algorithm
                .tree_style()
        {
            let PastSearch { game, player, .. } = &self.search;
            self.comparison =
                Comparison::start(game.clone(), style.rivals.clone(), player.seed, &self.waker);
            self.style = Some(style);
        }
    }

    /// Another search of the same position, to set beside this one.
    pub fn contrast(&self) -> PastSearch {
        let own = &self.search.player;
        let has_cutoffs = own.algorithm.about().name != "minimax";
        let is_quick = self
            .recording
            .as_ref()
            .is_ok_and(|recording| recording.report.depth <= 4);
        let mut others = self
            .comparison
            .rivals
            .iter()
            .map(|rival| rival.player.clone())
            .filter(|rival| *rival.algorithm != *own.algorithm);
        let rival = if has_cutoffs && is_quick {
            others.next()
        } else {
            others.next_back()
        };
        let usual = PastSearch::fresh(self.search.game.clone());
        PastSearch {
            player: rival.unwrap_or_else(|| usual.player.clone()),
            ..usual
        }
    }

    /// Shows the finished search.
    pub fn show_result(&mut self) {
        if let (Ok(recording), Some(style)) = (&self.recording, &self.style) {
            self.opened = OpenBranches::at_first(recording, style.open_plies);
            self.step = TreeStep::MAX;
            self.next_step = None;
            self.selected = Tree::ROOT;
            self.camera.wants_fit = true;
        }
    }

    pub fn title(&self) -> String {
        tr!(
            tree_title,
            player = self.search.player.technical_name(),
            side = self.search.game.mover()
        )
    }

    /// Why there is no tree to show.
    fn excuse(&self, crash: Option<&str>) -> String {
        let PastSearch { game, player, .. } = &self.search;
        match (crash, &self.style, game.outcome()) {
            (Some(cause), ..) => tr!(tree_crashed, cause),
            (None, Some(_), _) => tr!(tree_recording).into(),
            (None, None, Some(outcome)) => words::sentence(&outcome.summary()),
            (None, None, None) => tr!(tree_no_lines, algorithm = player.algorithm.about().label),
        }
    }

    fn settings(&mut self, ui: &mut Ui, roster: &mut Roster) {
        let frame = Frame::new().inner_margin(Margin {
            bottom: 0,
            ..Margin::same(PANEL_MARGIN)
        });
        Panel::top(ui.id().with("settings"))
            .frame(frame)
            .resizable(false)
            .show_separator_line(false)
            .show(ui, |ui| {
                ui.set_max_width(ui.available_width().min(60.0 * GAP));
                if let Some(PlayerSpec::BuiltIn(player)) = picker::parts(
                    ui,
                    &PlayerSpec::BuiltIn(self.search.player.clone()),
                    roster,
                    true,
                ) {
                    self.change_player(player);
                }
            });
    }

    /// Fills `ui`.
    pub fn show(&mut self, ui: &mut Ui, roster: &mut Roster, has_keyboard: bool) {
        self.settings(ui, roster);
        let controls = Panel::bottom(ui.id().with("replay"))
            .frame(Frame::new().inner_margin(PANEL_MARGIN))
            .resizable(false)
            .show_separator_line(false);
        controls.show(ui, |ui| self.replay_controls(ui, has_keyboard));
        let recording = match &self.recording {
            Ok(recording) => recording,
            Err(crash) => {
                widgets::centred(
                    ui,
                    ui.available_rect_before_wrap(),
                    &self.excuse(crash.as_deref()),
                    Face::Body,
                );
                return;
            }
        };
        let placed = arrange(&recording.tree, &self.opened, self.selected, self.step);
        match (TreeCanvas {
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

    /// Marks the path to the selected node as open, so that selecting another node collapses nothing.
    fn keep_path_open(&mut self) {
        if let Ok(recording) = &self.recording {
            self.opened
                .branches
                .extend(recording.tree.ancestry(self.selected).skip(1));
        }
    }
}
