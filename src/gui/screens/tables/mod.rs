//! The Tables screen, where the user paints piece-square tables, weighs terms, looks inside the network, or watches a
//! learner train.

mod brush;
mod display;
mod import;
mod miniatures;
mod network;
mod panel;
mod sandbox;
mod terms;
mod training;
mod trial;

use bevy::prelude::{
    App, FromWorld, IntoScheduleConfigs, Last, MessageReader, MessageWriter, NextState, PreUpdate,
    Res, ResMut, Resource, Update, World, in_state, on_message,
};

use crate::ai::eval::as_code::Format;
use crate::ai::eval::{Centipawns, EvalChoice, Heatmap, Phase, Tables, TablesFile, parse_tables};
use crate::chess::{Color, Piece, Position, Square};
use crate::gui::board::Gesture;
use crate::gui::requests::OpenTables;
use crate::gui::shell::{
    AddTab, AddWakingMessage, Alarm, FileDialog, FileRequest, FileTypes, Notices, Panels, Pass,
    PlayersChanged, Screen, Step, Tab, Tabs, UserFiles, UserGame, Workload,
};
use crate::jobs::Pending;
use crate::model::tables::{Editor, Stage, TestMatch};
use crate::store::{FileKind, Output, Store};
use crate::text::words::quoted;
use import::TablesImport;
use network::NetworkPart;
use sandbox::SandboxPosition;
use terms::TermsPart;
use training::TrainingPanel;

pub const SCREEN: Screen = Screen::new("tables");

const OPEN_TABLES: FileRequest = FileRequest::Open {
    title: "Choose a tables file",
    types: FileTypes::Tables,
    folder: None,
};
const SAVE_TABLES: FileRequest = FileRequest::Save {
    title: "Save the tables",
    name: "tables.toml",
};

pub fn plugin(app: &mut App) {
    app.add_tab(Tab {
        screen: SCREEN,
        name: "Tables",
        tip: "See and change how an AI judges a position",
        is_main: true,
    })
    .init_resource::<TablesScreen>()
    .add_waking_message::<OpenTables>()
    .add_systems(PreUpdate, open_tables)
    .add_systems(
        Update,
        (
            (
                refresh_learner.run_if(on_message::<PlayersChanged>),
                use_chosen_files,
            )
                .in_set(Step::Input),
            (save_stroke, run_in_background)
                .chain()
                .in_set(Step::Advance),
            (
                read_gestures.in_set(Step::Input),
                follow_play.in_set(Step::Advance),
                display::publish.in_set(Step::Publish),
            )
                .run_if(in_state(SCREEN)),
        ),
    )
    .add_systems(
        Panels,
        (
            display::around_board.in_set(Pass::AroundBoard),
            panel::show.in_set(Pass::Panel),
            import::show.in_set(Pass::Dialogs),
        )
            .run_if(in_state(SCREEN)),
    )
    // It comes after the panel, in which a script may just have been changed.
    .add_systems(Last, run_scripts.run_if(in_state(SCREEN)));
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Squares,
    Terms,
    Network,
    Learner,
}

#[derive(Resource)]
struct TablesScreen {
    part: Part,
    terms: TermsPart,
    network: NetworkPart,
    sandbox: SandboxPosition,
    /// The making of average tables.
    averaging: Pending<Tables>,
    editor: Editor,
    /// The evaluator to compare with. Its values are subtracted from the displayed ones.
    rival: Option<EvalChoice>,
    color: Color,
    piece: Piece,
    /// The game phase, from 0 (the opening) to 1 (the endgame).
    phase: f32,
    /// Whether the endgame tables are edited separately, even if they still equal the opening tables.
    wants_endgame: bool,
    mirror: bool,
    /// The amount that the brush adds to each square, while a mouse button is down on the board.
    brush: Option<Centipawns>,
    /// Set while a control in the panel is being dragged or typed in.
    editing_in_panel: bool,
    cursor: Option<Square>,
    typed: String,
    /// The position in Play, from which derived maps are computed.
    position: Position,
    trial: Option<TestMatch>,
    import: Option<TablesImport>,
    /// The learner, once its part has been opened.
    learning: Option<TrainingPanel>,
}

