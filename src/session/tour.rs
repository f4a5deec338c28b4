//! The stages of the tour. A test checks that the players really answer each trap as described.

use crate::chess::Game;
use crate::session::player::{Opponent, PlayerSpec};

pub struct Stage {
    pub title: &'static str,
    pub paragraph: &'static str,
    /// Something for the user to try on the board, playing White against this stage's player.
    pub try_this: &'static str,
    /// The moves already made on that board.
    opening: &'static str,
    player: &'static str,
    pub shows_heatmap: bool,
    pub trap: Trap,
}

/// A position, with White to move, where this stage's player goes wrong and the next one does not.
pub struct Trap {
    fen: &'static str,
    pub setting: &'static str,
    /// The move that each of the two players makes, and the comment on it.
    pub answers: [(&'static str, &'static str); 2],
}

/// The player that solves the last stage's trap.
const FINAL_PLAYER: &str = "alphabeta:depth=5,quiesce=on,eval=phased";
/// The seed for tie-breaks between equal moves in the traps, so that they turn out as described.
const TRAP_SEED: u64 = 6;

pub const STAGES: [Stage; 6] = [
    Stage {
        title: "Every legal move",
        paragraph: "A chess program starts by listing every legal move: twenty, in the first position. Pick one of them at random, and you have a player. It never breaks a rule, and it has no idea what it is doing.",
        try_this: "Pick up a piece: the dots are its part of the list. Then move, and meet the Coin flipper.",
        opening: "",
        player: "random",
        shows_heatmap: false,
        trap: Trap {
            fen: "rnb1kbnr/pppp1ppp/8/4p3/4P2q/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3",
            setting: "Black’s queen is there for the taking.",
            answers: [
                (
                    "a3",
                    "To the Coin flipper, a free queen is one move like any other.",
                ),
                ("Nxh4", "Counting the pieces is enough to see it."),
            ],
        },
    },
    Stage {
        title: "Counting material",
        paragraph: "To prefer one move, it must judge a position. The oldest way is to count: a pawn is 1, a knight or bishop 3, a rook 5, the queen 9. A greedy player tries each move, counts, and keeps the best.",
        try_this: "Offer it a pawn with d2–d4. It cannot say no.",
        opening: "e4 e5",
        player: "greedy:eval=material",
        shows_heatmap: false,
        trap: Trap {
            fen: "rnbqkbnr/pp3ppp/2p5/3pp3/8/4PQ2/PPPP1PPP/RNB1KBNR w KQkq - 0 4",
            setting: "White’s queen can take two pawns, and both are guarded.",
            answers: [
                (
                    "Qxd5",
                    "A pawn up, as far as it can see. Now take its queen.",
                ),
                ("a4", "It looked at your reply, and left the pawns alone."),
            ],
        },
    },
    Stage {
        title: "Minimax",
        paragraph: "So look at the reply too. For each of its moves, it assumes that you will answer with whatever is worst for it, and it picks the move whose worst case is best. Taking the highest, then the lowest, level by level, is minimax.",
        try_this: "Make a move, then press “Show the tree” to see each of its moves and your best reply.",
        opening: "e4 e5 Nf3 Nc6",
        player: "minimax:depth=2,eval=material",
        shows_heatmap: false,
        trap: Trap {
            fen: "r3k3/1p3pp1/7p/3N4/8/8/5PPP/6K1 w - - 0 30",
            setting: "White’s knight can attack the king and the rook at once.",
            answers: [
                (
                    "f4",
                    "The rook would fall on the third half-move, and it sees only two.",
                ),
                ("Nc7+", "Four half-moves deep, the fork is in plain view."),
            ],
        },
    },
    Stage {
        title: "Alpha-beta",
        paragraph: "Each half-move deeper costs about thirty times more. But once one reply shows that a move is worse than another already found, the other replies need no look. Alpha-beta skips them, and finds the very same move.",
        try_this: "Make a move, press “Show the tree”, and compare the three bars. Grey branches were cut.",
        opening: "e4 e5 Nf3 Nc6",
        player: "alphabeta:depth=4,eval=material",
        shows_heatmap: false,
        trap: Trap {
            fen: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
            setting: "There is nothing to win here, however deep you look.",
            answers: [
                (
                    "g4",
                    "All twenty moves count the same, so its random pick may be the worst on the board.",
                ),
                (
                    "Nc3",
                    "It looks less far, but it knows where a knight belongs.",
                ),
            ],
        },
    },
    Stage {
        title: "Piece-square tables",
        paragraph: "Most moves win nothing, so it needs a sense of place. A table gives each piece a small bonus or penalty on each square: knights to the centre, pawns forward, the king behind its pawns. Blue is a bonus, and orange a penalty.",
        try_this: "Pick up a knight, a pawn and the king to see their tables. You can paint your own in Tables.",
        opening: "e4 e5",
        player: "alphabeta:depth=3,eval=pst",
        shows_heatmap: true,
        trap: Trap {
            fen: "r1bqk2r/ppp2ppp/2n1pn2/8/3pP3/2BP1N2/PPP2PPP/R2QKB1R w KQkq - 0 8",
            setting: "The pawn on d4 is attacked twice, and guarded twice.",
            answers: [
                (
                    "Bxd4",
                    "Take, retake, take: it stops counting one capture too soon. Take the bishop with your knight, and it sees too late that your queen guards d4.",
                ),
                (
                    "Bd2",
                    "Turing’s machine follows the captures to their end, and retreats.",
                ),
            ],
        },
    },
    Stage {
        title: "Turing’s machine, 1948",
        paragraph: "Before any computer could run them, Alan Turing and David Champernowne wrote rules to be worked by hand. Look at a move and its reply, follow the captures until the position is “dead”, and count. Break ties by nine rules of thumb.",
        try_this: "Make a move, and click a row of the worksheet that Turing would have filled in.",
        opening: "",
        player: "turochamp",
        shows_heatmap: true,
        trap: Trap {
            fen: "1rr3k1/p4ppp/3p4/1q2p2b/4P2P/2BQ1PR1/1PPK1P2/3R4 w - - 0 29",
            setting: "The end of its game against Alick Glennie, in 1952. The pawn on d6 looks free.",
            answers: [
                (
                    "Qxd6",
                    "As in 1952. Answer as Glennie did, with the c8 rook to d8: the queen is pinned and lost.",
                ),
                (
                    "Qxb5",
                    "Five half-moves deep, the Finisher sees the pin and trades queens.",
                ),
            ],
        },
    },
];

