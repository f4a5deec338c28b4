//! The controls that the panels are made of, drawn to the theme.

mod button;
mod chart;
mod dropdown;
mod icon;
mod input;
mod panel;
mod progress;
mod score_bar;
mod text;
mod typeset;

pub use button::{Button, button_row, link, paint_focus, paint_focus_around, segmented, tile};
pub use chart::{chart, save_chart, save_picture, take_picture_to_save};
pub use dropdown::{Dropdown, choice, command_item, described_row, menu, menu_item};
pub use icon::{
    Icon, paint_badge, paint_piece, paint_portrait, paint_svg, paint_tinted_svg, use_piece_set,
};
pub use input::{
    checkbox, labelled_slider, limit_pasting, signed_slider, slider, switch, text_area, text_box,
    text_box_as,
};
pub use panel::{
    above_move_list, card, closable_heading, columns, dialog, dialog_with_done, floating_card,
    folding_heading, heading, heading_with, list_card, list_row, side_panel, table_row,
    tinted_card,
};
pub use progress::{progress_bar, progress_bar_at};
pub use score_bar::score_bar;
pub use text::{
    announce, aside, begins_a_move, centred, ends, fitted, keyboard_is_free, label, lines, muted,
    one_line, paragraph, reserve_keyboard, shortcut, snug_line, text_width,
};
