//! Which heatmap a game's board shows, and the caption that says whose it is.

use std::time::Duration;

use bevy_egui::egui::{Align, Layout, Ui, UiBuilder};

use super::heat_miniature;
use super::name_bars::Bar;
use crate::ai::eval::{EvalChoice, Heatmap, Phase};
use crate::chess::{BitBoard, Color, Piece, PlacedPiece, Position, Square, landing_square, rules};
use crate::game::LiveGame;
use crate::gui::theme::{Face, GAP, Palette};
use crate::gui::widgets::{self, Button};
use crate::jobs::Waker;
use crate::language::Phrase;
use crate::model::tables::SeatedTables;
use crate::picture::heat_layer::HeatLayer;
use crate::players::{Origin, PlayerSpec, PlayerTables};
use crate::store::HeatMode;
use crate::text::words;

/// While two AIs play, a map stays for at least this long.
const TIME_TO_READ: Duration = Duration::from_secs(6);

#[derive(Default)]
pub struct HeatChoice {
    pub tables: SeatedTables,
    pub layer: Option<HeatLayer>,
    pub caption: String,
    /// A level's or a person's table, which stays off the board until it is clicked, and its caption.
    miniature: Option<(HeatLayer, String)>,
    is_laid: bool,
    offers_derived: bool,
    pub wants_derived: bool,
    /// The last derived map and what it was made from, since deriving one is too slow to do every frame.
    derived: Option<((EvalChoice, Position, PlacedPiece), Heatmap)>,
    /// The piece whose map two AIs' game shows, and the ply at which it was chosen.
    held: Option<(usize, Subject)>,
}

/// What the user has asked to see.
pub struct HeatRequest {
    pub mode: HeatMode,
    /// The colour of the piece that the mode names.
    pub picked_side: Color,
    /// The piece that has been picked up, and where it can go.
    pub lifted: Option<(Square, BitBoard)>,
    pub labels_all: bool,
}

/// The piece that a map is for.
#[derive(Clone, Copy)]
struct Subject {
    color: Color,
    piece: Piece,
    /// Where it stands, if it is one particular piece.
    square: Option<Square>,
    /// The squares whose figures stand out.
    marked: BitBoard,
}

impl Subject {
    fn kind(color: Color, piece: Piece) -> Self {
        Self {
            color,
            piece,
            square: None,
            marked: BitBoard::EMPTY,
        }
    }

    fn standing(
        PlacedPiece {
            color,
            piece,
            square,
        }: PlacedPiece,
        marked: BitBoard,
    ) -> Self {
        Self {
            color,
            piece,
            square: Some(square),
            marked: marked | square.bitboard(),
        }
    }

    fn name(self) -> Phrase {
        phrase!(board_piece_of_side, side = self.color, piece = self.piece)
    }
}

impl HeatChoice {
    pub fn follow(&mut self, live: &LiveGame, request: &HeatRequest, waker: &Waker) {
        self.layer = None;
        self.miniature = None;
        self.offers_derived = false;
        self.caption.clear();
        let board = live.viewed_position().board();
        if request.mode == HeatMode::Off || rules::is_checkmate(board) {
            return;
        }
        self.tables.follow(live, waker);
        let lifted = request.lifted.and_then(|(square, targets)| {
            Some((
                Subject::standing(PlacedPiece::on(board, square)?, BitBoard::EMPTY),
                targets,
            ))
        });
        match (request.mode, request.mode.picked(), lifted) {
            (_, Some(piece), _) => {
                self.lay(live, Subject::kind(request.picked_side, piece), request)
            }
            (HeatMode::Auto, ..) if self.keeps_the_wood() => {
                let opponent = !live.user_side().unwrap_or(Color::Black);
                let subject = self
                    .last_moved(live)
                    .unwrap_or(Subject::kind(opponent, Piece::Knight));
                if !live.is_studying() || live.last_thought().is_some() {
                    self.miniature = self.table(live, subject);
                }
                match lifted {
                    Some((subject, _)) if self.is_laid => self.lay(live, subject, request),
                    Some((subject, targets)) if self.miniature.is_some() => {
                        self.lay(live, subject, request);
                        self.layer = self.layer.take().map(|layer| layer.only_on(targets));
                    }
                    None if self.is_laid => self.lay(live, subject, request),
                    _ => {}
                }
            }
            (HeatMode::Auto | HeatMode::Lifted, _, Some((subject, _))) => {
                self.lay(live, subject, request)
            }
            (HeatMode::Auto | HeatMode::Last, ..) if let Some(subject) = self.last_moved(live) => {
                self.lay(live, subject, request)
            }
            (HeatMode::Auto | HeatMode::Lifted, ..) if live.awaits_human() => {
                self.caption = tr!(board_heat_pick_up).into()
            }
            _ => {}
        }
    }

