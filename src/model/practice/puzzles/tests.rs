use proptest::prelude::*;

use super::collection::{BUILT_IN, Wish};
use super::file::{self, HEADER};
use super::miner::Wanted;
use super::*;
use crate::ai::stop_flag::StopFlag;
use crate::chess::{notation, samples};
use crate::model::practice::attempts::{Positions, position_name};
use crate::store::Store;

/// The solution and the themes of each puzzle in a game.
fn mined(fen: &str, moves: &str) -> Vec<(String, Vec<Motif>)> {
    let in_words = |puzzle: Puzzle| {
        let line = notation::line(puzzle.position().board(), puzzle.solution(), notation::san);
        (line.join(" "), puzzle.themes)
    };
    let puzzles = miner::mine(&samples::game(fen, moves), Wanted::default());
    puzzles.into_iter().map(in_words).collect()
}

#[test]
fn a_mate_that_a_mistake_allows_is_a_puzzle() {
    assert_eq!(
        mined(samples::START, "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#"),
        [("Qxf7#".into(), vec![Motif::Mate])]
    );
}

#[test]
fn a_fork_ends_when_the_piece_is_taken() {
    let [(line, themes)] = &mined("6k1/pp1q1ppp/8/3N4/8/8/PP3PPP/4R1K1 b", "Qc6")[..] else {
        panic!("there should be one puzzle");
    };
    assert!(
        line.starts_with("Ne7+ K") && line.ends_with(" Nxc6"),
        "{line}"
    );
    assert_eq!(themes, &[Motif::Fork]);
}

#[test]
fn a_recapture_and_a_choice_of_winning_moves_are_no_puzzles() {
    assert_eq!(mined(samples::START, "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6"), []);
    // Either the knight or the bishop can take the queen.
    assert_eq!(mined(samples::START, "d4 e6 Nf3 Qg5"), []);
}

#[test]
fn any_mate_counts() {
    let game = samples::game("6k1/5ppp/8/8/8/8/qq3PPP/3RR1K1 w", "");
    let [puzzle] = &miner::mine(&game, Wanted::default())[..] else {
        panic!("there should be one puzzle");
    };
    let accepts = |text| puzzle.accepts(0, notation::parse(game.board(), text).unwrap());
    assert_eq!(["Rd8", "Re8", "Re7"].map(accepts), [true, true, false]);
    assert_eq!(puzzle.themes, [Motif::Mate, Motif::BackRankMate]);
    for (min_rating, min_moves) in [(puzzle.rating + 1, 1), (0, 2)] {
        assert_eq!(
            miner::mine(
                &game,
                Wanted {
                    min_rating,
                    min_moves,
                    is_quick: false
                }
            ),
            []
        );
    }
}

fn read(bytes: &[u8]) -> Vec<Result<Puzzle, String>> {
    let rows = any_file::read(bytes)
        .unwrap()
        .map(|row| row.map_err(|error| error.to_string()));
    rows.collect()
}

const FEN: &str = "6k1/pp1q1ppp/8/3N4/8/8/PP3PPP/4R1K1 b - - 0 1";

fn fork() -> Puzzle {
    Puzzle {
        game: samples::game(FEN, "Qc6 Ne7+ Kf8 Nxc6"),
        rating: 900,
        themes: vec![Motif::Fork],
    }
}

#[test]
fn a_quiet_sacrifice_is_rated_far_above_a_fork() {
    let rating = |puzzle: &Puzzle| difficulty::rating(puzzle, difficulty::chance(puzzle));
    let breakthrough = Puzzle {
        game: samples::game("7k/ppp5/8/PPP5/8/8/8/7K w", "b6 axb6 c6 bxc6 a6"),
        ..fork()
    };
    assert!(rating(&breakthrough) > rating(&fork()) + 300);
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let mut written = format!("{HEADER}\n").into_bytes();
    file::write(&fork(), &mut written).unwrap();
    let clean = String::from_utf8(written).unwrap();
    let lichess = format!("a1,{FEN},d7c6 d5e7 g8f8 e7c6,900,80,90,12,fork short,,\n");
    let utf16: Vec<u8> = format!("\u{feff}{clean}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for saved in [
        format!("\u{feff}{}\r\n,,,\r\n", clean.replace('\n', "\r\n")),
        clean.replace('\n', "\r"),
        format!("themes, rating, fen, moves\nfork, 900,\"{FEN}\", Qc6 Ne7+ Kf8 Nxc6"),
        format!("PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes\n{lichess}"),
        clean.replace(',', ";"),
        format!(
            "My puzzles\n\n{}",
            clean.replace(',', "\t").replace("900", "900.0")
        ),
        lichess,
        clean,
    ]
    .map(String::into_bytes)
    .into_iter()
    .chain([utf16])
    {
        assert_eq!(
            read(&saved),
            [Ok(fork())],
            "{}",
            String::from_utf8_lossy(&saved)
        );
    }
}

