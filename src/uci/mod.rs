//! Speaking UCI as an engine, so that other programs can use any of our players.

pub mod command;
mod search;

use std::collections::BTreeMap;
use std::io::{self, BufRead, Write};

use command::Command;
use search::Search;

use crate::ai::algorithms::modern::Modern;
use crate::ai::search::modern::Options;
use crate::ai::stop_flag::StopFlag;
use crate::chess::Game;
use crate::session::player::{BuiltIn, Player, PlayerSpec};

const MAX_LINES: usize = 256;

/// Writes one line and flushes it, under a lock so that lines from different threads never mix.
fn say(line: &str) {
    let mut out = io::stdout().lock();
    // A write error is ignored: if stdout has closed, stdin is about to end too.
    _ = writeln!(out, "{}", line.replace(char::is_control, " ")).and_then(|()| out.flush());
}

fn report_error(cause: impl std::fmt::Display) {
    say(&format!("info string error: {cause}"));
}

struct Server {
    spec: PlayerSpec,
    /// The player. It is `None` until it is needed, and while a search owns it.
    player: Option<Box<dyn Player>>,
    /// The game, or `None` after a bad `position` command. Giving no move is better than one for another board.
    game: Option<Game>,
    search: Option<Search>,
    chess960: bool,
    lines: usize,
    /// The values given to `Hash` and `Threads`, which hold for any player that has them.
    options: BTreeMap<String, String>,
}

/// Answers commands from stdin until `quit` or the end of the input.
pub fn serve(spec: PlayerSpec) -> io::Result<()> {
    let mut server = Server {
        spec,
        player: None,
        game: Some(Game::default()),
        search: None,
        chess960: false,
        lines: 1,
        options: BTreeMap::new(),
    };
    for line in io::stdin().lock().split(b'\n') {
        match Command::parse(&String::from_utf8_lossy(&line?), server.chess960) {
            Some(Command::Quit) => {
                server.search.iter().for_each(Search::stop);
                break;
            }
            Some(command) => server.handle(command),
            None => {}
        }
    }
    server.finish_search();
    Ok(())
}

impl Server {
    fn handle(&mut self, command: Command) {
        match command {
            Command::Uci => {
                say(concat!("id name Paper Machine ", env!("CARGO_PKG_VERSION")));
                say("id author The Paper Machine contributors");
                say(&format!(
                    "option name Player type string default {}",
                    self.spec
                ));
                for (name, default, max) in [
                    ("Hash", Options::DEFAULT.hash, Options::MAX_HASH),
                    ("Threads", Options::DEFAULT.threads, Options::MAX_THREADS),
                ] {
                    let own = self
                        .spec
                        .built_in()
                        .and_then(|own| own.option(&name.to_lowercase()));
                    let default = own.unwrap_or_else(|| default.to_string());
                    say(&format!(
                        "option name {name} type spin default {default} min 1 max {max}"
                    ));
                }
                say(&format!(
                    "option name MultiPV type spin default 1 min 1 max {MAX_LINES}"
                ));
                say("option name UCI_Chess960 type check default false");
                say("uciok");
            }
            Command::IsReady => {
                if self.search.is_none() && self.player.is_none() && self.spec.built_in().is_some()
                {
                    let mut player = self.build();
                    _ = player.prepare(&StopFlag::default());
                    self.player = Some(player);
                }
                say("readyok");
            }
            Command::NewGame => {
                self.finish_search();
                (self.player, self.game) = (None, Some(Game::default()));
            }
            Command::SetOption { name, value } => self.set_option(&name, &value),
            Command::Position(game) => self.game = game.map_err(report_error).ok(),
            Command::Go(go) => {
                self.finish_search();
                let player = self.player.take().unwrap_or_else(|| self.build());
                self.search = Some(Search::start(player, self.game.clone(), go, self.lines));
            }
            Command::Stop | Command::Quit => self.search.iter().for_each(Search::stop),
            Command::PonderHit => self.search.iter().for_each(Search::release),
        }
    }

    fn build(&self) -> Box<dyn Player> {
        let mut spec = self.spec.clone();
        if let PlayerSpec::BuiltIn(own) = &mut spec {
            for (key, value) in &self.options {
                _ = own.set_option(key, value);
            }
        }
        spec.build()
    }

    fn set_option(&mut self, name: &str, value: &str) {
        let key = name.to_ascii_lowercase();
        let changed = match key.as_str() {
            "uci_chess960" => return self.chess960 = value.eq_ignore_ascii_case("true"),
            "multipv" => {
                return match value.parse() {
                    Ok(lines @ 1..=MAX_LINES) => self.lines = lines,
                    _ => report_error(format!(
                        "MultiPV must be a whole number from 1 to {MAX_LINES}, not {value:?}"
                    )),
                };
            }
            "player" => value.parse().map(|spec| self.spec = spec),
            "hash" | "threads" => BuiltIn::new(Modern::default())
                .set_option(name, value)
                .map(|()| _ = self.options.insert(key, value.into())),
            _ => return say(&format!("info string there is no option {name:?}")),
        };
        match changed {
            Ok(()) => {
                self.finish_search();
                self.player = None;
            }
            Err(error) => report_error(error),
        }
    }

    fn finish_search(&mut self) {
        if let Some(search) = self.search.take() {
            self.player = search.finish();
        }
    }
}
