//! `uci` and `papermachine-uci`, line by line. `scripts/check_uci.py` tries them with a real client.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use crate::program::{command, json};

struct Engine(Child, Lines<BufReader<ChildStdout>>);

impl Engine {
    fn start(player: &str) -> Self {
        Self::start_as(command(), player)
    }

    fn start_as(mut command: Command, player: &str) -> Self {
        let mut child = command
            .args(["uci", "--player", player])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        Self(child, lines)
    }

    /// Sends commands, and returns what is said up to and including the line that starts with `last`.
    fn ask(&mut self, commands: &str, last: &str) -> String {
        writeln!(self.0.stdin.as_mut().unwrap(), "{commands}").unwrap();
        let mut said = String::new();
        loop {
            let line = self.1.next().unwrap().unwrap();
            said += &format!("{line}\n");
            if line.starts_with(last) {
                return said;
            }
        }
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

#[test]
fn it_answers_isready_and_stop_during_a_search() {
    let mut engine = Engine::start("minimax:depth=30");
    engine.ask("position startpos\ngo", "info depth 3");
    assert!(!engine.ask("isready", "readyok").contains("bestmove"));
    assert!(!engine.ask("stop", "bestmove").contains("bestmove 0000"));
    engine.ask("go\nquit", "bestmove");
    assert!(engine.0.wait().unwrap().success());
}

#[test]
fn infinite_and_ponder_hold_the_move_back() {
    let mut engine = Engine::start("turochamp");
    for (go, release) in [
        ("go infinite", "stop"),
        ("go ponder wtime 600000 btime 600000", "ponderhit"),
    ] {
        engine.ask(go, "info depth 2");
        assert_eq!(engine.ask("isready", "readyok"), "readyok\n");
        assert_eq!(engine.ask(release, "bestmove"), "bestmove e2e3\n");
    }
}

#[test]
fn the_first_limit_reached_ends_the_search() {
    let mut engine = Engine::start("alphabeta:depth=4");
    for (go, reached) in [
        ("depth 2", "depth 2 "),
        ("depth 9", "depth 4 "),
        ("nodes 100", "nodes 100 "),
        ("mate 2", "depth 3 "),
        ("searchmoves h2h3", "pv h2h3"),
    ] {
        let said = engine.ask(&format!("go {go}"), "bestmove");
        assert!(
            said.lines().rev().nth(1).unwrap().contains(reached),
            "{go}: {said}"
        );
    }
}

#[test]
fn bad_lines_are_named_and_it_goes_on() {
    let mut engine = Engine::start("turochamp");
    let said = engine.ask(
        "nonsense\nsetoption name Player value nobody\nposition startpos moves e2e5\ngo",
        "bestmove",
    );
    assert!(
        said.contains("\"nobody\" is not a player")
            && said.contains("e2e5 is not legal")
            && said.ends_with("bestmove 0000\n"),
        "{said}"
    );
    assert!(
        engine
            .ask(
                "position startpos moves f2f3 e7e5 g2g4 d8h4\ngo",
                "bestmove"
            )
            .ends_with("bestmove 0000\n")
    );
    assert!(
        engine
            .ask("position startpos\r\ngo\r", "bestmove")
            .ends_with("bestmove e2e3\n")
    );
}

#[test]
fn the_second_binary_is_an_engine_whose_player_is_an_option() {
    let player = format!(
        "uci:cmd={},option.Player=turochamp",
        env!("CARGO_BIN_EXE_papermachine-uci").replace(',', ",,")
    );
    assert_eq!(
        json(&[
            "think",
            "--player",
            &format!("{player},depth=9"),
            "--moves",
            "e2e4"
        ])["move"],
        "e7e6"
    );
}

#[test]
fn the_modern_search_takes_its_options_and_gives_several_lines() {
    let mut engine = Engine::start("modern");
    let options = "setoption name Hash value 4\nsetoption name Threads value 2\nsetoption name MultiPV value 3";
    let said = engine.ask(&format!("{options}\ngo depth 6"), "bestmove");
    let last = |line: u8| {
        said.lines().rfind(|info| {
            info.starts_with("info depth 6") && info.contains(&format!("multipv {line}"))
        })
    };
    let firsts: std::collections::BTreeSet<_> = (1..=3)
        .map(|line| &last(line).unwrap().split(" pv ").nth(1).unwrap()[..4])
        .collect();
    assert!(firsts.len() == 3 && !said.contains("error"), "{said}");
    assert!(
        engine
            .ask("setoption name Hash value 0\nisready", "readyok")
            .contains("error")
    );
}

#[test]
fn it_lists_and_takes_the_options_that_hosts_expect() {
    let mut engine = Engine::start("modern");
    let listed = engine.ask("uci", "uciok");
    for (name, kind, value) in [
        ("Move Overhead", "spin", "100"),
        ("Ponder", "check", "true"),
        ("UCI_LimitStrength", "check", "true"),
        ("UCI_Elo", "spin", "1200"),
    ] {
        assert!(
            listed.contains(&format!("option name {name} type {kind}")),
            "{listed}"
        );
        let set = format!("setoption name {name} value {value}\nisready");
        assert_eq!(engine.ask(&set, "readyok"), "readyok\n");
    }
}

#[test]
fn the_ponder_move_is_the_reply_that_it_expects() {
    let mut engine = Engine::start("alphabeta:depth=4");
    let mate_in_two = "position fen kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1\ngo depth 8";
    assert!(
        engine
            .ask(mate_in_two, "bestmove")
            .ends_with("bestmove a1a6\n")
    );
    let said = engine.ask(
        &format!("setoption name Ponder value true\n{mate_in_two}"),
        "bestmove",
    );
    let reply = &said.rsplit_once(" pv a1a6 ").unwrap().1[..4];
    assert!(
        said.ends_with(&format!("bestmove a1a6 ponder {reply}\n")),
        "{said}"
    );
}

#[test]
fn the_networks_scores_come_with_the_chances_of_each_result_if_asked() {
    let a_knight_up =
        "position fen r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\ngo depth 5";
    let asked = format!("setoption name UCI_ShowWDL value true\n{a_knight_up}");
    let said = Engine::start("modern").ask(&asked, "bestmove");
    let words = said.rsplit_once(" wdl ").unwrap().1.split(' ').take(3);
    let wdl: Vec<u32> = words.map(|word| word.parse().unwrap()).collect();
    assert!(wdl.iter().sum::<u32>() == 1000 && wdl[0] > 800, "{said}");
    for (player, commands) in [("modern", a_knight_up), ("modern:eval=pst", &asked)] {
        let said = Engine::start(player).ask(commands, "bestmove");
        assert!(said.contains("score cp") && !said.contains("wdl"), "{said}");
    }
}

#[test]
fn analysis_searches_without_waiting_for_an_endgame_table() {
    let empty_home = tempfile::tempdir().unwrap();
    let mut program = command();
    program.env("PAPERMACHINE_HOME", empty_home.path());
    let mut engine = Engine::start_as(program, "modern");
    // The table of queen against rook would give a mate at once.
    let said = engine.ask(
        "position fen 8/8/8/3kr3/8/8/8/KQ6 w - - 0 1\ngo infinite",
        "info depth 1 ",
    );
    assert!(said.contains("score cp"), "{said}");
    assert!(!engine.ask("stop", "bestmove").contains("bestmove 0000"));
}

#[test]
fn a_position_with_no_move_has_a_score() {
    let mut engine = Engine::start("modern");
    for (position, score) in [
        ("startpos moves f2f3 e7e5 g2g4 d8h4", "mate 0"),
        ("fen 7k/5Q2/6K1/8/8/8/8/8 b - - 0 1", "cp 0"),
    ] {
        assert_eq!(
            engine.ask(&format!("position {position}\ngo"), "bestmove"),
            format!("info depth 0 score {score}\nbestmove 0000\n")
        );
    }
}

#[test]
fn a_null_move_passes_the_turn_except_in_check() {
    let mut engine = Engine::start("alphabeta");
    let said = engine.ask(
        "position startpos moves f2f3 e7e5 g2g4 0000 0000\ngo",
        "bestmove",
    );
    assert!(said.ends_with("bestmove d8h4\n"), "{said}");
    let said = engine.ask(
        "position startpos moves e2e4 0000 f1c4 0000 d1h5 0000\ngo",
        "bestmove",
    );
    assert!(said.contains("score mate 1"), "{said}");
    let said = engine.ask(
        "position startpos moves e2e4 f7f6 d1h5 0000\ngo",
        "bestmove",
    );
    assert!(said.contains("a side in check cannot pass"), "{said}");
}
