//! The test match: its button and its result.

use bevy_egui::egui::Ui;

use crate::ai::eval::EvalChoice;
use crate::gui::panels::picker;
use crate::gui::shell::Roster;
use crate::gui::theme::{Face, MENU_WIDTH, Palette};
use crate::gui::widgets::{self, Button};
use crate::jobs::Waker;
use crate::language::{Argument, Value};
use crate::model::tables::Editor;
use crate::model::test_match::{GAMES, TestMatch, player};
use crate::players::PlayerSpec;
use crate::text::words;

pub struct TablesTrial {
    pub test: TestMatch,
    opponent: TrialOpponent,
}

enum TrialOpponent {
    /// The set that the editor started from.
    Start(EvalChoice),
    Evaluator(EvalChoice),
    Player(PlayerSpec),
}

impl TrialOpponent {
    fn entrant(&self) -> (String, PlayerSpec) {
        match self {
            Self::Start(start) => (tr!(tables_test_start_phrase).into(), player(start)),
            Self::Evaluator(eval) => (eval.label(), player(eval)),
            Self::Player(spec) => (spec.name(), spec.clone()),
        }
    }
}

impl Argument for TrialOpponent {
    fn to_value(&self) -> Value {
        match self {
            Self::Start(_) => Value::Phrase(phrase!(tables_test_start_phrase)),
            Self::Evaluator(eval) => Value::Text(eval.label()),
            Self::Player(spec) => Value::Text(words::player(&spec.name())),
        }
    }
}

/// Offers the opponents for a match with the editor's tables, or stops the one that is running.
pub fn button(
    ui: &mut Ui,
    trial: &mut Option<TablesTrial>,
    editor: &Editor,
    roster: &mut Roster,
    waker: &Waker,
) {
    if let Some(running) = trial.as_ref().filter(|trial| trial.test.is_running()) {
        if Button::new(tr!(common_stop), tr!(tables_test_stop_tip)).clicked(ui) {
            running.test.stop();
        }
        return;
    }
    let button = Button::new(tr!(tables_test), &tr!(tables_test_tip, games = GAMES)).show(ui);
    widgets::menu(&button, MENU_WIDTH, |ui| {
        let start = &editor.started_from;
        let mut opponent = (editor.is_changed()
            && widgets::menu_item(ui, false, tr!(tables_test_start), &start.label()))
        .then(|| TrialOpponent::Start(start.clone()));
        widgets::heading(ui, tr!(tables_test_same_search));
        opponent =
            opponent.or(picker::evaluator_items(ui, None, roster).map(TrialOpponent::Evaluator));
        widgets::heading(ui, tr!(tables_test_an_opponent));
        if let Some(opponent) =
            opponent.or(picker::named_items(ui, None, roster).map(TrialOpponent::Player))
        {
            let own = (editor.source.label(), player(&editor.source));
            let test = TestMatch::start([own, opponent.entrant()], GAMES, waker);
            *trial = Some(TablesTrial { test, opponent });
        }
    });
}

pub fn result(ui: &mut Ui, TablesTrial { test, opponent }: &TablesTrial) {
    let tally = test.tally();
    let verdict = match tally.elo().and_then(|elo| elo.is_stronger()) {
        _ if test.is_running() => {
            tr!(
                tables_test_progress,
                game = tally.games(),
                games = GAMES,
                opponent
            )
        }
        Some(true) => tr!(tables_test_stronger, opponent),
        Some(false) => tr!(tables_test_weaker, opponent),
        None => tr!(tables_test_too_close, opponent),
    };
    widgets::card(ui, |ui| {
        widgets::label(ui, verdict, Face::Button, Palette::of(ui).text);
        let elo = tally
            .elo()
            .map(|elo| tr!(tables_test_elo, elo = elo.to_string()))
            .unwrap_or_default();
        widgets::score_bar(ui, &tally, &elo).on_hover_text(tr!(tables_test_margin_tip));
    });
}
