//! Games and collections of puzzles as files: reading and writing them. The referee judges them.

mod collection;
mod formats;
mod line;
mod movetext;
mod packed;
mod pgn;
mod replay;
mod start;
mod text;
mod write;

pub use collection::count_puzzles;
pub(crate) use collection::{Entry, entries_of};
pub(crate) use line::WrittenLine;
pub(crate) use packed::{readable_text, with_dhtmlxq_as_pgn};
pub(crate) use replay::{Assumptions, replay_as};
pub use replay::{Replay, replay};
