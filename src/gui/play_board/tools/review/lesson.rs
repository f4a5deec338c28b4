//! The card for one move: its grade, one sentence on it, how many people would have found the best move, and a
//! line to play through on the board.

use bevy_egui::egui::{Align, Layout, Ui, Vec2, vec2};

use super::ReviewAction;
use crate::chess::{Game, Move, notation};
use crate::gui::panels::{grades, numbered_move};
use crate::gui::theme::{CONTROL, Face, GAP, Palette, ROW, is_roomy};
use crate::gui::widgets::{self, Button, Icon};
use crate::language::moves;
use crate::model::play::Reviewer;
use crate::review::{Grade, Label, Praise, Verdict, Voice};

/// The card keeps this height, so that the list below stays still.
pub fn height(ui: &Ui) -> f32 {
    if is_roomy(ui) { 21.5 * GAP } else { 19.0 * GAP }
}

/// What the card's title, line and buttons take of that.
const FIXED_PARTS: f32 = 2.5 * GAP + ROW + GAP / 2.0 + CONTROL;
const LINE_GAP: f32 = 2.0;
/// How many moves of a line are on show at once.
const STEPS_SHOWN: usize = 4;

/// Names the best move, and says how many would find it where that is worth knowing. The second form only names it.
fn footnote(
    verdict: &Verdict,
    voice: Voice,
    rating: u16,
    explanation: &str,
) -> [Option<String>; 2] {
    let players = verdict.found_by.map(|share| {
        let tenths = (10.0 * share).round() as u8;
        match voice {
            Voice::You => phrase!(review_players_at_your_level, tenths),
            Voice::Of(_) => phrase!(review_players_rated, tenths, rating),
        }
    });
    let best = &verdict.first_moves.best;
    let is_best = verdict.best.first() == verdict.played.first();
    if verdict.is_as_good {
        return [(); 2].map(|()| Some(tr!(review_as_good_as, best)));
    }
    let shown = moves::shown(best);
    let is_named = explanation
        .split(|letter: char| letter.is_whitespace() || letter == ',' || letter == '.')
        .any(|word| word == shown);
    let brief = (!best.is_empty() && !is_best && !is_named).then(|| tr!(review_best_was, best));
    let full = match players {
        _ if best.is_empty() || (is_best && !verdict.is_notable()) => None,
        Some(players) if is_best => Some(tr!(review_players_find_it, players)),
        Some(players) if is_named => Some(tr!(review_players_find_move, players, best)),
        Some(players) if verdict.is_notable() => Some(tr!(review_best_was_found_by, best, players)),
        _ if is_best => None,
        _ => Some(tr!(review_best_was, best)),
    };
    [full, brief]
}

/// The faces of the explanation and of its footnote, from the largest.
const FACES: [[Face; 2]; 3] = [
    [Face::Button, Face::Small],
    [Face::Small, Face::Small],
    [Face::Small, Face::Tiny],
];

/// As much as fits the card, which keeps its height so that its buttons stay still. `footnote` gives what goes under
/// an explanation, in full and in brief.
fn words(
    ui: &Ui,
    verdict: &Verdict,
    voice: Voice,
    footnote: impl Fn(&str) -> [Option<String>; 2],
) -> (String, Option<String>) {
    let whole = verdict.explanation(voice);
    let fitting = footnote(&whole)
        .into_iter()
        .find(|note| faces(ui, &whole, note.as_deref()).is_some());
    match fitting {
        Some(note) => (whole, note),
        None => {
            let sentence = verdict.sentence(voice);
            let [full, brief] = footnote(&sentence);
            let note = faces(ui, &sentence, full.as_deref()).map_or(brief, |_| full);
            (sentence, note)
        }
    }
}

/// The largest faces in which both fit.
fn faces(ui: &Ui, sentence: &str, footnote: Option<&str>) -> Option<[Face; 2]> {
    let width = ui.available_width() - ROW - GAP;
    let height_of = |text: &str, face: Face| {
        let color = Palette::of(ui).text;
        widgets::lines(ui, text, face, color, width, usize::MAX)
            .size()
            .y
            + LINE_GAP
    };
    FACES.into_iter().find(|&[own, under]| {
        height_of(sentence, own) + footnote.map_or(0.0, |text| height_of(text, under))
            <= height(ui) - FIXED_PARTS
    })
}

/// `name` is the move, in English letters.
fn headline(
    ui: &mut Ui,
    name: &str,
    grade: Option<Grade>,
    (sentence, footnote): (String, Option<String>),
) {
    let palette = Palette::of(ui);
    let name = moves::shown(name);
    let [face, footnotes_face] = faces(ui, &sentence, footnote.as_deref()).unwrap_or(FACES[2]);
    ui.horizontal_top(|ui| {
        if let Some(grade) = grade {
            let (_, badge) = ui.allocate_space(Vec2::splat(ROW));
            grades::paint_badge(ui, badge.center(), ROW / 2.0, grade);
        }
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = LINE_GAP;
            let (title, color) = grade.map_or((name.clone(), palette.text), |grade| {
                (
                    format!("{name}   {}", grade.name()),
                    grades::color(ui, grade),
                )
            });
            widgets::label(ui, title, Face::Strong, color);
            if !sentence.is_empty() {
                widgets::announce(&widgets::label(ui, sentence, face, palette.text));
            }
            if let Some(text) = footnote {
                _ = widgets::label(ui, text, footnotes_face, palette.muted);
            }
        });
    });
}

