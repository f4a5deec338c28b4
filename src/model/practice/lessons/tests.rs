use std::time::{Duration, Instant};

use proptest::prelude::*;

use super::*;
use crate::chess::{Move, Square};
use crate::language::{Language, Speech};
use crate::model::practice::attempts::{Attempt, MOST_STARS};
use crate::model::practice::task::{Task, TaskPhase};

/// Lets enough time pass for anything that happens by itself.
fn wait(run: &mut LessonRun) {
    let start = Instant::now();
    for seconds in 0..4 {
        run.poll(start + Duration::from_secs(2 * seconds), &Waker::default());
    }
}

fn play(run: &mut LessonRun, text: &str) {
    let mv: Move = match run.scene() {
        Scene::Game(game) => notation::parse(game.board(), text).unwrap(),
        Scene::Loose { .. } => text.parse().unwrap(),
    };
    assert!(
        run.movable(false)
            .unwrap()
            .moves
            .iter()
            .any(|&(offered, _)| offered == mv),
        "{text} is not offered"
    );
    run.play(mv, &Waker::default());
}

fn solve_step(run: &mut LessonRun) {
    wait(run);
    let solution = run.step().solution();
    match run.step().challenge {
        Challenge::Journey(..) => solution.iter().for_each(|text| play(run, text)),
        Challenge::Move(..) => play(run, &solution[0]),
        Challenge::Click(..) => assert!(run.click(solution[0].parse().unwrap())),
        Challenge::Game(_) => {
            while run.phase() == TaskPhase::Asking {
                run.hint();
                let ([from, to], _) = run.marks()[0];
                let moves = run.movable(false).unwrap().moves;
                let &(mv, _) = moves
                    .iter()
                    .find(|(mv, _)| [mv.from, mv.to] == [from, to])
                    .unwrap();
                run.play(mv, &Waker::default());
                wait(run);
            }
        }
    }
    assert_eq!(run.phase(), TaskPhase::Done, "{}", run.step().say);
    if run.awaits_reading() {
        run.next_step();
    }
    wait(run);
}

#[test]
fn every_lesson_file_is_built_in_and_can_be_solved_for_all_its_stars() {
    fastrand::seed(1);
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/lessons");
    assert_eq!(folder.read_dir().unwrap().count(), FILES.len());
    for (name, text) in FILES {
        let lesson = Arc::new(
            file::parse_built_in(name, text).unwrap_or_else(|error| panic!("{name}: {error}")),
        );
        let mut run = LessonRun::new(lesson.clone(), 0);
        for _ in lesson.steps.iter() {
            solve_step(&mut run);
        }
        assert_eq!(
            run.take_attempt(),
            Some(Attempt::Lesson {
                name: (*name).into(),
                stars: MOST_STARS
            })
        );
        assert_eq!(run.take_attempt(), None);
        assert_eq!(lesson.leads_to_game, *name == FILES[FILES.len() - 1].0);
    }
}

fn texts(lesson: &Lesson) -> Vec<String> {
    let mut all = vec![&lesson.title, &lesson.reward];
    for step in &lesson.steps {
        all.push(&step.say);
        all.extend(&step.then);
    }
    all.iter()
        .map(|wording| wording.text().replace('\u{a0}', " "))
        .collect()
}

#[test]
fn in_any_language_a_built_in_lesson_has_all_its_words_and_is_a_model_for_a_teacher() {
    for language in Language::all() {
        Speech::plain(language).speak(|| {
            for (lesson, (name, model)) in BUILT_IN.iter().zip(models()) {
                assert_eq!(lesson.name, name);
                assert!(!model.contains("lessons_"), "{language:?}: {model}");
                let copy = file::parse(name, &model)
                    .unwrap_or_else(|error| panic!("{language:?}, {name}: {error}"));
                assert_eq!(texts(&copy), texts(lesson));
            }
        });
    }
}

#[test]
fn a_teachers_words_are_never_looked_up() {
    let text = "title = 'lessons_rook_title'\nreward = 'Great!'\n[[step]]\nsay = 'Click a1.'\nclick = 'a1'";
    let lesson = file::parse("test", text).unwrap();
    for language in Language::all() {
        assert_eq!(
            Speech::plain(language).speak(|| texts(&lesson)),
            ["lessons_rook_title", "Great!", "Click a1."]
        );
    }
}

fn one_step(fields: &str) -> Result<Lesson, String> {
    file::parse(
        "test",
        &format!("title = \"Test\"\n\n[[step]]\nsay = \"Go!\"\n{fields}"),
    )
}

fn run(fields: &str) -> LessonRun {
    LessonRun::new(one_step(fields).unwrap().into(), 0)
}

fn said(run: &LessonRun) -> String {
    run.remark().unwrap().text.to_string()
}

#[test]
fn a_guarded_capture_and_a_dead_end_are_caught_and_cost_a_star() {
    let mut run = run("white = 'Rd1'\nblack = 'd5 e6'\ngoal = 'take-all'");
    play(&mut run, "d1d5");
    assert_eq!(said(&run), "Oh no! The pawn can take your rook there.");
    run.try_again();
    run.hint();
    assert_eq!(run.marks()[0].0, [Square::D1, Square::E1]);
    solve_step(&mut run);
    assert_eq!(run.reward, Some(2));

    let mut run = self::run("white = 'e2'\nblack = 'e5'\nstars = 'e3 e4'");
    assert_eq!(
        run.refusal(Square::E2, Square::D3).unwrap(),
        "A pawn moves diagonally only to capture."
    );
    play(&mut run, "e2e4");
    assert_eq!(
        (run.phase(), said(&run)),
        (
            TaskPhase::Wrong,
            "Your pawn has gone past it. A pawn can never go back!".into()
        )
    );
}

