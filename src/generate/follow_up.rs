//! A new sheet aimed at one student's own mistakes.

use super::deck::Deck;
use super::dice::Dice;
use super::idea::Idea;
use super::plan::{aimed_proposals, cycle, take_turns};
use super::recipe::{Form, Recipe};
use super::{Generator, Level, Request, translated};
use crate::catalog::Lang;
use crate::diagnostic::Diagnostic;
use crate::grade::{Mark, StudentResult};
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
    let piece = |Mark { question, position, .. }: &Mark| {
        question
            .task
            .subject()
            .and_then(|point| position.at(point))
            .map_or(Kind::Horse, |piece| piece.kind)
    };
    let beliefs = marked.findings.iter().flat_map(|finding| {
        finding
            .evidence
            .iter()
            .map(move |place| Focus::Belief(piece(&marked.marks[*place]), finding.misconception))
    });
    let is_explained =
        |place: &usize| marked.findings.iter().any(|finding| finding.evidence.contains(place));
    let missed = marked
        .marks
        .iter()
        .zip(0..)
        .filter(|(mark, place)| !mark.is_right() && !is_explained(place))
        .map(|(mark, _)| {
            let reason = mark.truth.record().map(|record| record.reason());
            Focus::Missed(
                piece(mark),
                mark.question.task.kind(),
                reason.filter(|_| marked.has_answers()),
            )
        });
    let mut cycles = recipes(beliefs.chain(missed));
    let level = if cycles.is_empty() { Level::Hard } else { Level::Medium };
    if cycles.is_empty() {
        cycles = recipes(marked.marks.iter().map(|mark| Focus::Harder(piece(mark))));
    }
    let seed =
        stable_hash(&format!("{} {}", marked.file.sheet.code(), marked.name())) % 1_000_000_000;
    let request = Request { level, count: EXERCISES, lang, ..Request::new(&[], seed) };
    let mut generator = Generator::with_recipes(request, take_turns(&cycles, EXERCISES));
    generator
        .used
        .extend(marked.file.sheet.exercises.iter().map(|exercise| exercise.position.clone()));
    let sheet = generator.variant(&mut || ())?;
    let (student, style) = (Some(marked.name().to_owned()), marked.file.sheet.style);
    Ok(Worksheet { title: translated(lang, "report", "follow-up"), student, style, ..sheet })
}

fn recipes(focuses: impl Iterator<Item = Focus>) -> Vec<Vec<Recipe>> {
    let mut distinct: Vec<Focus> = Vec::new();
    for focus in focuses {
        if !distinct.contains(&focus) && distinct.len() < EXERCISES {
            distinct.push(focus);
        }
    }
    let cycle_for = |focus: &Focus| match *focus {
        Focus::Belief(piece, belief) => {
            let ideas = Deck::of(piece).ideas();
            let aimed: Vec<Idea> =
                ideas.iter().copied().filter(|idea| exposes(piece, *idea, belief)).collect();
            aimed_proposals(piece, &aimed, &ideas, &[])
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
    samples.all(|(position, tasks)| {
        tasks[0].proposal().is_some_and(|it| belief.misjudges(&position, it.mv))
    })
}
