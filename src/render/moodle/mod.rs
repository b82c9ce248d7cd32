//! A class set as Moodle XML.
//!
//! Every question is one choice. Moodle adds tick boxes up, and no sum gives the score of `grade`,
//! so points are offered as whole lists. Those are `cloze`, since Moodle refuses to import a
//! `multichoice` whose shares are not on its list, such as elevenths.

mod choices;

use std::collections::{BTreeMap, HashSet};
use std::io::Write;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};

use self::choices::Choices;
use super::Renderer;
use super::page::{Markup, Page};
use super::prose::{board_file, boards_in};
use super::student::in_coordinates;
use super::text::escape_html;
use crate::base::diagnostic::Error;
use crate::base::files::unwritable;
use crate::base::words::{Choice, join};
use crate::mark::grade::{Mark, percent};
use crate::render::explain;
use crate::sheet::question::{Response, Scene, Showing};
use crate::sheet::worksheet::{Exercise, Layout, Question, SheetFile, Text};

/// An element with a `text` in it. XML has no way to write most control characters.
fn field(name: &str, attributes: &str, text: &str, more: &str) -> String {
    let is_unwritable =
        |c: char| (c.is_control() && c != '\n') || matches!(c, '\u{fffe}' | '\u{ffff}');
    format!(
        "<{name}{attributes}><text>{}</text>{more}</{name}>\n",
        escape_html(&text.replace(is_unwritable, " "))
    )
}

/// With no `$course$` in front, it lands in whichever question bank it is imported into.
fn category(path: &str) -> String {
    format!(
        "<question type=\"category\">\n{}</question>\n",
        field("category", "", &format!("top/{}", escape_html(path)), "")
    )
}

/// Where Moodle finds the files of a question.
const FILES: &str = "@@PLUGINFILE@@";

fn file(name: &str, svg: &str) -> String {
    let contents = BASE64_STANDARD.encode(svg);
    format!("<file name=\"{name}\" path=\"/\" encoding=\"base64\">{contents}</file>")
}

fn picture(name: &str, alt: &str) -> String {
    let alt = escape_html(alt);
    format!("<img src=\"{FILES}/{name}\" alt=\"{alt}\" width=\"400\" class=\"img-fluid\">")
}

fn prose_files(page: Page, texts: &[&Text]) -> String {
    let boards =
        texts.iter().filter_map(|it| it.get(page.explainer.words.lang)).flat_map(boards_in);
    let by_name: BTreeMap<_, _> = boards.map(|it| (board_file(&it), it)).collect();
    by_name.iter().map(|(name, position)| file(name, &page.board_picture(position))).collect()
}

/// In braces, an author's words could be taken for a cloze's choices.
fn block(page: Page, parts: impl IntoIterator<Item = String>) -> String {
    let lang = page.explainer.words.lang;
    let dir = if lang.right_to_left() { "rtl" } else { "ltr" };
    format!(
        "<div lang=\"{}\" dir=\"{dir}\">{}</div>",
        lang.name(),
        String::from_iter(parts).replace('{', "&#123;")
    )
}

