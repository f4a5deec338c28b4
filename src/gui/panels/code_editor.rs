//! The editor for scripts in Rhai, with colours and line numbers, and the list of what a script can use.

use bevy_egui::egui::text::{CCursor, CCursorRange, LayoutJob};
use bevy_egui::egui::{
    Align2, Color32, Event, FontId, Frame, Id, Key, Margin, RichText, TextBuffer, TextEdit,
    TextFormat, Ui, pos2, vec2,
};

use crate::gui::theme::{GAP, Palette, RADIUS};
use crate::gui::widgets;

const GUTTER: i8 = 36;
const INDENT: &str = "    ";
const KEYWORDS: [&str; 16] = [
    "fn", "let", "const", "if", "else", "for", "in", "while", "loop", "switch", "return", "break",
    "continue", "true", "false", "do",
];

pub struct CodeEditor<'a> {
    pub source: &'a mut String,
    pub longest: usize,
    /// The line to mark as having a mistake.
    pub bad_line: Option<usize>,
    pub least_height: f32,
    pub font_size: f32,
}

/// The length of the word, number, text or comment that `rest` begins with, and its colour.
fn token(rest: &str, palette: &Palette) -> (usize, Color32) {
    let until = |is_end: fn(char) -> bool| rest.find(is_end).unwrap_or(rest.len());
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
    match rest.chars().next().unwrap_or_default() {
        '/' if rest.starts_with("//") => (until(|c| c == '\n'), palette.muted),
        quote @ ('"' | '`') => {
            let end = rest[1..]
                .find([quote, '\n'])
                .map_or(rest.len(), |at| at + 2);
            (end, palette.success)
        }
        first if is_in_word(first) => {
            let end = rest.find(|c| !is_in_word(c)).unwrap_or(rest.len());
            let color = match &rest[..end] {
                word if KEYWORDS.contains(&word) => palette.accent,
                word if !word.contains(char::is_lowercase) => palette.rival,
                _ => palette.text,
            };
            (end, color)
        }
        other => (other.len_utf8(), palette.text),
    }
}

fn coloured(mut rest: &str, font: &FontId, palette: &Palette) -> LayoutJob {
    let mut job = LayoutJob::default();
    while !rest.is_empty() {
        let (length, color) = token(rest, palette);
        job.append(
            &rest[..length],
            0.0,
            TextFormat::simple(font.clone(), color),
        );
        rest = &rest[length..];
    }
    job
}

/// The blank space for a new line that is begun after these characters.
fn indent_after(before: &str) -> String {
    let line = before.rsplit('\n').next().unwrap_or_default();
    let own = &line[..line.len() - line.trim_start().len()];
    format!(
        "{own}{}",
        if line.trim_end().ends_with('{') {
            INDENT
        } else {
            ""
        }
    )
}

