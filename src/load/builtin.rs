//! The worksheets that are part of the binary.

/// Each built-in worksheet's name and text, in teaching order.
pub(crate) const BUILT_IN: &[(&str, &str)] = &[("horse-leg", include_str!("../../exercises/horse-leg.yaml"))];

/// What `new` writes.
pub(crate) const STARTER: &str = include_str!("starter.yaml");
