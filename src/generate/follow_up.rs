//! A new sheet, or a few review exercises, for one student.

use super::aim::{Aim, piece_of, piece_showing};
use super::exercise_plan::ExercisePlan;
use super::piece_limits::PieceLimits;
use super::plan::take_turns;
use super::remix::turn_over;
use super::taught::Taught;
use super::{Generator, Level, Request, claimed, in_each, translated};
use crate::base::catalog::Lang;
use crate::base::diagnostic::Diagnostic;
use crate::base::words::{Choice, stable_hash};
use crate::mark::grade::{Finding, Mark, StudentResult};
use crate::sheet::grid::{CELLS_A_PAGE, cells_for};
use crate::sheet::question::{Misconception, QuestionKind, Response};
use crate::sheet::sentences::Explainer;
use crate::sheet::worksheet::{Exercise, Question, REVIEW_SLOT, Student, Text, Worksheet};
use crate::xiangqi::rules::{Kind, Side};

/// One side of the grid layout.
const EXERCISES: usize = CELLS_A_PAGE;
const MOST_BELIEFS: usize = 3;
const EASY_PIECES: usize = 7;
/// How often a board that asks what may not have been taught is made again.
const TRIES: usize = 8;

/// Keeps to the pieces, rules and kinds of question of the original, since others may not have been taught.
pub(crate) fn follow_up(marked: &StudentResult, lang: Lang) -> Worksheet {
    // With nothing marked, as little is known as of a student who was away.
    let away =
        || StudentResult::new(marked.student.clone(), &marked.file, Vec::new(), Default::default());
    let away = marked.marks.is_empty().then(away);
    let (marked, original) = (away.as_ref().unwrap_or(marked), &marked.file.sheet);
    // A short sheet shows too little of what has been taught.
    let taught = (original.exercises.len() >= EXERCISES).then(|| Taught::by(original));
    let known = if taught.is_some() { kinds_on(original) } else { Vec::new() };
    let (level, exercise_plans) = plan(marked, &known);
    let mut generator = generator(original, &marked.student, level, exercise_plans);
    let is_fit = |board: &Exercise| taught.as_ref().is_none_or(|it| it.allows(board));
    let sheet = fit_boards(original, is_fit, || generator.as_mut()?.variant(&mut || ()).ok());
    let (example, intro) = opening(marked, lang).unzip();
    Worksheet {
        title: translated(lang, "report", "follow-up"),
        intro: intro.unwrap_or(sheet.intro),
        lang: Some(lang),
        style: original.style,
        example,
        ..sheet
    }
    .for_student(Some(marked.student.clone()))
}

/// New boards that ask what a sheet does, under its own rule.
#[cfg(feature = "site")]
pub(crate) fn more_like(
    file: &std::sync::Arc<crate::sheet::worksheet::SheetFile>,
    seed: u32,
    lang: Lang,
) -> Worksheet {
    let nobody =
        StudentResult::new(seed.to_string().as_str().into(), file, Vec::new(), Default::default());
    Worksheet { exercises: follow_up(&nobody, lang).exercises, ..file.sheet.clone() }
}

/// For each place, the first new board that is fit for it. Failing that, one of the original's, mirrored.
fn fit_boards(
    original: &Worksheet,
    is_fit: impl Fn(&Exercise) -> bool,
    mut another: impl FnMut() -> Option<Worksheet>,
) -> Worksheet {
    let mut boards: Vec<Option<Exercise>> = vec![None; EXERCISES];
    let mut frame = Worksheet { intro: original.intro.clone(), ..Worksheet::default() };
    for _ in 0..TRIES {
        let Some(mut sheet) = another() else { break };
        for (place, exercise) in boards.iter_mut().zip(std::mem::take(&mut sheet.exercises)) {
            *place = place.take().or(Some(exercise).filter(&is_fit));
        }
        frame = Worksheet { intro: frame.intro, ..sheet };
        if boards.iter().all(Option::is_some) {
            break;
        }
    }
    let own = original.exercises.iter().filter(|it| cells_for(std::slice::from_ref(it)) == 1);
    let mut mirrored = own.cloned().map(|mut exercise| {
        let is_mirrored = !exercise.has_prose();
        turn_over(&mut exercise, is_mirrored, false);
        exercise
    });
    let mut exercises =
        Vec::from_iter(boards.into_iter().filter_map(|it| it.or_else(|| mirrored.next())));
    if exercises.is_empty() {
        exercises.extend(original.exercises.first().cloned());
    }
    Worksheet { exercises, ..frame }.renumbered()
}

