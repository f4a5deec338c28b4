//! Turochamp's historic games, with the worksheet beside each of its moves.

use bevy_egui::egui::{Rect, Ui};

use super::board::BoardView;
use super::game::name_bars::Bar;
use super::game::{move_list, numbered_move};
use super::layout::BoardFrame;

use super::theme::{Face, GAP, Palette, ROW};
use super::why::Focus;
use super::why::worksheet::Sheet;
use super::widgets::{self, Button};
use crate::chess::historic::{self, STORIES};
use crate::chess::pgn::Record;
use crate::chess::{Color, Game, MoveTree, names, notation};
use crate::ai::explain::worksheet::Worksheet;
use crate::session::job::{Job, Waker};

pub struct TuringGames {
    chosen: usize,
    record: Record,
    game: Game,
    viewed: usize,
    /// One for each of White's moves, once they have been worked out.
    worksheets: Vec<Worksheet>,
    /// Started when the game is first on show.
    working: Option<Job<Vec<Worksheet>>>,
    sheet: Sheet,
    focus: Option<Focus>,
}

impl TuringGames {
    pub fn new(chosen: usize) -> Self {
        let record = historic::games()
            .into_iter()
            .nth(chosen)
            .unwrap_or_default();
        let mut games = Self {
            chosen,
            game: record.tree.main_line(),
            record,
            viewed: 0,
            worksheets: Vec::new(),
            working: None,
            sheet: Sheet::default(),
            focus: None,
        };
        games.view(1);
        games
    }

    /// The ply of the machine's last move on show, or its first.
    fn turn(&self) -> usize {
        self.viewed.saturating_sub(1) / 2 * 2
    }

    pub fn step(&mut self, plies: isize) {
        self.view(self.viewed.saturating_add_signed(plies));
    }

    fn view(&mut self, ply: usize) {
        self.viewed = ply.min(self.game.len());
        self.sheet.opened = self.game.moves().get(self.turn()).copied();
    }

    /// The move that the rules choose at this ply, if it is not the one that was played.
    fn difference(&self, ply: usize) -> Option<String> {
        let chosen = self
            .worksheets
            .get(ply / 2)
            .filter(|_| ply.is_multiple_of(2))?
            .rows
            .first()?
            .mv();
        (chosen != self.game.moves()[ply])
            .then(|| notation::san(self.game.position_at(ply).board(), chosen))
    }

    pub fn advance(&mut self, waker: &Waker) {
        let start = || {
            let game = self.game.clone();
            Job::spawn("worksheets", waker.clone(), move |outbox| {
                outbox.send(
                    (0..game.len())
                        .step_by(2)
                        .map_while(|ply| Worksheet::work_out(&game.up_to(ply), &outbox.stop))
                        .collect(),
                );
            })
        };
        let done = self.working.get_or_insert_with(start).messages();
        self.worksheets.extend(done.flatten().flatten());
    }

    pub fn view(&self, rect: Rect) -> BoardView {
        let view = BoardView::of_game(
            BoardFrame {
                rect,
                orientation: Color::White,
            },
            &self.game,
            self.viewed,
        );
        self.focus
            .as_ref()
            .map_or(view.clone(), |focus| focus.dress(view, &self.game))
    }

    pub fn around_board(&self, ui: &Ui, view: &BoardView) {
        let (palette, game) = (Palette::of(ui), &self.game);
        for side in Color::ALL {
            let (mut bar, name) = (
                Bar::of(ui, view.frame, side),
                self.record.tag(names::side(side)).unwrap_or_default(),
            );
            bar.spoils(game.position_at(self.viewed).board(), side);
            bar.left(
                &name.rsplit(", ").collect::<Vec<_>>().join(" "),
                Face::Title,
                palette.text,
            );
            let won = self.viewed == game.len()
                && self
                    .record
                    .stated_outcome()
                    .is_some_and(|outcome| outcome.winner == Some(side));
            bar.left(if won { "Won" } else { "" }, Face::Button, palette.accent);
        }
        let turns = self.worksheets.len();
        let agreed = turns
            - (0..game.len())
                .filter_map(|ply| self.difference(ply))
                .count();
        let summary = if turns > 0 {
            format!("The rules choose {agreed} of the {turns} moves that were played for White")
        } else {
            String::new()
        };
        Bar::caption(ui, view.frame.rect).left(
            &self.focus.as_ref().map_or(summary, Focus::caption),
            Face::Small,
            palette.muted,
        );
        self.focus
            .iter()
            .for_each(|focus| focus.over_board(ui, view.frame));
    }

    pub fn panel(&mut self, ui: &mut Ui) {
        move_list::keys(ui, &self.game, self.viewed)
            .into_iter()
            .for_each(|ply| self.view(ply));
        widgets::side_panel(
            ui,
            self,
            |ui, games, _| games.body(ui),
            |ui, games| games.footer(ui),
        );
    }

    fn body(&mut self, ui: &mut Ui) {
        let (palette, mut chosen) = (Palette::of(ui), self.chosen);
        ui.add_space(2.0 * GAP);
        if widgets::choice(
            ui,
            &mut chosen,
            &[0, 1, 2],
            |&index| STORIES[index].0.into(),
            "The game to replay",
        ) {
            *self = Self::new(chosen);
            ui.ctx().request_repaint();
        }
        widgets::muted(ui, STORIES[self.chosen].1);
        let (game, turn, before) = (&self.game, self.turn(), self.focus.take());
        let Some(worksheet) = self.worksheets.get(turn / 2) else {
            return;
        };
        let (color, verdict) = if self.difference(turn).is_some() {
            (palette.warning, "Differs from the rules")
        } else {
            (palette.muted, "As the rules say")
        };
        widgets::heading_with(
            ui,
            &format!("WORKSHEET FOR {}", numbered_move(game, turn)),
            |ui| _ = widgets::label(ui, verdict, Face::Small, color),
        );
        widgets::card(ui, |ui| {
            widgets::label(
                ui,
                worksheet.judge(game.position_at(turn).board(), game.moves()[turn]),
                Face::Button,
                palette.text,
            );
            if let Some(figure) = self
                .record
                .tree
                .line_after(MoveTree::ROOT)
                .nth(turn)
                .map(|id| &self.record.tree.node(id).comment)
                .filter(|text| !text.is_empty())
            {
                widgets::muted(
                    ui,
                    format!(
                        "Turing’s own figure for its position-play: {}",
                        figure.trim_end_matches('*')
                    ),
                );
            }
            self.focus =
                self.sheet
                    .show(ui, &game.up_to(turn), worksheet, Some(game.moves()[turn]));
        });
        if self.focus != before {
            ui.ctx().request_repaint();
        }
    }

    /// The moves stay in place, however long the worksheet is.
    fn footer(&mut self, ui: &mut Ui) {
        let (game, rows) = (
            &self.game,
            (ui.ctx().content_rect().height() / 170.0).floor(),
        );
        let bottom = ui.cursor().top() + (rows + 2.0) * ROW;
        let note = |ply| self.difference(ply).map(|san| format!("rules: {san}"));
        let mut wanted = move_list::show_with_notes(ui, game, self.viewed, bottom, &note);
        widgets::columns(ui, |[back, next]| {
            if Button::new("Back", "The move before (←)")
                .enabled(self.viewed > 0)
                .clicked(back)
            {
                wanted = Some(self.viewed - 1);
            }
            if Button::new("Next move", "Go on (→)")
                .accented(true)
                .enabled(self.viewed < game.len())
                .clicked(next)
            {
                wanted = Some(self.viewed + 1);
            }
        });
        wanted.into_iter().for_each(|ply| self.view(ply));
    }
}
