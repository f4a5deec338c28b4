//! The progress bar of a long command. It is drawn on stderr, and only on a terminal.

use indicatif::{ProgressBar, ProgressStyle};

use super::outcome::CommandResult;

pub fn bar(total: u64, things: &str) -> CommandResult<ProgressBar> {
    let style = ProgressStyle::with_template(&format!(
        "{{bar:24}} {{pos}}/{{len}} {things}, {{eta}} left  {{wide_msg}}"
    ))?;
    Ok(ProgressBar::new(total).with_style(style))
}

/// Returns a plain counter, for work whose size is not known.
pub fn counter(things: &str) -> CommandResult<ProgressBar> {
    let style = ProgressStyle::with_template(&format!("{{pos}} {things}"))?;
    Ok(ProgressBar::no_length().with_style(style))
}