/// Up to `count` exercises for the end of a student's sheet, and no harder than the rest of it.
pub(crate) fn review(
    sheet: &Worksheet,
    student: &Student,
    findings: &[Finding],
    count: usize,
) -> Result<Vec<Exercise>, Diagnostic> {
    let known = [kinds_on(sheet), findings.iter().map(piece_showing).collect()].concat();
    let piece_limits = no_harder(sheet, &known);
    let cycles = Aim::cycles(findings.iter().map(belief), count, piece_limits);
    let exercise_plans = take_turns(&cycles, if cycles.is_empty() { 0 } else { count });
    let level = piece_limits.level.min(Level::Easy);
    let Some(mut generator) = generator(sheet, student, level, exercise_plans) else {
        return Ok(Vec::new());
    };
    let mut review = generator.variant(&mut || ())?.exercises;
    for question in review.iter_mut().flat_map(|it| &mut it.questions) {
        question.slot = question.slot.take().map(|slot| format!("{REVIEW_SLOT}{slot}"));
    }
    Ok(review)
}

/// `None` with no plans.
fn generator(
    original: &Worksheet,
    student: &Student,
    level: Level,
    exercise_plans: Vec<ExercisePlan>,
) -> Option<Generator> {
    exercise_plans.first()?;
    let seed = stable_hash(&format!("{} {student}", original.code())) % 1_000_000_000;
    let request = Request { level, count: exercise_plans.len(), ..Request::new(&[], seed) };
    let mut generator = Generator::with_exercise_plans(request, exercise_plans);
    generator.used.extend(original.exercises.iter().map(|it| it.position.clone()));
    Some(generator)
}

fn belief(finding: &Finding) -> Aim {
    match finding.misconception {
        belief if belief.is_about_check() => {
            Aim::AboutCheck(finding.board.question.task.kind(), belief)
        }
        belief => Aim::Belief(piece_showing(finding), belief),
    }
}

/// The plans, and the level that says how many idle pieces stand about.
fn plan(marked: &StudentResult, known: &[Kind]) -> (Level, Vec<ExercisePlan>) {
    let findings = &marked.diagnosis.findings;
    let mut piece_limits = no_harder(&marked.file.sheet, known);
    if marked.is_guessing() {
        (piece_limits.level, piece_limits.most_moves) = (piece_limits.level.min(Level::Easy), 1);
    }
    let beliefs = Aim::cycles(findings.iter().map(belief), MOST_BELIEFS, piece_limits);
    let controls = findings.iter().take(1).flat_map(|it| match it.misconception.is_about_check() {
        true => [Aim::Topic(Kind::General, it.board.question.task.kind(), None); 2],
        false => [Aim::Rival, Aim::Control].map(|aim| aim(piece_showing(it), it.misconception)),
    });
    let missed = marked.unexplained().map(|mark| {
        let reason = mark.truth.record().filter(|_| marked.has_answers()).map(|it| it.reason());
        Aim::Topic(piece_of(mark), mark.question.task.kind(), reason)
    });
    let room = [EXERCISES, 2, 1, 0][beliefs.len()];
    let others = Aim::cycles(controls.chain(missed), room, piece_limits);
    if !(beliefs.is_empty() && others.is_empty()) {
        let rest = if beliefs.is_empty() { EXERCISES } else { others.len() };
        let mut exercise_plans =
            [take_turns(&beliefs, EXERCISES - rest), take_turns(&others, rest)].concat();
        exercise_plans.sort_by_key(ExercisePlan::difficulty);
        return (piece_limits.level.min(Level::Easy), exercise_plans);
    }
    use QuestionKind::{Captures, Find, Proposals, Protectors, Read, Tour};
    // These are lessons of their own, and a child who can find a piece may not yet move it.
    let kind = |mark: &Mark| match mark.question.task.kind() {
        own @ (Find | Captures | Protectors | Read | Tour) => own,
        own if own.knows_check() => own,
        _ => Proposals,
    };
    if marked.lost().next().is_none() {
        let harder = Level::ALL[(piece_limits.level as usize + 1).min(Level::Hard as usize)];
        piece_limits = piece_limits_of(harder, known);
    }
    let same = marked.marks.iter().map(|it| Aim::Topic(piece_of(it), kind(it), None));
    let cycles = Aim::cycles(same, EXERCISES, piece_limits);
    (piece_limits.level, take_turns(&cycles, if cycles.is_empty() { 0 } else { EXERCISES }))
}

