//! Games as files: reading and writing them. The referee judges them.

mod formats;
mod movetext;
mod pgn;
mod replay;
mod start;
mod text;
mod write;

pub(crate) use formats::unread_format;
pub(crate) use replay::{Assumptions, replay_as};
pub use replay::{Replay, replay};
