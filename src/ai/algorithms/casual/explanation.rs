//! Why a level made a move: the chances that it drew from.

use super::{Casual, Choice};
use crate::ai::explain::worksheet::{Worksheet, WorksheetRow};
use crate::ai::explain::{Explanation, PlayedMove, trade};
use crate::chess::{Game, notation};
use crate::language::Wording;
use crate::text::words;

pub fn of(level: &Casual, played: &PlayedMove) -> Option<Explanation> {
    let &PlayedMove {
        game, report, stop, ..
    } = played;
    let Some(chance) = report.chance else {
        return Some(Explanation::new(phrase!(why_level_earlier_version)));
    };
    let mut choices = level.predict(game, stop)?.choices;
    if stop.is_raised() {
        return None;
    }
    let likeliest = choices[0].mv();
    let share = move || words::percentage(chance);
    let reason = match choices.len() {
        1 => Wording::from(phrase!(why_only_move)),
        _ if likeliest == report.best => {
            Wording::new(move || tr!(why_level_likeliest, share = share()))
        }
        _ => {
            let likeliest = notation::san(game.board(), likeliest);
            Wording::new(move || tr!(why_level_less_likely, share = share(), likeliest))
        }
    };
    choices.sort_by_key(|choice| choice.mv() != report.best);
    let worksheet = Worksheet {
        headings: vec![phrase!(why_level_chance).into()],
        help: phrase!(why_level_help).into(),
        rows: choices.iter().map(|choice| row(game, choice)).collect(),
    };
    let candidates = choices.into_iter().map(|choice| choice.candidate).collect();
    Some(Explanation {
        reasons: vec![reason],
        worksheet: Some(worksheet),
        ..Explanation::from_scores(played, candidates)
    })
}

fn row(game: &Game, choice: &Choice) -> WorksheetRow {
    let verdict = match choice.loss {
        ..0.05 => phrase!(why_level_good),
        ..0.15 => phrase!(why_level_worse),
        _ => phrase!(why_level_bad),
    };
    let chance = choice.chance;
    WorksheetRow {
        pv: trade::until_quiet(game.board(), &choice.candidate.pv).into(),
        figures: vec![Wording::new(move || words::percentage(chance))],
        story: verdict.into(),
        parts: Vec::new(),
    }
}
