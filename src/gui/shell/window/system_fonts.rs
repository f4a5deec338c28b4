//! Borrowing the system's fonts for letters that ours lack. Nothing is loaded until such a letter is drawn.

use std::collections::HashSet;

use bevy::prelude::{App, IntoScheduleConfigs, Local, Res};
use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use bevy_egui::egui::{self, Context, FontData, FullOutput, Shape};

use crate::gui::shell::{Alarm, Egui, Panels, Pass};
use crate::gui::theme::Face;
use crate::jobs::{Pending, Waker};
use crate::model::font_search;
use crate::text::system_fonts::SystemFont;

pub fn plugin(app: &mut App) {
    app.add_systems(Panels, borrow.in_set(Pass::FileDialog));
}

fn borrow(
    egui: Res<Egui>,
    alarm: Res<Alarm>,
    mut search: Local<Pending<Vec<SystemFont>>>,
    mut count: Local<u32>,
) {
    if let Some(fonts) = search.take() {
        for font in fonts.unwrap_or_default() {
            *count += 1;
            let family = |face: Face| InsertFontFamily {
                family: face.font().family,
                priority: FontPriority::Lowest,
            };
            let data = FontData {
                index: font.index,
                ..FontData::from_owned(font.file.data().into())
            };
            egui.add_font(FontInsert::new(
                &format!("system {}", *count),
                data,
                [Face::Body, Face::Strong].map(family).into(),
            ));
        }
        // The fonts take effect in the next pass.
        return alarm.waker().wake();
    }
    if search.is_running() {
        return;
    }
    let mut letters = {
        let drawn = egui.plugin_or_default::<DrawnLetters>();
        let mut drawn = drawn.lock();
        drawn.waker = alarm.waker().clone();
        std::mem::take(&mut drawn.new)
    };
    letters.retain(|&letter| !egui.fonts_mut(|fonts| fonts.has_glyph(&Face::Body.font(), letter)));
    if !letters.is_empty() {
        *search = font_search::start(letters, alarm.waker());
    }
}

/// Notes each letter beyond ASCII that is drawn, whichever widget draws it.
#[derive(Default)]
struct DrawnLetters {
    seen: HashSet<char>,
    new: Vec<char>,
    waker: Waker,
}

impl egui::Plugin for DrawnLetters {
    fn debug_name(&self) -> &'static str {
        "drawn letters"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        for clipped in &output.shapes {
            if let Shape::Text(text) = &clipped.shape {
                let letters = text
                    .galley
                    .text()
                    .chars()
                    .filter(|c| !c.is_ascii() && c.is_alphanumeric());
                for letter in letters.filter(|&letter| self.seen.insert(letter)) {
                    self.new.push(letter);
                    self.waker.wake();
                }
            }
        }
    }
}
