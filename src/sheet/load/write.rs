//! A worksheet as tidy YAML that a teacher can edit.

use super::sheet::FORMAT;
use crate::base::words::{Choice, join};
use crate::sheet::question::{Claimed, Facts, FormValue, move_facts};
use crate::sheet::worksheet::{Chapter, Claim, Exercise, Question, Text, Worksheet};
use crate::xiangqi::notation::Notation;
use crate::xiangqi::rules::Side;

impl Worksheet {
    /// The worksheet as a file that reads back the same. Comments are not kept, positions are
    /// written as pieces, and moves in coordinates, except the one that a `read` question prints.
    pub fn to_yaml(&self) -> String {
        self.yaml_with(boards("exercises", &self.exercises, self.written_notation()))
    }

    /// The same, but a book keeps its chapters, each with its exercises written out.
    pub(crate) fn to_whole_yaml(&self) -> String {
        if !self.is_book() {
            return self.to_yaml();
        }
        let chapters = self.chapters.iter().flat_map(|it| item(self.chapter(it)));
        self.yaml_with(nested("chapters", chapters))
    }

    fn written_notation(&self) -> Notation {
        match self.style.notation_for(self.lang.unwrap_or_default()) {
            Notation::Coordinates => Notation::Wxf,
            // A generated file must keep its bytes, and has always had these in WXF.
            Notation::Vietnamese if self.style.notation.is_none() => Notation::Wxf,
            own => own,
        }
    }

    fn chapter(&self, chapter: &Chapter) -> Vec<String> {
        let notation = self.written_notation();
        let exercise = |it| exercise(it, notation);
        let week = &chapter.week;
        let lines = [
            text("title", &chapter.title),
            text("intro", &chapter.intro),
            list("teaches", week.teaches.iter().map(|kind| kind.name())),
            text("goal", &week.goal),
            text("say", &week.say),
            text("watch", &week.watch),
            text("play", &week.play),
            text("family", &week.family),
            line("game", week.game),
            line("handout", week.handout.map(Choice::name)),
            nested("example", chapter.example.iter().flat_map(exercise)),
            boards("show", &week.show, notation),
            nested("home", week.home.iter().flat_map(exercise)),
            boards("exercises", &self.exercises[chapter.places.clone()], notation),
            boards("more", &week.more, notation),
        ];
        lines.concat()
    }

    fn yaml_with(&self, body: Vec<String>) -> String {
        let style = self.style;
        let exercise = |it| exercise(it, self.written_notation());
        let lines = [
            line("format", Some(FORMAT)),
            line("student", self.student.as_deref().map(quoted)),
            line("student_id", self.student_id.as_deref().map(quoted)),
            line("lang", self.lang.map(Choice::name)),
            line("seed", self.seed),
            line("generator", self.generator),
            line("layout", style.layout.map(Choice::name)),
            line("per_page", style.per_page.map(Choice::name)),
            line("window", style.window.map(Choice::name)),
            line("bottom", style.bottom.map(Choice::name)),
            line("paper", style.paper.map(Choice::name)),
            line("piece_set", style.piece_set.map(Choice::name)),
            line("notation", style.notation.map(Choice::name)),
            line("black_and_white", style.black_and_white),
            text("title", &self.title),
            text("subtitle", &self.subtitle),
            text("author", &self.author),
            line("logo", self.logo.as_ref().map(|logo| quoted(&logo.path))),
            text("intro", &self.intro),
            list("sources", self.sources.iter().map(|source| quoted(source))),
            nested("example", self.example.iter().flat_map(exercise)),
            body,
        ];
        lines.into_iter().flatten().map(|line| line + "\n").collect()
    }
}

fn boards(key: &str, all: &[Exercise], notation: Notation) -> Vec<String> {
    nested(key, all.iter().flat_map(|it| item(exercise(it, notation))))
}

