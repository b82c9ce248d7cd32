//! A week's plan for the teacher, and its page for families.

use std::io::Write;

use minijinja::Value;
use serde::Serialize;

use super::diagram::Look;
use super::game::CardView;
use super::page::{Markup, Page};
use super::renderer::{Heading, Renderer};
use crate::base::diagnostic::Error;
use crate::base::words::Choice;
use crate::render::explain;
use crate::sheet::question::{KeyAnswer, Misconception, Showing};
use crate::sheet::worksheet::{Exercise, Lesson, Question};
use crate::xiangqi::table_games::TableGame;

/// These keep the plan to one page.
const MOST_MISTAKES: usize = 3;
const MOST_BYTES_OF_WHY: usize = 230;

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
    play: Option<String>,
    card: Option<CardView>,
}

#[derive(Serialize)]
struct SolvedView {
    svg: Value,
    question: String,
    /// Each with its letter, if it has one.
    answers: Vec<(String, String)>,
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
        let view = PlanView {
            heading: if lesson.shown().any(Exercise::knows_check) {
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
            shown: lesson.shown().map(|it| page.solved_for_teacher(it)).collect(),
            boards: sheet.exercises.iter().map(|it| page.solved_for_teacher(it)).collect(),
            mistakes: page.mistakes(lesson),
            card: game_of(lesson).map(|game| page.card(game)),
        };
        self.templates.render("plan.html", &view, view.boards.len() + view.shown.len(), out)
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
            play: page.plain(&week.play).filter(|_| week.game.is_none()),
            card: game_of(lesson).map(|game| page.card(game)),
        };
        self.templates.render("home.html", &view, 1, out)
    }
}

impl Page<'_> {
    /// A family is told why in words that name no point, unless the answer is a move.
    fn small_board(self, exercise: &Exercise, showing: Showing) -> Value {
        let look = self.brief_look(exercise, showing);
        Value::from_safe_string(self.draw(exercise, &exercise.questions, showing, look).svg())
    }

    fn solved_for_family(self, exercise: &Exercise) -> SolvedView {
        let answer = |it: &Question| {
            (self.mark(exercise, it), explain::brief_answer(self.explainer, &exercise.position, it))
        };
        SolvedView {
            svg: self.small_board(exercise, Showing::Answers),
            question: self.first_question(exercise),
            answers: exercise.questions.iter().map(answer).collect(),
        }
    }

    fn solved_for_teacher(mut self, exercise: &Exercise) -> SolvedView {
        self.explainer.on_paper = true;
        let page = self.sparing_labels(exercise);
        let look = Look { snug: true, ..page.look };
        let answer = |it: &Question| (page.mark(exercise, it), page.why(exercise, it));
        let drawing = page.draw(exercise, &exercise.questions, Showing::Answers, look);
        SolvedView {
            svg: Value::from_safe_string(drawing.svg()),
            question: page.first_question(exercise),
            answers: exercise.questions.iter().map(answer).collect(),
        }
    }

    fn first_question(self, exercise: &Exercise) -> String {
        explain::ask_on_paper(self.explainer, &exercise.position, &exercise.questions)
    }

    /// The verdict, and as many reasons as there is room for. The key has the rest.
    fn why(self, exercise: &Exercise, question: &Question) -> String {
        let KeyAnswer { verdict, reasons } =
            question.key_answer(self.explainer, &exercise.position);
        let mut length = verdict.len();
        let fits = |reason: &String| {
            length += reason.len();
            question.task.proposal().is_some() || length <= MOST_BYTES_OF_WHY
        };
        self.explainer
            .words
            .sentences([verdict].into_iter().chain(reasons.into_iter().take_while(fits)))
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
