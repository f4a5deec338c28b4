//! What the window shares with the rest of the desktop: the clipboard, its size, and the loudspeaker.

use std::fs::File;
use std::io::{BufReader, Read};
use std::process::Command;

use crate::driver::{Desktop, wait_for};

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_game_comes_in_and_goes_out_by_the_clipboard() {
    let desktop = Desktop::new();
    let app = desktop.launch(&[]);
    let _clipboard = desktop.copy("1. e4 {best} e5 2. Nf3 1-0");
    app.key("ctrl+v");
    app.expect_moves("1. e4 e5 2. Nf3 1-0");
    app.hover("d5");
    // winit counts both the press and the release of a made-up notch of the wheel.
    desktop.xdotool("mousedown 5");
    app.expect_colour("e4", [45, 84], |colour| {
        colour.iter().all(|&channel| channel > 0xe8)
    });
    app.drag("c7", "c5");
    desktop.expect_in_file("current.pgn", "(1... c5)");
    app.key("ctrl+c");
    wait_for("the copy", || {
        desktop.clipboard().contains("(1... c5)").then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_windows_size_comes_back() {
    let desktop = Desktop::new();
    let app = desktop.launch(&[]);
    desktop.xdotool("search --name Paper.Machine windowsize 1000 640");
    let smaller = wait_for("a smaller board", || {
        desktop
            .screen()
            .find_board()
            .filter(|&(_, square)| square == 58)
    });
    app.quit();
    let _app = desktop.launch(&[]);
    assert_eq!(desktop.screen().find_board(), Some(smaller));
}

/// Records one move through ALSA's file plug-in, and returns its loudest sample. The recording
/// ends only when the program closes the device, so this also shows that it does.
fn loudness_of_a_move(volume: u8) -> f32 {
    let desktop = Desktop::new();
    let recording = desktop.home().join("recording");
    assert!(
        Command::new("mkfifo")
            .arg(&recording)
            .status()
            .unwrap()
            .success()
    );
    let device = format!(
        "pcm.default {{ type file file {recording:?} format raw slave.pcm {{ type null }} }}"
    );
    std::fs::write(desktop.sound_config(), device).unwrap();
    std::fs::write(
        desktop.home().join("settings.toml"),
        format!("volume = {volume}"),
    )
    .unwrap();
    let recorder = std::thread::spawn(move || {
        let mut samples = BufReader::new(File::open(recording).unwrap());
        let mut sample = [0; 4];
        let mut loudest = 0.0f32;
        while samples.read_exact(&mut sample).is_ok() {
            loudest = loudest.max(f32::from_ne_bytes(sample).abs());
        }
        loudest
    });
    let app = desktop.launch(&["--white", "human", "--black", "human"]);
    app.drag("e2", "e4");
    wait_for("the recording to end", || {
        recorder.is_finished().then_some(())
    });
    recorder.join().unwrap()
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_move_is_heard_at_the_chosen_volume() {
    let [full, half] = [100, 50].map(loudness_of_a_move);
    assert!(
        (0.2..0.9).contains(&full) && (0.2..0.3).contains(&(half / full)),
        "{full} {half}"
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn with_no_sound_device_the_game_goes_on_and_the_log_says_why() {
    let desktop = Desktop::new();
    let app = desktop.launch(&["--black", "turochamp"]);
    app.drag("e2", "e4");
    app.expect_moves("1. e4 e6 *");
    desktop.expect_in_file("papermachine.log", "There is no sound");
}
