//! What a name such as `mg_pawn_table` or `'N'` says about the numbers under it.

use crate::chess::{Color, Piece, Square, names};

const OPENING: [&str; 11] = [
    "o",
    "mg",
    "mid",
    "middle",
    "midgame",
    "middlegame",
    "opening",
    "op",
    "early",
    "start",
    "m",
];
const MOST_RUN_TOGETHER: usize = 4;
const ENDGAME: [&str; 6] = ["eg", "end", "endgame", "ending", "late", "e"];
const VALUE: [&str; 9] = [
    "value", "values", "val", "vals", "material", "worth", "weight", "weights", "score",
];
/// The words that say nothing about which table it is.
const PLAIN: [&str; 28] = [
    "placement",
    "half",
    "phase",
    "both",
    "table",
    "tables",
    "pst",
    "psts",
    "psqt",
    "psq",
    "piece",
    "pieces",
    "square",
    "squares",
    "sq",
    "game",
    "eval",
    "position",
    "positions",
    "positional",
    "pos",
    "bonus",
    "scores",
    "map",
    "pesto",
    "pcsq",
    "weights",
    "values",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableStage {
    Opening,
    Endgame,
}

#[derive(Clone, Debug, Default)]
pub struct TableLabel {
    pub text: String,
    pub piece: Option<Piece>,
    pub stage: Option<TableStage>,
    pub color: Option<Color>,
    pub is_value: bool,
    /// How many of its words suggest something else, as `passed` does in `passed_pawn_table`.
    pub strange_words: usize,
    /// Whether the piece or the stage comes only from its place among its neighbours.
    pub is_guessed: bool,
}

/// The words of an identifier or a phrase, in lower case.
fn words(text: &str) -> Vec<String> {
    let letters: Vec<char> = text.chars().take(200).collect();
    let mut spaced = String::new();
    for (at, letter) in letters.iter().enumerate() {
        // A word starts at each capital of `pawnTable`, and at the last of the three in `EGPawn`.
        let follows_lower = at > 0 && letters[at - 1].is_lowercase();
        let leads_word = letters
            .get(at + 1..at + 3)
            .is_some_and(|next| next.iter().all(|c| c.is_lowercase()));
        if letter.is_uppercase() && (follows_lower || leads_word) {
            spaced.push(' ');
        }
        spaced.extend(letter.to_lowercase());
    }
    let words = spaced
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty());
    words
        .flat_map(|word| run_together(word, MOST_RUN_TOGETHER).unwrap_or(vec![word]))
        .map(String::from)
        .collect()
}

/// The words that we know in one such as `egpst` or `mgpawntable`, if it is made of nothing else.
fn run_together(text: &str, most: usize) -> Option<Vec<&'static str>> {
    if text.is_empty() {
        return Some(Vec::new());
    }
    let known = [
        &OPENING[..],
        &ENDGAME,
        &VALUE,
        &PLAIN,
        &Piece::ALL.map(names::piece_key),
        &["white", "black"],
    ]
    .concat();
    let ways = known
        .into_iter()
        .filter(|word| word.len() > 1)
        .filter_map(|word| {
            let rest = run_together(text.strip_prefix(word)?, most.checked_sub(1)?)?;
            Some([vec![word], rest].concat())
        });
    ways.min_by_key(Vec::len)
}

impl TableLabel {
    pub fn of(text: &str) -> Self {
        let mut label = Self {
            text: text.chars().filter(|c| !c.is_control()).take(60).collect(),
            ..Self::default()
        };
        let words = words(text);
        for word in words.iter() {
            label.take_in(word);
        }
        // A name with a square in it, such as `F3_KNIGHT`, is that of a special bonus.
        let is_square = |part: &str| part.to_lowercase().parse::<Square>().is_ok();
        label.strange_words += label
            .text
            .split(|c: char| !c.is_alphanumeric())
            .filter(|part| is_square(part))
            .count();
        // A letter names the piece only where no word does. Beside another, `b` is for Black.
        let mut letters: Vec<char> = words
            .iter()
            .filter(|word| matches!(word.as_bytes(), [_] | [b'w' | b'b', _]))
            .flat_map(|word| word.chars())
            .collect();
        letters.retain(|&letter| "wpnbrqk".contains(letter));
        // In a name such as `kt1b`, whose other word means nothing to us, neither does the letter.
        let is_cryptic = |word: &String| {
            word.len() == 2
                && !(word.starts_with(['w', 'b']) && word.ends_with(|c| "pnbrqk".contains(c)))
                && run_together(word, 1).is_none()
        };
        if words.iter().any(is_cryptic) {
            letters.clear();
        }
        match (label.piece, &letters[..]) {
            (None, &[side @ ('w' | 'b'), letter]) | (None, &[letter, side @ ('w' | 'b')])
                if letter != 'w' =>
            {
                label.piece = letter.try_into().ok();
                label.color = side.try_into().ok();
            }
            (Some(_), &[side @ ('w' | 'b')]) | (None, &[side @ 'w']) => {
                label.color = side.try_into().ok()
            }
            (None, &[letter]) => label.piece = letter.try_into().ok(),
            _ => {}
        }
        label
    }

    fn take_in(&mut self, word: &str) {
        let piece = Piece::ALL
            .into_iter()
            .find_map(|piece| Some((piece, word.strip_prefix(names::piece_key(piece))?)));
        self.is_value |= VALUE.contains(&word);
        match (word, piece) {
            // The words may run together, as in `knightstable`.
            (_, Some((piece, rest))) => {
                self.piece = Some(piece);
                self.take_in(match rest.strip_prefix('s') {
                    Some(singular) if !PLAIN.contains(&rest) => singular,
                    _ => rest,
                });
            }
            ("white", _) => self.color = Some(Color::White),
            ("black", _) => self.color = Some(Color::Black),
            _ if OPENING.contains(&word) => self.stage = Some(TableStage::Opening),
            _ if ENDGAME.contains(&word) => self.stage = Some(TableStage::Endgame),
            _ => {
                self.strange_words +=
                    usize::from(word.len() > 2 && !PLAIN.contains(&word) && !VALUE.contains(&word))
            }
        }
    }

    pub fn says_anything(&self) -> bool {
        self.piece.is_some() || self.stage.is_some() || self.color.is_some() || self.is_value
    }

    /// This label, with what it leaves unsaid taken from the one around it.
    pub fn within(&self, outer: &Self) -> Self {
        let is_for_black = self.piece.is_some()
            && outer.piece == Some(Piece::Bishop)
            && !outer.text.to_lowercase().contains("bishop");
        Self {
            text: if self.says_anything() || outer.text.is_empty() {
                &self.text
            } else {
                &outer.text
            }
            .clone(),
            piece: self.piece.or(outer.piece),
            stage: self.stage.or(outer.stage),
            color: self
                .color
                .or(outer.color)
                .or(is_for_black.then_some(Color::Black)),
            is_value: self.is_value || outer.is_value,
            strange_words: if self.piece.is_some() {
                self.strange_words
            } else {
                outer.strange_words
            },
            is_guessed: self.is_guessed || outer.is_guessed,
        }
    }
}