    /// Whether only people and levels are playing.
    fn keeps_the_wood(&self) -> bool {
        Color::ALL.into_iter().all(|side| {
            self.tables
                .player(side)
                .is_none_or(|player| player.as_level().is_some())
        })
    }

    /// The side whose player judges this side's pieces: its own, or else its opponent.
    fn judge(&self, side: Color) -> Color {
        if self.tables.player(side).is_some() {
            side
        } else {
            !side
        }
    }

    /// The piece that an AI moved last, or a person if no AI plays.
    fn last_moved(&mut self, live: &LiveGame) -> Option<Subject> {
        let ply = live.viewed_ply();
        if let Some((chosen_at, subject)) = self.held && let Some(plies @ 1..) = ply.checked_sub(chosen_at) && live.is_between_ais() && live.is_running()
            // The map changes only after whole moves, so that it stays with one side.
            && (plies % 2 == 1 || live.pace * (plies as u32) < TIME_TO_READ)
        {
            return Some(Subject::kind(subject.color, subject.piece));
        }
        let is_skipped = |side: Color| {
            (self.judge(side) != side && self.tables.player(!side).is_some())
                || (self.tables.of(side).is_none() && self.tables.of(!side).is_some())
        };
        let moved_at = (0..ply).rfind(|&ply| !is_skipped(live.game().position_at(ply).mover()))?;
        let (before, mv) = live.game().step_to(moved_at + 1)?;
        let placed = PlacedPiece::on(
            live.game().position_at(moved_at + 1).board(),
            landing_square(before.board(), mv),
        )?;
        let subject = match PlacedPiece::on(live.viewed_position().board(), placed.square) {
            Some(still) if still == placed && mv.promotion.is_none() && moved_at + 1 == ply => {
                Subject::standing(placed, mv.from.bitboard())
            }
            Some(still) if still == placed => Subject::standing(placed, BitBoard::EMPTY),
            _ => Subject::kind(placed.color, placed.piece),
        };
        self.held = Some((ply, subject));
        Some(subject)
    }

    /// The subject's table and its caption, if such a piece is on the board.
    fn table(&self, live: &LiveGame, subject: Subject) -> Option<(HeatLayer, String)> {
        let board = live.viewed_position().board();
        board
            .colored_pieces(subject.color, subject.piece)
            .next_square()?;
        let judge = self.judge(subject.color);
        let piece = subject.name();
        let classic = || PlayerTables::of_evaluator(&EvalChoice::Pst).map(Into::into);
        let name = self.tables.player(judge).map(PlayerSpec::name);
        let own = if name.is_some() {
            self.tables.of(judge).cloned()?
        } else {
            classic()?
        };
        let map = own
            .tables
            .map(Phase::of(board), subject.color, subject.piece);
        let caption = match (name.as_deref().map(words::player), own.origin) {
            (None, _) => tr!(board_heat_classic, piece),
            (Some(name), _) if map.is_blank() => {
                tr!(board_heat_blank, name, piece)
            }
            (Some(name), Origin::Own) => tr!(board_heat_own, name, piece),
            (Some(name), Origin::Average) => tr!(board_heat_average, name, piece),
            (Some(name), Origin::Fitted) => {
                tr!(board_heat_fitted, name, piece)
            }
        };
        Some((HeatLayer::of(&map, own.tables.scale()), caption))
    }

