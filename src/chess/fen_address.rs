//! Finding a FEN in a chess site's address, where its spaces are written as `_`, `+` or `%20`.

use percent_encoding::percent_decode_str;

use super::Rank;

/// Whether the text is one web address, with or without its `https://`.
pub fn is_address(text: &str) -> bool {
    let host = text.split('/').next().unwrap_or_default();
    let is_host = host.contains('.') && host.ends_with(|c: char| c.is_ascii_alphabetic());
    let is_plain = host
        .chars()
        .all(|c| c.is_ascii_alphanumeric() || ".-".contains(c));
    let starts_like_one = text.starts_with("http://") || text.starts_with("https://");
    !text.contains('\n') && (starts_like_one || (is_host && is_plain && text.contains('/')))
}

/// Whether the text is nothing but an address that holds no position.
pub fn is_link(text: &str) -> bool {
    let text = text.trim();
    text.starts_with(char::is_alphabetic)
        && !text.contains(' ')
        && is_address(text)
        && fen_in(text).is_none()
}

/// The FEN at the end of the address's path, or in one of its parameters.
pub(super) fn fen_in(address: &str) -> Option<String> {
    address.split(['?', '&', '=', '#']).find_map(|part| {
        let part = percent_decode_str(part)
            .decode_utf8_lossy()
            .replace(['_', '+'], " ");
        let segments: Vec<&str> = part.trim_end_matches('/').split('/').collect();
        let ranks = &segments[segments.len().checked_sub(Rank::NUM)?..];
        let is_rank = |rank: &&str| rank.chars().all(|c| "12345678pnbrqkPNBRQK".contains(c));
        ranks[..Rank::NUM - 1]
            .iter()
            .all(is_rank)
            .then(|| ranks.join("/"))
    })
}

#[cfg(test)]
mod tests {
    use crate::chess::Position;

    const FEN: &str = "r1bqr2k/pp1nbppp/2p1pn2/3p2B1/2PP4/2NBPN2/PPQ2PPP/2R1K2R w K - 4 10";

    #[test]
    fn a_fen_is_read_as_sites_write_it() {
        let joined = FEN.replace(' ', "_");
        let escaped = FEN.replace('/', "%2F");
        for text in [
            joined.clone(),
            format!("https://lichess.org/analysis/standard/{joined}?color=white#3"),
            format!("lichess.org/editor/{joined}"),
            format!("https://lichess.org/analysis/{FEN}"),
            format!(
                "https://www.chess.com/analysis?fen={}&flip=true",
                escaped.replace(' ', "+")
            ),
            format!(
                "https://example.org/?a=1&fen={}",
                escaped.replace(' ', "%20")
            ),
        ] {
            assert_eq!(text.parse::<Position>().unwrap().to_string(), FEN, "{text}");
        }
    }

    #[test]
    fn a_link_to_a_game_asks_for_its_pgn() {
        for link in [
            "https://lichess.org/q7ZvsdUF/black#12",
            "www.chess.com/game/live/1234",
        ] {
            let error = link.parse::<Position>().unwrap_err().to_string();
            assert!(error.contains("paste its PGN instead"), "{error}");
        }
    }

    #[test]
    fn moves_are_not_an_address() {
        for text in [
            "1.e4 e5 1/2-1/2",
            "1.e4",
            "1.Nf3/Nf6",
            "https://example.org\n1. e4 *",
        ] {
            assert!(!super::is_address(text), "{text}");
        }
    }
}
