//! The lines above and below the board: each player's name, material lead and clock, and whose move it is.

use std::time::Duration;

use bevy_egui::egui::{
    Align2, Color32, Context, Id, Rect, Sense, Ui, Vec2, WidgetInfo, WidgetType, pos2, vec2,
};

use crate::ai::eval::material;
use crate::chess::{Board, Color, Piece};
use crate::game::{LiveGame, Seat};
use crate::gui::board::BoardFrame;
use crate::gui::theme::{Face, GAP, Palette, RADIUS, ROW, board};
use crate::gui::widgets::{fitted, snug_line};
use crate::gui::widgets::{one_line, paint_piece};
use crate::text::words;

/// A line of text beside the board, filled from the left and from the right.
pub struct Bar<'a> {
    ui: &'a Ui,
    room: Rect,
    is_caption: bool,
}

const CAPTION: &str = "board caption";

const ROOM_ABOVE: &str = "room above the board";

/// What the name and the status of the player at the top have left free of their bar.
pub fn room_above(ctx: &Context) -> Option<Rect> {
    ctx.data(|data| data.get_temp(Id::new(ROOM_ABOVE)))
}

/// Notes the board's caption, so that a saved picture can have it.
pub fn note_caption(ui: &Ui, text: &str) {
    ui.data_mut(|data| data.insert_temp(Id::new(CAPTION), text.to_owned()));
}

pub fn last_caption(ctx: &Context) -> String {
    ctx.data(|data| data.get_temp(Id::new(CAPTION)))
        .unwrap_or_default()
}

impl<'a> Bar<'a> {
    pub fn above(ui: &'a Ui, board: Rect) -> Self {
        Self::at(ui, board, board.top() - ROW)
    }

    pub fn below(ui: &'a Ui, board: Rect) -> Self {
        Self::at(ui, board, board.bottom() + ROW + 1.5 * GAP)
    }

    /// The caption line, under the name of the player at the bottom. It may run on under the legend.
    pub fn caption(ui: &'a Ui, board: Rect) -> Self {
        let board = board.with_max_x(board.right() + 6.0 * GAP);
        Self {
            is_caption: true,
            ..Self::at(ui, board, board.bottom() + 2.0 * ROW + 1.5 * GAP)
        }
    }

    pub fn of(ui: &'a Ui, frame: BoardFrame, side: Color) -> Self {
        if side == frame.orientation {
            Self::below(ui, frame.rect)
        } else {
            Self::above(ui, frame.rect)
        }
    }

    fn at(ui: &'a Ui, board: Rect, y: f32) -> Self {
        Self::within(
            ui,
            Rect::from_center_size(pos2(board.center().x, y), vec2(board.width(), ROW)),
        )
    }

    pub fn within(ui: &'a Ui, room: Rect) -> Self {
        Self {
            ui,
            room,
            is_caption: false,
        }
    }

    /// Takes room on the right for controls.
    pub fn take_right(&mut self, width: f32) -> Rect {
        let taken = self.room.with_min_x(self.room.right() - width);
        self.room.max.x = taken.left() - GAP;
        taken
    }

    pub fn left(&mut self, text: &str, face: Face, color: Color32) {
        if self.is_caption {
            note_caption(self.ui, text);
        }
        if let Some(width) = self.write(text, face, color, |room, _| room.left()) {
            self.room.min.x += width + 1.5 * GAP;
        }
    }

    /// Leaves the text out where it would be cut short.
    pub fn left_if_whole(&mut self, text: &str, face: Face, color: Color32) {
        if !one_line(self.ui, text, Face::Tiny, color, self.room.width()).elided {
            self.left(text, face, color);
        }
    }

    pub fn right(&mut self, text: &str, face: Face, color: Color32) {
        if let Some(width) = self.write(text, face, color, |room, width| room.right() - width) {
            self.room.max.x -= width + GAP;
        }
    }

    /// Draws the text and returns its width. Returns `None` if it is empty or there is almost no room for it.
    fn write(
        &self,
        text: &str,
        face: Face,
        color: Color32,
        x: fn(Rect, f32) -> f32,
    ) -> Option<f32> {
        let width = self.room.width();
        let galley = match face {
            Face::Button | Face::Body | Face::Small if width >= 10.0 * GAP => {
                fitted(self.ui, text, face, color, width)
            }
            _ => snug_line(self.ui, text, face, color, width),
        };
        if text.is_empty() || (galley.elided && width < 10.0 * GAP) {
            return None;
        }
        let size = galley.size();
        self.ui.painter().galley(
            pos2(x(self.room, size.x), self.room.center().y - size.y / 2.0),
            galley,
            color,
        );
        Some(size.x)
    }

    fn portrait(&mut self, rating: u16) {
        let rect = Rect::from_min_size(self.room.min, Vec2::splat(ROW))
            .expand(2.0)
            .translate(vec2(2.0, 0.0));
        crate::gui::widgets::paint_portrait(self.ui, rect, rating);
        self.room.min.x = rect.right() + GAP;
    }

