//! Finding tables and piece values in the tree of a source file.

use super::label::{TableLabel, TableStage};
use super::layout::{self, Cell};
use super::tokens::{CodeToken, Lined};
use super::{Find, places};
use crate::chess::Piece;

/// A list with a piece's name and this many numbers was meant for a table.
const NEARLY_A_TABLE: std::ops::RangeInclusive<usize> = 56..=72;
/// How many tables one flat list may hold: six pieces, perhaps with an empty square, in one phase or two.
const TABLES_IN_A_LIST: [usize; 6] = [6, 12, 7, 14, 13, 2];
/// The keys whose value says what the lists beside them are for, as in `{"piece": "rook", "table": […]}`.
const DESCRIBING_KEYS: [&str; 5] = ["piece", "name", "type", "phase", "stage"];

pub fn finds(tokens: Vec<Lined>) -> Vec<Find> {
    let mut finds = Vec::new();
    among(&tokens, &TableLabel::default(), &mut finds);
    finds
}

fn is_data((token, _): &&Lined) -> bool {
    !matches!(token, CodeToken::Comment(_) | CodeToken::Separator)
}

fn cell(entry: &[&Lined]) -> Option<Cell> {
    let &&(_, line) = entry.first()?;
    let (number, endgame) = match entry {
        [(CodeToken::Number(number), _)] => (Some(*number), None),
        [(CodeToken::Word(_), _)] => (None, None),
        [names @ .., (CodeToken::List(_, pair), _)]
            if names
                .iter()
                .all(|(name, _)| matches!(name, CodeToken::Word(_))) =>
        {
            match pair.iter().filter(is_data).collect::<Vec<_>>()[..] {
                [
                    &(CodeToken::Number(opening), _),
                    &(CodeToken::Number(endgame), _),
                ] => (Some(opening), Some(endgame)),
                _ => return None,
            }
        }
        _ => return None,
    };
    Some(Cell {
        number,
        endgame,
        line,
    })
}

/// The entries of a flat list. Numbers need no commas between them.
fn cells(list: &[Lined]) -> Option<Vec<Cell>> {
    let mut cells = Vec::new();
    for between_commas in list.split(|(token, _)| matches!(token, CodeToken::Separator)) {
        let data: Vec<&Lined> = between_commas.iter().filter(is_data).collect();
        for entry in data.split_inclusive(|(token, _)| !matches!(token, CodeToken::Word(_))) {
            cells.push(cell(entry)?);
        }
    }
    Some(cells)
}

/// The entries of a flat list, or of a list of rows.
fn entries(list: &[Lined]) -> Option<Vec<Cell>> {
    cells(list).or_else(|| {
        let row = |(token, _): &Lined| match token {
            CodeToken::List(_, row) => cells(row),
            _ => None,
        };
        layout::joined(
            list.iter()
                .filter(is_data)
                .map(row)
                .collect::<Option<_>>()?,
        )
    })
}

/// Adds the numbers as one find, or as two if they are pairs.
fn add(finds: &mut Vec<Find>, label: TableLabel, line: usize, cells: &[Cell]) {
    let Some(opening) = cells.iter().map(|cell| cell.number).collect() else {
        return;
    };
    let mut add = |stage, numbers| {
        finds.push(Find {
            label: TableLabel {
                stage,
                ..label.clone()
            },
            line,
            numbers,
        })
    };
    if cells.iter().any(|cell| cell.endgame.is_some()) {
        // Among pairs, a plain number serves for both phases.
        let endgame = cells.iter().filter_map(|cell| cell.endgame.or(cell.number));
        add(Some(TableStage::Opening), opening);
        add(Some(TableStage::Endgame), endgame.collect());
    } else {
        add(label.stage, opening);
    }
}

/// Adds a list of the pieces' values, if that is what it is. It may begin with an empty square, and go on with
/// Black's values.
fn add_values(finds: &mut Vec<Find>, label: &TableLabel, line: usize, cells: &[Cell]) {
    let skipped = usize::from(cells[0].number.is_none_or(|number| number == 0.0));
    let numbers = cells[skipped..].iter().take(5).map(|cell| cell.number);
    let numbers: Vec<f64> = numbers.flatten().collect();
    let [pawn, _, _, _, queen] = numbers[..] else {
        return;
    };
    if queen <= 4.0 * pawn || numbers.iter().any(|&number| number > queen) {
        return;
    }
    for (piece, value) in Piece::ALL.into_iter().zip(cells[skipped..].chunks(1)) {
        add(
            finds,
            TableLabel {
                piece: Some(piece),
                ..label.clone()
            },
            line,
            value,
        );
    }
}

