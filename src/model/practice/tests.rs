use jiff::ToSpan;
use jiff::civil::date;
use tempfile::TempDir;

use super::attempts::{Attempt, Solved};
use super::mistakes::RepeatSchedule;
use super::puzzles::Puzzle;
use super::quiz::{Question, Quiz};
use super::task::{Scene, Task, TaskPhase, Tone};
use super::*;
use crate::chess::{Square, notation, pgn, samples};
use crate::deadline::Deadline;
use crate::review::{Motif, Review};

const MONDAY: Date = date(2026, 3, 2);

/// Polls until `step` returns true. Each call is given a time that is a second later than the last.
fn wait_until(mut step: impl FnMut(Instant) -> bool) {
    let start = Instant::now();
    let mut seconds = 0..;
    let deadline = Deadline::start();
    while !step(start + Duration::from_secs(seconds.next().unwrap())) {
        deadline.pause();
    }
}

/// Waits until it is the user's turn to do something.
pub fn settle<T: Task + ?Sized>(task: &mut T) -> &mut T {
    wait_until(|now| {
        task.poll(now, &Waker::default()).is_none() && task.phase() != TaskPhase::Waiting
    });
    task
}

/// Plays a move. Returns the moves that are then on the board, and what is said.
fn try_move(task: &mut dyn Task, text: &str) -> (String, String) {
    let game = |task: &dyn Task| match task.scene() {
        Scene::Game(game) => game.clone(),
        Scene::Loose { .. } => panic!("there is no game"),
    };
    let mv = notation::parse(game(settle(task)).board(), text).unwrap();
    task.play(mv, &Waker::default());
    let game = game(settle(task));
    (
        notation::line(game.start().board(), game.moves(), notation::san).join(" "),
        task.remark().unwrap().text.to_string(),
    )
}

struct Profile {
    practice: Practice,
    saver: Saver,
    problems: Problems,
    home: TempDir,
}

impl Profile {
    fn open(home: TempDir, today: Date) -> Self {
        let saver = Saver::new(Waker::default());
        let practice = Practice::open(
            Store::at(home.path().into()),
            &saver,
            Waker::default(),
            today,
        );
        Self {
            practice,
            saver,
            problems: Problems::default(),
            home,
        }
    }

    fn with_games(games: &[&str]) -> Self {
        let home = tempfile::tempdir().unwrap();
        for text in games {
            Store::at(home.path().into())
                .archive(&pgn::read_first(text).unwrap(), None)
                .unwrap();
        }
        Self::open(home, MONDAY)
    }

    fn reopen(self, today: Date) -> Self {
        drop(self.saver);
        Self::open(self.home, today)
    }

    fn poll(&mut self, now: Instant, are_cores_free: bool) -> Option<Duration> {
        self.practice
            .poll(now, are_cores_free, &self.saver, &mut self.problems)
    }

    fn review(&mut self) {
        wait_until(|now| {
            self.poll(now, true);
            self.practice.review.is_finished()
        });
    }

    fn try_move(&mut self, text: &str) -> (String, String) {
        let result = try_move(self.task(), text);
        self.poll(Instant::now(), false);
        result
    }

    fn task(&mut self) -> &mut dyn Task {
        self.practice.exercise.as_deref_mut().unwrap()
    }
}

const SCHOLARS_MATE: &str = "[White \"Ann\"] [Date \"2026.03.01\"] [UserSide \"Black\"] 1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0";

