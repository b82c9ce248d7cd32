//! What every view of one sheet is built with: its language, look and markup.

use minijinja::Value;
use serde::Serialize;

use super::diagram::{Drawing, Look};
use super::text::{escape_html, escape_markdown, escape_url};
use crate::base::words::{Choice, join};
use crate::render::explain;
use crate::sheet::question::{Scene, Shape, Showing, play};
use crate::sheet::sentences::Explainer;
use crate::sheet::worksheet::{Exercise, Layout, PieceSet, Question, Text, Worksheet};
use crate::xiangqi::notation::Notation;
use crate::xiangqi::rules::{Kind, Piece, Position, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Markup {
    Html,
    Markdown,
}

impl Markup {
    pub(crate) fn extension(self) -> &'static str {
        if self == Self::Html { "html" } else { "md" }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Page<'a> {
    pub(super) explainer: Explainer<'a>,
    pub(super) look: Look,
    pub(super) layout: Layout,
    pub(super) markup: Markup,
    pub(super) has_empty_start: bool,
    pub(super) pinyin: bool,
    /// Where the page links to the boards of its prose. With none, they are drawn in place.
    pub(super) picture_folder: Option<&'a str>,
}

#[derive(Serialize)]
pub(super) struct LegendItem {
    pub(super) pictures: Vec<Value>,
    /// The same in characters or letters, for a page without pictures.
    symbols: String,
    pub(super) name: String,
}

#[derive(Serialize)]
pub(super) struct DiagramView {
    pub(super) svg: Value,
    pub(super) alt: String,
    /// Where a Markdown page finds the picture.
    pub(super) url: Value,
    /// `Before` or `After`, where an exercise shows both boards.
    pub(super) caption: Option<String>,
}

/// Where the board before an exercise's moves is kept, beside the exercise's own picture.
pub(super) fn start_path(path: &str) -> String {
    format!("{}-before.svg", path.trim_end_matches(".svg"))
}

impl<'a> Page<'a> {
    pub(super) fn explainer_for(self, plain_moves: bool) -> Explainer<'a> {
        if plain_moves { self.explainer.in_coordinates() } else { self.explainer }
    }

    pub(super) fn plain(self, text: &Text) -> Option<String> {
        text.get(self.explainer.words.lang).map(|text| self.explainer.words.isolate_notation(text))
    }

    pub(super) fn annotated(self, html: String) -> String {
        if self.pinyin { super::pinyin::ruby(&html) } else { html }
    }

    pub(super) fn paragraph(self, text: &str) -> Value {
        Value::from_safe_string(match self.markup {
            Markup::Html => self.annotated(format!("<p>{}</p>", escape_html(text))),
            Markup::Markdown => escape_markdown(text),
        })
    }

    /// What marks a question on the board. Beside lettered pieces a bare capital would be one more piece.
    pub(super) fn mark(self, exercise: &Exercise, question: &Question) -> String {
        match exercise.letter(question) {
            "" => String::new(),
            letter if self.look.pieces != PieceSet::Letters => letter.to_owned(),
            _ if exercise.id.len() <= 2 && exercise.id.is_ascii() => question.label.clone(),
            letter => letter.to_lowercase(),
        }
    }

    /// A board has file numerals only where something may be written in them.
    pub(super) fn look_for(self, exercise: &Exercise) -> Look {
        let tasks = || exercise.questions.iter().map(|it| it.task);
        let names_move = tasks().any(|it| it.aim().is_some() && it.shape() != Shape::Count);
        let has_prose = !exercise.wording.0.is_empty() || !exercise.after.is_empty();
        let is_numbered = names_move || has_prose || exercise.questions.is_empty();
        if is_numbered && self.look.notation != Notation::Coordinates {
            self.look
        } else {
            self.plain_look_for(exercise)
        }
    }

    /// The same where no move is written out, unless the question is to read one.
    pub(super) fn plain_look_for(self, exercise: &Exercise) -> Look {
        let is_read = exercise.questions.iter().any(|it| it.task.written().is_some());
        let notation = match self.look.notation {
            _ if !is_read => Notation::Coordinates,
            Notation::Coordinates => Notation::Wxf,
            own => own,
        };
        Look { notation, ..self.look }
    }

    pub(super) fn scene<'e>(
        self,
        exercise: &'e Exercise,
        questions: &[Question],
        showing: Showing,
    ) -> Scene<'e> {
        let tasks: Vec<_> = questions.iter().map(|it| (it.task, self.mark(exercise, it))).collect();
        Scene::of(&exercise.position, &tasks, showing)
    }

    /// The diagram of some of an exercise's questions.
    pub(super) fn draw(
        self,
        exercise: &Exercise,
        questions: &[Question],
        showing: Showing,
        look: Look,
    ) -> Drawing {
        let alt = self.describe(exercise, questions, showing);
        look.draw(&self.scene(exercise, questions, showing), &alt)
    }

    pub(super) fn describe_position(self, position: &Position) -> String {
        self.explainer.words.say("alt", "board", &[("pieces", &self.explainer.pieces(position))])
    }

    /// The board before the moves of `after`, with those moves drawn, if the exercise shows it.
    pub(super) fn start_diagram(self, exercise: &Exercise, path: &str) -> Option<DiagramView> {
        let start = Some(&exercise.start).filter(|_| exercise.shows_start)?;
        let alt = match exercise.is_search() {
            true => self.explainer.words.word("page", "before").to_owned(),
            false => self.describe_position(start),
        };
        let routes = play(start, Some(exercise.after.clone()));
        let svg = self.look.draw(&Scene { routes, ..Scene::asking(start, &[]) }, &alt).svg();
        let url = Value::from_safe_string(escape_url(&start_path(path), ""));
        let caption = Some(self.explainer.words.word("page", "before").to_owned());
        Some(DiagramView { svg: Value::from_safe_string(svg), alt, url, caption })
    }

    /// A diagram's text alternative.
    pub(super) fn describe(
        self,
        exercise: &Exercise,
        questions: &[Question],
        showing: Showing,
    ) -> String {
        let explainer = self.explainer.in_coordinates();
        let position = &exercise.position;
        let describe = |question: &Question| match (question.task.aim(), question.task.shape()) {
            (Some(mv), Shape::Count) => {
                explainer.words.list([mv.from()].into_iter().chain(mv.to()))
            }
            (Some(mv), _) => explainer.pair(&question.label, &explainer.write(position, mv)),
            (None, _) => explainer.words.list(question.task.subject()),
        };
        let is_marked = |it: &&Question| it.task.subject().is_some();
        let mut marks: Vec<String> = questions.iter().filter(is_marked).map(describe).collect();
        marks.dedup();
        let mut alt = vec![match exercise.is_search() && showing == Showing::Questions {
            // To say where the pieces stand would be to find them.
            true => explainer.words.word("record", "orientation").to_owned(),
            false => self.describe_position(position),
        }];
        if !marks.is_empty() {
            alt.push(explainer.words.say(
                "alt",
                "marked",
                &[("marks", &explainer.words.list(&marks))],
            ));
        }
        for stars in questions.iter().map(|it| it.task.stars()).filter(|it| !it.is_empty()) {
            alt.push(explainer.words.say(
                "alt",
                "stars",
                &[("points", &explainer.words.list(stars))],
            ));
        }
        if showing == Showing::Answers {
            let answer = |it: &Question| explain::answer(explainer, &it.task.solve(position));
            let answers = questions.iter().map(|it| explainer.pair(&it.label, &answer(it)));
            alt.push(explainer.words.say(
                "alt",
                "answer",
                &[("answer", &explainer.words.list(answers))],
            ));
        }
        explainer.words.sentences(alt)
    }

    pub(super) fn diagram(self, exercise: &Exercise, showing: Showing, path: &str) -> DiagramView {
        let drawing = self.drawing(exercise, showing);
        let after = || self.explainer.words.word("page", "after").to_owned();
        DiagramView {
            svg: Value::from_safe_string(drawing.svg()),
            alt: drawing.alt.unwrap_or_default(),
            url: Value::from_safe_string(escape_url(path, "")),
            caption: exercise.shows_start.then(after),
        }
    }

    pub(super) fn drawing(self, exercise: &Exercise, showing: Showing) -> Drawing {
        self.draw(exercise, &exercise.questions, showing, self.look_for(exercise))
    }

    /// An exercise's diagram as a file of its own.
    pub(super) fn picture(self, exercise: &Exercise, showing: Showing) -> String {
        format!("{}\n", self.drawing(exercise, showing))
    }

    /// One board's pieces beside their names, as a list in HTML.
    pub(super) fn names_of_pieces(self, position: &Position) -> String {
        let item = |kind: &Kind| {
            let sides = Side::ALL.iter().map(|side| Piece::new(*side, *kind));
            let used = sides.filter(|piece| position.points_of(*piece).next().is_some());
            let pictures: String = used.map(|piece| self.look.piece(piece)).collect();
            let name = self.annotated(escape_html(self.explainer.words.word("kind", kind.code())));
            (!pictures.is_empty()).then(|| format!("<li>{pictures} {name}</li>"))
        };
        format!(
            "<ul class=\"legend\">{}</ul>",
            String::from_iter(Kind::ALL.iter().filter_map(item))
        )
    }

    pub(super) fn legend(self, sheet: &Worksheet, is_key: bool) -> Vec<LegendItem> {
        let words = self.explainer.words;
        let look = self.look;
        let item = |pictures: Vec<String>, symbols: String, name: &str| LegendItem {
            pictures: pictures.into_iter().map(Value::from_safe_string).collect(),
            symbols,
            name: name.to_owned(),
        };
        let used = sheet.example_and_exercises().flat_map(|it| it.position.pieces());
        let used: std::collections::BTreeSet<Piece> = used.map(|(_, piece)| piece).collect();
        let kind = |kind: &Kind| {
            let pieces = || used.iter().filter(|piece| piece.kind == *kind);
            let mut symbols: Vec<char> = pieces().map(|piece| look.symbol(*piece)).collect();
            symbols.dedup();
            let pictures = pieces().map(|piece| look.piece(*piece)).collect();
            let name = words.word("kind", kind.code());
            pieces().next().map(|_| item(pictures, join(symbols, " "), name))
        };
        let icon = |picture, name| item(vec![picture], String::new(), name);
        let sides = Side::ALL.iter().map(|it| icon(look.disc(*it), words.word(it.code(), "side")));
        let mark = |name| icon(look.mark(name), words.word("page", &format!("mark-{name}")));
        let tasks = || sheet.example_and_exercises().flat_map(|it| &it.questions).map(|it| it.task);
        let has_routes = tasks().any(|it| it.subject().is_some())
            && (is_key || (sheet.example.is_some() && self.layout != Layout::Grid));
        let marks = [
            ("mover", tasks().any(|it| it.subject().is_some())),
            ("target", tasks().any(|it| it.aim().is_some())),
            ("star", tasks().any(|it| !it.stars().is_empty())),
            ("via", has_routes),
            ("blocker", has_routes),
        ];
        let marks = marks.into_iter().filter_map(|(name, is_used)| is_used.then_some(name));
        sides.chain(Kind::ALL.iter().filter_map(kind)).chain(marks.map(mark)).collect()
    }
}
