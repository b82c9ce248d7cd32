//! The choices of how a sheet is printed. A file can hold them, and flags override it.

use strum::{IntoStaticStr, VariantArray};

use crate::base::catalog::Lang;
use crate::xiangqi::notation::Notation;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Style {
    pub(crate) layout: Option<Layout>,
    pub(crate) per_page: Option<PerPage>,
    pub(crate) window: Option<Extent>,
    pub(crate) bottom: Option<Bottom>,
    pub(crate) paper: Option<PaperSize>,
    pub(crate) piece_set: Option<PieceSet>,
    pub(crate) notation: Option<MoveStyle>,
    pub(crate) black_and_white: Option<bool>,
}

impl Style {
    /// These choices, with `other`'s wherever none was made.
    pub(crate) fn or(self, other: Self) -> Self {
        Self {
            layout: self.layout.or(other.layout),
            per_page: self.per_page.or(other.per_page),
            window: self.window.or(other.window),
            bottom: self.bottom.or(other.bottom),
            paper: self.paper.or(other.paper),
            piece_set: self.piece_set.or(other.piece_set),
            notation: self.notation.or(other.notation),
            black_and_white: self.black_and_white.or(other.black_and_white),
        }
    }

    pub(crate) fn notation_for(self, lang: Lang) -> Notation {
        let usual = match lang {
            Lang::SimplifiedChinese | Lang::TraditionalChinese => MoveStyle::Chinese,
            Lang::Vietnamese => MoveStyle::Vietnamese,
            Lang::English | Lang::Arabic => MoveStyle::Coordinates,
        };
        match self.notation.unwrap_or(usual) {
            MoveStyle::Coordinates => Notation::Coordinates,
            MoveStyle::Wxf => Notation::Wxf,
            MoveStyle::Vietnamese => Notation::Vietnamese,
            MoveStyle::Chinese if lang == Lang::TraditionalChinese => Notation::TraditionalChinese,
            MoveStyle::Chinese => Notation::Chinese,
        }
    }

    pub(crate) fn piece_set_for(self, lang: Lang) -> PieceSet {
        let usual = if lang == Lang::SimplifiedChinese {
            PieceSet::Simplified
        } else {
            PieceSet::Traditional
        };
        self.piece_set.unwrap_or(usual)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Layout {
    #[default]
    Standard,
    Grid,
    Record,
    Puzzles,
}

/// How many boards a page of the puzzles layout has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub(crate) enum PerPage {
    #[strum(serialize = "4")]
    Four = 4,
    #[strum(serialize = "6")]
    Six = 6,
    #[default]
    #[strum(serialize = "9")]
    Nine = 9,
    #[strum(serialize = "12")]
    Twelve = 12,
}

/// How much of each board is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Extent {
    #[default]
    Whole,
    Part,
}

/// The side at the bottom of each board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Bottom {
    #[default]
    Red,
    Black,
    Mover,
}

/// A notation as files and flags name it. The page's language chooses the Chinese characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum MoveStyle {
    Coordinates,
    Wxf,
    Chinese,
    Vietnamese,
}

impl MoveStyle {
    /// `P5.4` is a cannon's move in Vietnamese notation, and a soldier's in WXF.
    pub(crate) fn is_read_as_vietnamese(named: Option<Self>, lang: Option<Lang>) -> bool {
        match named {
            Some(Self::Vietnamese) => true,
            Some(Self::Wxf) => false,
            _ => lang == Some(Lang::Vietnamese),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum PaperSize {
    #[default]
    A4,
    Letter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum PieceSet {
    Traditional,
    Simplified,
    Letters,
    /// A picture of the piece, over its character.
    Pictures,
}
