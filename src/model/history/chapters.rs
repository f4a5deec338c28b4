//! The chapters of History, which are in `assets/history.toml`. Tests check that the players really do what they say.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::ai::algorithms::Algorithm;
use crate::ai::algorithms::fixed_depth::AlphaBeta;
use crate::ai::algorithms::modern::Modern;
use crate::ai::eval::EvalChoice;
use crate::ai::search::Effort;
use crate::ai::search::techniques::{TECHNIQUES, Technique, Techniques};
use crate::chess::Game;
use crate::language;
use crate::language::MessageKey;
use crate::players::{BuiltIn, Opponent, PlayerSpec};

/// The seed for tie-breaks between equal moves in the traps, so that they turn out as described.
const TRAP_SEED: u64 = 6;

pub static CHAPTERS: LazyLock<Vec<Chapter>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct File {
        chapter: Vec<Chapter>,
    }
    toml::from_str::<File>(include_str!("../../../assets/history.toml"))
        .expect("the built-in chapters are valid")
        .chapter
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    /// Its stop on the timeline, which the chapters beside it may share.
    pub stop: MessageKey,
    /// In figures, or the key of a word that stands for one.
    year: String,
    pub title: MessageKey,
    pub text: MessageKey,
    /// Something to do on the board.
    pub task: MessageKey,
    player: String,
    /// What the player is called, if not by the name in its spec.
    name: Option<MessageKey>,
    /// The position for the task, and the moves already made in it.
    fen: Option<String>,
    #[serde(default)]
    moves: String,
    /// Whether the chapter's player has White in the task, and in a game. It then starts from the task's position.
    #[serde(default)]
    pub has_own_ending: bool,
    #[serde(default)]
    pub heatmap: bool,
    pub exhibit: Option<Exhibit>,
    pub sources: Vec<MessageKey>,
    pub trap: Trap,
    #[serde(default, rename = "game")]
    pub games: Vec<Landmark>,
}

/// What a chapter shows besides a game against its player.
#[derive(Clone, Copy, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "snake_case")]
pub enum Exhibit {
    /// Turing's four questions, and his games.
    Turing,
    MinimaxByHand,
    AlphaBetaByHand,
    /// The tree of a search that stops in the middle of a trade.
    Horizon,
    /// The heatmaps are those of the position on the board.
    DerivedMaps,
    PerfectPlay,
    Visits,
    Techniques,
}

