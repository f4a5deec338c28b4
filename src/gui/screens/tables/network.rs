//! The Network part: the neurons, what each has learned, and what a move does to them.

use bevy_egui::egui::{
    Align2, Color32, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, pos2, vec2,
};

use super::TablesScreen;
use super::sandbox::SandboxPosition;
use crate::ai::eval::nnue::{NNUE, Neuron, Region, Stimulus};
use crate::ai::eval::{Centipawns, EvalChoice, Heatmap, Term, material, scale_for};
use crate::chess::{Board, Color, Game, Piece, PlacedPiece, Position};
use crate::gui::board::Placement;
use crate::gui::panels::heat_miniature;
use crate::gui::panels::thumbnail::Thumbnail;
use crate::gui::theme::{Face, GAP, Palette, RADIUS};
use crate::gui::widgets;
use crate::model::tables::average::real_positions;
use crate::picture::heat_layer::{HeatLayer, Unit};
use crate::picture::heat_scale;
use crate::store::BoardColours;
use crate::text::words;

const LISTED: usize = 8;
const IN_A_ROW: usize = 32;
const EXAMPLES: usize = 3;

#[derive(Default)]
pub struct NetworkPart {
    /// The neuron that was clicked. Until then it is the one that matters most.
    chosen: Option<usize>,
    /// Whether a piece has been picked up since then.
    follows_hand: bool,
    /// The real positions that most excite a side's neuron.
    examples: Option<((Color, usize), Vec<&'static Position>)>,
}

impl TablesScreen {
    /// The side's neurons, with the one that matters most to the score first. The order holds while a piece is lifted.
    fn ranked_neurons(&self) -> Vec<usize> {
        let mut neurons = NNUE.neurons(self.sandbox.position.board(), self.color);
        neurons.sort_by(|a, b| b.share.abs().total_cmp(&a.share.abs()));
        neurons.iter().map(|neuron| neuron.index).collect()
    }

    fn chosen_neuron(&self) -> usize {
        self.network
            .chosen
            .unwrap_or_else(|| self.ranked_neurons()[0])
    }

    /// The chosen neuron's map for the piece in hand, or the one that was last moved, or else its strongest.
    pub(super) fn neuron_map(&self) -> (usize, Heatmap) {
        let index = self.chosen_neuron();
        let board = self.sandbox.position.board();
        let placed = self
            .sandbox
            .lifted()
            .or(self.sandbox.last_move.map(|[_, to]| to));
        let kind = match placed {
            Some(placed) if self.network.follows_hand => (placed.color, placed.piece),
            _ => {
                let [strongest, _] = NNUE.strongest_stimuli(board, self.color, index);
                (strongest.color, strongest.piece)
            }
        };
        (index, NNUE.neuron_map(board, self.color, index, kind))
    }

    pub(super) fn what_excites_it(&self) -> String {
        let stimuli = NNUE.strongest_stimuli(
            self.sandbox.position.board(),
            self.color,
            self.chosen_neuron(),
        );
        let [lights, dims] = stimuli.map(
            |Stimulus {
                 color,
                 piece,
                 region,
                 ..
             }| {
                let piece = phrase!(tables_a_piece, side = color, piece);
                match region {
                    Region::Rank(rank) => phrase!(tables_piece_on_rank, piece, rank),
                    Region::File(file) => phrase!(tables_piece_on_file, piece, file),
                    Region::Centre => phrase!(tables_piece_in_centre, piece),
                }
            },
        );
        tr!(tables_neuron_stimuli, lights, dims)
    }

    pub(super) fn neuron_heat(&self) -> HeatLayer {
        let (index, map) = self.neuron_map();
        let board = self.sandbox.position.board();
        let layer = HeatLayer {
            unit: Unit::Entries,
            labels_all: false,
            ..HeatLayer::of(&map, scale_of(board, self.color, index))
        };
        layer.unlabelled_on(board.occupied() - board.colored_pieces(map.color, map.piece))
    }

