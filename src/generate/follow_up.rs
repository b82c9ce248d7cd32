//! A new sheet aimed at one student's own mistakes.

use super::cast::Cast;
use super::cycle::{Cycle, Topic};
use super::dice::Dice;
use super::idea::Idea;
use super::plan::take_turns;
use super::recipe::{Form, Recipe};
use super::{Generator, Level, Request, translated};
use crate::catalog::Lang;
use crate::diagnostic::Diagnostic;
use crate::grade::{Finding, Mark, StudentResult};
use crate::question::{Find, Misconception, QuestionKind, Task};
use crate::rules::{Kind, Reason, Side};
use crate::words::{Choice, stable_hash};
use crate::worksheet::{Exercise, Worksheet};

/// Two pages.
const EXERCISES: usize = 8;

#[derive(PartialEq)]
enum Focus {
    Belief(Kind, Misconception),
    Missed(Kind, QuestionKind, Option<Reason>),
    /// For a student who made no mistake.
    Harder(Kind, QuestionKind),
}

/// The kinds of piece that a question tests, the likeliest to have been misjudged first.
fn tested(mark: &Mark) -> Vec<Kind> {
    let (task, position) = (mark.question.task, &mark.position);
    let named = match task {
        Task::Find(Find::Piece(named) | Find::Home(named)) => Some(named.kind),
        Task::Find(Find::Palace(_)) => Some(Kind::General),
        _ => task.mover(position),
    };
    let mut records = task.records(position);
    records.sort_by_key(|record| (!record.is_candidate(), record.passes()));
    let movers = records.into_iter().filter_map(|record| record.piece);
    let standing = position.pieces().map(|(_, piece)| piece);
    named.into_iter().chain(movers.chain(standing).map(|piece| piece.kind)).collect()
}

/// Keeps to the pieces of the original where they suffice, since others may not have been taught.
pub(crate) fn follow_up(marked: &StudentResult, lang: Lang) -> Result<Worksheet, Diagnostic> {
    // With nothing marked, as little is known as of a student who was away.
    let away = || StudentResult::new(marked.student.clone(), &marked.file, Vec::new());
    let away = marked.marks.is_empty().then(away);
    let marked = away.as_ref().unwrap_or(marked);
    let exercises = &marked.file.sheet.exercises;
    let pieces = exercises.iter().flat_map(|it| it.position.pieces()).map(|(_, piece)| piece.kind);
    // A short sheet shows too little of what has been taught.
    let known = Vec::from_iter(pieces.filter(|_| exercises.len() >= EXERCISES));
    with_pieces(&known, marked, lang).or_else(|_| with_pieces(&[], marked, lang))
}

fn with_pieces(
    known: &[Kind],
    marked: &StudentResult,
    lang: Lang,
) -> Result<Worksheet, Diagnostic> {
    let (marks, original) = (&marked.marks, &marked.file.sheet);
    let piece = |mark: &Mark| tested(mark).first().copied().unwrap_or(Kind::Horse);
    let mut beliefs = Vec::new();
    for Finding { misconception, evidence } in &marked.findings {
        let kinds = |at: &usize| tested(&marks[*at]).into_iter().chain(Kind::ALL.iter().copied());
        let pieces =
            evidence.iter().filter_map(|at| kinds(at).find(|it| misconception.concerns(*it)));
        beliefs.extend(pieces.map(|piece| Focus::Belief(piece, *misconception)));
    }
    let is_explained = |at: &usize| marked.findings.iter().any(|it| it.evidence.contains(at));
    let unexplained = (0..marks.len()).filter(|at| !is_explained(at)).map(|at| &marks[at]);
    let missed = unexplained.filter(|mark| !mark.is_right()).map(|mark| {
        let reason = mark.truth.record().filter(|_| marked.has_answers()).map(|it| it.reason());
        Focus::Missed(piece(mark), mark.question.task.kind(), reason)
    });
    let (mut level, harder) = match original.generator.is_some() && is_starter(original) {
        true => (Level::Starter, Level::Easy),
        false => (Level::Medium, Level::Hard),
    };
    let mut cycles = recipes(beliefs.into_iter().chain(missed), known, level);
    if cycles.is_empty() {
        use QuestionKind::{Captures, Find, Proposals, Protectors, Read, Tour};
        level = harder;
        // These are lessons of their own, and a child who can find a piece may not yet move it.
        let kind = |mark: &Mark| match mark.question.task.kind() {
            own @ (Find | Captures | Protectors | Read | Tour) => own,
            _ => Proposals,
        };
        cycles = recipes(marks.iter().map(|it| Focus::Harder(piece(it), kind(it))), known, level);
    }
    let seed = stable_hash(&format!("{} {}", original.code(), marked.student)) % 1_000_000_000;
    let request = Request { level, count: EXERCISES, lang, ..Request::new(&[], seed) };
    let mut generator = Generator::with_recipes(request, take_turns(&cycles, EXERCISES));
    generator.used.extend(original.exercises.iter().map(|it| it.position.clone()));
    let sheet = generator.variant(&mut || ())?;
    let sheet = sheet.for_student(Some(marked.student.clone()));
    Ok(Worksheet { title: translated(lang, "report", "follow-up"), style: original.style, ..sheet })
}

/// Whether the sheet keeps to what `--level starter` promises.
fn is_starter(sheet: &Worksheet) -> bool {
    let is_small = |it: &Exercise| it.questions.len() == 1 && it.position.pieces().count() <= 3;
    let black_moves = |it: &Exercise| {
        let movers =
            it.questions[0].task.records(&it.position).into_iter().filter_map(|it| it.piece);
        movers.map(|piece| piece.side).any(|side| side == Side::Black)
    };
    sheet.exercises.iter().all(|it| is_small(it) && !black_moves(it))
}

fn recipes(focuses: impl Iterator<Item = Focus>, known: &[Kind], level: Level) -> Vec<Cycle> {
    let mut distinct: Vec<Focus> = Vec::new();
    for focus in focuses {
        if !distinct.contains(&focus) && distinct.len() < EXERCISES {
            distinct.push(focus);
        }
    }
    let cycle_for = |focus: &Focus, cast| match *focus {
        Focus::Belief(piece, belief) => {
            let topic = Topic { piece, cast };
            let mut aimed = topic.ideas();
            aimed.retain(|idea| exposes(piece, *idea, belief));
            topic.aimed_at(&aimed, &topic.ideas(), &[])
        }
        Focus::Missed(piece, kind, reason) => Topic { piece, cast }.cycle(kind, reason.as_slice()),
        Focus::Harder(piece, kind) => Topic { piece, cast }.cycle(kind, &[]),
    };
    let known = (!known.is_empty()).then(|| Cast::only(level, known.iter().copied()));
    let casts = || known.into_iter().chain([level, Level::Medium].map(Cast::any));
    let first = |focus| casts().map(|cast| cycle_for(focus, cast)).find(|it| !it.is_empty());
    distinct.iter().filter_map(first).collect()
}

/// Whether a student with this belief always gets the idea wrong.
fn exposes(piece: Kind, idea: Idea, belief: Misconception) -> bool {
    let (cast, form) = (Cast::any(Level::Medium), Form::Proposals(vec![idea]));
    let (recipe, mut dice) = (Recipe { piece, cast, form }, Dice::new(0));
    let mut samples = (0..500).filter_map(|_| recipe.attempt(0, &mut dice)).take(20);
    samples.all(|(board, tasks)| tasks[0].aim().is_some_and(|mv| belief.misjudges(&board, mv)))
}
