//! The choices of how a sheet is printed. A file can hold them, and flags override it.

use crate::catalog::Lang;
use crate::notation::Notation;
use crate::words::Choice;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Style {
    pub(crate) layout: Option<Layout>,
    pub(crate) paper: Option<Paper>,
    pub(crate) piece_set: Option<PieceSet>,
    pub(crate) notation: Option<Notation>,
    pub(crate) black_and_white: Option<bool>,
}

impl Style {
    /// These choices, with `other`'s wherever none was made.
    pub(crate) fn or(self, other: Self) -> Self {
        Self {
            layout: self.layout.or(other.layout),
            paper: self.paper.or(other.paper),
            piece_set: self.piece_set.or(other.piece_set),
            notation: self.notation.or(other.notation),
            black_and_white: self.black_and_white.or(other.black_and_white),
        }
    }

    pub(crate) fn notation_for(self, lang: Lang) -> Notation {
        let usual = match lang {
            Lang::SimplifiedChinese | Lang::TraditionalChinese => Notation::Chinese,
            Lang::Vietnamese => Notation::Wxf,
            Lang::English | Lang::Arabic => Notation::Coordinates,
        };
        match self.notation.unwrap_or(usual) {
            Notation::Chinese if lang == Lang::TraditionalChinese => Notation::TraditionalChinese,
            notation => notation,
        }
    }

    pub(crate) fn piece_set_for(self, lang: Lang) -> PieceSet {
        let usual =
            if lang == Lang::SimplifiedChinese { PieceSet::Simplified } else { PieceSet::Traditional };
        self.piece_set.unwrap_or(usual)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Layout {
    #[default]
    Standard,
    Grid,
    Record,
}

impl Choice for Layout {
    const WHAT: &'static str = "a layout";
    const ALL: &'static [Self] = &[Self::Standard, Self::Grid, Self::Record];

    fn name(self) -> &'static str {
        ["standard", "grid", "record"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
}

impl Choice for Paper {
    const WHAT: &'static str = "a paper size";
    const ALL: &'static [Self] = &[Self::A4, Self::Letter];

    fn name(self) -> &'static str {
        ["a4", "letter"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PieceSet {
    Traditional,
    Simplified,
    Letters,
}

impl Choice for PieceSet {
    const WHAT: &'static str = "a piece set";
    const ALL: &'static [Self] = &[Self::Traditional, Self::Simplified, Self::Letters];

    fn name(self) -> &'static str {
        ["traditional", "simplified", "letters"][self as usize]
    }
}
