//! The invariants that each parser must keep for any input. Each function panics if its invariant is
//! broken. The fuzzer in `fuzz/` and the property tests both call them.

#[cfg(test)]
mod tests;

use crate::ai::algorithms::{AlgorithmExt, modern::Modern};
use crate::ai::eval::{EvalChoice, TablesFile, as_code, parse_tables};
use crate::ai::search::{Limits, Report};
use crate::arena::Book;
use crate::arena::league_table::Scorebook;
use crate::chess::pgn::Games;
use crate::chess::{Game, Position, legal_moves, notation, rules};
use crate::game::LiveGame;
use crate::model::practice::attempts::Attempts;
use crate::model::practice::lessons;
use crate::model::practice::mistakes::Mistakes;
use crate::model::practice::progress::Progress;
use crate::model::practice::puzzles::{any_file, file as puzzle_file};
use crate::model::watch::SavedPlan;
use crate::players::PlayerSpec;
use crate::players::engine::protocol::{EngineOption, read_info};
use crate::players::learner::Learner;
use crate::players::user_rating::UserRating;
use crate::store::{Document, Preferences, Profiles, Results};
use crate::uci::command::Command;

fn assert_one_line(error: impl ToString) {
    let text = error.to_string();
    assert!(!text.is_empty() && !text.contains('\n'), "{text:?}");
}

/// Runs a tiny search, to check that whatever a parser accepts is safe to search.
fn search(game: &Game, eval: EvalChoice, limits: Limits) -> Option<Report> {
    let limits = Limits {
        nodes: Some(60),
        // As analysis, it does not wait for an endgame table to be made.
        infinite: true,
        ..limits
    };
    let report = Modern::new(eval, 1).search(game, 0, &limits)?;
    assert!(game.board().is_legal(report.best));
    Some(report)
}

/// Checks that a position survives a FEN round trip, and that its moves can be played and written in SAN.
pub fn fen(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    for chess960 in [false, true] {
        match Position::parse(&text, chess960) {
            Err(error) => assert_one_line(error),
            Ok(position) => {
                // An unusable en passant square is not written, so the comparison must ignore it.
                let essence = |position: &Position| {
                    (
                        position.to_string(),
                        rules::repetition_key(position.board()),
                        legal_moves(position.board()),
                    )
                };
                let again = Position::parse(&position.to_string(), position.is_chess960());
                assert_eq!(again.as_ref().map(essence), Ok(essence(&position)));
                let board = position.board();
                for mv in legal_moves(board) {
                    assert_eq!(notation::parse(board, &notation::san(board, mv)), Ok(mv));
                    assert!(position.after(mv).is_some());
                }
                search(&Game::new(position), EvalChoice::Nnue, Limits::default());
            }
        }
    }
}

/// Checks that a game's moves survive a PGN round trip, and that it can be loaded as a live game.
pub fn pgn(bytes: &[u8]) {
    if let Ok(book) = Book::of(bytes, 0, &Default::default()) {
        assert!(
            book.openings
                .iter()
                .all(|opening| opening.game().outcome().is_none())
        );
    }
    let mut scorebook = Scorebook::default();
    if scorebook.read(Games::new(bytes)).is_ok() {
        assert!(
            scorebook
                .table()
                .iter()
                .all(|row| row.rating.error.is_finite())
        );
    }
    for game in Games::new(bytes) {
        match game {
            Err(error) => assert_one_line(error),
            Ok(record) => {
                let written = record.to_string();
                let again: Vec<_> = Games::new(written.as_bytes()).collect();
                assert!(
                    matches!(&again[..], [Ok(same)] if same.tree.main_line() == record.tree.main_line()),
                    "{written}"
                );
                if !names_a_file(bytes) {
                    let live = LiveGame::resumed(record);
                    live.clocks();
                    live.record().played_at();
                    live.to_record();
                }
            }
        }
    }
}

/// Checks that tables survive a round trip through text, and that no score overflows.
pub fn tables(bytes: &[u8]) {
    if let Err(error) = as_code::read(
        &String::from_utf8_lossy(bytes),
        as_code::Overrides::default(),
        None,
    ) {
        assert_one_line(error);
    }
    match parse_tables(&String::from_utf8_lossy(bytes)) {
        Err(error) => assert_one_line(error),
        Ok(tables) => {
            assert_eq!(parse_tables(&tables.to_string()).as_ref(), Ok(&tables));
            let eval = EvalChoice::File(TablesFile::new("probe".as_ref(), tables).into());
            search(&Game::default(), eval, Limits::default());
        }
    }
}

