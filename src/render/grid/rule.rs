//! The box at the top of a child's page: the sheet's rule, and its worked example as a picture.

use super::fit::{MM_A_POINT, width};
use super::scene;
use super::texts::TextView;
use crate::render::diagram::{Look, Subjects, Surface};
use crate::render::explain;
use crate::render::page::Page;
use crate::render::text::escape_html;
use crate::sheet::grid::{Rect, Setup};
use crate::sheet::question::{Ask, Find, Misconception, Proposal, Scene, Showing, Solution, Task};
use crate::sheet::sentences::Explainer;
use crate::sheet::window::{self, Window};
use crate::sheet::worksheet::{Exercise, Question, Worksheet};
use crate::xiangqi::rules::{Kind, Move, Piece, Point, Position};

/// The side of the practice page's QR code, which takes the start of the box.
const LINK_CODE: f32 = 25.0;
const CAPTION: f32 = 4.5;
/// In points.
const LEAST_CAPTION: f32 = 8.5;
/// In millimetres between two lines. A small example is no larger than the tasks.
const LARGEST_PITCH: f32 = 8.5;
const WIDEST_PICTURE: f32 = 42.0;
/// In points. The pictures give way to a rule that would be smaller beside them.
const LEAST_BESIDE_PICTURES: f32 = 8.5;

pub(super) fn link_place(setup: Setup) -> Rect {
    let whole = setup.rule();
    Rect::square((whole.x + 1.5 + LINK_CODE / 2.0, whole.centre().1), LINK_CODE)
}

/// The rule comes first.
pub(super) fn rule(page: Page, sheet: &Worksheet, setup: Setup, has_link: bool) -> Vec<TextView> {
    let whole = setup.rule();
    let start = if has_link { LINK_CODE + 3.5 } else { 4.5 };
    let room =
        Rect { x: whole.x + start, y: whole.y + 1.2, w: whole.w - start - 3.5, h: whole.h - 2.4 };
    let lang = page.explainer.words.lang;
    let words = sheet.intro.get(lang).map(str::to_owned).or_else(|| {
        let example = sheet.example.as_ref()?;
        let mut texts = [&example.explanation, &example.lesson].into_iter();
        texts.find_map(|text| explain::filled(page.explainer, example, text))
    });
    let words =
        words.unwrap_or_else(|| page.explainer.words.word("page", "how-to-mark").to_owned());
    let text_in = |place| TextView::prose(page, "rule", &words, place, 13.0);

    let mut rest = room;
    let mut pictures = Vec::new();
    let of_piece = sheet.example.is_none().then(|| example_of_piece(sheet)).flatten();
    for (example, question) in sheet.example.iter().chain(&of_piece).flat_map(shown_questions).rev()
    {
        let picture = Picture::of(page, example, question, room.h);
        rest.w -= picture.width;
        let x = if setup.right_to_left { rest.x } else { rest.x + rest.w };
        rest.x += if setup.right_to_left { picture.width + 2.0 } else { 0.0 };
        rest.w -= 2.0;
        pictures.extend(picture.at(page, Rect { x, ..room }));
    }
    let beside = text_in(rest);
    if beside.fits && beside.size >= LEAST_BESIDE_PICTURES {
        [vec![beside], pictures].concat()
    } else {
        vec![text_in(room)]
    }
}

/// For a sheet that is all about how one kind of piece moves, and has no example of its own.
fn example_of_piece(sheet: &Worksheet) -> Option<Exercise> {
    let kind_in = |(exercise, question): (&Exercise, &Question)| {
        let task = Some(question.task).filter(|it| !it.knows_check())?;
        task.mover(&exercise.position)
    };
    let kind = sheet.questions().next().and_then(kind_in)?;
    sheet.questions().all(|it| kind_in(it) == Some(kind)).then_some(())?;
    let (pieces, from, ends) = match kind {
        Kind::Horse => ("b1 rH, c1 bS", "b1", ["a3", "d2"]),
        Kind::Chariot => ("b6 rR, d6 bS", "b6", ["b9", "f6"]),
        Kind::Cannon => ("a1 rC, a2 rS, a4 bS, c1 bH", "a1", ["a4", "c1"]),
        Kind::Elephant => ("c0 rE, d1 bS", "c0", ["a2", "e2"]),
        Kind::Advisor => ("e1 rA", "e1", ["f2", "e2"]),
        Kind::General => ("e1 rG", "e1", ["e2", "f2"]),
        Kind::Soldier => ("c3 rS", "c3", ["c4", "b3"]),
    };
    let question = |to: &str| {
        let mv = Move::new(from.parse().ok()?, to.parse().ok()?);
        Some(Question::new(Task::Proposal(Proposal { mv, ask: Ask::USUAL, in_game: false })))
    };
    let questions = ends.into_iter().map(question).collect::<Option<_>>()?;
    Some(Exercise::new(String::new(), pieces.parse().ok()?, questions))
}

