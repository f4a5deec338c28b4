//! Sharing the games of a file out among the cores.

use std::io::Read;

use rayon::prelude::*;

use super::{Bookmark, Games, finish};
use crate::chess::pgn::draft::Draft;
use crate::chess::pgn::{PgnError, Record, extent};

impl<R: Read> Games<R> {
    /// Yields what `work` makes of each game, in order. The games are read on all cores.
    pub fn map_on_all_cores<T: Send>(
        mut self,
        work: impl Fn(Record) -> T + Sync,
    ) -> impl Iterator<Item = Result<T, PgnError>> {
        let batch = move || {
            // A game on its own refills the buffer when that is needed.
            let mut games = vec![self.next()?.map(&work)];
            let text = &self.buffer[self.used..];
            let parts = extent::likely_parts(text, 2 * rayon::current_num_threads());
            let length = if parts.is_empty() {
                text.len()
            } else {
                parts.iter().map(|part| part.len()).sum()
            };
            let end = self.place.offset + length as u64;
            let read: Vec<_> = parts
                .par_iter()
                .map(|part| read_part(part, &work))
                .collect();
            for (part, (mut read, length)) in parts.into_iter().zip(read) {
                for error in &mut read {
                    if let Err(PgnError::InGame { game, line, .. }) = error {
                        *game += self.place.games_before;
                        *line += self.place.lines_before;
                    }
                }
                self.used += length;
                self.place = self.place.after(&part[..length], read.len());
                games.append(&mut read);
                if length < part.len() {
                    break;
                }
            }
            // Where a cut was not between two games, the rest is read on this core.
            while self.place.offset < end
                && let Some(game) = self.next()
            {
                games.push(game.map(&work));
            }
            Some(games)
        };
        std::iter::from_fn(batch).flatten()
    }
}

/// Reads the games of a part of the text, as far as what follows it could not change them. Returns them, with their
/// faults located from the part's start, and their length.
fn read_part<T>(part: &str, work: impl Fn(Record) -> T) -> (Vec<Result<T, PgnError>>, usize) {
    let mut games = Vec::new();
    let [mut place, mut sure] = [Bookmark::default(); 2];
    loop {
        let text = &part[place.offset as usize..];
        let mut draft = Draft::default();
        let extent = extent::walk(text, |at, token| draft.take(at, token));
        if extent.start.is_none() {
            games.truncate(sure.games_before);
            return (games, sure.offset as usize);
        }
        let game = finish(draft, &text[..extent.end], place);
        place = place.after(&text[..extent.end], 1);
        // Words that have no tags before them may turn out to be the next game's title.
        if extent.ends_with_result && game.as_ref().is_ok_and(|record| record.tags().len() > 1) {
            sure = place;
        }
        games.push(game.map(&work));
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(4000))]

        #[test]
        fn all_cores_read_what_one_does(parts in proptest::collection::vec(
            r#"\n{2,3}(\[Event "a"\]\n)?(\[White "b"\]\n){0,2}\n(1\. e4 |e5 |Nf9 |\{a\n|\} |\(|\)|\{b\} |\n; |Title, ){0,3}(1-0){0,2}"#, 1..60
        )) {
            let text = parts.concat();
            let said = |game: Result<String, PgnError>| game.map_err(|error| error.to_string());
            let one = Games::new(text.as_bytes()).map(|game| said(game.map(|game| game.to_pgn())));
            let all = Games::new(text.as_bytes()).map_on_all_cores(|game| game.to_pgn()).map(said);
            prop_assert_eq!(Vec::from_iter(one), Vec::from_iter(all));
        }
    }
}
