//! What the program says when it cannot open its window.

use std::process::Command;

use crate::driver::Desktop;

fn assert_advises(command: &mut Command, advice: &str) {
    let output = command.output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1), "{errors}");
    assert!(
        errors.lines().last().unwrap().contains(advice) && !errors.contains("panicked"),
        "{errors}"
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn with_no_display_it_says_what_to_do() {
    let desktop = Desktop::new();
    assert_advises(desktop.command().env_remove("DISPLAY"), "no display");
    assert_advises(
        desktop.command().env("WAYLAND_DISPLAY", "nobody-here"),
        "no display",
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn with_no_vulkan_driver_it_names_the_package_and_logs_the_panic() {
    let desktop = Desktop::new();
    let nowhere = desktop.home().join("no-driver.json");
    let mut command = desktop.command();
    assert_advises(
        command
            .env("VK_ICD_FILENAMES", &nowhere)
            .env("VK_DRIVER_FILES", &nowhere),
        "mesa-vulkan-drivers",
    );
    desktop.expect_in_file("papermachine.log", "panicked");
}
