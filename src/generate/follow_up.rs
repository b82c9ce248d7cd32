//! A new sheet aimed at one student's own mistakes.

use super::deck::Deck;
use super::dice::Dice;
use super::idea::Idea;
use super::plan::{aimed_proposals, cycle, take_turns};
use super::recipe::{Form, Recipe};
use super::{Generator, Level, Request, translated};
use crate::catalog::Lang;
use crate::grade::{Mark, Marked};
use crate::rules::{Kind, Reason};
use crate::words::{ReadError, stable_hash};
use crate::worksheet::{Misconception, QuestionKind, Solution, Task, Worksheet};

/// Two pages.
const EXERCISES: usize = 8;

#[derive(PartialEq)]
enum Focus {
    Belief(Kind, Misconception),
    Missed(Kind, QuestionKind, Option<Reason>),
    /// For a student who made no mistake.
    Harder(Kind),
}

pub(crate) fn follow_up(marked: &Marked, lang: Lang) -> Result<Worksheet, ReadError> {
    let piece = |mark: &Mark| mark.question.task.subject_kind(&mark.exercise.position).unwrap_or(Kind::Horse);
    let beliefs = marked.findings.iter().flat_map(|finding| {
        finding
            .evidence
            .iter()
            .map(move |place| Focus::Belief(piece(&marked.marks[*place]), finding.misconception))
    });
    let is_explained = |place: &usize| marked.findings.iter().any(|finding| finding.evidence.contains(place));
    let missed =
        marked.marks.iter().zip(0..).filter(|(mark, place)| !mark.is_right() && !is_explained(place)).map(
            |(mark, _)| {
                let reason =
                    if let Solution::Record(record) = &mark.truth { Some(record.reason()) } else { None };
                Focus::Missed(piece(mark), mark.question.task.kind(), reason.filter(|_| marked.has_answers()))
            },
        );
    let mut cycles = recipes(beliefs.chain(missed));
    let level = if cycles.is_empty() { Level::Hard } else { Level::Medium };
    if cycles.is_empty() {
        cycles = recipes(marked.marks.iter().map(|mark| Focus::Harder(piece(mark))));
    }
    let seed = stable_hash(&format!("{} {}", marked.file.sheet.code(), marked.student)) % 1_000_000_000;
    let request = Request {
        pieces: Vec::new(),
        kinds: Vec::new(),
        reasons: Vec::new(),
        level,
        count: EXERCISES,
        seed,
        lang,
    };
    let mut generator = Generator::with_recipes(request, take_turns(&cycles, EXERCISES));
    generator.used.extend(marked.file.sheet.exercises.iter().map(|exercise| exercise.position.clone()));
    let sheet = generator.variant(&mut || ())?;
    let (student, style) = (Some(marked.student.clone()), marked.file.sheet.style);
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
    samples
        .all(|(position, tasks)| matches!(tasks[0], Task::Proposal(mv, _) if belief.misjudges(&position, mv)))
}
