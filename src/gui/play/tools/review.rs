//! The review of the game on the board, filled in as the results come.

use bevy_egui::egui::Ui;

use super::exercise::Exercise;
use super::review_graph;
use crate::chess::{Color, notation};
use crate::gui::board::arrows;
use crate::gui::game::{move_list, numbered_move, side_name};
use crate::gui::layout::BoardFrame;
use crate::gui::services::Services;
use crate::gui::theme::board::{ARROWS, DANGER};
use crate::gui::theme::{Face, GAP, Palette, is_roomy};
use crate::gui::widgets::{self, Button};
use crate::session::job::{Job, Waker};
use crate::session::game::LiveGame;
use crate::session::review::{self, Assessment, Label, Review, Verdict};

pub struct Reviewer {
    review: Review,
    serial: u64,
    job: Job<(usize, Assessment)>,
    /// Whose mistakes are gone through: the user's own, in a game that they played.
    sides: Vec<Color>,
    pub exercise: Option<Exercise>,
}

impl Reviewer {
    pub fn start(live: &LiveGame, waker: &Waker) -> Self {
        let game = live.game().clone();
        let job = Job::spawn("review", waker.clone(), move |outbox| {
            review::assess_game(&game, &outbox.stop, |ply, found| outbox.send((ply, found)))
        });
        let sides = live
            .lone_human()
            .filter(|_| !live.is_studying())
            .map_or(Color::ALL.into(), |side| vec![side]);
        Self {
            review: Review::new(live.game().clone()),
            serial: live.serial(),
            job,
            sides,
            exercise: None,
        }
    }

    /// An AI's answer that arrives meanwhile does not make it another game.
    pub fn is_of(&self, live: &LiveGame) -> bool {
        live.serial() == self.serial && live.game().moves().starts_with(self.review.game.moves())
    }

    pub fn take_news(&mut self, services: &mut Services) {
        for message in self.job.messages() {
            match message {
                Ok((ply, assessment)) => self.review.add(ply, assessment),
                Err(crash) => services.complain(
                    format!("the review stopped: {crash}"),
                    "Close it, and try again.",
                ),
            }
        }
        self.exercise
            .iter_mut()
            .for_each(|exercise| exercise.take_news(services));
    }

    /// The first fault at or after `ply` that is at least this bad.
    fn next_fault(&self, ply: usize, least: Label) -> Option<usize> {
        let faults = self
            .sides
            .iter()
            .flat_map(|&side| self.review.verdicts_on(side));
        faults
            .filter(|&(at, verdict)| at >= ply && verdict.label() >= Some(least))
            .map(|(at, _)| at)
            .min()
    }

    fn fault_on_board(&self, shown: &LiveGame) -> Option<(usize, &Verdict)> {
        let ply = shown.viewed_ply().checked_sub(1)?;
        let verdict = self.review.verdict(ply)?;
        (self.exercise.is_none() && verdict.fault.is_some()).then_some((ply, verdict))
    }

    pub fn caption(&self, shown: &LiveGame) -> Option<String> {
        self.fault_on_board(shown)
            .map(|_| "Blue is the better move; red is the reply to the one played".into())
    }

    /// After a fault: the better move, and the reply that punishes it.
    pub fn over_board(&self, ui: &Ui, frame: BoardFrame, shown: &LiveGame) {
        if let Some(exercise) = &self.exercise {
            return exercise.over_board(ui, frame);
        }
        let Some((ply, verdict)) = self.fault_on_board(shown) else {
            return;
        };
        for (line, ply, color) in [
            (&verdict.refutation, ply + 1, DANGER),
            (&verdict.best, ply, ARROWS[0]),
        ] {
            line.iter().take(1).for_each(|&mv| {
                arrows::of_move(
                    ui,
                    frame,
                    self.review.game.position_at(ply).board(),
                    mv,
                    color,
                )
            });
        }
    }

