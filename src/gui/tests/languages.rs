//! The window in other languages than English.

use std::collections::BTreeSet;
use std::path::Path;
use std::time::Duration;

use bevy::prelude::NextState;
use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::epaint::{ClippedShape, Shape};
use bevy_egui::egui::{FontFamily, Galley, Key, Modifiers};
use egui_kittest::kittest::Queryable;
use fastrand::Rng;

use super::harness::{TestApp, against};
use crate::chess::legal_moves;
use crate::gui::board::Gesture;
use crate::gui::screens::{games, history, play, practise, tables, watch};
use crate::gui::shell::{FileDialog, Launch, OnShow, Screen, SystemLanguage, UserSettings};
use crate::gui::theme::SMALLEST_WINDOW;
use crate::language::{self, Language};

const ACTIONS: usize = 4000;
/// Names of scripts, programs and formats, and what saved games say.
const DATA: &[&str] = &[
    "alphabeta",
    "greedy",
    "minimax",
    "quiescence",
    "random",
    "tables",
    "Ctrl+O, S, C, V, Q",
    "English",
    "Paper Machine",
    "Paper Machine game",
    "Python",
    "Rust",
    "TOML",
    "lichess",
    "chess.com",
];
const SCREENS: [Screen; 6] = [
    play::SCREEN,
    practise::SCREEN,
    games::SCREEN,
    watch::SCREEN,
    tables::SCREEN,
    history::SCREEN,
];

#[test]
fn a_language_that_is_chosen_is_spoken_at_once_and_remembered() {
    let mut app = TestApp::launch(against("human"));
    app.enter("Type a move*", "Nf3");
    app.world().resource_mut::<UserSettings>().language = Some("es".into());
    app.expect_text("Cf3");
    app.expect_text("Practicar");
    app.enter("Escribe una jugada*", "Cf6");
    app.expect_moves("Nf3 Nf6");
    app.expect_saved("current.pgn", "1. Nf3 Nf6");
    app.expect_saved("settings.toml", "language = \"es\"");

    let mut app = TestApp::launch_in(app.quit(), Launch::default());
    app.expect_text("Practicar");
    app.world().resource_mut::<UserSettings>().language = None;
    app.expect_text("Practise");
    app.saved("settings.toml", |text| !text.contains("language"));
}

#[test]
fn the_list_of_languages_opens_over_the_dialog_every_time() {
    let mut app = TestApp::launch(Launch::default());
    for _ in 0..2 {
        app.click_through(&["Settings", "Board and play*", "System*"]);
        let row = app.find("Deutsch*");
        let dialog = app.harness.ctx.memory(|memory| memory.top_modal_layer());
        assert_ne!(app.harness.ctx.layer_id_at(row.center()), dialog);
        app.press(Modifiers::NONE, Key::Escape);
        app.click("Done");
    }
}

/// Clicks any control that is on show, plays a move, or leaves for another screen.
fn act(app: &mut TestApp, rng: &mut Rng) {
    match rng.u8(..100) {
        0..65 => {
            let controls = app.harness.query_all_by(|node| {
                let is_control = !matches!(node.role(), Role::Label | Role::TextRun | Role::Window);
                is_control && node.label().is_some() && !node.is_disabled()
            });
            if let Some(control) = rng.choice(Vec::from_iter(controls)) {
                control.click_accesskit();
            }
        }
        65..85 => {
            let position = app.get::<OnShow>().position.clone().unwrap_or_default();
            if let Some(mv) = rng.choice(legal_moves(position.board())) {
                app.gestures(&[Gesture::Press(Some(mv.from)), Gesture::Release(Some(mv.to))]);
            }
        }
        85..88 => app.press(Modifiers::NONE, Key::Escape),
        88 => {
            let screen = SCREENS[rng.usize(..SCREENS.len())];
            app.world().insert_resource(NextState::Pending(screen));
        }
        _ => std::thread::sleep(Duration::from_millis(20)),
    }
    app.draw_panels();
    // The test has no business with the user's own files or engines.
    app.world().insert_resource(FileDialog::default());
    app.world().resource_mut::<UserSettings>().language = None;
    app.frame();
    app.frame();
}

