//! Teach how Xiangqi (Chinese chess) pieces move.
//!
//! The local check says whether a move fits its piece: board edge, shape, zone, path and
//! destination. It never says that a move is legal, safe or winning.
//!
//! ```
//! use xqsheet::{Position, Reason};
//!
//! let position: Position = "e4 rH, f4 bS".parse()?;
//! let record = position.check(position.read_move("e4-g5", None)?);
//! assert_eq!(record.reason(), Reason::LegBlocked);
//! assert_eq!(record.via(), Some("f4".parse()?));
//! # Ok::<(), xqsheet::ReadError>(())
//! ```
//!
//! A [`Worksheet`] is read from YAML, held against the rules, and rendered.
//!
//! ```
//! use xqsheet::{Lang, Worksheet};
//!
//! let yaml = "exercises:\n  - pieces: e4 rH, e5 rS\n    proposals: [{move: e4-f6, expect: clear}]";
//! let sheet = Worksheet::from_yaml("week1.yaml", yaml)?;
//! let wrong = &sheet.mismatches()[0];
//! assert_eq!((wrong.label(), wrong.line()), ("1", 3));
//! assert!(sheet.to_key_html(Lang::English)?.contains("The red soldier on e5 blocks the leg."));
//! # Ok::<(), xqsheet::Error>(())
//! ```

mod catalog;
mod cli;
mod explain;
mod game;
mod generate;
mod grade;
mod load;
mod notation;
mod problem;
mod render;
mod rules;
mod words;
mod worksheet;

pub use catalog::Lang;
pub use cli::run_command_line;
pub use game::{Accepted, Game, Outcome, Refusal, Replay, replay};
pub use notation::Notation;
pub use problem::Error;
pub use rules::{Check, Kind, Move, Piece, Point, Position, Reason, Record, Side, Status};
pub use words::ReadError;
pub use worksheet::{Mismatch, Worksheet};
