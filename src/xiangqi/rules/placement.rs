//! Where a real game could put each piece.

use super::{Kind, Piece, Point, Position};

/// Why no game could have a piece where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Oddity {
    Unreachable,
    OneTooMany,
    /// A second soldier on one file of its own half.
    SharedFile,
}

impl Piece {
    pub(crate) fn can_stand_on(self, point: Point) -> bool {
        let file = point.file();
        let rank = point.rank_for(self.side);
        match self.kind {
            Kind::General => point.in_palace(self.side),
            Kind::Advisor => point.in_palace(self.side) && (file + rank) % 2 == 1,
            Kind::Elephant => rank <= 4 && rank % 2 == 0 && (file + rank) % 4 == 2,
            Kind::Soldier => rank >= 5 || (rank >= 3 && file % 2 == 0),
            Kind::Horse | Kind::Chariot | Kind::Cannon => true,
        }
    }
}

impl Position {
    /// The pieces that no game could have put where they are.
    pub(crate) fn oddities(&self) -> impl Iterator<Item = (Point, Piece, Oddity)> + '_ {
        let mut seen = [[0_usize; 7]; 2];
        self.pieces().filter_map(move |(point, piece)| {
            let count = &mut seen[piece.side as usize][piece.kind as usize];
            *count += 1;
            let behind = || point.offset(0, -piece.side.forward()).and_then(|it| self.at(it));
            let is_on_bank = point.rank_for(piece.side) == 4;
            let oddity = if !piece.can_stand_on(point) {
                Oddity::Unreachable
            } else if *count > piece.kind.supply() {
                Oddity::OneTooMany
            } else if piece.kind == Kind::Soldier && is_on_bank && behind() == Some(piece) {
                Oddity::SharedFile
            } else {
                return None;
            };
            Some((point, piece, oddity))
        })
    }
}
