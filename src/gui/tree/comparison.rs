//! Minimax and alpha-beta side by side: the same move, and how many positions each needed.

use bevy_egui::egui::{Rect, Sense, Ui, vec2};

use crate::chess::{Game, notation};
use crate::ai::explain::comparison::rivals;
use crate::gui::theme::{Face, GAP, Palette, RADIUS};
use crate::gui::widgets;
use crate::session::job::{Job, Waker};
use crate::session::player::BuiltIn;
use crate::ai::search::{Limits, Report};
use crate::text::words;

/// A search's place among the rivals, its report, and whether that is final.
type News = (usize, Report, bool);

pub struct Comparison {
    rivals: [(&'static str, BuiltIn); 3],
    reports: [Option<(Report, bool)>; 3],
    job: Job<News>,
}

impl Comparison {
    pub fn start(game: Game, player: &BuiltIn, waker: Waker) -> Self {
        let rivals = rivals(player);
        let searches = rivals.clone();
        let job = Job::spawn("comparison", waker, move |outbox| {
            let limits = Limits {
                stop: outbox.stop.clone(),
                ..Limits::default()
            };
            // The quickest first, since minimax may take very long.
            for (
                index,
                (
                    _,
                    BuiltIn {
                        algorithm,
                        settings,
                        seed,
                    },
                ),
            ) in searches.iter().enumerate().rev()
            {
                let report =
                    algorithm.search(&game, settings, seed.unwrap_or(0), &limits, &mut |report| {
                        outbox.send((index, report.clone(), false))
                    });
                report
                    .into_iter()
                    .for_each(|report| outbox.send((index, report, true)));
            }
        });
        Self {
            rivals,
            reports: [None, None, None],
            job,
        }
    }

    /// Returns the search whose tree was asked for.
    pub fn show(&mut self, ui: &mut Ui, game: &Game, shown: &BuiltIn) -> Option<BuiltIn> {
        for (index, report, is_final) in self.job.messages().flatten() {
            self.reports[index] = Some((report, is_final));
        }
        let palette = Palette::of(ui);
        let most = self
            .reports
            .iter()
            .flatten()
            .map(|(report, _)| report.nodes)
            .max()
            .unwrap_or(1)
            .max(1);
        let mut clicked = None;
        for ((name, rival), report) in self.rivals.iter().zip(&self.reports) {
            let figure = match report {
                Some((report, true)) => format!(
                    "{} · {}",
                    notation::san(game.board(), report.best),
                    words::count(report.nodes)
                ),
                Some((report, false)) => format!("{} so far", words::count(report.nodes)),
                None => "…".into(),
            };
            let row = ui.scope(|ui| {
                ui.spacing_mut().item_spacing.y = GAP / 2.0;
                widgets::ends(
                    ui,
                    (name, Face::Button, palette.text),
                    (&figure, Face::Small, palette.muted),
                );
                let (room, _) =
                    ui.allocate_exact_size(vec2(ui.available_width(), 1.25 * GAP), Sense::hover());
                let share = report
                    .as_ref()
                    .map_or(0.0, |(report, _)| report.nodes as f32 / most as f32);
                let is_shown = rival.to_string() == shown.to_string();
                let bar = Rect::from_min_size(
                    room.min,
                    vec2((room.width() * share).max(3.0), room.height()),
                );
                ui.painter().rect_filled(
                    bar,
                    RADIUS / 2,
                    if is_shown {
                        palette.accent
                    } else {
                        palette.neutral
                    },
                );
            });
            let response = ui.interact(row.response.rect, ui.id().with(name), Sense::click());
            if response
                .on_hover_cursor(bevy_egui::egui::CursorIcon::PointingHand)
                .on_hover_text("Show this search’s tree")
                .clicked()
            {
                clicked = Some(rival.clone());
            }
        }
        clicked
    }
}