fn exercise(exercise: &Exercise, notation: Notation) -> Vec<String> {
    let Some(first) = exercise.questions.first() else { return Vec::new() };
    let key = first.task.kind().name();
    let form = first.task.kind().form();
    let is_asked =
        |part: &&&str| exercise.questions.iter().any(|it| it.task.asked().contains(part));
    let asked: Vec<&str> = form.parts.iter().filter(is_asked).copied().collect();
    let listed = |one: &[Question]| item(vec![question(one[0].task.given(), one)]);
    let (side, given) = match move_to_read(exercise, notation) {
        Some((side, text)) => (Some(side), vec![("move", FormValue::Text(text))]),
        None => (exercise.side, first.task.given()),
    };
    let pieces = Some(exercise.start.to_string()).filter(|pieces| !pieces.is_empty());
    let lines = [
        line("id", Some(word(&exercise.id))),
        text("title", &exercise.title),
        line("pieces", pieces.or(first.task.needs_pieces().then(|| "[]".to_owned()))),
        line("side", side.map(Choice::name)),
        line("any_placement", exercise.any_placement.then_some(true)),
        list("after", exercise.after.iter().map(|mv| mapping(move_facts(*mv)))),
        line("show", exercise.shows_start.then_some("both")),
        match form.is_list {
            true => nested(key, exercise.questions.chunks(1).flat_map(listed)),
            false => line(key, Some(question(given, &exercise.questions))),
        },
        list("ask", asked.iter().filter(|_| asked != form.usual_parts)),
        text("question", &exercise.wording),
        line("lines", Some(exercise.lines).filter(|lines| *lines > 0)),
        text("lesson", &exercise.lesson),
        text("explanation", &exercise.explanation),
    ];
    lines.concat()
}

/// Whose move a `read` question gives, and its text, unless that could be taken for another move.
fn move_to_read(exercise: &Exercise, notation: Notation) -> Option<(Side, String)> {
    let position = &exercise.position;
    let mv = exercise.questions.first()?.task.written()?;
    let side = position.at(mv.from())?.side;
    let text = position.write_move(mv, notation)?;
    (position.read_vietnamese_move(&text, Some(side)).ok()? == mv).then_some((side, text))
}

/// The one mapping that asks these questions.
fn question(mut facts: Facts, questions: &[Question]) -> String {
    let claims = questions.iter().flat_map(|it| &it.claims);
    let claims = claims.map(|Claim { claimed, .. }| match claimed {
        Claimed::Line(line) => (claimed.key(), quoted(&line.to_string())),
        _ => (claimed.key(), claimed.to_string()),
    });
    let slot = questions.last().and_then(|it| Some(("slot", word(it.slot.as_ref()?))));
    facts.extend(claims.chain(slot).map(|(key, text)| (key, FormValue::Text(text))));
    mapping(facts)
}

fn mapping(facts: Facts) -> String {
    format!("{{{}}}", join(facts.iter().map(|(key, value)| format!("{key}: {value}")), ", "))
}

fn line(key: &str, value: Option<impl ToString>) -> Vec<String> {
    Vec::from_iter(value.map(|value| format!("{key}: {}", value.to_string())))
}

fn list(key: &str, items: impl Iterator<Item = impl ToString>) -> Vec<String> {
    let items = join(items, ", ");
    line(key, (!items.is_empty()).then(|| format!("[{items}]")))
}

fn nested(key: &str, lines: impl Iterator<Item = String>) -> Vec<String> {
    let all: Vec<String> =
        [format!("{key}:")].into_iter().chain(lines.map(|line| format!("  {line}"))).collect();
    if all.len() > 1 { all } else { Vec::new() }
}

fn item(lines: Vec<String>) -> impl Iterator<Item = String> {
    let signs = std::iter::once('-').chain(std::iter::repeat(' '));
    signs.zip(lines).map(|(sign, line)| format!("{sign} {line}"))
}

fn text(key: &str, Text(versions): &Text) -> Vec<String> {
    let version = |key, text: &str| line(key, Some(quoted(text)));
    let each = versions.iter().flat_map(|(lang, it)| version(lang.unwrap_or_default().name(), it));
    if let [(None, only)] = &versions[..] { version(key, only) } else { nested(key, each) }
}

/// A JSON string is a YAML string too, and never reads as a number or as `no`.
fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// An id or a slot, in quotes only where it needs them.
fn word(text: &str) -> String {
    let is_plain = text.starts_with(|c: char| c.is_ascii_alphanumeric())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
        && !text.eq_ignore_ascii_case("null");
    if is_plain { text.to_owned() } else { quoted(text) }
}
