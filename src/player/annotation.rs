//! A search's score and time as a PGN comment, in the commands that other programs read.

use std::time::Duration;

use crate::chess::Color;
use crate::eval::sign;
use crate::search::{Opinion, Report};

/// `%eval` is from White's view, with the depth; Turochamp's `%ratio` is from its own.
pub fn annotation(mover: Color, report: &Report, clock: Option<Duration>) -> String {
    let score = report.score.map(|score| match score {
        Opinion::Cp(cp) => format!(
            "[%eval {:.2},{}]",
            f64::from(sign(mover) * cp) / 100.0,
            report.depth
        ),
        Opinion::Mate(moves) => format!("[%eval #{},{}]", sign(mover) * moves, report.depth),
        Opinion::Ratio(ratio) => format!("[%ratio {ratio:.3}]"),
    });
    let times = [("emt", Some(report.elapsed)), ("clk", clock)]
        .into_iter()
        .filter_map(|(command, time)| {
            let (seconds, millis) = (time?.as_secs(), time?.subsec_millis());
            Some(format!(
                "[%{command} {}:{:02}:{:02}.{millis:03}]",
                seconds / 3600,
                seconds / 60 % 60,
                seconds % 60
            ))
        });
    score.into_iter().chain(times).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blacks_score_is_written_from_whites_view() {
        let report = Report {
            score: Some(Opinion::Cp(35)),
            depth: 3,
            elapsed: Duration::from_millis(12),
            ..Report::unscored("e7e5".parse().unwrap())
        };
        assert_eq!(
            annotation(Color::Black, &report, Some(Duration::from_secs(3723))),
            "[%eval -0.35,3] [%emt 0:00:00.012] [%clk 1:02:03.000]"
        );
    }
}
