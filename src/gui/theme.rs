//! Every colour, size and radius, for dark and light. The heat scale, which exported pictures
//! share, is in `picture::heat_scale`.

use std::sync::Arc;
use std::time::Duration;

use bevy_egui::egui::{self, Color32, FontFamily, FontId, Stroke, vec2};

use crate::picture;
use crate::picture::heat_scale::Rgb;
use crate::store::ThemeChoice;

pub struct Palette {
    pub background: Color32,
    pub panel: Color32,
    pub card: Color32,
    pub hover: Color32,
    pub outline: Color32,
    pub text: Color32,
    pub muted: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    /// The background of a list's selected row.
    pub selection: Color32,
    /// The second player's colour, where `accent` is the first player's.
    pub rival: Color32,
    /// The colour of draws, and of bars that are not selected.
    pub neutral: Color32,
    pub warning: Color32,
    pub warning_card: Color32,
    /// The colour of something solved or finished.
    pub success: Color32,
    pub success_card: Color32,
    pub shadow: Color32,
    /// The colours of a review's grades, from brilliant to blunder.
    pub grades: [Color32; 6],
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

/// Converts an egui colour to a Bevy colour, for sprites.
pub fn to_bevy(color: Color32) -> bevy::color::Color {
    bevy::color::Color::srgb_u8(color.r(), color.g(), color.b())
}

pub const fn from_rgb([red, green, blue]: Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// Converts an egui colour for a saved picture.
pub fn to_rgb(color: Color32) -> Rgb {
    [color.r(), color.g(), color.b()]
}

const DARK: Palette = Palette {
    background: rgb(0x16181c),
    panel: rgb(0x1d2027),
    card: rgb(0x272b34),
    hover: rgb(0x323743),
    outline: rgb(0x383d4a),
    text: rgb(0xe8eaee),
    muted: rgb(0x9aa1b0),
    accent: rgb(0x5aa7f0),
    on_accent: rgb(0x0e1620),
    selection: rgb(0x30506e),
    rival: rgb(0xe07a26),
    neutral: rgb(0x667085),
    warning: rgb(0xf0a35a),
    warning_card: rgb(0x3b2d20),
    success: rgb(0x6fbf73),
    success_card: rgb(0x213a29),
    shadow: Color32::from_black_alpha(110),
    grades: [
        rgb(0x3cc8c0),
        rgb(0x7fb2f5),
        rgb(0x6fbf73),
        rgb(0xe8c840),
        rgb(0xf5954a),
        rgb(0xf4645f),
    ],
};

const LIGHT: Palette = Palette {
    background: rgb(0xe9e7e2),
    panel: rgb(0xf6f5f2),
    card: rgb(0xffffff),
    hover: rgb(0xebeef3),
    outline: rgb(0xd5d3cd),
    text: rgb(0x1d2027),
    muted: rgb(0x5f6673),
    accent: rgb(0x1f6cb8),
    on_accent: rgb(0xffffff),
    selection: rgb(0xcfe3f7),
    rival: rgb(0xc95f0c),
    neutral: rgb(0xa9afba),
    warning: rgb(0x9a4a05),
    warning_card: rgb(0xfcebd9),
    success: rgb(0x2c7d35),
    success_card: rgb(0xdff1df),
    shadow: Color32::from_black_alpha(40),
    grades: [
        rgb(0x0b7f7a),
        rgb(0x2a62c4),
        rgb(0x2c7d35),
        rgb(0x8a6d00),
        rgb(0xb85408),
        rgb(0xc4271f),
    ],
};

impl Palette {
    pub fn chosen(choice: ThemeChoice) -> &'static Self {
        match choice {
            ThemeChoice::Dark => &DARK,
            ThemeChoice::Light => &LIGHT,
        }
    }

    pub fn of(ui: &egui::Ui) -> &'static Self {
        if ui.visuals().dark_mode {
            &DARK
        } else {
            &LIGHT
        }
    }
}

/// The board is the same in both themes. Lengths are in squares.
pub mod board {
    use super::{Color32, Duration, rgb};
    use crate::picture::board::WOOD;
    use crate::store::BoardColours;

    /// The colours of the light and the dark squares.
    pub const SQUARES: [Color32; 2] = [super::from_rgb(WOOD[0]), super::from_rgb(WOOD[1])];

    pub fn squares(colours: BoardColours) -> [Color32; 2] {
        match colours {
            BoardColours::Wood => SQUARES,
            BoardColours::Green => [rgb(0xe9ebd3), rgb(0x7a9a62)],
            BoardColours::Blue => [rgb(0xdde4ea), rgb(0x7f9db5)],
            BoardColours::Grey => [rgb(0xe0e0de), rgb(0x94969a)],
        }
    }

