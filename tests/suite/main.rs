//! One test binary, with a module for each feature. Most tests run the real `xqsheet`.

mod answer_tables;
#[cfg(feature = "serve")]
mod app_devices;
#[cfg(feature = "serve")]
mod app_files;
#[cfg(feature = "serve")]
mod app_games;
#[cfg(feature = "serve")]
mod app_lists;
#[cfg(feature = "serve")]
mod app_marks;
#[cfg(feature = "serve")]
mod app_taking_back;
#[cfg(feature = "serve")]
mod app_weeks;
mod books;
mod class_file;
mod course;
mod diagnosis;
mod errors;
mod exports;
mod follow_ups;
mod generate;
mod grade;
#[cfg(feature = "serve")]
mod guards;
mod horse_leg;
#[cfg(feature = "serve")]
mod http;
mod in_game;
mod kinds;
mod languages;
mod library;
#[cfg(feature = "serve")]
mod manage_class;
#[cfg(feature = "serve")]
mod manage_sheets;
mod manual;
#[cfg(feature = "serve")]
mod migration;
mod notation;
mod own_words;
mod pages;
mod paper;
mod parser_checks;
mod pieces;
mod play;
mod players;
mod properties;
mod pupils;
mod questions;
mod render;
mod replay;
mod robustness;
mod rosters;
mod saved;
mod saving;
#[cfg(feature = "scan")]
mod scan;
#[cfg(feature = "scan")]
mod scan_habits;
mod second_pass;
mod selection;
mod students;
mod support;
mod unknown_answers;
mod verify;
#[cfg(feature = "serve")]
mod weeks;
