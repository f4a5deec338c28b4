//! Breaking a game into rows of equal height, so that only those in view need be drawn. The main line keeps its
//! two columns, and comments and variations come under the pair of moves that they belong to.

use crate::chess::move_tree::NodeId;
use crate::chess::outline::{self, OutlineEntry};
use crate::chess::pgn::glyphs;
use crate::chess::{Color, MoveTree};
use crate::gui::theme::GAP;
use crate::language::moves;
use crate::players::annotation;

const MOST_MARKS: usize = 4;
const DEEPEST_INDENT: usize = 5;
/// No row has room for more bytes of a comment than this.
const LONGEST_COMMENT: usize = 200;

pub enum ListRow {
    Pair(u16, [Option<OutlineEntry>; Color::NUM]),
    Comment {
        indent: f32,
        text: String,
    },
    /// Each move of a variation has its text and its width.
    Variation {
        indent: f32,
        moves: Vec<(NodeId, String, f32)>,
    },
}

impl ListRow {
    pub fn has(&self, node: NodeId) -> bool {
        match self {
            Self::Pair(_, cells) => cells.iter().flatten().any(|entry| entry.node == node),
            Self::Comment { .. } => false,
            Self::Variation { moves, .. } => moves.iter().any(|&(own, ..)| own == node),
        }
    }
}

/// The annotation marks of a move, such as "!?±".
pub fn marks(glyphs: impl Iterator<Item = u8>) -> String {
    glyphs.take(MOST_MARKS).filter_map(glyphs::mark).collect()
}

pub fn rows(tree: &MoveTree, width: f32, letter_width: impl Fn(char) -> f32) -> Vec<ListRow> {
    let mut rows = Vec::new();
    let mut open_pair = None;
    let mut last_depth = 0;
    let mut room = 0.0;
    for entry in outline::of(tree) {
        let node = tree.node(entry.node);
        let depth = entry.depth;
        let indent = (1 + depth.min(DEEPEST_INDENT)) as f32 * 1.5 * GAP;
        let words = [&node.preface, &node.comment]
            .map(|text| annotation::prose_page(text, 0))
            .join(" ");
        let san = moves::shown(&entry.san);
        let comment = format!(
            "{san}: {}",
            crate::text::words::shortened(words.trim(), LONGEST_COMMENT)
        );
        if depth > 0 {
            let goes_on = !entry.starts_variation
                && depth == last_depth
                && matches!(rows.last(), Some(ListRow::Variation { .. }));
            let token = |is_numbered: bool| {
                let number = match entry.mover {
                    Color::White => format!("{}. ", entry.number),
                    Color::Black if is_numbered => format!("{}… ", entry.number),
                    Color::Black => String::new(),
                };
                let text = format!("{number}{san}{}", marks(node.glyphs.iter().copied()));
                let width = text.chars().map(&letter_width).sum::<f32>() + GAP;
                (entry.node, text, width)
            };
            let has_room = goes_on && token(false).2 <= room;
            if !has_room {
                rows.push(ListRow::Variation {
                    indent,
                    moves: Vec::new(),
                });
                room = width - indent - GAP;
            }
            if let Some(ListRow::Variation { moves, .. }) = rows.last_mut() {
                let token = token(!has_room);
                room -= token.2;
                moves.push(token);
            }
        } else {
            let column = entry.mover as usize;
            let number = entry.number;
            let index = match open_pair.take() {
                Some(index) if column == 1 => index,
                _ => {
                    rows.push(ListRow::Pair(number, [None, None]));
                    rows.len() - 1
                }
            };
            if let ListRow::Pair(_, cells) = &mut rows[index] {
                (cells[column], open_pair) = (Some(entry), (column == 0).then_some(index));
            }
        }
        if !words.trim().is_empty() {
            rows.push(ListRow::Comment {
                indent: indent + 3.0 * GAP * f32::from(depth == 0),
                text: comment,
            });
        }
        last_depth = depth;
    }
    rows
}
