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
//! A [`ClassSet`] is a sheet for each student: it is generated, rendered and graded.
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
//!
//! A `Class` keeps a term in the file that the app uses. This is a teacher's week.
//!
//! ```
//! # #[cfg(feature = "record")] {
//! use xqsheet::{Class, ClassSet, Job, Printing};
//!
//! # let folder = tempfile::tempdir()?;
//! # let folder = folder.path();
//! let job = Job::default();
//! let class = Class::create(folder.join("3B.xqclass"))?;
//! let students = class.enrol(&["Mei", "Jun"])?;
//! let week = class.assign("Horses", &ClassSet::open("horse-leg", &job)?)?;
//!
//! let printing = Printing::default().in_grid();
//! class.copies(week)?.render(&printing, &job)?.under(folder).save(false, &job)?;
//!
//! class.record_table(week, "marks.csv", b"student,wrong\nMei,2 8B 10B", &job)?;
//! class.correct(week, students[0], "8B", true)?;
//! assert!(class.try_answer(week, students[1], "2", "no leg-blocked")?);
//!
//! let results = class.results(week)?;
//! let mei = &results.students()[0];
//! assert_eq!((mei.score(), mei.out_of()), (13.0, 15));
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Little is exported, so without a front end much of the application has no caller.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]
// Some of the problems, the page's geometry and the class file serve only the scanner or the app.
#![cfg_attr(all(feature = "cli", not(feature = "serve")), allow(dead_code, unused_imports))]

#[cfg(feature = "serve")]
mod app;
mod base;
#[cfg(feature = "record")]
mod class;
#[cfg(feature = "keys")]
mod cli;
mod generate;
mod mark;
mod render;
#[cfg(any(feature = "serve", feature = "site"))]
mod screens;
mod sheet;
mod sheet_set;
#[cfg(feature = "site")]
mod site;
mod xiangqi;

pub use base::catalog::Lang;
pub use base::diagnostic::{Diagnostic, Error, ReadError};
pub use base::files::Bundle;
pub use base::job::Job;
#[cfg(feature = "record")]
pub use class::Class;
#[cfg(feature = "keys")]
pub use cli::run_command_line;
pub use generate::Request;
pub use mark::grade::{AssignmentKey, Results, StudentKey, StudentResult};
pub use sheet::worksheet::{Mismatch, Student, Worksheet};
pub use sheet_set::{ClassSet, Printing};
#[cfg(feature = "site")]
pub use site::answer_site;
pub use xiangqi::game_files::{Replay, count_puzzles, replay};
pub use xiangqi::notation::Notation;
pub use xiangqi::referee::{Accepted, Ending, Game, Opponent, Outcome, Refusal, RuleSet, Strength};
pub use xiangqi::rules::{Check, Kind, Move, Piece, Point, Position, Reason, Record, Side, Status};
