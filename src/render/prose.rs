//! An author's prose on a page or in the terminal: Markdown, with boards in it.

use minijinja::Value;

use super::diagram::{Drawing, Look};
use super::page::{DiagramView, Markup, Page};
use super::text::{escape_html, escape_markdown, escape_url};
use super::{markdown, word};
use crate::base::words::{join, stable_hash};
use crate::render::explain;
use crate::sheet::question::Scene;
use crate::sheet::sentences::Explainer;
use crate::sheet::worksheet::{Exercise, ProsePart, Text, blocks};
use crate::xiangqi::notation::{Notation, OPENING_FEN};
use crate::xiangqi::rules::Position;

/// The file of a board in prose. It is named after what it shows, so it needs no number.
pub(super) fn board_file(position: &Position) -> String {
    format!("board-{:016x}.svg", stable_hash(&position.to_string()))
}

pub(super) fn boards_in(markdown: &str) -> impl Iterator<Item = Position> {
    blocks(markdown).into_iter().filter_map(|block| match block {
        ProsePart::Board(position) => position.ok(),
        ProsePart::Words(_) => None,
    })
}

pub(crate) fn terminal_prose(explainer: Explainer, markdown: &str) -> String {
    let text = |block| match block {
        ProsePart::Words(words) => markdown::plain_text(words, explainer.words),
        ProsePart::Board(position) => explain::board(explainer, &position.unwrap_or_default(), &[]),
    };
    join(blocks(markdown).into_iter().map(text), "\n")
}

impl Page<'_> {
    /// A sheet's or a chapter's rule, ready to put on the page.
    pub(super) fn rule_of(self, intro: &Text) -> Option<Value> {
        intro.get(self.explainer.words.lang).map(|markdown| self.prose(markdown))
    }

    /// One of an exercise's texts, ready to put on the page.
    pub(super) fn prose_of(self, exercise: &Exercise, text: &Text) -> Option<Value> {
        explain::filled(self.explainer, exercise, text).map(|markdown| self.prose(&markdown))
    }

    pub(super) fn prose(self, source: &str) -> Value {
        let words = self.explainer.words;
        let block = |block| match (block, self.markup) {
            (ProsePart::Words(text), Markup::Html) => {
                self.annotated(markdown::to_html(text, words))
            }
            (ProsePart::Words(text), Markup::Markdown) => markdown::to_markdown(text, words),
            (ProsePart::Words(text), Markup::Word) => word::paragraphs(text, self),
            (ProsePart::Board(position), _) => self.prose_board(&position.unwrap_or_default()),
        };
        Value::from_safe_string(join(blocks(source).into_iter().map(block), "\n\n"))
    }

    pub(super) fn board_picture(self, position: &Position) -> String {
        self.prose_drawing(position).svg()
    }

    /// It is the same wherever it stands, since its file is named after its position.
    fn prose_drawing(self, position: &Position) -> Drawing {
        let mut page = Self { part: None, ..self }.at(&Exercise::default());
        page.look.coordinates = true;
        page.look.draw(&Scene::asking(position, &[]), &page.describe_position(position))
    }

    /// The opening position, with no labels.
    pub(super) fn cover_board(self) -> DiagramView {
        let look = Look { coordinates: false, notation: Notation::Coordinates, ..self.look };
        let opening = OPENING_FEN.parse().unwrap_or_default();
        self.view_of(
            look.draw(&Scene::asking(&opening, &[]), &self.describe_position(&opening)),
            "",
        )
    }

    fn prose_board(self, position: &Position) -> String {
        if self.markup == Markup::Word {
            return word::board_paragraph(&self.view_of(self.prose_drawing(position), ""));
        }
        let Some(folder) = self.picture_folder else {
            return format!("<figure class=\"board\">{}</figure>", self.board_picture(position));
        };
        let alt = self.describe_position(position);
        let url = escape_url(&format!("{folder}/{}", board_file(position)), "@");
        match self.markup {
            Markup::Markdown => format!("![{}]({url})", escape_markdown(&alt)),
            _ => {
                format!("<p><img src=\"{url}\" alt=\"{}\" width=\"300\"></p>", escape_html(&alt))
            }
        }
    }
}
