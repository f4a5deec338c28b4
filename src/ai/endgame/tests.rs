use proptest::prelude::*;

use super::layout::Signature;
use super::table::Table;
use super::*;
use crate::ai::search::solver;
use crate::ai::stop_flag::StopFlag;
use crate::chess::{Square, samples};

fn result(board: &Board) -> Dtm {
    probe(board, Wait::Until(&StopFlag::default())).unwrap()
}

fn of(fen: &str) -> (&'static str, Option<u8>) {
    let result = result(samples::game(fen, "").board());
    (result.result_name(), result.plies())
}

/// White has the pieces whose letters are capitals.
fn pieces(letters: &str) -> impl Iterator<Item = (Piece, Color)> {
    letters.chars().map(|letter| {
        let color = if letter.is_uppercase() {
            Color::White
        } else {
            Color::Black
        };
        (letter.to_ascii_lowercase().try_into().unwrap(), color)
    })
}

fn table_of(letters: &str) -> (Signature, &'static Table) {
    let placed = |(piece, color)| PlacedPiece {
        color,
        piece,
        square: Square::A2,
    };
    let row: layout::Lineup = pieces(letters).map(placed).collect();
    let material = Place::of(&row, Color::White).unwrap().material;
    (
        material,
        tablebase::table(material, Wait::Until(&StopFlag::default())).unwrap(),
    )
}

#[test]
fn the_longest_mates_are_the_published_ones() {
    for (letters, moves) in [
        ("KQ", 10),
        ("KR", 16),
        ("KP", 28),
        ("KBB", 19),
        ("KBN", 33),
        ("KQr", 35),
    ] {
        let wins = table_of(letters)
            .1
            .all_results()
            .unwrap()
            .into_iter()
            .filter(|&result| result > Dtm::DRAW);
        assert_eq!(wins.min().and_then(Dtm::moves), Some(moves), "{letters}");
    }
}

#[test]
fn it_knows_mate_stalemate_under_promotion_and_the_wrong_bishop() {
    assert_eq!(of("R5k1/8/6K1/8/8/8/8/8 b"), ("loss", Some(0)));
    assert_eq!(of("7k/5Q2/6K1/8/8/8/8/8 b"), ("draw", None));
    assert_eq!(of("8/k1P5/2K5/8/8/8/8/8 w"), ("win", Some(3)));
    assert_eq!(of("7k/8/8/5K1P/4B3/8/8/8 w"), ("draw", None));
    assert_eq!(of("7k/8/8/5K1P/3B4/8/8/8 b").0, "loss");
}

#[test]
fn a_capture_en_passant_changes_the_result() {
    assert_eq!(of("8/8/8/8/Pp6/8/8/K6k b - -").0, "loss");
    assert_eq!(of("8/8/8/8/Pp6/8/8/K6k b - a3").0, "draw");
}

#[test]
fn positions_with_five_pieces_or_castling_are_not_covered() {
    let why = |fen| check_covered(samples::game(fen, "").board());
    assert_eq!(why("4k3/8/8/8/8/8/PPP5/4K3 w"), Err(Uncovered::Pieces(5)));
    assert_eq!(why("4k3/8/8/8/8/8/8/4K2R w K"), Err(Uncovered::Castling));
}

#[test]
fn a_file_that_is_cut_short_while_open_gives_no_results() {
    let (material, table) = table_of("KR");
    let bytes = table::file_of(material, &table.all_results().unwrap());
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, &bytes).unwrap();
    let opened = Table::open(material, file.reopen().unwrap()).unwrap();
    file.as_file().set_len(bytes.len() as u64 / 2).unwrap();
    assert!(opened.all_results().is_none());
}

#[test]
fn a_file_reads_back_unless_it_is_damaged_or_another_tables() {
    let (material, table) = table_of("KR");
    let mut file = table::file_of(material, &table.all_results().unwrap());
    let open = |material, file: &[u8]| Table::open(material, std::io::Cursor::new(file.to_vec()));
    assert!(open(material, &file).unwrap().all_results().unwrap() == table.all_results().unwrap());
    assert!(open(table_of("KQ").0, &file).is_none());
    assert!(open(material, &file[..file.len() - 1]).is_none());
    let middle = file.len() / 2;
    file[middle] ^= 1;
    assert!(open(material, &file).is_none());
}