/// Whether the input may name a player that reads a file. Random input must not open arbitrary files.
fn names_a_file(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes).to_lowercase();
    text.contains("learner")
        || text
            .split_once("eval")
            .is_some_and(|(_, rest)| rest.contains(['/', '%']) && rest.contains('='))
}

/// Checks that a player spec survives a round trip through text. No engine is started.
pub fn player(bytes: &[u8]) {
    if names_a_file(bytes) {
        return;
    }
    match String::from_utf8_lossy(bytes).parse::<PlayerSpec>() {
        Err(error) => assert_one_line(error),
        Ok(spec) => {
            assert_eq!(spec.to_string().parse().as_ref(), Ok(&spec));
            assert!(!spec.technical_name().is_empty());
        }
    }
}

/// Checks the UCI parsers of both directions: the commands that we receive, and an outside engine's output.
pub fn uci(bytes: &[u8]) {
    let mut game = Game::default();
    let mut report = Report::unscored(legal_moves(game.board())[0]);
    for line in String::from_utf8_lossy(bytes).lines().take(8) {
        match Command::parse(line, bytes.len() % 2 == 1) {
            Some(Command::Position(Ok(new))) => game = new,
            Some(Command::Go(go)) => {
                _ = search(
                    &game,
                    EvalChoice::Pst,
                    go.limits(&game, std::time::Duration::ZERO),
                )
            }
            _ => {}
        }
        EngineOption::parse(line);
        let start = Position::default();
        read_info(
            &line.split_whitespace().collect::<Vec<_>>(),
            start.board(),
            &mut report,
        );
        assert!(start.board().is_legal(report.best));
    }
}

/// Checks that a puzzle survives a round trip through its file, and that its solution is accepted.
pub fn puzzles(bytes: &[u8]) {
    for row in any_file::read(bytes).into_iter().flatten() {
        match row {
            Err(error) => assert_one_line(error),
            Ok(puzzle) => {
                let mut written = format!("{}\n", puzzle_file::HEADER).into_bytes();
                puzzle_file::write(&puzzle, &mut written).unwrap();
                let again: Vec<_> = any_file::read(&written[..]).unwrap().collect();
                assert!(
                    matches!(&again[..], [Ok(same)] if same.game.moves() == puzzle.game.moves())
                );
            }
        }
    }
}

/// Checks that a lesson is refused in one line, or has steps.
pub fn lessons(bytes: &[u8]) {
    match lessons::parse("probe", &String::from_utf8_lossy(bytes)) {
        Err(error) => assert_one_line(error),
        Ok(lesson) => assert!(!lesson.steps.is_empty()),
    }
}

/// Reads a text as a document does. What it gives must survive being saved.
fn document<D: Document>(text: &str) -> Option<D> {
    D::version_of(text);
    let read = D::parse(text).ok().or_else(|| Some(D::salvage(text)?.0))?;
    let written = read.write().unwrap();
    assert_eq!(
        D::parse(&written).and_then(|again| again.write()),
        Ok(written)
    );
    Some(read)
}

/// Checks every kind of saved file but games and tables, and works out what the window would from each.
pub fn saved(bytes: &[u8]) {
    let text = &String::from_utf8_lossy(bytes);
    document::<Preferences>(text);
    document::<Profiles>(text);
    if let Some(results) = document::<Results>(text) {
        UserRating::of(&results).suggestion(None);
    }
    if let Some(attempts) = document::<Attempts>(text) {
        let dates = Vec::from_iter(attempts.attempt.iter().map(|dated| dated.date));
        let mut progress = Progress::default();
        crate::store::Journal::add_to(attempts, &mut progress);
        for date in dates {
            progress.streak(date);
        }
    }
    for mistake in document::<Mistakes>(text).unwrap_or_default().mistake {
        assert!(!mistake.title().is_empty());
    }
    if let Some(plan) = document::<SavedPlan>(text) {
        plan.schedule().total_games();
    }
    if let Some(learner) = document::<Learner>(text) {
        learner.tables();
    }
}