#[test]
fn a_bad_row_is_named_by_its_line_and_the_rest_are_read() {
    let text = format!(
        "{HEADER}\n\n{FEN},Qc5,900\n{FEN},Qc6,hard\n{FEN},,900\n{FEN},Qc6 Ne7+ Kf8 Nxc6,900,fork"
    );
    let errors = [
        "line 3: Qc5 is not legal in this position",
        "line 4: the rating \"hard\" is not a whole number from 0 to 4000",
        "line 5: a puzzle needs from 1 to 99 moves, and none may be a pass",
    ];
    let expected = errors
        .map(|error| Err(error.into()))
        .into_iter()
        .chain([Ok(fork())]);
    for line_end in ["\n", "\r\n", "\r"] {
        assert_eq!(
            read(text.replace('\n', line_end).as_bytes()),
            Vec::from_iter(expected.clone())
        );
    }
}

#[test]
fn a_file_of_another_kind_is_refused_at_once() {
    let only_error = |bytes: &[u8]| match &read(bytes)[..] {
        [Err(error)] => error.clone(),
        other => panic!("{other:?}"),
    };
    assert!(only_error(b"Name,Age\nAnn,7\n").contains("no columns named FEN"));
    assert!(only_error(&[b'x'; 1 << 20]).contains("longer than 64 kB"));
}

proptest! {
    #[test]
    fn any_row_gives_a_puzzle_that_can_be_rated_or_one_line_of_error(moves in "([a-h1-8QNKx+\" ,-]|Qc6 |Ne7 |Kf8 |\n){0,12}") {
        for row in read(format!("{HEADER}\n{FEN},{moves},900").as_bytes()) {
            match row {
                Ok(puzzle) => prop_assert!(difficulty::chance(&puzzle) > 0.0),
                Err(error) => prop_assert!(error.starts_with("line ") && !error.contains('\n')),
            }
        }
    }
}

#[test]
fn the_built_in_puzzles_fill_every_band_and_every_theme() {
    let rows = include_str!("../../../../assets/puzzles.csv")
        .lines()
        .count()
        - 1;
    assert!(BUILT_IN.len() == rows && rows >= 6000);
    // With each band is the share in 100 of lichess's puzzles that are one move long.
    for (least, on_lichess) in (400..).step_by(400).zip([59, 30, 12, 6, 3]) {
        let band: Vec<_> = BUILT_IN
            .iter()
            .filter(|puzzle| (least..least + 400).contains(&puzzle.rating))
            .collect();
        let one_movers = band.iter().filter(|puzzle| puzzle.turns().count() == 1);
        assert!(band.len() >= 600, "from {least}");
        assert!(
            100 * one_movers.count() <= (on_lichess + 10) * band.len(),
            "from {least}"
        );
    }
    for theme in collection::THEMES {
        let name = collection::theme_name(theme).unwrap();
        assert!(
            BUILT_IN
                .iter()
                .filter(|puzzle| puzzle.main_theme() == Some(theme))
                .count()
                >= 20,
            "{name}"
        );
    }
}

#[test]
fn a_chosen_puzzle_has_the_theme_suits_the_rating_and_is_new() {
    let mut seen = Positions::default();
    for rating in [700, 1200, 1900].repeat(10) {
        let puzzle = collection::choose(None, &wish(None, rating, &seen)).unwrap();
        assert!(
            puzzle.rating.abs_diff(rating) < 300 && seen.insert(&position_name(puzzle.position()))
        );
    }
    assert!(
        collection::choose(None, &wish(Some(Motif::Pin), 0, &seen))
            .unwrap()
            .themes
            .contains(&Motif::Pin)
    );
}

