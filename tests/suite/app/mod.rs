//! The app, through HTTP. `tests/browser` uses it as a person does.

pub mod class_lists;
pub mod class_weeks;
pub mod course;
pub mod devices;
pub mod files;
pub mod games;
pub mod guards;
pub mod manage_class;
pub mod manage_sheets;
pub mod marks;
pub mod taking_back;
