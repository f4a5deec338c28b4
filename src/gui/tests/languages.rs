//! The window in other languages than English.

use std::collections::BTreeSet;
use std::path::Path;
use std::time::Duration;

use bevy::prelude::NextState;
use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::epaint::{ClippedShape, Shape};
use bevy_egui::egui::{FontFamily, Galley, Key, Modifiers, Vec2};
use egui_kittest::kittest::Queryable;
use fastrand::Rng;

use super::harness::{TestApp, against};
use crate::chess::legal_moves;
use crate::gui::board::Gesture;
use crate::gui::screens::{games, history, play, practise, tables, watch};
use crate::gui::shell::{FileDialog, Launch, Layout, OnShow, Screen, SystemLanguage, UserSettings};
use crate::gui::theme::SMALLEST_WINDOW;
use crate::language::{self, Language};

const ACTIONS: usize = 4000;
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

/// Adds each text in a shape, and whether it is cut short or runs out of its room at the side.
fn add_texts(shape: &Shape, clipped: &ClippedShape, texts: &mut BTreeSet<(String, bool)>) {
    match shape {
        Shape::Vec(shapes) => {
            for shape in shapes {
                add_texts(shape, clipped, texts);
            }
        }
        Shape::Text(text) if !is_code(&text.galley) => {
            let rect = text.visual_bounding_rect();
            let room = clipped.clip_rect;
            let overflows = rect.intersects(room) && rect.right() > room.right() + 1.0;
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
    let size = Vec2::from(SMALLEST_WINDOW);
    app.harness.set_size(size);
    app.world().insert_resource(Layout::new(size, 1.0));
    app.world().insert_resource(SystemLanguage(language));
    app.settle();
    let mut texts = BTreeSet::new();
    for _ in 0..ACTIONS {
        act(&mut app, rng);
        for clipped in &app.harness.output().shapes {
            add_texts(&clipped.shape, clipped, &mut texts);
        }
    }
    let english = language::tests::english_words();
    let is_english = |text: &str| {
        let mut words = text.split(|letter: char| !letter.is_alphanumeric());
        words.any(|word| english.contains(&word.to_lowercase()))
    };
    // A name may be of any length, so it may have to be cut.
    let names = language::tests::names();
    let has_name = |text: &str| names.iter().any(|name| text.contains(name));
    let mut faults: Vec<String> = Vec::new();
    for (text, is_cut) in &texts {
        if language != Language::PSEUDO {
            faults.extend(is_cut.then(|| format!("cut: {text}")));
        } else if *is_cut && is_pseudo(text) && !has_name(text) {
            faults.push(format!("cut: {text}"));
        } else if is_english(text) {
            faults.push(format!("English: {text}"));
        }
    }
    files_in_pseudo(app.quit().path(), &mut faults);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(texts.len() > 500);
}
