//! The progress of a long command. It is drawn on stderr, and only on a terminal.

use std::fmt::Write;
use std::io::{self, IsTerminal};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle};

use super::outcome::CommandResult;

const REDRAWS_A_SECOND: u8 = 10;

fn styled(length: Option<u64>, style: ProgressStyle) -> ProgressBar {
    ProgressBar::with_draw_target(length, ProgressDrawTarget::stderr_with_hz(REDRAWS_A_SECOND))
        .with_style(style)
}

pub fn bar(total: u64, things: &str) -> CommandResult<ProgressBar> {
    let style = ProgressStyle::with_template(&format!(
        "{{bar:24}} {{pos}}/{{len}} {things}, {{eta}} left  {{wide_msg}}"
    ))?;
    Ok(styled(Some(total), style))
}

/// Returns a plain counter, for work whose size is not known.
pub fn counter(things: &str) -> CommandResult<ProgressBar> {
    Ok(styled(
        None,
        ProgressStyle::with_template(&format!("{{pos}} {things}"))?,
    ))
}

/// The same for a command that prints as it goes. On a terminal, that output is its progress.
pub fn counter_beside_output(things: &str) -> CommandResult<ProgressBar> {
    match io::stdout().is_terminal() {
        true => Ok(ProgressBar::hidden()),
        false => counter(things),
    }
}

/// Returns a counter of the bytes that are read through it.
pub fn reading() -> CommandResult<ProgressBar> {
    Ok(styled(
        None,
        ProgressStyle::with_template("{decimal_bytes} read")?,
    ))
}

/// Does work that has no steps to count. After a second, the time so far is shown beside `doing`.
pub fn timed<T>(doing: &'static str, work: impl FnOnce() -> T) -> CommandResult<T> {
    let time = move |state: &ProgressState, out: &mut dyn Write| match state.elapsed().as_secs() {
        0 => {}
        seconds => _ = write!(out, "{doing}… {seconds} s"),
    };
    let bar = styled(
        None,
        ProgressStyle::with_template("{time}")?.with_key("time", time),
    );
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(250));
    }
    let result = work();
    bar.finish_and_clear();
    Ok(result)
}
