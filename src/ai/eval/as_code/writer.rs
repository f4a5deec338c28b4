//! Writing tables for another program.

use std::path::Path;

use super::{Overrides, TablesReading, assemble, finds};
use crate::ai::eval::{Centipawns, Endings, TableSet, Tables};
use crate::chess::{Piece, names};

const TITLE: &str = "Piece-square tables from Paper Machine, in hundredths of a pawn.";
const CSV_HEADER: &str = "piece,phase,value,rank,a,b,c,d,e,f,g,h";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Toml,
    C,
    Rust,
    Python,
    Csv,
}

/// Whether a text is just what we would write of the tables in it. Any other code may be someone's program.
pub fn is_only_ours(text: &str) -> bool {
    let Ok(TablesReading { tables, .. }) =
        assemble::tables(finds(text), Overrides::AS_WRITTEN, None)
    else {
        return false;
    };
    let with_endings = Tables {
        endings: Endings::All,
        ..tables.clone()
    };
    Format::ALL
        .iter()
        .any(|format| format.write(&tables) == text || format.write(&with_endings) == text)
}

impl Format {
    pub const ALL: [Self; 5] = [Self::C, Self::Rust, Self::Python, Self::Csv, Self::Toml];

    pub fn name(self) -> &'static str {
        ["TOML", "C", "Rust", "Python", "CSV"][self as usize]
    }

    /// The format that a file's name asks for. A name that asks for none gets TOML.
    pub fn of_path(path: &Path) -> Result<Self, String> {
        match path
            .extension()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase()
            .as_str()
        {
            "c" | "h" | "cc" | "cpp" | "hpp" => Ok(Self::C),
            "rs" => Ok(Self::Rust),
            "py" => Ok(Self::Python),
            "csv" => Ok(Self::Csv),
            ending @ ("java" | "js" | "ts" | "json") => {
                Err(tr!(evaluators_code_bad_ending, ending))
            }
            _ => Ok(Self::Toml),
        }
    }

    /// What this format leaves out of these tables, if anything. It is a comment in the code, so it is in English.
    pub fn loss(self, tables: &Tables) -> Option<&'static str> {
        (self != Self::Toml && (tables.endings != Endings::Nothing || !tables.terms.is_empty()))
            .then_some("Terms and the rules for endings are not tables, so they are left out.")
    }

    pub fn write(self, tables: &Tables) -> String {
        let stages = match tables.opening == tables.endgame {
            true => vec![("", &tables.opening)],
            false => vec![("mg_", &tables.opening), ("eg_", &tables.endgame)],
        };
        let comment = match self {
            Self::Toml => return tables.to_string(),
            Self::Csv => return csv(&stages),
            Self::Python => "#",
            Self::C | Self::Rust => "//",
        };
        let mut lines = vec![
            TITLE,
            "Each table is White's, from a8 to h1. For Black, look up square ^ 56.",
            "The values are in the order pawn, knight, bishop, rook, queen, king.",
        ];
        lines.extend((stages.len() > 1).then_some("Blend mg into eg as the pieces leave: a minor piece counts 1, a rook 2 and a queen 4, out of 24."));
        lines.extend(self.loss(tables));
        let mut text: String = lines
            .iter()
            .map(|line| format!("{comment} {line}\n"))
            .collect();
        for (prefix, set) in stages {
            text += &self.array(&format!("{prefix}piece_values"), &set.values);
            for piece in Piece::ALL {
                text += &self.array(
                    &format!("{prefix}{}_table", names::piece_key(piece)),
                    set.grids[piece as usize].as_flattened(),
                );
            }
        }
        text
    }

    fn array(self, name: &str, numbers: &[Centipawns]) -> String {
        let row = |row: &[Centipawns]| {
            row.iter().fold("   ".to_owned(), |text, number| {
                format!("{text} {number:4},")
            }) + "\n"
        };
        let (rows, count, upper): (String, _, _) = (
            numbers.chunks(8).map(row).collect(),
            numbers.len(),
            name.to_uppercase(),
        );
        match self {
            Self::Rust => {
                format!("\n#[rustfmt::skip]\npub const {upper}: [i32; {count}] = [\n{rows}];\n")
            }
            Self::Python => format!("\n{upper} = [\n{rows}]\n"),
            _ => format!("\nconst int {name}[{count}] = {{\n{rows}}};\n"),
        }
    }
}

fn csv(stages: &[(&str, &TableSet)]) -> String {
    let mut text = format!("{CSV_HEADER}\n");
    for (&(_, set), phase) in stages.iter().zip(if stages.len() > 1 {
        ["opening", "endgame"]
    } else {
        ["both"; 2]
    }) {
        for piece in Piece::ALL {
            for (row, rank) in set.grids[piece as usize].iter().zip((1..=8).rev()) {
                let cells = row.map(|cell| cell.to_string()).join(",");
                text += &format!(
                    "{},{phase},{},{rank},{cells}\n",
                    names::piece_key(piece),
                    set.value(piece)
                );
            }
        }
    }
    text
}