/// Adds each text in a shape, and whether it is cut short or is wider than its room.
fn add_texts(shape: &Shape, clipped: &ClippedShape, texts: &mut BTreeSet<(String, bool)>) {
    match shape {
        Shape::Vec(shapes) => {
            for shape in shapes {
                add_texts(shape, clipped, texts);
            }
        }
        Shape::Text(text) if !is_code(&text.galley) => {
            let overflows = text.visual_bounding_rect().width() > clipped.clip_rect.width();
            texts.insert((text.galley.text().into(), text.galley.elided || overflows));
        }
        _ => {}
    }
}

fn is_code(galley: &Galley) -> bool {
    let mut sections = galley.job.sections.iter();
    sections.any(|section| section.format.font_id.family == FontFamily::Monospace)
}

fn is_pseudo(text: &str) -> bool {
    text.contains(['ä', 'ë', 'ï', 'ö', 'ü', 'Ä', 'Ë', 'Ï', 'Ö', 'Ü'])
}

/// The program's source, but for its tests and commands.
fn source_code(folder: &Path) -> String {
    let code = |entry: std::io::Result<std::fs::DirEntry>| {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_string_lossy();
        if name.ends_with("tests") || name == "cli" {
            String::new()
        } else if path.is_dir() {
            source_code(&path)
        } else {
            let text = std::fs::read_to_string(&path).unwrap();
            let code = text.lines().take_while(|line| *line != "mod tests {");
            code.filter(|line| !line.trim_start().starts_with("//"))
                .collect()
        }
    };
    std::fs::read_dir(folder).unwrap().map(code).collect()
}

/// Whether some of the text's words are written in the code, and so are in no catalogue.
fn is_written_in(code: &str, text: &str) -> bool {
    let is_literal = |words: &str| {
        let forms = [("\"", "\""), ("\"", " {"), ("} ", "\""), ("} ", " {")];
        forms
            .iter()
            .any(|(before, after)| code.contains(&format!("{before}{words}{after}")))
    };
    let words: Vec<&str> = text.split(' ').collect();
    let runs = words.split(|word| is_pseudo(word) || !word.starts_with(char::is_alphabetic));
    runs.map(|run| run.join(" "))
        .filter(|run| {
            run.len() > 2
                && run.contains(['a', 'e', 'i', 'o', 'u'])
                && !run.contains(char::is_numeric)
        })
        .any(|run| !DATA.contains(&run.as_str()) && is_literal(&run))
}

fn files_in_pseudo(path: &Path, found: &mut Vec<String>) {
    match path.read_dir() {
        Ok(entries) => {
            for entry in entries {
                files_in_pseudo(&entry.unwrap().path(), found);
            }
        }
        Err(_) => {
            let text = std::fs::read_to_string(path).unwrap_or_default();
            let lines = text.lines().chain(path.to_str());
            found.extend(
                lines
                    .filter(|line| is_pseudo(line))
                    .map(|line| format!("{path:?}: {line}")),
            );
        }
    }
}

#[test]
fn random_actions_in_a_pseudo_language_meet_no_text_that_is_cut_or_left_in_english() {
    let seed = std::env::var("PAPERMACHINE_SEED").map_or(1, |seed| seed.parse().unwrap());
    let rng = &mut Rng::with_seed(seed);
    let chosen = std::env::var("PAPERMACHINE_LANGUAGE").ok();
    let language = chosen.map_or(Language::PSEUDO, |code| Language::with_code(&code).unwrap());
    let mut app = TestApp::launch(Launch::default());
    app.resize(SMALLEST_WINDOW);
    app.world().insert_resource(SystemLanguage(language));
    app.settle();
    let mut texts = BTreeSet::new();
    for _ in 0..ACTIONS {
        act(&mut app, rng);
        for clipped in &app.harness.output().shapes {
            add_texts(&clipped.shape, clipped, &mut texts);
        }
    }
    let code = source_code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    // A name may be of any length, so it may have to be cut.
    let names = language::tests::names();
    let has_name = |text: &str| {
        names
            .iter()
            .any(|name| text.to_lowercase().contains(&name.to_lowercase()))
    };
    let mut faults: Vec<String> = Vec::new();
    for (text, is_cut) in &texts {
        if language != Language::PSEUDO {
            faults.extend(is_cut.then(|| format!("cut: {text}")));
        } else if *is_cut && is_pseudo(text) && !has_name(text) {
            faults.push(format!("cut: {text}"));
        } else if !has_name(text) && is_written_in(&code, text) {
            faults.push(format!("English: {text}"));
        }
    }
    files_in_pseudo(app.quit().path(), &mut faults);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(texts.len() > 500);
}