    pub(super) fn network_body(&mut self, ui: &mut Ui, colours: BoardColours) {
        let (position, step) = self.sandbox.preview();
        let side = self.color;
        let board = position.board();
        let chosen = self.chosen_neuron();
        let mut clicked = None;
        let neurons = NNUE.neurons(board, side);
        self.side_heading(
            ui,
            &tr!(tables_neurons_for, count = neurons.len()),
            tr!(tables_neurons_for_tip),
        );
        clicked = clicked.or(lights(ui, &neurons, chosen));
        let palette = Palette::of(ui);
        let score = EvalChoice::Nnue
            .explain(&Game::new(position.clone()))
            .iter()
            .map(Term::cp)
            .sum();
        let material = material::lead(board, Color::White);
        let parts = tr!(
            tables_network_parts,
            material = words::pawns(material),
            neurons = words::pawns(score - material)
        );
        widgets::ends(
            ui,
            (&parts, Face::Small, palette.muted),
            (&words::pawns(score), Face::Title, palette.text),
        )
        .on_hover_text(tr!(tables_network_score_tip));
        match step {
            Some(step) => rows(ui, board, side, step),
            None => _ = widgets::muted(ui, tr!(tables_network_about)),
        }
        widgets::heading(ui, &tr!(tables_neuron_examples, number = chosen + 1));
        if let Some(example) = self.examples(ui, chosen, colours) {
            self.sandbox = SandboxPosition::of(example);
            self.network.chosen = Some(chosen);
        }
        widgets::heading(ui, tr!(tables_neurons_that_matter));
        map_labels(ui, side);
        let mut listed = self.ranked_neurons()[..LISTED].to_vec();
        if !listed.contains(&chosen) {
            listed.insert(0, chosen);
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        for index in listed {
            clicked = clicked
                .or(neuron_row(ui, board, side, neurons[index], index == chosen).then_some(index));
        }
        self.network.chosen = clicked.or(self.network.chosen);
        self.network.follows_hand =
            clicked.is_none() && (self.network.follows_hand || self.sandbox.lifted().is_some());
    }

    /// Returns the position that was clicked.
    fn examples(&mut self, ui: &mut Ui, index: usize, colours: BoardColours) -> Option<Position> {
        let side = self.color;
        self.network
            .examples
            .take_if(|(neuron, _)| *neuron != (side, index));
        let (_, examples) = self.network.examples.get_or_insert_with(|| {
            let mut all: Vec<_> = real_positions()
                .map(|position| (NNUE.excitation(position.board(), side, index), position))
                .collect();
            all.sort_by(|a, b| b.0.total_cmp(&a.0));
            (
                (side, index),
                all.into_iter()
                    .take(EXAMPLES)
                    .map(|(_, position)| position)
                    .collect(),
            )
        });
        let mut clicked = None;
        ui.columns_const(|columns: &mut [Ui; EXAMPLES]| {
            for (number, (position, ui)) in (1usize..).zip(examples.iter().zip(columns)) {
                let (rect, response) = ui.allocate_exact_size(
                    Vec2::splat((ui.available_width() / 8.0).floor() * 8.0),
                    Sense::click(),
                );
                response.widget_info(|| {
                    WidgetInfo::labeled(
                        WidgetType::Button,
                        true,
                        tr!(tables_neuron_example, number),
                    )
                });
                let rect = Rect::from_min_size(rect.min.round(), rect.size());
                widgets::paint_focus_around(ui, &response, rect);
                Thumbnail::Board {
                    pieces: Placement::of(position.board()),
                    stars: Default::default(),
                    orientation: Color::White,
                }
                .paint(ui, rect, colours);
                if response
                    .on_hover_text(tr!(tables_neuron_example_tip))
                    .clicked()
                {
                    clicked = Some((*position).clone());
                }
            }
        });
        clicked
    }
}

/// Draws every neuron as a light. Returns the one clicked.
fn lights(ui: &mut Ui, neurons: &[Neuron], chosen: usize) -> Option<usize> {
    let palette = Palette::of(ui);
    let pitch = ui.available_width() / IN_A_ROW as f32;
    let (rect, response) = ui.allocate_exact_size(
        pitch * vec2(IN_A_ROW as f32, neurons.len().div_ceil(IN_A_ROW) as f32),
        Sense::CLICK,
    );
    let cell = |index: usize| {
        Rect::from_min_size(
            rect.min + pitch * vec2((index % IN_A_ROW) as f32, (index / IN_A_ROW) as f32),
            Vec2::splat(pitch),
        )
    };
    for neuron in neurons {
        ui.painter().rect_filled(
            cell(neuron.index).shrink(1.0),
            2,
            palette
                .outline
                .lerp_to_gamma(palette.accent, neuron.activation.sqrt()),
        );
    }
    ui.painter().rect_stroke(
        cell(chosen),
        2,
        Stroke::new(1.5, palette.text),
        StrokeKind::Middle,
    );
    let pointed = response.hover_pos().and_then(|at| {
        neurons
            .iter()
            .find(|neuron| cell(neuron.index).contains(at))
    })?;
    let tip = tr!(
        tables_neuron_light_tip,
        number = pointed.index + 1,
        figure = words::decimal(100.0 * pointed.activation, 0)
    );
    response
        .on_hover_text_at_pointer(tip)
        .clicked()
        .then_some(pointed.index)
}

/// Draws a move as the row that it adds to the neurons, and the row that it takes away.
fn rows(ui: &mut Ui, board: &Board, side: Color, [from, to]: [PlacedPiece; 2]) {
    let palette = Palette::of(ui);
    let both = [to, from].map(|placed| NNUE.row_of(board, side, placed));
    let scale = scale_for(both.iter().flatten().copied());
    let texts = [
        tr!(tables_row_added, piece = to.piece, square = to.square),
        tr!(
            tables_row_taken_away,
            piece = from.piece,
            square = from.square
        ),
    ];
    for (row, text) in both.iter().zip(texts) {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), 1.5 * GAP), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &text));
        ui.painter().text(
            rect.left_center(),
            Align2::LEFT_CENTER,
            &text,
            Face::Tiny.font(),
            palette.muted,
        );
        let strip =
            rect.with_min_x(rect.right() - (rect.width() - 18.5 * GAP).min(row.len() as f32));
        for (index, &weight) in row.iter().enumerate() {
            let [red, green, blue] = heat_scale::color(weight as f32 / scale as f32);
            let [left, right] = [index, index + 1]
                .map(|edge| strip.left() + strip.width() * edge as f32 / row.len() as f32);
            ui.painter().rect_filled(
                strip.with_min_x(left).with_max_x(right),
                0,
                Color32::from_rgb(red, green, blue),
            );
        }
    }
}