impl CodeEditor<'_> {
    /// Has Enter keep the indent, and a closing brace take a step of it back.
    fn help_to_indent(&mut self, ui: &Ui, id: Id) {
        let Some(mut state) =
            TextEdit::load_state(ui.ctx(), id).filter(|_| ui.memory(|memory| memory.has_focus(id)))
        else {
            return;
        };
        let Some(cursor) = state.cursor.char_range().and_then(|range| range.single()) else {
            return;
        };
        let at = self.source.byte_index_from_char_index(cursor.index);
        let before = &self.source[..at.into()];
        let indent = indent_after(before);
        let is_only_indent = before
            .rsplit('\n')
            .next()
            .is_some_and(|line| line.trim().is_empty() && line.ends_with(INDENT));
        let closes = ui.input_mut(|input| {
            // Only the frame's first edit is sure to be made where the cursor stands now.
            let is_edit = |event: &Event| {
                matches!(
                    event,
                    Event::Text(_)
                        | Event::Paste(_)
                        | Event::Key {
                            key: Key::Enter | Key::Backspace | Key::Tab,
                            pressed: true,
                            ..
                        }
                )
            };
            let Some(first) = input.events.iter().position(is_edit) else {
                return false;
            };
            if matches!(
                input.events[first],
                Event::Key {
                    key: Key::Enter,
                    ..
                }
            ) && !indent.is_empty()
            {
                input.events.insert(first + 1, Event::Text(indent));
            }
            input.events[first] == Event::Text("}".into())
        });
        if closes && is_only_indent {
            let end: usize = at.into();
            self.source.replace_range(end - INDENT.len()..end, "");
            state
                .cursor
                .set_char_range(Some(CCursorRange::one(CCursor::new(
                    cursor.index - INDENT.len(),
                ))));
            state.store(ui.ctx(), id);
        }
    }

    pub fn show(mut self, ui: &mut Ui) {
        let palette = Palette::of(ui);
        let id = ui.id().with("code");
        self.help_to_indent(ui, id);
        let font = FontId::monospace(self.font_size);
        let frame = Frame::new()
            .fill(palette.panel)
            .stroke((1.0, palette.outline))
            .corner_radius(RADIUS)
            .inner_margin(Margin {
                left: GUTTER,
                ..Margin::same(GAP as i8)
            });
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
            let mut job = coloured(text.as_str(), &font, palette);
            job.wrap.max_width = width;
            ui.fonts_mut(|fonts| fonts.layout_job(job))
        };
        let row_height = ui.fonts_mut(|fonts| fonts.row_height(&font));
        let output = TextEdit::multiline(self.source)
            .id(id)
            .code_editor()
            .font(font.clone())
            .layouter(&mut layouter)
            .frame(frame)
            .char_limit(self.longest)
            .desired_rows(((self.least_height - 2.0 * GAP) / row_height).max(1.0) as usize)
            .desired_width(f32::INFINITY)
            .show(ui);
        ui.ctx()
            .accesskit_node_builder(id, |node| node.set_label(tr!(build_editor)));
        let mut line = 0;
        let mut begins_line = true;
        for row in &output.galley.rows {
            line += usize::from(begins_line);
            let rect = row.rect().translate(output.galley_pos.to_vec2());
            let is_bad = self.bad_line == Some(line);
            if is_bad {
                let whole = rect
                    .with_min_x(output.response.rect.left())
                    .with_max_x(output.response.rect.right());
                ui.painter()
                    .rect_filled(whole, 0, palette.warning.gamma_multiply(0.15));
            }
            if std::mem::replace(&mut begins_line, row.ends_with_newline)
                && ui.clip_rect().y_range().intersects(rect.y_range())
            {
                let place = pos2(output.galley_pos.x, rect.top()) - vec2(GAP, 0.0);
                let color = if is_bad {
                    palette.warning
                } else {
                    palette.muted
                };
                ui.painter()
                    .text(place, Align2::RIGHT_TOP, line, font.clone(), color);
            }
        }
    }
}

/// Draws a few lines of code that cannot be edited.
pub fn listing(ui: &mut Ui, code: &str) {
    ui.label(coloured(code, &FontId::monospace(12.0), Palette::of(ui)));
}

/// Lists the names that a script can use, each with what it means.
pub fn help(ui: &mut Ui, entries: &[(&str, &str)]) {
    for &(names, meaning) in entries {
        ui.label(
            RichText::new(names)
                .font(FontId::monospace(12.0))
                .color(Palette::of(ui).text),
        );
        ui.add_space(-GAP * 0.75);
        widgets::muted(ui, meaning);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::store::ThemeChoice;

    #[test]
    fn a_new_line_keeps_the_indent_and_goes_in_after_a_brace() {
        assert_eq!(
            ["a\n  b;", "a\n  b { ", "  a\n"].map(indent_after),
            ["  ", "      ", ""]
        );
    }

    proptest! {
        #[test]
        fn colouring_changes_no_text(source in "(\"|`|//|é|fn|1| |\n|♞){0,12}") {
            prop_assert_eq!(coloured(&source, &FontId::default(), Palette::chosen(ThemeChoice::Dark)).text, source);
        }
    }
}
