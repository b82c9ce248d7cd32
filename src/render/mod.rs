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
mod handout;
mod key;
mod legend;
mod lesson;
mod link;
mod markdown;
mod marking_grid;
mod moodle;
mod page;
mod pdf;
mod pictures;
mod pinyin;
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
mod tries;
mod word;
mod workbook;

pub(crate) use self::grid::{asks_for_grid, boxes, require_room_in_grid, setup, too_small_in_grid};
pub(crate) use self::lesson::game_of;
pub(crate) use self::link::web_address;
pub(crate) use self::moodle::moodle;
pub(crate) use self::practice::practice_page;
pub(crate) use self::problem::RenderProblem;
pub(crate) use self::prose::terminal_prose;
pub(crate) use self::report::{class_report, progress_page, slips};
pub(crate) use self::screen::{lesson_screen, screen};
pub(crate) use self::student::ask_with_move;
pub(crate) use self::workbook::workbook;

#[cfg(feature = "png")]
pub(crate) use self::diagram::png;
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
#[cfg(feature = "word")]
pub(crate) use word::{is_word_picture, word_file};
