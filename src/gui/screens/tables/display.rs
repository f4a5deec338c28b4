//! What the Tables screen puts on the board, and around it.

use super::{Part, TablesScreen};
use crate::chess::{BitBoard, Color, Square};
use crate::gui::board::{BoardDisplay, BoardView, Placement};
use crate::gui::panels::name_bars::Bar;
use crate::gui::shell::{Layout, OnShow, Surface};
use crate::gui::theme::{Face, Palette};
use crate::text::words;
use bevy::prelude::{Res, ResMut};

/// A table is shown with one piece, under the pointer or on its best square. A derived map is shown
/// with the position that it was derived from.
pub fn publish(
    mut tables: ResMut<TablesScreen>,
    layout: Res<Layout>,
    mut display: BoardDisplay,
    mut on_show: ResMut<OnShow>,
) {
    let [title, detail] = sandbox_captions(&tables)
        .map_or_else(|| titles(&tables), |[name, meaning, ..]| [name, meaning]);
    on_show.title = tr!(tables_picture_title, title, detail);
    if let Part::Terms | Part::Network = tables.part {
        let (position, _) = tables.sandbox.preview();
        let heat = if tables.part == Part::Terms {
            tables.term_heat(&position)
        } else {
            Some(tables.neuron_heat())
        };
        on_show.position = Some(tables.sandbox.position.clone());
        return display.show(BoardView {
            heat,
            ..tables.sandbox.view(display.frame(Color::White))
        });
    }
    let map = tables.map(tables.piece);
    let best = Square::ALL.into_iter().max_by_key(|&square| map.at(square));
    let piece_square = tables
        .cursor
        .or(best)
        .filter(|&square| map.at(square).is_some());
    let lone_piece = Square::ALL
        .map(|square| (piece_square == Some(square)).then_some((tables.color, tables.piece)));
    let pair = tables.side_by_side(&layout);
    display.show(BoardView {
        legend_below: pair.as_ref().map(|pair| pair.legend),
        frame: pair.map_or(display.frame(Color::White), |pair| pair.own),
        pieces: if map.derived {
            Placement::of(tables.position.board())
        } else {
            Placement(lone_piece)
        },
        selected: if tables.can_paint() {
            tables.cursor
        } else {
            None
        },
        heat: Some(tables.layer(&map).unlabelled_on(if map.derived {
            tables.position.board().occupied()
        } else {
            BitBoard::EMPTY
        })),
        instant: true,
        ..BoardView::default()
    });
    on_show.position = map.derived.then(|| tables.position.clone());
}

/// The words around a position whose pieces can be dragged: a title, what it means, what is found, and what to do.
fn sandbox_captions(tables: &TablesScreen) -> Option<[String; 4]> {
    match tables.part {
        Part::Squares | Part::Learner => None,
        Part::Terms => {
            let [name, meaning, finding] = tables
                .term_captions(&tables.sandbox.preview().0)
                .unwrap_or_default();
            Some([name, meaning, finding, tr!(tables_hint_terms).into()])
        }
        Part::Network => {
            let (index, map) = tables.neuron_map();
            let piece = phrase!(tables_a_piece, side = map.color, piece = map.piece);
            Some([
                tr!(tables_neuron, number = index + 1),
                tr!(tables_neuron_map, side = tables.color, piece),
                tables.what_excites_it(),
                tr!(tables_hint_network).into(),
            ])
        }
    }
}

/// The piece whose table is on the board, and whose tables they are.
fn titles(tables: &TablesScreen) -> [String; 2] {
    let whose = tables.set_title();
    [
        tr!(
            tables_piece_title,
            side = tables.color,
            piece = tables.piece
        ),
        whose,
    ]
}

pub fn around_board(
    surface: Surface,
    tables: Res<TablesScreen>,
    view: Res<BoardView>,
    layout: Res<Layout>,
) {
    let ui = &surface.window("tables");
    let palette = Palette::of(ui);
    let mut title = Bar::above(ui, view.frame.rect);
    if let Some([name, meaning, finding, advice]) = sandbox_captions(&tables) {
        title.left(&name, Face::Title, palette.text);
        title.left(&meaning, Face::Small, palette.muted);
        Bar::below(ui, view.frame.rect).left(&finding, Face::Button, palette.text);
        return Bar::caption(ui, view.frame.rect).left(&advice, Face::Small, palette.muted);
    }
    let [piece, whose] = titles(&tables);
    title.left(&piece, Face::Title, palette.text);
    title.left(&whose, Face::Small, palette.muted);
    let mut below = view.frame.rect;
    if let Some(pair) = tables.side_by_side(&layout) {
        tables.paint_rival(ui, &pair);
        below = below.union(pair.rival.rect);
    }
    let mut hint = Bar::below(ui, below);
    match tables.cursor {
        Some(square) if !tables.typed.is_empty() => hint.left(
            &tr!(
                tables_typed_value,
                square,
                value = words::typeset(&tables.typed)
            ),
            Face::Strong,
            palette.accent,
        ),
        _ if tables.part == Part::Learner => {
            hint.left(tr!(tables_hint_learner), Face::Small, palette.muted)
        }
        _ if tables.editor.can_edit() => {
            hint.left(tr!(tables_hint_paint), Face::Small, palette.muted)
        }
        _ => hint.left(tr!(tables_hint_no_tables), Face::Small, palette.muted),
    }
    let rival_is_faded = tables.rival().is_some_and(|rival| {
        !tables
            .map_of(rival, tables.piece, tables.phase)
            .seldom_seen
            .is_empty()
    });
    let caption = match tables.map(tables.piece) {
        map if map.derived => {
            tr!(tables_caption_derived)
        }
        map if rival_is_faded || !map.seldom_seen.is_empty() => {
            tr!(tables_caption_faded)
        }
        _ => "",
    };
    Bar::caption(ui, below).left(caption, Face::Small, palette.muted);
}