fn boards() -> impl Strategy<Value = Board> {
    let placing = (
        "Kk[PpQqRrBbNn]{1,2}|Kk[Pp]{2}",
        any::<[usize; 4]>(),
        any::<bool>(),
    );
    placing.prop_filter_map("illegal", |(letters, squares, is_white)| {
        let mut builder = cozy_chess::BoardBuilder::empty();
        for (piece, square) in pieces(&letters).zip(squares) {
            *builder.square_mut(Square::index(square % Square::NUM)) = Some(piece);
        }
        builder.side_to_move = if is_white { Color::White } else { Color::Black };
        let apart = |board: &Board| {
            !cozy_chess::get_king_moves(board.king(Color::White)).has(board.king(Color::Black))
        };
        builder.build().ok().filter(apart)
    })
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(20_000))]

    #[test]
    fn every_result_is_that_of_the_best_move(board in boards()) {
        let moves = moves(&board, Wait::Until(&StopFlag::default())).unwrap();
        let ended = if rules::in_check(&board) { Dtm::mate_after(0) } else { Dtm::DRAW };
        prop_assert_eq!(result(&board), moves.first().map_or(ended, |best| best.1), "{}", board);
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(1000))]

    #[test]
    fn the_solver_finds_the_same_short_mates(board in boards()) {
        let solution = solver::solve(&board, 3, &StopFlag::default(), None, &mut |_| ());
        let win = Some(result(&board)).filter(|&result| result > Dtm::DRAW);
        prop_assert_eq!(solution.mate, win.and_then(Dtm::moves).filter(|&moves| moves <= 3), "{}", board);
    }
}

#[test]
fn the_fifty_move_rule_turns_a_late_win_into_a_draw() {
    let stop = StopFlag::default();
    let result_of = |fen: &str| {
        super::result(samples::game(fen, "").board(), Wait::Until(&stop))
            .unwrap()
            .result_name()
    };
    assert_eq!(result_of("8/8/8/3k4/8/8/8/1R2K3 w - - 94 90"), "draw");
    assert_eq!(result_of("8/8/8/3k4/8/8/8/1R2K3 w - - 4 90"), "win");
    // Mate counts even as the last of the fifty moves, and a pawn move starts them again.
    assert_eq!(result_of("3k4/8/3K4/8/8/8/8/7R w - - 99 90"), "win");
    assert_eq!(result_of("8/P7/8/8/8/4k3/8/K7 w - - 99 90"), "win");
    assert_eq!(result_of("8/P7/8/8/8/4k3/8/K7 b - - 99 90"), "draw");
}

#[test]
fn near_the_fifty_move_rule_each_result_still_follows_from_those_of_the_moves() {
    let stop = StopFlag::default();
    let wait = Wait::Until(&stop);
    let mut rng = fastrand::Rng::with_seed(1);
    let mut saved_by_rule = 0;
    for start in [
        "8/8/8/3k4/8/8/P7/4K3",
        "8/8/8/3k4/8/8/8/1R2K3",
        "8/7p/8/3k4/8/8/8/1Q2K3",
    ] {
        for _ in 0..1500 {
            let mut board: Board = format!("{start} w - - 0 1").parse().unwrap();
            for _ in 0..rng.usize(..30) {
                if let Some(mv) = rng
                    .choice(legal_moves(&board))
                    .filter(|mv| mv.promotion.is_none())
                {
                    board.play_unchecked(mv);
                }
            }
            if rules::en_passant_target(&board).is_some() {
                continue;
            }
            board.set_halfmove_clock(rng.u8(88..100));
            let own = super::result(&board, wait).unwrap();
            saved_by_rule += usize::from(Some(own) != probe(&board, wait));
            if let Some(&(_, best)) = results_of_moves(&board, wait).unwrap().first() {
                assert_eq!(own.result(), best.result(), "{board}");
            }
        }
    }
    assert!(saved_by_rule > 500, "{saved_by_rule}");
}