#[test]
fn lines_join_today_a_few_at_a_time_and_any_own_answer_counts() {
    use super::lines::LineDrill;
    use crate::chess::{Color, Repertoire, pgn};
    use crate::model::openings::Survey;

    let text = "1. e4 e5 (1... c5 2. c3) (1... e6 2. d3) (1... c6 2. d4) (1... a5 2. d4) 2. Nf3 (2. Bc4 Nf6 3. d3) *";
    let mut repertoires = Color::ALL.map(Repertoire::new);
    repertoires[0].add_tree(&pgn::read_first(text).unwrap().tree);
    let surveys = repertoires
        .map(|lines| Survey::of(lines.into(), 1200, &Default::default(), &Default::default()));
    let home = tempfile::tempdir().unwrap();
    let waker = Waker::default();
    let saver = Saver::new(waker.clone());
    let today = jiff::civil::date(2027, 1, 4);
    let mut practice = Practice::open(Store::at(home.path().into()), &saver, waker.clone(), today);
    practice.follow_surveys(Some(&surveys.into()));
    assert_eq!(
        practice.plan().headline(0),
        "3 opening lines, then 6 puzzles"
    );

    let set = practice
        .lines_due()
        .find(|line| line.line().game.moves()[2].to_string() == "g1f3")
        .unwrap()
        .clone();
    practice.begin(Course::Lines(None), Some(set.drill()));
    let mut now = Instant::now();
    for text in ["e4", "Bc4", "d3"] {
        let drill = practice
            .exercise
            .as_mut()
            .unwrap()
            .as_a_mut::<LineDrill>()
            .unwrap();
        let mv = crate::chess::notation::parse(drill.game().board(), text).unwrap();
        drill.play(mv, &waker);
        for _ in 0..2 {
            now += Duration::from_secs(1);
            practice.poll(now, false, &saver, &mut Problems::default());
        }
    }
    assert!(practice.exercise.as_ref().unwrap().is_won());
    let played = practice
        .lines()
        .iter()
        .find(|line| line.line().game.len() == 5)
        .unwrap();
    let days_left =
        [played, &set].map(|line| practice.progress.schedule(&line.name).days_left(today));
    assert_eq!(days_left, [Some(1), Some(0)]);
    assert_eq!(
        practice.plan().headline(0),
        "2 opening lines, then 6 puzzles"
    );
}

#[test]
fn only_the_users_finished_games_are_reviewed_and_only_while_the_cores_are_free() {
    let unfinished = "[UserSide \"White\"] 1. e4 d5 2. Qg4 Bxg4 *";
    let mut profile = Profile::with_games(&[SCHOLARS_MATE, unfinished, "1. f3 e5 2. g4 Qh4# 0-1"]);
    let start = Instant::now();
    for seconds in [0, 60] {
        assert_eq!(
            profile.poll(start + Duration::from_secs(seconds), false),
            None
        );
    }
    assert!(
        profile
            .poll(start + Duration::from_secs(61), true)
            .is_some(),
        "it should still be waiting"
    );
    profile.review();
    let mut profile = profile.reopen(MONDAY);
    profile.review();
    let found: Vec<_> = profile
        .practice
        .mistakes_due()
        .map(|mistake| (mistake.title(), mistake.opponent.as_str()))
        .collect();
    assert_eq!(found, [("Mind your king".into(), "Ann")]);
    let files = profile.practice.store.games_files();
    let kept = files.iter().filter_map(|path| {
        Review::kept_in(&pgn::read_first(&std::fs::read_to_string(path).unwrap()).unwrap())
    });
    assert_eq!((files.len(), kept.count()), (3, 1));
}

#[test]
fn a_wrong_try_is_refuted_and_the_mistake_comes_back() {
    let mut profile = Profile::with_games(&[SCHOLARS_MATE]);
    profile.review();
    assert_eq!(
        profile.practice.plan().headline(1),
        "1 of your mistakes is due, then 8 puzzles"
    );
    profile.practice.begin_today();
    for tried in ["Nf6", "d6"] {
        assert_eq!(
            profile.try_move(tried),
            (
                format!("Qh5 {tried} Qxf7#"),
                format!("Not {tried}. This allows mate in one, which was already threatened.")
            )
        );
        profile.task().try_again();
    }
    assert!(
        profile
            .try_move("g6")
            .1
            .starts_with("Yes! g6 is the best move.")
    );
    profile.practice.go_on();
    assert!(profile.task().as_a::<Quiz>().unwrap().mistake().is_none());

    let profile = profile.reopen(MONDAY);
    assert_eq!(
        (
            profile.practice.mistakes_due().count(),
            profile.practice.progress.on_day(MONDAY).count.tried
        ),
        (0, 1)
    );
    let mut profile = profile.reopen(MONDAY + 1.day());
    profile.practice.begin(Course::Mistakes, None);
    assert!(profile.try_move("g6").1.starts_with("Yes! g6"));
    assert_eq!(profile.practice.progress.streak(MONDAY + 2.days()), 2);
    assert_eq!(profile.practice.progress.streak(MONDAY + 3.days()), 0);
    assert!(!profile.practice.has_next());
}