    pub fn clock(&mut self, left: Duration, is_running: bool) {
        let palette = Palette::of(self.ui);
        let (fill, ink) = if is_running {
            (palette.text, palette.background)
        } else {
            (palette.card, palette.muted)
        };
        let rect = self
            .room
            .with_min_x(self.room.right() - 10.0 * GAP)
            .expand2(vec2(0.0, 2.0));
        let text = words::clock(left);
        self.ui.painter().rect_filled(rect, RADIUS, fill);
        self.ui.painter().text(
            rect.center(),
            Align2::CENTER_CENTER,
            &text,
            Face::Title.font(),
            ink,
        );
        let face = self
            .ui
            .interact(rect, Id::new(("clock", rect.top() as i32)), Sense::hover());
        face.widget_info(|| {
            WidgetInfo::labeled(WidgetType::Label, true, tr!(board_clock, time = text))
        });
        self.room.max.x = rect.left() - 1.5 * GAP;
    }

    /// Draws the pieces that `side` is ahead by, and its lead in pawns.
    pub fn material_lead(&mut self, position: &Board, side: Color) {
        let surplus = |piece| material::surplus(position, side, piece);
        let lead = material::lead(position, side) / material::value(Piece::Pawn);
        if lead > 0 {
            self.right(&format!("+{lead}"), Face::Small, Palette::of(self.ui).muted);
        }
        const SIZE: f32 = ROW - 4.0;
        let kinds = Vec::from_iter(Piece::ALL.into_iter().filter(|&piece| surplus(piece) > 0));
        if kinds.is_empty() {
            return;
        }
        // Each kind is drawn once, with its number if there are several.
        let width = |&piece: &Piece| SIZE + if surplus(piece) > 1 { GAP } else { 0.0 };
        let mut x = self.room.right() - kinds.iter().map(width).sum::<f32>() - 2.0;
        let painter = self.ui.painter();
        painter.rect_filled(self.room.with_min_x(x - 2.0), RADIUS, board::SQUARES[1]);
        self.room.max.x = x - 2.0 * GAP;
        for piece in kinds {
            let place = Rect::from_min_size(pos2(x, self.room.top() + 2.0), Vec2::splat(SIZE));
            paint_piece(self.ui, place, !side, piece);
            if surplus(piece) > 1 {
                let after = place.right_center() - Vec2::X * 2.0;
                painter.text(
                    after,
                    Align2::LEFT_CENTER,
                    surplus(piece),
                    Face::Small.font(),
                    Color32::BLACK,
                );
            }
            x += width(&piece);
        }
    }
}

/// `board` is the position on show, which may not be one of the game's.
pub fn show(ui: &Ui, frame: BoardFrame, live: &LiveGame, board: &Board) {
    let palette = Palette::of(ui);
    for side in Color::ALL {
        let mut bar = Bar::of(ui, frame, side);
        let name = live.side_name(side);
        if let Some(clocks) = live.clocks() {
            bar.clock(
                clocks.remaining[side as usize],
                live.side_on_the_clock() == Some(side),
            );
        }
        bar.material_lead(board, side);
        if let Some(rating) = live.player(side).ai().and_then(|player| player.as_level())
            && !live.is_studying()
        {
            bar.portrait(rating);
        }
        bar.left(&name, Face::Title, palette.text);
        if let Some(player) = live.player(side).ai()
            && words::player(&player.name()) == name
            && player.as_level().is_none()
        {
            match player.measured_rating() {
                Some(rating) => bar.left(&rating.in_words(), Face::Small, palette.muted),
                // A player that is not one of the rated ones as they come is described, so that it is not taken for one.
                None if !player.is_named_by_its_settings() => {
                    bar.left(&player.subtitle(), Face::Small, palette.muted)
                }
                None => {}
            }
        }
        if board == live.viewed_position().board() {
            bar.left(status(live, side), Face::Button, palette.accent);
        }
        if side != frame.orientation {
            ui.data_mut(|data| data.insert_temp(Id::new(ROOM_ABOVE), bar.room));
        }
    }
}

fn status(live: &LiveGame, side: Color) -> &'static str {
    if let Some(outcome) = live.outcome()
        && !live.is_viewing_past()
    {
        return match outcome.winner {
            Some(winner) if winner == side => tr!(board_status_won),
            Some(_) => "",
            None => tr!(board_status_drew),
        };
    }
    match live.seat(side) {
        _ if live.viewed_position().mover() != side => "",
        _ if live.is_studying() || live.outcome().is_some() => tr!(board_status_to_move),
        _ if live.is_viewing_past() && !live.is_between_ais() => tr!(board_status_looking_back),
        Seat::Human if live.is_paused() => tr!(board_status_paused),
        Seat::Human => tr!(board_status_your_move),
        Seat::Missing { .. } => tr!(board_status_stopped),
        Seat::Ai(_) if live.fault().is_some() => tr!(board_status_stopped),
        Seat::Ai(_) if live.is_paused() => tr!(board_status_paused),
        Seat::Ai(_) => tr!(board_status_thinking),
    }
}
