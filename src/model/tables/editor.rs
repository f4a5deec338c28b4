//! The tables that the editor displays, and the changes made to them.
//!
//! The first change to any set makes a copy in the user's own folder, so that built-in tables and other
//! people's files are never overwritten.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use crossbeam_channel::{Receiver, Sender};

use crate::ai::eval::weighted::WeightedTerm;
use crate::ai::eval::{Centipawns, EvalChoice, LARGEST, TableSet, Tables, TablesFile};
use crate::chess::{Piece, PlacedPiece};
use crate::store::{PaintedFile, Saver, Store, StoreError};

const STEPS_REMEMBERED: usize = 500;

/// Which of the two sets a change is made to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Both,
    Opening,
    Endgame,
}

/// The answer to a save.
struct Saved {
    path: PathBuf,
    sent: Tables,
    /// What the file holds, with any other window's strokes.
    merged: Tables,
}

pub struct Editor {
    pub source: EvalChoice,
    /// The evaluator as it was when chosen.
    pub started_from: EvalChoice,
    /// The tables as they were when chosen, or `None` for an evaluator with no tables.
    original: Option<Tables>,
    earlier: Vec<Tables>,
    /// The tables before the brush stroke that is in progress. Its changes are unsaved, and will be one undo step.
    before_stroke: Option<Tables>,
    /// The file that the strokes go to, from the first one on.
    file: Option<Arc<Mutex<PaintedFile>>>,
    saves: (Sender<Saved>, Receiver<Saved>),
    store: Store,
}

impl Editor {
    pub fn new(source: EvalChoice, store: Store) -> Self {
        Self {
            started_from: source.clone(),
            original: source.tables(),
            source,
            earlier: Vec::new(),
            before_stroke: None,
            file: None,
            saves: crossbeam_channel::unbounded(),
            store,
        }
    }

    /// Makes a new set of the user's own, which is saved as a stroke is. If they have just that set already, it is opened.
    pub fn adopting(tables: Tables, name: Option<&str>, store: Store) -> Self {
        let mut own = store
            .tables_files()
            .into_iter()
            .filter_map(|path| TablesFile::read(&path).ok());
        if let Some(same) = own.find(|file| file.tables == tables) {
            return Self::new(EvalChoice::File(same.into()), store);
        }
        let path = store.new_tables_path(name);
        let mut editor = Self::new(
            EvalChoice::File(TablesFile::new(&path, tables).into()),
            store,
        );
        editor.before_stroke = editor.source.tables();
        editor.file = Some(Arc::new(PaintedFile { path, is_new: true }.into()));
        editor
    }

    /// Opens the set that the user painted last, or else the classic one.
    pub fn on_latest(store: Store) -> Self {
        let latest = store
            .latest_tables()
            .map(|file| EvalChoice::File(file.into()));
        Self::new(latest.unwrap_or(EvalChoice::Pst), store)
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
        self.before_stroke = self.before_stroke.take().or(self.source.tables());
        let own = match &self.source {
            EvalChoice::File(file) => {
                Some(PathBuf::from(&file.path)).filter(|path| self.store.keeps_tables_at(path))
            }
            _ => None,
        };
        let is_new = own.is_none();
        let path = own.unwrap_or_else(|| self.store.new_tables_path(None));
        self.show(&path, tables);
        self.file
            .get_or_insert_with(|| Arc::new(PaintedFile { path, is_new }.into()));
    }

    fn show(&mut self, path: &Path, tables: Tables) {
        self.source = EvalChoice::File(TablesFile::new(path, tables).into());
    }

    fn change(&mut self, change: impl FnOnce(&mut Tables)) {
        let Some(before) = self.source.tables() else {
            return;
        };
        let mut after = before.clone();
        change(&mut after);
        if after != before {
            if self.before_stroke.is_none() {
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
            for (set, _) in sets
                .into_iter()
                .filter(|(_, spared_by)| stage != *spared_by)
            {
                change(set);
            }
        });
    }

    /// Changes a square's bonus. With `mirror`, the square on the mirrored file gets the same change.
    pub fn set_bonus(
        &mut self,
        stage: Stage,
        placed: PlacedPiece,
        mirror: bool,
        bonus: impl Fn(Centipawns) -> Centipawns,
    ) {
        self.change_stage(stage, |set| {
            for square in [placed.square]
                .into_iter()
                .chain(mirror.then(|| placed.square.flip_file()))
            {
                let placed = PlacedPiece { square, ..placed };
                set.set_bonus(placed, bonus(set.bonus(placed)));
            }
        });
    }

    pub fn set_value(&mut self, stage: Stage, piece: Piece, value: Centipawns) {
        self.change_stage(stage, |set| {
            set.values[piece as usize] = value.clamp(-LARGEST, LARGEST)
        });
    }

    pub fn change_terms(&mut self, change: impl FnOnce(&mut Vec<WeightedTerm>)) {
        self.change(|tables| change(&mut tables.terms));
    }

    /// Changes all the tables, as one step that can be undone.
    pub fn replace(&mut self, new: Tables) {
        self.change(|tables| *tables = new);
    }

    pub fn reset(&mut self) {
        if let Some(original) = self.original.clone() {
            self.replace(original);
        }
    }

    pub fn undo(&mut self) {
        if let Some(tables) = self.earlier.pop() {
            self.put(tables);
        }
    }