/// A quiz draws its questions singly, so each has the rule.
fn moodle_question(page: Page, name: &str, entry: &BankQuestion) -> String {
    const HTML: &str = " format=\"html\"";
    let BankQuestion { rule, exercise, question, .. } = *entry;
    let explainer = page.explainer;
    let position = &exercise.position;
    let task = question.task;
    let line = |text: &str| page.paragraph(text).to_string();
    let rich = |text| page.prose_of(exercise, text).map(|it| it.to_string());
    let alt = page.describe(exercise, std::slice::from_ref(question), Showing::Questions);
    let svg = page
        .look_for(exercise)
        .draw(&Scene::asking(position, &[(task, String::new())]), &alt)
        .svg();
    let start = page.start_diagram(exercise, "");
    let start_picture = start.iter().map(|it| picture("before.svg", &it.alt));
    let pictures = start_picture.chain([picture("board.svg", &alt)]).collect::<String>();
    let written = task.proposal().map(|it| explainer.write(position, it.mv));
    let said = [Some(task.ask(explainer, position)), written];
    let opening = [
        page.rule_of(rule).map(|it| format!("{it}<hr>")),
        explain::after(explainer, exercise).map(|it| line(&it)),
        rich(&exercise.wording),
    ];
    let mut text = block(
        page,
        opening
            .into_iter()
            .flatten()
            .chain(said.iter().flatten().map(|it| line(it)))
            .chain([format!("<p>{pictures}</p>")]),
    );

    let key = Mark::new(exercise, question, Response::Unknown, false);
    let why = question.why(explainer, position).into_iter().map(|it| line(&it));
    let answer =
        line(&explainer.pair(
            explainer.words.word("record", "answer"),
            &explain::answer(explainer, &key.truth),
        ));
    // An exercise's explanation may answer its other questions.
    let explanation = rich(&exercise.explanation).filter(|_| exercise.questions.len() == 1);
    let footer = if exercise.knows_check() { "footer-game" } else { "footer" };
    let feedback = block(
        page,
        [answer]
            .into_iter()
            .chain(why)
            .chain(explanation)
            .chain([line(explainer.words.word("page", footer))]),
    );

    let Choices { are_lists, all } = Choices::new(explainer, exercise, &key, page.has_empty_start);
    let (kind, answers) = if !are_lists {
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
        let choice = |(text, share): &(String, f64)| {
            // Older releases of Moodle read only whole percents.
            let sign =
                if *share == 1.0 { "=".to_owned() } else { format!("%{}%", percent(*share)) };
            sign + &text.replace(|c| "{}~#=%<>&\\".contains(c), " ")
        };
        text += &format!("{{1:MULTICHOICE_V:{}}}", join(all.iter().map(choice), "~"));
        ("cloze", String::new())
    };
    let files = file("board.svg", &svg)
        + &String::from_iter(start.map(|it| file("before.svg", &it.svg.to_string())))
        + &prose_files(page, &[rule, &exercise.wording]);
    let fields = [
        field("name", "", name, ""),
        field("questiontext", HTML, &text, &files),
        field("generalfeedback", HTML, &feedback, &prose_files(page, &[&exercise.explanation])),
        answers,
    ];
    format!("<question type=\"{kind}\">\n{}</question>\n", fields.concat())
}

/// One question of one variant.
struct BankQuestion<'a> {
    /// Its idea's place on the first sheet that has it.
    group: usize,
    page: Page<'a>,
    stem: &'a str,
    rule: &'a Text,
    exercise: &'a Exercise,
    question: &'a Question,
}

/// With several variants, each idea has a category, from which a quiz can draw one question.
pub(crate) fn moodle(
    renderer: &Renderer,
    name: &str,
    files: &[Arc<SheetFile>],
    out: &mut dyn Write,
) -> Result<(), Error> {
    let mut codes = HashSet::new();
    let mut ideas = Vec::new();
    let mut entries = Vec::new();
    for SheetFile { sheet, stem, .. } in
        files.iter().map(Arc::as_ref).filter(|it| codes.insert(it.sheet.code()))
    {
        let page = Page {
            layout: Layout::Standard,
            picture_folder: Some(FILES),
            ..renderer.childs_page(sheet, Markup::Html)
        };
        let mut seen = Vec::new();
        let exercises = in_coordinates(sheet, page.explainer.notation).into_iter().enumerate();
        for (place, (exercise, plain_moves)) in exercises {
            let rule = sheet.chapter_at(place).map_or(&sheet.intro, |chapter| &chapter.intro);
            for question in exercise.questions.iter().filter(|it| it.is_marked()) {
                let slot = question.slot.as_ref().unwrap_or(&question.label);
                let group = if files.len() > 1 {
                    seen.push(slot);
                    let idea = (slot, seen.iter().filter(|it| **it == slot).count());
                    ideas.extend(Some(idea).filter(|it| !ideas.contains(it)));
                    ideas.iter().position(|it| *it == idea).unwrap_or(0)
                } else {
                    0
                };
                entries.push(BankQuestion {
                    group,
                    page: Page { explainer: page.explainer_for(plain_moves), ..page },
                    stem,
                    rule,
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
        for (place, entry @ BankQuestion { page, stem, .. }) in group.iter().enumerate() {
            // Moodle lists questions by name.
            let title = if files.len() > 1 {
                format!("{name} {number:02} ({stem})")
            } else {
                format!("{name} {:02}", place + 1)
            };
            write(&moodle_question(*page, &title, entry))?;
        }
    }
    write("</quiz>\n")
}
