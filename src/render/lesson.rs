//! A week's plan for the teacher, and its page for families.

use std::io::Write;

use minijinja::Value;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::diagram::{Look, Subjects};
use super::game::CardView;
use super::link::PracticeLink;
use super::page::{Markup, Page};
use super::renderer::{Heading, Renderer};
use crate::base::diagnostic::Error;
use crate::base::words::Choice;
use crate::render::explain;
use crate::sheet::question::{KeyAnswer, Misconception, Showing};
use crate::sheet::sentences::Explainer;
use crate::sheet::window::PartSize;
use crate::sheet::worksheet::{Exercise, Lesson, Question, Worksheet};
use crate::xiangqi::table_games::TableGame;

/// These keep each part of the plan to its page. A Chinese character takes two columns.
const MOST_MISTAKES: usize = 3;
const MOST_COLUMNS_OF_WHY: usize = 330;

#[derive(Serialize)]
struct PlanView {
    #[serde(flatten)]
    heading: Heading,
    is_first: bool,
    rule: Option<Value>,
    goal: Option<String>,
    say: Option<String>,
    watch: Option<String>,
    play: Option<String>,
    shown: Vec<SolvedView>,
    boards: Vec<SolvedView>,
    more: Vec<SolvedView>,
    handout: Option<&'static str>,
    /// A wrong rule's answers, and what to say to a child who gives them.
    mistakes: Vec<(String, String)>,
    card: Option<CardView>,
}

#[derive(Serialize)]
struct FamilyPictureView {
    #[serde(flatten)]
    heading: Heading,
    rule: Option<Value>,
    example: Option<Value>,
    puzzle: Option<Value>,
    solved: Option<SolvedView>,
    legend: Option<Value>,
    family: Option<String>,
    /// To the second side, which earns no marks.
    link: Option<PracticeLink>,
    card: Option<CardView>,
}

#[derive(Serialize)]
struct SolvedView {
    id: String,
    svg: Value,
    question: String,
    answers: Vec<AnswerView>,
    /// What the board teaches, in its author's words.
    lesson: Option<String>,
}

#[derive(Serialize)]
struct AnswerView {
    letter: String,
    verdict: String,
    reasons: Vec<String>,
}

pub(crate) fn game_of(lesson: &Lesson) -> Option<&'static TableGame> {
    TableGame::named(lesson.chapter.week.game?).ok()
}

impl Renderer {
    pub(crate) fn plan(&self, lesson: &Lesson, out: &mut dyn Write) -> Result<(), Error> {
        let sheet = &lesson.file.sheet;
        let week = &lesson.chapter.week;
        let page = self.page(sheet, Markup::Html);
        let footer = page.explainer.words.word("page", "footer-some");
        let heading = self.heading(&lesson.file);
        let more = lesson.more();
        let view = PlanView {
            heading: if lesson.shown().chain(&week.more).any(Exercise::knows_check) {
                self.with_footer(heading, sheet, footer)
            } else {
                heading
            },
            is_first: lesson.number == 1,
            rule: page.rule_of(&sheet.intro),
            goal: page.plain(&week.goal),
            say: page.plain(&week.say),
            watch: page.plain(&week.watch),
            play: page.plain(&week.play),
            shown: page.all_solved(lesson.shown().cloned().collect()),
            boards: page.all_solved(sheet.exercises.clone()),
            more: page.all_solved(more.map(|it| it.sheet.exercises).unwrap_or_default()),
            handout: week.handout.map(Choice::name),
            mistakes: page.mistakes(lesson),
            card: game_of(lesson).map(|game| page.card(game)),
        };
        self.templates.render(
            "plan.html",
            &view,
            3 * (view.boards.len() + view.shown.len() + view.more.len()),
            out,
        )
    }

    /// A sheet's rule as HTML, and its worked example as SVG.
    #[cfg(feature = "site")]
    pub(crate) fn rule_and_picture(&self, sheet: &Worksheet) -> (Option<Value>, Option<Value>) {
        let page = self.childs_page(sheet, Markup::Html);
        let picture = sheet.example.as_ref().map(|it| page.small_board(it, Showing::Answers));
        (page.rule_of(&sheet.intro), picture)
    }

    /// A page of one size, which the browser makes into a picture.
    pub(crate) fn home_page(&self, lesson: &Lesson, out: &mut dyn Write) -> Result<(), Error> {
        let sheet = &lesson.file.sheet;
        let week = &lesson.chapter.week;
        let page = self.childs_page(sheet, Markup::Html);
        let puzzle = week.home.as_ref().or(sheet.exercises.first());
        let view = FamilyPictureView {
            heading: self.heading(&lesson.file),
            rule: page.rule_of(&sheet.intro),
            example: sheet.example.as_ref().map(|it| page.small_board(it, Showing::Answers)),
            puzzle: puzzle.map(|it| page.small_board(it, Showing::Questions)),
            solved: puzzle.map(|it| page.solved_for_family(it)),
            legend: puzzle.map(|it| Value::from_safe_string(page.names_of_pieces(&it.position))),
            family: page.plain(&week.family),
            link: lesson.more().and_then(|more| self.link_for_home(&more)),
            card: game_of(lesson).map(|game| page.card(game)),
        };
        self.templates.render("home.html", &view, 1, out)
    }
}

