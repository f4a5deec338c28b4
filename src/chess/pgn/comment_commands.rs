//! The commands that programs put in comments, such as `[%clk 0:01:00]`.

use std::time::Duration;

/// The command that keeps a review of a position.
pub const REVIEW: &str = "review";

/// Splits a comment into what is before the first command of this name, its value, and what is after it.
/// Programs that wrap long lines put a line break in place of any space, even the one after the name.
fn split<'a>(comment: &'a str, name: &str) -> Option<[&'a str; 3]> {
    let (at, inside) = comment.match_indices("[%").find_map(|(at, opening)| {
        let named = comment[at + opening.len()..]
            .trim_start()
            .strip_prefix(name)?;
        Some((at, named.strip_prefix(char::is_whitespace)?))
    })?;
    let (value, after) = inside.split_once(']')?;
    Some([&comment[..at], value.trim(), after])
}

pub fn command<'a>(comment: &'a str, name: &str) -> Option<&'a str> {
    split(comment, name).map(|[_, value, _]| value)
}

/// Replaces every command of this name with one that has `value`, or removes them all.
pub fn set_command(comment: &mut String, name: &str, value: Option<&str>) {
    let mut kept = Vec::new();
    let mut rest = comment.as_str();
    while let Some([before, _, after]) = split(rest, name) {
        kept.push(before.trim());
        rest = after;
    }
    let command = value
        .map(|value| format!("[%{name} {value}]"))
        .unwrap_or_default();
    kept.extend([rest.trim(), &command]);
    kept.retain(|part| !part.is_empty());
    *comment = kept.join(" ");
}

pub fn time_command(name: &str, time: Duration) -> String {
    let seconds = time.as_secs();
    let millis = time.subsec_millis();
    format!(
        "[%{name} {}:{:02}:{:02}.{millis:03}]",
        seconds / 3600,
        seconds / 60 % 60,
        seconds % 60
    )
}

pub fn read_time(comment: &str, name: &str) -> Option<Duration> {
    const LONGEST: f64 = 1e9;
    let seconds = command(comment, name)?
        .split(':')
        .try_fold(0.0, |sum, part| {
            Some(60.0 * sum + part.parse::<f64>().ok()?)
        })?;
    (0.0..LONGEST)
        .contains(&seconds)
        .then(|| Duration::from_millis((seconds * 1000.0).round() as u64))
}

pub fn clock_command(left: Duration) -> String {
    time_command("clk", left)
}

pub fn read_clock(comment: &str) -> Option<Duration> {
    read_time(comment, "clk")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_that_was_wrapped_is_read_and_replaced() {
        let mut comment = "[%clkx 1] [%clk\n0:02:42] [%eval\n-0.3][%cal\nGe2e4]".to_owned();
        assert_eq!(read_clock(&comment), Some(Duration::from_secs(162)));
        assert_eq!(command(&comment, "eval"), Some("-0.3"));
        set_command(&mut comment, "cal", Some("Gd2d4"));
        assert_eq!(command(&comment, "cal"), Some("Gd2d4"));
    }
}
