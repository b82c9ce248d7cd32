//! The worksheets that are part of the binary.

/// Each built-in worksheet's name and text, in teaching order.
pub(crate) const BUILT_IN: &[(&str, &str)] = &[
    ("horse-leg", include_str!("../../exercises/horse-leg.yaml")),
    ("elephant", include_str!("../../exercises/elephant.yaml")),
    ("chariot", include_str!("../../exercises/chariot.yaml")),
    ("cannon", include_str!("../../exercises/cannon.yaml")),
    ("soldier", include_str!("../../exercises/soldier.yaml")),
    ("palace", include_str!("../../exercises/palace.yaml")),
    ("review", include_str!("../../exercises/review.yaml")),
];

/// What `new` writes.
pub(crate) const STARTER: &str = include_str!("starter.yaml");
