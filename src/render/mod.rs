//! Typed views of worksheets and marks, and the templates that lay them out.

mod answer_table;
mod book;
#[cfg(feature = "record")]
mod certificate;
mod diagram;
mod document;
pub(crate) mod explain;
mod game;
mod grid;
mod key;
mod lesson;
mod link;
mod markdown;
mod marking_grid;
mod moodle;
mod page;
mod pdf;
mod pictures;
mod pinyin;
#[cfg(feature = "png")]
mod png;
mod practice;
mod problem;
mod prose;
mod renderer;
mod report;
#[cfg(feature = "scan")]
mod review;
mod screen;
mod student;
mod template_pictures;
mod templates;
mod text;
mod ticks;

pub(crate) use self::problem::RenderProblem;

#[cfg(feature = "png")]
pub(crate) use self::png::png;
pub(crate) use answer_table::answer_csv;
#[cfg(feature = "spreadsheets")]
pub(crate) use answer_table::answer_workbook;
#[cfg(feature = "scan")]
pub(crate) use answer_table::{AnswerTable, AnswerTableRow};
pub(crate) use book::{Book, Edition};
pub(crate) use document::{Audience, Document};
pub(crate) use game::Kit;
pub(crate) use page::Markup;
pub(crate) use pdf::{Browser, pages_of_places};
#[cfg(feature = "record")]
pub(crate) use practice::Sitting;
pub(crate) use renderer::Renderer;
pub(crate) use report::{ReadBy, gradebook, term_gradebook};
pub(crate) use screen::Links;
pub(crate) use student::{in_coordinates, reason_choices};
pub(crate) use templates::Templates;
