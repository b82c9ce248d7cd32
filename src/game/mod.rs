//! Whole games, by the rule that capturing the general wins. This layer calls the local check and
//! never changes its verdict; nothing about worksheets depends on it.

mod formats;
mod movetext;
mod pgn;
mod replay;
mod text;

pub(crate) use formats::unread_format;
pub(crate) use replay::replay_as;
pub use replay::{Replay, replay};

use crate::diagnostic::{Diagnostic, Problem};
use crate::notation::{OPENING_FEN, read_fen};
use crate::rules::{Kind, Move, Piece, Position, Record, Side};

/// Each side's move counts as one.
const MOVES_TO_DRAW: usize = 400;

/// A game in progress. Checkmate, stalemate and repetition are not judged.
///
/// ```
/// use xqsheet::{Game, Refusal};
///
/// let mut game = Game::from_fen("4k4/9/9/9/4P4/9/9/9/9/4K4 w")?;
/// let sideways = game.position().read_move("e5-d5", None)?;
/// assert!(game.position().check(sideways).passes());
/// assert_eq!(game.play(sideways), Err(Refusal::GeneralsFacing));
/// # Ok::<(), xqsheet::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    position: Position,
    turn: Side,
    moves_played: usize,
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// This side captured the other's general.
    Won(Side),
    /// 400 moves were played with neither general captured.
    Draw,
    /// Neither of those.
    Unfinished,
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    GameOver,
    /// The piece is the other side's.
    WrongTurn,
    /// The move fails the local check.
    Local(Record),
    /// The move leaves the generals on one file with nothing between.
    GeneralsFacing,
}

/// A move that was accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Accepted {
    /// The move leaves the mover's own general open to capture, which tournament rules forbid.
    pub general_exposed: bool,
}

impl Outcome {
    /// `red-wins`, `black-wins`, `draw` or `unfinished`.
    pub fn code(self) -> &'static str {
        match self {
            Self::Won(Side::Red) => "red-wins",
            Self::Won(Side::Black) => "black-wins",
            Self::Draw => "draw",
            Self::Unfinished => "unfinished",
        }
    }
}

impl Refusal {
    /// `game-over`, `wrong-turn`, `generals-facing`, or the local check's reason code.
    pub fn code(self) -> &'static str {
        match self {
            Self::GameOver => "game-over",
            Self::WrongTurn => "wrong-turn",
            Self::Local(record) => record.reason().code(),
            Self::GeneralsFacing => "generals-facing",
        }
    }
}

/// The usual 32 pieces, with Red to move.
impl Default for Game {
    fn default() -> Self {
        Self::from_fen(OPENING_FEN).expect("the starting position is a valid FEN")
    }
}

impl Game {
    /// A game from a FEN that has one general of each side.
    pub fn from_fen(fen: &str) -> Result<Self, Diagnostic> {
        let (position, turn) = read_fen(fen)?;
        for side in [Side::Red, Side::Black] {
            let general = Piece::new(side, Kind::General);
            let count = position.points_of(general).count();
            if count != 1 {
                return Problem::GeneralCount { text: fen.into(), count, piece: general.into() }
                    .fail();
            }
        }
        Ok(Self { position, turn, moves_played: 0 })
    }

    /// The pieces as they stand.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// How the game stands.
    pub fn outcome(&self) -> Outcome {
        match self.position.missing_generals().next() {
            Some(loser) => Outcome::Won(loser.other()),
            None if self.moves_played >= MOVES_TO_DRAW => Outcome::Draw,
            None => Outcome::Unfinished,
        }
    }

    /// Plays a move. A refused move changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<Accepted, Refusal> {
        let record = self.position.check(mv);
        if self.outcome() != Outcome::Unfinished {
            return Err(Refusal::GameOver);
        } else if record.piece.is_some_and(|piece| piece.side != self.turn) {
            return Err(Refusal::WrongTurn);
        } else if !record.passes() {
            return Err(Refusal::Local(record));
        }
        let position = self.position.after(mv);
        if position.generals_face() {
            return Err(Refusal::GeneralsFacing);
        }
        let wins = position.general(self.turn.other()).is_none();
        let general_exposed = !wins
            && position.general(self.turn).is_some_and(|general| position.is_attacked(general));
        *self = Self { position, turn: self.turn.other(), moves_played: self.moves_played + 1 };
        Ok(Accepted { general_exposed })
    }
}
