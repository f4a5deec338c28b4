use super::*;
use crate::chess::Color;
use crate::deadline::Deadline;
use crate::review::Motif;

const SITE_GAMES: &str = r#"
[White "ann"] [Black "Bob"] [Date "2026.01.01"] [WhiteAccuracy "80"] [WhiteMistakes "fork pin fork"] 1. e4 Nf6 1-0
[White "Cy"] [Black "ann"] [Date "2026.01.02"] 1. d4 d5 2. c4 1-0
[White "Cy"] [Black "Bob"] 1. c4 0-1
[White "ann"] [Black "Bob"] 1. e5 0-1
[White "Bob"] [Black "ann"] [Date "2026.01.03"] 1. e4 e5 1/2-1/2
[White "Dee"] [Black "ann"] [Date "2026.01.04"] 1. e4 *
"#;

fn finish(games: &mut MyGames) {
    let problems = &mut Problems::default();
    let deadline = Deadline::start();
    while games.errand.is_some() || games.is_listing() {
        games.poll(problems);
        deadline.pause();
    }
    assert_eq!(problems.all(), [""; 0]);
}

fn imported(home: &std::path::Path) -> MyGames {
    let mut games = MyGames::new(Store::at(home.into()), Waker::default());
    let path = home.join("site.pgn");
    std::fs::write(&path, SITE_GAMES).unwrap();
    games.look_into(path);
    finish(&mut games);
    assert_eq!(games.import.as_ref().unwrap().names[0], ("ann".into(), 5));
    games.import_as(0);
    finish(&mut games);
    games
}

#[test]
fn a_sites_games_are_imported_once_as_the_users_own() {
    let home = tempfile::tempdir().unwrap();
    let games = imported(home.path());
    let listed: Vec<_> = games
        .games
        .iter()
        .map(|game| (game.fate, game.opponent.as_str(), game.side))
        .collect();
    let [white, black] = Color::ALL.map(Some);
    assert_eq!(
        listed,
        [
            (Fate::Unfinished, "Dee", black),
            (Fate::Drawn, "Bob", black),
            (Fate::Lost, "Cy", black),
            (Fate::Won, "Bob", white)
        ]
    );
    assert!(
        games
            .news
            .unwrap()
            .contains("1 game between other people. Left out 1 game that could not be read.")
    );
    assert_eq!(games.progress.records[0], ("Bob".into(), [1, 1, 0]));
    assert_eq!(
        (games.progress.mistakes[0], games.progress.accuracy),
        ((Motif::Fork, 2), [Some(80.0), None])
    );
    let again = imported(home.path());
    assert!(again.games.len() == 4 && again.news.unwrap().starts_with("Imported 0 games."));
}

#[test]
fn every_column_can_be_searched() {
    let home = tempfile::tempdir().unwrap();
    let mut games = imported(home.path());
    for (search, found) in [
        ("Alekhine", &[3][..]),
        ("lost", &[2]),
        ("bob draw", &[1]),
        ("2 moves", &[2]),
        ("80%", &[3]),
        ("20", &[]),
    ] {
        games.search = search.into();
        games.apply_search();
        assert_eq!(games.matches, found, "{search}");
    }
}

#[test]
fn a_deletion_is_undone() {
    let home = tempfile::tempdir().unwrap();
    let mut games = imported(home.path());
    games.delete(1);
    finish(&mut games);
    assert_eq!(games.store.games_files().len(), 3);
    games.undo();
    finish(&mut games);
    assert_eq!((games.games.len(), games.can_undo()), (4, false));
}

fn import_as(home: &std::path::Path, text: &str, name: &str) -> MyGames {
    let mut games = MyGames::new(Store::at(home.into()), Waker::default());
    let path = home.join("download.pgn");
    std::fs::write(&path, text).unwrap();
    games.import = Some(Import {
        path,
        names: vec![(name.into(), 1)],
    });
    games.import_as(0);
    finish(&mut games);
    games
}

#[test]
fn an_import_as_the_wrong_player_is_put_right_by_another() {
    let home = tempfile::tempdir().unwrap();
    import_as(home.path(), SITE_GAMES, "Bob");
    let games = import_as(home.path(), SITE_GAMES, "ann");
    let first = games
        .games
        .iter()
        .find(|game| game.date == "2026.01.01")
        .unwrap();
    assert_eq!(
        (first.side, first.fate, games.changed_sides.len()),
        (Some(Color::White), Fate::Won, 2)
    );
    assert!(
        games
            .news
            .unwrap()
            .contains("Changed your side in 2 games.")
    );
}

#[test]
fn a_game_that_was_played_here_is_not_imported_again() {
    use crate::game::{LiveGame, Seat, for_export};
    let home = tempfile::tempdir().unwrap();
    let game = crate::chess::samples::game(crate::chess::samples::START, "f3 e5 g4 Qh4");
    let record = LiveGame::new(game, Seat::pair(None, None)).to_record();
    Store::at(home.path().into())
        .archive(&record, None)
        .unwrap();
    let games = import_as(home.path(), &for_export(record).to_string(), "Human");
    assert_eq!(games.games.len(), 1);
}

#[test]
fn a_sites_own_game_id_is_kept() {
    let home = tempfile::tempdir().unwrap();
    let text = "[White \"ann\"] [GameId \"rBRo2im9\"] 1. e4 1-0";
    let games = import_as(home.path(), text, "ann");
    let filed = std::fs::read_to_string(&games.games[0].path).unwrap();
    let exported = crate::game::for_export(crate::chess::pgn::read_first(&filed).unwrap());
    assert_eq!(
        (exported.tag("GameId"), exported.tag(Store::IMPORT_TAG)),
        (Some("rBRo2im9"), None)
    );
}

#[test]
fn one_days_games_keep_their_order_when_they_are_reviewed() {
    for tags in [
        ["[EndTime \"9:05:00 PST\"]", "[EndTime \"10:00:00 PST\"]"],
        ["", ""],
    ] {
        let home = tempfile::tempdir().unwrap();
        let text = format!(
            "[White \"ann\"] [Black \"Early\"] [Date \"2026.01.01\"] {} 1. e4 1-0 \
             [White \"ann\"] [Black \"Late\"] [Date \"2026.01.01\"] {} 1. d4 1-0",
            tags[0], tags[1]
        );
        let mut games = import_as(home.path(), &text, "ann");
        let opponents =
            |games: &MyGames| Vec::from_iter(games.games.iter().map(|game| game.opponent.clone()));
        let before = opponents(&games);
        for game in &games.games {
            let record =
                crate::chess::pgn::read_first(&std::fs::read_to_string(&game.path).unwrap())
                    .unwrap();
            // File times are coarse.
            std::thread::sleep(std::time::Duration::from_millis(20));
            games
                .store
                .keep_review(&game.path, &record, &record)
                .unwrap();
        }
        games.refresh();
        finish(&mut games);
        assert_eq!(opponents(&games), before);
        assert!(tags[0].is_empty() || before == ["Late", "Early"]);
    }
}
