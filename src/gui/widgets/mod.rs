//! The controls that the panels are made of, drawn to the theme.

mod button;
mod dropdown;
mod icon;
mod input;
mod panel;
mod text;

pub use button::{Button, segmented};
pub use dropdown::{Dropdown, menu, menu_item};
pub use icon::{Icon, paint_badge, paint_piece};
pub use input::{checkbox, slider};
pub use panel::{card, columns, heading, heading_with, side_panel, tinted_card};
pub use text::{label, muted, one_line, shortcut};
