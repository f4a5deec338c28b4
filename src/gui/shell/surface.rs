//! The parts of the window that systems draw on with egui.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{
    App, ClearColor, Deref, IntoScheduleConfigs, Res, ResMut, Resource, State, World,
};
use bevy_egui::egui::{self, Align, Context, Id, LayerId, Rect, Ui, UiBuilder, vec2};

use super::{Layout, Panels, Pass, Screen, UserSettings, has_large_board};
use crate::gui::theme::{self, GAP, PANEL_MARGIN, Palette, TOP_BAR};
use crate::gui::widgets;
use crate::store::ThemeChoice;

pub fn plugin(app: &mut App) {
    app.insert_resource(Layout::new(theme::SMALLEST_WINDOW.into(), 1.0))
        .insert_resource(Room {
            top_bar: Rect::ZERO,
            side_panel: Rect::ZERO,
        })
        .init_resource::<ClearColor>()
        .add_systems(
            Panels,
            (paint_top_bar, paint_side_panel.run_if(has_large_board))
                .chain()
                .in_set(Pass::Frame),
        );
}

/// egui's context. It is missing until the first frame has been drawn.
#[derive(Resource, Deref)]
pub struct Egui(Context);

impl Egui {
    /// Whether a click at this point belongs to a menu or a dialog.
    pub fn covers(&self, point: egui::Pos2) -> bool {
        let above_panels = |layer: LayerId| {
            layer == super::file_dialog::path_box_layer()
                || ![egui::Order::Background, egui::Order::Tooltip].contains(&layer.order)
        };
        egui::Popup::is_any_open(self) || self.layer_id_at(point).is_some_and(above_panels)
    }
}

/// The theme that egui has, and whether its motion is reduced.
#[derive(Resource, PartialEq)]
struct AppliedStyle(ThemeChoice, bool);

/// What is still free in this pass.
#[derive(Resource)]
struct Room {
    top_bar: Rect,
    side_panel: Rect,
}

/// Runs the [`Panels`] schedule. It must be called within one of egui's passes.
pub fn draw_panels(world: &mut World, ctx: &Context) {
    let settings = world.resource::<UserSettings>();
    let layout = *world.resource::<Layout>();
    let style = AppliedStyle(settings.theme, settings.reduced_motion);
    ctx.set_zoom_factor(layout.zoom);
    widgets::use_piece_set(ctx, settings.pieces);
    if world.get_resource() != Some(&style) {
        theme::apply(ctx, style.0, style.1);
        world.insert_resource(style);
    }
    if !world.contains_resource::<Egui>() {
        // The board has to zoom along with the panels, so zooming is left to the settings.
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        // New fonts cannot be used until the next pass.
        ctx.set_fonts(theme::fonts());
        return world.insert_resource(Egui(ctx.clone()));
    }
    widgets::limit_pasting(ctx);
    let window = ctx.viewport_rect();
    let top = if world.resource::<State<Screen>>().is_full_screen {
        0.0
    } else {
        TOP_BAR
    };
    *world.resource_mut::<Room>() = Room {
        top_bar: window
            .with_max_y(TOP_BAR)
            .shrink2(vec2(PANEL_MARGIN.into(), 0.0)),
        side_panel: window
            .with_min_y(top)
            .with_min_x(window.right() - layout.panel_width),
    };
    world.run_schedule(Panels);
}

#[derive(SystemParam)]
pub struct Surface<'w> {
    egui: Res<'w, Egui>,
    screen: Res<'w, State<Screen>>,
    room: ResMut<'w, Room>,
}

