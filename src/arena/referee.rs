//! Playing one game of a tournament: the clocks, the rules, and the forfeit of a player that fails.

use super::Plan;
use super::adjudication::adjudicate;
use super::schedule::Fixture;
use super::timekeeper::Timekeeper;
use crate::ai::eval::sign;
use crate::ai::search::{Limits, Report};
use crate::ai::stop_flag::StopFlag;
use crate::ai::stopwatch::Stopwatch;
use crate::chess::pgn::Record;
use crate::chess::{Color, MoveTree, Outcome, TimeControl, names};
use crate::language::in_english;
use crate::players::{PlayerSpec, SharedLog, annotation};

/// Plays the game. Returns its record and outcome, or `None` if it was stopped.
pub fn play(
    plan: &Plan,
    fixture: &Fixture,
    log: &SharedLog,
    stop: &StopFlag,
) -> Option<(Record, Outcome)> {
    let controls = fixture.sides.map(|entrant| plan.entrants[entrant].clock);
    let mut record = empty_record(plan, fixture, controls);
    // The moves' comments and the cause of a forfeit are saved.
    let outcome = in_english(|| play_out(plan, Timekeeper::new(controls), &mut record, log, stop));
    log.lock().progress = None;
    if stop.is_raised() {
        return None;
    }
    let outcome = outcome?;
    record.set_outcome(Some(&outcome));

    log.lock().outcome = Some(outcome.clone());
    Some((record, outcome))
}

fn empty_record(
    plan: &Plan,
    fixture: &Fixture,
    controls: [Option<TimeControl>; Color::NUM],
) -> Record {
    let mut record = Record::new(&fixture.opening);
    record.set_given_plies(fixture.opening.len());
    record.set_tag("Event", "Paper Machine match");
    record.set_tag("Round", fixture.number.to_string());
    record.stamp_now();
    for (side, entrant) in Color::ALL.into_iter().zip(fixture.sides) {
        record.set_tag(names::side_tag(side), &plan.entrants[entrant].name);
        record.set_tag(
            &format!("{}Player", names::side_tag(side)),
            plan.entrants[entrant].spec.seeded(fixture.seed).to_string(),
        );
    }
    let [white, black] =
        controls.map(|control| control.map_or("-".into(), |control| control.to_string()));
    if white == black {
        record.set_tag("TimeControl", white);
    } else {
        record.set_tag("WhiteTimeControl", white);
        record.set_tag("BlackTimeControl", black);
    }
    record
}

fn play_out(
    plan: &Plan,
    mut clocks: Timekeeper,
    record: &mut Record,
    log: &SharedLog,
    stop: &StopFlag,
) -> Option<Outcome> {
    let mut players = log.lock().players.each_ref().map(PlayerSpec::build);
    for (side, player) in Color::ALL.into_iter().zip(&mut players) {
        if let Err(error) = player.prepare(stop) {
            return Some(Outcome::forfeit(side, error.to_string()));
        }
    }
    let mut limits = Limits {
        stop: stop.clone(),
        ..Limits::default()
    };
    let mut leads = Vec::new();
    let game = &mut record.tree.main_line();
    let mut node = record
        .tree
        .line_after(MoveTree::ROOT)
        .last()
        .unwrap_or(MoveTree::ROOT);
    while !stop.is_raised() {
        if let Some(outcome) = game
            .outcome()
            .or_else(|| plan.adjudicate.then(|| adjudicate(&leads))?)
        {
            return Some(outcome);
        }
        limits.clocks = clocks.seen_by(game.mover());
        let mover = game.mover();
        let started = Stopwatch::start();
        let mut tell = |report: &Report| log.lock().progress = Some(report.clone());
        let answer = players[mover as usize].choose(game, &limits, &mut tell);
        let flag = clocks.charge(game.board(), started.elapsed()).err();
        let report = match (answer, flag) {
            (Err(error), _) => return Some(Outcome::forfeit(mover, error.to_string())),
            (_, Some(flag)) => return Some(flag),
            (Ok(report), None) => report,
        };
        leads.push(
            report
                .score
                .map(|score| sign(mover) * score.lead(game.board())),
        );
        if let Err(error) = game.play(report.best) {
            return Some(Outcome::forfeit(mover, error.to_string()));
        }
        let clock = clocks.left(mover);
        node = record.tree.add(node, report.best);
        record.tree.node_mut(node).comment = annotation::write(mover, &report, clock, None);
        let mut log = log.lock();
        log.progress = None;
        log.moves.push((report, clock));
    }
    None
}
