//! Reading a lesson's file. Each step is solved as it is read, so a lesson that cannot be finished is never offered.

use std::ops::Range;
use std::path::Path;

use serde::Deserialize;
use toml::Spanned;

use super::goal::Goal;
use super::small_game::SmallGame;
use super::star_course::StarCourse;
use super::{Challenge, Lesson, LessonStep, LessonText};
use crate::chess::{Arrangement, BitBoard, Color, Game, Piece, Square, names, notation, rules};
use crate::language;
use crate::model::practice::task::Pieces;
use crate::text::words::quoted;
use crate::text::{decode, version, words};

const FORMAT_VERSION: u32 = 1;
const MOST_MEGABYTES: u64 = 1;
const MOST_STEPS: usize = 30;
const MOST_IN_SMALL_GAME: usize = 24;
/// A child reads no more than this at once.
const MOST_SENTENCES: usize = 2;
const MOST_CHARACTERS: usize = 110;

type Text = Spanned<String>;
/// Where in the file something is wrong, and what.
type Fault = (Range<usize>, String);
/// What a file's texts are taken for: words, or keys.
type Reading = fn(String) -> LessonText;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonFile {
    #[serde(rename = "version")]
    _version: Option<u32>,
    title: Text,
    reward: Option<Text>,
    medal: Option<Text>,
    #[serde(default)]
    leads_to_game: bool,
    step: Spanned<Vec<Spanned<StepFile>>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StepFile {
    say: Text,
    then: Option<Text>,
    white: Option<Text>,
    black: Option<Text>,
    blockers: Option<Text>,
    after: Option<Text>,
    #[serde(default)]
    shows_how: bool,
    stars: Option<Text>,
    goal: Option<Spanned<Goal>>,
    answer: Option<Text>,
    click: Option<Text>,
}

/// Reads one of the user's own lessons. An error names the file, and the line if there is one.
pub fn read(path: &Path) -> Result<Lesson, String> {
    let name = format!("own/{}", path.file_stem().unwrap_or_default().display());
    let text = decode::read(path, MOST_MEGABYTES)
        .map_err(|cause| tr!(practise_file_unreadable, path = quoted(path), cause))?;
    parse(&name, &text).map_err(|cause| tr!(practise_file_fault, path = quoted(path), cause))
}

pub fn parse(name: &str, text: &str) -> Result<Lesson, String> {
    parse_as(LessonText::Own, name, text)
}

/// A built-in lesson's file has the keys of messages in place of words.
pub fn parse_built_in(name: &str, text: &str) -> Result<Lesson, String> {
    parse_as(|key| LessonText::Key(key.into()), name, text)
}

/// A built-in lesson's file, with each key replaced by its words.
pub fn with_words(text: &str) -> String {
    let worded = |line: &str| -> Option<String> {
        let (field, key) = line.split_once(" = ")?;
        let words = match field {
            "title" | "reward" | "say" | "then" => language::lookup(key.trim_matches('"'))?,
            _ => return None,
        };
        Some(format!("{field} = {}", toml::Value::from(words)))
    };
    text.lines()
        .map(|line| worded(line).unwrap_or_else(|| line.to_owned()) + "\n")
        .collect()
}

fn parse_as(reading: Reading, name: &str, text: &str) -> Result<Lesson, String> {
    version::check(version::in_toml(text), FORMAT_VERSION).map_err(|newer| newer.to_string())?;
    let file = toml::from_str(text)
        .map_err(|error| (error.span().unwrap_or_default(), error.message().into()));
    file.and_then(|file| lesson(name, file, reading))
        .map_err(|(span, cause)| {
            let line = text
                .bytes()
                .take(span.start)
                .filter(|&byte| byte == b'\n')
                .count()
                + 1;
            let cause = cause.replace(char::is_control, " ");
            tr!(
                practise_file_line,
                line,
                cause = words::shortened(&cause, 400)
            )
        })
}

fn fault<T>(at: &Spanned<T>, cause: impl ToString) -> Fault {
    (at.span(), cause.to_string())
}

fn lesson(name: &str, file: LessonFile, reading: Reading) -> Result<Lesson, Fault> {
    if !(1..=MOST_STEPS).contains(&file.step.get_ref().len()) {
        return Err(fault(
            &file.step,
            tr!(practise_file_step_count, most = MOST_STEPS),
        ));
    }
    let medal = |text: &Text| {
        let is_named =
            |&piece: &Piece| names::piece_key(piece).eq_ignore_ascii_case(text.get_ref().trim());
        Piece::ALL
            .into_iter()
            .find(is_named)
            .ok_or_else(|| fault(text, tr!(practise_file_medal)))
    };
    Ok(Lesson {
        name: name.into(),
        title: reading(sentences(&file.title)?),
        reward: match &file.reward {
            Some(reward) => reading(sentences(reward)?),
            None => LessonText::Key(String::from("lessons_finished").into()),
        },
        medal: file.medal.as_ref().map_or(Ok(Piece::King), medal)?,
        leads_to_game: file.leads_to_game,
        steps: file
            .step
            .get_ref()
            .iter()
            .map(|spanned| step(spanned, reading))
            .collect::<Result<_, _>>()?,
    })
}

fn sentences(text: &Text) -> Result<String, Fault> {
    let words: Vec<&str> = text.get_ref().split_whitespace().collect();
    let ends = words
        .iter()
        .rev()
        .skip(1)
        .filter(|word| word.ends_with(['.', '!', '?']))
        .count();
    let tidy = words.join(" ");
    if tidy.is_empty() || ends >= MOST_SENTENCES || tidy.chars().count() > MOST_CHARACTERS {
        return Err(fault(
            text,
            tr!(practise_file_sentences, most = MOST_CHARACTERS),
        ));
    }
    Ok(tidy)
}

/// The items of a list, with spaces or commas between them.
fn items(text: &Text) -> impl Iterator<Item = &str> {
    text.get_ref()
        .split(|c: char| c.is_whitespace() || c == ',')
        .filter(|item| !item.is_empty())
}

fn squares(text: &Text) -> Result<BitBoard, Fault> {
    let square = |item: &str| {
        item.to_lowercase().parse::<Square>().map_err(|_| {
            fault(
                text,
                tr!(practise_file_not_a_square, text = format!("{item:?}")),
            )
        })
    };
    let squares: BitBoard = items(text).map(square).collect::<Result<_, _>>()?;
    if squares.is_empty() {
        Err(fault(text, tr!(practise_file_no_square)))
    } else {
        Ok(squares)
    }
}

fn pieces(step: &StepFile) -> Result<Pieces, Fault> {
    let mut pieces = [None; Square::NUM];
    for (color, text) in [
        (Color::White, &step.white),
        (Color::White, &step.blockers),
        (Color::Black, &step.black),
    ] {
        let Some(text) = text else { continue };
        for item in items(text) {
            let lower = item.to_lowercase();
            let placed = match lower.split_at_checked(lower.len().saturating_sub(2)) {
                Some(("", square)) => Some(Piece::Pawn).zip(square.parse().ok()),
                Some((letter, square)) => letter.parse().ok().zip(square.parse().ok()),
                None => None,
            };
            let (piece, square): (Piece, Square) = placed.ok_or_else(|| {
                fault(
                    text,
                    tr!(practise_file_not_a_piece, text = format!("{item:?}")),
                )
            })?;
            if !rules::can_stand(piece, square) {
                return Err(fault(text, tr!(practise_file_pawn_on_edge, square)));
            } else if pieces[square as usize].replace((color, piece)).is_some() {
                return Err(fault(text, tr!(practise_file_two_pieces, square)));
            }
        }
    }
    Ok(pieces)
}

/// The real position of a step, with Black's move before it.
fn game(step: &Spanned<StepFile>, pieces: Pieces) -> Result<Game, Fault> {
    let after = &step.get_ref().after;
    let mover = if after.is_some() {
        Color::Black
    } else {
        Color::White
    };
    let arrangement = Arrangement {
        pieces,
        mover,
        castling: [[true; 2]; Color::NUM],
        chess960: false,
    };
    let mut game = Game::new(arrangement.position().map_err(|error| {
        fault(
            step,
            tr!(practise_file_illegal_position, cause = error.to_string()),
        )
    })?);
    if let Some(after) = after {
        game.play_text(after.get_ref().trim())
            .map_err(|error| fault(after, error))?;
    }
    Ok(game)
}

fn course<T>(at: &Spanned<T>, step: &StepFile, stars: BitBoard) -> Result<Challenge, Fault> {
    let blockers = step
        .blockers
        .as_ref()
        .map_or(Ok(BitBoard::EMPTY), squares)?;
    let course = StarCourse::new(pieces(step)?, stars, blockers);
    if let Some(square) = stars
        .into_iter()
        .find(|&square| course.on(square).is_some())
    {
        return Err(fault(at, tr!(practise_file_hidden_star, square)));
    }
    match course.route().map_err(|cause| fault(at, cause))?.len() {
        0 => Err(fault(at, tr!(practise_file_nothing_to_take))),
        fewest => Ok(Challenge::Journey(course, fewest)),
    }
}

fn small_game(goal: &Spanned<Goal>, pieces: Pieces) -> Result<Challenge, Fault> {
    let game = SmallGame::new(pieces);
    let all = || pieces.iter().flatten();
    let has_pawn = all().any(|&(_, piece)| piece == Piece::Pawn);
    if all().count() > MOST_IN_SMALL_GAME || all().any(|&(_, piece)| piece == Piece::King) {
        Err(fault(
            goal,
            tr!(practise_file_game_too_large, most = MOST_IN_SMALL_GAME),
        ))
    } else if !has_pawn || game.finish().is_some() || game.squares_of(Color::Black).is_empty() {
        Err(fault(goal, tr!(practise_file_game_too_small)))
    } else {
        Ok(Challenge::Game(game))
    }
}

fn step(spanned: &Spanned<StepFile>, reading: Reading) -> Result<LessonStep, Fault> {
    let step = spanned.get_ref();
    let pieces = pieces(spanned.get_ref())?;
    let challenge = match (&step.stars, &step.goal, &step.answer, &step.click) {
        (Some(stars), None, None, None) => course(stars, step, squares(stars)?)?,
        (None, Some(goal), None, None) if *goal.get_ref() == Goal::TakeAll => {
            course(goal, step, BitBoard::EMPTY)?
        }
        (None, Some(goal), None, None) if *goal.get_ref() == Goal::SmallGame => {
            small_game(goal, pieces)?
        }
        (None, Some(goal), None, None) => {
            let game = game(spanned, pieces)?;
            if goal.get_ref().answers(game.board()).is_empty() {
                return Err(fault(goal, tr!(practise_file_goal_not_met)));
            }
            Challenge::Move(game, goal.get_ref().clone())
        }
        (None, None, Some(answer), None) => {
            let game = game(spanned, pieces)?;
            let moves = items(answer).map(|item| {
                notation::parse(game.board(), item).map_err(|error| fault(answer, error))
            });
            let goal = Goal::OneOf(moves.collect::<Result<_, _>>()?);
            if goal.answers(game.board()).is_empty() {
                return Err(fault(answer, tr!(practise_file_no_move)));
            }
            Challenge::Move(game, goal)
        }
        (None, None, None, Some(click)) => Challenge::Click(pieces, squares(click)?),
        _ => {
            return Err(fault(spanned, tr!(practise_file_one_challenge)));
        }
    };
    if let Some(after) = step.after.as_ref()
        && !matches!(challenge, Challenge::Move(..))
    {
        return Err(fault(after, tr!(practise_file_black_first)));
    }
    Ok(LessonStep {
        say: reading(sentences(&step.say)?),
        then: step.then.as_ref().map(sentences).transpose()?.map(reading),
        shows_how: step.shows_how,
        challenge,
    })
}
