//! The Tables screen, where the user paints piece-square tables, weighs terms, looks inside the network, or watches a
//! learner train.

mod brush;
mod comparing;
mod display;
mod imitating;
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
use crate::ai::eval::{
    Centipawns, EvalChoice, Heatmap, Phase, Tables, TablesFile, parse_tables, parse_tables_onto,
};
use crate::ai::train::imitation::Imitation;
use crate::chess::{Color, Piece, Position, Square};
use crate::gui::board::Gesture;
use crate::gui::requests::OpenTables;
use crate::gui::shell::{
    AddTab, AddWakingMessage, Alarm, FileDialog, FileRequest, FileTypes, Notices, Panels, Pass,
    PlayersChanged, Screen, Step, Tab, Tabs, UserFiles, UserGame, Workload,
};
use crate::jobs::Pending;
use crate::language;
use crate::model::tables::imitating::Imitating;
use crate::model::tables::{Editor, Stage};
use crate::picture::heat_layer::{HeatLayer, Unit};
use crate::players::PlayerTables;
use crate::store::{FileKind, Output, Store};
use crate::text::words::quoted;
use import::TablesImport;
use network::NetworkPart;
use sandbox::SandboxPosition;
use terms::TermsPart;
use training::TrainingPanel;
use trial::TablesTrial;

pub const SCREEN: Screen = Screen::new("tables");

fn open_request() -> FileRequest {
    FileRequest::Open {
        title: tr!(tables_open_title),
        types: FileTypes::Tables,
        folder: None,
    }
}

fn save_request() -> FileRequest {
    FileRequest::Save {
        title: tr!(tables_save_title),
        name: "tables.toml",
    }
}

pub fn plugin(app: &mut App) {
    app.add_tab(Tab {
        screen: SCREEN,
        name: || tr!(tables_tab),
        tip: || tr!(tables_tab_tip),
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
            (imitating::finish, save_stroke, run_in_background)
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
    /// The evaluator to compare with.
    rival: Option<EvalChoice>,
    /// Whether the rival's values are subtracted from the displayed ones, and not shown beside them.
    subtracts: bool,
    imitating: Imitating,
    /// The fit that made the set on show, if that has just been done.
    fit: Option<Imitation>,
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
    trial: Option<TablesTrial>,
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
            subtracts: false,
            imitating: Imitating::default(),
            fit: None,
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
            .check(tables.open(message, &files.store), tr!(tables_open_advice))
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
    opened.write_batch(dialog.take(open_request()).map(OpenTables::File));
    if let Some(path) = dialog.take(save_request())
        && let Some(shown) = tables.source().tables()
    {
        files.saver.save(tr!(tables_save_advice), move || {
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
        let name = language::in_english(|| format!("{} average", tables.editor.source.label()));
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
    let mut is_busy = tables.imitating.is_running();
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
    if let Some(TablesTrial { test, .. }) = &mut tables.trial {
        test.poll(workload.must_matches_spare_one(), &mut notices);
        is_busy |= test.is_running();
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
        self.fit = None;
    }

    fn choose(&mut self, source: EvalChoice, store: &Store) {
        self.edit(Editor::new(source, store.clone()));
    }

    fn adopt(&mut self, tables: Tables, name: Option<&str>, store: &Store) {
        self.edit(Editor::adopting(tables, name, store.clone()));
    }

    fn open(&mut self, message: &OpenTables, store: &Store) -> Result<(), String> {
        let (text, name) = match message {
            OpenTables::File(path) => (TablesFile::text(path)?, Some(TablesFile::label_for(path))),
            OpenTables::Pasted(text) => (text.clone(), None),
        };
        let mistake = |cause: String| match message {
            OpenTables::File(path) => tr!(evaluators_file_has_mistake, path = quoted(path), cause),
            OpenTables::Pasted(_) => tr!(evaluators_paste_has_mistake, cause),
        };
        // What is pasted is put into the set on show, so that a table that is left out stays as it is.
        let base = match message {
            OpenTables::Pasted(_) => self.editor.source.tables(),
            OpenTables::File(_) => None,
        };
        match (TablesFile::is_own_format(&text), parse_tables(&text), base) {
            (true, Ok(tables), _) => self.adopt(tables, name.as_deref(), store),
            (true, Err(_), Some(base)) => self
                .editor
                .replace(parse_tables_onto(&text, base).map_err(mistake)?),
            (true, Err(error), None) => return Err(mistake(error)),
            (false, _, base) => {
                self.import = Some(TablesImport::of(text, name, self.piece, base).map_err(mistake)?)
            }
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

    /// Whether the set's own two stages are painted separately. A rival has no say in that.
    fn has_own_phases(&self) -> bool {
        self.wants_endgame || self.part == Part::Learner || stages_differ(&self.editor.source)
    }

    /// Whether anything on show changes with the phase.
    fn has_phases(&self) -> bool {
        self.has_own_phases() || self.rival().is_some_and(stages_differ)
    }

    fn rival(&self) -> Option<&EvalChoice> {
        match self.part {
            Part::Squares => self.rival.as_ref(),
            _ => None,
        }
    }

    /// Returns the stage to edit. A blend of two stages cannot be edited, so the phase snaps to the
    /// nearer end.
    fn stage_to_edit(&mut self) -> Stage {
        if !self.has_own_phases() {
            return Stage::Both;
        }
        self.phase = self.phase.round();
        if self.phase == 0.0 {
            Stage::Opening
        } else {
            Stage::Endgame
        }
    }

    fn map(&self, piece: Piece) -> Heatmap {
        self.map_at(piece, self.phase)
    }

    fn map_at(&self, piece: Piece, phase: f32) -> Heatmap {
        let map = self.map_of(self.source(), piece, phase);
        match self.rival() {
            Some(rival) if self.subtracts => map.minus(&self.map_of(rival, piece, phase)),
            _ => map,
        }
    }

    fn map_of(&self, eval: &EvalChoice, piece: Piece, phase: f32) -> Heatmap {
        match PlayerTables::of_evaluator(eval) {
            Some(own) => own.tables.map(Phase::part_way(phase), self.color, piece),
            None => eval.heatmap(&self.position, self.color, piece),
        }
    }

    /// One scale serves the board, the miniatures and the rival.
    fn scale(&self) -> Centipawns {
        let evaluators = [Some(self.source()), self.rival()].into_iter().flatten();
        evaluators
            .map(|eval| PlayerTables::of_evaluator(eval).map_or(100, |own| own.tables.scale()))
            .max()
            .unwrap_or(1)
    }

    fn layer(&self, map: &Heatmap) -> HeatLayer {
        HeatLayer {
            unit: Unit::Entries,
            ..HeatLayer::of(map, self.scale())
        }
    }
}

fn stages_differ(eval: &EvalChoice) -> bool {
    PlayerTables::of_evaluator(eval).is_some_and(|own| own.tables.opening != own.tables.endgame)
}
