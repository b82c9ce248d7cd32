//! What every view of one sheet is built with: its language, look and markup.

use minijinja::Value;
use serde::Serialize;

use super::diagram::{Drawing, Look};
use super::text::{escape_html, escape_markdown, escape_url};
use super::word::{self, Gallery};
use crate::base::catalog::Coordinates;
use crate::base::words::Choice;
use crate::render::explain;
use crate::sheet::question::{Scene, Shape, Showing, Target, Task};
use crate::sheet::sentences::Explainer;
use crate::sheet::window::{PartSize, Window};
use crate::sheet::worksheet::{Bottom, Exercise, Layout, PieceSet, Question, Text, Worksheet};
use crate::xiangqi::notation::Notation;
use crate::xiangqi::rules::{Position, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Markup {
    Html,
    Markdown,
    Word,
}

impl Markup {
    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Html => "html",
            Self::Markdown => "md",
            Self::Word => "xml",
        }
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
    /// Where a Word file keeps its pictures.
    pub(super) gallery: Option<&'a Gallery>,
    /// The size of its boards, where they are only parts.
    pub(super) part: Option<PartSize>,
    pub(super) bottom: Bottom,
    /// Whether one question stands at the top for all of its boards.
    pub(super) asks_once: bool,
}

#[derive(Serialize)]
pub(super) struct DiagramView {
    pub(super) svg: Value,
    pub(super) alt: String,
    /// Where a Markdown page or a Word file finds the picture.
    pub(super) url: Value,
    /// Its width over its height.
    pub(super) shape: f32,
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

    /// With this exercise's side at the bottom, and its part of the board.
    pub(super) fn at(mut self, exercise: &Exercise) -> Self {
        self.look.bottom = match self.bottom {
            Bottom::Red => Side::Red,
            Bottom::Black => Side::Black,
            Bottom::Mover => exercise.mover().unwrap_or(Side::Red),
        };
        self.explainer.bottom = self.look.bottom;
        self.look.window = self.part.map_or(Window::WHOLE, |size| size.window_for(exercise));
        self
    }

    /// For a board with room for only one kind of label: file numerals where the page's notation can
    /// say all that is said of it, and otherwise coordinates. A puzzle then has both.
    pub(super) fn sparing_labels(mut self, exercise: &Exercise) -> Self {
        let is_in_moves = |question: &Question| match question.task {
            // The grid layout names a move by its letter.
            Task::Proposal(_) if self.layout == Layout::Grid => true,
            Task::Proposal(it) if it.ask.via && self.layout == Layout::Puzzles => false,
            Task::Proposal(it) => {
                exercise.position.write_move(it.mv, self.explainer.notation).is_some()
            }
            Task::Destinations(it) => !it.shape_alone,
            Task::Route(_) | Task::Tour(_) | Task::Captures(_) => true,
            Task::Escapes(_) | Task::Mates(_) | Task::Free(_) => true,
            Task::Solve(_) | Task::Study(_) => true,
            Task::Attackers(_)
            | Task::Protectors(_)
            | Task::Block(_)
            | Task::Find(_)
            | Task::Read(_) => false,
        };
        let mut prose = exercise
            .texts()
            .into_iter()
            .filter_map(|it| explain::filled(self.explainer, exercise, it));
        if self.explainer.notation != Notation::Coordinates
            && exercise.questions.iter().all(is_in_moves)
            && !prose.any(|it| names_a_point(&it))
        {
            self.look.coordinates = false;
            self.explainer.coordinates = Coordinates::Hidden;
        } else if self.layout != Layout::Puzzles
            && exercise.questions.iter().all(|it| it.task.written().is_none())
        {
            self.look.notation = Notation::Coordinates;
            self.explainer.notation = Notation::Coordinates;
        }
        self
    }

    /// How to read a sheet's boards: which way they run, and whether they are partial.
    pub(super) fn conventions(self, sheet: &Worksheet) -> String {
        let words = self.explainer.words;
        let orientation = match (self.bottom, self.layout) {
            (Bottom::Mover, _) | (_, Layout::Puzzles) => {
                words.word("page", &format!("bottom-{}", self.bottom.name()))
            }
            _ => explain::orientation(self.at(&Exercise::default()).explainer),
        };
        let has_part =
            sheet.example_and_exercises().any(|it| self.at(it).look.window != Window::WHOLE);
        let parts = has_part.then(|| words.word("page", "parts"));
        // Words that were written for a board with Red at the bottom may say "up" or "left".
        let is_turned_later = sheet.style.bottom.unwrap_or_default() != self.bottom;
        let was_for_red =
            |it: &Exercise| it.has_prose() && (is_turned_later || it.explanation.is_built_in());
        let has_turned_words =
            self.bottom != Bottom::Red && sheet.example_and_exercises().any(was_for_red);
        let directions = has_turned_words.then(|| words.word("page", "as-red-sees"));
        let all =
            [Some(orientation), directions, parts, explain::partial_note(self.explainer, sheet)];
        words.sentences(all.into_iter().flatten().map(str::to_owned))
    }

