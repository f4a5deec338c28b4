use super::*;
use crate::chess::Color;
use crate::deadline::Deadline;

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
    while games.errand.is_some() || games.is_listing() || games.reviewing.is_some() {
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
    let insights = games.insights.unwrap();
    let against_bob = (
        Group::Opponent("Bob".into()),
        [Fate::Won, Fate::Drawn].into_iter().collect(),
    );
    assert!(insights.groups.contains(&against_bob));
    assert_eq!(
        (insights.results.points(), insights.accuracy),
        (1.5, [Some(80.0), None])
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
        games.narrow();
        assert_eq!(games.matches, found, "{search}");
    }
}

#[test]
fn the_index_is_in_english_and_a_search_finds_the_shown_words_too() {
    let german = Speech::plain(crate::language::Language::with_code("de").unwrap());
    let home = tempfile::tempdir().unwrap();
    let mut games = imported(home.path());
    let record = games.games[3].record().unwrap();
    assert_eq!(
        german.speak(|| Summary::of(&record)).words,
        games.games[3].words
    );
    for (search, found) in [("Aljechin", 3), ("Alekhine", 3), ("verloren schwarz", 2)] {
        games.search = search.into();
        german.speak(|| games.narrow());
        assert_eq!(games.matches, [found], "{search}");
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

#[test]
fn the_list_sorts_by_any_column_and_narrows_to_a_figures_games() {
    let home = tempfile::tempdir().unwrap();
    let mut games = imported(home.path());
    for (column, order) in [
        (Column::Result, [3, 1, 2, 0]),
        (Column::Result, [2, 1, 3, 0]),
        (Column::Opponent, [1, 3, 2, 0]),
    ] {
        games.sort_by(column);
        assert_eq!(games.matches, order);
    }
    games.group = Some(Group::Side(Color::Black));
    games.narrow();
    assert_eq!((games.matches, games.results.points()), (vec![1, 2], 0.5));
}

#[test]
fn reviews_and_comparisons_last_and_the_cache_can_be_damaged() {
    let home = tempfile::tempdir().unwrap();
    let mut games = import_as(
        home.path(),
        "[White \"ann\"] 1. e4 e5 2. Qh5 Nf6 3. a3 Nxh5 0-1",
        "ann",
    );
    games.review_the_rest();
    finish(&mut games);
    let relisted = || {
        let mut games = MyGames::new(Store::at(home.path().into()), Waker::default());
        games.refresh();
        finish(&mut games);
        games.insights.unwrap()
    };
    let insights = games.insights.unwrap();
    assert!(insights.compared == 1 && insights.accuracy[0].is_some());
    assert_eq!(
        [relisted(), relisted()],
        [insights.clone(), insights.clone()]
    );
    for name in ["games-1.bin", "comparisons-1.bin"] {
        let path = home.path().join("cache").join(name);
        assert!(path.exists());
        std::fs::write(path, b"[1, \xff").unwrap();
    }
    assert_eq!(relisted(), insights);
}

#[test]
fn the_explorer_counts_a_transposition_as_the_same_position() {
    use crate::chess::{Repertoire, samples};
    let home = tempfile::tempdir().unwrap();
    let text = r#"[White "ann"] 1. e4 e6 2. d4 d5 3. e5 1-0 [White "ann"] 1. d4 e6 2. e4 d5 3. e5 0-1
        [White "ann"] 1. d4 d5 2. e4 e6 3. Nc3 1-0 [Black "ann"] 1. e4 e6 2. d4 d5 3. exd5 1-0"#;
    let games = import_as(home.path(), text, "ann");
    let mut explorer = Explorer::new(1200);
    explorer.show(samples::game(samples::START, "e4 d5 d4 e6"));
    let repertoire = Repertoire::new(Color::White);
    let deadline = Deadline::start();
    while explorer.masters_choice().is_none() {
        explorer.follow(&games.games, games.revision, &repertoire, &Waker::default());
        deadline.pause();
    }
    let rows = explorer.rows(&repertoire);
    let own = Vec::from_iter(
        rows[..3]
            .iter()
            .map(|row| (row.own.games(), row.own.points())),
    );
    assert_eq!(
        (rows[0].mv.to_string(), own),
        ("e4e5".into(), vec![(2, 1.0), (1, 1.0), (0, 0.0)])
    );
    assert!(
        rows.iter()
            .all(|row| row.people.is_some() && row.score.is_some())
    );
}

#[test]
fn a_level_is_compared_with_people_of_its_own_rating() {
    let home = tempfile::tempdir().unwrap();
    let text = r#"[White "A"] [WhitePlayer "casual:elo=900,seed=5,name=A"] 1. e4 1-0"#;
    assert_eq!(import_as(home.path(), text, "A").level, Some(900));
}
