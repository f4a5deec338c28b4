//! Speaking UCI as an engine, so that other programs can use any of our players.

pub mod command;
mod options;
mod search;

use std::io::{self, BufRead, Write};

use command::Command;
use options::{Changed, EngineOptions};
use search::UciSearch;

use crate::ai::stop_flag::StopFlag;
use crate::chess::Game;
use crate::players::{Player, PlayerSpec};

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
    options: EngineOptions,
    /// The player. It is `None` until it is needed, and while a search owns it.
    player: Option<Box<dyn Player>>,
    /// The game, or `None` after a bad `position` command. Giving no move is better than one for another board.
    game: Option<Game>,
    search: Option<UciSearch>,
}

/// Answers commands from stdin until `quit` or the end of the input.
pub fn serve(spec: PlayerSpec) -> io::Result<()> {
    let mut server = Server {
        options: EngineOptions::new(spec),
        player: None,
        game: Some(Game::default()),
        search: None,
    };
    for line in io::stdin().lock().split(b'\n') {
        match Command::parse(&String::from_utf8_lossy(&line?), server.options.chess960) {
            Some(Command::Quit) => {
                if let Some(running) = &server.search {
                    running.stop();
                }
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
                for option in self.options.declarations() {
                    say(&format!("option name {option}"));
                }
                say("uciok");
            }
            Command::IsReady => {
                if self.search.is_none()
                    && self.player.is_none()
                    && self.options.player().built_in().is_some()
                {
                    let mut player = self.build();
                    _ = player.prepare(&StopFlag::default());
                    self.player = Some(player);
                }
                say("readyok");
            }
            Command::NewGame => {
                self.finish_search();
                self.player = None;
                self.game = Some(Game::default());
            }
            Command::SetOption { name, value } => self.set_option(&name, &value),
            Command::Position(game) => self.game = game.map_err(report_error).ok(),
            Command::Go(go) => {
                self.finish_search();
                let player = self.player.take().unwrap_or_else(|| self.build());
                self.search = Some(UciSearch::start(
                    player,
                    self.game.clone(),
                    go,
                    self.options.search,
                ));
            }
            Command::Stop | Command::Quit => self.search.iter().for_each(UciSearch::stop),
            Command::PonderHit => self.search.iter().for_each(UciSearch::release),
        }
    }

    fn build(&self) -> Box<dyn Player> {
        self.options.player().build()
    }

    fn set_option(&mut self, name: &str, value: &str) {
        match self.options.set(name, value) {
            Ok(Changed::Search) => {}
            Ok(Changed::Nothing) => say(&format!("info string there is no option {name:?}")),
            Ok(Changed::Player) => {
                self.finish_search();
                self.player = None;
                if name.eq_ignore_ascii_case("player")
                    && let Some(evaluator) = self.options.player().evaluator()
                {
                    for guess in evaluator.guesses() {
                        say(&format!("info string {guess}"));
                    }
                }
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
