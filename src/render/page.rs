//! What every view of one sheet is built with: its language, look and markup.

use minijinja::Value;
use serde::Serialize;

use super::diagram::{Look, Scene};
use super::markdown;
use super::text::{escape_html, escape_markdown, escape_url};
use crate::explain::Voice;
use crate::worksheet::{Exercise, Layout, PieceSet, Question, Task, Text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Markup {
    Html,
    Markdown,
}

#[derive(Clone, Copy)]
pub(super) struct Page<'a> {
    pub(super) voice: Voice<'a>,
    pub(super) look: Look,
    pub(super) layout: Layout,
    pub(super) markup: Markup,
}

#[derive(Serialize)]
pub(super) struct DiagramView {
    pub(super) svg: Value,
    pub(super) alt: String,
    /// Where a Markdown page finds the picture.
    pub(super) url: Value,
    #[serde(skip)]
    pub(super) path: String,
}

impl<'a> Page<'a> {
    pub(super) fn plain(self, text: &Text) -> Option<String> {
        text.get(self.voice.words.lang).map(|text| self.voice.words.isolate_notation(text))
    }

    /// An author's Markdown, ready to put on the page.
    pub(super) fn rich(self, text: &Text) -> Option<Value> {
        let convert = if self.markup == Markup::Html { markdown::to_html } else { markdown::to_markdown };
        text.get(self.voice.words.lang)
            .map(|source| Value::from_safe_string(convert(source, self.voice.words)))
    }

    pub(super) fn paragraph(self, text: &str) -> Value {
        Value::from_safe_string(match self.markup {
            Markup::Html => format!("<p>{}</p>", escape_html(text)),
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

    /// The diagram of some of an exercise's questions, with their answers or without.
    pub(super) fn diagram(
        self,
        exercise: &Exercise,
        questions: &[Question],
        answered: bool,
        path: String,
    ) -> DiagramView {
        let (voice, position) = (self.voice.in_coordinates(), &exercise.position);
        let tasks: Vec<(Task, String)> =
            questions.iter().map(|it| (it.task, self.mark(exercise, it))).collect();
        let describe = |question: &Question| match question.task {
            Task::Proposal(mv, _) | Task::Block(mv) => {
                voice.pair(&question.label, &voice.write(position, mv))
            }
            Task::Route(from, to) => voice.words.list([from, to]),
            task => voice.words.list([task.subject()]),
        };
        let mut marks: Vec<String> = questions.iter().map(describe).collect();
        marks.dedup();
        let mut alt = vec![voice.words.say("alt", "board", &[("pieces", &voice.pieces(position))])];
        alt.extend(
            (!marks.is_empty())
                .then(|| voice.words.say("alt", "marked", &[("marks", &voice.words.list(&marks))])),
        );
        if answered {
            let answers =
                questions.iter().map(|it| voice.pair(&it.label, &voice.answer(&it.task.solve(position))));
            alt.push(voice.words.say("alt", "answer", &[("answer", &voice.words.list(answers))]));
        }
        let alt = voice.words.sentences(alt);
        let scene =
            if answered { Scene::answered(position, &tasks) } else { Scene::asking(position, &tasks) };
        let url = Value::from_safe_string(escape_url(&path, ""));
        DiagramView { svg: Value::from_safe_string(scene.svg(self.look, &alt)), alt, url, path }
    }
}