/// Adds the tables that stand one after another in a flat list, each named by the comments above it.
fn add_several(finds: &mut Vec<Find>, list: &[Lined], outer: &TableLabel, cells: &[Cell]) {
    let cut = |size: usize| -> Option<Vec<Vec<Cell>>> {
        let count = cells.len() / size;
        let fits = count * size == cells.len() && TABLES_IN_A_LIST.contains(&count);
        let fits = fits && (count == 2) == outer.piece.is_some();
        fits.then(|| {
            cells
                .chunks(size)
                .map(|table| layout::squares(table, outer.piece))
                .collect()
        })?
    };
    let on_first_line = cells
        .iter()
        .take_while(|cell| cell.line == cells[0].line)
        .count();
    let mut sizes = layout::SIZES;
    if on_first_line == 4 && cells[0].endgame.is_none() {
        sizes.reverse();
    }
    let Some(tables) = sizes.into_iter().find_map(cut) else {
        return;
    };
    let mut comments = list
        .iter()
        .filter_map(|(token, line)| match token {
            CodeToken::Comment(text) => Some((text, *line)),
            _ => None,
        })
        .peekable();
    let mut headings = Headings::default();
    let mut siblings = Vec::new();
    for table in tables {
        let line = table[0].line;
        while let Some((text, _)) = comments.next_if(|&(_, own_line)| own_line <= line) {
            headings.read(text);
        }
        let first = finds.len();
        // Whatever else its comment says, a table in such a list is one of the set.
        let own = TableLabel {
            strange_words: 0,
            ..headings.take()
        };
        add(finds, own.within(outer), line, &table);
        siblings.push(first..finds.len());
    }
    places::name_by_place(finds, &siblings);
}

/// Looks at a list that has been given this label.
fn in_list(list: &[Lined], line: usize, label: TableLabel, finds: &mut Vec<Find>) {
    let Some(cells) = entries(list) else {
        return among(list, &label, finds);
    };
    if let Some(squares) = layout::squares(&cells, label.piece) {
        return add(finds, label, line, &squares);
    }
    match (cells.len(), label.piece) {
        (count, Some(_)) if NEARLY_A_TABLE.contains(&count) => add(finds, label, line, &cells),
        (5..=16, None) if label.is_value => add_values(finds, &label, line, &cells),
        (2, Some(_))
            if label.is_value && label.strange_words == 0 && cells[0].endgame.is_none() =>
        {
            add(
                finds,
                label,
                line,
                &[Cell {
                    endgame: cells[1].number,
                    ..cells[0]
                }],
            )
        }
        // Its entries may be pairs with names of their own, as in `{PAWN(82, 94), …}`.
        (..=16, _) => among(list, &label, finds),
        _ => add_several(finds, list, &label, &cells),
    }
}

/// What the comments so far say of the next list.
#[derive(Default)]
struct Headings {
    next: TableLabel,
    /// A phase that a comment has named by itself holds until another does.
    section: TableLabel,
}

impl Headings {
    fn read(&mut self, text: &str) {
        let said = TableLabel::of(text);
        if said.strange_words > 1 || !said.says_anything() {
            return;
        }
        if said.piece.is_none() && said.stage.is_some() {
            self.section = TableLabel {
                stage: said.stage,
                ..TableLabel::default()
            };
        }
        self.next = said;
    }

    fn peek(&self) -> TableLabel {
        self.next.within(&self.section)
    }

    fn take(&mut self) -> TableLabel {
        let label = self.peek();
        self.next = TableLabel::default();
        label
    }
}

/// The label of an index such as `[KNIGHT]` or `[MG]`, if the list is one.
fn index(bracket: char, list: &[Lined]) -> Option<TableLabel> {
    match list {
        [.., (CodeToken::Word(word), _)] if bracket == '[' && list.len() <= 2 && word.len() > 1 => {
            Some(TableLabel::of(word)).filter(|label| {
                label.strange_words == 0
                    && !word.contains('_')
                    && (label.piece.is_some() || label.stage.is_some())
            })
        }
        _ => None,
    }
}