    /// An author's own question. A built-in board's asks more than tick boxes can say.
    pub(super) fn own_question(self, exercise: &Exercise) -> Option<&Text> {
        let is_left_out = |text: &Text| self.layout == Layout::Grid && text.is_built_in();
        Some(&exercise.wording).filter(|text| !text.is_empty() && !is_left_out(text))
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
            Markup::Word => word::paragraphs(&escape_markdown(text), self),
        })
    }

    /// What marks a question on the board. Beside lettered pieces a bare capital would be one more piece.
    pub(super) fn mark(self, exercise: &Exercise, question: &Question) -> String {
        match exercise.letter(question) {
            "" => String::new(),
            letter if self.look.pieces != PieceSet::Letters => letter.to_owned(),
            _ if exercise.id.len() <= 2
                && exercise.id.bytes().all(|it| it.is_ascii_alphanumeric()) =>
            {
                question.label.clone()
            }
            letter => letter.to_lowercase(),
        }
    }

    /// A board has file numerals only where something may be written in them.
    pub(super) fn look_for(self, exercise: &Exercise) -> Look {
        let tasks = || exercise.questions.iter().map(|it| it.task);
        let names_move = tasks().any(|it| match it.shape() {
            Shape::Move | Shape::Unmarked => true,
            shape => it.aim().is_some() && shape != Shape::Count,
        });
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

    /// For a board that stands beside a brief question, or its brief answer.
    pub(super) fn brief_look(self, exercise: &Exercise, showing: Showing) -> Look {
        let names_moves = exercise.questions.iter().any(|it| explain::names_moves(it.task));
        if names_moves && showing == Showing::Answers {
            let coordinates = self.explainer.notation == Notation::Coordinates;
            Look { snug: true, coordinates, ..self.look }
        } else {
            Look { snug: true, coordinates: false, ..self.plain_look_for(exercise) }
        }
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
        let key = if self.look.bottom == Side::Red { "board" } else { "board-black" };
        self.explainer.words.say("alt", key, &[("pieces", &self.explainer.pieces(position))])
    }

    /// The board before the moves of `after`, with those moves drawn, if the exercise shows it.
    pub(super) fn start_diagram(self, exercise: &Exercise, path: &str) -> Option<DiagramView> {
        let start = Some(&exercise.start).filter(|_| exercise.shows_start)?;
        let alt = match exercise.is_search() {
            true => self.explainer.words.word("page", "before").to_owned(),
            false => self.describe_position(start),
        };
        let targets = exercise.after.iter().map(|mv| Target::move_of(*mv, "")).collect();
        let drawing = self.look.draw(&Scene { targets, ..Scene::asking(start, &[]) }, &alt);
        let caption = Some(self.explainer.words.word("page", "before").to_owned());
        Some(DiagramView { caption, ..self.view_of(drawing, &start_path(path)) })
    }

    /// `path` is where a Markdown page keeps it.
    pub(super) fn view_of(self, drawing: Drawing, path: &str) -> DiagramView {
        let svg = drawing.svg();
        let alt = drawing.alt.clone().unwrap_or_default();
        let shape = drawing.bounds[2] / drawing.bounds[3];
        let url = match self.gallery {
            Some(gallery) => gallery.keep(&svg, drawing),
            None => escape_url(path, ""),
        };
        let [svg, url] = [svg, url].map(Value::from_safe_string);
        DiagramView { svg, alt, url, shape, caption: None }
    }

    /// A diagram's text alternative.
    pub(super) fn describe(
        self,
        exercise: &Exercise,
        questions: &[Question],
        showing: Showing,
    ) -> String {
        let explainer = Explainer { on_paper: false, ..self.explainer.in_coordinates() };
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
            true => explain::orientation(explainer).to_owned(),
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
        let drawing = self.draw(exercise, &exercise.questions, showing, self.look);
        let after = || self.explainer.words.word("page", "after").to_owned();
        DiagramView { caption: exercise.shows_start.then(after), ..self.view_of(drawing, path) }
    }
}

pub(super) fn names_a_point(prose: &str) -> bool {
    prose
        .split(|c: char| !c.is_ascii_alphanumeric())
        .any(|word| matches!(word.as_bytes(), [b'a'..=b'i', b'0'..=b'9']))
}
