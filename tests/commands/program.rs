//! Running the binary, with no display.

use std::process::{Command, Output};

use serde_json::Value;

pub fn command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_papermachine"));
    command
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env("PAPERMACHINE_HOME", env!("CARGO_TARGET_TMPDIR"));
    command
}

pub fn run(arguments: &[&str]) -> Output {
    command().args(arguments).output().unwrap()
}

/// The output of a command that must succeed.
pub fn text(arguments: &[&str]) -> String {
    let output = run(arguments);
    assert!(
        output.status.success(),
        "{arguments:?}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

pub fn json(arguments: &[&str]) -> Value {
    serde_json::from_str(&text(&[arguments, &["--json"]].concat())).unwrap()
}

/// Checks that a command fails with status 1 and one line that holds `cause`.
pub fn assert_refused(arguments: &[&str], cause: &str) {
    let output = run(arguments);
    let errors = String::from_utf8_lossy(&output.stderr);
    assert_eq!(
        (
            output.status.code(),
            output.stdout.len(),
            errors.lines().count()
        ),
        (Some(1), 0, 1),
        "{arguments:?}: {errors}"
    );
    assert!(errors.contains(cause), "{arguments:?}: {errors}");
}
