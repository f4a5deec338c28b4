//! Why a level made a move: the chances that it drew from.

use super::{Casual, Choice};
use crate::ai::explain::worksheet::{Worksheet, WorksheetRow};
use crate::ai::explain::{Explanation, PlayedMove, trade};
use crate::chess::{Game, notation};
use crate::text::words;

pub fn of(level: &Casual, played: &PlayedMove) -> Option<Explanation> {
    let &PlayedMove {
        game, report, stop, ..
    } = played;
    let Some(chance) = report.chance else {
        let sentence = "An earlier version of this level made this move. It chose in another way, so its reasons cannot be shown.";
        return Some(Explanation::new(sentence.into()));
    };
    let mut choices = level.predict(game, stop)?.choices;
    if stop.is_raised() {
        return None;
    }
    let likeliest = choices[0].mv();
    let often = format!(
        "At its rating it plays this {} of the time",
        words::percentage(chance)
    );
    let sentence = match choices.len() {
        1 => Explanation::ONLY_MOVE.into(),
        _ if likeliest == report.best => format!("{often}, more often than any other move."),
        _ => format!(
            "{often}. Its likeliest move was {}.",
            notation::san(game.board(), likeliest)
        ),
    };
    choices.sort_by_key(|choice| choice.mv() != report.best);
    let worksheet = Worksheet {
        headings: &["Chance"],
        help: "It draws its move by these chances, which it learned from people's games.",
        rows: choices.iter().map(|choice| row(game, choice)).collect(),
    };
    let candidates = choices.into_iter().map(|choice| choice.candidate).collect();
    Some(Explanation {
        sentence,
        worksheet: Some(worksheet),
        ..Explanation::from_scores(played, candidates)
    })
}

fn row(game: &Game, choice: &Choice) -> WorksheetRow {
    let verdict = match choice.loss {
        ..0.05 => "At a quick look, it is about as good as any move.",
        ..0.15 => "At a quick look, there is a better move.",
        _ => "At a quick look, it is a bad mistake.",
    };
    WorksheetRow {
        pv: trade::until_quiet(game.board(), &choice.candidate.pv).into(),
        figures: vec![words::percentage(choice.chance)],
        story: verdict.into(),
        parts: Vec::new(),
    }
}
