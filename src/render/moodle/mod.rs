//! A class set as Moodle XML.
//!
//! A question with one answer is `multichoice`. One with several is `cloze`, since Moodle refuses
//! to import a `multichoice` whose shares are not on its list, such as elevenths.

mod choices;

use std::collections::HashSet;
use std::io::Write;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};

use self::choices::Choices;
use super::Renderer;
use super::page::{Markup, Page};
use super::student::in_coordinates;
use super::text::escape_html;
use crate::diagnostic::Error;
use crate::files::unwritable;
use crate::grade::Mark;
use crate::question::{QuestionKind, Response, Scene};
use crate::words::{Choice, join};
use crate::worksheet::{Exercise, Layout, Question, SheetFile};

/// An element with a `text` in it. XML has no way to write most control characters.
fn field(name: &str, attributes: &str, text: &str, more: &str) -> String {
    let is_unwritable =
        |c: char| (c.is_control() && c != '\n') || matches!(c, '\u{fffe}' | '\u{ffff}');
    format!(
        "<{name}{attributes}><text>{}</text>{more}</{name}>\n",
        escape_html(&text.replace(is_unwritable, " "))
    )
}

fn category(path: &str) -> String {
    format!(
        "<question type=\"category\">\n{}</question>\n",
        field("category", "", &format!("$course$/top/{}", escape_html(path)), "")
    )
}

impl Page<'_> {
    /// In braces, an author's words could be taken for a cloze's choices.
    fn block(self, parts: impl IntoIterator<Item = String>) -> String {
        let lang = self.voice.words.lang;
        let dir = if lang.right_to_left() { "rtl" } else { "ltr" };
        format!(
            "<div lang=\"{}\" dir=\"{dir}\">{}</div>",
            lang.name(),
            String::from_iter(parts).replace('{', "&#123;")
        )
    }

    fn moodle_question(self, name: &str, exercise: &Exercise, question: &Question) -> String {
        const HTML: &str = " format=\"html\"";
        let (voice, position, task) = (self.voice, &exercise.position, question.task);
        let line = |text: &str| self.paragraph(text).to_string();
        let rich = |text| self.rich(text).map(|it| it.to_string());
        // To say where the pieces stand would be to find them.
        let alt = match task.kind() {
            QuestionKind::Find => voice.words.word("record", "orientation").to_owned(),
            _ => self.describe(exercise, std::slice::from_ref(question), false),
        };
        let svg = Scene::asking(position, &[(task, String::new())])
            .svg(self.look_for(exercise, false), &alt);
        let picture = format!(
            "<p><img src=\"@@PLUGINFILE@@/board.svg\" alt=\"{}\" width=\"400\" class=\"img-fluid\"></p>",
            escape_html(&alt)
        );
        let written = task.proposal().map(|it| voice.write(position, it.mv));
        let said = [voice.after(exercise), Some(task.ask(voice, position)), written];
        let mut text = self.block(
            rich(&exercise.wording)
                .into_iter()
                .chain(said.iter().flatten().map(|it| line(it)))
                .chain([picture]),
        );

        let key = Mark::new(exercise, question, Response::Unknown, false);
        let why = task.why(voice, position).into_iter().map(|it| line(&it));
        let answer =
            line(&voice.pair(voice.words.word("record", "answer"), &voice.answer(&key.truth)));
        // An exercise's explanation may answer its other questions.
        let explanation = rich(&exercise.explanation).filter(|_| exercise.questions.len() == 1);
        let feedback = self.block(
            [answer]
                .into_iter()
                .chain(why)
                .chain(explanation)
                .chain([line(voice.words.word("page", "footer"))]),
        );

        let Choices { is_single, all } = Choices::new(voice, exercise, &key, self.has_empty_start);
        let (kind, answers) = if is_single {
            let answer = |(text, score): &(String, f64)| {
                field(
                    "answer",
                    &format!(" fraction=\"{}\"{HTML}", score * 100.0),
                    &escape_html(text),
                    "",
                )
            };
            let settings = "<defaultgrade>1</defaultgrade><single>true</single><shuffleanswers>false</shuffleanswers><answernumbering>none</answernumbering>\n";
            ("multichoice", settings.to_owned() + &String::from_iter(all.iter().map(answer)))
        } else {
            let choice = |(text, score): &(String, f64)| {
                if *score > 0.0 { "=" } else { "" }.to_owned()
                    + &text.replace(|c| "{}~#=%<>&\\".contains(c), " ")
            };
            text += &format!("{{1:MULTIRESPONSE_H:{}}}", join(all.iter().map(choice), "~"));
            ("cloze", String::new())
        };
        let file = format!(
            "<file name=\"board.svg\" path=\"/\" encoding=\"base64\">{}</file>",
            BASE64_STANDARD.encode(svg)
        );
        let fields = [
            field("name", "", name, ""),
            field("questiontext", HTML, &text, &file),
            field("generalfeedback", HTML, &feedback, ""),
            answers,
        ];
        format!("<question type=\"{kind}\">\n{}</question>\n", fields.concat())
    }
}

/// One question of one variant.
struct Entry<'a> {
    /// Its idea's place on the first sheet that has it.
    group: usize,
    page: Page<'a>,
    stem: &'a str,
    exercise: &'a Exercise,
    question: &'a Question,
}

impl Renderer {
    /// With several variants, each idea has a category, from which a quiz can draw one question.
    pub(crate) fn moodle(
        &self,
        name: &str,
        files: &[Arc<SheetFile>],
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        let (mut codes, mut ideas, mut entries) = (HashSet::new(), Vec::new(), Vec::new());
        for SheetFile { sheet, stem, .. } in
            files.iter().map(Arc::as_ref).filter(|it| codes.insert(it.sheet.code()))
        {
            let (page, mut seen) = (
                Page { layout: Layout::Standard, ..self.childs_page(sheet, Markup::Html) },
                Vec::new(),
            );
            for (exercise, plain_moves) in in_coordinates(sheet, page.voice.notation) {
                for question in &exercise.questions {
                    let slot = question.slot.as_ref().unwrap_or(&question.label);
                    let group = if files.len() > 1 {
                        seen.push(slot);
                        let idea = (slot, seen.iter().filter(|it| **it == slot).count());
                        ideas.extend(Some(idea).filter(|it| !ideas.contains(it)));
                        ideas.iter().position(|it| *it == idea).unwrap_or(0)
                    } else {
                        0
                    };
                    entries.push(Entry {
                        group,
                        page: Page { voice: page.voice_for(plain_moves), ..page },
                        stem,
                        exercise,
                        question,
                    });
                }
            }
        }
        entries.sort_by_key(|it| it.group);
        let mut write = |text: &str| out.write_all(text.as_bytes()).map_err(unwritable);
        write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n")?;
        for group in entries.chunk_by(|a, b| a.group == b.group) {
            let number = group[0].group + 1;
            write(&category(&if files.len() > 1 {
                format!("{name}/{number:02}")
            } else {
                name.to_owned()
            }))?;
            for (place, Entry { page, stem, exercise, question, .. }) in group.iter().enumerate() {
                // Moodle lists questions by name.
                let title = if files.len() > 1 {
                    format!("{name} {number:02} ({stem})")
                } else {
                    format!("{name} {:02}", place + 1)
                };
                write(&page.moodle_question(&title, exercise, question))?;
            }
        }
        write("</quiz>\n")
    }
}
