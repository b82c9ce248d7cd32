//! Points, pieces, positions and the local check. Every answer in the program comes from here.

mod move_record;
mod piece;
mod piece_moves;
mod placement;
mod point;
mod position;
mod turn;

pub use move_record::{Check, Reason, Record, Status};
pub(crate) use move_record::{Danger, Holds};
pub use piece::{Kind, Piece, Side};
pub(crate) use placement::Oddity;
pub use point::{Move, Point};
pub use position::Position;
