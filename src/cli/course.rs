//! `course`: the weeks of a course, and one week's files.

use std::path::PathBuf;

use serde_json::json;

use super::Exit;
use super::console::{print, print_json, save_or_print};
use super::options::{Drawing, TextOrJson, address_in, choice};
use super::signals::holding_interrupts;
use crate::base::diagnostic::Error;
use crate::base::files::{require_type, shown};
use crate::base::job::Job;
use crate::base::words::{Choice, join};
use crate::render::Renderer;
use crate::sheet::load::COURSE;
use crate::sheet::worksheet::{Layout, Lesson, PaperSize};
use crate::sheet_set;
use crate::sheet_set::{Course, Printing};

/// List a course's weeks, or write one week's sheet, plan, screen, game and picture for home
#[derive(clap::Args)]
#[command(after_help = "Examples:
  xqsheet course
  xqsheet course --week 5 --lang zh-Hans --piece-set pictures --out week5
  xqsheet course --copy my-course.yaml")]
pub(super) struct Args {
    /// A book whose chapters are weeks [default: the built-in course]
    file: Option<PathBuf>,
    /// How the weeks are listed
    #[arg(long, value_enum, default_value = "text", ignore_case = true, conflicts_with = "week")]
    format: TextOrJson,
    /// Write this week's files
    #[arg(long, value_name = "N")]
    week: Option<usize>,
    /// Where they go [default: week-N]
    #[arg(long, value_name = "DIR", requires = "week")]
    out: Option<PathBuf>,
    /// Write the built-in course to this file, to change it
    #[arg(long, value_name = "FILE", conflicts_with_all = ["file", "week"])]
    copy: Option<PathBuf>,
    /// How the sheet is arranged [default: grid]
    #[arg(long, value_parser = choice::<Layout>(), ignore_case = true)]
    layout: Option<Layout>,
    /// The paper size [default: a4]
    #[arg(long, value_parser = choice::<PaperSize>(), ignore_case = true)]
    paper: Option<PaperSize>,
    /// Print pinyin over the Chinese that children read
    #[arg(long)]
    pinyin: bool,
    #[command(flatten)]
    pub(super) drawing: Drawing,
    /// A folder with catalogs that replace built-in words
    #[arg(long, value_name = "DIR")]
    templates: Option<PathBuf>,
    /// The site that the picture for families links to
    #[arg(long, value_name = "URL")]
    site: Option<String>,
    /// Replace files that hold something else
    #[arg(long)]
    force: bool,
    /// The browser that makes the picture [default: the first one found]
    #[arg(long, value_name = "PATH", env = "XQSHEET_BROWSER")]
    browser: Option<PathBuf>,
}

impl Args {
    pub(super) fn run(&self, job: &Job) -> Result<Exit, Error> {
        if let Some(copy) = self.copy.as_deref() {
            require_type(Some(copy), "yaml")?;
            save_or_print(Some(copy), COURSE.1.as_bytes(), self.force, job)?;
            return Ok(Exit::Success);
        }
        let own = self.file.as_ref().map(|path| Course::open(path, job)).transpose()?;
        let course = own.unwrap_or_else(Course::built_in);
        let mut renderer = self.drawing.renderer(self.templates.as_deref(), job)?;
        (renderer.style.paper, renderer.style.layout) = (self.paper, self.layout);
        renderer.pinyin = self.pinyin;
        renderer.site = address_in("--site", self.site.as_deref())?;
        let Some(week) = self.week else { return self.list(&course, &renderer) };
        let lesson = course.lesson(week)?.styled(renderer.style, renderer.lang);
        let printing = Printing {
            renderer,
            browser: self.browser.clone().filter(|path| !path.as_os_str().is_empty()),
            out: self.out.clone().unwrap_or(format!("week-{week}").into()),
            ..Printing::default()
        };
        let paths = holding_interrupts(job, || {
            sheet_set::write_lesson(&lesson, &printing, self.force, job)
        })?;
        print(&String::from_iter(paths.iter().map(|path| shown(path) + "\n")))?;
        Ok(Exit::Success)
    }

    fn list(&self, course: &Course, renderer: &Renderer) -> Result<Exit, Error> {
        let title = |it: &Lesson| {
            it.chapter.title.get(renderer.lang_of(&it.file.sheet)).unwrap_or_default().to_owned()
        };
        let as_json = |it: Lesson| {
            let teaches = Vec::from_iter(it.chapter.week.teaches.iter().map(|kind| kind.name()));
            json!({"number": it.number, "title": title(&it), "teaches": teaches, "game": it.chapter.week.game})
        };
        let as_line = |it: Lesson| {
            let game = it.chapter.week.game.map(|game| format!(" ({game})")).unwrap_or_default();
            format!("{:>2}  {}{game}\n", it.number, title(&it))
        };
        match self.format {
            TextOrJson::Json => {
                print_json(&json!({"weeks": Vec::from_iter(course.lessons().map(as_json))}))?
            }
            TextOrJson::Text => print(&join(course.lessons().map(as_line), ""))?,
        }
        Ok(Exit::Success)
    }
}