    /// Returns whether it was closed.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        live: &mut LiveGame,
        orientation: &mut Color,
        bottom: f32,
    ) -> bool {
        if let Some(ply) = self.exercise.as_ref().map(|exercise| exercise.ply) {
            let (left, next) = (
                widgets::closable_heading(ui, "TRY AGAIN", ""),
                self.next_fault(ply + 1, Label::Mistake),
            );
            if self
                .exercise
                .as_mut()
                .is_some_and(|exercise| exercise.show(ui, &self.review, next.is_some()))
                || left
            {
                live.view(ply + 1);
                self.set_exercise(next.filter(|_| !left), orientation);
            }
            return false;
        }
        let progress = self.review.progress();
        let closed = widgets::closable_heading(
            ui,
            "REVIEW",
            &if progress < 1.0 {
                format!("{:.0}% done", 100.0 * progress)
            } else {
                String::new()
            },
        );
        let height = if is_roomy(ui) { 13.0 * GAP } else { 7.0 * GAP };
        let mut wanted = review_graph::show(ui, &self.review, live.viewed_ply(), height);
        self.show_tallies(ui, live);
        self.show_move(ui, live.viewed_ply());
        widgets::columns(ui, |[next, retry]| {
            let fault = self
                .next_fault(live.viewed_ply(), Label::Inaccuracy)
                .or(self.next_fault(0, Label::Inaccuracy));
            if Button::new(
                "Next fault",
                "Go to the next inaccuracy, mistake or blunder",
            )
            .enabled(fault.is_some())
            .clicked(next)
            {
                wanted = fault.map(|ply| ply + 1);
            }
            let here = live
                .viewed_ply()
                .checked_sub(1)
                .filter(|&ply| live.is_viewing_past() && self.review.remark(ply).is_some());
            let first = here.or(self.next_fault(0, Label::Mistake)).or(fault);
            if Button::new(
                "Try again",
                "Find the better move yourself, for each mistake in turn",
            )
            .accented(true)
            .enabled(first.is_some())
            .clicked(retry)
            {
                self.set_exercise(first, orientation);
            }
        });
        let mark = |ply| Some(self.review.verdict(ply)?.label()?.mark().into());
        let clicked = move_list::show_with_notes(ui, live.game(), live.viewed_ply(), bottom, &mark);
        clicked
            .or(wanted)
            .into_iter()
            .for_each(|ply| live.view(ply));
        closed
    }

    fn set_exercise(&mut self, ply: Option<usize>, orientation: &mut Color) {
        self.exercise = ply.map(|ply| Exercise::new(&self.review, ply));
        *orientation = ply.map_or(*orientation, |ply| self.review.game.position_at(ply).mover());
    }

    fn show_tallies(&self, ui: &mut Ui, live: &LiveGame) {
        let palette = Palette::of(ui);
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let mut row = |style, name: &str, [white, black]: [String; 2]| {
                widgets::table_row(ui, false, style, name, &[(&white, 0.64), (&black, 1.0)])
            };
            let short = |side| {
                side_name(live, side)
                    .split(',')
                    .next()
                    .unwrap_or_default()
                    .chars()
                    .take(14)
                    .collect()
            };
            row((Face::Tiny, palette.muted), "", Color::ALL.map(short));
            row(
                (Face::Strong, palette.text),
                "Accuracy",
                Color::ALL.map(|side| {
                    self.review
                        .accuracy(side)
                        .map_or("–".into(), |accuracy| format!("{accuracy:.0}%"))
                }),
            );
            for (label, name) in
                Label::ALL
                    .into_iter()
                    .zip(["Inaccuracies", "Mistakes", "Blunders"])
            {
                row(
                    (Face::Small, palette.muted),
                    &format!("{name} {}", label.mark()),
                    Color::ALL.map(|side| self.review.count(side, label).to_string()),
                );
            }
        });
    }

    /// The card keeps its height, so that the list below stays still.
    fn show_move(&self, ui: &mut Ui, viewed: usize) {
        let (palette, game) = (Palette::of(ui), &self.review.game);
        widgets::card(ui, |ui| {
            ui.set_min_height(7.5 * GAP);
            ui.spacing_mut().item_spacing.y = GAP / 2.0;
            let Some((ply, verdict)) = viewed
                .checked_sub(1)
                .and_then(|ply| Some((ply, self.review.verdict(ply)?)))
            else {
                widgets::muted(ui, "Step through the game, or click on the graph.");
                return;
            };
            widgets::label(
                ui,
                numbered_move(game, ply) + verdict.label().map_or("", Label::mark),
                Face::Strong,
                palette.text,
            );
            let sound = || match verdict
                .best
                .first()
                .filter(|&&best| best != game.moves()[ply])
            {
                Some(&best) => format!(
                    "A sound move. The search prefers {}.",
                    notation::san(game.position_at(ply).board(), best)
                ),
                None => "The best move.".into(),
            };
            widgets::announce(&widgets::label(
                ui,
                self.review.remark(ply).unwrap_or_else(sound),
                Face::Button,
                palette.text,
            ));
        });
    }
}
