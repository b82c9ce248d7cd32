//! The local check, notation and whole games.

pub mod notation;
pub mod pieces;
pub mod play;
pub mod properties;
pub mod replay;
