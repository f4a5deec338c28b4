//! The kinds of gain that a line may make, and the words for each.

use crate::chess::{Color, File, Piece, PlacedPiece, Square};
use crate::language::Phrase;
use crate::review::Motif;
use crate::review::pattern::located;

#[derive(Clone, Debug, PartialEq)]
pub enum Gain {
    /// The square on which mate is threatened.
    MateThreat(Square),
    ChasesKing,
    OpensKing,
    PawnStorm,
    /// The piece that joins in.
    JoinsAttack(Piece),
    StopsCastling,
    /// Where the pawn gets to.
    PassedPawn(Square),
    /// The passed pawn in front of which the piece now stands.
    Blockades(Square),
    WonPawnEnding,
    KingInvades(Square),
    Outpost(Square),
    SeventhRank,
    OpenFile(File),
    /// The piece in front, and the one behind it.
    Pins(Piece, Piece),
    /// The piece, and its new square if that is on its back rank.
    DrivesOff(PlacedPiece, Option<Square>),
    Attacks(PlacedPiece),
    /// No one reply meets both threats.
    AttacksBoth([Square; 2]),
    Takes(PlacedPiece),
    /// The same, where that is what the line wins in all.
    Wins(PlacedPiece),
    /// What the line wins in all.
    GoesOnToWin {
        /// Such as "a rook for a knight".
        material: Phrase,
        is_more_than_pawns: bool,
        /// The moves after the first that win it, if they are few.
        line: Option<String>,
    },
    OffersQueens,
    /// The move, in algebraic notation, that would win a piece or mate if it could be played next.
    Prepares(String),
    /// The same for a threat that only a search shows, with what it would win.
    ThreatensToWin(String, Phrase),
    /// The queen for a queen, or a bishop for a knight.
    Trades(Piece),
    DoublesPawns(File),
    IsolatesPawn(Square),
    /// The piece that gives check goes on to take this one.
    ChecksAndTakes(PlacedPiece),
    Centre,
    Castles,
    Develops(Piece),
    PawnBreak(Square),
    Defends(PlacedPiece),
    Presses(PlacedPiece),
    Centralises(Piece),
    /// The piece, on a square from which it commands more.
    Activates(PlacedPiece),
}

impl Gain {
    /// How much of a bad move's loss such a gain usually explains.
    pub(super) fn weight(&self, side: Color) -> u8 {
        match self {
            Self::PassedPawn(square) => 2 * square.rank().relative_to(side) as u8 - 1,
            Self::Wins(placed) | Self::Takes(placed) if placed.piece != Piece::Pawn => 16,
            Self::GoesOnToWin {
                is_more_than_pawns: true,
                ..
            } => 15,
            Self::MateThreat(_)
            | Self::ChasesKing
            | Self::WonPawnEnding
            | Self::Wins(_)
            | Self::ChecksAndTakes(_) => 10,
            Self::OpensKing | Self::StopsCastling => 9,
            Self::KingInvades(_)
            | Self::AttacksBoth(_)
            | Self::Prepares(_)
            | Self::ThreatensToWin(..)
            | Self::GoesOnToWin { .. } => 8,
            Self::Outpost(_) | Self::SeventhRank | Self::PawnStorm | Self::Pins(..) => 7,
            Self::JoinsAttack(_) | Self::Blockades(_) | Self::DrivesOff(..) | Self::Takes(_) => 6,
            Self::DoublesPawns(_) | Self::IsolatesPawn(_) => 5,
            Self::Attacks(_) | Self::Castles | Self::Trades(_) => 5,
            Self::Centre | Self::OpenFile(_) => 4,
            Self::Develops(_) | Self::Activates(..) | Self::PawnBreak(_) => 3,
            Self::Defends(_) | Self::Presses(_) | Self::OffersQueens => 2,
            Self::Centralises(_) => 1,
        }
    }

    /// The index of the last move of a side that may be named for it. The later a move is in a line, the less sure it is.
    pub(super) fn reach(&self) -> usize {
        match self {
            Self::PassedPawn(_) => 2,
            Self::MateThreat(_)
            | Self::OpensKing
            | Self::StopsCastling
            | Self::AttacksBoth(_)
            | Self::ChecksAndTakes(_)
            | Self::Outpost(_)
            | Self::SeventhRank
            | Self::Trades(Piece::Bishop) => 1,
            _ => 0,
        }
    }

    pub(super) fn is_threat(&self) -> bool {
        matches!(self.motif(), Motif::Tempo | Motif::DoubleAttack)
            || matches!(self, Self::MateThreat(_))
    }

    /// Whether nearly any move could be said to make it.
    pub fn is_slight(&self) -> bool {
        matches!(
            self,
            Self::Defends(_) | Self::Presses(_) | Self::Centralises(_) | Self::Activates(_)
        )
    }

    /// Whether it would be news to a spectator, and can be seen on the board.
    pub fn is_notable(&self) -> bool {
        matches!(
            self,
            Self::OpensKing
                | Self::PawnStorm
                | Self::StopsCastling
                | Self::Outpost(_)
                | Self::SeventhRank
                | Self::OpenFile(_)
                | Self::Pins(..)
                | Self::Trades(Piece::Queen)
                | Self::KingInvades(_)
        )
    }

