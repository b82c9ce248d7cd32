use std::fmt;

use strum::{IntoStaticStr, VariantArray};

/// Red, who sits at the bottom, or Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Side {
    /// Owns ranks 0 to 4, and moves first in a game.
    Red,
    /// Owns ranks 5 to 9.
    Black,
}

impl Side {
    /// The opponent.
    pub fn other(self) -> Self {
        if self == Self::Red { Self::Black } else { Self::Red }
    }

    /// `red` or `black`.
    pub fn code(self) -> &'static str {
        self.into()
    }

    /// The change of rank for one step forward.
    pub(crate) fn forward(self) -> i32 {
        if self == Self::Red { 1 } else { -1 }
    }
}

/// The seven kinds of piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    /// One point along a line, inside the palace.
    General,
    /// One point diagonally, inside the palace.
    Advisor,
    /// Two points diagonally, on its own half, through an empty eye.
    Elephant,
    /// Two points one way and one the other, through an empty leg.
    Horse,
    /// Any distance along a free line.
    Chariot,
    /// Moves as a chariot, and captures over exactly one screen.
    Cannon,
    /// One point forward; across the river, also sideways.
    Soldier,
}

impl Kind {
    /// The kind's name in lower case, such as `horse`.
    pub fn code(self) -> &'static str {
        self.into()
    }

    pub(crate) fn letter(self) -> char {
        match self {
            Self::General => 'G',
            Self::Advisor => 'A',
            Self::Elephant => 'E',
            Self::Horse => 'H',
            Self::Chariot => 'R',
            Self::Cannon => 'C',
            Self::Soldier => 'S',
        }
    }

    /// How many of this kind a side starts with.
    pub(crate) fn supply(self) -> usize {
        match self {
            Self::General => 1,
            Self::Soldier => 5,
            _ => 2,
        }
    }

    pub(crate) fn slides(self) -> bool {
        matches!(self, Self::Chariot | Self::Cannon)
    }

    /// Whether a piece on the way can stop this kind.
    pub(crate) fn has_path(self) -> bool {
        self.slides() || matches!(self, Self::Horse | Self::Elephant)
    }

    /// Whether the palace or the river limits this kind.
    pub(crate) fn has_zone(self) -> bool {
        !self.slides() && self != Self::Horse
    }
}

/// A piece of one side. It prints as `rH` or `bS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece {
    pub(crate) side: Side,
    pub(crate) kind: Kind,
}

impl Piece {
    /// The piece of this side and kind.
    pub fn new(side: Side, kind: Kind) -> Self {
        Self { side, kind }
    }

    /// Whose piece it is.
    pub fn side(self) -> Side {
        self.side
    }

    /// What kind of piece it is.
    pub fn kind(self) -> Kind {
        self.kind
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", &self.side.code()[..1], self.kind.letter())
    }
}
