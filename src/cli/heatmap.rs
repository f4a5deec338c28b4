//! `papermachine heatmap`.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use serde_json::{Map, Value, json};

use super::outcome::CommandResult;
use super::position::PositionArguments;
use crate::ai::eval::{Heatmap, Phase};
use crate::ai::stop_flag::StopFlag;
use crate::chess::{Color, File, Piece, Rank, Square, names};
use crate::model::tables::average;
use crate::picture::board::{self, BoardDrawing};
use crate::picture::heat_layer::{HeatLayer, Unit};
use crate::picture::{self};
use crate::store::{FileKind, Output};

#[derive(clap::Args)]
pub struct Arguments {
    /// The evaluator, or a tables file
    #[arg(long, value_name = "NAME", default_value = "pst")]
    eval: String,
    /// pawn, knight, bishop, rook, queen or king
    #[arg(long)]
    piece: String,
    /// white or black
    #[arg(long, default_value = "white")]
    color: String,
    #[command(flatten)]
    position: PositionArguments,
    /// Average the derived maps of many positions from games, and blend them for this one's phase
    #[arg(long)]
    average: bool,
    /// Write a picture: FILE.png or FILE.svg
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> CommandResult {
    let evaluator = super::player::parse_evaluator(&arguments.eval)?;
    let piece = named(&arguments.piece, Piece::ALL, names::piece_key)?;
    let color = named(&arguments.color, Color::ALL, names::side_tag)?;
    let game = arguments.position.game()?;
    let map = match arguments.average {
        true => average::tables(&evaluator, &StopFlag::default()).map(
            Phase::of(game.board()),
            color,
            piece,
        ),
        false => evaluator.heatmap(game.position(), color, piece),
    };
    evaluator
        .failure()
        .map_or(Ok(()), |failure| Err(format!("{evaluator}: {failure}")))?;
    let derived = if map.derived {
        ", derived for this position"
    } else if arguments.average {
        ", averaged"
    } else {
        ""
    };
    let title = format!(
        "{} {}: {}{derived}",
        names::side_tag(color),
        names::piece_key(piece),
        evaluator.phrase()
    );
    if let Some(path) = &arguments.out {
        let mut drawing = BoardDrawing::new(&title);
        drawing.heat = Some(HeatLayer {
            unit: Unit::Entries,
            ..HeatLayer::of(&map, map.scale())
        });
        let picture = picture::encode(path, &board::svg(&drawing))?;
        Output::new(path, FileKind::Picture)?.write(picture)?;
    }
    if arguments.json {
        let squares: Map<String, Value> = Square::ALL
            .into_iter()
            .map(|square| (square.to_string(), map.at(square).into()))
            .collect();
        let [lost, seldom_seen] = [map.lost, map.seldom_seen].map(|marked| {
            marked
                .iter()
                .map(|square| square.to_string())
                .collect::<Value>()
        });
        writeln!(
            out,
            "{}",
            json!({"squares": squares, "derived": map.derived, "lost": lost, "seldom_seen": seldom_seen})
        )?;
    } else if arguments.out.is_none() {
        let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        writeln!(out, "{title}")?;
        write_grid(
            out,
            &map,
            !is_set("NO_COLOR") && (io::stdout().is_terminal() || is_set("CLICOLOR_FORCE")),
        )?;
    }
    Ok(())
}

fn named<T: Copy, const N: usize>(
    text: &str,
    all: [T; N],
    name: fn(T) -> &'static str,
) -> Result<T, String> {
    all.into_iter()
        .find(|&each| name(each).eq_ignore_ascii_case(text))
        .ok_or_else(|| {
            format!(
                "{text:?} is not one of {}",
                all.map(name).join(", ").to_lowercase()
            )
        })
}

fn write_grid(out: &mut impl Write, map: &Heatmap, coloured: bool) -> io::Result<()> {
    let layer = HeatLayer::of(map, map.scale());
    for rank in Rank::ALL.into_iter().rev() {
        write!(out, "{rank} ")?;
        for square in File::ALL.map(|file| Square::new(file, rank)) {
            match map.at(square) {
                _ if map.lost.has(square) => write!(out, "{:>5} ", "x")?,
                Some(value) if coloured => {
                    let [ink, fill] = [layer.ink(square), layer.color(square).unwrap_or_default()]
                        .map(|[red, green, blue]| format!("2;{red};{green};{blue}"));
                    write!(out, "\x1b[38;{ink};48;{fill}m{value:>5} \x1b[0m")?;
                }
                Some(value) => write!(out, "{value:>5} ")?,
                None => write!(out, "{:>5} ", ".")?,
            }
        }
        writeln!(out)?;
    }
    writeln!(
        out,
        "  {}",
        File::ALL.map(|file| format!("    {file}")).join(" ")
    )
}
