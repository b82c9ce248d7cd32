//! A new sheet aimed at one student's own mistakes.

use super::deck::Deck;
use super::dice::Dice;
use super::idea::Idea;
use super::plan::{Cycle, aimed_at, cycle, take_turns};
use super::recipe::{Form, Recipe};
use super::{Generator, Level, Request, translated};
use crate::catalog::Lang;
use crate::diagnostic::Diagnostic;
use crate::grade::{Finding, Mark, StudentResult};
use crate::question::{Misconception, QuestionKind};
use crate::rules::{Kind, Reason};
use crate::words::stable_hash;
use crate::worksheet::Worksheet;

/// Two pages.
const EXERCISES: usize = 8;

#[derive(PartialEq)]
enum Focus {
    Belief(Kind, Misconception),
    Missed(Kind, QuestionKind, Option<Reason>),
    /// For a student who made no mistake.
    Harder(Kind),
}

pub(crate) fn follow_up(marked: &StudentResult, lang: Lang) -> Result<Worksheet, Diagnostic> {
    let (marks, original) = (&marked.marks, &marked.file.sheet);
    let piece = |mark: &Mark| {
        let subject = mark.question.task.subject().and_then(|point| mark.position.at(point));
        subject.map_or(Kind::Horse, |piece| piece.kind)
    };
    let mut beliefs = Vec::new();
    for Finding { misconception, evidence } in &marked.findings {
        beliefs.extend(evidence.iter().map(|at| Focus::Belief(piece(&marks[*at]), *misconception)));
    }
    let is_explained = |at: &usize| marked.findings.iter().any(|it| it.evidence.contains(at));
    let unexplained = (0..marks.len()).filter(|at| !is_explained(at)).map(|at| &marks[at]);
    let missed = unexplained.filter(|mark| !mark.is_right()).map(|mark| {
        let reason = mark.truth.record().filter(|_| marked.has_answers()).map(|it| it.reason());
        Focus::Missed(piece(mark), mark.question.task.kind(), reason)
    });
    let mut cycles = recipes(beliefs.into_iter().chain(missed));
    let level = if cycles.is_empty() { Level::Hard } else { Level::Medium };
    if cycles.is_empty() {
        cycles = recipes(marks.iter().map(|mark| Focus::Harder(piece(mark))));
    }
    let seed = stable_hash(&format!("{} {}", original.code(), marked.student)) % 1_000_000_000;
    let request = Request { level, count: EXERCISES, lang, ..Request::new(&[], seed) };
    let mut generator = Generator::with_recipes(request, take_turns(&cycles, EXERCISES));
    generator.used.extend(original.exercises.iter().map(|it| it.position.clone()));
    let sheet = generator.variant(&mut || ())?;
    let sheet = sheet.for_student(Some(marked.student.clone()));
    Ok(Worksheet { title: translated(lang, "report", "follow-up"), style: original.style, ..sheet })
}

fn recipes(focuses: impl Iterator<Item = Focus>) -> Vec<Cycle> {
    let mut distinct: Vec<Focus> = Vec::new();
    for focus in focuses {
        if !distinct.contains(&focus) && distinct.len() < EXERCISES {
            distinct.push(focus);
        }
    }
    let cycle_for = |focus: &Focus| match *focus {
        Focus::Belief(piece, belief) => {
            let ideas = Deck::of(piece).ideas();
            let mut aimed = ideas.clone();
            aimed.retain(|idea| exposes(piece, *idea, belief));
            aimed_at(piece, &aimed, &ideas, &[])
        }
        Focus::Missed(piece, kind, reason) => cycle(piece, kind, Level::Medium, reason.as_slice()),
        Focus::Harder(piece) => cycle(piece, QuestionKind::Proposals, Level::Hard, &[]),
    };
    distinct.iter().map(cycle_for).filter(|cycle| !cycle.is_empty()).collect()
}

/// Whether a student with this belief always gets the idea wrong.
fn exposes(piece: Kind, idea: Idea, belief: Misconception) -> bool {
    let (recipe, mut dice) = (Recipe { piece, form: Form::Proposals(vec![idea]) }, Dice::new(0));
    let mut samples = (0..500).filter_map(|_| recipe.attempt(0, &mut dice)).take(20);
    samples.all(|(board, tasks)| tasks[0].aim().is_some_and(|mv| belief.misjudges(&board, mv)))
}