impl Surface<'_> {
    fn ui(&self, id: Id, rect: Rect, layout: egui::Layout) -> Ui {
        let builder = UiBuilder::new()
            .layer_id(LayerId::background())
            .max_rect(rect)
            .layout(layout);
        Ui::new(self.egui.0.clone(), id, builder)
    }

    /// The whole window, for painting at given places. Each system needs its own `name`.
    pub fn window(&self, name: &str) -> Ui {
        self.ui(
            Id::new(name),
            self.egui.viewport_rect(),
            egui::Layout::default(),
        )
    }

    /// The whole window above any notice, for a page that has no side panel.
    pub fn page(&self, name: &str) -> Ui {
        let rect = self
            .egui
            .viewport_rect()
            .with_max_y(self.room.side_panel.bottom());
        self.ui(Id::new(name), rect, egui::Layout::default())
    }

    /// Everything below the top bar and left of the side panel.
    pub fn main_area(&self) -> Ui {
        let rect = self
            .egui
            .viewport_rect()
            .with_min_y(TOP_BAR)
            .with_max_x(self.room.side_panel.left());
        self.ui(
            Id::new(("main area", self.screen.get())),
            rect,
            egui::Layout::default(),
        )
    }

    /// The side panel. Each screen keeps its own scroll position in it.
    pub fn side_panel(&self) -> Ui {
        self.ui(
            Id::new(("side panel", self.screen.get())),
            self.room.side_panel,
            egui::Layout::default(),
        )
    }

    /// A second panel, on the left of the window, for a screen that has made room for one.
    pub fn left_panel(&self, width: f32) -> Ui {
        let rect = self
            .egui
            .viewport_rect()
            .with_min_y(TOP_BAR)
            .with_max_x(width);
        let ui = self.ui(
            Id::new(("left panel", self.screen.get())),
            rect,
            egui::Layout::default(),
        );
        ui.painter().rect_filled(rect, 0, Palette::of(&ui).panel);
        ui
    }

    /// Draws at the foot of the side panel, which gives up that room so that none of its controls is covered.
    pub(super) fn under_side_panel(&mut self, name: &str, contents: impl FnOnce(&mut Ui)) {
        let room = self.room.side_panel.shrink(GAP);
        let area = egui::Area::new(Id::new(name))
            .pivot(egui::Align2::LEFT_BOTTOM)
            .fixed_pos(room.left_bottom())
            .show(&self.egui, |ui| {
                ui.set_width(room.width());
                ui.horizontal(contents);
            });
        self.room.side_panel.max.y -= (area.response.rect.height() + GAP).min(room.height() / 3.0);
    }

    /// Adds controls to the top bar, after those that are already on its left.
    pub fn top_bar_left<R>(&mut self, name: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
        let ui = &mut self.ui(
            Id::new(name),
            self.room.top_bar,
            egui::Layout::left_to_right(Align::Center),
        );
        let result = contents(ui);
        self.room.top_bar.min.x = ui.min_rect().right() + GAP;
        result
    }

    /// Adds controls to the top bar from right to left, before those that are already on its right.
    pub fn top_bar_right<R>(&mut self, name: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
        let ui = &mut self.ui(
            Id::new(name),
            self.room.top_bar,
            egui::Layout::right_to_left(Align::Center),
        );
        let result = contents(ui);
        self.room.top_bar.max.x = ui.min_rect().left() - GAP;
        result
    }
}

pub(super) fn paint_top_bar(
    surface: Surface,
    screen: Res<State<Screen>>,
    mut clear_color: ResMut<ClearColor>,
) {
    let ui = surface.window("top bar");
    let palette = Palette::of(&ui);
    if !screen.is_full_screen {
        ui.painter()
            .rect_filled(ui.max_rect().with_max_y(TOP_BAR), 0, palette.panel);
    }
    // egui is drawn over Bevy's sprites. A full-window screen may have its board in the side panel,
    // so there the panel is left unpainted, and gets its colour from the window.
    clear_color.0 = theme::to_bevy(if has_large_board(screen) {
        palette.background
    } else {
        palette.panel
    });
}

fn paint_side_panel(surface: Surface) {
    let ui = surface.window("side panel");
    ui.painter()
        .rect_filled(surface.room.side_panel, 0, Palette::of(&ui).panel);
}