    /// The background of a figure that stands out, for a value below zero, at zero and above it.
    pub const PILLS: [Color32; 3] = [rgb(0x8f4306), rgb(0x454a56), rgb(0x17508f)];
    pub const ON_PILL: Color32 = rgb(0xffffff);

    /// The colour of an arrow or circle, from its initial in PGN. The user draws in green.
    pub fn drawn(initial: char) -> Color32 {
        match initial {
            'R' => DANGER,
            'B' => ARROWS[0],
            'Y' => rgb(0xc98a00),
            _ => rgb(0x1f7a3d),
        }
    }

    /// The rim and the face of a lesson's medal.
    pub const MEDAL: [Color32; 2] = [rgb(0xf0a818), rgb(0xffcf3d)];
    pub const PREMOVE: Color32 = rgb(0x5b3fa0);
    pub const DANGER: Color32 = rgb(0xb3261e);
    pub const LAST_MOVE: Color32 = rgb(0xf5c518);
    pub const SELECTED: Color32 = rgb(0x3f9a5c);
    /// How strongly a highlight tints a square, from 0 to 1.
    pub const MARK_TINT: f32 = 0.5;
    pub const TARGET: Color32 = rgb(0x14301e);
    pub const TARGET_OPACITY: f32 = 0.76;
    pub const CHECK: Color32 = rgb(0xe8231a);
    /// The arrow colours for a player's own moves, and for the replies that it expects.
    pub const ARROWS: [Color32; 2] = [rgb(0x14569e), rgb(0x2b2f38)];
    pub const ARROW_WIDTH: f32 = 0.16;
    /// White's and Black's parts of the evaluation bar.
    pub const SIDES: [Color32; 2] = [rgb(0xf4f4f4), rgb(0x3a3f4b)];
    pub const GHOST_OPACITY: f32 = 0.35;
    pub const VEIL: Color32 = rgb(0x16181c);
    pub const VEIL_OPACITY: f32 = 0.82;
    pub const CHOICE: Color32 = rgb(0xd9dce1);
    pub const CHOICE_HOVERED: Color32 = rgb(0x5aa7f0);

    pub const TILE_INSET: f32 = 0.06;
    pub const TILE_RADIUS: f32 = 0.07;

    /// The size of a heatmap's figures, in points.
    pub fn value_size(square_size: f32) -> f32 {
        (square_size * 0.165).round().max(10.0)
    }

    pub const SLIDE: Duration = Duration::from_millis(200);
    pub const HEAT_FADE: Duration = Duration::from_millis(180);
    /// How far the pointer must move, in points, before a press becomes a drag.
    pub const DRAG_THRESHOLD: f32 = 3.0;
}

/// The drawn search tree, at a zoom of 1.
pub mod tree {
    pub use crate::picture::diagram::{NODE, PITCH};

    pub const ZOOMS: [f32; 2] = [0.25, 2.0];
}

pub const FIRST_WINDOW: (u32, u32) = (1280, 800);
/// The largest saved window size that is accepted. A graphics card may not support more.
pub const LARGEST_WINDOW: u32 = 4096;
pub const SMALLEST_WINDOW: [f32; 2] = [900.0, 600.0];
/// In a larger window than this everything grows in proportion, by at most the factor below.
pub const AMPLE_WINDOW: [f32; 2] = [1400.0, 840.0];
pub const MOST_GROWTH: f32 = 1.3;

/// Whether the window is tall enough for optional sections to start expanded.
pub fn is_roomy(ui: &egui::Ui) -> bool {
    ui.ctx().content_rect().height() >= 720.0
}

/// The unit of all spacing, in points.
pub const GAP: f32 = 8.0;
pub const TOP_BAR: f32 = 48.0;
pub const PANEL_WIDTHS: [f32; 2] = [352.0, 420.0];
pub const PANEL_SHARE: f32 = 0.33;
pub const PANEL_MARGIN: i8 = 16;
pub const CARD_MARGIN: i8 = 12;
/// The space above and below the board, for the players' names, the file letters and the heatmap's caption.
pub const BOARD_BANDS: [f32; 2] = [48.0, 80.0];
/// The space left and right of the board, for the evaluation bar, the rank numbers and the legend.
pub const BOARD_SIDES: [f32; 2] = [48.0, 56.0];
pub const CONTROL: f32 = 32.0;
pub const ROW: f32 = 24.0;
pub const MENU_WIDTH: f32 = 336.0;
pub const DIALOG_SIZE: [f32; 2] = [680.0, 400.0];
pub const RADIUS: u8 = 6;
pub const CARD_RADIUS: u8 = 8;