fn player(spec: &str) -> PlayerSpec {
    spec.parse().unwrap_or_else(|_| Opponent::first())
}

impl Stage {
    pub fn player(&self) -> PlayerSpec {
        player(self.player)
    }

    pub fn opening(&self) -> Game {
        let mut game = Game::default();
        _ = self
            .opening
            .split_whitespace()
            .try_for_each(|text| game.play_text(text));
        game
    }

    pub fn trap_position(&self) -> Game {
        Game::new(self.trap.fen.parse().unwrap_or_default())
    }
}

/// The player that fails in a stage's trap, and the one that does not.
pub fn trap_players(stage: usize) -> [PlayerSpec; 2] {
    [stage, stage + 1].map(|index| {
        player(STAGES.get(index).map_or(FINAL_PLAYER, |stage| stage.player)).seeded(TRAP_SEED)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::search::Limits;
    use crate::chess::notation;

    fn answer(player: &PlayerSpec, game: &Game) -> String {
        notation::san(
            game.board(),
            player
                .build()
                .choose(game, &Limits::default(), &mut |_| ())
                .unwrap()
                .best,
        )
    }

    #[test]
    fn every_trap_turns_out_as_the_tour_says() {
        for (index, stage) in STAGES.iter().enumerate() {
            assert_eq!(stage.trap_position().position().to_string(), stage.trap.fen);
            assert_eq!(
                stage.opening().len(),
                stage.opening.split_whitespace().count()
            );
            let played = trap_players(index).map(|player| answer(&player, &stage.trap_position()));
            assert_eq!(
                played,
                stage.trap.answers.map(|(san, _)| san),
                "{}",
                stage.title
            );
        }
    }

    #[test]
    fn the_greedy_player_takes_the_pawn_that_the_tour_offers() {
        let mut game = STAGES[1].opening();
        game.play_text("d4").unwrap();
        assert_eq!(answer(&STAGES[1].player(), &game), "exd4");
    }
}
