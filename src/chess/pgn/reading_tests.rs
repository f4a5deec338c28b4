//! Games as people really write, copy and download them.

use super::{Games, PgnError, Record, is_pgn, read_first};
use crate::chess::Ending;

/// Each game's moves as they are written back, or its error.
pub fn read(text: &str) -> Vec<String> {
    let describe = |game: Result<Record, PgnError>| match game {
        Ok(record) => {
            let written = record.to_string();
            written
                .split_once("\n\n")
                .unwrap()
                .1
                .trim()
                .replace('\n', " ")
        }
        Err(error) => error.to_string(),
    };
    Games::new(text.as_bytes()).map(describe).collect()
}

fn notes(text: &str) -> String {
    read_first(text).unwrap().reading_notes.join("; ")
}

#[test]
fn a_fresh_first_move_starts_a_new_game() {
    assert_eq!(
        read("1. e4 c6 2. d4\n1. d4 d5 1.c4\n1. Nf3!"),
        ["1. e4 c6 2. d4 *", "1. d4 d5 *", "1. c4 *", "1. Nf3 $1 *"]
    );
    for one_game in [
        "1. e4 1... e5",
        "1. e4 1. ... e5",
        "1. e4 $0 1. e5",
        "1. e4 (1. d4 d5) e5",
    ] {
        assert_eq!(read(one_game).len(), 1, "{one_game}");
        assert_eq!(notes(one_game), "");
    }
}

#[test]
fn a_jump_in_the_move_numbers_is_pointed_out() {
    assert!(notes("1. e4 e5 2. Nf3 Nc6 2. Bc4 Bc5").starts_with("move 3 is numbered 2"));
    assert_eq!(
        notes("[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 40\"] 1. e4 Ke7 2. e5 Ke6 3. Ke2"),
        ""
    );
}

#[test]
fn a_double_forfeit_is_a_result_and_not_castling() {
    let moves = "1. e4 e5 2. Nf3 Nf6 3. Be2 Be7";
    assert_eq!(
        read(&format!(
            "[Result \"0-0\"] {moves} 4. 0-0 0-0 [Result \"0–0\"] 0-0"
        )),
        [format!("{moves} 4. O-O *"), "*".into()]
    );
    assert_eq!(
        read(&format!("{moves} 4. 0-0 0-0")),
        [format!("{moves} 4. O-O O-O *")]
    );
    assert_eq!(
        read_first("[Result \"0-0\"] 0-0").unwrap().tag("Result"),
        Some("0-0")
    );
}

#[test]
fn each_languages_letters_are_read_and_named() {
    let game = |letters: &str| {
        let [k, q, r, b, n] = letters.split(' ').collect::<Vec<_>>()[..] else {
            panic!()
        };
        format!(
            "1. e4 d5 2. exd5 c6 3. dxc6 {n}f6 4. cxb7 {q}d6 5. bxa8={q} {b}e6 6. {n}f3 g6 7. {b}e2 h5 8. O-O {r}g8 9. {r}e1 {k}d7 10. {k}f1 *"
        )
    };
    for (letters, language) in [
        ("K D T L S", "German"),
        ("R D T A C", "Spanish"),
        ("R D T F C", "French"),
        ("K D T L P", "Dutch"),
        ("K H W G S", "Polish"),
        ("K V B F H", "Hungarian"),
        ("Кр Ф Л С К", "Russian"),
        ("k q r b n", "small letters"),
        ("k d t l s", "German"),
    ] {
        assert_eq!(read(&game(letters)), [game("K Q R B N")], "{letters}");
        assert!(notes(&game(letters)).contains(language), "{letters}");
    }
    assert_eq!(notes(&game("K Q R B N")), "");
    assert_eq!(read("1. E4 NF6 2. BC4"), ["1. e4 Nf6 2. Bc4 *"]);
}

#[test]
fn where_two_readings_fit_both_are_named() {
    let note = notes("[FEN \"4k3/8/8/8/8/8/8/R3K1N1 w - - 0 1\"] 1. Ta2 Kd7 2. Rf3");
    assert!(note.contains("with Finnish"), "{note}");
    let note = notes("[FEN \"4k3/8/8/8/8/8/8/R3K1N1 w - - 0 1\"] 1. Ta2 Rd7 2. Cf3");
    assert!(
        note.contains("with Spanish") && !note.contains("but"),
        "{note}"
    );
    let note = notes("[FEN \"4k3/8/8/8/8/8/4B3/4K1N1 w - - 0 1\"] 1. Sf3");
    assert!(
        note.contains("with German") && note.contains("but Czech"),
        "{note}"
    );
    let opening = "1. d4 e6 2. nc3 bb4 3. bd2 bxc3 4. bxc3";
    assert!(notes(opening).contains("bxc3 at move 4 was taken as a pawn's move"));
    // Only after the bishop has taken can the pawn go to b3.
    assert!(read(&format!("{opening} d5 5. b3"))[0].contains("4. Bxc3 d5 5. b3"));
}

#[test]
fn a_wrong_move_is_reported_in_the_games_own_letters() {
    assert_eq!(
        read("1. e4 e5 2. Sf3 Sc6 3. Lb6"),
        ["game 1, line 1: at move 3, Lb6 is not legal in this position"]
    );
    assert!(read("1. e4 e5 2. Nf3 Sc6")[0].contains("\"Sc6\" is not a move"));
}

