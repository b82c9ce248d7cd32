//! An exercise as the student sees it. These views have no answer fields, so no template can
//! print one.

use minijinja::Value;
use serde::Serialize;

use super::page::{DiagramView, Page};
use crate::notation::Notation;
use crate::question::{Shape, Task};
use crate::rules::{Check, Kind, Move, Reason};
use crate::words::Choice;
use crate::worksheet::{Exercise, Layout, Question, Worksheet};

#[derive(Serialize)]
pub(super) struct ExerciseView<Q> {
    pub(super) id: String,
    pub(super) title: Option<String>,
    pub(super) question: Option<Value>,
    pub(super) after: Option<String>,
    /// The pieces before the moves of `after`, where there are any.
    start: Option<String>,
    pub(super) pieces: String,
    pub(super) diagram: DiagramView,
    several_movers: bool,
    /// The checks of the record layout that apply to this exercise's movers.
    pub(super) steps: Vec<StepView>,
    pub(super) questions: Vec<Q>,
}

#[derive(Serialize)]
pub(super) struct StepView {
    check: &'static str,
    name: String,
}

#[derive(Serialize)]
pub(super) struct Prompt {
    pub(super) label: String,
    /// What marks it on the diagram; empty for an exercise's only question.
    pub(super) mark: String,
    pub(super) kind: &'static str,
    /// The proposed move, or this part's own question.
    pub(super) text: Option<String>,
}

#[derive(Serialize)]
pub(super) struct QuestionView {
    #[serde(flatten)]
    pub(super) prompt: Prompt,
    pub(super) blanks: Vec<Blank>,
    /// The tick boxes for a reason, asked for or not.
    reasons: Vec<String>,
}

/// One part of an answer: tick boxes, a line to write on, or both.
#[derive(Serialize)]
pub(super) struct Blank {
    pub(super) part: &'static str,
    pub(super) name: Option<String>,
    pub(super) line: bool,
    pub(super) options: Vec<String>,
}

/// The reasons to choose from. They depend on the piece and the sheet, never on the answer.
pub(crate) fn reason_choices(has_empty_start: bool, exercise: &Exercise, mv: Move) -> Vec<Reason> {
    let kind = exercise.position.at(mv.from()).or(exercise
        .position
        .pieces()
        .map(|(_, piece)| piece)
        .next());
    let mut reasons = kind.map_or(Kind::Horse, |piece| piece.kind).reasons();
    reasons.extend(has_empty_start.then_some(Reason::NoPiece));
    reasons
}

/// Which exercises are written in coordinates although the sheet has another notation. A move of
/// the wrong shape has no WXF or Chinese form, so others join those until half of their moves
/// pass: otherwise coordinates would mean "this one fails".
pub(crate) fn in_coordinates(sheet: &Worksheet, notation: Notation) -> Vec<bool> {
    let unwritable = |it: &Exercise| {
        it.proposals().any(|(_, mv)| it.position.write_move(mv, notation).is_none())
    };
    if notation == Notation::Coordinates {
        return vec![true; sheet.exercises.len()];
    }
    let mut chosen: Vec<bool> = sheet.exercises.iter().map(unwritable).collect();
    let surplus_of_passes = |it: &Exercise| -> i32 {
        it.proposals().map(|(_, mv)| if it.position.check(mv).passes() { 1 } else { -1 }).sum()
    };
    let already = sheet.exercises.iter().zip(&chosen).filter(|(_, chosen)| **chosen);
    let mut surplus: i32 = already.map(|(exercise, _)| surplus_of_passes(exercise)).sum();
    for (exercise, chosen) in sheet.exercises.iter().zip(&mut chosen).rev() {
        if surplus < 0 && !*chosen && surplus_of_passes(exercise) > 0 {
            (*chosen, surplus) = (true, surplus + surplus_of_passes(exercise));
        }
    }
    chosen
}