impl FromWorld for TablesScreen {
    fn from_world(world: &mut World) -> Self {
        Self {
            editor: Editor::on_latest(world.resource::<UserFiles>().store.clone()),
            part: Part::Squares,
            terms: TermsPart::default(),
            network: NetworkPart::default(),
            sandbox: SandboxPosition::default(),
            averaging: Pending::default(),
            rival: None,
            color: Color::White,
            piece: Piece::Knight,
            phase: 0.0,
            wants_endgame: false,
            mirror: true,
            brush: None,
            editing_in_panel: false,
            cursor: None,
            typed: String::new(),
            position: Position::default(),
            trial: None,
            import: None,
            learning: None,
        }
    }
}

fn read_gestures(mut gestures: MessageReader<Gesture>, mut tables: ResMut<TablesScreen>) {
    for &gesture in gestures.read() {
        match tables.part {
            Part::Squares | Part::Learner => tables.gesture(gesture),
            Part::Terms | Part::Network => tables.sandbox.gesture(gesture),
        }
    }
}

fn follow_play(user_game: Res<UserGame>, mut tables: ResMut<TablesScreen>) {
    tables.position = user_game.position.clone();
}

fn run_scripts(mut tables: ResMut<TablesScreen>, alarm: Res<Alarm>) {
    if tables.part == Part::Terms
        && let Some(Tables { terms, .. }) = tables.editor.source.tables()
    {
        let (position, _) = tables.sandbox.preview();
        tables
            .terms
            .findings
            .follow(&terms, &position, alarm.waker());
    }
}

fn refresh_learner(mut tables: ResMut<TablesScreen>) {
    if let Some(learning) = &mut tables.learning {
        learning.training.refresh();
    }
}

fn open_tables(
    mut messages: MessageReader<OpenTables>,
    mut tables: ResMut<TablesScreen>,
    files: Res<UserFiles>,
    mut notices: ResMut<Notices>,
    mut screen: ResMut<NextState<Screen>>,
) {
    for message in messages.read() {
        if notices
            .check(
                tables.open(message, &files.store),
                "Correct it, and try again.",
            )
            .is_some()
        {
            screen.set(SCREEN);
        }
    }
}

fn use_chosen_files(
    tables: Res<TablesScreen>,
    mut dialog: ResMut<FileDialog>,
    files: Res<UserFiles>,
    mut opened: MessageWriter<OpenTables>,
) {
    opened.write_batch(dialog.take(OPEN_TABLES).map(OpenTables::File));
    if let Some(path) = dialog.take(SAVE_TABLES)
        && let Some(shown) = tables.source().tables()
    {
        files.saver.save("Choose another name.", move || {
            let text = Format::of_path(&path)?.write(&shown);
            Output::new(&path, FileKind::Tables)
                .and_then(|output| output.write(text))
                .map_err(|error| error.to_string())
        });
    }
}

fn save_stroke(mut tables: ResMut<TablesScreen>, files: Res<UserFiles>) {
    tables.editor.poll();
    if let Some(Ok(average)) = tables.averaging.take() {
        let name = format!("{} average", tables.editor.source.label());
        tables.adopt(average, Some(&name), &files.store);
    }
    if tables.brush.is_none() && !tables.editing_in_panel && tables.editor.end_stroke(&files.saver)
    {
        // The match's result would no longer be about these tables.
        tables.trial = None;
    }
}

