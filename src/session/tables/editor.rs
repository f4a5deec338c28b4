//! The tables that the editor displays, and the changes made to them.
//!
//! The first change to any set makes a copy in the user's own folder, so that built-in tables and other
//! people's files are never overwritten.

use std::path::Path;
use std::sync::Arc;

use crate::ai::eval::{Centipawns, EvalChoice, LARGEST, TableSet, Tables, TablesFile};
use crate::chess::{Piece, PlacedPiece};
use crate::session::store::{self, Saver, Store};

const STEPS_REMEMBERED: usize = 500;

/// Which of the two sets a change is made to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Both,
    Opening,
    Endgame,
}

pub struct Editor {
    pub source: EvalChoice,
    /// The tables as they were when chosen, or `None` for an evaluator with no tables.
    original: Option<Tables>,
    earlier: Vec<Tables>,
    /// Whether a brush stroke is in progress: its changes are unsaved, and will be one undo step.
    in_stroke: bool,
    store: Store,
}

impl Editor {
    pub fn new(source: EvalChoice, store: Store) -> Self {
        Self {
            original: source.tables(),
            source,
            earlier: Vec::new(),
            in_stroke: false,
            store,
        }
    }

    pub fn can_edit(&self) -> bool {
        self.original.is_some()
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn is_changed(&self) -> bool {
        self.source.tables() != self.original
    }

    fn put(&mut self, tables: Tables) {
        match &mut self.source {
            EvalChoice::File(file) if self.store.keeps_tables_at(Path::new(&file.path)) => {
                Arc::make_mut(file).tables = tables
            }
            source => {
                *source =
                    EvalChoice::File(TablesFile::new(&self.store.new_tables_path(), tables).into())
            }
        }
        self.in_stroke = true;
    }

    fn change(&mut self, change: impl FnOnce(&mut Tables)) {
        let Some(before) = self.source.tables() else {
            return;
        };
        let mut after = before.clone();
        change(&mut after);
        if after != before {
            if !self.in_stroke {
                self.earlier
                    .drain(..(self.earlier.len() + 1).saturating_sub(STEPS_REMEMBERED));
                self.earlier.push(before);
            }
            self.put(after);
        }
    }

    fn change_stage(&mut self, stage: Stage, change: impl Fn(&mut TableSet)) {
        self.change(|tables| {
            let sets = [
                (&mut tables.opening, Stage::Endgame),
                (&mut tables.endgame, Stage::Opening),
            ];
            sets.into_iter()
                .filter(|(_, spared_by)| stage != *spared_by)
                .for_each(|(set, _)| change(set));
        });
    }

    /// Changes a square's bonus. With `mirror`, the square on the mirrored file gets the same bonus.
    pub fn set_bonus(
        &mut self,
        stage: Stage,
        placed: PlacedPiece,
        mirror: bool,
        bonus: impl Fn(Centipawns) -> Centipawns,
    ) {
        self.change_stage(stage, |set| {
            let bonus = bonus(set.bonus(placed));
            for square in [placed.square]
                .into_iter()
                .chain(mirror.then(|| placed.square.flip_file()))
            {
                set.set_bonus(PlacedPiece { square, ..placed }, bonus);
            }
        });
    }

    pub fn set_value(&mut self, stage: Stage, piece: Piece, value: Centipawns) {
        self.change_stage(stage, |set| {
            set.values[piece as usize] = value.clamp(-LARGEST, LARGEST)
        });
    }

    pub fn reset(&mut self) {
        if let Some(original) = self.original.clone() {
            self.change(|tables| *tables = original);
        }
    }

    pub fn undo(&mut self) {
        if let Some(tables) = self.earlier.pop() {
            self.put(tables);
        }
    }

    /// Saves the stroke's changes, which undo will take back as one step. Returns whether there were any.
    pub fn end_stroke(&mut self, saver: &Saver) -> bool {
        let has_changed = std::mem::take(&mut self.in_stroke);
        if let (true, EvalChoice::File(file)) = (has_changed, self.source.clone()) {
            saver.save("Use “Save as…” to keep your tables.", move || {
                store::replace(Path::new(&file.path), file.tables.to_string())
            });
        }
        has_changed
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::{Color, Square};

    const KNIGHT: PlacedPiece = PlacedPiece {
        color: Color::Black,
        piece: Piece::Knight,
        square: Square::C6,
    };

    /// Ends the stroke, and waits for the file by dropping the saver.
    fn save(editor: &mut Editor) -> bool {
        editor.end_stroke(&Saver::new(Default::default()))
    }

    fn on_disk(editor: &Editor) -> Tables {
        editor
            .source
            .name()
            .parse::<EvalChoice>()
            .unwrap()
            .tables()
            .unwrap()
    }

    #[test]
    fn a_stroke_is_mirrored_saved_and_undone_as_one() {
        let home = tempfile::tempdir().unwrap();
        let mut editor = Editor::new(EvalChoice::Pst, Store::at(home.path().into()));
        (0..3).for_each(|_| editor.set_bonus(Stage::Endgame, KNIGHT, true, |bonus| bonus + 5));
        save(&mut editor);
        let (tables, twin) = (
            on_disk(&editor),
            PlacedPiece {
                color: Color::White,
                square: Square::F3,
                ..KNIGHT
            },
        );
        assert_eq!(
            [tables.opening.bonus(twin), tables.endgame.bonus(twin)],
            [10, 25]
        );
        editor.undo();
        save(&mut editor);
        assert!(Some(on_disk(&editor)) == EvalChoice::Pst.tables() && !editor.can_undo());
    }

    #[test]
    fn reset_can_be_undone_and_values_stay_in_range() {
        let home = tempfile::tempdir().unwrap();
        let mut editor = Editor::new(EvalChoice::Material, Store::at(home.path().into()));
        editor.set_value(Stage::Both, Piece::Queen, i32::MAX);
        save(&mut editor);
        editor.reset();
        assert!(save(&mut editor) && !editor.is_changed());
        editor.undo();
        save(&mut editor);
        assert_eq!(on_disk(&editor).endgame.value(Piece::Queen), LARGEST);
    }

    #[test]
    fn painting_never_overwrites_an_opened_file_or_earlier_work() {
        let home = tempfile::tempdir().unwrap();
        let (store, theirs, text) = (
            Store::at(home.path().into()),
            home.path().join("theirs.toml"),
            EvalChoice::Phased.tables().unwrap().to_string(),
        );
        std::fs::write(&theirs, &text).unwrap();
        for source in [EvalChoice::Pst, theirs.to_str().unwrap().parse().unwrap()] {
            let mut editor = Editor::new(source, store.clone());
            editor.set_value(Stage::Both, Piece::Pawn, 1);
            save(&mut editor);
        }
        assert_eq!(
            (
                store.tables_files().len(),
                std::fs::read_to_string(theirs).unwrap()
            ),
            (2, text)
        );
    }
}
