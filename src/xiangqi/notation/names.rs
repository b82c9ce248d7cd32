//! The letters and characters that name the kinds of piece.

use crate::base::diagnostic::Phrase;
use crate::xiangqi::rules::{Kind, Piece, Side};

impl Kind {
    pub(super) fn wxf_letter(self) -> char {
        match self {
            Self::General => 'K',
            Self::Soldier => 'P',
            other => other.letter(),
        }
    }

    pub(super) fn fen_letter(self) -> char {
        match self {
            Self::Elephant => 'B',
            Self::Horse => 'N',
            other => other.wxf_letter(),
        }
    }
}

impl Piece {
    /// The Chinese character on the piece.
    pub(crate) fn character(self, traditional: bool) -> char {
        let [red, black] = match self.kind {
            Kind::General => [['帅', '帥'], ['将', '將']],
            Kind::Advisor => [['仕'; 2], ['士'; 2]],
            Kind::Elephant => [['相'; 2], ['象'; 2]],
            Kind::Horse => [['马', '馬']; 2],
            Kind::Chariot => [['车', '車']; 2],
            Kind::Cannon => [['炮'; 2], ['炮', '砲']],
            Kind::Soldier => [['兵'; 2], ['卒'; 2]],
        };
        (if self.side == Side::Red { red } else { black })[usize::from(traditional)]
    }
}

impl From<Piece> for Phrase {
    fn from(piece: Piece) -> Self {
        Self::Word { section: piece.side.code(), key: piece.kind.code() }
    }
}

impl From<Side> for Phrase {
    fn from(side: Side) -> Self {
        Self::Word { section: side.code(), key: "side" }
    }
}

impl From<Kind> for Phrase {
    fn from(kind: Kind) -> Self {
        Self::Word { section: "kind", key: kind.code() }
    }
}

/// The kind for a letter of a piece list, a FEN or a WXF move, in either case.
pub(super) fn kind_of_letter(letter: char) -> Option<Kind> {
    Some(match letter.to_ascii_uppercase() {
        'G' | 'K' => Kind::General,
        'A' => Kind::Advisor,
        'E' | 'B' => Kind::Elephant,
        'H' | 'N' => Kind::Horse,
        'R' => Kind::Chariot,
        'C' => Kind::Cannon,
        'S' | 'P' => Kind::Soldier,
        _ => return None,
    })
}
