//! The Tables tab: looking at tables, comparing them, and painting one's own.

mod editor;
mod miniatures;
mod panel;
mod school;
mod trial;

use bevy_egui::egui::{self, Key, Modifiers, Rect, Ui};

use super::board::{Gesture, HeatLayer, Placement, BoardView};
use super::files::Purpose;
use super::game::name_bars::Bar;
use super::layout::BoardFrame;
use super::services::Services;
use super::theme::{Face, Palette};
use super::widgets;
use crate::chess::{Color, PlacedPiece, Piece, Position, Square, names, rules};
use crate::ai::eval::{Centipawns, EvalChoice, Heatmap, Phase};
use crate::session::store;
use crate::text::words;
use editor::{Editor, Stage};
use school::School;
use trial::Trial;

/// What one touch of the pointer adds or takes away.
const BRUSH: Centipawns = 5;
const LONGEST_TYPED: usize = 6;

pub struct Studio {
    editor: Editor,
    /// The set whose values are taken away from those on show.
    rival: Option<EvalChoice>,
    color: Color,
    piece: Piece,
    /// From 0, the opening, to 1.
    phase: f32,
    /// Whether to paint the endgame apart, though it is the same so far.
    wants_endgame: bool,
    mirror: bool,
    /// Set while a button is down on the board.
    brush: Option<Centipawns>,
    /// Set while a control in the panel is being dragged or typed in.
    editing_in_panel: bool,
    cursor: Option<Square>,
    typed: String,
    /// The position in Play, which derived maps are for.
    position: Position,
    trial: Trial,
    /// While it is open, its learner's tables are the ones on show.
    school: Option<School>,
}