#[test]
fn a_move_that_misses_its_goal_is_told_why() {
    for (white, black, goal, tried, objection) in [
        ("Kb6 Qc1", "Ka8", "checkmate", "Qc7", "That is stalemate"),
        (
            "Kb6 Qc1",
            "Ka8",
            "checkmate",
            "Qa1",
            "That is check, but Black can get out",
        ),
        ("Kb6 Qc1", "Ka8", "stalemate", "Qc8", "That is checkmate"),
        (
            "Ke1 Bf1",
            "Kg8 Re8",
            "block",
            "Kd1",
            "That gets out of check too",
        ),
        (
            "Kg1 Qd1",
            "Kg8 Nd5 e6 Ba4",
            "capture",
            "Qxd5",
            "Oh no! The pawn takes your queen.",
        ),
        (
            "Kg1 Rd4",
            "Kg8 d7 Na4",
            "capture",
            "Rxd7",
            "Good, but you can win even more.",
        ),
        (
            "Kg1 Bd4 c2",
            "Kg8 Rd8",
            "defend",
            "Be3",
            "That saves it too.",
        ),
    ] {
        let mut run = run(&format!(
            "white = '{white}'\nblack = '{black}'\ngoal = '{goal}'"
        ));
        play(&mut run, tried);
        assert!(said(&run).starts_with(objection), "{tried}: {}", said(&run));
        wait(&mut run);
        run.try_again();
        solve_step(&mut run);
    }
}

#[test]
fn a_refusal_names_no_square() {
    let run = run("white = 'Ke1'\nblack = 'Kg8 Re8'\ngoal = 'escape'");
    assert_eq!(
        run.refusal(Square::E1, Square::E2).unwrap(),
        "The king may not move into check: the rook guards that square."
    );
}

#[test]
fn a_malformed_file_is_named_with_its_line() {
    for (fields, expected) in [
        (
            "white = 'Ra1'\nstars = 'a9'",
            "line 6: \"a9\" is not a square",
        ),
        (
            "white = 'Xa1'\nstars = 'a2'",
            "line 5: \"Xa1\" is not a piece",
        ),
        (
            "white = 'Ra1 Na1'\nstars = 'a2'",
            "line 5: two pieces stand on a1",
        ),
        (
            "white = 'Bc1'\nstars = 'c2'",
            "line 6: White cannot collect everything",
        ),
        (
            "white = 'Qa1 Qb1 Qc1 Qd1'\nstars = 'h3 g5 f7 e4 h8 a8 b6'",
            "line 6: there are too many ways",
        ),
        ("white = 'Ra1'\nstar = 'a2'", "line 6: unknown field `star`"),
        ("white = 'Ra1\nstars = 'a2'", "line 5: "),
        ("white = 'Ra1'", "line 3: a step needs exactly one of"),
        (
            "white = 'Ra1'\ngoal = 'check'",
            "line 3: this step needs a legal position",
        ),
        (
            "white = 'Ka1'\nblack = 'Kc8'\ngoal = 'checkmate'",
            "line 7: White has no move",
        ),
        (
            "white = 'Ka1'\nblack = 'Kc8'\ngoal = 'win'",
            "line 7: unknown variant `win`",
        ),
        (
            "white = 'Ka1'\nblack = 'Kc8'\nanswer = 'Kc3'",
            "line 7: Kc3 is not legal",
        ),
        (
            "click = 'e4'\nthen = 'One. Two. Three.'",
            "line 6: write one or two sentences",
        ),
    ] {
        let error = one_step(fields).err().unwrap_or_default();
        assert!(error.starts_with(expected), "{fields}: {error}");
    }
}

#[test]
fn a_list_reads_the_same_however_it_is_typed() {
    for white in ["Ra1 b2", " ra1,  B2 ", "RA1,Pb2"] {
        let lesson = one_step(&format!("white = '{white}'\nstars = 'A5, b4'")).unwrap();
        assert_eq!(lesson.steps[0].solution(), ["a1a5", "b2b4"]);
    }
}

proptest! {
    #[test]
    fn any_step_is_refused_in_one_line_or_can_be_solved(
        white in "(K[a-h][1-3] )?([RBNé]?[a-h][1-8] ){0,2}",
        black in "(K[a-h][6-8] )?([QRN]?[a-h][1-8] ){0,2}",
        challenge in "(stars|click|answer) = '([a-h][1-8] ){0,2}'|goal = '(take-all|capture|rescue|defend|check|escape|promote)'",
    ) {
        match one_step(&format!("white = '{white}'\nblack = '{black}'\n{challenge}")) {
            Ok(lesson) => solve_step(&mut LessonRun::new(lesson.into(), 0)),
            Err(error) => prop_assert!(error.starts_with("line ") && !error.contains('\n')),
        }
    }
}
