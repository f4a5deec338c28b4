//! Events that last, and what is said about their games.

use std::path::Path;
use std::time::{Duration, Instant};

use super::post_mortem::Cause;
use super::*;
use crate::ai::stop_flag::StopFlag;
use crate::arena::Plan;
use crate::chess::pgn::Games;
use crate::chess::{Color, Outcome, Piece, Square, samples};
use crate::deadline::Deadline;
use crate::game::{LiveGame, Seat};
use crate::jobs::{Problems, Waker};
use crate::picture::board::BoardDrawing;
use crate::players::PlayerSpec;
use crate::players::learner::LearnerStore;
use crate::store::{Saver, Store};

fn plan(specs: &[&str], games: u32) -> Plan {
    let players = specs.iter().map(|spec| spec.parse::<PlayerSpec>().unwrap());
    Plan {
        seed: 5,
        ..Plan::new(players.map(|player| (player.name(), player)), games)
    }
}

/// Runs a contest until the condition holds. Returns the problems that it had.
fn run_until(runner: &mut EventRunner, holds: impl Fn(&EventRunner) -> bool) -> Problems {
    let saver = Saver::new(Waker::default());
    let mut problems = Problems::default();
    let give_up = Instant::now() + Duration::from_secs(120);
    while !holds(runner) {
        runner.poll(false, &Store::at("unused".into()), &saver, &mut problems);
        runner.tick(Instant::now(), Duration::ZERO);
        assert!(Instant::now() < give_up, "{problems:?}");
        std::thread::sleep(Duration::from_millis(1));
    }
    problems
}

fn open(path: &Path) -> EventRunner {
    let mut opening = EventRunner::open(path.into(), &Waker::default());
    let deadline = Deadline::start();
    loop {
        if let Some(opened) = opening.take_result() {
            return opened.unwrap();
        }
        deadline.pause();
    }
}

fn go_on(path: &Path, store: &Store) -> (EventRunner, Problems) {
    let mut runner = open(path);
    runner.go_on(LearnerStore(store.clone()));
    let problems = run_until(&mut runner, |runner| !runner.is_running());
    (runner, problems)
}

/// Each game's number, players and moves, in the order of the numbers.
fn games_in(path: &Path) -> Vec<String> {
    let describe = |record: crate::chess::pgn::Record| {
        format!(
            "{:0>3} {:?} {:?}",
            record.tag("Round").unwrap(),
            record.tag("White"),
            record.tree.main_line().moves()
        )
    };
    let mut games: Vec<String> = Games::new(std::fs::File::open(path).unwrap())
        .map(|record| describe(record.unwrap()))
        .collect();
    games.sort();
    games
}

#[test]
fn a_killed_tournament_goes_on_with_just_the_games_that_it_lacks() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path().into());
    let mut runner = EventRunner::start(
        plan(&["greedy", "random", "minimax:depth=1"], 4),
        &store,
        &Waker::default(),
    );
    run_until(&mut runner, |runner| !runner.is_running());
    let path = runner.path();
    let whole = games_in(&runner.path());
    assert_eq!(whole.len(), 12);

    let text = std::fs::read_to_string(&path).unwrap();
    let some: String = text
        .split("[Event ")
        .skip(2)
        .step_by(2)
        .map(|game| format!("[Event {game}"))
        .collect();
    std::fs::write(&path, some).unwrap();
    let killed = EventRecord::read(&path).unwrap();
    assert_eq!(
        (
            killed.games.len(),
            killed.total_games(),
            killed.is_complete()
        ),
        (6, 12, false)
    );

    let (resumed, _) = go_on(&path, &store);
    assert_eq!(games_in(&path), whole);
    let figures = |event: &EventRecord| {
        event
            .table
            .iter()
            .map(|row| (row.name.clone(), row.points, row.rating.elo.round()))
            .collect::<Vec<_>>()
    };
    assert_eq!(figures(&resumed.event), figures(&runner.event));
    assert_eq!(
        figures(&EventRecord::read(&path).unwrap()),
        figures(&runner.event)
    );
}