#[test]
fn any_move_as_good_as_the_best_is_accepted() {
    // Either the knight or the bishop could have taken the queen.
    let mut profile = Profile::with_games(&["[UserSide \"White\"] 1. d4 e6 2. Nf3 Qg5 3. a3 0-1"]);
    profile.review();
    let mistake = profile.practice.mistakes()[0].clone();
    let mut praise = ["Nxg5", "Bxg5"].map(|text| {
        profile
            .practice
            .begin(Course::Mistakes, Some(Quiz::of_mistake(&mistake)));
        profile.try_move(text).1[10..].to_owned()
    });
    praise.sort();
    assert!(
        praise[0].starts_with("is as good as the best") && praise[1].starts_with("is the best"),
        "{praise:?}"
    );
}

#[test]
fn a_mistake_comes_back_at_growing_intervals_until_it_is_learnt() {
    let mut schedule = RepeatSchedule::default();
    let mut today = MONDAY;
    let mut waits = Vec::new();
    for solved in [
        Solved::FirstTry,
        Solved::FirstTry,
        Solved::WithHelp,
        Solved::Failed,
    ]
    .into_iter()
    .chain([Solved::FirstTry; 5])
    {
        // The second success of a day counts for nothing.
        schedule.note(solved, today);
        schedule.note(solved, today);
        waits.extend(schedule.days_left(today));
        today += schedule.days_left(today).unwrap_or(0).days();
    }
    assert_eq!(
        (&waits[..], schedule.is_learnt()),
        (&[1, 3, 1, 1, 1, 3, 7, 21][..], true)
    );
}

fn fork() -> Quiz {
    let game = samples::game("6k1/pp1q1ppp/8/3N4/8/8/PP3PPP/4R1K1 b", "Qc6 Ne7+ Kf8 Nxc6");
    Quiz::new(Question::Puzzle(Puzzle {
        game,
        rating: 900,
        themes: vec![Motif::Fork],
    }))
}

#[test]
fn a_puzzle_has_a_hint_in_two_steps_and_only_an_unaided_result_moves_the_rating() {
    let rating_after = |act: fn(&mut Quiz)| {
        let mut quiz = fork();
        act(settle(&mut quiz));
        assert_eq!(try_move(&mut quiz, "Ne7+").0, "Qc6 Ne7+ Kf8");
        assert!(try_move(&mut quiz, "Nxc6").1.starts_with("Solved"));
        let attempt: Attempt = quiz.take_attempt().unwrap();
        let dated = Dated {
            date: MONDAY,
            attempt,
        };
        let mut progress = Progress::default();
        let [once, twice] = [(); 2].map(|()| {
            progress.add(&dated);
            progress.puzzle_rating()
        });
        assert_eq!(once, twice);
        once.cmp(&Progress::default().puzzle_rating())
    };
    assert!(rating_after(|_| ()).is_gt());
    let with_hint = rating_after(|quiz| {
        quiz.hint();
        assert!(
            quiz.remark().unwrap().text.to_string().contains("fork") && quiz.marks().is_empty()
        );
        quiz.hint();
        assert_eq!(quiz.marks(), [([Square::D5; 2], Tone::Help)]);
    });
    assert!(with_hint.is_eq());
    let with_error = rating_after(|quiz| {
        assert!(try_move(quiz, "Rc1").0 == "Qc6 Rc1 Qxc1#");
        quiz.try_again();
    });
    assert!(with_error.is_lt());
}

#[test]
fn two_windows_keep_each_others_attempts_and_a_damaged_file_is_set_aside() {
    let mut profile = Profile::with_games(&[]);
    std::fs::write(profile.home.path().join("mistakes.toml"), "[[mistake").unwrap();
    let mut other = Practice::open(
        profile.practice.store.clone(),
        &profile.saver,
        Waker::default(),
        MONDAY,
    );
    for practice in [&mut other, &mut profile.practice] {
        let mut quiz = fork();
        quiz.show_answer();
        practice.begin(Course::Puzzles(None), Some(Box::new(quiz)));
        practice.poll(Instant::now(), false, &profile.saver, &mut profile.problems);
    }
    let profile = profile.reopen(MONDAY);
    assert_eq!(
        profile.practice.progress.of_theme(Some(Motif::Fork)).tried,
        2
    );
    assert!(profile.home.path().join("mistakes.damaged.toml").exists());
}
