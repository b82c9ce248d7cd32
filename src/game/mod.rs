//! Games as files and names: reading and writing them, and the table games. The referee judges them.

mod formats;
mod movetext;
mod pgn;
mod replay;
mod start;
mod table;
mod text;
mod write;

pub(crate) use formats::unread_format;
pub(crate) use replay::{Reading, replay_as};
pub use replay::{Replay, replay};
pub(crate) use table::TableGame;