/// A move that can be made and one that cannot, or else the first question.
fn shown_questions(example: &Exercise) -> Vec<(&Exercise, &Question)> {
    let passes = |it: &Question| it.task.solve(&example.position).record().map(|it| it.passes());
    let first = |result| example.questions.iter().find(|it| passes(it) == Some(result));
    let moves = Vec::from_iter([true, false].into_iter().filter_map(first));
    let shown = if moves.is_empty() { Vec::from_iter(example.questions.first()) } else { moves };
    shown.into_iter().map(|question| (example, question)).collect()
}

struct Picture {
    /// An SVG, in an element of its size.
    html: String,
    caption: String,
    role: &'static str,
    width: f32,
}

impl Picture {
    fn of(page: Page, example: &Exercise, question: &Question, height: f32) -> Self {
        let questions = std::slice::from_ref(question);
        let mut scene = scene(page, example, questions, Showing::Answers);
        scene.targets.iter_mut().filter(|it| !it.is_reply()).for_each(|it| it.label.clear());
        let window = window_for(&scene, question);
        let look = Look {
            window,
            surface: Surface::BesideBoxes,
            river_name: false,
            subjects: Subjects::Named,
            ..page.look.snug()
        };
        let alt = page.describe(example, questions, Showing::Answers);
        let drawing = look.draw(&scene, &alt).trimmed();
        let [across, down] = drawing.size_in_gaps();
        let pitch = LARGEST_PITCH.min((height - CAPTION) / down).min(WIDEST_PICTURE / across);
        let (role, caption) = caption(page.explainer, &example.position, question.task);
        let least_width = width(&caption, false) * LEAST_CAPTION * MM_A_POINT;
        let html = format!(
            "<div style=\"width:{:.1}mm;height:{:.1}mm\">{}</div>",
            across * pitch,
            down * pitch,
            drawing.svg().replacen("<svg ", "<svg style=\"width:100%;height:100%\" ", 1)
        );
        Self { html, caption, role, width: (across * pitch).max(least_width).max(22.0) }
    }

    fn at(self, page: Page, Rect { x, y, h, .. }: Rect) -> [TextView; 2] {
        let picture = Rect { x, y, w: self.width, h: h - CAPTION };
        let caption = Rect { y: y + picture.h, h: CAPTION, ..picture };
        let size =
            TextView::plain(Page { pinyin: false, ..page }, self.role, &self.caption, caption, 9.5)
                .size;
        let words = format!("<p>{}</p>", escape_html(&self.caption));
        [
            TextView::of_html("picture", self.html, picture, size),
            TextView::of_html(self.role, words, caption, size),
        ]
    }
}

/// A picture's role, and what it shows in a word or two, since its question is not printed.
fn caption(explainer: Explainer, position: &Position, task: Task) -> (&'static str, String) {
    let words = explainer.words;
    let mut piece = explain::subject_in_brief(explainer, position, task).unwrap_or_default();
    let key = match (task, task.solve(position)) {
        (_, Solution::Record(record)) => {
            let role = if record.passes() { "can-go" } else { "cannot-go" };
            return (role, words.word("answer", role).to_owned());
        }
        (_, route @ Solution::Route(Some(_))) => {
            return ("example", explain::answer_on(explainer, position, &route));
        }
        (_, Solution::Points(points)) if points.is_empty() => "",
        (Task::Attackers(it), _) if it.is_about_check(position) => "check",
        (Task::Find(find @ Find::Home(named)), _) => {
            piece = named.name(explainer);
            find.entry().0
        }
        (Task::Find(find), _) => find.entry().0,
        _ => task.code(),
    };
    match words.sections["caption"].contains_key(key) {
        true => ("example", words.say("caption", key, &[("piece", &piece)])),
        false => ("example", words.word("page", "example").to_owned()),
    }
}

/// Just what the answer is about, so that the picture can be large. A move that stands or falls by
/// its own way needs no piece that is elsewhere, and a general who only looks on is left out.
fn window_for(scene: &Scene, question: &Question) -> Window {
    let is_one_move = question.task.proposal().is_some() && !question.task.knows_check();
    let is_far_off = |point: Point| {
        let mut others = scene.position.pieces().filter(|it| it.0 != point);
        others.all(|it| (it.0.rank() - point.rank()).abs() > 3)
    };
    let needs_both_generals = Misconception::ForgetsFacing.misleads(question.task, scene.position);
    let is_idle = |(point, piece): &(Point, Piece)| {
        piece.kind == Kind::General && is_far_off(*point) && !needs_both_generals
    };
    let pieces = scene.position.pieces().filter(|it| !is_one_move && !is_idle(it)).map(|it| it.0);
    let marked = [&scene.subjects, &scene.stops]
        .into_iter()
        .flatten()
        .chain(&scene.stars)
        .chain(&scene.circled);
    let points = pieces.chain(marked.copied()).map(|point| (point.file(), point.rank()));
    let ends = scene.targets.iter().map(|it| it.mv.end());
    // A palace or a river must be seen whole, to be known.
    let landmarks = scene.subjects.iter().filter_map(|it| Some((*it, scene.position.at(*it)?)));
    let landmarks = landmarks.filter(|it| it.1.kind != Kind::Elephant).flat_map(window::landmarks);
    Window::round(points.chain(ends).chain(landmarks)).showing(scene)
}
