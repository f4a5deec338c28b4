//! The review at a glance: each side's accuracy and grades, and the moments that mattered most.

use bevy_egui::egui::{
    Align2, CursorIcon, Id, Rect, Sense, Ui, Vec2, WidgetInfo, WidgetType, pos2, vec2,
};

use super::ReviewAction;
use crate::chess::Color;
use crate::game::LiveGame;
use crate::gui::panels::{grades, numbered_move};
use crate::gui::theme::{Face, GAP, Palette, RADIUS};
use crate::gui::widgets::{self, Button};
use crate::language::moves;
use crate::model::play::Reviewer;
use crate::review::{Grade, Review};
use crate::text::words;

const COLUMN: f32 = 3.5 * GAP;

pub fn tallies(ui: &mut Ui, review: &Review, live: &LiveGame) {
    let palette = Palette::of(ui);
    widgets::card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for side in [None, Some(Color::White), Some(Color::Black)] {
            let (row, response) =
                ui.allocate_exact_size(vec2(ui.available_width(), 2.5 * GAP), Sense::hover());
            let column = |index: usize| {
                pos2(
                    row.right() - GAP - (Grade::ALL.len() - 1 - index) as f32 * COLUMN,
                    row.center().y,
                )
            };
            let end = column(0) - vec2(COLUMN, 0.0);
            let Some(side) = side else {
                ui.painter().text(
                    end,
                    Align2::RIGHT_CENTER,
                    tr!(review_accuracy),
                    Face::Tiny.font(),
                    palette.muted,
                );
                for grade in Grade::ALL {
                    grades::paint_badge(ui, column(grade.index()), GAP, grade);
                    let badge = Rect::from_center_size(column(grade.index()), Vec2::splat(COLUMN));
                    ui.interact(badge, Id::new(grade.name()), Sense::hover())
                        .on_hover_text(grade.name());
                }
                continue;
            };
            let name = live.side_name(side);
            let accuracy = review.accuracy(side).map_or("–".into(), |accuracy| {
                tr!(per_cent, figure = words::decimal(accuracy, 0))
            });
            response.widget_info(|| {
                WidgetInfo::labeled(
                    WidgetType::Label,
                    true,
                    tr!(review_accuracy_of, name, accuracy),
                )
            });
            let name = widgets::one_line(
                ui,
                &name,
                Face::Button,
                palette.text,
                end.x - row.left() - 5.0 * GAP,
            );
            ui.painter().galley(
                row.left_center() - vec2(0.0, name.size().y / 2.0),
                name,
                palette.text,
            );
            ui.painter().text(
                end,
                Align2::RIGHT_CENTER,
                accuracy,
                Face::Strong.font(),
                palette.text,
            );
            for grade in Grade::ALL {
                let count = review.count(side, grade);
                let color = if count > 0 {
                    palette.text
                } else {
                    palette.neutral
                };
                ui.painter().text(
                    column(grade.index()),
                    Align2::CENTER_CENTER,
                    count,
                    Face::Button.font(),
                    color,
                );
            }
        }
    });
}

pub fn key_moments(ui: &mut Ui, reviewer: &Reviewer) -> Option<ReviewAction> {
    let palette = Palette::of(ui);
    let review = &reviewer.review;
    let mut action = None;
    let moments = review.key_moments(&reviewer.sides());
    widgets::card(ui, |ui| {
        ui.set_min_height(super::lesson::height(ui));
        ui.spacing_mut().item_spacing.y = 0.0;
        if review.progress() < 1.0 {
            widgets::muted(ui, tr!(review_looking));
            ui.add_space(GAP);
            return widgets::progress_bar(ui, review.progress());
        } else if moments.is_empty() {
            widgets::label(ui, tr!(review_no_key_moments), Face::Button, palette.text);
            return;
        }
        let bottom = ui.cursor().top() + 14.5 * GAP;
        for (ply, verdict, grade) in moments
            .iter()
            .filter_map(|&ply| Some((ply, review.verdict(ply)?, review.verdict(ply)?.grade()?)))
        {
            let played = moves::shown(&numbered_move(&review.game, ply));
            let title = format!("{played}   {}", grade.name());
            let sentence = verdict.sentence(reviewer.voice(review.game.position_at(ply).mover()));
            let width = ui.available_width();
            let words = ui.painter().layout(
                sentence.clone(),
                Face::Small.font(),
                palette.muted,
                width - 3.5 * GAP,
            );
            let (row, response) =
                ui.allocate_exact_size(vec2(width, words.size().y + 2.75 * GAP), Sense::click());
            response.widget_info(|| {
                WidgetInfo::labeled(WidgetType::Button, true, format!("{title}. {sentence}"))
            });
            if response.hovered() || response.has_focus() {
                ui.painter()
                    .rect_filled(row.expand2(vec2(GAP / 2.0, 0.0)), RADIUS, palette.hover);
            }
            grades::paint_badge(
                ui,
                row.min + vec2(1.25 * GAP, 2.25 * GAP),
                1.25 * GAP,
                grade,
            );
            let title =
                widgets::one_line(ui, &title, Face::Button, palette.text, width - 3.5 * GAP);
            ui.painter()
                .galley(row.min + vec2(3.5 * GAP, 1.0), title, palette.text);
            ui.painter()
                .galley(row.min + vec2(3.5 * GAP, 18.0), words, palette.muted);
            action = action
                .take()
                .or(response.clicked().then_some(ReviewAction::View(ply + 1)));
        }
        ui.add_space((bottom - ui.cursor().top()).max(0.0));
        if Button::new(
            tr!(review_first_key_moment),
            tr!(review_first_key_moment_tip),
        )
        .accented(true)
        .clicked(ui)
        {
            action = Some(ReviewAction::View(moments[0] + 1));
        }
    });
    action
}

/// Says where the game left the user's prepared lines.
pub fn departure(ui: &mut Ui, reviewer: &Reviewer) -> Option<ReviewAction> {
    let (ply, sentence) = reviewer.departure.as_ref()?;
    let label = widgets::muted(ui, sentence.to_string()).interact(Sense::click());
    let label = label
        .on_hover_cursor(CursorIcon::PointingHand)
        .on_hover_text(tr!(review_departure_tip));
    label.clicked().then_some(ReviewAction::View(ply + 1))
}
