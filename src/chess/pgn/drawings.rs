//! Arrows and circles, as chess sites keep them in comments: `[%cal Ge2e4,Rd1h5]` and `[%csl Gd4]`.

use super::comment_commands::{command, set_command};
use crate::chess::Square;

/// No more than this many are read from one comment.
const MOST: usize = 200;

/// An arrow, or a circle if both of its squares are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drawing {
    /// The colour's initial: `G`, `R`, `B` or `Y`.
    pub colour: char,
    pub squares: [Square; 2],
}

pub fn read(comment: &str) -> Vec<Drawing> {
    let parse = |text: &str| {
        let (colour, squares) = text.trim().split_at_checked(1)?;
        let (from, to) = squares.split_at_checked(2)?;
        let from = from.parse().ok()?;
        Some(Drawing {
            colour: colour.parse().ok()?,
            squares: [
                from,
                if to.is_empty() {
                    from
                } else {
                    to.parse().ok()?
                },
            ],
        })
    };
    let lists = ["csl", "cal"]
        .into_iter()
        .filter_map(|name| command(comment, name));
    lists
        .flat_map(|list| list.split(',').take(MOST))
        .filter_map(parse)
        .collect()
}

pub fn write(comment: &mut String, drawings: &[Drawing]) {
    for (name, length) in [("csl", 1), ("cal", 2)] {
        let of_kind = drawings
            .iter()
            .filter(|drawing| (drawing.squares[0] == drawing.squares[1]) == (length == 1));
        let text = |drawing: &Drawing| {
            drawing.squares[..length]
                .iter()
                .fold(drawing.colour.to_string(), |text, square| {
                    format!("{text}{square}")
                })
        };
        let list = of_kind.map(text).collect::<Vec<_>>().join(",");
        set_command(comment, name, (!list.is_empty()).then_some(&list));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn drawings_are_read_and_replaced_and_the_words_are_kept() {
        let mut comment = "A plan [%cal Ge2e4, Rd1h5,é,Gz9z9] for White. [%csl Yd4]".to_owned();
        let drawings = read(&comment);
        assert_eq!(drawings.len(), 3);
        write(&mut comment, &drawings[..2]);
        assert_eq!(comment, "A plan for White. [%csl Yd4] [%cal Ge2e4]");
        write(&mut comment, &[]);
        assert_eq!(comment, "A plan for White.");
    }
}
