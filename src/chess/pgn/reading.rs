//! Choosing how to read a game's piece letters. One reading holds for the whole game, since `Rf1` moves a
//! rook in English and the king in Spanish.

use super::Record;
use super::draft::Draft;
use super::error::Fault;
use super::extent::walk;
use super::letters::{self, LetterReading};

/// How many readings of one language are tried, and how many bytes are read for one game in all.
const MAX_READINGS: usize = 64;
const MAX_BYTES: usize = 64 << 20;

/// Returns the game in `text`, with any fault and its offset. `standard` is the game read as the PGN
/// standard has it, which is preferred whenever it is legal.
pub fn choose(standard: Draft, text: &str) -> (Record, Option<(usize, Fault)>) {
    let standard = standard.ended();
    if !matches!(standard.fault, Some((_, Fault::Move { .. }))) {
        return (standard.record, standard.fault);
    }
    let mut drafts = vec![standard];
    drafts.extend(others(text, false));
    if drafts.iter().all(|draft| draft.fault.is_some()) {
        drafts.extend(others(text, true));
    }
    // If no reading is legal, the one that gets furthest has the fault that is worth reporting.
    let reach = |draft: &Draft| draft.fault.as_ref().map_or(usize::MAX, |&(at, _)| at);
    let furthest = drafts.iter().map(reach).max();
    drafts.retain(|draft| Some(reach(draft)) == furthest);
    let mut chosen = drafts.remove(0);
    let note = note(&chosen, &drafts);
    chosen.record.reading_notes.extend(note);
    (chosen.record, chosen.fault)
}

/// Reads the game in each language, and in each way that its words with two meanings allow.
fn others(text: &str, any_case: bool) -> Vec<Draft> {
    let mut drafts = Vec::new();
    let most = MAX_BYTES / text.len().max(1);
    for letters in letters::ALL.into_iter().skip(usize::from(!any_case)) {
        let mut waiting = vec![0u64];
        for index in 0..MAX_READINGS {
            if drafts.len() >= most {
                break;
            }
            let Some(&pieces_moves) = waiting.get(index) else {
                break;
            };
            let mut draft = Draft::new(LetterReading {
                letters,
                any_case,
                pieces_moves,
            });
            walk(text, |at, token| draft.take(at, token));
            let undecided = u64::BITS - pieces_moves.leading_zeros()..u64::BITS;
            waiting.extend(
                undecided
                    .take_while(|&fork| (fork as usize) < draft.forks.len())
                    .map(|fork| pieces_moves | 1 << fork),
            );
            drafts.push(draft.ended());
        }
    }
    drafts
}

/// Says which reading was used, and names another that makes a different game of it.
fn note(chosen: &Draft, equals: &[Draft]) -> Option<String> {
    let used = chosen.reading.describe();
    let rival = equals
        .iter()
        .find(|other| chosen.fault.is_none() && other.record.tree != chosen.record.tree);
    let Some(rival) = rival else {
        return (!chosen.reading.is_standard()).then(|| tr!(pgn_read_with, used));
    };
    if rival.reading.letters != chosen.reading.letters {
        return Some(tr!(
            pgn_other_letters_fit,
            used,
            other = rival.reading.describe()
        ));
    }
    let fork = (rival.reading.pieces_moves ^ chosen.reading.pieces_moves).trailing_zeros();
    let (number, word) = chosen.forks.get(fork as usize)?;
    let as_pawn = chosen.reading.pieces_moves >> fork & 1 == 0;
    Some(tr!(pgn_pawn_or_piece, used, word, number, as_pawn))
}