/// The student's own missed board, and one line of advice.
fn opening(marked: &StudentResult, lang: Lang) -> Option<(Exercise, Text)> {
    let finding = marked.diagnosis.findings.first().filter(|_| !marked.is_guessing());
    let missed = marked.lost().filter(|_| marked.has_answers());
    // The picture is small, so of equal misses the emptiest board is best.
    let missed =
        missed.min_by_key(|it| (it.response == Response::Unanswered, it.score > 0.0, it.clutter()));
    let mark = finding.map(|it| &*it.board).or(missed)?;
    let task = mark.question.task;
    let position = &mark.position;
    let tested = Misconception::tested_by(position, task).filter(|_| !marked.is_guessing());
    let advice = match finding.map(|it| it.misconception).or(tested) {
        Some(belief) => translated(lang, "advice", belief.name()),
        None if task.knows_check() => translated(lang, "rule", task.kind().name()),
        None if task.mover(position).is_some()
            && task.written().is_none()
            && task.stars().is_empty() =>
        {
            translated(lang, "rule", piece_of(mark).code())
        }
        None => in_each(lang, |words| task.hint(Explainer::of(words), position)),
    };
    let question = Question { slot: None, ..claimed(task, position, "") };
    let example = Exercise::new("example".to_owned(), position.clone(), vec![question]);
    let title = translated(lang, "report", "your-board");
    Some((
        Exercise { title, any_placement: position.oddities().next().is_some(), ..example },
        advice,
    ))
}

fn kinds_on(sheet: &Worksheet) -> Vec<Kind> {
    sheet
        .exercises
        .iter()
        .flat_map(|it| it.position.pieces())
        .map(|(_, piece)| piece.kind)
        .collect()
}

fn piece_limits_of(level: Level, known: &[Kind]) -> PieceLimits {
    if known.is_empty() {
        PieceLimits::any(level)
    } else {
        PieceLimits::only(level, known.iter().copied())
    }
}

/// No more pieces on a board, and no more moves in an exercise, than the sheet has.
fn no_harder(sheet: &Worksheet, known: &[Kind]) -> PieceLimits {
    let most = |size: fn(&Exercise) -> usize| sheet.exercises.iter().map(size).max().unwrap_or(1);
    let pieces = most(|it| it.position.pieces().count());
    let moves = most(|it| it.questions.len());
    let black_moves = sheet.questions().any(|(exercise, question)| {
        let records = question.task.records(&exercise.position);
        records.iter().filter_map(|it| it.piece).any(|piece| piece.side == Side::Black)
    });
    let asks_reasons = sheet.questions().any(|(_, it)| it.task.shape().parts().reason);
    let mut piece_limits = match (moves, pieces) {
        (1, ..=3) if !black_moves && !asks_reasons => piece_limits_of(Level::Starter, known),
        (1, ..=EASY_PIECES) => piece_limits_of(Level::Easy, known),
        _ => piece_limits_of(Level::Medium, known),
    };
    (piece_limits.most_pieces, piece_limits.most_moves) = (Some(pieces.max(2)), moves.min(2));
    piece_limits
}
