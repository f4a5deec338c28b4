//! The lines of UCI that we write to an engine and read from it.

use crate::ai::search::{Limits, Report, Score};
use crate::chess::{Board, Color, Game, Move, NULL_MOVE, Position, notation};

/// The words that an engine's lines begin with.
pub const ENGINE_WORDS: [&str; 6] = ["id", "option", "uciok", "readyok", "info", "bestmove"];

/// Something that an engine lets its user set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EngineOption {
    pub name: String,
    pub kind: OptionKind,
    pub default: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionKind {
    Check,
    Spin { min: i64, max: i64 },
    Combo(Vec<String>),
    Text,
    Button,
}

impl EngineOption {
    pub fn parse(line: &str) -> Option<Self> {
        let mut words = line.split_whitespace();
        words.next().filter(|&word| word == "option")?;
        words.next().filter(|&word| word == "name")?;
        let name = words
            .by_ref()
            .take_while(|&word| word != "type")
            .collect::<Vec<_>>()
            .join(" ");
        let kind = words.next()?;
        let mut fields: Vec<(&str, Vec<&str>)> = Vec::new();
        for word in words {
            match fields.last_mut() {
                Some((_, value))
                    if kind == "string" || !["default", "min", "max", "var"].contains(&word) =>
                {
                    value.push(word)
                }
                _ => fields.push((word, Vec::new())),
            }
        }
        let values = |key| {
            fields
                .iter()
                .filter(move |(name, _)| *name == key)
                .map(|(_, value)| value.join(" "))
        };
        let number = |key, otherwise| {
            values(key)
                .next()
                .and_then(|text| text.parse().ok())
                .unwrap_or(otherwise)
        };
        let kind = match kind {
            "check" => OptionKind::Check,
            "spin" => OptionKind::Spin {
                min: number("min", i64::MIN),
                max: number("max", i64::MAX),
            },
            "combo" => OptionKind::Combo(values("var").collect()),
            "button" => OptionKind::Button,
            _ => OptionKind::Text,
        };
        Some(Self {
            name,
            kind,
            default: values("default")
                .find(|text| text != "<empty>")
                .unwrap_or_default(),
        })
    }

    /// The value that we set unless the user gives another: one thread, and no book or pondering, so
    /// that games are fair and can be repeated.
    pub fn usual(&self) -> &str {
        match self.name.to_ascii_lowercase().as_str() {
            "threads" => "1",
            "ponder" | "ownbook" => "false",
            _ => &self.default,
        }
    }
}

/// Returns the `position` command. UCI cannot send a null move, so the game starts after the last one.
pub fn position(game: &Game) -> String {
    let first = game
        .moves()
        .iter()
        .rposition(|&mv| mv == NULL_MOVE)
        .map_or(0, |ply| ply + 1);
    let start = game.position_at(first);
    let moves = &game.moves()[first..];
    let moves = notation::line(start.board(), moves, start.uci());
    let start = if *start == Position::default() {
        "startpos".into()
    } else {
        format!("fen {start}")
    };
    format!(
        "position {start}{}{}",
        if moves.is_empty() { "" } else { " moves " },
        moves.join(" ")
    )
}

pub fn go(position: &Position, limits: &Limits) -> String {
    let board = position.board();
    let mut line = String::from("go");
    let mut add = |name: &str, number: Option<u128>| {
        line.extend(number.map(|number| format!(" {name} {number}")))
    };
    if let Some(clocks) = limits.clocks {
        for side in Color::ALL {
            // Many engines take a time of 0 to mean no clock at all.
            add(
                &format!("{side}time"),
                Some(clocks.remaining[side as usize].as_millis().max(1)),
            );
            add(
                &format!("{side}inc"),
                Some(clocks.increment[side as usize].as_millis()),
            );
        }
        add("movestogo", clocks.moves_to_go.map(u128::from));
    }
    add("depth", limits.depth.map(u128::from));
    add("nodes", limits.nodes.map(u128::from));
    add(
        "movetime",
        limits.move_time.map(|time| time.as_millis().max(1)),
    );
    for (index, &mv) in limits
        .only_moves
        .iter()
        .filter(|&&mv| board.is_legal(mv))
        .enumerate()
    {
        line += &format!(
            "{} {}",
            if index == 0 { " searchmoves" } else { "" },
            position.uci()(board, mv)
        );
    }
    line
}