    fn lay(&mut self, live: &LiveGame, subject: Subject, request: &HeatRequest) {
        let judge = self.judge(subject.color);
        let Some((mut layer, caption)) = self.table(live, subject) else {
            if let (Some(player), None) = (self.tables.player(judge), self.tables.of(judge))
                && player.evaluator().is_none()
            {
                self.caption = tr!(board_heat_no_table, name = words::player(&player.name()));
            }
            return;
        };
        self.caption = caption;
        let position = live.viewed_position();
        let own = position
            .board()
            .colored_pieces(subject.color, subject.piece);
        if let Some((name, eval)) = self.evaluator_beyond_tables(judge) {
            self.offers_derived = true;
            if self.wants_derived
                && let Some(square) = subject.square.or(own.next_square())
            {
                let key = (
                    eval,
                    position.clone(),
                    PlacedPiece {
                        color: subject.color,
                        piece: subject.piece,
                        square,
                    },
                );
                self.derived.take_if(|(cached, _)| *cached != key);
                let derive = || key.0.derived_map(position, key.2).within_reach_of(square);
                let (_, map) = self.derived.get_or_insert_with(|| (key.clone(), derive()));
                layer = HeatLayer::of(map, layer.scale);
                self.caption = tr!(
                    board_heat_derived,
                    name = words::player(&name),
                    piece = subject.name()
                );
            }
        }
        if layer.values.iter().flatten().any(|&value| value != 0) {
            let layer = HeatLayer {
                marked: subject.marked,
                labels_all: request.labels_all,
                ..layer
            };
            self.layer = Some(layer.unlabelled_on(position.board().occupied() - own));
        }
    }

    /// This side's name and evaluator, if a map derived from that would say more than its table. Scripts may not run here.
    fn evaluator_beyond_tables(&self, side: Color) -> Option<(String, EvalChoice)> {
        let player = self
            .tables
            .player(side)
            .filter(|player| player.as_level().is_none())?;
        let eval = player.evaluator().filter(|eval| !eval.has_scripts())?;
        let own = self.tables.of(side)?;
        (own.origin == Origin::Average || !own.tables.terms.is_empty())
            .then(|| (player.name(), eval.clone()))
    }

    /// Draws the choice between the table and the derived map at the end of the caption's line, if there is one.
    pub fn show_choice(&mut self, ui: &mut Ui, caption: &mut Bar) {
        if !self.offers_derived {
            return;
        }
        let choices = [
            (
                true,
                tr!(board_heat_this_position),
                tr!(board_heat_this_position_tip),
            ),
            (false, tr!(board_heat_table), tr!(board_heat_table_tip)),
        ];
        let width: f32 = choices
            .iter()
            .map(|(_, text, _)| widgets::text_width(ui, text, Face::Button) + 2.0 * GAP)
            .sum();
        let room = UiBuilder::new().max_rect(caption.take_right(width.ceil()));
        let ui = &mut ui.new_child(room.layout(Layout::right_to_left(Align::Center)));
        ui.spacing_mut().item_spacing.x = 0.0;
        for (is_derived, text, tip) in choices {
            if Button::new(text, tip)
                .bare()
                .accented(is_derived == self.wants_derived)
                .clicked(ui)
            {
                self.wants_derived = is_derived;
                ui.ctx().request_repaint();
            }
        }
    }

    pub fn show_miniature(&mut self, ui: &mut Ui, orientation: Color) {
        let Some((layer, caption)) = &self.miniature else {
            return;
        };
        let action = if self.is_laid {
            tr!(board_heat_take_off)
        } else {
            tr!(board_heat_lay)
        };
        let is_clicked = ui.horizontal_top(|ui| {
            let picture =
                heat_miniature::button(ui, 9.0 * GAP, orientation, layer, caption, self.is_laid);
            let link = ui.vertical(|ui| {
                ui.horizontal(|ui| {
                    ui.add_space(GAP);
                    widgets::label(
                        ui,
                        format!("{caption}."),
                        Face::Button,
                        Palette::of(ui).text,
                    );
                });
                Button::new(action, tr!(board_heat_colours_tip))
                    .bare()
                    .accented(true)
                    .clicked(ui)
            });
            picture.on_hover_text(action).clicked() || link.inner
        });
        if is_clicked.inner {
            self.is_laid = !self.is_laid;
            ui.ctx().request_repaint();
        }
    }
}
