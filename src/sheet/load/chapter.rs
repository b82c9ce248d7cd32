//! The chapters of a book file, before the sheets that they name have been read.

use super::fields::{KnownKeys, Reader};
use super::yaml::{Node, Value};
use crate::base::diagnostic::read_choice;
use crate::base::words::items;
use crate::sheet::SheetProblem;
use crate::sheet::worksheet::{Chapter, Exercise, Week};
use crate::xiangqi::rules::Kind;
use crate::xiangqi::table_games::TableGame;

pub(super) const CHAPTER_KEYS: &[&str] = &[
    "title",
    "intro",
    "example",
    "from",
    "exercises",
    "teaches",
    "goal",
    "say",
    "show",
    "watch",
    "play",
    "game",
    "home",
    "family",
    "more",
    "handout",
];
const CHAPTER_EXAMPLE: &str = "- from: horse-leg";

pub(crate) struct ChapterPlan {
    /// What the chapter says for itself.
    pub(crate) own: Chapter,
    /// Each `SHEET[:IDS]`, with its line.
    pub(crate) sources: Vec<(String, usize)>,
    /// Those that are written in the chapter itself. They come after the others.
    pub(crate) exercises: Vec<Exercise>,
}

impl Reader<'_> {
    pub(super) fn chapters(&mut self, list: &Node) -> Vec<ChapterPlan> {
        match &list.value {
            Value::List(items) if items.is_empty() => self.fail(list, SheetProblem::NoChapters),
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
            week: self.week(&fields),
            places: 0..0,
        };
        let listed = fields.get("from").map_or(&[][..], Node::items);
        let known_errors = self.errors.len();
        let exercises = self.boards(fields.get("exercises"));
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
        if sources.is_empty() && exercises.is_empty() && self.errors.len() == known_errors {
            return self
                .fail(node, SheetProblem::MissingKey { key: "from", example: CHAPTER_EXAMPLE });
        }
        Some(ChapterPlan { own, sources, exercises })
    }

    fn boards(&mut self, list: Option<&Node>) -> Vec<Exercise> {
        let nodes = list.map_or(&[][..], Node::items).iter().zip(1_usize..);
        nodes.filter_map(|(node, number)| self.exercise(node, number.to_string())).collect()
    }

    fn week(&mut self, fields: &KnownKeys) -> Week {
        let mut teaches = Vec::new();
        for node in fields.get("teaches").map_or(&[][..], Node::items) {
            let kinds =
                |text: &str| items(text).map(read_choice::<Kind>).collect::<Result<Vec<_>, _>>();
            teaches.extend(self.scalar(node, "horse", kinds).unwrap_or_default());
        }
        let game = |text: &str| Ok(TableGame::named(text)?.name);
        Week {
            teaches,
            goal: self.heading(fields.get("goal")),
            say: self.heading(fields.get("say")),
            watch: self.heading(fields.get("watch")),
            play: self.heading(fields.get("play")),
            family: self.heading(fields.get("family")),
            more: self.boards(fields.get("more")),
            handout: fields.get("handout").and_then(|node| self.scalar(node, "moves", read_choice)),
            show: self.boards(fields.get("show")),
            home: fields.get("home").and_then(|node| self.exercise(node, "home".to_owned())),
            game: fields.get("game").and_then(|node| self.scalar(node, "horse-stars", game)),
        }
    }
}