/// Updates the report's principal variation and figures from the words after `info`. Scores that are
/// only bounds are ignored.
pub fn read_info(words: &[&str], board: &Board, report: &mut Report) {
    let words = words
        .split(|&word| word == "string")
        .next()
        .unwrap_or_default();
    let after = |key: &str| {
        words
            .iter()
            .position(|&word| word == key)
            .map(|index| &words[index + 1..])
    };
    let number = |key| after(key)?.first()?.parse::<i64>().ok();
    report.nodes = number("nodes").map_or(report.nodes, i64::unsigned_abs);
    if number("multipv").is_some_and(|rank| rank > 1)
        || after("lowerbound").or(after("upperbound")).is_some()
    {
        return;
    }
    let bounded = |number: i64| number.clamp(-1_000_000, 1_000_000) as i32;
    let score = number("cp")
        .map(|cp| Score::Cp(bounded(cp)))
        .or(number("mate").map(|moves| Score::Mate(bounded(moves))));
    if score.is_some() {
        report.score = score;
        report.depth = number("depth").map_or(report.depth, |depth| depth.clamp(0, 255) as u8);
    }
    let mut board = board.clone();
    let step = |text: &&str| {
        notation::parse(&board, text)
            .ok()
            .inspect(|&mv| board.play_unchecked(mv))
    };
    let line: Vec<Move> = after("pv")
        .unwrap_or_default()
        .iter()
        .map_while(step)
        .collect();
    if let Some(&best) = line.first() {
        report.best = best;
        report.pv = line;
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::chess::samples;

    fn report_after(lines: &[&str]) -> Report {
        let mut report = Report::unscored("a2a3".parse().unwrap());
        for line in lines {
            read_info(
                &line.split(' ').collect::<Vec<_>>(),
                &Board::default(),
                &mut report,
            );
        }
        report
    }

    #[test]
    fn only_exact_news_of_the_main_line_is_kept() {
        let report = report_after(&[
            "depth 7 score cp -12 nodes 90 pv e2e4 e7e5 e1e8 a7a6",
            "depth 7 multipv 2 score cp -50 pv d2d4",
            "depth 8 score cp 80 lowerbound nodes 120 pv c2c4",
            "string score mate 1 pv g1f3",
        ]);
        assert_eq!(
            (report.score, report.depth, report.nodes),
            (Some(Score::Cp(-12)), 7, 120)
        );
        assert_eq!(
            notation::line(&Board::default(), &report.pv, notation::san),
            ["e4", "e5"]
        );
    }

    #[test]
    fn option_names_and_values_may_hold_spaces() {
        let option = EngineOption::parse(
            "option name Play Style type combo default Very Safe var Very Safe var Wild",
        )
        .unwrap();
        assert_eq!(
            (&*option.name, &*option.default),
            ("Play Style", "Very Safe")
        );
        assert_eq!(
            option.kind,
            OptionKind::Combo(vec!["Very Safe".into(), "Wild".into()])
        );
    }

    #[test]
    fn a_game_is_sent_from_its_start() {
        let game = samples::game("4k3/8/8/8/8/8/8/4K2R w K - 0 1", "O-O");
        assert_eq!(
            position(&game),
            "position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1 moves e1g1"
        );
    }

    proptest! {
        #[test]
        fn any_line_leaves_a_legal_move(line in "((option|name|type|spin|min|pv|cp|mate|depth|nodes|-?9{1,21}|e2e[45]|é) ){0,12}") {
            EngineOption::parse(&line);
            prop_assert!(Board::default().is_legal(report_after(&[&line]).best));
        }
    }
}
