//! What the pieces and the marks on a page's boards are.

use minijinja::Value;
use serde::Serialize;

use super::diagram::{Drawing, Icon, Look, Subjects, Surface};
use super::page::Page;
use super::text::escape_html;
use crate::base::words::{Choice, is_han, join};
use crate::sheet::question::{Shape, Showing};
use crate::sheet::worksheet::{Exercise, Layout, Worksheet};
use crate::xiangqi::rules::{Kind, Piece, Position, Record, Side};

#[derive(Serialize)]
pub(super) struct LegendItem {
    pub(super) pictures: Vec<Value>,
    /// The same in characters or letters, for a page without pictures.
    symbols: String,
    /// In a Word file, the id of a mark's picture.
    word_picture: Option<String>,
    pub(super) name: String,
}

impl LegendItem {
    fn of(picture: String, name: &str) -> Self {
        Self {
            pictures: vec![Value::from_safe_string(picture)],
            symbols: String::new(),
            word_picture: None,
            name: name.to_owned(),
        }
    }
}

impl Page<'_> {
    /// One board's pieces beside their names, as a list in HTML.
    pub(super) fn names_of_pieces(self, position: &Position) -> String {
        let item = |kind: &Kind| {
            let sides = Side::ALL.iter().map(|side| Piece::new(*side, *kind));
            let used = sides.filter(|piece| position.points_of(*piece).next().is_some());
            let pictures: String = used.map(|piece| self.look.piece(piece)).collect();
            let name = self.annotated(escape_html(self.explainer.words.word("kind", kind.code())));
            (!pictures.is_empty() && !self.is_named_on_piece(*kind))
                .then(|| format!("<li>{pictures} {name}</li>"))
        };
        format!(
            "<ul class=\"legend\">{}</ul>",
            String::from_iter(Kind::ALL.iter().filter_map(item))
        )
    }

    /// A Chinese piece has its name written on it.
    fn is_named_on_piece(self, kind: Kind) -> bool {
        let name = self.explainer.words.word("kind", kind.code());
        let symbols = Side::ALL.iter().map(|side| self.look.symbol(Piece::new(*side, kind)));
        symbols.into_iter().any(|it| is_han(it) && name.contains(it))
    }

    /// The sides and the kinds of piece that a sheet has.
    fn legend_of_pieces(self, sheet: &Worksheet) -> Vec<LegendItem> {
        let words = self.explainer.words;
        let look = self.look;
        let used = sheet.example_and_exercises().flat_map(|it| it.position.pieces());
        let used: std::collections::BTreeSet<Piece> = used.map(|(_, piece)| piece).collect();
        let kind = |kind: &Kind| {
            let pieces = || used.iter().filter(|piece| piece.kind == *kind);
            let mut symbols: Vec<char> = pieces().map(|piece| look.symbol(*piece)).collect();
            symbols.dedup();
            let name = words.word("kind", kind.code());
            pieces().next().filter(|_| !self.is_named_on_piece(*kind)).map(|_| LegendItem {
                pictures: pieces()
                    .map(|piece| Value::from_safe_string(look.piece(*piece)))
                    .collect(),
                symbols: join(symbols, " "),
                word_picture: None,
                name: name.to_owned(),
            })
        };
        let sides = Side::ALL
            .iter()
            .map(|it| LegendItem::of(look.disc(*it), words.word(it.code(), "side")));
        sides.chain(Kind::ALL.iter().filter_map(kind)).collect()
    }

    fn mark_named(self, drawing: Drawing, name: &str) -> LegendItem {
        let svg = drawing.svg();
        let word_picture = self.gallery.map(|gallery| gallery.keep(&svg, drawing));
        let name = self.explainer.words.word("page", &format!("mark-{name}"));
        LegendItem { word_picture, ..LegendItem::of(svg, name) }
    }

    pub(super) fn legend(self, sheet: &Worksheet, showing: Showing) -> Vec<LegendItem> {
        let tasks = || sheet.example_and_exercises().flat_map(|it| &it.questions).map(|it| it.task);
        let marks_subject = |it: &Exercise| {
            let scene = self.scene(it, &it.questions, Showing::Questions);
            self.look.subjects_to_mark(&scene).next().is_some()
        };
        let answered = sheet.exercises.iter().filter(|_| showing == Showing::Answers);
        let routes = sheet
            .examples()
            .chain(answered)
            .flat_map(|it| self.scene(it, &it.questions, Showing::Answers).routes);
        let routes = Vec::from_iter(routes);
        let is_empty_leg = |it: &Record| it.via.is_some() && it.on_via.is_none();
        let icons = [
            (Icon::Mover, sheet.example_and_exercises().any(marks_subject)),
            (Icon::Goal, tasks().any(|it| it.aim().is_some() && it.shape() == Shape::Count)),
            (Icon::Star, tasks().any(|it| !it.stars().is_empty())),
            (Icon::Via, routes.iter().any(is_empty_leg)),
            (Icon::Blocker, routes.iter().any(|it| it.obstacle().is_some())),
        ];
        let used = icons.into_iter().filter(|(_, is_used)| *is_used);
        let marks = used.map(|(icon, _)| self.mark_named(self.look.icon(icon), icon.into()));
        if self.layout == Layout::Puzzles && self.is_named_on_piece(Kind::General) {
            return marks.collect();
        }
        self.legend_of_pieces(sheet).into_iter().chain(marks).collect()
    }

    /// For a child's page of the grid layout.
    pub(super) fn scannable_legend(self, sheet: &Worksheet) -> Vec<LegendItem> {
        let tasks = || sheet.exercises.iter().flat_map(|it| &it.questions).map(|it| it.task);
        let look = Look { surface: Surface::BesideBoxes, subjects: Subjects::Named, ..self.look };
        let marks_subject = |it: &Exercise| {
            look.subjects_to_mark(&self.scene(it, &it.questions, Showing::Questions))
                .next()
                .is_some()
        };
        let has_stars = tasks().any(|it| !it.stars().is_empty());
        let icons = [
            (Icon::Mover, sheet.exercises.iter().any(marks_subject)),
            (
                Icon::Goal,
                !has_stars && tasks().any(|it| it.aim().is_some() && it.shape() == Shape::Count),
            ),
            (Icon::Star, has_stars),
        ];
        let used = icons.into_iter().filter(|(_, is_used)| *is_used);
        let marks = used.map(|(icon, _)| self.mark_named(look.icon(icon), icon.into()));
        self.legend_of_pieces(sheet).into_iter().chain(marks).collect()
    }
}
