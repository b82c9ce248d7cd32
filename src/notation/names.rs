//! The codes by which files and flags name sides, kinds, reasons and notations.

use super::Notation;
use crate::rules::{Kind, Reason, Side};
use crate::words::Choice;

impl Choice for Side {
    const WHAT: &'static str = "a side";
    const ALL: &'static [Self] = &[Self::Red, Self::Black];

    fn name(self) -> &'static str {
        self.code()
    }
}

impl Choice for Kind {
    const WHAT: &'static str = "a kind of piece";
    const ALL: &'static [Self] = &[
        Self::General,
        Self::Advisor,
        Self::Elephant,
        Self::Horse,
        Self::Chariot,
        Self::Cannon,
        Self::Soldier,
    ];

    fn name(self) -> &'static str {
        self.code()
    }
}

impl Choice for Reason {
    const WHAT: &'static str = "a reason code";
    const ALL: &'static [Self] = &[
        Self::Clear,
        Self::Capture,
        Self::OffBoard,
        Self::WrongShape,
        Self::SoldierBackward,
        Self::LeavesPalace,
        Self::CrossesRiver,
        Self::SoldierSideways,
        Self::LegBlocked,
        Self::EyeBlocked,
        Self::PathBlocked,
        Self::NoScreen,
        Self::TooManyScreens,
        Self::FriendlyDestination,
        Self::NoPiece,
    ];

    fn name(self) -> &'static str {
        self.code()
    }
}

impl Choice for Notation {
    const WHAT: &'static str = "a notation";
    // The page's language chooses between simplified and traditional characters.
    const ALL: &'static [Self] = &[Self::Coordinates, Self::Wxf, Self::Chinese];

    fn name(self) -> &'static str {
        match self {
            Self::Coordinates => "coordinates",
            Self::Wxf => "wxf",
            Self::Chinese | Self::TraditionalChinese => "chinese",
        }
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