/// Draws a neuron's share of the score, how far it is lit, and its six maps. Returns whether it was clicked.
fn neuron_row(ui: &mut Ui, board: &Board, side: Color, neuron: Neuron, is_chosen: bool) -> bool {
    let palette = Palette::of(ui);
    let name = tr!(tables_neuron, number = neuron.index + 1);
    let map_side = map_side(ui);
    let (rect, response) = ui.allocate_exact_size(
        vec2(ui.available_width(), map_side.max(5.0 * GAP) + GAP),
        Sense::click(),
    );
    response
        .widget_info(|| WidgetInfo::selected(WidgetType::SelectableLabel, true, is_chosen, &name));
    if is_chosen || response.hovered() || response.has_focus() {
        ui.painter().rect_filled(
            rect,
            RADIUS,
            if is_chosen {
                palette.selection
            } else {
                palette.hover
            },
        );
    }
    let corner = rect.min + vec2(GAP, GAP / 2.0);
    ui.painter().text(
        corner,
        Align2::LEFT_TOP,
        name,
        Face::Tiny.font(),
        palette.muted,
    );
    ui.painter().text(
        corner + vec2(0.0, 1.75 * GAP),
        Align2::LEFT_TOP,
        words::pawns(neuron.share.round() as Centipawns),
        Face::Strong.font(),
        palette.text,
    );
    widgets::progress_bar_at(
        ui,
        Rect::from_min_size(corner + vec2(0.0, 4.25 * GAP), vec2(8.0 * GAP, GAP / 2.0)),
        neuron.activation,
        palette.accent,
    );
    let scale = scale_of(board, side, neuron.index);
    for piece in Piece::ALL {
        let map = NNUE.neuron_map(board, side, neuron.index, (side, piece));
        heat_miniature::paint(
            ui,
            map_place(rect, map_side, piece),
            Color::White,
            &HeatLayer::of(&map, scale),
        );
    }
    response.on_hover_text(tr!(tables_neuron_row_tip)).clicked()
}

/// One scale serves all the maps of a neuron.
fn scale_of(board: &Board, side: Color, index: usize) -> Centipawns {
    let kinds = Color::ALL
        .into_iter()
        .flat_map(|color| Piece::ALL.map(|piece| (color, piece)));
    kinds
        .map(|kind| NNUE.neuron_map(board, side, index, kind).scale())
        .max()
        .unwrap_or(1)
}

fn map_side(ui: &Ui) -> f32 {
    ((ui.available_width() - 15.0 * GAP) / Piece::NUM as f32 / GAP).floor() * GAP
}

/// Where a piece's map goes in a row.
fn map_place(row: Rect, side: f32, piece: Piece) -> Rect {
    let left = row.right() - (Piece::NUM - piece as usize) as f32 * (side + GAP / 2.0);
    Rect::from_min_size(pos2(left, row.center().y - side / 2.0), Vec2::splat(side))
}

/// Draws the piece that each column of maps is for.
fn map_labels(ui: &mut Ui, side: Color) {
    let map_side = map_side(ui);
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), 1.5 * GAP));
    let muted = Palette::of(ui).muted;
    ui.painter().text(
        row.left_center() + vec2(GAP, 0.0),
        Align2::LEFT_CENTER,
        tr!(tables_neuron_maps_for, side),
        Face::Tiny.font(),
        muted,
    );
    for piece in Piece::ALL {
        ui.painter().text(
            map_place(row, map_side, piece).center(),
            Align2::CENTER_CENTER,
            tr!(tables_map_name, piece),
            Face::Tiny.font(),
            muted,
        );
    }
}
