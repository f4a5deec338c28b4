//! The lines that a chess program sends to its engine.

use std::time::Duration;

use crate::ai::search::Limits;
use crate::chess::{Clocks, Color, Game, NULL_MOVE, Position, notation};

/// UCI's word for passing the turn, which `bestmove` also gives when there is no move.
pub const NULL_MOVE_TEXT: &str = "0000";

pub enum Command {
    Uci,
    IsReady,
    NewGame,
    SetOption { name: String, value: String },
    Position(Result<Game, String>),
    Go(Go),
    Stop,
    PonderHit,
    Quit,
}

/// The words after `go`. What they mean depends on the position.
pub struct Go(Vec<String>);

impl Command {
    /// Parses one line. Unknown words before a command are skipped, as the protocol requires.
    pub fn parse(line: &str, chess960: bool) -> Option<Self> {
        let words: Vec<&str> = line
            .trim_start_matches('\u{feff}')
            .split_whitespace()
            .collect();
        (0..words.len()).find_map(|start| {
            let rest = &words[start + 1..];
            Some(match words[start] {
                "uci" => Self::Uci,
                "isready" => Self::IsReady,
                "ucinewgame" => Self::NewGame,
                "setoption" => {
                    let (name, value) =
                        split_at_word(rest.strip_prefix(&["name"]).unwrap_or(rest), "value");
                    Self::SetOption {
                        name: name.join(" "),
                        value: value.join(" "),
                    }
                }
                "position" => Self::Position(position(rest, chess960)),
                "go" => Self::Go(Go(rest.iter().map(|&word| word.into()).collect())),
                "stop" => Self::Stop,
                "ponderhit" => Self::PonderHit,
                "quit" => Self::Quit,
                _ => return None,
            })
        })
    }
}

fn split_at_word<'a>(words: &'a [&'a str], divider: &str) -> (&'a [&'a str], &'a [&'a str]) {
    words
        .iter()
        .position(|&word| word == divider)
        .map_or((words, &[]), |at| (&words[..at], &words[at + 1..]))
}

fn position(words: &[&str], chess960: bool) -> Result<Game, String> {
    let (start, moves) = split_at_word(words, "moves");
    let mut game = Game::new(match start {
        ["startpos"] => Position::start(chess960),
        ["fen", fen @ ..] => Position::parse(&fen.join(" "), chess960)
            .map_err(|error| format!("bad FEN: {error}"))?,
        _ => return Err("a position is startpos or fen FEN, and then any moves".into()),
    });
    for &text in moves {
        if text == NULL_MOVE_TEXT {
            // The game starts afresh, since no repetition counts across a null move.
            let passed = game.position().after(NULL_MOVE);
            game = Game::new(passed.ok_or("0000 is not legal: a side in check cannot pass")?);
        } else {
            game.play_text(text).map_err(|error| error.to_string())?;
        }
    }
    Ok(game)
}

impl Go {
    fn after(&self, key: &str) -> Option<&[String]> {
        self.0
            .iter()
            .position(|word| word == key)
            .map(|at| &self.0[at + 1..])
    }

    /// Returns the number after `key`. A negative one, which an overrun clock may send, counts as 0.
    fn number(&self, key: &str) -> Option<u64> {
        Some(
            self.after(key)?
                .first()?
                .parse::<i128>()
                .ok()?
                .clamp(0, u64::MAX.into()) as u64,
        )
    }

    /// Whether the move must wait for `stop` or `ponderhit`.
    pub fn is_held(&self) -> bool {
        self.after("infinite").or(self.after("ponder")).is_some()
    }

    /// `overhead` comes off the clocks, since that much time passes outside the search.
    pub fn limits(&self, game: &Game, overhead: Duration) -> Limits {
        let time = |key: &str| self.number(key).map(Duration::from_millis);
        let each = |suffix| Color::ALL.map(|side| time(&format!("{side}{suffix}")));
        let clocks = each("time")[game.mover() as usize].map(|_| Clocks {
            remaining: each("time").map(|time| time.unwrap_or_default().saturating_sub(overhead)),
            increment: each("inc").map(Option::unwrap_or_default),
            moves_to_go: self
                .number("movestogo")
                .and_then(|moves| moves.try_into().ok())
                .filter(|&moves| moves > 0),
            schedule: None,
        });
        let mate_plies = self
            .number("mate")
            .map(|moves| moves.saturating_mul(2).saturating_sub(1));
        let listed = self.after("searchmoves").unwrap_or_default().iter();
        Limits {
            wanted_if_stopped: true,
            depth: self
                .number("depth")
                .into_iter()
                .chain(mate_plies)
                .min()
                .map(|depth| depth.clamp(1, 255) as u8),
            nodes: self.number("nodes"),
            move_time: time("movetime"),
            clocks,
            mate: if self.number("depth").is_none() {
                self.number("mate").map(|moves| moves.clamp(1, 100) as u8)
            } else {
                None
            },
            infinite: self.after("infinite").is_some(),
            only_moves: listed
                .filter_map(|text| notation::parse(game.board(), text).ok())
                .collect(),
            ..Limits::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn limits(line: &str) -> Limits {
        let Some(Command::Go(go)) = Command::parse(line, false) else {
            panic!("{line}")
        };
        go.limits(&Game::default(), Duration::ZERO)
    }

    #[test]
    fn the_overhead_comes_off_the_clocks() {
        let go = Go("wtime 250 btime 60".split(' ').map(String::from).collect());
        let clocks = go
            .limits(&Game::default(), Duration::from_millis(100))
            .clocks;
        assert_eq!(
            clocks.unwrap().remaining,
            [150, 0].map(Duration::from_millis)
        );
    }

    #[test]
    fn every_limit_is_read() {
        let read = limits(
            "joho go searchmoves e2e4 d2d4 wtime -5 btime 900 binc 10 movestogo 7 depth 9 mate 2 nodes 50 movetime 30\r",
        );
        let ms = Duration::from_millis;
        assert_eq!(
            (
                read.depth,
                read.nodes,
                read.move_time,
                read.only_moves.len()
            ),
            (Some(3), Some(50), Some(ms(30)), 2)
        );
        assert_eq!(
            read.clocks,
            Some(Clocks {
                remaining: [ms(0), ms(900)],
                increment: [ms(0), ms(10)],
                moves_to_go: Some(7),
                schedule: None,
            })
        );
    }

    proptest! {
        #[test]
        fn any_go_gives_a_legal_move(words in "((wtime|winc|movestogo|movetime|nodes|mate|depth|searchmoves|e2e4|0|-?9{1,30}) ){0,8}") {
            let mut player = "greedy".parse::<crate::players::PlayerSpec>().unwrap().build();
            let report = player.choose(&Game::default(), &limits(&format!("go {words}")), &mut |_| ()).unwrap();
            prop_assert!(Game::default().board().is_legal(report.best));
        }
    }
}