impl Studio {
    pub fn new(services: &Services) -> Self {
        Self {
            editor: Editor::new(EvalChoice::Pst, services.store.clone()),
            rival: None,
            color: Color::White,
            piece: Piece::Knight,
            phase: 0.0,
            wants_endgame: false,
            mirror: true,
            brush: None,
            editing_in_panel: false,
            cursor: None,
            typed: String::new(),
            position: Position::default(),
            trial: Trial::default(),
            school: None,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.trial.is_running() || self.school.as_ref().is_some_and(School::is_busy)
    }

    pub fn refresh_learner(&mut self, services: &mut Services) {
        self.school
            .iter_mut()
            .for_each(|school| school.refresh(services));
    }

    fn source(&self) -> &EvalChoice {
        self.school
            .as_ref()
            .map_or(&self.editor.source, |school| &school.shown)
    }

    fn can_paint(&self) -> bool {
        self.school.is_none() && self.editor.can_edit()
    }

    fn choose(&mut self, source: EvalChoice, services: &Services) {
        (self.editor, self.wants_endgame, self.trial) = (
            Editor::new(source, services.store.clone()),
            false,
            Trial::default(),
        );
    }

    fn has_phases(&self) -> bool {
        let differs = |eval: &EvalChoice| {
            eval.tables()
                .is_some_and(|tables| tables.opening != tables.endgame)
        };
        self.wants_endgame
            || self.school.is_some()
            || differs(&self.editor.source)
            || self.rival.as_ref().is_some_and(differs)
    }

    /// A blend cannot be painted, so the slider goes to its nearer end.
    fn stage_to_edit(&mut self) -> Stage {
        self.phase = self.phase.round();
        match self.has_phases() {
            false => Stage::Both,
            true if self.phase == 0.0 => Stage::Opening,
            true => Stage::Endgame,
        }
    }

    fn map(&self, piece: Piece) -> Heatmap {
        let of = |eval: &EvalChoice| match eval.tables() {
            Some(tables) => tables.map(Phase::part_way(self.phase), self.color, piece),
            None => eval.heatmap(&self.position, self.color, piece),
        };
        let map = of(self.source());
        self.rival
            .as_ref()
            .map_or(map.clone(), |rival| map.minus(&of(rival)))
    }

    fn paint(&mut self, bonus: impl Fn(Centipawns) -> Centipawns) {
        if let Some(square) = self
            .cursor
            .filter(|&square| self.can_paint() && rules::can_stand(self.piece, square))
        {
            let stage = self.stage_to_edit();
            self.editor.set_bonus(
                stage,
                PlacedPiece {
                    color: self.color,
                    piece: self.piece,
                    square,
                },
                self.mirror,
                bonus,
            );
        }
    }

    pub fn gesture(&mut self, gesture: Gesture) {
        let (square, brush) = match gesture {
            Gesture::Press(Some(square)) => (square, Some(BRUSH)),
            Gesture::RightPress(Some(square)) => (square, Some(-BRUSH)),
            Gesture::Enter(square) if self.typed.is_empty() => (square, self.brush),
            Gesture::Enter(_) | Gesture::Drag | Gesture::Wheel(_) => return,
            Gesture::Release(_) | Gesture::RightRelease(_) => return self.brush = None,
            Gesture::Press(None) | Gesture::RightPress(None) | Gesture::Cancel => {
                return (self.brush, self.typed) = (None, String::new());
            }
        };
        (self.cursor, self.brush, self.typed) = (Some(square), brush, String::new());
        if let Some(brush) = brush {
            self.paint(|bonus| bonus + brush);
        }
    }

    pub fn advance(&mut self, position: &Position, playing: bool, services: &mut Services) {
        self.position = position.clone();
        if self.brush.is_none() && !self.editing_in_panel {
            match self.editor.end_stroke() {
                // A result would no longer be about these tables.
                Ok(true) => self.trial = Trial::default(),
                Ok(false) => {}
                Err(error) => services.complain(error, "Use “Save as…” to keep your tables."),
            }
        }
        if let Some(opened) = services
            .files
            .take(Purpose::OpenTables)
            .and_then(|path| services.read_tables(&path))
        {
            self.choose(opened, services);
        }
        if let Some((path, tables)) = services
            .files
            .take(Purpose::SaveTables)
            .zip(self.source().tables())
        {
            store::replace(&path, tables.to_string())
                .unwrap_or_else(|error| services.complain(error, "Choose another place."));
        }
        self.trial.take_news(playing, services);
        self.school
            .iter_mut()
            .for_each(|school| school.take_news(services));
    }

    pub fn view(&self, rect: Rect) -> BoardView {
        let map = self.map(self.piece);
        let best = Square::ALL.into_iter().max_by_key(|&square| map.at(square));
        let stand = self
            .cursor
            .or(best)
            .filter(|&square| map.at(square).is_some());
        let lone_piece =
            Placement(Square::ALL
                .map(|square| (stand == Some(square)).then_some((self.color, self.piece))));
        BoardView {
            frame: BoardFrame {
                rect,
                orientation: Color::White,
            },
            pieces: if map.derived {
                Placement::of(self.position.board())
            } else {
                lone_piece
            },
            selected: self.cursor.filter(|_| self.can_paint()),
            heat: Some(HeatLayer::new(|square| map.at(square))),
            instant: true,
            ..BoardView::default()
        }
    }

    pub fn around_board(&self, ui: &Ui, view: &BoardView) {
        let (palette, source) = (Palette::of(ui), self.source());
        let mut title = Bar::above(ui, view.frame.rect);
        title.left(
            &format!("{} {}", names::side(self.color), names::piece(self.piece)),
            Face::Title,
            palette.text,
        );
        let what = self.rival.as_ref().map_or(source.label().into(), |rival| {
            format!("{} minus {}", source.label(), rival.phrase())
        });
        title.left(&what, Face::Small, palette.muted);
        let mut hint = Bar::below(ui, view.frame.rect);
        match self.cursor {
            Some(square) if !self.typed.is_empty() => hint.left(
                &format!(
                    "{square} = {}   Press Enter to set it.",
                    words::typeset(&self.typed)
                ),
                Face::Strong,
                palette.accent,
            ),
            _ if self.school.is_some() => hint.left(
                "Its games paint these tables. Choose a piece in the panel.",
                Face::Small,
                palette.muted,
            ),
            _ if self.editor.can_edit() => hint.left(
                "Drag to raise, right-drag to lower, or point and type a value.",
                Face::Small,
                palette.muted,
            ),
            _ => hint.left("It has no tables to paint.", Face::Small, palette.muted),
        }
        if self.map(self.piece).derived {
            Bar::caption(ui, view.frame.rect).left(
                "Derived by trying the piece on each free square of the position in Play.",
                Face::Small,
                palette.muted,
            );
        }
    }

    fn keys(&mut self, ui: &Ui) {
        if widgets::shortcut(ui, Modifiers::COMMAND, Key::Z) && self.can_paint() {
            self.editor.undo();
        }
        if self.cursor.is_none() || !self.can_paint() || !widgets::keyboard_is_free(ui) {
            return;
        }
        for event in ui.input(|input| input.events.clone()) {
            match event {
                egui::Event::Text(text) => {
                    for c in text.chars() {
                        if self.typed.len() < LONGEST_TYPED
                            && (c.is_ascii_digit() || (self.typed.is_empty() && "+-".contains(c)))
                        {
                            self.typed.push(c);
                        }
                    }
                }
                egui::Event::Key {
                    key: Key::Backspace,
                    pressed: true,
                    ..
                } => _ = self.typed.pop(),
                egui::Event::Key {
                    key: Key::Enter,
                    pressed: true,
                    ..
                } => {
                    if let Ok(bonus) = std::mem::take(&mut self.typed).parse() {
                        self.paint(|_| bonus);
                    }
                }
                _ => {}
            }
        }
    }
}
