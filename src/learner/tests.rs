use super::*;
use crate::chess::{Color, Game, Move, Piece, Square};
use crate::eval::Phase;
use crate::search::{LEARNER, Limits, MODERN, Memory};
use crate::stop_flag::StopFlag;
use crate::store::Store;

fn shelf() -> (tempfile::TempDir, Shelf) {
    let home = tempfile::tempdir().unwrap();
    let shelf = Shelf(Store::at(home.path().into()));
    (home, shelf)
}

fn practise(shelf: &Shelf, name: &str, games: u64) -> Learner {
    train(shelf, name, games, 1, &StopFlag::default(), &mut |_| ()).unwrap()
}

/// The learner has Black. The game ends early when `white` has no move to give.
fn meet(learner: &Learner, seed: u64, white: impl Fn(&Game) -> Option<Move>) -> Game {
    let (mut settings, memory, mut game) = (LEARNER.defaults, Memory::default(), Game::default());
    learner.inform(&mut settings);
    let own = |game: &Game| {
        Some(
            LEARNER
                .search_remembering(
                    &memory,
                    game,
                    &settings,
                    seed,
                    &Limits::default(),
                    &mut |_| (),
                )?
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
    let master = |game: &Game| {
        MODERN.search(
            game,
            &Settings {
                // Fixed, so that a retrained network does not change the games or the scale.
                eval: EvalChoice::Tuned,
                hash: 1,
                ..MODERN.defaults
            },
            1,
            &limits,
            &mut |_| (),
        )
    };
    for seed in 0..3 {
        let (_home, shelf) = shelf();
        let before = shelf.read("a").unwrap();
        let lost = meet(&before, seed, |game| Some(master(game)?.best));
        assert_eq!(lost.outcome().unwrap().winner, Some(Color::White));
        let replay = |game: &Game| {
            lost.moves()
                .get(game.len())
                .copied()
                .filter(|_| lost.moves().starts_with(game.moves()))
        };
        assert_eq!(meet(&before, seed, replay), lost);
        let change = shelf
            .teach("a", &lost, Some(Color::White), &[Color::Black])
            .unwrap();
        assert!(
            change.sentence.contains("will not play") && !change.map.is_blank(),
            "{}",
            change.sentence
        );
        let after = shelf.read("a").unwrap();
        // The regrets must do it alone too, for when the tables have all but stopped changing.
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
    let (_home, shelf) = shelf();
    let learner = practise(&shelf, "a", 64);
    assert_eq!(shelf.read("a").unwrap(), learner);
    practise(&shelf, "b", 16);
    assert_eq!(practise(&shelf, "b", 48).tables(), learner.tables());
    let knights = learner
        .tables()
        .map(Phase::part_way(0.3), Color::White, Piece::Knight);
    assert!(knights.at(Square::E4) > knights.at(Square::H1));
    assert_eq!(learner.past[0].tables().unwrap(), learner.reborn().tables());
    assert_eq!(learner.reborn(), Learner::blank("a"));
}

#[test]
fn two_trainings_at_once_lose_no_game() {
    let (_home, shelf) = shelf();
    std::thread::scope(|scope| (0..2).for_each(|_| _ = scope.spawn(|| practise(&shelf, "a", 4))));
    assert_eq!(shelf.read("a").unwrap().games, 8);
}

#[test]
fn a_name_cannot_leave_the_folder_or_be_taken_twice() {
    let (_home, shelf) = shelf();
    for name in ["", "../x", "a/b", "a.b", "a,b", " a", &"x".repeat(41)] {
        assert_eq!(
            shelf.update(name, |_| ()),
            Err(LearnerError::BadName(name.into()))
        );
    }
    shelf.add(Learner::blank("Zoë 2")).unwrap();
    assert_eq!(
        shelf.add(Learner::blank("zoë 2")),
        Err(LearnerError::Taken("zoë 2".into()))
    );
}

#[test]
fn a_damaged_file_is_set_aside() {
    let (home, shelf) = shelf();
    shelf.add(Learner::blank("a")).unwrap();
    let path = home.path().join("learners/a.json");
    let damaged = std::fs::read_to_string(&path)
        .unwrap()
        .replacen("[0.0,0.0],", "", 1);
    std::fs::write(&path, &damaged).unwrap();
    assert!(
        shelf
            .update("a", |_| ())
            .unwrap_err()
            .to_string()
            .contains("set aside")
    );
    assert_eq!(
        std::fs::read_to_string(path.with_extension("damaged.json")).unwrap(),
        damaged
    );
    assert!(shelf.0.learner_names().is_empty());
}
