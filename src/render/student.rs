//! An exercise as the student sees it. These views have no answer fields, so no template can
//! print one.

use minijinja::Value;
use serde::Serialize;

use super::page::{DiagramView, Page};
use super::ticks::{self, TickTable};
use crate::base::words::Choice;
use crate::render::explain;
use crate::sheet::question::{Ask, Medium, Shape, Showing, Task};
use crate::sheet::sentences::Explainer;
use crate::sheet::worksheet::{Exercise, Layout, Question, Worksheet};
use crate::xiangqi::notation::Notation;
use crate::xiangqi::rules::{Check, Kind, Move, Position, Reason};

#[derive(Serialize)]
pub(super) struct ExerciseView<Q> {
    pub(super) id: String,
    pub(super) title: Option<String>,
    /// The author's question, and then the computed one.
    pub(super) question: Option<Value>,
    /// The author's alone.
    wording: Option<Value>,
    /// What the rows of its moves do not say themselves.
    asks: Option<Value>,
    /// That its moves are not a sequence, where it has several.
    afresh: Option<String>,
    to_move: Option<ToMove>,
    /// Whether it takes a row of the page to itself.
    pub(super) is_wide: bool,
    lines: usize,
    pub(super) after: Option<String>,
    /// The pieces before the moves of `after`, where there are any.
    start: Option<String>,
    /// Empty where the list would answer the question.
    pub(super) pieces: String,
    pub(super) diagram: DiagramView,
    before: Option<DiagramView>,
    several_movers: bool,
    knows_check: bool,
    /// The checks of the record layout that apply to this exercise's movers.
    pub(super) steps: Vec<StepView>,
    pub(super) questions: Vec<Q>,
    /// The tick boxes of a student's moves, in columns.
    ticks: Vec<TickTable>,
}

#[derive(Serialize)]
struct ToMove {
    side: &'static str,
    disc: Value,
    text: String,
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
    /// Its own question, unless it is a move or the page asks it once for all.
    asks: Option<Value>,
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
    let position = &exercise.position;
    let mover = position.at(mv.from()).or(position.pieces().map(|(_, piece)| piece).next());
    let mut reasons = mover.map_or(Kind::Horse, |piece| piece.kind).reasons();
    reasons.extend(Reason::OF_GAMES.into_iter().filter(|_| exercise.knows_check()));
    reasons.extend(has_empty_start.then_some(Reason::NoPiece));
    reasons
}

/// Each exercise, and whether it is written in coordinates whatever the notation. A move of
/// the wrong shape has no WXF or Chinese form, so others join those until half of their moves
/// pass: otherwise coordinates would mean "this one fails".
pub(crate) fn in_coordinates(sheet: &Worksheet, notation: Notation) -> Vec<(&Exercise, bool)> {
    if notation == Notation::Coordinates {
        return sheet.exercises.iter().map(|it| (it, true)).collect();
    }
    let unwritable = |it: &Exercise| {
        it.proposals().any(|(_, mv)| it.position.write_move(mv, notation).is_none())
    };
    let mut all: Vec<_> = sheet.exercises.iter().map(|it| (it, unwritable(it))).collect();
    let surplus_of_passes = |it: &Exercise| -> i32 {
        it.proposed_records().map(|record| if record.passes() { 1 } else { -1 }).sum()
    };
    let chosen = all.iter().filter(|(_, chosen)| *chosen);
    let mut surplus: i32 = chosen.map(|(exercise, _)| surplus_of_passes(exercise)).sum();
    for (exercise, chosen) in all.iter_mut().rev() {
        if surplus < 0 && !*chosen && surplus_of_passes(exercise) > 0 {
            (*chosen, surplus) = (true, surplus + surplus_of_passes(exercise));
        }
    }
    all
}

/// A question, followed by its move if it proposes one.
pub(crate) fn ask_with_move(explainer: Explainer, position: &Position, task: Task) -> String {
    let written = task.proposal().map(|it| format!(" {}", explainer.write_both(position, it.mv)));
    task.ask(explainer, position) + &written.unwrap_or_default()
}

