use super::*;
use crate::ai::algorithms::{AlgorithmExt, modern::Modern};
use crate::ai::eval::Phase;
use crate::ai::search::{Limits, Memory};
use crate::ai::stop_flag::StopFlag;
use crate::chess::{Color, Game, Move, Piece, Square};
use crate::store::Store;

fn learners() -> (tempfile::TempDir, LearnerStore) {
    let home = tempfile::tempdir().unwrap();
    let learners = LearnerStore(Store::at(home.path().into()));
    (home, learners)
}

fn practise(learners: &LearnerStore, name: &str, games: u64) -> Learner {
    train(
        learners,
        name,
        games,
        1,
        &StopFlag::default(),
        &mut |_, _| (),
    )
    .unwrap()
}

/// Plays a game in which the learner has Black. It ends early if `white` returns no move.
fn meet(learner: &Learner, seed: u64, white: impl Fn(&Game) -> Option<Move>) -> Game {
    let player = learner.algorithm();
    let memory = Memory::default();
    let mut game = Game::default();
    let own = |game: &Game| {
        Some(
            player
                .search_with_memory(&memory, game, seed, &Limits::default(), &mut |_| ())?
                .best,
        )
    };
    while let Some(mv) = if game.mover() == Color::White {
        white(&game)
    } else {
        own(&game)
    }
    .filter(|_| game.outcome().is_none())
    {
        game.play(mv).unwrap();
    }
    game
}

#[test]
fn the_moves_that_beat_it_do_not_beat_it_twice() {
    let limits = Limits {
        nodes: Some(40_000),
        ..Limits::default()
    };
    // The evaluator is fixed, so that a retrained network does not change the games or the scale.
    let master = |game: &Game| Modern::new(EvalChoice::Tuned, 1).search(game, 1, &limits);
    for seed in 0..3 {
        let (_home, learners) = learners();
        let before = learners.read("a").unwrap();
        let lost = meet(&before, seed, |game| Some(master(game)?.best));
        assert_eq!(lost.outcome().unwrap().winner, Some(Color::White));
        let replay = |game: &Game| {
            if !lost.moves().starts_with(game.moves()) {
                return None;
            }
            lost.moves().get(game.len()).copied()
        };
        assert_eq!(meet(&before, seed, replay), lost);
        let change = learners
            .teach("a", &lost, Some(Color::White), &[Color::Black])
            .unwrap();
        assert!(
            change.sentence.to_string().contains("will not play") && !change.map.is_blank(),
            "{}",
            change.sentence
        );
        let after = learners.read("a").unwrap();
        // The regretted moves alone must be enough, since the tables eventually almost stop changing.
        for learner in [
            Learner {
                regrets: after.regrets.clone(),
                ..before
            },
            after,
        ] {
            let again = meet(&learner, seed, replay);
            assert!(!lost.moves().starts_with(again.moves()));
            let fork = again.up_to(again.len() - 1);
            assert!(
                master(&fork).unwrap().score.unwrap().lead(fork.board()) > -400,
                "{}",
                fork.position()
            );
        }
    }
}

#[test]
fn practice_is_repeatable_saved_and_teaches_where_a_knight_belongs() {
    let (_home, learners) = learners();
    let learner = practise(&learners, "a", 64);
    assert_eq!(learners.read("a").unwrap(), learner);
    practise(&learners, "b", 16);
    assert_eq!(practise(&learners, "b", 48).tables(), learner.tables());
    let knights = learner
        .tables()
        .map(Phase::part_way(0.3), Color::White, Piece::Knight);
    assert!(knights.at(Square::E4) > knights.at(Square::H1));
    assert_eq!(
        learner.past[0].tables().unwrap(),
        learner.untrained().tables()
    );
    assert_eq!(learner.untrained(), Learner::blank("a"));
}

#[test]
fn two_trainings_at_once_lose_no_game() {
    let (_home, learners) = learners();
    std::thread::scope(|scope| {
        (0..2).for_each(|_| _ = scope.spawn(|| practise(&learners, "a", 4)))
    });
    assert_eq!(learners.read("a").unwrap().games, 8);
}

#[test]
fn a_name_cannot_leave_the_folder_or_be_taken_twice() {
    let (_home, learners) = learners();
    for name in ["", "../x", "a/b", "a.b", "a,b", " a", &"x".repeat(41)] {
        assert_eq!(
            learners.update(name, |_| ()),
            Err(LearnerError::BadName(name.into()))
        );
    }
    learners.add(Learner::blank("Zoë 2")).unwrap();
    assert_eq!(
        learners.add(Learner::blank("zoë 2")),
        Err(LearnerError::Taken("zoë 2".into()))
    );
}

#[test]
fn a_damaged_file_is_set_aside() {
    let (home, learners) = learners();
    learners.add(Learner::blank("a")).unwrap();
    let path = home.path().join("learners/a.json");
    let damaged = std::fs::read_to_string(&path)
        .unwrap()
        .replacen("[0.0,0.0],", "", 1);
    std::fs::write(&path, &damaged).unwrap();
    assert!(
        learners
            .update("a", |_| ())
            .unwrap_err()
            .to_string()
            .contains("set aside")
    );
    assert_eq!(
        std::fs::read_to_string(path.with_extension("damaged.json")).unwrap(),
        damaged
    );
    assert!(learners.0.learner_names().is_empty());
}

#[test]
fn a_later_versions_file_is_named_as_one() {
    let (home, learners) = learners();
    learners.add(Learner::blank("a")).unwrap();
    std::fs::write(
        home.path().join("learners/a.json"),
        r#"{"version":2,"layers":[]}"#,
    )
    .unwrap();
    let error = learners.peek("a").err().unwrap().to_string();
    assert!(
        error.contains("a later version of Paper Machine wrote"),
        "{error}"
    );
}

#[test]
fn a_name_may_be_in_any_script_and_its_case_does_not_matter() {
    let home = tempfile::tempdir().unwrap();
    let learners = LearnerStore(crate::store::Store::at(home.path().into()));
    for name in ["น้องเก่ง", "विश्वनाथन्", "Zoë", "zoë", "ZOE\u{308}"]
    {
        learners.update(name, |learner| learner.games += 1).unwrap();
    }
    assert_eq!(learners.0.learner_names(), ["Zoë", "विश्वनाथन्", "น้องเก่ง"]);
    assert_eq!(learners.read("zoë").unwrap().games, 3);
}