#[test]
fn imported_puzzles_are_chosen_first_and_a_failed_import_keeps_them() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path().into());
    let path = home.path().join("more.csv.zst");
    let import = |text: &str, stop: &StopFlag| {
        std::fs::write(&path, zstd::encode_all(text.as_bytes(), 1).unwrap()).unwrap();
        imported::import(&path, &store, stop, |_| ()).map(|import| import.news())
    };
    let row = |rating: u16| {
        format!("id,{FEN},d7c6 d5e7 g8f8 e7c6,{rating},80,90,12,hangingPiece fork,,\n")
    };
    let rows = [row(900).repeat(600), "id,no board\n".into(), row(2500)].concat();
    let news = import(&rows, &StopFlag::default()).unwrap();
    assert!(
        news.starts_with(
            "Imported 601 puzzles. Left out 1 that could not be read. The first was line 601: "
        ),
        "{news}"
    );

    let stopped = StopFlag::default();
    stopped.raise();
    assert!(
        import(&row(1000), &stopped)
            .unwrap_err()
            .ends_with("it was stopped")
    );
    assert!(
        import("1. e4 e5", &StopFlag::default())
            .unwrap_err()
            .contains("no columns named FEN")
    );
    assert!(!home.path().join("puzzles.zip.part").exists());

    let mut kept = imported::Imported::open(&store).unwrap().unwrap();
    assert_eq!(kept.count(), 601);
    let mut choose = |theme, rating| {
        collection::choose(
            Some(&mut kept),
            &wish(Some(theme), rating, &Positions::default()),
        )
        .unwrap()
    };
    assert_eq!(
        [1000, 2300].map(|rating| choose(Motif::Fork, rating).rating),
        [900, 2500]
    );
    assert!(BUILT_IN.contains(&choose(Motif::Pin, 1000)));
}

fn wish(theme: Option<Motif>, rating: u16, seen: &Positions) -> Wish<'_> {
    Wish {
        theme,
        rating,
        seen,
        recent: &[],
    }
}

#[test]
fn a_theme_that_has_just_been_met_is_avoided() {
    let seen = Positions::default();
    let recent = &[Some(Motif::HangingPiece), Some(Motif::Mate)];
    for _ in 0..20 {
        let puzzle = collection::choose(
            None,
            &Wish {
                recent,
                ..wish(None, 900, &seen)
            },
        )
        .unwrap();
        assert!(!recent.contains(&puzzle.main_theme()));
    }
}

#[test]
fn every_imported_puzzle_comes_before_any_built_in_one() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path().into());
    let path = home.path().join("club.epd");
    let text = "6k1/5ppp/8/8/8/8/5PPP/1R4K1 w - - bm Rb8#;\n7k/ppp5/8/PPP5/8/8/8/7K w - - bm b6;";
    std::fs::write(&path, text).unwrap();
    imported::import(&path, &store, &StopFlag::default(), |_| ()).unwrap();
    let mut kept = imported::Imported::open(&store).unwrap().unwrap();
    let mut seen = Positions::default();
    let are_built_in = [(); 3].map(|()| {
        let puzzle = collection::choose(Some(&mut kept), &wish(None, 500, &seen)).unwrap();
        seen.insert(&position_name(puzzle.position()));
        BUILT_IN.contains(&puzzle)
    });
    assert_eq!(are_built_in, [false, false, true]);
}

#[test]
fn a_coachs_pgn_epd_or_unrated_csv_gives_its_puzzles_with_our_rating() {
    let fen = "6k1/5ppp/8/8/3n4/2Q5/5PPP/6K1 b - -";
    for (text, solution) in [
        (
            format!("[FEN \"{fen} 0 1\"]\n\n1...Ne2+ 2. Kf1 Nxc3 *"),
            "Ne2+ Kf1 Nxc3",
        ),
        (
            format!(
                "\u{feff}[Event \"A\"]\r\n[FEN \"{fen} 0 1\"]\r\n\r\n1...Ne2+ 2. Kf1 Nxc3 3. Ke1 *"
            ),
            "Ne2+ Kf1 Nxc3",
        ),
        (format!("# Forks\n{fen} bm Ne2+; id \"bm 2\";"), "Ne2+"),
        (format!("{fen} bm Ne2+"), "Ne2+"),
        (
            format!("{fen} id \"a\"; bm Ne2+; pv Ne2+ Kf1 Nxc3;"),
            "Ne2+ Kf1 Nxc3",
        ),
        (format!("FEN,Moves\n{fen},Ne2+ Kf1 Nxc3"), "Ne2+ Kf1 Nxc3"),
    ] {
        let [Ok(puzzle)] = &read(text.as_bytes())[..] else {
            panic!("{text}")
        };
        let line = notation::line(puzzle.position().board(), puzzle.solution(), notation::san);
        assert_eq!(
            (line.join(" ").as_str(), &puzzle.themes[..]),
            (solution, &[Motif::Fork][..])
        );
        assert!((400..1400).contains(&puzzle.rating), "{}", puzzle.rating);
    }
    let whole_game = read(b"[Event \"A\"]\n\n1. e4 e5 *").remove(0).unwrap_err();
    assert!(whole_game.starts_with("game 1: it has no FEN tag"));
}