#[test]
fn events_saved_by_earlier_releases_open_and_go_on() {
    for (folder, names) in [
        ("0.1", &["Turochamp", "Table reader"][..]),
        ("0.3", &["Ann", "Coin flipper", "Grabber"]),
        // Its plan has a checksum of the tables of 0.3, which must stay the same.
        ("0.4", &["Attacker", "Grabber"]),
        ("0.5", &["Coin flipper", "Grabber", "Look-ahead"]),
    ] {
        let home = tempfile::tempdir().unwrap();
        let saved = Path::new("tests/data/saved").join(folder).join("matches");
        let store = Store::at(home.path().into());
        std::fs::create_dir(home.path().join("matches")).unwrap();
        for file in saved.read_dir().unwrap().flatten() {
            std::fs::copy(
                file.path(),
                home.path().join("matches").join(file.file_name()),
            )
            .unwrap();
        }
        let path = &store.match_files()[0];
        let before = games_in(path);
        let mut runner = open(path);
        assert_eq!(
            (runner.event.names(), runner.event.games.len()),
            (
                &names
                    .iter()
                    .map(|name| name.to_string())
                    .collect::<Vec<_>>()[..],
                before.len()
            )
        );
        run_until(&mut runner, |runner| runner.on_board().is_some());
        let live = &runner.on_board().unwrap().broadcast.live;
        assert!(
            live.outcome().is_some()
                && live.thought(10).is_some()
                && before[0].contains(&format!("{:?}", live.side_name(Color::White)))
        );

        let (runner, problems) = go_on(path, &store);
        let after = games_in(path);
        assert!(problems.all().is_empty() && runner.event.is_complete());
        assert!(after.len() > before.len() && before.iter().all(|game| after.contains(game)));
        assert_eq!(EventRecord::read(path).unwrap().games.len(), after.len());
    }
}

#[test]
fn an_event_whose_player_or_plan_is_broken_still_opens_and_says_why_it_cannot_go_on() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path().into());
    let mut runner = EventRunner::start(
        plan(&["greedy:eval=pst", "random"], 2),
        &store,
        &Waker::default(),
    );
    run_until(&mut runner, |runner| !runner.is_running());
    let path = runner.path();
    let plan_path = runner.path().with_extension("toml");
    let saved = std::fs::read_to_string(&plan_path).unwrap();
    for (from, to, cause) in [
        ("eval=pst", "eval=gone.toml", "Grabber cannot play"),
        ("version = 2", "version = 3", "A later version"),
        ("[[entrant]]", "[[", "could not be opened"),
    ] {
        let broken = saved.replace(from, to);
        std::fs::write(&plan_path, &broken).unwrap();
        let (runner, problems) = go_on(&path, &store);
        assert!(problems.all()[0].contains(cause), "{problems:?}");
        assert_eq!(
            (
                runner.event.games.len(),
                std::fs::read_to_string(&plan_path).unwrap()
            ),
            (2, broken)
        );
    }
}

#[test]
fn a_match_counts_how_each_loss_came_about() {
    let home = tempfile::tempdir().unwrap();
    let mut runner = EventRunner::start(
        plan(&["alphabeta:eval=phased", "greedy:eval=pst"], 4),
        &Store::at(home.path().into()),
        &Waker::default(),
    );
    run_until(&mut runner, |runner| {
        runner
            .losses
            .as_ref()
            .is_some_and(|losses| losses.progress().is_none())
    });
    let [winner, loser] = &runner.losses.as_ref().unwrap().sides;
    assert_eq!((winner.total, loser.total, loser.examined()), (0, 4, 4));
    assert!(
        matches!(loser.causes()[0].0, Cause::Depth | Cause::Either),
        "{:?}",
        loser.causes()
    );
}

#[test]
fn no_two_entrants_share_a_name_and_none_takes_a_named_opponents() {
    let mut field = Field::of(["alphabeta", "random"].map(|spec| spec.parse().unwrap()));
    field.copy(0);
    assert_eq!(
        field.names(),
        ["Table reader", "Table reader (2)", "Coin flipper"]
    );
    field.0[1].clock = "1+0.01".parse().ok();
    field.0[2].typed_name = " master ".into();
    assert_eq!(
        field.names(),
        ["Table reader", "Table reader at 1+0.01", "Coin flipper"]
    );
    field.0[0].typed_name = "Ann".into();
    field.0[2].typed_name = "ANN".into();
    assert_eq!(field.names()[2], "ANN (2)");
    let clocks: Vec<_> = field
        .entrants("60".parse().ok())
        .iter()
        .map(|entrant| entrant.clock.unwrap().to_string())
        .collect();
    assert_eq!(clocks, ["60+0", "1+0.01", "60+0"]);
}