/// The text styles.
#[derive(Clone, Copy)]
pub enum Face {
    Display,
    Title,
    Strong,
    Body,
    Button,
    Small,
    Heading,
    Tiny,
}

impl Face {
    pub fn font(self) -> FontId {
        let bold = |size| FontId::new(size, FontFamily::Name("bold".into()));
        match self {
            Self::Display => bold(22.0),
            Self::Title => bold(16.0),
            Self::Strong => bold(14.0),
            Self::Body => FontId::proportional(14.0),
            Self::Button => FontId::proportional(13.0),
            Self::Small => FontId::proportional(12.5),
            Self::Heading => bold(11.0),
            Self::Tiny => FontId::proportional(11.0),
        }
    }
}

/// Returns our fonts, with egui's own as fallbacks for other scripts and symbols.
pub fn fonts() -> egui::FontDefinitions {
    let mut fonts = egui::FontDefinitions::default();
    let fallbacks = fonts
        .families
        .get(&FontFamily::Proportional)
        .cloned()
        .unwrap_or_default();
    for (name, bytes, family) in [
        ("regular", picture::REGULAR_FONT, FontFamily::Proportional),
        ("bold", picture::BOLD_FONT, FontFamily::Name("bold".into())),
    ] {
        fonts
            .font_data
            .insert(name.into(), Arc::new(egui::FontData::from_static(bytes)));
        fonts
            .families
            .insert(family, [vec![name.into()], fallbacks.clone()].concat());
    }
    fonts
}

pub fn apply(ctx: &egui::Context, choice: ThemeChoice, reduced_motion: bool) {
    let palette = Palette::chosen(choice);
    ctx.set_theme(if choice == ThemeChoice::Dark {
        egui::Theme::Dark
    } else {
        egui::Theme::Light
    });
    ctx.global_style_mut(|style| {
        style.text_styles.extend([
            (egui::TextStyle::Body, Face::Button.font()),
            (egui::TextStyle::Button, Face::Button.font()),
            (egui::TextStyle::Heading, Face::Title.font()),
        ]);
        style.animation_time = if reduced_motion {
            0.0
        } else {
            egui::Style::default().animation_time
        };
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing = vec2(GAP, GAP);
        style.spacing.button_padding = vec2(GAP, GAP / 2.0);
        style.spacing.menu_margin = egui::Margin::same(GAP as i8);
        style.spacing.tooltip_width = MENU_WIDTH;
        style.spacing.scroll = egui::style::ScrollStyle::floating();
        style.spacing.scroll.dormant_handle_opacity = 0.5;
        style.spacing.scroll.floating_width = GAP / 2.0;
        style.spacing.scroll.bar_width = GAP;
        // A scroll area's fading edge is off, because Bevy's linear blending makes it a grey smudge.
        style.spacing.scroll.fade.strength = 0.0;

        let visuals = &mut style.visuals;
        let outline = Stroke::new(1.0, palette.outline);
        let shadow = egui::Shadow {
            offset: [0, 4],
            blur: 16,
            spread: 0,
            color: palette.shadow,
        };
        visuals.panel_fill = palette.panel;
        visuals.window_fill = palette.card;
        visuals.window_stroke = outline;
        visuals.popup_shadow = shadow;
        visuals.window_shadow = shadow;
        visuals.menu_corner_radius = CARD_RADIUS.into();
        visuals.window_corner_radius = CARD_RADIUS.into();
        visuals.extreme_bg_color = if visuals.dark_mode {
            palette.background
        } else {
            palette.card
        };
        visuals.weak_text_color = Some(palette.muted);
        visuals.selection = egui::style::Selection {
            bg_fill: palette.selection,
            stroke: Stroke::new(1.0, palette.accent),
        };
        // Bevy blends in linear light, which thins dark text, so both themes use egui's heavier text
        // rendering.
        visuals.text_options = egui::Visuals::dark().text_options;
        // A blinking cursor would make an idle window keep redrawing.
        visuals.text_cursor.blink = false;
        let widgets = &mut visuals.widgets;
        for (state, fill) in [
            (&mut widgets.noninteractive, palette.card),
            (&mut widgets.inactive, palette.card),
            (&mut widgets.hovered, palette.hover),
            (&mut widgets.active, palette.hover),
            (&mut widgets.open, palette.hover),
        ] {
            state.bg_fill = fill;
            state.weak_bg_fill = fill;
            state.bg_stroke = outline;
            state.fg_stroke.color = palette.text;
            state.corner_radius = RADIUS.into();
            state.expansion = 0.0;
        }
    });
}
