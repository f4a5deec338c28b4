//! The panel of a puzzle, or of one of the user's mistakes.

use bevy_egui::egui::Ui;
use jiff::civil::Date;

use super::ExerciseAction;
use crate::ai::algorithms::casual::level::RATINGS;
use crate::chess::pgn::Record;
use crate::chess::{names, notation};
use crate::game::Seat;
use crate::gui::panels::task_card;
use crate::gui::play_board::tools;
use crate::gui::requests::{AnalyseGame, StartGame};
use crate::gui::theme::{Face, Palette};
use crate::gui::widgets::{self, Button};
use crate::model::practice::mistakes::Mistake;
use crate::model::practice::progress::Progress;
use crate::model::practice::puzzles::{Puzzle, collection};
use crate::model::practice::quiz::{Question, Quiz};
use crate::model::practice::task::{Remark, Task, TaskPhase};
use crate::players::PlayerSpec;
use crate::text::words;

pub fn show(
    ui: &mut Ui,
    quiz: &mut Quiz,
    refusal: Option<Remark>,
    progress: &Progress,
    today: Date,
    has_next: bool,
) -> Option<ExerciseAction> {
    let phase = quiz.phase();
    let mut action = None;
    let task = match &quiz.question {
        Question::Mistake(mistake) => {
            mistake_card(ui, mistake, phase, progress, today);
            let played = notation::san(
                mistake.position().board(),
                mistake.game.moves()[mistake.ply()],
            );
            format!(
                "In your game you played {played}, the red arrow. Find a better move for {}.",
                names::side(quiz.side())
            )
        }
        Question::Puzzle(puzzle) => {
            puzzle_card(ui, puzzle, phase, progress);
            format!("Find the best move for {}.", names::side(quiz.side()))
        }
    };
    task_card::words(
        ui,
        refusal.as_ref().or(quiz.remark()),
        &task,
        Face::Body,
        task_card::THREE_LINES,
    );
    let (onward, tip) = if has_next {
        ("Next", "Go on to the next one")
    } else {
        ("Finish", "Go back to Practise")
    };
    if task_card::quiz_buttons(ui, quiz, onward, tip) {
        action = Some(ExerciseAction::Next);
    }
    ui.horizontal(|ui| {
        if Button::new("Analyse", "Open it in Play, with the Master’s best lines")
            .bare()
            .clicked(ui)
        {
            let (game, ply) = quiz.for_analysis();
            action = Some(ExerciseAction::Analyse(AnalyseGame {
                record: Record::new(&game),
                ply,
                tool: tools::best_lines::TOOL,
            }));
        }
        if Button::new(
            "Play it on",
            "Play the rest of this game against an opponent of your level",
        )
        .bare()
        .clicked(ui)
        {
            let level =
                (progress.puzzle_rating() / 100 * 100).clamp(*RATINGS.start(), *RATINGS.end());
            let mut seats = [Seat::Human, Seat::Ai(PlayerSpec::level(level))];
            seats.rotate_left(quiz.side() as usize);
            action = Some(ExerciseAction::Play(StartGame::between(
                quiz.for_playing_on(),
                seats,
            )));
        }
    });
    action
}

fn row(ui: &mut Ui, name: &str, value: &str) {
    let palette = Palette::of(ui);
    widgets::ends(
        ui,
        (name, Face::Small, palette.muted),
        (value, Face::Small, palette.text),
    );
}

fn mistake_card(
    ui: &mut Ui,
    mistake: &Mistake,
    phase: TaskPhase,
    progress: &Progress,
    today: Date,
) {
    task_card::title_card(ui, &mistake.title(), |ui| {
        let game = match mistake.opponent.trim_matches('?') {
            "" => "From a game of yours".into(),
            opponent => format!("Against {opponent}"),
        };
        row(
            ui,
            &game,
            &words::known_date(&mistake.date).replace('.', "-"),
        );
        let schedule = progress.schedule(&mistake.name);
        widgets::progress_bar(ui, schedule.share());
        widgets::muted(
            ui,
            match schedule.days_left(today) {
                None => "You have learnt this one.".into(),
                Some(_) if phase != TaskPhase::Done => {
                    "It will come back until you have learnt it.".into()
                }
                Some(1) => "It comes back tomorrow.".into(),
                Some(days) => format!("It comes back in {days} days."),
            },
        );
    });
}

fn puzzle_card(ui: &mut Ui, puzzle: &Puzzle, phase: TaskPhase, progress: &Progress) {
    task_card::title_card(
        ui,
        &format!("You are {}", names::side(puzzle.position().mover())),
        |ui| {
            let change = progress
                .last_change(puzzle.position())
                .map(|change| format!(" ({})", words::signed(change)));
            row(
                ui,
                "Your puzzle rating",
                &format!("{}{}", progress.puzzle_rating(), change.unwrap_or_default()),
            );
            let about = match puzzle.main_theme().and_then(collection::theme_name) {
                _ if phase != TaskPhase::Done => "Hidden until it is solved".into(),
                Some(theme) => format!("{} · {theme}", puzzle.rating),
                None => puzzle.rating.to_string(),
            };
            row(ui, "This puzzle’s rating", &about);
        },
    );
}
