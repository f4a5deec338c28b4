//! CSV as spreadsheets save and open it. They may put semicolons or tabs in place of its commas.

use std::io::{self, BufRead, Read, Take};

use csv::{Reader, ReaderBuilder, StringRecord, Terminator, WriterBuilder};

use super::decode::Utf8;

const LONGEST_ROW: u64 = 64 << 10;
/// Excel reads a file as UTF-8 only if it starts with this.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// The first row of a file of standings, by which one is told from a user's own spreadsheet.
pub const STANDINGS_HEADING: [&str; 5] = ["name", "games", "points", "elo", "elo_error"];

/// The words that a spreadsheet takes for true and false, in English and in the commonest other languages.
const TRUTH_VALUES: &str =
    "true false wahr falsch vrai faux verdadero verdadeiro falso vero waar onwaar";
const MONTHS: &str = "january february march april may june july august september october november december \
    januar februar märz mrz mai juni juli oktober dezember \
    janvier février mars avril juin juillet août septembre octobre novembre décembre \
    enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre";

/// Puts an apostrophe before a text that a spreadsheet would take for a formula, a number, a date or a truth value.
pub fn as_text(text: &str) -> String {
    let plain = text.trim().to_lowercase();
    // The letters may be those of a month, of a time such as "5 pm", or of an exponent.
    let is_part_of_figure = |word: &str| {
        let is_month = |month: &str| word.chars().count() >= 3 && month.starts_with(word);
        ["", "am", "pm", "a", "p", "e", "t"].contains(&word) || MONTHS.split(' ').any(is_month)
    };
    let is_figure = plain.contains(|c: char| c.is_ascii_digit())
        && plain
            .split(|c: char| !c.is_alphabetic())
            .all(is_part_of_figure);
    let is_formula = plain.starts_with(['=', '+', '-', '@', '#']);
    if is_figure || is_formula || TRUTH_VALUES.split(' ').any(|word| word == plain) {
        format!("'{text}")
    } else {
        text.into()
    }
}

/// A whole file. Users' text must have been through [`as_text`].
pub fn write<const N: usize>(
    heading: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
) -> Vec<u8> {
    let mut file = Vec::from(BYTE_ORDER_MARK);
    let mut writer = WriterBuilder::new()
        .terminator(Terminator::CRLF)
        .from_writer(&mut file);
    // Writing to memory cannot fail.
    _ = writer.write_record(heading);
    for row in rows {
        _ = writer.write_record(row);
    }
    drop(writer);
    file
}

pub struct Rows<R> {
    /// The limit is set afresh for each row, so that a file with no line ends cannot fill the memory.
    reader: Reader<Take<Utf8<R>>>,
    row: StringRecord,
}

impl<R: Read> Rows<R> {
    pub fn new(source: R) -> io::Result<Self> {
        let mut text = Utf8::new(source);
        let start = text.fill_buf()?;
        let uses = |delimiter: &u8| start.iter().filter(|&byte| byte == delimiter).count();
        let delimiter = b"\t;,".iter().copied().max_by_key(uses).unwrap_or(b',');
        let reader = ReaderBuilder::new()
            .delimiter(delimiter)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.take(0));
        Ok(Self {
            reader,
            row: StringRecord::new(),
        })
    }

    /// The number of the next row's last line, and its fields without the spaces around them.
    pub fn next(&mut self) -> io::Result<Option<(u64, Vec<&str>)>> {
        self.reader.get_mut().set_limit(LONGEST_ROW);
        let first_line = self.reader.position().line();
        let has_row = self.reader.read_record(&mut self.row)?;
        if self.reader.get_ref().limit() == 0 {
            return Err(io::Error::other(tr!(file_long_line, line = first_line)));
        }
        // A row that ends the file has no line end for the reader to count.
        let line = (self.reader.position().line() - 1).max(first_line);
        Ok(has_row.then(|| (line, self.row.iter().map(str::trim).collect())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_spreadsheet_would_convert_is_marked() {
        for name in [
            "TRUE",
            "falsch",
            "Jan 5",
            "5-Mar",
            "Sept 2026",
            "1e5",
            "3 pm",
            "007",
            "=1+1",
            "#N/A",
        ] {
            assert_eq!(as_text(name), format!("'{name}"));
        }
        for name in ["Müller", "Jan", "Mark 2", "Stockfish 15", "Nan", "Truman"] {
            assert_eq!(as_text(name), name);
        }
    }

    #[test]
    fn a_written_file_is_marked_as_utf8_and_reads_back() {
        let names = ["Müller, \"Max\"", "a\nb"].map(String::from);
        let file = write(["one", "two"], [names.clone()].into_iter());
        assert!(file.starts_with(b"\xef\xbb\xbfone,two\r\n"));
        let mut rows = Rows::new(&file[..]).unwrap();
        rows.next().unwrap();
        assert_eq!(rows.next().unwrap().unwrap().1, names);
    }

    #[test]
    fn an_endless_row_is_refused() {
        let error = Rows::new(io::repeat(b'a')).unwrap().next().unwrap_err();
        assert_eq!(error.to_string(), "line 1 is longer than 64 kB");
    }
}