/// Draws the moves of a line as buttons, with `played` of them on the board. Returns how many should be.
fn steps(ui: &mut Ui, before: &Game, line: &[Move], played: usize) -> Option<usize> {
    let names = notation::line(before.board(), line, notation::san);
    let mut wanted = None;
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), ROW),
        Layout::right_to_left(Align::Center),
        |ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            for (icon, tip, to) in [
                (Icon::Next, tr!(review_line_next_tip), played + 1),
                (
                    Icon::Previous,
                    tr!(review_line_previous_tip),
                    played.wrapping_sub(1),
                ),
            ] {
                wanted = wanted.or(Button::icon(icon, tip)
                    .enabled(to <= names.len())
                    .clicked(ui)
                    .then_some(to));
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let first = (played + 1).min(names.len()).saturating_sub(STEPS_SHOWN);
                for (index, name) in names.iter().enumerate().skip(first).take(STEPS_SHOWN) {
                    let text = if index == 0 {
                        moves::shown(&before.position().numbered(line[0]))
                    } else {
                        moves::shown(name)
                    };
                    let button = Button::new(&text, tr!(review_line_move_tip))
                        .bare()
                        .accented(index + 1 == played);
                    wanted = wanted.or(button.clicked(ui).then_some(index + 1));
                }
            });
        },
    );
    wanted
}

/// `viewed` is the ply that the game itself is at.
pub fn show(ui: &mut Ui, reviewer: &mut Reviewer, viewed: usize) -> Option<ReviewAction> {
    widgets::card(ui, |ui| {
        let bottom = ui.cursor().top() + height(ui);
        let skip_to_last =
            |ui: &mut Ui, height: f32| ui.add_space((bottom - height - ui.cursor().top()).max(0.0));
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        if let Some((game, verdict)) = reviewer
            .sideline
            .as_ref()
            .and_then(|(_, sideline)| sideline.trial())
        {
            let name = numbered_move(game, game.len() - 1);
            let voice = reviewer.voice(!game.mover());
            match verdict {
                Some(verdict) => {
                    let note = Some(match verdict.fault {
                        Some(_) => tr!(review_trial_best_was, best = verdict.first_moves.best),
                        None => tr!(review_trial_own_idea).into(),
                    });
                    let words = words(ui, verdict, voice, |_| [note.clone(), note.clone()]);
                    headline(ui, &name, verdict.grade(), words)
                }
                None => _ = widgets::muted(ui, tr!(review_looking_at_move, san = name)),
            }
            skip_to_last(ui, CONTROL);
            return Button::new(tr!(review_back_to_game), tr!(review_back_to_game_tip))
                .accented(true)
                .clicked(ui)
                .then_some(ReviewAction::View(viewed));
        }
        let Some((ply, verdict)) = viewed
            .checked_sub(1)
            .and_then(|ply| Some((ply, reviewer.review.verdict(ply)?.clone())))
        else {
            widgets::muted(ui, tr!(review_not_looked_at));
            skip_to_last(ui, 0.0);
            return None;
        };
        let before = reviewer.review.game.up_to(ply);
        let voice = reviewer.voice(before.mover());
        let shown = reviewer
            .sideline
            .as_ref()
            .map(|(_, sideline)| sideline)
            .filter(|sideline| !sideline.line().is_empty());
        let line = shown
            .map_or(verdict.lesson(before.board()), |sideline| sideline.line())
            .to_vec();
        let rating = reviewer.ratings[before.mover() as usize];
        let words = words(ui, &verdict, voice, |told| {
            footnote(&verdict, voice, rating, told)
        });
        match line
            .first()
            .filter(|&first| shown.is_some() && Some(first) != verdict.played.first())
        {
            Some(&best) => headline(
                ui,
                &before.position().numbered(best),
                Some(Grade::Praised(Praise::Best)),
                (verdict.sentence_on_best(before.board()), None),
            ),
            None => headline(
                ui,
                &numbered_move(&reviewer.review.game, ply),
                verdict.grade(),
                words,
            ),
        }
        skip_to_last(ui, CONTROL + ROW + GAP / 2.0);
        let played = shown.map_or(
            usize::from(line.first() == verdict.played.first()),
            |sideline| sideline.board.viewed_ply().saturating_sub(ply),
        );
        if let Some(wanted) = steps(ui, &before, &line, played) {
            reviewer.show_line(ply, &line, wanted);
        }
        buttons(ui, reviewer, &before, &verdict)
    })
}

fn buttons(
    ui: &mut Ui,
    reviewer: &mut Reviewer,
    before: &Game,
    verdict: &Verdict,
) -> Option<ReviewAction> {
    let ply = before.len();
    let faults = reviewer.faults(Label::Inaccuracy);
    let mut action = None;
    let next = faults.iter().find(|&&fault| fault > ply).or(faults.first());
    widgets::columns(ui, |[show, retry, onward]| {
        if reviewer.sideline.is_some() {
            action = Button::new(tr!(common_back), tr!(review_back_tip))
                .clicked(show)
                .then_some(ReviewAction::View(ply + 1));
        } else if Button::new(tr!(review_show_me), tr!(review_show_me_tip))
            .enabled(verdict.best.first() != verdict.played.first() && !verdict.best.is_empty())
            .clicked(show)
        {
            reviewer.show_line(ply, verdict.best_line(before.board()), 1);
        }
        if Button::new(tr!(common_try_again), tr!(review_try_again_tip))
            .enabled(verdict.fault.is_some())
            .clicked(retry)
        {
            action = Some(ReviewAction::TryAgain(ply));
        }
        if Button::new(tr!(review_next_mistake), tr!(review_next_mistake_tip))
            .accented(true)
            .enabled(next.is_some_and(|&next| next != ply))
            .clicked(onward)
        {
            action = next.map(|next| ReviewAction::View(next + 1));
        }
    });
    action
}