/// The comment just inside a list's bracket, unless it only heads the first of several pieces there.
fn title(list: &[Lined], line: usize) -> Option<&str> {
    let names_a_piece = |(token, _): &Lined| matches!(token, CodeToken::Comment(text) if TableLabel::of(text).piece.is_some());
    match list {
        [(CodeToken::Comment(text), own_line), rest @ ..]
            if *own_line == line && !rest.iter().any(names_a_piece) =>
        {
            Some(text)
        }
        _ => None,
    }
}

/// The label of a small object, with what its describing keys say.
fn described(object: &[Lined], label: &TableLabel) -> TableLabel {
    const MOST_TOKENS: usize = 40;
    let mut label = label.clone();
    if object.len() > MOST_TOKENS {
        return label;
    }
    for pair in object.windows(2) {
        if let [(CodeToken::Word(key), _), (CodeToken::Word(value), _)] = pair
            && DESCRIBING_KEYS.contains(&key.as_str())
        {
            let said = TableLabel::of(value);
            if said.strange_words == 0 {
                label = said.within(&label);
            }
        }
    }
    label
}

/// Goes through statements or entries, and gives each list or number the name that stands before it.
fn among(tokens: &[Lined], outer: &TableLabel, finds: &mut Vec<Find>) {
    let outer = &described(tokens, outer);
    let mut name = None::<TableLabel>;
    let mut headings = Headings::default();
    let mut siblings = Vec::new();
    let mut bare = Vec::new();
    for (at, &(ref token, line)) in tokens.iter().enumerate() {
        match token {
            CodeToken::Word(word) => {
                // The name may come before its type or after it.
                let weight = |label: &TableLabel| {
                    (
                        label.piece.is_some() || label.stage.is_some(),
                        label.says_anything(),
                    )
                };
                let new = TableLabel::of(word);
                name = name.filter(|old| weight(old) > weight(&new)).or(Some(new));
            }
            CodeToken::Comment(text) => headings.read(text),
            CodeToken::Separator => name = None,
            CodeToken::Operator => {}
            &CodeToken::Number(number) => {
                let is_alone = !matches!(tokens.get(at + 1), Some((CodeToken::Operator, _)));
                let own = name.take().filter(|own| own.strange_words == 0 && is_alone);
                let cell = [Cell {
                    number: Some(number),
                    endgame: None,
                    line,
                }];
                match own
                    .map(|own| own.within(outer))
                    .filter(|label| label.piece.is_some())
                {
                    Some(label) if label.is_value => add(finds, label, line, &cell),
                    // A small number under a piece's name alone is its number in an enumeration.
                    Some(label) if number >= 20.0 => add(&mut bare, label, line, &cell),
                    _ => {}
                }
            }
            &CodeToken::List(bracket, ref list)
                if name.is_some()
                    && let Some(index) = index(bracket, list) =>
            {
                name = name.map(|name| index.within(&name));
            }
            &CodeToken::List(bracket, ref list) => {
                if let Some(title) = title(list, line) {
                    headings.read(title);
                }
                let mut own = name.clone().unwrap_or_default();
                // That a function is about values does not make one of each number in it.
                own.is_value &= !(bracket == '{'
                    && at > 0
                    && matches!(tokens[at - 1].0, CodeToken::List('(', _)));
                let said = headings.peek();
                if said.piece.is_none() || own.piece.or(outer.piece).is_none() {
                    own = own.within(&said);
                }
                let first = finds.len();
                in_list(list, line, own.within(outer), finds);
                if finds.len() > first {
                    siblings.push(first..finds.len());
                    name = None;
                    headings.take();
                }
            }
        }
    }
    places::name_by_place(finds, &siblings);
    // One `N = 64` is no knight's value, but a number for nearly every piece is.
    let has_bare = |&&piece: &&Piece| bare.iter().any(|find| find.label.piece == Some(piece));
    if Piece::ALL.iter().filter(has_bare).count() >= 4 {
        finds.extend(bare);
    }
}
