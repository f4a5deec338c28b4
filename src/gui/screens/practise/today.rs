//! The card at the top of the home page: the one button, and the week so far.

use bevy_egui::egui::{Align, Align2, Layout, Rect, Stroke, Ui, UiBuilder, pos2, vec2};

use super::{MARGIN, PracticeScreen};
use crate::gui::theme::{CARD_RADIUS, CONTROL, Face, GAP, Palette};
use crate::gui::widgets::{self, Button, Icon};
use crate::model::practice::progress::week_of;

const HEIGHT: f32 = 20.0 * GAP;
const WEEK_WIDTH: f32 = 36.0 * GAP;
const DAY_RADIUS: f32 = 1.75 * GAP;

pub fn show(ui: &mut Ui, practise: &mut PracticeScreen) {
    let palette = Palette::of(ui);
    let (_, card) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
    ui.painter().rect_filled(card, CARD_RADIUS, palette.card);
    let inside = card.shrink(MARGIN);
    let divide = inside.right() - WEEK_WIDTH - 4.0 * GAP;
    ui.painter()
        .vline(divide, inside.y_range(), Stroke::new(1.0, palette.outline));
    let mut part =
        |rect: Rect| ui.new_child(UiBuilder::new().max_rect(rect.translate(vec2(0.0, -GAP / 4.0))));
    plan(&mut part(inside.with_max_x(divide - GAP)), practise);
    week(
        &mut part(inside.with_min_x(inside.right() - WEEK_WIDTH)),
        practise,
    );
}

fn plan(ui: &mut Ui, practise: &mut PracticeScreen) {
    let palette = Palette::of(ui);
    let plan = practise.plan();

    let contents = plan.headline(practise.mistakes_due().count());
    let (headline, button, tip, aside) = match practise.is_done_for_today() {
        true => (
            tr!(practise_today_done).into(),
            tr!(practise_more),
            tr!(practise_more_tip),
            practise.summary(),
        ),
        false => (
            contents.clone(),
            tr!(practise_start),
            contents.as_str(),
            tr!(practise_about_minutes, minutes = plan.minutes()),
        ),
    };
    widgets::label(
        ui,
        tr!(practise_today_heading),
        Face::Heading,
        palette.muted,
    );
    ui.add_space(1.5 * GAP);
    widgets::ends(
        ui,
        (&headline, Face::Display, palette.text),
        ("", Face::Small, palette.muted),
    );
    let row = ui
        .max_rect()
        .with_min_y(ui.max_rect().bottom() - CONTROL - GAP)
        .translate(vec2(0.0, GAP / 4.0));
    let ui = &mut ui.new_child(
        UiBuilder::new()
            .max_rect(row)
            .layout(Layout::left_to_right(Align::Center)),
    );
    if Button::new(button, tip)
        .large()
        .width(20.0 * GAP)
        .clicked(ui)
    {
        practise.clear_hand();
        practise.begin_today();
    }
    ui.add_space(GAP);
    widgets::muted(ui, aside);
}

fn week(ui: &mut Ui, practise: &PracticeScreen) {
    let palette = Palette::of(ui);
    let progress = &practise.progress;
    let room = ui.max_rect();
    let streak = match progress.streak(practise.today) {
        days @ 2.. => tr!(practise_streak, days),
        _ => String::new(),
    };
    widgets::ends(
        ui,
        (tr!(practise_week_heading), Face::Heading, palette.muted),
        (&streak, Face::Small, palette.muted),
    );
    let mut first_tries: u32 = 0;
    let mut tried: u32 = 0;
    for (place, date) in week_of(practise.today).into_iter().enumerate() {
        let count = progress.on_day(date).count;
        let is_today = date == practise.today;
        let centre = pos2(
            room.left() + DAY_RADIUS + place as f32 * (room.width() - 2.0 * DAY_RADIUS) / 6.0,
            room.top() + 6.0 * GAP,
        );
        if count.tried > 0 {
            ui.painter()
                .circle_filled(centre, DAY_RADIUS, palette.selection);
            Icon::Tick.paint(ui, centre, palette.text);
        }
        if is_today || count.tried == 0 {
            ui.painter().circle_stroke(
                centre,
                DAY_RADIUS - 2.0,
                Stroke::new(
                    2.0,
                    if is_today {
                        palette.accent
                    } else {
                        palette.outline
                    },
                ),
            );
        }
        let (face, ink) = if is_today {
            (Face::Heading, palette.text)
        } else {
            (Face::Tiny, palette.muted)
        };
        ui.painter().text(
            centre + vec2(0.0, 3.5 * GAP),
            Align2::CENTER_CENTER,
            tr!(practise_weekday, day = place + 1),
            face.font(),
            ink,
        );
        first_tries += count.first_tries;
        tried += count.tried;
    }
    ui.add_space(10.25 * GAP);
    widgets::muted(
        ui,
        match tried {
            0 => tr!(practise_week_empty).into(),
            _ => tr!(practise_week_solved, right = first_tries, tried),
        },
    );
}