impl Page<'_> {
    fn small_board(self, exercise: &Exercise, showing: Showing) -> Value {
        let page = self.on_parts_for(vec![exercise.clone()]).at(exercise);
        let look = Look { subjects: Subjects::Named, ..page.brief_look(exercise, showing) };
        Value::from_safe_string(page.draw(exercise, &exercise.questions, showing, look).svg())
    }

    /// A family is told why in words that name no point, unless the answer is a move.
    fn solved_for_family(self, exercise: &Exercise) -> SolvedView {
        let answer = |it: &Question| AnswerView {
            letter: self.mark(exercise, it),
            verdict: explain::brief_answer(self.explainer, &exercise.position, it),
            reasons: Vec::new(),
        };
        SolvedView {
            id: exercise.id.clone(),
            svg: self.small_board(exercise, Showing::Answers),
            question: self.first_question(exercise),
            answers: exercise.questions.iter().map(answer).collect(),
            lesson: explain::filled(self.explainer, exercise, &exercise.lesson),
        }
    }

    /// On parts of the board where they fit, which can be drawn larger.
    fn on_parts_for(self, exercises: Vec<Exercise>) -> Self {
        Self { part: Some(PartSize::of(&Worksheet { exercises, ..Worksheet::default() })), ..self }
    }

    fn all_solved(self, exercises: Vec<Exercise>) -> Vec<SolvedView> {
        let page = self.on_parts_for(exercises.clone());
        exercises.iter().map(|it| page.at(it).solved_for_teacher(it)).collect()
    }

    /// A weak player follows points more easily than written moves, so every board has its coordinates.
    fn solved_for_teacher(mut self, exercise: &Exercise) -> SolvedView {
        self.explainer = Explainer { on_paper: true, ..self.explainer.in_coordinates() };
        let look = Look { subjects: Subjects::Named, snug: true, ..self.plain_look_for(exercise) };
        let drawing = self.draw(exercise, &exercise.questions, Showing::Answers, look);
        SolvedView {
            id: exercise.id.clone(),
            svg: Value::from_safe_string(drawing.svg()),
            question: self.first_question(exercise),
            answers: exercise.questions.iter().map(|it| self.why(exercise, it)).collect(),
            lesson: explain::filled(self.explainer, exercise, &exercise.lesson),
        }
    }

    fn first_question(self, exercise: &Exercise) -> String {
        explain::ask_on_paper(self.explainer, &exercise.position, &exercise.questions)
    }

    /// The verdict, and as many reasons as there is room for. The key has the rest.
    fn why(self, exercise: &Exercise, question: &Question) -> AnswerView {
        let KeyAnswer { verdict, reasons } =
            question.key_answer(self.explainer, &exercise.position);
        let mut columns = verdict.width();
        let fits = |reason: &String| {
            columns += reason.width();
            question.task.proposal().is_some() || columns <= MOST_COLUMNS_OF_WHY
        };
        AnswerView {
            letter: self.mark(exercise, question),
            reasons: reasons.into_iter().take_while(fits).collect(),
            verdict,
        }
    }

    /// The wrong rules that would cost most on this sheet.
    fn mistakes(self, lesson: &Lesson) -> Vec<(String, String)> {
        let explainer = self.explainer;
        let sheet = &lesson.file.sheet;
        let misled = |belief: &Misconception| {
            let questions = sheet.questions().filter(|(exercise, it)| {
                belief.bears_on(it.task, it.task.mover(&exercise.position))
                    && belief.misleads(it.task, &exercise.position)
            });
            (*belief, Vec::from_iter(questions.map(|(_, it)| &it.label)))
        };
        let mut all =
            Vec::from_iter(Misconception::ALL.iter().map(misled).filter(|it| !it.1.is_empty()));
        all.sort_by_key(|(_, labels)| std::cmp::Reverse(labels.len()));
        let worded = |(belief, labels): (Misconception, Vec<&String>)| {
            let labels = explainer
                .words
                .list(labels.into_iter().map(|it| explainer.words.isolate(it.clone())));
            let wrong = explainer.words.say("lesson", "if-wrong", &[("labels", &labels)]);
            (wrong, explainer.words.word("advice", belief.name()).to_owned())
        };
        all.into_iter().take(MOST_MISTAKES).map(worded).collect()
    }
}
