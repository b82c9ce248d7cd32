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
//!
//! A [`ClassSet`] is a teacher's week: it is generated, rendered and graded.
//!
//! ```
//! use xqsheet::{ClassSet, Job, Kind, Printing, Request};
//!
//! let job = Job::default();
//! let class = ClassSet::generate("week1", &Request::new(&[Kind::Horse], 7), &["Mei", "Jun"], &job)?;
//! let printing = Printing::default();
//! let pages = class.render(&printing, &job)?;
//! assert!(pages.paths().any(|path| path.ends_with("teacher/week1-key.html")));
//! let results = class.grade_table("marks.csv", b"student,wrong\nMei,none\nJun,1 2", &job)?;
//! assert_eq!(results.students()[1].score(), 18.0);
//! # Ok::<(), xqsheet::Error>(())
//! ```

// Little is exported, so without a front end much of the application has no caller.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]
// Some of the problems, the page's geometry and the class file serve only the scanner or the app.
#![cfg_attr(all(feature = "cli", not(feature = "serve")), allow(dead_code))]

mod catalog;
mod class;
#[cfg(feature = "cli")]
mod cli;
mod diagnostic;
mod explain;
mod files;
mod game;
mod generate;
mod grade;
mod job;
mod load;
mod notation;
mod paper;
mod question;
#[cfg(feature = "record")]
mod record;
mod render;
mod rules;
#[cfg(feature = "scan")]
mod scan;
#[cfg(feature = "serve")]
mod serve;
mod voice;
mod words;
mod worksheet;

pub use catalog::Lang;
pub use class::{ClassSet, Printing};
#[cfg(feature = "cli")]
pub use cli::run_command_line;
pub use diagnostic::{Diagnostic, Error, ReadError};
pub use files::Bundle;
pub use game::{Accepted, Game, Outcome, Refusal, Replay, replay};
pub use generate::Request;
pub use grade::{Results, StudentResult};
pub use job::Job;
pub use notation::Notation;
pub use rules::{Check, Kind, Move, Piece, Point, Position, Reason, Record, Side, Status};
pub use worksheet::{Mismatch, Student, Worksheet};
