//! The chapters of a book file, before the sheets that they name have been read.

use super::fields::Reader;
use super::yaml::{Node, Value};
use crate::diagnostic::Problem;
use crate::worksheet::Chapter;

pub(super) const CHAPTER_KEYS: &[&str] = &["title", "intro", "example", "from"];
const CHAPTER_EXAMPLE: &str = "- from: horse-leg";

pub(crate) struct ChapterPlan {
    /// What the chapter says for itself.
    pub(crate) own: Chapter,
    /// Each `SHEET[:IDS]`, with its line.
    pub(crate) sources: Vec<(String, usize)>,
}

impl Reader<'_> {
    pub(super) fn chapters(&mut self, list: &Node) -> Vec<ChapterPlan> {
        match &list.value {
            Value::List(items) if items.is_empty() => self.fail(list, Problem::NoChapters),
            Value::List(items) => Some(items.iter().filter_map(|it| self.chapter(it)).collect()),
            _ => self.wrong_type(list, CHAPTER_EXAMPLE),
        }
        .unwrap_or_default()
    }

    fn chapter(&mut self, node: &Node) -> Option<ChapterPlan> {
        let fields = self.mapping(node, CHAPTER_KEYS.iter().copied(), CHAPTER_EXAMPLE)?;
        let own = Chapter {
            title: self.heading(fields.get("title")),
            intro: self.intro(fields.get("intro")),
            example: self.example(fields.get("example")),
            places: 0..0,
        };
        let listed = fields.get("from").map_or(&[][..], Node::items);
        let known_errors = self.errors.len();
        let mut sources: Vec<(String, usize)> = Vec::new();
        for item in listed {
            let Some(text) = self.scalar(item, "horse-leg:1-4", |it| Ok(it.trim().to_owned()))
            else {
                continue;
            };
            // Inside [ ], YAML cuts `horse-leg:2,7` at its comma.
            let is_ids = text.chars().all(|c| c.is_ascii_digit() || c == '-');
            match sources.last_mut().filter(|(last, _)| is_ids && last.contains(':')) {
                Some((last, _)) => *last += &format!(",{text}"),
                None => sources.push((text, self.line_of(item))),
            }
        }
        if sources.is_empty() && self.errors.len() == known_errors {
            return self.fail(node, Problem::MissingKey { key: "from", example: CHAPTER_EXAMPLE });
        }
        Some(ChapterPlan { own, sources })
    }
}
