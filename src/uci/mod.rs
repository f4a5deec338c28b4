//! Speaking UCI as an engine, so that other programs can use any of our players.

pub mod command;
mod search;

use std::collections::BTreeMap;
use std::io::{self, BufRead, Write};

use command::Command;
use search::Search;

use crate::chess::Game;
use crate::player::{BuiltIn, Player, PlayerSpec};
use crate::search::{MODERN, MOST_HASH, MOST_THREADS, Settings};
use crate::stop_flag::StopFlag;

const MOST_LINES: usize = 256;

/// Each line goes out whole and at once, whichever thread says it.
fn say(line: &str) {
    let mut out = io::stdout().lock();
    // If nobody is listening, the input is about to end too.
    _ = writeln!(out, "{}", line.replace(char::is_control, " ")).and_then(|()| out.flush());
}

fn complain(cause: impl std::fmt::Display) {
    say(&format!("info string error: {cause}"));
}

struct Server {
    spec: PlayerSpec,
    /// `None` until it is needed, and while a search has it.
    player: Option<Box<dyn Player>>,
    /// `None` after a position that could not be read: no move is better than one for another board.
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
            Some(command) => server.obey(command),
            None => {}
        }
    }
    server.finish_search();
    Ok(())
}

impl Server {
    fn obey(&mut self, command: Command) {
        match command {
            Command::Uci => {
                say(concat!("id name Paper Machine ", env!("CARGO_PKG_VERSION")));
                say("id author The Paper Machine contributors");
                say(&format!(
                    "option name Player type string default {}",
                    self.spec
                ));
                let Settings { hash, threads, .. } = self
                    .spec
                    .built_in()
                    .map_or(Settings::BASE, |own| own.settings.clone());
                say(&format!(
                    "option name Hash type spin default {hash} min 1 max {MOST_HASH}"
                ));
                say(&format!(
                    "option name Threads type spin default {threads} min 1 max {MOST_THREADS}"
                ));
                say(&format!(
                    "option name MultiPV type spin default 1 min 1 max {MOST_LINES}"
                ));
                say("option name UCI_Chess960 type check default false");
                say("uciok");
            }
            Command::IsReady => {
                if self.search.is_none() && self.player.is_none() && self.spec.built_in().is_some()
                {
                    let mut player = self.hire();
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
            Command::Position(game) => self.game = game.map_err(complain).ok(),
            Command::Go(go) => {
                self.finish_search();
                let player = self.player.take().unwrap_or_else(|| self.hire());
                self.search = Some(Search::start(player, self.game.clone(), go, self.lines));
            }
            Command::Stop | Command::Quit => self.search.iter().for_each(Search::stop),
            Command::PonderHit => self.search.iter().for_each(Search::release),
        }
    }

    fn hire(&self) -> Box<dyn Player> {
        let mut spec = self.spec.clone();
        if let PlayerSpec::BuiltIn(own) = &mut spec {
            for (key, value) in &self.options {
                _ = own.set_option(key, value);
            }
        }
        spec.hire()
    }

    fn set_option(&mut self, name: &str, value: &str) {
        let key = name.to_ascii_lowercase();
        let changed = match key.as_str() {
            "uci_chess960" => return self.chess960 = value.eq_ignore_ascii_case("true"),
            "multipv" => {
                return match value.parse() {
                    Ok(lines @ 1..=MOST_LINES) => self.lines = lines,
                    _ => complain(format!(
                        "MultiPV must be a whole number from 1 to {MOST_LINES}, not {value:?}"
                    )),
                };
            }
            "player" => value.parse().map(|spec| self.spec = spec),
            "hash" | "threads" => BuiltIn::new(&MODERN)
                .set_option(name, value)
                .map(|()| _ = self.options.insert(key, value.into())),
            _ => return say(&format!("info string there is no option {name:?}")),
        };
        match changed {
            Ok(()) => {
                self.finish_search();
                self.player = None;
            }
            Err(error) => complain(error),
        }
    }

    fn finish_search(&mut self) {
        if let Some(search) = self.search.take() {
            self.player = search.finish();
        }
    }
}
