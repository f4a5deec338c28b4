//! Which screen is in view, and the tabs that lead to each.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

pub fn plugin(app: &mut App) {
    app.init_resource::<Tabs>()
        .add_systems(Last, redraw_for_a_new_screen);
}

/// It is not an enum, so that each screen can declare its own state.
#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Screen {
    name: &'static str,
    pub(super) has_tabs: bool,
    has_large_board: bool,
    /// Whether it takes the whole monitor, with everything as large as fits.
    pub(super) is_full_screen: bool,
}

impl Screen {
    /// A screen with the board on the left, a panel on the right, and the tabs and menus above.
    pub const fn new(name: &'static str) -> Self {
        Self {
            name,
            has_tabs: true,
            has_large_board: true,
            is_full_screen: false,
        }
    }

    /// A screen with the tabs and menus, which paints over the board's place.
    pub const fn without_board(name: &'static str) -> Self {
        Self {
            has_large_board: false,
            ..Self::new(name)
        }
    }

    /// A screen that lays out the whole window itself, and must offer its own way back.
    pub const fn full_window(name: &'static str) -> Self {
        Self {
            name,
            has_tabs: false,
            has_large_board: false,
            is_full_screen: false,
        }
    }

    /// A full-window screen that is to be seen from across a room.
    pub const fn full_screen(name: &'static str) -> Self {
        Self {
            is_full_screen: true,
            has_large_board: true,
            ..Self::full_window(name)
        }
    }
}

/// A run condition for the parts of the window that a full-window screen hides.
pub fn has_tabs(screen: Res<State<Screen>>) -> bool {
    screen.has_tabs
}

/// A run condition for the board's coordinates and legend, which a small board beside other work does without.
pub fn has_large_board(screen: Res<State<Screen>>) -> bool {
    screen.has_large_board
}

pub struct Tab {
    pub screen: Screen,
    pub name: fn() -> &'static str,
    pub tip: fn() -> &'static str,
}

/// The tabs, in the order that their plugins were added. Each has a flag for work that goes on out of sight.
#[derive(Resource, Default)]
pub struct Tabs(pub(super) Vec<(Tab, bool)>);

impl Tabs {
    pub fn is_any_busy(&self) -> bool {
        self.0.iter().any(|&(_, is_busy)| is_busy)
    }

    pub fn set_busy(&mut self, screen: Screen, is_busy: bool) {
        for (_, busy) in self.0.iter_mut().filter(|(tab, _)| tab.screen == screen) {
            *busy = is_busy;
        }
    }
}

pub trait AddTab {
    fn add_tab(&mut self, tab: Tab) -> &mut Self;
}

impl AddTab for App {
    fn add_tab(&mut self, tab: Tab) -> &mut Self {
        self.world_mut().resource_mut::<Tabs>().0.push((tab, false));
        self
    }
}

fn redraw_for_a_new_screen(next: Res<NextState<Screen>>, mut redraw: MessageWriter<RequestRedraw>) {
    if !matches!(*next, NextState::Unchanged) {
        redraw.write(RequestRedraw);
    }
}
