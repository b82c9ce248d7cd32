//! The worksheets that are part of the binary.

use crate::diagnostic::Phrase;

/// Each built-in worksheet's name and text, in teaching order.
pub(crate) const BUILT_IN: &[(&str, &str)] = &[
    ("board", include_str!("../../exercises/board.yaml")),
    ("setup", include_str!("../../exercises/setup.yaml")),
    ("chariot", include_str!("../../exercises/chariot.yaml")),
    ("soldier", include_str!("../../exercises/soldier.yaml")),
    ("palace", include_str!("../../exercises/palace.yaml")),
    ("elephant", include_str!("../../exercises/elephant.yaml")),
    ("horse", include_str!("../../exercises/horse.yaml")),
    ("horse-leg", include_str!("../../exercises/horse-leg.yaml")),
    ("cannon", include_str!("../../exercises/cannon.yaml")),
    ("captures", include_str!("../../exercises/captures.yaml")),
    ("protecting", include_str!("../../exercises/protecting.yaml")),
    ("stars", include_str!("../../exercises/stars.yaml")),
    ("reading", include_str!("../../exercises/reading.yaml")),
    ("review", include_str!("../../exercises/review.yaml")),
];

/// The course's name and text. It is a book, and so is not listed among the worksheets.
pub(crate) const COURSE: (&str, &str) = ("course", include_str!("../../course/course.yaml"));

/// What `new` writes.
pub(crate) const STARTER: &str = include_str!("starter.yaml");

/// A built-in worksheet's name and text, or else the nearest name.
pub(crate) fn built_in(name: &str) -> Result<(&'static str, &'static str), Phrase> {
    let found =
        BUILT_IN.iter().chain([&COURSE]).find(|(known, _)| known.eq_ignore_ascii_case(name));
    found.copied().ok_or_else(|| Phrase::suggest(name, BUILT_IN.iter().map(|(known, _)| *known)))
}