    pub fn motif(&self) -> Motif {
        match self {
            Self::MateThreat(_)
            | Self::ChasesKing
            | Self::OpensKing
            | Self::PawnStorm
            | Self::JoinsAttack(_) => Motif::Attack,
            Self::StopsCastling | Self::Castles => Motif::KingSafety,
            Self::PassedPawn(_) | Self::Blockades(_) => Motif::PassedPawn,
            Self::KingInvades(_) => Motif::PassiveKing,
            Self::WonPawnEnding => Motif::PawnEnding,
            Self::Outpost(_) | Self::SeventhRank | Self::OpenFile(_) | Self::Activates(..) => {
                Motif::PassivePiece
            }
            Self::Pins(..)
            | Self::DrivesOff(..)
            | Self::Attacks(_)
            | Self::Prepares(_)
            | Self::ThreatensToWin(..) => Motif::Tempo,
            Self::Wins(_) | Self::GoesOnToWin { .. } => Motif::Material,
            Self::Takes(placed) if placed.piece == Piece::Pawn => Motif::PawnStructure,
            Self::Takes(_) | Self::Trades(_) | Self::OffersQueens => Motif::BadTrade,
            Self::DoublesPawns(_) | Self::IsolatesPawn(_) => Motif::PawnStructure,
            Self::Centre => Motif::Centre,
            Self::AttacksBoth(_) | Self::ChecksAndTakes(_) => Motif::DoubleAttack,
            Self::PawnBreak(_) => Motif::PawnStructure,
            Self::Centralises(Piece::King) => Motif::PassiveKing,
            Self::Defends(_) | Self::Presses(_) | Self::Centralises(_) => Motif::PassivePiece,
            Self::Develops(_) => Motif::Development,
        }
    }

    /// A sentence on the move that makes it.
    pub fn deed(&self, subject: Phrase) -> Phrase {
        match self {
            Self::MateThreat(square) => phrase!(reason_threatens_mate, subject, square),
            Self::ChasesKing => phrase!(reason_chases_king, subject),
            Self::PawnStorm => phrase!(reason_pawn_storm, subject),
            Self::OpensKing => phrase!(reason_opens_king, subject),
            Self::JoinsAttack(piece) => phrase!(reason_joins_attack, subject, piece),
            Self::WonPawnEnding => phrase!(reason_won_pawn_ending, subject),
            Self::StopsCastling => phrase!(reason_stops_castling, subject),
            Self::PassedPawn(square) => phrase!(reason_passed_pawn, subject, square),
            Self::Blockades(square) => phrase!(reason_blockades, subject, square),
            Self::KingInvades(square) => phrase!(reason_king_invades, subject, square),
            Self::Outpost(square) => phrase!(reason_outpost, subject, square),
            Self::SeventhRank => phrase!(reason_seventh_rank, subject),
            Self::OpenFile(file) => phrase!(reason_open_file, subject, file),
            Self::Pins(front, behind) => phrase!(reason_pins, subject, front, behind),
            Self::DrivesOff(placed, Some(to)) => phrase!(
                reason_drives_back,
                subject,
                piece = placed.piece,
                square = placed.square,
                to
            ),
            Self::DrivesOff(placed, None) => phrase!(
                reason_drives_off,
                subject,
                piece = placed.piece,
                square = placed.square
            ),
            Self::Attacks(placed) => {
                phrase!(reason_threatens_piece, subject, target = located(*placed))
            }
            Self::Takes(placed) => phrase!(
                reason_takes,
                subject,
                target = located(*placed),
                checks = false
            ),
            Self::Wins(placed) => phrase!(reason_wins_piece, subject, target = located(*placed)),
            Self::GoesOnToWin {
                material,
                line: Some(line),
                ..
            } => phrase!(reason_goes_on_to_win_after, subject, material, line),
            Self::GoesOnToWin { material, .. } => phrase!(reason_goes_on_to_win, subject, material),
            Self::Prepares(san) => phrase!(reason_threatens_move, subject, san),
            Self::ThreatensToWin(san, material) => {
                phrase!(reason_threatens_to_win, subject, san, material)
            }
            Self::OffersQueens => phrase!(reason_offers_queens, subject),
            Self::Trades(Piece::Queen) => phrase!(reason_trades_queens, subject),
            Self::Trades(_) => phrase!(reason_gets_bishop, subject),
            Self::DoublesPawns(file) => phrase!(reason_doubles_pawns, subject, file),
            Self::IsolatesPawn(square) => phrase!(reason_isolates_pawn, subject, square),
            Self::ChecksAndTakes(placed) => phrase!(
                reason_attacks_with_check,
                subject,
                target = located(*placed)
            ),
            Self::Centre => phrase!(reason_fights_for_centre, subject),
            Self::PawnBreak(square) => phrase!(reason_pawn_break, subject, square),
            Self::Defends(placed) => phrase!(reason_defends, subject, target = located(*placed)),
            Self::Presses(placed) => phrase!(reason_presses, subject, target = located(*placed)),
            Self::Centralises(piece) => phrase!(reason_centralises, subject, piece),
            Self::AttacksBoth([one, other]) => phrase!(reason_attacks_both, subject, one, other),
            Self::Castles => phrase!(reason_castles, subject),
            Self::Develops(piece) => phrase!(reason_develops, subject, piece),
            Self::Activates(placed) => phrase!(
                reason_activates,
                subject,
                piece = placed.piece,
                square = placed.square
            ),
        }
    }

    /// Whether this is as good as the other, and of the same kind.
    pub(super) fn matches(&self, other: &Self, side: Color) -> bool {
        match (self, other) {
            (Self::PassedPawn(_), Self::PassedPawn(_)) => self.weight(side) >= other.weight(side),
            (Self::KingInvades(_), Self::KingInvades(_)) => true,
            (Self::DrivesOff(one, _), Self::DrivesOff(other, _)) => one == other,
            _ => self == other,
        }
    }
}
