//! Random pointer and key input, against the real window.

use crate::driver::Desktop;

const BURSTS: usize = 60;
const KEYS: [&str; 20] = [
    "Left", "Right", "Up", "Down", "Home", "End", "space", "Return", "Tab", "x", "w", "i", "t",
    "l", "v", "5", "ctrl+z", "ctrl+n", "ctrl+c", "ctrl+v",
];

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn random_input_leaves_a_window_that_still_plays() {
    let desktop = Desktop::new();
    let mut rng = fastrand::Rng::with_seed(1);
    let app = desktop.launch(&["--black", "alphabeta"]);
    for _ in 0..BURSTS {
        // Too few actions come between two Escapes to leave a file dialog's folder and choose a file.
        for _ in 0..4 {
            let [x, y, to_x, to_y] = [1280, 800, 1280, 800].map(|length| rng.usize(..length));
            desktop.xdotool(&match rng.u8(..10) {
                0..3 => format!("mousemove {} {y} click 1", 860 + x / 3),
                3 => format!("mousemove {x} 24 click 1"),
                4 => format!("mousemove {x} {y} click {}", rng.u8(1..=5)),
                5..8 => format!(
                    "mousemove {} {y} mousedown 1 mousemove {to_x} {to_y} mouseup 1",
                    x * 2 / 3
                ),
                _ => format!("key {}", KEYS[rng.usize(..KEYS.len())]),
            });
            std::thread::sleep(std::time::Duration::from_millis(40));
        }
        app.key("Escape");
    }
    app.quit();

    let app = desktop.launch(&["--white", "human", "--black", "human"]);
    app.drag("e2", "e4");
    app.expect_moves("1. e4 *");
    let names = std::fs::read_dir(desktop.home())
        .unwrap()
        .map(|file| file.unwrap().file_name());
    assert_eq!(
        names
            .filter(|name| name.to_string_lossy().contains("damaged"))
            .count(),
        0
    );
}
