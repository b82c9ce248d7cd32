//! Points, pieces, positions and the local check. Every answer in the program comes from here.

mod check;
mod piece;
mod placement;
mod point;
mod position;
mod record;
mod turn;

pub use piece::{Kind, Piece, Side};
pub(crate) use placement::Oddity;
pub use point::{Move, Point};
pub use position::Position;
pub use record::{Check, Reason, Record, Status};
pub(crate) use record::{Danger, Holds};
