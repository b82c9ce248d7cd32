//! The classes, made and printed by the real command, and what its boxes file says of each page.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde::Deserialize;

use crate::Fallible;
use crate::raster::Xy;
use crate::tools::{run, xqsheet};

/// A name, the flags of `generate`, and those of `render`.
pub type Recipe = (&'static str, &'static str, &'static str);

pub const CLASSES: [Recipe; 22] = [
    ("mixed", "--piece all --kind all", ""),
    ("horse", "--piece horse --variants 4", "--bw --paper letter"),
    ("board", "--from board:1-6 setup:1-6", "--lang zh-Hans --pinyin"),
    ("cannon", "--piece cannon,chariot --level hard", "--lang ar"),
    ("crowds", "--piece all --kind all --level hard", "--bw --paper letter --lang ar"),
    ("easy", "--piece all --level easy", "--lang zh-Hans --pinyin --bw"),
    ("lesson", "--from horse-leg", "--piece-set letters --duplex"),
    ("numbers", "--piece horse,chariot --kind route,tour,proposals", "--paper letter"),
    ("starter", "--piece all --kind all --level starter", "--piece-set letters --bw"),
    ("setup", "--from setup", "--bw --paper letter"),
    ("moves", "--piece all --level hard", "--lang zh-Hans --paper letter"),
    ("palace", "--piece general,advisor,elephant,soldier", "--piece-set letters --lang ar"),
    ("long", "--piece all --count 18", "--bw --duplex"),
    ("shared", "--piece all --kind all --level easy --variants 3", "--lang zh-Hans --pinyin"),
    // These are photographed four pages at a time, sharply or softly, and the rest in piles of two.
    ("soft-week", "--piece all --kind all --count 6 --variants 1", ""),
    (
        "soft-circles",
        "--piece all --kind destinations,attackers,block,find,captures --count 6",
        "--paper letter",
    ),
    ("four-week", "--count 6 --variants 1", ""),
    ("four-mixed", "--piece all --kind all --count 6", "--lang zh-Hans"),
    ("pile-week", "--count 6 --variants 1", ""),
    ("pile-bare", "--from setup --count 6 --variants 1", ""),
    ("pile-mixed", "--piece all --kind all --count 6", "--paper letter"),
    ("pile-arabic", "--piece cannon --count 6 --variants 1", "--lang ar --bw"),
];

#[derive(Deserialize)]
pub struct Place {
    pub label: String,
    pub choice: String,
    x: f32,
    y: f32,
    pub w: f32,
    h: f32,
    /// Whether it is the point of the piece that the question is about.
    #[serde(default, rename = "asked_about")]
    pub is_asked_about: bool,
}

impl Place {
    pub fn centre(&self) -> Xy {
        Xy(self.x + self.w / 2.0, self.y + self.h / 2.0)
    }

    pub fn holds(&self, place: Xy) -> bool {
        (self.x..self.x + self.w).contains(&place.0) && (self.y..self.y + self.h).contains(&place.1)
    }

    pub fn is_point(&self) -> bool {
        matches!(self.choice.as_bytes(), [b'a'..=b'i', b'0'..=b'9'])
    }
}

#[derive(Deserialize)]
pub struct Page {
    pub page: Option<u32>,
    pub boxes: Vec<Place>,
    /// The name that is printed on it; a blank back has none.
    #[serde(skip)]
    pub student: Option<String>,
}

pub struct Class {
    pub name: &'static str,
    pub pdf: PathBuf,
    pub pages: Vec<Page>,
}

#[derive(Deserialize)]
struct Boxes {
    pages: Vec<Page>,
}

/// Writes the worksheets to `folder/sheets`, and their printing to `folder/printed`.
pub fn print(recipe: Recipe, students: usize, seed: u64, folder: &Path) -> Fallible<Class> {
    let (name, generate, render) = recipe;
    let (roster, sheets) = (folder.join("names.txt"), folder.join("sheets"));
    let names: Vec<String> = (1..=students).map(|number| format!("Pupil{number:03}")).collect();
    fs::create_dir_all(folder)?;
    fs::write(&roster, names.join("\n"))?;
    let flags = format!("generate {generate} --seed {seed} --force --roster");
    run(xqsheet().args(flags.split_whitespace()).arg(roster).arg("--out").arg(&sheets))?;
    let printed = folder.join("printed");
    let flags = format!("{render} --layout grid --format pdf,boxes --out");
    run(xqsheet().arg("render").arg(sheets).args(flags.split_whitespace()).arg(&printed))?;

    let pdf = printed.join("student/sheets.pdf");
    let Boxes { mut pages } =
        serde_json::from_slice(&fs::read(printed.join("teacher/sheets-boxes.json"))?)?;
    let text = String::from_utf8(run(Command::new("pdftotext").arg(&pdf).arg("-"))?)?;
    for (page, text) in pages.iter_mut().zip(text.split('\x0c')) {
        page.student = names.iter().find(|name| text.contains(*name)).cloned();
    }
    if pages.iter().any(|page| page.student.is_none() && !page.boxes.is_empty()) {
        return Err(format!("a page of {} has boxes and no name", pdf.display()).into());
    }
    Ok(Class { name, pdf, pages })
}
