//! The program's name and the tabs, along the top of the window.

use bevy::input::ButtonState;
use bevy::prelude::{
    App, IntoScheduleConfigs, Local, MessageReader, MouseButton, NextState, PreUpdate, Res, ResMut,
    Resource, State, resource_exists,
};
use bevy::window::WindowEvent;
use bevy_egui::egui::{
    Pos2, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, pos2, vec2,
};

use super::{Egui, Layout, Panels, Pass, Screen, Surface, Tabs, has_tabs, surface};
use crate::gui::theme::{Face, GAP, Palette, RADIUS, TOP_BAR};
use crate::gui::widgets::{self};

/// Where each tab was last drawn.
#[derive(Resource, Default)]
struct TabRects(Vec<(Screen, Rect)>);

pub fn plugin(app: &mut App) {
    app.init_resource::<TabRects>()
        .add_systems(PreUpdate, open_on_press.run_if(resource_exists::<Egui>));
    app.add_systems(
        Panels,
        (title, tabs.run_if(has_tabs))
            .chain()
            .in_set(Pass::Frame)
            .after(surface::paint_top_bar),
    );
}

/// In a narrower window than this, the tabs and the menus need the title's room.
const ROOM_FOR_TITLE: f32 = 1100.0;

/// The room that the menus take besides their names, with the profile's picture.
const AROUND_MENUS: f32 = 14.0 * GAP;

fn title(mut surface: Surface, layout: Res<Layout>, screen: Res<State<Screen>>) {
    if layout.window.x < ROOM_FOR_TITLE || screen.is_full_screen {
        return;
    }
    surface.top_bar_left("title", |ui| {
        widgets::label(ui, "Paper Machine", Face::Title, Palette::of(ui).text);
        ui.allocate_space(vec2(2.0 * GAP, 0.0));
    });
}

/// Opens a tab in the very frame of the press. egui would report the click only after the old screen had been drawn
/// once more, which takes 50 ms without a graphics card.
fn open_on_press(
    mut events: MessageReader<WindowEvent>,
    mut pointer: Local<Pos2>,
    rects: Res<TabRects>,
    ctx: Res<Egui>,
    layout: Res<Layout>,
    screen: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
) {
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(moved) => {
                *pointer = pos2(moved.position.x, moved.position.y) / layout.zoom
            }
            WindowEvent::MouseButtonInput(input)
                if (input.button, input.state) == (MouseButton::Left, ButtonState::Pressed) =>
            {
                // A text box needs that last frame, to keep what was typed in it.
                let is_free = screen.has_tabs && !ctx.covers(*pointer) && !ctx.text_edit_focused();
                if let Some(&(pressed, _)) = rects
                    .0
                    .iter()
                    .find(|(tab, rect)| is_free && *screen != *tab && rect.contains(*pointer))
                {
                    next.set(pressed);
                }
            }
            _ => {}
        }
    }
}

fn tabs(
    mut surface: Surface,
    mut rects: ResMut<TabRects>,
    tabs: Res<Tabs>,
    screen: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
) {
    rects.0.clear();
    surface.top_bar_left("tabs", |ui| {
        let names = tabs.0.iter().map(|(tab, _)| (tab.name)());
        let widths = tab_widths(ui, names.collect());
        ui.spacing_mut().item_spacing.x = 0.0;
        for ((tab, is_busy), width) in tabs.0.iter().zip(widths) {
            let tip = match is_busy {
                true => &tr!(window_busy_tab, tip = (tab.tip)()),
                false => (tab.tip)(),
            };
            let button = tab_button(
                ui,
                (tab.name)(),
                tip,
                width,
                *screen == tab.screen,
                *is_busy,
            );
            rects.0.push((tab.screen, button.rect));
            if button.clicked() && *screen != tab.screen {
                next.set(tab.screen);
            }
        }
    });
}

/// The tabs are equally wide if their names allow it, and close up where the menus would otherwise have no room.
fn tab_widths(ui: &Ui, names: Vec<&str>) -> Vec<f32> {
    let width = |text| widgets::text_width(ui, text, Face::Strong);
    let menus = [tr!(tools_analyse), tr!(menus_file), tr!(menus_settings)].map(width);
    let room = ui.available_width() - menus.iter().sum::<f32>() - AROUND_MENUS;
    let names: Vec<f32> = names.into_iter().map(width).collect();
    let roomy: Vec<f32> = names
        .iter()
        .map(|name| (name + 3.0 * GAP).max(10.0 * GAP))
        .collect();
    if roomy.iter().sum::<f32>() <= room {
        return roomy;
    }
    let text: f32 = names.iter().sum();
    let count = names.len() as f32;
    let padding = ((room - text) / count).max(GAP);
    let squeeze = (room - padding * count) / text;
    names.iter().map(|name| name * squeeze + padding).collect()
}

/// A `busy` tab has a dot, for work that goes on while it is hidden.
fn tab_button(
    ui: &mut Ui,
    name: &str,
    tip: &str,
    width: f32,
    chosen: bool,
    busy: bool,
) -> Response {
    let palette = Palette::of(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(width, TOP_BAR), Sense::click());
    response.widget_info(|| WidgetInfo::selected(WidgetType::SelectableLabel, true, chosen, name));
    let color = if chosen || response.hovered() || response.has_focus() {
        palette.text
    } else {
        palette.muted
    };
    let galley = widgets::one_line(ui, name, Face::Strong, color, rect.width() - GAP / 2.0);
    if busy {
        ui.painter().circle_filled(
            rect.center() + vec2(galley.size().x / 2.0 + GAP, -GAP / 2.0),
            3.0,
            palette.accent,
        );
    }
    ui.painter()
        .galley(rect.center() - galley.size() / 2.0, galley, color);
    if response.has_focus() {
        let ring = rect.shrink2(vec2(0.0, GAP));
        ui.painter().rect_stroke(
            ring,
            RADIUS,
            Stroke::new(2.0, palette.text),
            StrokeKind::Inside,
        );
    }
    if chosen {
        ui.painter().rect_filled(
            rect.shrink2(vec2(width / 8.0, 0.0))
                .with_min_y(rect.bottom() - 3.0),
            0,
            palette.accent,
        );
    }
    response.on_hover_text(tip)
}
