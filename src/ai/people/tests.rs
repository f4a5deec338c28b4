//! The model's file, its ratings and its times.

use super::model::{Model, PEOPLE, SiteOffsets};
use super::site_rating::SiteRating;
use super::timing;
use crate::chess::Color;
use crate::chess::pgn::read_first;

fn read(bytes: &[u8]) -> Result<Model, String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    Model::read(file.path())
}

#[test]
fn the_built_in_model_is_trained_and_survives_its_file() {
    assert!(**PEOPLE != Model::default());
    let again = read(&PEOPLE.to_bytes()).unwrap();
    assert_eq!(
        (again.offsets, again.timing),
        (PEOPLE.offsets, PEOPLE.timing)
    );
    let mut weights = again
        .rows
        .iter()
        .flatten()
        .zip(PEOPLE.rows.iter().flatten());
    assert!(weights.all(|(read, own)| (read - own).abs() < 1e-4));
}

#[test]
fn a_file_that_is_cut_short_too_long_or_not_numbers_is_refused() {
    let whole = PEOPLE.to_bytes();
    let header = whole.iter().position(|&byte| byte == b'\n').unwrap() + 1;
    let mut not_a_number = whole.clone();
    not_a_number[header..header + 4].copy_from_slice(&f32::NAN.to_le_bytes());
    for bytes in [
        whole[..whole.len() - 1].to_vec(),
        [&whole[..], &[0]].concat(),
        not_a_number,
    ] {
        assert!(read(&bytes).unwrap_err().contains("damaged"));
    }
}

#[test]
fn only_chess_coms_ratings_are_moved_to_lichesss_scale() {
    let offsets = SiteOffsets([400.0, 200.0]);
    for (tags, rating) in [
        (r#"[Site "Chess.com"] [WhiteElo "800"]"#, Some(1200.0)),
        (
            r#"[Link "https://www.chess.com/game/1"] [WhiteElo "1300"]"#,
            Some(1600.0),
        ),
        (
            r#"[Site "https://lichess.org/abc"] [WhiteElo "800"]"#,
            Some(800.0),
        ),
        (r#"[WhiteElo "?"]"#, None),
        (r#"[WhiteElo "0"]"#, None),
    ] {
        let record = read_first(&format!("{tags} 1. e4 *")).unwrap();
        let read = SiteRating::in_record(&record, Color::White);
        assert_eq!(read.map(|read| read.on_lichess(offsets)), rating, "{tags}");
    }
}

#[test]
fn a_time_survives_its_logarithm_and_is_never_negative_or_endless() {
    for seconds in [0.0, 1.0, 45.0] {
        let again = timing::from_logarithm(timing::logarithm(seconds));
        assert!((again.as_secs_f32() - seconds).abs() < 1e-3);
    }
    assert!(timing::from_logarithm(-50.0).is_zero());
    assert!(timing::from_logarithm(f32::INFINITY).as_secs() < 24 * 3600);
}