#[test]
fn braces_in_a_comment_may_be_balanced_or_not() {
    assert_eq!(
        read("e4 {a {b {c}} d} e5"),
        ["1. e4 {a (b (c)) d} 1... e5 *"]
    );
    assert_eq!(
        read("e4 {a :-{ b} e5 {c} d4"),
        ["1. e4 {a :-( b} 1... e5 {c} 2. d4 *"]
    );
}

#[test]
fn a_game_is_taken_out_of_a_post_or_a_page() {
    for page in [
        "I play 1. d4 (mostly).\n[pgn]1. e4 {a < b} e5[/pgn]\nWhat now?",
        "[PGN height=500][White \"Ann\"]\n1. e4 {a < b} e5 *\n[/PGN]",
        "<!DOCTYPE html><title>1. d4</title><style>p {}</style><p>Club night<p>[White &quot;Ann&quot;]<br>\
         1.&nbsp;<b>e4</b> {a &lt; b} e5<p>Copyright the club",
        "<p>Round 1. See below.</p><pre>1. e4 {a < b} e5</pre>Thanks",
        "[White \"Ann\"]<br />\n1. e4 {a &lt; b} e5 *<br />",
    ] {
        assert_eq!(read(page), ["1. e4 {a < b} 1... e5 *"], "{page}");
        assert!(!is_pgn(page.as_bytes()));
    }
    assert_eq!(
        read("e4 {see <b>[pgn]</b>}"),
        ["1. e4 {see <b>[pgn]</b>} *"]
    );
}

#[test]
fn a_link_asks_for_the_game_itself() {
    assert!(read("https://lichess.org/abcd1234\n")[0].ends_with("paste its PGN instead"));
}

#[test]
fn termination_says_how_the_game_ended() {
    for (termination, ending) in [
        ("Time forfeit", Ending::Timeout),
        ("ann won on time", Ending::Timeout),
        ("Timekeeper won by resignation", Ending::Resignation),
        ("abandoned", Ending::Abandonment),
        ("Normal", Ending::Recorded),
    ] {
        let record = read_first(&format!("[Termination \"{termination}\"] 1. e4 1-0")).unwrap();
        assert_eq!(
            record.stated_outcome().unwrap().ending,
            ending,
            "{termination}"
        );
    }
}

#[test]
fn a_game_that_is_legal_in_english_gets_no_note() {
    assert_eq!(
        notes("[FEN \"4k3/8/8/8/8/8/4B3/R3K3 w - - 0 1\"] 1. Bd1"),
        ""
    );
    assert_eq!(notes("[FEN \"4k3/8/8/8/8/8/8/4K2R w - - 0 1\"] 1. Rf1"), "");
}

#[test]
fn a_tag_may_be_named_in_any_capitals() {
    for name in ["fen", "Fen", "FEN"] {
        let text = format!("[white \"Ann\"] [{name} \"7k/5K2/8/8/8/R7/8/8 w - - 0 1\"] 1. Rh3#");
        assert_eq!(read(&text), ["1. Rh3# 1-0"]);
        assert_eq!(read_first(&text).unwrap().tag("White"), Some("Ann"));
    }
}

#[test]
fn a_result_or_a_full_stop_may_be_stuck_to_a_move() {
    for (text, written) in [
        (
            "e4 e5 Bc4 Nc6 Qf3 d6 Qxf7#1-0",
            "1. e4 e5 2. Bc4 Nc6 3. Qf3 d6 4. Qxf7# 1-0",
        ),
        ("e4 e50-1", "1. e4 e5 0-1"),
        ("e4 Nf6!1/2-1/2", "1. e4 Nf6 $1 1/2-1/2"),
        ("e4 Nf6½–½", "1. e4 Nf6 1/2-1/2"),
        (
            "1. e4, e5 (1... c5.) 2. Qd1-e2. 1-0.",
            "1. e4 e5 (1... c5) 2. Qe2 1-0",
        ),
    ] {
        assert_eq!(read(text), [written]);
    }
}

#[test]
fn an_arbiters_result_is_kept() {
    for (given, kept, termination) in [
        ("1/2-0", "1/2-0", None),
        ("0-½", "0-1/2", None),
        ("-:-", "0-0", None),
        ("+:-", "1-0", Some("unplayed")),
        ("-:+", "0-1", Some("unplayed")),
    ] {
        let record = read_first(&format!("[Result \"{given}\"] e4 {given}")).unwrap();
        let again = read_first(&record.to_string()).unwrap();
        assert_eq!(
            (again.tag("Result"), again.tag("Termination")),
            (Some(kept), termination)
        );
    }
}

#[test]
fn a_game_at_odds_is_ordinary_chess() {
    let fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq - 0 1";
    assert_eq!(
        read(&format!(
            "[Variant \"Odds Chess\"] [FEN \"{fen}\"] e4 e5 Kd1"
        )),
        ["1. e4 e5 2. Kd1 *"]
    );
}

#[test]
fn a_no_break_space_in_a_comment_is_written_as_a_space() {
    let text = "1. e4 {\u{a0}[%clk\u{a0}0:10:00]\u{a0}très bien} e5 {\u{a0}} *";
    assert_eq!(read(text), ["1. e4 {[%clk 0:10:00] très bien} 1... e5 *"]);
}
