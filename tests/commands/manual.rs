//! The manual pages and the completions.

use crate::program::{assert_refused, text};

#[test]
fn pages_and_completions_follow_the_arguments() {
    assert!(text(&["manual"]).contains(".TH papermachine 6"));
    assert!(text(&["manual", "solve"]).contains("\\-\\-mate"));
    assert!(text(&["completions", "bash"]).contains("--openings"));
    assert_refused(&["manual", "dance"], "not a command");
}
