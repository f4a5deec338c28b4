//! Choosing the opponent of a new game: a level, a machine, or a friend.

use bevy_egui::egui::{Align2, Id, Rect, Ui, Vec2, vec2};

use crate::game::Seat;
use crate::gui::panels::{levels, picker};
use crate::gui::shell::Roster;
use crate::gui::theme::{Face, GAP, MENU_WIDTH, Palette};
use crate::gui::widgets;
use crate::picture::portraits;
use crate::players::{Opponent, PlayerSpec};
use crate::review::USUAL_RATING;
use crate::text::words;

pub struct Opponents {
    pub chosen: Seat,
    /// Where the slider stands while the opponent is not a level.
    level: u16,
    user_rating: Option<String>,
    suggested: Option<u16>,
}

pub fn name(opponent: &Seat) -> String {
    if opponent.is_human() {
        tr!(play_friend).into()
    } else {
        words::player(&opponent.name())
    }
}

pub fn paint_picture(ui: &Ui, rect: Rect, opponent: &Seat) {
    let Some(player) = opponent.ai() else {
        return widgets::paint_svg(ui, rect, Id::new("friend"), portraits::FRIEND);
    };
    match player.as_level() {
        Some(rating) => widgets::paint_portrait(ui, rect, rating),
        None => {
            let algorithm = player.built_in().map(|own| own.algorithm.about().name);
            let (name, svg) = portraits::MACHINES
                .into_iter()
                .find(|&(name, _)| Some(name) == algorithm)
                .unwrap_or(portraits::MACHINES[1]);
            widgets::paint_svg(ui, rect, Id::new(name), svg);
        }
    }
}

impl Opponents {
    pub fn new(chosen: Seat, user_rating: Option<String>, suggested: Option<u16>) -> Self {
        Self {
            level: suggested.unwrap_or(USUAL_RATING),
            chosen,
            user_rating,
            suggested,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, roster: &mut Roster) {
        widgets::heading_with(ui, tr!(play_levels_heading), |ui| {
            if let Some(rating) = &self.user_rating {
                _ = widgets::muted(ui, tr!(play_your_rating, rating));
            }
        });
        let level = self.chosen.ai().and_then(PlayerSpec::as_level);
        self.level = level.unwrap_or(self.level);
        let clicked = levels::gallery(ui, level, self.suggested).map(PlayerSpec::level);
        let slid = ui.horizontal_top(|ui| {
            ui.multiply_opacity(if level.is_some() { 1.0 } else { 0.4 });
            let ends = [tr!(play_easier), tr!(play_harder)];
            let width = ends
                .into_iter()
                .map(|text| widgets::text_width(ui, text, Face::Small).ceil())
                .fold(6.0 * GAP, f32::max);
            let word = |ui: &mut Ui, text| {
                let (_, rect) = ui.allocate_space(vec2(width, 3.0 * GAP));
                ui.painter().text(
                    rect.center(),
                    Align2::CENTER_CENTER,
                    text,
                    Face::Small.font(),
                    Palette::of(ui).muted,
                );
            };
            word(ui, ends[0]);
            let slider = |ui: &mut Ui| {
                ui.set_width(ui.available_width() - width - GAP);
                picker::level(ui, &PlayerSpec::level(self.level))
            };
            let slid = ui.vertical(slider).inner;
            word(ui, ends[1]);
            slid
        });
        if let Some(level) = clicked.or(slid.inner) {
            self.chosen = Seat::Ai(level);
        }
        widgets::heading(ui, tr!(play_machines_heading));
        ui.horizontal(|ui| self.machines(ui, roster));
    }

    fn machines(&mut self, ui: &mut Ui, roster: &mut Roster) {
        let palette = Palette::of(ui);
        let size = vec2(22.0 * GAP, 6.0 * GAP);
        let mut is_other = self
            .chosen
            .ai()
            .is_none_or(|player| player.as_level().is_none());
        for (opponent, gist) in Opponent::featured() {
            let is_chosen = self
                .chosen
                .ai()
                .is_some_and(|player| player.name() == opponent.spec.name());
            let name = words::player(opponent.name);
            let tile = widgets::tile(ui, size, is_chosen, &name);
            let icon =
                Rect::from_min_size(tile.rect.min + Vec2::splat(GAP), Vec2::splat(4.0 * GAP));
            paint_picture(ui, icon, &Seat::Ai(opponent.spec.clone()));
            for (text, drop, face, color) in [
                (name.as_str(), -GAP, Face::Strong, palette.text),
                (gist, GAP + 1.0, Face::Small, palette.muted),
            ] {
                let room = tile.rect.right() - icon.right() - 1.5 * GAP;
                let galley = widgets::one_line(ui, text, face, color, room);
                let corner = icon.right_center() + vec2(GAP, drop - galley.size().y / 2.0);
                ui.painter().galley(corner, galley, color);
            }
            if let Some(player) = tile
                .on_hover_text(tr!(
                    play_opponents_rating,
                    rating = roster.strength(opponent)
                ))
                .clicked()
                .then(|| roster.load(&opponent.spec))
                .flatten()
            {
                self.chosen = Seat::Ai(player);
            }
            is_other &= !is_chosen;
        }
        let more = widgets::tile(
            ui,
            vec2(ui.available_width(), size.y),
            is_other,
            tr!(play_more_opponents),
        );
        ui.painter().text(
            more.rect.center(),
            Align2::CENTER_CENTER,
            tr!(play_more_opponents_tile),
            Face::Body.font(),
            palette.text,
        );
        widgets::menu(&more, MENU_WIDTH, |ui| {
            if widgets::menu_item(ui, self.chosen.is_human(), tr!(play_friend), "") {
                self.chosen = Seat::Human;
            }
            if let Some(player) = picker::named_items(ui, self.chosen.ai(), roster) {
                self.chosen = Seat::Ai(player);
            }
        });
    }
}