impl Page<'_> {
    pub(super) fn exercise<Q>(
        self,
        exercise: &Exercise,
        showing: Showing,
        path: &str,
        questions: Vec<Q>,
    ) -> ExerciseView<Q> {
        let worded = explain::ask_exercise(self.explainer, exercise).map(|full| {
            match self.asks_briefly(exercise.questions[0].task) {
                true => {
                    explain::ask_on_paper(self.explainer, &exercise.position, &exercise.questions)
                }
                false => full,
            }
        });
        let worded = worded.map(|text| self.paragraph(&text));
        // The computed question is the one that is marked, so an author's never replaces it.
        let wording = self.own_question(exercise).and_then(|it| self.prose_of(exercise, it));
        let question = match (wording.clone(), worded) {
            (Some(own), Some(worded)) => {
                Some(Value::from_safe_string(format!("{own}\n\n{worded}")))
            }
            (own, worded) => own.or(worded),
        };
        let listed = |position| {
            let is_listed = self.layout != Layout::Puzzles
                && (showing == Showing::Answers || !exercise.is_search());
            (is_listed && position != &Position::default()).then(|| self.explainer.pieces(position))
        };
        let mut subjects = exercise.questions.iter().map(|it| it.task.subject());
        ExerciseView {
            id: exercise.id.clone(),
            title: self
                .plain(&exercise.title)
                .filter(|_| self.layout != Layout::Puzzles || showing == Showing::Answers),
            question,
            wording,
            asks: self.asked_of_moves(exercise).map(|text| self.paragraph(&text)),
            afresh: (exercise.proposals().count() > 1)
                .then(|| self.explainer.words.word("page", "each-afresh").to_owned()),
            to_move: self.to_move(exercise),
            is_wide: false,
            after: explain::after(self.explainer, exercise),
            lines: exercise.lines,
            start: listed(&exercise.start).filter(|_| !exercise.after.is_empty()),
            pieces: listed(&exercise.position).unwrap_or_default(),
            diagram: self.diagram(exercise, showing, path),
            before: self.start_diagram(exercise, path),
            several_movers: subjects.next().is_some_and(|first| subjects.any(|it| it != first)),
            knows_check: exercise.knows_check(),
            steps: self.steps(exercise),
            ticks: Vec::new(),
            questions,
        }
    }

    /// A grid sheet keeps its short questions in other formats, where it has no numbers to tick.
    fn asks_briefly(self, task: Task) -> bool {
        self.layout == Layout::Grid && task.shape() != Shape::Count
    }

    /// The row `e4 → f6 ☐ Can go ☐ Cannot go` asks about a move. It cannot say that a game's rules hold.
    fn asked_of_moves(self, exercise: &Exercise) -> Option<String> {
        let task = exercise.proposals().next()?.0.task;
        match self.layout {
            Layout::Puzzles if self.asks_once => None,
            Layout::Grid => {
                Some(explain::ask_on_paper(self.explainer, &exercise.position, &exercise.questions))
            }
            _ if task.knows_check() => Some(self.question_for(&exercise.position, task)),
            _ => None,
        }
    }

    fn to_move(self, exercise: &Exercise) -> Option<ToMove> {
        let side = if self.layout == Layout::Puzzles {
            exercise.mover()
        } else {
            exercise.side_to_move()
        }?;
        Some(ToMove {
            side: side.code(),
            disc: Value::from_safe_string(self.look.disc(side)),
            text: self.explainer.words.word("page", &format!("{}-to-move", side.code())).to_owned(),
        })
    }

    /// In the puzzles layout it names no piece and no side, so that many boards can share it.
    pub(super) fn question_for(self, position: &Position, task: Task) -> String {
        let key = match task {
            _ if self.asks_briefly(task) => {
                return explain::ask_briefly(self.explainer, position, task, Medium::Paper);
            }
            // Who moves is said beside the board.
            Task::Solve(it) => return it.say(self.explainer, "puzzle", "solve"),
            Task::Study(_) => Some("study"),
            _ if self.layout != Layout::Puzzles => None,
            Task::Find(_) | Task::Read(_) => None,
            Task::Attackers(it) if it.is_about_check(position) => Some("check"),
            Task::Proposal(_) => Some(task.kind().name()),
            _ => Some(task.code()),
        };
        key.map_or_else(
            || task.ask(self.explainer, position),
            |key| self.explainer.say("puzzle", key, &[]),
        )
    }

    /// The question of a sheet of puzzles, if they all have the same.
    pub(super) fn shared_question(self, sheet: &Worksheet) -> Option<String> {
        let mut all =
            sheet.printed_questions().map(|(on, it)| self.question_for(&on.position, it.task));
        let first = (self.layout == Layout::Puzzles).then(|| all.next())??;
        all.all(|it| it == first).then_some(first)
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
        let name = |check| self.explainer.check_name(check, only_kind).to_owned();
        let step = |check: Check| StepView { check: check.code(), name: name(check) };
        let name = self.explainer.words.word("record", "general").to_owned();
        let safety = exercise.knows_check().then_some(StepView { check: "general", name });
        Check::ALL.iter().copied().filter(applies).map(step).chain(safety).collect()
    }

    pub(super) fn prompt(self, on: &Exercise, question: &Question, mv: Option<String>) -> Prompt {
        let Question { label, task, .. } = question;
        let own = || (on.questions.len() > 1).then(|| task.ask(self.explainer, &on.position));
        let mark = self.mark(on, question);
        // A study's question is its author's, if she has asked one.
        let is_asked = !question.is_marked() && !on.wording.is_empty();
        let has_own = mv.is_none() && !self.asks_once && !is_asked;
        let asks = has_own.then(|| self.paragraph(&self.question_for(&on.position, *task)));
        Prompt { label: label.clone(), mark, kind: task.code(), text: mv.or_else(own), asks }
    }

    /// The page as it is for one exercise. `plain_moves` says that a student's are in coordinates.
    pub(super) fn for_board(
        self,
        exercise: &Exercise,
        plain_moves: bool,
        showing: Showing,
    ) -> Self {
        let mut page = self.at(exercise);
        let has_moves = exercise.proposals().next().is_some();
        let has_prose = !exercise.wording.is_empty() || !exercise.after.is_empty();
        if self.layout == Layout::Puzzles {
            page.explainer = page.explainer_for(plain_moves && has_moves);
            page = page.sparing_labels(exercise);
        }
        // A board has file numerals only where something on the page is written in them.
        page.look = match showing {
            _ if page.explainer.notation == Notation::Coordinates => page.plain_look_for(exercise),
            _ if self.layout == Layout::Puzzles => page.look,
            Showing::Answers if !exercise.is_search() => page.look,
            Showing::Questions if plain_moves && has_moves && !has_prose => {
                page.plain_look_for(exercise)
            }
            _ => page.look_for(exercise),
        };
        page
    }

    pub(super) fn for_student(
        self,
        exercise: &Exercise,
        plain_moves: bool,
        path: &str,
    ) -> ExerciseView<QuestionView> {
        let page = self.for_board(exercise, plain_moves, Showing::Questions);
        let explainer = page.explainer_for(plain_moves);
        let question = |question: &Question| {
            let mv = question.task.proposal().map(|it| it.mv);
            let reasons =
                mv.iter().flat_map(|mv| reason_choices(page.has_empty_start, exercise, *mv));
            let reasons: Vec<String> = reasons.map(|it| explainer.reason(it).to_owned()).collect();
            let prompt = page.prompt(
                exercise,
                question,
                mv.map(|mv| explainer.write(&exercise.position, mv)),
            );
            QuestionView { prompt, blanks: page.blanks(exercise, question.task, &reasons), reasons }
        };
        let questions: Vec<QuestionView> = exercise.questions.iter().map(question).collect();
        let ticks = ticks::tables(&questions);
        ExerciseView { ticks, ..page.exercise(exercise, Showing::Questions, path, questions) }
    }

    fn blanks(self, exercise: &Exercise, task: Task, reasons: &[String]) -> Vec<Blank> {
        let word = |section: &str, key: &str| self.explainer.words.word(section, key).to_owned();
        let answer = |key| word("answer", key);
        let boxes = |part, name, options| Blank { part, name, line: false, options };
        let line = |part, name, options| Blank { part, name: Some(name), line: true, options };
        match task.shape() {
            Shape::Verdict(ask) => {
                // A puzzle has no room for a list of reasons.
                let ask = if self.layout == Layout::Puzzles {
                    Ask { via: ask.via, ..Ask::RESULT }
                } else {
                    ask
                };
                let kind = task.mover(&exercise.position);
                let via = kind.and_then(|kind| self.explainer.via_name(kind)).filter(|_| ask.via);
                // A line often has no piece on it, where a horse's move has a leg.
                let none = kind.filter(|kind| kind.slides()).map(|_| answer("none"));
                let results = [true, false].map(|passes| self.explainer.result(passes).to_owned());
                let parts = [
                    ask.result.then(|| boxes("result", None, results.to_vec())),
                    via.map(|name| line("via", name.to_owned(), Vec::from_iter(none))),
                    ask.reason.then(|| boxes("reason", Some(word("ask", "why")), reasons.to_vec())),
                ];
                parts.into_iter().flatten().collect()
            }
            Shape::Count => vec![line("moves", word("ask", "moves"), vec![answer("cannot")])],
            Shape::Points => vec![line("points", word("ask", "points"), vec![answer("no-points")])],
            Shape::Move => vec![line("first-move", word("ask", "first-move"), Vec::new())],
            Shape::Unmarked => vec![line("study", word("ask", "study-moves"), Vec::new())],
        }
    }
}