    /// Saves the stroke's changes, which undo will take back as one step. Returns whether there were any.
    pub fn end_stroke(&mut self, saver: &Saver) -> bool {
        let (Some(before), Some(sent), Some(file)) = (
            self.before_stroke.take(),
            self.source.tables(),
            self.file.clone(),
        ) else {
            return false;
        };
        let saves = self.saves.0.clone();
        saver.keep(
            "tables",
            &self.store,
            move |store| -> Result<_, StoreError> {
                let mut file = file.lock().unwrap_or_else(PoisonError::into_inner);
                let (merged, news) = file.save(store, &before, &sent)?;
                _ = saves.send(Saved {
                    path: file.path.clone(),
                    sent: sent.clone(),
                    merged,
                });
                Ok(news)
            },
        );
        true
    }

    /// Takes in the strokes of other windows that saving has brought to light. Undo leaves those alone.
    pub fn poll(&mut self) {
        while let Some((Saved { path, sent, merged }, shown)) =
            self.saves.1.try_recv().ok().zip(self.source.tables())
        {
            for tables in self.earlier.iter_mut().chain(&mut self.before_stroke) {
                *tables = merged.with_changes(&sent, tables);
            }
            self.show(&path, merged.with_changes(&sent, &shown));
        }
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
        let has_changed = editor.end_stroke(&Saver::new(Default::default()));
        editor.poll();
        has_changed
    }

    #[test]
    fn two_windows_keep_each_others_strokes() {
        let home = tempfile::tempdir().unwrap();
        let open = |source| Editor::new(source, Store::at(home.path().into()));
        let values =
            |tables: Tables| [Piece::Pawn, Piece::Rook].map(|piece| tables.opening.value(piece));
        let [mut first, mut other] = [EvalChoice::Pst, EvalChoice::Pst].map(open);
        first.set_value(Stage::Both, Piece::Pawn, 1);
        other.set_value(Stage::Both, Piece::Pawn, 2);
        assert!(save(&mut first) && save(&mut other));
        assert_eq!(
            [values(on_disk(&first)), values(on_disk(&other))],
            [[1, 500], [2, 500]]
        );

        let mut second = open(first.source.clone());
        first.set_value(Stage::Both, Piece::Pawn, 3);
        second.set_value(Stage::Both, Piece::Rook, 4);
        assert!(save(&mut first) && save(&mut second));
        assert_eq!(
            [
                values(on_disk(&first)),
                values(second.source.tables().unwrap())
            ],
            [[3, 4]; 2]
        );
        second.undo();
        save(&mut second);
        assert_eq!(values(on_disk(&first)), [3, 500]);
    }

    #[test]
    fn the_editor_opens_on_what_was_painted_last() {
        let home = tempfile::tempdir().unwrap();
        let open = || Editor::on_latest(Store::at(home.path().into()));
        let mut editor = open();
        assert_eq!(editor.source, EvalChoice::Pst);
        editor.set_value(Stage::Both, Piece::Pawn, 7);
        save(&mut editor);
        assert_eq!(on_disk(&open()).opening.value(Piece::Pawn), 7);
    }

    #[test]
    fn a_file_that_was_written_by_hand_is_never_rewritten() {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("tables/mine.toml");
        let text = format!("# My notes\n{}", EvalChoice::Pst.tables().unwrap());
        crate::store::replace(&path, &text).unwrap();
        let mut editor = Editor::on_latest(Store::at(home.path().into()));
        for value in [7, 8] {
            editor.set_value(Stage::Both, Piece::Pawn, value);
            save(&mut editor);
        }
        assert_eq!(std::fs::read_to_string(&path).unwrap(), text);
        assert_eq!(
            (
                editor.source.label().as_str(),
                on_disk(&editor).opening.value(Piece::Pawn)
            ),
            ("Mine 2", 8)
        );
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
        for _ in 0..3 {
            editor.set_bonus(Stage::Endgame, KNIGHT, true, |bonus| bonus + 5);
        }
        save(&mut editor);
        let tables = on_disk(&editor);
        let twin = PlacedPiece {
            color: Color::White,
            square: Square::F3,
            ..KNIGHT
        };
        assert_eq!(
            [tables.opening.bonus(twin), tables.endgame.bonus(twin)],
            [10, 25]
        );
        editor.undo();
        save(&mut editor);
        assert!(Some(on_disk(&editor)) == EvalChoice::Pst.tables() && !editor.can_undo());
    }

    #[test]
    fn a_mirrored_stroke_raises_both_squares_however_unlike_they_are() {
        let home = tempfile::tempdir().unwrap();
        let mut editor = Editor::new(EvalChoice::Material, Store::at(home.path().into()));
        let twin = PlacedPiece {
            square: Square::F6,
            ..KNIGHT
        };
        editor.set_bonus(Stage::Both, twin, false, |_| 40);
        editor.set_bonus(Stage::Both, KNIGHT, true, |bonus| bonus + 5);
        let set = editor.source.tables().unwrap().opening;
        assert_eq!([KNIGHT, twin].map(|placed| set.bonus(placed)), [5, 45]);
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
        let store = Store::at(home.path().into());
        let theirs = home.path().join("theirs.toml");
        let text = EvalChoice::Phased.tables().unwrap().to_string();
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