/// A position, with White to move, in which this chapter's idea goes wrong and another does not.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trap {
    fen: String,
    pub setting: MessageKey,
    pub fails: TrapAnswer,
    pub copes: TrapAnswer,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TrapAnswer {
    player: String,
    /// What the player is called, if not by the name in its spec.
    name: Option<MessageKey>,
    /// The button that asks for its move.
    pub ask: MessageKey,
    pub plays: String,
    pub comment: MessageKey,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Landmark {
    /// The words that [`crate::chess::historic::landmark`] finds it by.
    pub find: String,
    pub title: MessageKey,
    pub about: MessageKey,
    /// Each marked move, written as in "10… Rxh2", with what is said of it.
    pub moments: Vec<(String, MessageKey)>,
}

/// The name is in English, since a game against the player may be saved.
fn player(spec: &str, name: Option<&MessageKey>) -> PlayerSpec {
    let mut player: PlayerSpec = spec.parse().unwrap_or_else(|_| Opponent::first());
    if let (PlayerSpec::BuiltIn(own), Some(name)) = (&mut player, name) {
        own.name = Some(language::in_english(|| name.text().to_owned()));
    }
    player
}

impl Chapter {
    pub fn year(&self) -> &str {
        language::lookup(&self.year).unwrap_or(&self.year)
    }

    pub fn has_games(&self) -> bool {
        !self.games.is_empty() || self.exhibit == Some(Exhibit::Turing)
    }

    pub fn player(&self) -> PlayerSpec {
        player(&self.player, self.name.as_ref())
    }

    pub fn task_position(&self) -> Game {
        let mut game = Game::new(
            self.fen
                .as_ref()
                .and_then(|fen| fen.parse().ok())
                .unwrap_or_default(),
        );
        _ = self
            .moves
            .split_whitespace()
            .try_for_each(|text| game.play_text(text));
        game
    }
}

/// The search whose tree the chapter on the horizon opens.
pub fn short_sighted_search() -> BuiltIn {
    BuiltIn {
        seed: Some(TRAP_SEED),
        ..BuiltIn::new(AlphaBeta::default())
    }
}

impl Trap {
    pub fn position(&self) -> Game {
        Game::new(self.fen.parse().unwrap_or_default())
    }

    pub fn answers(&self) -> [&TrapAnswer; 2] {
        [&self.fails, &self.copes]
    }
}

impl TrapAnswer {
    pub fn player(&self) -> PlayerSpec {
        player(&self.player, self.name.as_ref()).seeded(TRAP_SEED)
    }
}

impl Landmark {
    /// Each moment's words, with the number of half-moves after which it is shown.
    pub fn moments_in(&self, game: &Game) -> Vec<(usize, &MessageKey)> {
        let ply_of = |written: &str| {
            Some(
                1 + game
                    .steps()
                    .position(|(at, mv)| at.numbered(mv) == written)?,
            )
        };
        self.moments
            .iter()
            .filter_map(|(written, words)| Some((ply_of(written)?, words)))
            .collect()
    }
}

pub const TECHNIQUES_DEPTH: u8 = 7;

/// Today's search, with one more of its techniques on than at the step before.
pub struct TechniqueStep {
    /// The words of the button that takes this step.
    pub button: &'static str,
    pub name: &'static str,
    pub about: &'static str,
    pub search: Box<dyn Algorithm>,
}

/// The steps of today's chapter. Its first search has no techniques but the two that quiescence needs.
pub fn techniques_in_turn() -> Vec<TechniqueStep> {
    use Technique::*;
    let mut search = Modern::new(EvalChoice::Nnue, 16);
    search.options.effort = Some(Effort::Depth(TECHNIQUES_DEPTH));
    search.options.techniques = TECHNIQUES
        .iter()
        .fold(Techniques::ALL, |on, described| on.with(described.0, false));
    let mut step =
        |added: &[Technique], button: &'static str, name: &'static str, about: &'static str| {
            for &technique in added {
                search.options.techniques = search.options.techniques.with(technique, true);
            }
            TechniqueStep {
                button,
                name,
                about,
                search: Box::new(search.clone()),
            }
        };
    let mut steps = vec![step(
        &[Quiescence, CaptureOrder],
        tr!(history_no_techniques),
        tr!(history_plain_search),
        tr!(history_plain_search_about),
    )];
    for (technique, button) in [
        (Table, tr!(history_switch_on_table)),
        (History, tr!(history_switch_on_history)),
        (Pvs, tr!(history_switch_on_pvs)),
        (NullMove, tr!(history_switch_on_null_move)),
        (Lmr, tr!(history_switch_on_reductions)),
    ] {
        steps.push(step(
            &[technique],
            button,
            technique.name(),
            technique.about(),
        ));
    }
    steps.push(step(
        &[
            Futility,
            ReverseFutility,
            LateMovePruning,
            SeePruning,
            DeltaPruning,
        ],
        tr!(history_switch_on_pruning),
        tr!(history_pruning),
        tr!(history_pruning_about),
    ));
    steps
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::algorithms::AlgorithmExt;
    use crate::ai::search::Limits;
    use crate::ai::stop_flag::StopFlag;
    use crate::chess::{historic, notation};
    use crate::review::coach;

    fn answer(player: &PlayerSpec, game: &Game) -> String {
        notation::san(
            game.board(),
            player
                .build()
                .choose(game, &Limits::default(), &mut |_| ())
                .unwrap()
                .best,
        )
    }

    #[test]
    fn every_trap_turns_out_as_its_chapter_says_and_the_master_agrees() {
        for Chapter { trap, title, .. } in CHAPTERS.iter() {
            let game = trap.position();
            assert_eq!(game.position().to_string(), trap.fen);
            assert_eq!(
                trap.answers().map(|own| answer(&own.player(), &game)),
                trap.answers().map(|own| own.plays.clone()),
                "{title:?}"
            );
            let [fails, copes] = trap.answers().map(|own| {
                coach::judge(
                    &game,
                    notation::parse(game.board(), &own.plays).unwrap(),
                    &StopFlag::default(),
                )
                .unwrap()
                .loss
            });
            assert!(fails > copes + 3.0, "{title:?}:  {fails} and {copes}");
        }
    }

    #[test]
    fn every_chapter_is_short_and_whole() {
        for chapter in CHAPTERS.iter() {
            assert!(
                chapter.text.text().split_whitespace().count() < 120 && !chapter.sources.is_empty(),
                "{:?}",
                chapter.title
            );
            assert_eq!(
                chapter.task_position().len(),
                chapter.moves.split_whitespace().count()
            );
            assert!(
                [
                    &chapter.player,
                    &chapter.trap.fails.player,
                    &chapter.trap.copes.player
                ]
                .iter()
                .all(|spec| PlayerSpec::self_contained(spec).is_some())
            );
            for landmark in &chapter.games {
                let game = historic::landmark(&landmark.find).unwrap().tree.main_line();
                assert!((2..=3).contains(&landmark.moments.len()));
                assert_eq!(
                    landmark.moments_in(&game).len(),
                    landmark.moments.len(),
                    "{:?}",
                    landmark.title
                );
            }
        }
    }

    #[test]
    fn the_greedy_player_takes_the_pawn_that_its_chapter_offers() {
        let chapter = CHAPTERS
            .iter()
            .find(|chapter| chapter.player.starts_with("greedy"))
            .unwrap();
        let mut game = chapter.task_position();
        game.play_text("d4").unwrap();
        assert_eq!(answer(&chapter.player(), &game), "exd4");
    }

    #[test]
    fn the_techniques_together_save_nearly_all_of_the_work() {
        let game = CHAPTERS
            .iter()
            .find(|chapter| chapter.exhibit == Some(Exhibit::Techniques))
            .unwrap()
            .task_position();
        let nodes: Vec<u64> = techniques_in_turn()
            .iter()
            .map(|step| {
                step.search
                    .search(&game, 0, &Limits::default())
                    .unwrap()
                    .nodes
            })
            .collect();
        assert!(
            nodes.is_sorted_by(|a, b| a > b) && nodes[0] > 100 * nodes[nodes.len() - 1],
            "{nodes:?}"
        );
    }

    #[test]
    fn the_horizons_tree_takes_on_e5_until_it_finishes_the_exchanges() {
        let chapter = CHAPTERS
            .iter()
            .find(|chapter| chapter.exhibit == Some(Exhibit::Horizon))
            .unwrap();
        let mut search = short_sighted_search();
        let choice = |search: &BuiltIn| {
            answer(
                &PlayerSpec::BuiltIn(search.clone()),
                &chapter.task_position(),
            )
        };
        assert!(choice(&search).ends_with("xe5"));
        search.set_option("quiesce", "on").unwrap();
        assert!(!choice(&search).ends_with("xe5"));
    }

    #[test]
    fn minimaxs_trap_changes_only_the_depth_and_costs_what_it_says() {
        let trap = &CHAPTERS
            .iter()
            .find(|chapter| chapter.title.text() == "Minimax")
            .unwrap()
            .trap;
        assert_eq!(trap.fails.player.replace('2', "4"), trap.copes.player);
        let [shallow, deep] = trap.answers().map(|own| {
            own.player()
                .build()
                .choose(&trap.position(), &Limits::default(), &mut |_| ())
                .unwrap()
                .nodes
        });
        assert!(deep > 100 * shallow);
    }

    #[test]
    fn every_key_is_in_the_catalogues() {
        for chapter in CHAPTERS.iter() {
            let mut messages = vec![
                &chapter.stop,
                &chapter.title,
                &chapter.text,
                &chapter.task,
                &chapter.trap.setting,
            ];
            messages.extend(chapter.name.iter().chain(&chapter.sources));
            for answer in chapter.trap.answers() {
                messages.extend(answer.name.iter().chain([&answer.ask, &answer.comment]));
            }
            for landmark in &chapter.games {
                messages.extend([&landmark.title, &landmark.about]);
                messages.extend(landmark.moments.iter().map(|(_, words)| words));
            }
            for message in messages {
                assert!(message.exists(), "{message:?}");
            }
            let year = &chapter.year;
            assert!(
                year.bytes().all(|byte| byte.is_ascii_digit()) || language::lookup(year).is_some(),
                "{year}"
            );
        }
    }

    #[test]
    fn a_chapters_player_keeps_its_english_name_and_is_shown_in_the_users_language() {
        let german = language::Speech::plain(language::Language::with_code("de").unwrap());
        german.speak(|| {
            let name = CHAPTERS[1].player().name();
            assert_eq!(name, "The greedy player");
            assert_eq!(crate::text::words::player(&name), "Der gierige Spieler");
        });
    }

    #[test]
    fn the_years_are_in_order() {
        assert!(CHAPTERS.iter().map(|chapter| &chapter.year).is_sorted());
    }
}
