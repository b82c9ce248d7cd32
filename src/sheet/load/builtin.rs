//! The worksheets that are part of the binary.

use std::sync::LazyLock;

use crate::base::diagnostic::Phrase;
use crate::sheet::worksheet::{Text, Worksheet};

/// Each built-in worksheet's name and text, in teaching order.
pub(crate) const BUILT_IN: &[(&str, &str)] = &[
    ("board", include_str!("../../../exercises/board.yaml")),
    ("setup", include_str!("../../../exercises/setup.yaml")),
    ("chariot", include_str!("../../../exercises/chariot.yaml")),
    ("soldier", include_str!("../../../exercises/soldier.yaml")),
    ("palace", include_str!("../../../exercises/palace.yaml")),
    ("elephant", include_str!("../../../exercises/elephant.yaml")),
    ("horse", include_str!("../../../exercises/horse.yaml")),
    ("horse-leg", include_str!("../../../exercises/horse-leg.yaml")),
    ("cannon", include_str!("../../../exercises/cannon.yaml")),
    ("captures", include_str!("../../../exercises/captures.yaml")),
    ("protecting", include_str!("../../../exercises/protecting.yaml")),
    ("stars", include_str!("../../../exercises/stars.yaml")),
    ("reading", include_str!("../../../exercises/reading.yaml")),
    ("review", include_str!("../../../exercises/review.yaml")),
];

/// The course's name and text. It is a book, and so is not listed among the worksheets.
pub(crate) const COURSE: (&str, &str) =
    ("course", include_str!("../../../exercises/course/course.yaml"));

/// The book of named mates.
pub(crate) const MATES_BOOK: (&str, &str) =
    ("mates-book", include_str!("../../../exercises/course/mates-book.yaml"));

/// What `new` writes.
pub(crate) const STARTER: &str = include_str!("starter.yaml");

/// A built-in worksheet's name and text, or else the nearest name.
pub(crate) fn built_in(name: &str) -> Result<(&'static str, &'static str), Phrase> {
    let found = BUILT_IN
        .iter()
        .chain([&COURSE, &MATES_BOOK])
        .find(|(known, _)| known.eq_ignore_ascii_case(name));
    found.copied().ok_or_else(|| Phrase::suggest(name, BUILT_IN.iter().map(|(known, _)| *known)))
}

impl Text {
    /// Whether it is a built-in board's question or explanation, in whichever sheet it now stands.
    pub(crate) fn is_built_in(&self) -> bool {
        static ALL: LazyLock<Vec<Text>> = LazyLock::new(|| {
            let lessons =
                BUILT_IN.iter().filter_map(|(name, text)| Worksheet::from_yaml(name, text).ok());
            let boards = lessons.flat_map(|it| it.exercises);
            boards.flat_map(|it| [it.wording, it.explanation]).collect()
        });
        ALL.contains(self)
    }
}
