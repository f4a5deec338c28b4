//! The dialog that previews tables from another program's code, before they become a set of the user's own.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{Rect, ScrollArea, Ui, Vec2};

use super::TablesScreen;
use crate::ai::eval::as_code::{self, FirstRank, Onto, Overrides, TablesReading};
use crate::ai::eval::{Phase, Tables};
use crate::chess::{Color, Piece, names};
use crate::gui::panels::heat_miniature;
use crate::gui::shell::{Egui, UserFiles};
use crate::gui::theme::{Face, GAP, Palette};
use crate::gui::widgets::{self, Button};
use crate::picture::heat_layer::HeatLayer;

const SIDE: f32 = 11.0 * GAP;

pub struct TablesImport {
    text: String,
    name: Option<String>,
    /// The piece that a lone table with no name is for.
    piece: Piece,
    /// The set that is being pasted into.
    base: Option<Tables>,
    overrides: Overrides,
    reading: TablesReading,
}

impl TablesImport {
    pub fn of(
        text: String,
        name: Option<String>,
        piece: Piece,
        base: Option<Tables>,
    ) -> Result<Self, String> {
        let reading = as_code::read(
            &text,
            Overrides::default(),
            Some(Onto {
                piece,
                tables: base.as_ref(),
            }),
        )?;
        Ok(Self {
            text,
            name,
            piece,
            base,
            overrides: Overrides::default(),
            reading,
        })
    }
}

pub fn show(egui: Res<Egui>, mut screen: ResMut<TablesScreen>, files: Res<UserFiles>) {
    let (Some(import), mut is_taken) = (&mut screen.import, false) else {
        return;
    };
    let modal = widgets::dialog(&egui, "import tables", 6.0 * SIDE + 5.0 * GAP, |ui| {
        let palette = Palette::of(ui);
        widgets::label(ui, tr!(tables_import_title), Face::Title, palette.text);
        widgets::muted(ui, tr!(tables_import_about));
        preview(ui, &import.reading.tables);
        let mut overrides = import.overrides;
        let was_rank_1_first = import.reading.first_rank == FirstRank::First;
        let mut is_rank_1_first = was_rank_1_first;
        widgets::switch(
            ui,
            &mut is_rank_1_first,
            tr!(tables_import_rank_1_first),
            tr!(tables_import_rank_1_first_tip),
        );
        if is_rank_1_first != was_rank_1_first {
            overrides.first_rank = Some(if is_rank_1_first {
                FirstRank::First
            } else {
                FirstRank::Eighth
            });
        }
        if import.reading.is_scaled || overrides.keeps_numbers {
            widgets::switch(
                ui,
                &mut overrides.keeps_numbers,
                tr!(tables_import_keep_numbers),
                tr!(tables_import_keep_numbers_tip),
            );
        }
        if overrides != import.overrides
            && let Ok(reading) = as_code::read(
                &import.text,
                overrides,
                Some(Onto {
                    piece: import.piece,
                    tables: import.base.as_ref(),
                }),
            )
        {
            import.overrides = overrides;
            import.reading = reading;
            ui.ctx().request_repaint();
        }
        // The notes have a fixed height, so that the switch stays under the pointer.
        ScrollArea::vertical()
            .auto_shrink(false)
            .max_height(10.0 * GAP)
            .show(ui, |ui| {
                for note in &import.reading.notes {
                    widgets::label(ui, note, Face::Small, palette.warning);
                }
                if import.reading.notes.is_empty() {
                    widgets::muted(ui, tr!(tables_import_no_notes));
                }
            });
        let mut is_cancelled = false;
        widgets::columns(ui, |[cancel, take]| {
            is_cancelled =
                Button::new(tr!(common_cancel), tr!(tables_import_cancel_tip)).clicked(cancel);
            is_taken = Button::new(tr!(tables_import_use), tr!(tables_import_use_tip))
                .accented(true)
                .clicked(take);
        });
        is_cancelled
    });
    if let Some(import) = screen
        .import
        .take_if(|_| is_taken || modal.inner || modal.should_close())
        && is_taken
    {
        if import.reading.is_partial {
            screen.editor.replace(import.reading.tables);
        } else {
            screen.adopt(import.reading.tables, import.name.as_deref(), &files.store);
        }
    }
}

fn preview(ui: &mut Ui, tables: &Tables) {
    let stages = match tables.opening == tables.endgame {
        true => vec![("", Phase::OPENING, &tables.opening)],
        false => vec![
            (tr!(tables_import_opening), Phase::OPENING, &tables.opening),
            (
                tr!(tables_import_endgame),
                Phase::part_way(1.0),
                &tables.endgame,
            ),
        ],
    };
    for (heading, phase, set) in stages {
        if !heading.is_empty() {
            widgets::heading(ui, heading);
        }
        ui.columns_const(|columns: &mut [Ui; Piece::NUM]| {
            for (piece, ui) in Piece::ALL.into_iter().zip(columns) {
                ui.spacing_mut().item_spacing.y = GAP / 2.0;
                let (_, room) = ui.allocate_space(Vec2::splat(SIDE));
                let map = tables.map(phase, Color::White, piece);
                heat_miniature::paint(
                    ui,
                    Rect::from_min_size(room.min, Vec2::splat(SIDE)),
                    Color::White,
                    &HeatLayer::of(&map, tables.scale()),
                );
                let palette = Palette::of(ui);
                let value = if piece == Piece::King {
                    String::new()
                } else {
                    set.value(piece).to_string()
                };
                widgets::ends(
                    ui,
                    (&names::piece_label(piece), Face::Small, palette.text),
                    (&value, Face::Small, palette.muted),
                );
            }
        });
    }
}