#[test]
fn a_class_enters_from_its_folder_and_a_bad_file_is_named() {
    let folder = tempfile::tempdir().unwrap();
    assert!(Class::read(folder.path()).is_err_and(|error| error.contains("holds no engine")));
    for (name, text) in [
        ("ann, 7b.toml", "base = \"pst\""),
        ("bo.TOML", "base = \"material\""),
        ("cy.toml", "[pawn]"),
        ("._bo.toml", "\0"),
        ("notes.txt", ""),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let mut field = Field::default();
    for _ in 0..2 {
        let class = Class::read(folder.path()).unwrap();
        assert!(matches!(&class.problems[..], [problem] if problem.contains("cy.toml")));
        field.add_class(class.entries);
    }
    assert_eq!(field.names(), ["Ann, 7b", "Bo"]);
    let deeper: PlayerSpec = "minimax:depth=1".parse().unwrap();
    field.0[0].spec = PlayerSpec::BuiltIn(
        deeper
            .built_in()
            .unwrap()
            .with_evaluator(field.0[0].spec.evaluator().unwrap().clone())
            .unwrap(),
    );
    let [(1, bo)] = &field.classmates_with_search_of(0)[..] else {
        panic!()
    };
    assert!(bo.to_string().starts_with("minimax:depth=1,") && bo.to_string().contains("bo.TOML"));
    assert_eq!(
        field.0[0].spec.to_string().parse().as_ref(),
        Ok(&field.0[0].spec)
    );
}

fn held_map(specs: [&str; 2], subject: Subject) -> HeldMap {
    let players: [PlayerSpec; 2] = specs.map(|spec| spec.parse().unwrap());
    let tables = players
        .each_ref()
        .map(|player| crate::players::PlayerTables::of(player).map(Into::into));
    HeldMap::new(
        subject,
        &LiveGame::new(Default::default(), players.map(Seat::Ai)),
        tables,
    )
}

#[test]
fn the_map_of_disagreement_is_one_evaluator_minus_the_other() {
    let game = samples::game(samples::START, "Nf3");
    let corner = |specs| {
        held_map(specs, Subject::Disagreement)
            .layer(&game, 1)
            .map(|layer| layer.values[Square::A1 as usize].unwrap())
    };
    let tables = "alphabeta";
    let material = "alphabeta:eval=material";
    assert_eq!(
        [
            [tables, material],
            [material, tables],
            [tables, tables],
            [tables, "random"]
        ]
        .map(corner),
        [Some(-50), Some(50), Some(0), None]
    );
}

#[test]
fn a_map_follows_the_piece_that_moved_and_leaves_one_that_is_gone() {
    let game = samples::game("4k3/8/4p3/8/8/2N5/P7/4K3 w", "a3 Kd7 Nd5 exd5");
    let held = held_map(["alphabeta"; 2], Subject::Side(Color::White));
    assert_eq!(
        [1, 2, 3, 4].map(|ply| held.piece(&game, ply)),
        [Piece::Pawn, Piece::Pawn, Piece::Knight, Piece::Pawn]
    );
}

#[test]
fn an_animation_has_a_frame_for_each_position_with_or_without_its_heatmap() {
    let game = samples::game(samples::START, "e4 e5 Nf3");
    let held = held_map(["alphabeta"; 2], Subject::Side(Color::White));
    let [plain, heated] = [None, Some(&held)].map(|heat| {
        let bytes = animation::gif(
            &game,
            None,
            BoardDrawing::new("<Ann> & Bo"),
            heat,
            &StopFlag::default(),
            drop,
        )
        .unwrap();
        let frames: Vec<_> = gif::Decoder::new(&bytes[..])
            .unwrap()
            .into_iter()
            .map(Result::unwrap)
            .collect();
        assert_eq!(
            frames.iter().map(|frame| frame.delay).collect::<Vec<_>>(),
            [80, 80, 80, 400]
        );
        frames[0].width
    });
    assert!(heated > plain, "only the heatmap has a legend");
}

#[test]
fn an_animation_of_a_finished_game_ends_with_a_line_for_its_result() {
    let height = |moves: &str, outcome: Option<Outcome>| {
        let game = samples::game(samples::START, moves);
        let look = BoardDrawing::new("");
        let bytes = animation::gif(&game, outcome, look, None, &StopFlag::default(), drop).unwrap();
        gif::Decoder::new(&bytes[..]).unwrap().height()
    };
    let unfinished = height("e4", None);
    assert!(height("e4", Outcome::recorded("1-0")) > unfinished);
    assert!(height("f3 e5 g4 Qh4", None) > unfinished);
}

/// A finished match of four games, whose first player has a file of tables.
fn match_with_tables(home: &Path) -> (Store, std::path::PathBuf) {
    let store = Store::at(home.into());
    let tables = home.join("ann.toml");
    std::fs::write(&tables, "base = 'pst'").unwrap();
    let ann = format!("minimax:depth=1,eval={}", tables.display());
    let mut runner = EventRunner::start(plan(&[&ann, "random"], 4), &store, &Waker::default());
    run_until(&mut runner, |runner| !runner.is_running());
    (store, runner.path())
}

#[test]
fn an_event_goes_on_in_one_window_at_a_time_and_from_where_the_other_left_it() {
    let home = tempfile::tempdir().unwrap();
    let (store, path) = match_with_tables(home.path());
    let text = std::fs::read_to_string(&path).unwrap();
    std::fs::write(&path, &text[..text.rfind("[Event ").unwrap()]).unwrap();
    let mut second = open(&path);

    let held = crate::store::MatchFile::of_event(&path).unwrap();
    let (_, problems) = go_on(&path, &store);
    assert!(problems.all()[0].starts_with("Another window is playing"));
    drop(held);

    let (_first, _) = go_on(&path, &store);
    second.go_on(LearnerStore(store));
    let problems = run_until(&mut second, |runner| !runner.is_running());
    assert_eq!(
        (
            problems.all().len(),
            second.event.games.len(),
            games_in(&path).len()
        ),
        (0, 4, 4)
    );
}

#[test]
fn a_game_that_two_windows_both_played_counts_once() {
    let home = tempfile::tempdir().unwrap();
    let (_, path) = match_with_tables(home.path());
    std::fs::write(&path, std::fs::read_to_string(&path).unwrap().repeat(2)).unwrap();
    let event = EventRecord::read(&path).unwrap();
    assert_eq!((event.games.len(), event.total_games()), (4, 4));
}

#[test]
fn an_event_does_not_go_on_with_an_entrant_whose_file_has_changed() {
    let home = tempfile::tempdir().unwrap();
    let (store, path) = match_with_tables(home.path());
    std::fs::write(home.path().join("ann.toml"), "base = 'phased'").unwrap();
    let (_, problems) = go_on(&path, &store);
    assert!(problems.all()[0].contains("its file has changed") && games_in(&path).len() == 4);
    std::fs::write(
        home.path().join("ann.toml"),
        "# Only a comment is new.\nbase = 'pst'",
    )
    .unwrap();
    go_on(&path, &store);
    assert_eq!(games_in(&path).len(), 8);
}

#[test]
fn a_match_in_the_window_has_the_figures_of_the_command() {
    use crate::chess::Ending;
    let mut event = EventRecord::new(saved_plan::SavedPlan::of(&plan(&["greedy", "random"], 6)));
    for (game, winner) in [0, 1, 0, 1, 0, 0].into_iter().enumerate() {
        let sides = [game % 2, 1 - game % 2];
        event.standings.add(
            sides,
            game as u32 / 2,
            &Outcome::win(Color::index(winner), Ending::Checkmate),
        );
    }
    let printed = event.standings.between(0, 1).elo().unwrap().to_string();
    assert!(
        event
            .head_to_head()
            .contains(printed.trim_start_matches('+')),
        "{printed}"
    );
}

#[test]
fn an_event_of_version_1_goes_on_with_the_games_that_it_would_have_had() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path().into());
    let saved = Store::at("tests/data/saved/0.3".into())
        .match_files()
        .remove(0);
    let path = home.path().join("event.pgn");
    let text = std::fs::read_to_string(&saved).unwrap();
    std::fs::write(
        &path,
        &text[..text.match_indices("[Event ").nth(1).unwrap().0],
    )
    .unwrap();
    std::fs::copy(saved.with_extension("toml"), path.with_extension("toml")).unwrap();
    go_on(&path, &store);
    let after = games_in(&path);
    assert!(games_in(&saved).len() > 2 && games_in(&saved).iter().all(|game| after.contains(game)));
    assert_eq!(
        EventRecord::read(&path).unwrap().plan.draw,
        crate::arena::Draw::ByEntrant
    );
}
