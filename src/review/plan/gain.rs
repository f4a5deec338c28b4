//! The kinds of gain that a line may make, and the words for each.

use crate::chess::{Color, File, Piece, PlacedPiece, Square, names};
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
    WonPawnEnding,
    KingInvades(Square),
    Outpost(Square),
    SeventhRank,
    OpenFile(File),
    /// The piece in front, and the one behind it.
    Pins(Piece, Piece),
    DrivesOff(PlacedPiece),
    Attacks(PlacedPiece),
    /// No one reply meets both threats.
    AttacksBoth([Square; 2]),
    Takes(PlacedPiece),
    /// The same, where that is what the line wins in all.
    Wins(PlacedPiece),
    /// What the line wins in all, such as "a rook for a knight", and whether that is more than pawns.
    GoesOnToWin(String, bool),
    OffersQueens,
    /// The move, in algebraic notation, that would win a piece or mate if it could be played next.
    Prepares(String),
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
            Self::GoesOnToWin(_, true) => 15,
            Self::MateThreat(_)
            | Self::ChasesKing
            | Self::WonPawnEnding
            | Self::Wins(_)
            | Self::ChecksAndTakes(_) => 10,
            Self::OpensKing | Self::StopsCastling => 9,
            Self::KingInvades(_)
            | Self::AttacksBoth(_)
            | Self::Prepares(_)
            | Self::GoesOnToWin(..) => 8,
            Self::Outpost(_) | Self::SeventhRank | Self::PawnStorm | Self::Pins(..) => 7,
            Self::JoinsAttack(_) | Self::DrivesOff(_) | Self::Takes(_) => 6,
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
            Self::PassedPawn(_) | Self::OpensKing | Self::StopsCastling => 2,
            Self::MateThreat(_)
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
            Self::PassedPawn(_) => Motif::PassedPawn,
            Self::KingInvades(_) => Motif::PassiveKing,
            Self::WonPawnEnding => Motif::PawnEnding,
            Self::Outpost(_) | Self::SeventhRank | Self::OpenFile(_) | Self::Activates(..) => {
                Motif::PassivePiece
            }
            Self::Pins(..) | Self::DrivesOff(_) | Self::Attacks(_) | Self::Prepares(_) => {
                Motif::Tempo
            }
            Self::Wins(_) | Self::GoesOnToWin(..) => Motif::Material,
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

    /// The rest of a sentence that begins with the move.
    pub fn deed(&self) -> String {
        match self {
            Self::MateThreat(square) => format!("threatens mate on {square}"),
            Self::ChasesKing => "starts an attack that chases the king with checks".into(),
            Self::PawnStorm => "starts a pawn storm against the king".into(),
            Self::OpensKing => "breaks up the pawns around the king".into(),
            Self::JoinsAttack(piece) => format!(
                "brings the {} into an attack on the king",
                names::piece(*piece)
            ),
            Self::WonPawnEnding => "trades into a pawn ending that is won".into(),
            Self::StopsCastling => "stops the king from castling".into(),
            Self::PassedPawn(square) => format!("gets a passed pawn to {square}"),
            Self::KingInvades(square) => {
                format!("starts the king’s march to {square}, near the pawns")
            }
            Self::Outpost(square) => {
                format!("puts a knight on {square}, where no pawn can chase it")
            }
            Self::SeventhRank => "gets a rook in among the pawns".into(),
            Self::OpenFile(file) => format!("takes the open {file}-file"),
            Self::Pins(front, behind) => format!(
                "pins the {} to the {}",
                names::piece(*front),
                names::piece(*behind)
            ),
            Self::DrivesOff(placed) => format!(
                "drives the {} from {}",
                names::piece(placed.piece),
                placed.square
            ),
            Self::Attacks(placed) => format!("threatens the {}", located(*placed)),
            Self::Takes(placed) => format!("takes the {}", located(*placed)),
            Self::Wins(placed) => format!("wins the {}", located(*placed)),
            Self::GoesOnToWin(what, _) => format!("goes on to win {what}"),
            Self::Prepares(san) => format!("threatens {san}"),
            Self::OffersQueens => "offers a trade of queens".into(),
            Self::Trades(piece) => match piece {
                Piece::Queen => "trades the queens".into(),
                _ => "gets a bishop for a knight".into(),
            },
            Self::DoublesPawns(file) => {
                format!("leaves doubled pawns on the {file}-file")
            }
            Self::IsolatesPawn(square) => {
                format!("leaves an isolated pawn on {square}")
            }
            Self::ChecksAndTakes(placed) => {
                format!("attacks the {} with check", located(*placed))
            }
            Self::Centre => "fights for the centre with a pawn".into(),
            Self::PawnBreak(square) => format!("challenges the pawn on {square}"),
            Self::Defends(placed) => format!("defends the {}", located(*placed)),
            Self::Presses(placed) => format!("puts pressure on the {}", located(*placed)),
            Self::Centralises(piece) => {
                format!("brings the {} nearer to the centre", names::piece(*piece))
            }
            Self::AttacksBoth([one, other]) => format!("attacks {one} and {other} at once"),
            Self::Castles => "gets the king out of the centre".into(),
            Self::Develops(piece) => format!("brings the {} into the game", names::piece(*piece)),
            Self::Activates(placed) => format!(
                "gives the {} a more active post on {}",
                names::piece(placed.piece),
                placed.square
            ),
        }
    }

    /// Whether this is as good as the other, and of the same kind.
    pub(super) fn matches(&self, other: &Self, side: Color) -> bool {
        match (self, other) {
            (Self::PassedPawn(_), Self::PassedPawn(_)) => self.weight(side) >= other.weight(side),
            (Self::KingInvades(_), Self::KingInvades(_)) => true,
            _ => self == other,
        }
    }
}