/// The test match and the learner go on while another screen is in view.
fn run_in_background(
    mut tables: ResMut<TablesScreen>,
    workload: Res<Workload>,
    mut tabs: ResMut<Tabs>,
    mut notices: ResMut<Notices>,
    mut changed: MessageWriter<PlayersChanged>,
) {
    let mut is_busy = false;
    if let Some(fitted) = tables
        .terms
        .fitting
        .as_mut()
        .and_then(|fitting| fitting.poll(&mut notices))
    {
        tables.editor.change_terms(|terms| *terms = fitted.terms);
    }
    tables.terms.fitting.take_if(|fitting| fitting.is_over());
    is_busy |= tables.terms.fitting.is_some();
    if let Some(trial) = &mut tables.trial {
        trial.poll(workload.must_matches_spare_one(), &mut notices);
        is_busy |= trial.is_running();
    }
    if let Some(TrainingPanel { training, .. }) = &mut tables.learning {
        changed.write_batch(training.poll(&mut notices).then_some(PlayersChanged));
        is_busy |= training.is_playing() || training.is_measuring();
    }
    tabs.set_busy(SCREEN, is_busy);
}

impl TablesScreen {
    fn source(&self) -> &EvalChoice {
        match &self.learning {
            Some(learning) if self.part == Part::Learner => &learning.training.shown,
            _ => &self.editor.source,
        }
    }

    fn can_paint(&self) -> bool {
        self.part == Part::Squares && self.editor.can_edit()
    }

    fn edit(&mut self, editor: Editor) {
        self.editor = editor;
        self.wants_endgame = false;
        self.trial = None;
        self.terms = TermsPart::default();
        self.averaging.clear();
    }

    fn choose(&mut self, source: EvalChoice, store: &Store) {
        self.edit(Editor::new(source, store.clone()));
    }

    fn adopt(&mut self, tables: Tables, name: Option<&str>, store: &Store) {
        self.edit(Editor::adopting(tables, name, store.clone()));
    }

    fn open(&mut self, message: &OpenTables, store: &Store) -> Result<(), String> {
        let (text, name, origin) = match message {
            OpenTables::File(path) => (
                TablesFile::text(path)?,
                Some(TablesFile::label_for(path)),
                format!("the tables in {}", quoted(path)),
            ),
            OpenTables::Pasted(text) => (text.clone(), None, "the pasted tables".into()),
        };
        let mistake = |error| format!("{origin} have a mistake: {error}");
        match TablesFile::is_own_format(&text) {
            true => self.adopt(
                parse_tables(&text).map_err(mistake)?,
                name.as_deref(),
                store,
            ),
            false => self.import = Some(TablesImport::of(text, name, self.piece).map_err(mistake)?),
        }
        self.part = if self
            .editor
            .source
            .tables()
            .is_some_and(|tables| !tables.terms.is_empty())
            && self.import.is_none()
        {
            Part::Terms
        } else {
            Part::Squares
        };
        Ok(())
    }

    fn has_phases(&self) -> bool {
        let differs = |eval: &EvalChoice| {
            eval.tables()
                .is_some_and(|tables| tables.opening != tables.endgame)
        };
        self.wants_endgame
            || self.part == Part::Learner
            || differs(&self.editor.source)
            || self.rival.as_ref().is_some_and(differs)
    }

    /// Returns the stage to edit. A blend of two stages cannot be edited, so the phase snaps to the
    /// nearer end.
    fn stage_to_edit(&mut self) -> Stage {
        self.phase = self.phase.round();
        match self.has_phases() {
            false => Stage::Both,
            true if self.phase == 0.0 => Stage::Opening,
            true => Stage::Endgame,
        }
    }

    fn map(&self, piece: Piece) -> Heatmap {
        self.map_at(piece, self.phase)
    }

    fn map_at(&self, piece: Piece, phase: f32) -> Heatmap {
        let of = |eval: &EvalChoice| match eval.tables() {
            Some(tables) => tables.map(Phase::part_way(phase), self.color, piece),
            None => eval.heatmap(&self.position, self.color, piece),
        };
        let map = of(self.source());
        match &self.rival {
            Some(rival) if self.part == Part::Squares => map.minus(&of(rival)),
            _ => map,
        }
    }
}
