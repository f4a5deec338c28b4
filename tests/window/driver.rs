//! The real binary on a private X server, used through xdotool.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::screen::{Rgb, Screen};

/// Not a speed target: only how long to wait before calling something a hang.
const PATIENCE: Duration = Duration::from_secs(60);

/// Killed when dropped.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub struct Desktop {
    _server: Process,
    display: String,
    folder: TempDir,
}

pub fn wait_for<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let give_up = Instant::now() + PATIENCE;
    loop {
        if let Some(found) = probe() {
            return found;
        }
        assert!(Instant::now() < give_up, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(40));
    }
}

impl Desktop {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("alsa.conf"), "").unwrap();
        let mut server = Command::new("Xvfb")
            .args([
                "-displayfd",
                "1",
                "-nolisten",
                "tcp",
                "-noreset",
                "-screen",
                "0",
                "1280x800x24",
                "-fbdir",
            ])
            .arg(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Process)
            .expect("Xvfb is needed; scripts/test installs it");
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap())
            .read_line(&mut number)
            .unwrap();
        Self {
            _server: server,
            display: format!(":{}", number.trim()),
            folder,
        }
    }

    /// Where the program keeps its files.
    pub fn home(&self) -> &Path {
        self.folder.path()
    }

    /// ALSA's settings. They are empty at first, so no test reaches a real loudspeaker.
    pub fn sound_config(&self) -> PathBuf {
        self.home().join("alsa.conf")
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_papermachine"));
        command
            .current_dir(self.home())
            .env("DISPLAY", &self.display)
            .env("PAPERMACHINE_HOME", self.home())
            .env("ALSA_CONFIG_PATH", self.sound_config())
            .env("XDG_RUNTIME_DIR", self.home());
        command
            .env_remove("WAYLAND_DISPLAY")
            .env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    pub fn screen(&self) -> Screen {
        Screen::read(&self.home().join("Xvfb_screen0"))
    }

    /// Puts text on the clipboard, for as long as the result is kept.
    pub fn copy(&self, text: &str) -> impl Drop + use<> {
        let file = self.home().join("clipboard");
        std::fs::write(&file, text).unwrap();
        let owner = Process(self.xclip().arg("-quiet").arg(file).spawn().unwrap());
        wait_for("the clipboard", || (self.clipboard() == text).then_some(()));
        owner
    }

    pub fn clipboard(&self) -> String {
        String::from_utf8(self.xclip().arg("-o").output().unwrap().stdout).unwrap()
    }

    fn xclip(&self) -> Command {
        let mut command = Command::new("xclip");
        command
            .args(["-display", &self.display, "-selection", "clipboard"])
            .stderr(Stdio::null());
        command
    }

    pub fn xdotool(&self, words: &str) {
        let status = Command::new("xdotool")
            .env("DISPLAY", &self.display)
            .args(words.split(' '))
            .status();
        assert!(
            status
                .expect("xdotool is needed; scripts/test installs it")
                .success(),
            "xdotool {words}"
        );
    }

    pub fn launch(&self, arguments: &[&str]) -> App<'_> {
        self.start(self.command().args(arguments))
    }

    pub fn start(&self, command: &mut Command) -> App<'_> {
        wait_for("the last window to go", || {
            self.screen().find_board().is_none().then_some(())
        });
        let mut process = Process(command.spawn().unwrap());
        let (corner, square) = wait_for("the board", || {
            assert_eq!(process.0.try_wait().unwrap(), None, "the program has ended");
            // The screen can be read while it is half drawn.
            self.screen()
                .find_board()
                .filter(|&found| self.screen().find_board() == Some(found))
        });
        self.xdotool("search --name Paper.Machine windowfocus");
        App {
            desktop: self,
            process,
            corner,
            square,
        }
    }

    /// The moves of `current.pgn` with its result, as in "1. e4 e6 *".
    pub fn saved_moves(&self) -> String {
        let text = std::fs::read_to_string(self.home().join("current.pgn")).unwrap_or_default();
        let movetext = text.split_once("\n\n").unwrap_or_default().1;
        let moves = movetext.split(['{', '}']).step_by(2);
        moves
            .flat_map(str::split_whitespace)
            .filter(|word| !word.ends_with("..."))
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub fn expect_in_file(&self, name: &str, text: &str) {
        wait_for(text, || {
            std::fs::read_to_string(self.home().join(name))
                .ok()
                .filter(|saved| saved.contains(text))
        });
    }
}

/// A running window. Squares are named as with White at the bottom.
pub struct App<'a> {
    desktop: &'a Desktop,
    process: Process,
    corner: [usize; 2],
    square: usize,
}

impl App<'_> {
    /// The point that lies `across` and `down` per cent into a square.
    pub fn point(&self, square: &str, [across, down]: [usize; 2]) -> [usize; 2] {
        let file = usize::from(square.as_bytes()[0] - b'a');
        let row = usize::from(b'8' - square.as_bytes()[1]);
        [
            self.corner[0] + (100 * file + across) * self.square / 100,
            self.corner[1] + (100 * row + down) * self.square / 100,
        ]
    }

    pub fn hover(&self, square: &str) {
        let [x, y] = self.point(square, [50, 50]);
        self.desktop.xdotool(&format!("mousemove {x} {y}"));
    }

    /// Presses on `from` and moves to `to`, with the button still down.
    pub fn carry(&self, from: &str, to: &str) {
        self.hover(from);
        self.desktop.xdotool("mousedown 1 mousemove_relative 8 8");
        self.hover(to);
    }

    pub fn let_go(&self) {
        self.desktop.xdotool("mouseup 1");
    }

    pub fn drag(&self, from: &str, to: &str) {
        self.carry(from, to);
        self.let_go();
    }

    pub fn click(&self, square: &str) {
        self.hover(square);
        self.desktop.xdotool("click 1");
    }

    pub fn right_click(&self) {
        self.desktop.xdotool("click 3");
    }

    pub fn key(&self, key: &str) {
        self.desktop.xdotool(&format!("key {key}"));
    }

    pub fn expect_moves(&self, moves: &str) {
        wait_for(&format!("the moves {moves}"), || {
            (self.desktop.saved_moves() == moves).then_some(())
        });
    }

    /// Waits until a point in a square passes the test, and returns the screen in which it did.
    pub fn expect_colour(
        &self,
        square: &str,
        within: [usize; 2],
        test: impl Fn(Rgb) -> bool,
    ) -> Screen {
        let point = self.point(square, within);
        wait_for(&format!("the colour of {square}"), || {
            Some(self.desktop.screen()).filter(|screen| test(screen.at(point)))
        })
    }

    /// Asks it to end, as Ctrl+C would, and checks that it does so cleanly.
    pub fn quit(mut self) {
        rustix::process::kill_process(
            rustix::process::Pid::from_child(&self.process.0),
            rustix::process::Signal::INT,
        )
        .unwrap();
        assert!(wait_for("the program to end", || self.process.0.try_wait().unwrap()).success());
    }
}
