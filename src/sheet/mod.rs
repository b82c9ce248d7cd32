//! What is asked: questions and their answers, worksheets, their YAML, and the places on a page
//! that scans.

pub(crate) mod course_notes;
pub(crate) mod grid;
mod link;
pub(crate) mod load;
mod problem;
pub(crate) mod question;
pub(crate) mod sentences;
pub(crate) mod window;
pub(crate) mod worksheet;

pub(crate) use self::problem::SheetProblem;