impl Page<'_> {
    pub(super) fn exercise<Q>(
        self,
        exercise: &Exercise,
        diagram: DiagramView,
        questions: Vec<Q>,
    ) -> ExerciseView<Q> {
        let worded = self.voice.ask_exercise(exercise).map(|full| match self.layout {
            Layout::Grid => self.voice.ask_briefly(exercise.questions[0].task),
            _ => full,
        });
        ExerciseView {
            id: exercise.id.clone(),
            title: self.plain(&exercise.title),
            question: self.rich(&exercise.wording).or(worded.map(|text| self.paragraph(&text))),
            after: self.voice.after(exercise),
            start: (!exercise.after.is_empty()).then(|| self.voice.pieces(&exercise.start)),
            pieces: self.voice.pieces(&exercise.position),
            diagram,
            several_movers: exercise
                .questions
                .windows(2)
                .any(|pair| pair[0].task.subject() != pair[1].task.subject()),
            steps: self.steps(exercise),
            questions,
        }
    }

    fn steps(self, exercise: &Exercise) -> Vec<StepView> {
        let mut kinds: Vec<Kind> =
            exercise.proposals().filter_map(|(it, _)| it.task.mover(&exercise.position)).collect();
        kinds.dedup();
        let applies = |check: &Check| match check {
            Check::Zone => kinds.is_empty() || kinds.iter().any(|kind| kind.has_zone()),
            Check::Path => kinds.is_empty() || kinds.iter().any(|kind| kind.has_path()),
            _ => true,
        };
        let only_kind = kinds.first().copied().filter(|_| kinds.len() == 1);
        let step = |check: Check| StepView {
            check: check.code(),
            name: self.voice.check_name(check, only_kind).to_owned(),
        };
        Check::ALL.iter().copied().filter(applies).map(step).collect()
    }

    pub(super) fn prompt(
        self,
        exercise: &Exercise,
        question: &Question,
        moves: &dyn Fn(Move) -> String,
    ) -> Prompt {
        let text = match question.task.proposal() {
            Some(proposal) => Some(moves(proposal.mv)),
            None => (exercise.questions.len() > 1)
                .then(|| question.task.ask(self.voice, &exercise.position)),
        };
        Prompt {
            label: question.label.clone(),
            mark: self.mark(exercise, question),
            kind: question.task.code(),
            text,
        }
    }

    /// A student's board has coordinates only where the page or an answer names a point.
    pub(super) fn labelled_for(mut self, exercise: &Exercise, plain_moves: bool) -> Self {
        let names_points =
            exercise.questions.iter().any(|it| it.task.proposal().is_none_or(|it| it.ask.via));
        let has_prose = !exercise.wording.0.is_empty()
            || !exercise.after.is_empty()
            || exercise.questions.is_empty();
        self.look.coordinates =
            plain_moves || names_points || has_prose || self.layout == Layout::Record;
        self
    }

    pub(super) fn for_student(
        mut self,
        exercise: &Exercise,
        plain_moves: bool,
        path: String,
    ) -> ExerciseView<QuestionView> {
        self = self.labelled_for(exercise, plain_moves);
        let voice = if plain_moves { self.voice.in_coordinates() } else { self.voice };
        let question = |question: &Question| {
            let reasons = question
                .task
                .proposal()
                .map(|it| reason_choices(self.has_empty_start, exercise, it.mv));
            let reasons: Vec<String> =
                reasons.iter().flatten().map(|it| voice.reason(*it).to_owned()).collect();
            let prompt = self.prompt(exercise, question, &|mv| voice.write(&exercise.position, mv));
            QuestionView { prompt, blanks: self.blanks(exercise, question.task, &reasons), reasons }
        };
        let diagram = self.diagram(exercise, &exercise.questions, false, path);
        self.exercise(exercise, diagram, exercise.questions.iter().map(question).collect())
    }

    fn blanks(self, exercise: &Exercise, task: Task, reasons: &[String]) -> Vec<Blank> {
        let word = |section: &str, key: &str| self.voice.words.word(section, key).to_owned();
        let boxes = |part, name, options| Blank { part, name, line: false, options };
        let line = |part, name, options| Blank { part, name: Some(name), line: true, options };
        match task.shape() {
            Shape::Verdict(ask) => {
                let kind = task.mover(&exercise.position);
                let via = kind.and_then(|kind| self.voice.via_name(kind));
                // A line often has no piece on it, where a horse's move has a leg.
                let none = kind.filter(|kind| kind.slides()).map(|_| word("answer", "none"));
                let parts = [
                    ask.result.then(|| {
                        boxes("result", None, vec![word("answer", "yes"), word("answer", "no")])
                    }),
                    via.filter(|_| ask.via)
                        .map(|name| line("via", name.to_owned(), Vec::from_iter(none))),
                    ask.reason.then(|| boxes("reason", Some(word("ask", "why")), reasons.to_vec())),
                ];
                parts.into_iter().flatten().collect()
            }
            Shape::Count => {
                vec![line("moves", word("ask", "moves"), vec![word("answer", "cannot")])]
            }
            Shape::Points => {
                vec![line("points", word("ask", "points"), vec![word("answer", "none")])]
            }
        }
    }
}
