//! Speaking UCI as an engine, so that other programs can use any of our players.

mod command;
mod search;

use std::io::{self, BufRead, Write};

use command::Command;
use search::Search;

use crate::chess::Game;
use crate::player::{Player, PlayerSpec};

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
}

/// Answers commands from stdin until `quit` or the end of the input.
pub fn serve(spec: PlayerSpec) -> io::Result<()> {
    let mut server = Server {
        spec,
        player: None,
        game: Some(Game::default()),
        search: None,
        chess960: false,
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
                say("option name UCI_Chess960 type check default false");
                say("uciok");
            }
            Command::IsReady => say("readyok"),
            Command::NewGame => {
                self.finish_search();
                (self.player, self.game) = (None, Some(Game::default()));
            }
            Command::SetOption { name, value } => self.set_option(&name, &value),
            Command::Position(game) => self.game = game.map_err(complain).ok(),
            Command::Go(go) => {
                self.finish_search();
                let player = self.player.take().unwrap_or_else(|| self.spec.hire());
                self.search = Some(Search::start(player, self.game.clone(), go));
            }
            Command::Stop | Command::Quit => self.search.iter().for_each(Search::stop),
            Command::PonderHit => self.search.iter().for_each(Search::release),
        }
    }

    fn set_option(&mut self, name: &str, value: &str) {
        if name.eq_ignore_ascii_case("UCI_Chess960") {
            return self.chess960 = value.eq_ignore_ascii_case("true");
        }
        if !name.eq_ignore_ascii_case("Player") {
            return say(&format!("info string there is no option {name:?}"));
        }
        match value.parse() {
            Ok(spec) => {
                self.finish_search();
                (self.spec, self.player) = (spec, None);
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
