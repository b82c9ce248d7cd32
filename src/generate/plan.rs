//! From a request to the list of plans that every variant shares.

use super::cycle::{Cycle, TaughtPiece, makes_sense};
use super::exercise_plan::{ExercisePlan, PlannedQuestions};
use super::piece_ideas::PieceIdeas;
use super::{Level, Request, flag};
use crate::base::diagnostic::{Diagnostic, Phrase, Problem};
use crate::base::dice::Dice;
use crate::base::words::Choice;
use crate::generate::GenerateProblem;
use crate::sheet::grid::CELLS_A_PAGE;
use crate::sheet::question::QuestionKind;
use crate::xiangqi::rules::{Kind, Reason};

/// The plans of one sheet, easiest first. Where there are none, the flag to blame is the one
/// without which there would be.
pub(super) fn plan(request: &Request) -> Result<Vec<ExercisePlan>, Diagnostic> {
    let Request { pieces, kinds, reasons, with, level, .. } = request;
    let problem = match exercise_plans(request) {
        Ok(exercise_plans) => return Ok(exercise_plans),
        Err(problem) => problem,
    };
    let asked = flag("piece", pieces) + &flag("kind", kinds) + &flag("reason", reasons);
    let asked = asked.trim().to_owned();
    let with_any = Request { with: vec![], ..request.clone() };
    if !with.is_empty() && exercise_plans(&with_any).is_ok() {
        GenerateProblem::NeedsOtherPieces { asked, with: with.iter().map(|it| it.code()).collect() }
            .fail()
    } else if *level == Level::Starter
        && exercise_plans(&Request { level: Level::Easy, ..with_any }).is_ok()
    {
        GenerateProblem::BeyondStarter { asked }.fail()
    } else {
        Err(problem)
    }
}

fn exercise_plans(request: &Request) -> Result<Vec<ExercisePlan>, Diagnostic> {
    let Request { pieces, kinds, reasons, .. } = request;
    // Saved command lines spell out `--kind all`, which once ended with `route`.
    let is_all = QuestionKind::ALL[..5].iter().all(|kind| kinds.contains(kind));
    let is_senseless = |kind: &QuestionKind| pieces.iter().all(|it| !makes_sense(*it, *kind));
    if !is_all && kinds.iter().any(is_senseless) {
        return GenerateProblem::NothingBlocks {
            pieces: pieces.iter().map(|it| it.code()).collect(),
        }
        .fail();
    }
    let topics = mixed(request.topics());
    let piece_limits = request.piece_limits();
    let cycle = |(piece, kind), reasons: &[Reason]| {
        let taught = TaughtPiece { piece, piece_limits };
        match kind {
            QuestionKind::Solve if reasons.is_empty() => {
                taught.puzzles(&request.mate_names(), request.mate_in())
            }
            _ => taught.cycle(kind, reasons),
        }
    };
    let is_taught = |reason: &&Reason| topics.iter().any(|it| !cycle(*it, &[**reason]).is_empty());
    if let Some(reason) = reasons.iter().find(|reason| !is_taught(reason)) {
        let possible = Reason::ALL.iter().filter(is_taught).map(|it| it.code()).collect();
        let others = Kind::ALL.iter().filter(|piece| piece.reasons().contains(reason));
        let pieces: Vec<&str> = others.map(|it| it.code()).collect();
        let elsewhere = (!pieces.is_empty()).then_some(Phrase::AskForPieces { pieces });
        return GenerateProblem::ImpossibleReason { reason: reason.code(), possible, elsewhere }
            .fail();
    }
    let mut cycles: Vec<_> = topics.iter().map(|it| (it.1, cycle(*it, reasons))).collect();
    cycles.retain(|(_, cycle)| !cycle.is_empty());
    let is_lost = |kind: &QuestionKind| cycles.iter().all(|(other, _)| other != kind);
    if let Some(kind) =
        kinds.iter().find(|it| it.knows_check() && reasons.is_empty() && is_lost(it))
    {
        return GenerateProblem::NoTheme { kind_asked: kind.name() }.fail();
    }
    if cycles.is_empty() || (!is_all && reasons.is_empty() && kinds.iter().any(is_lost)) {
        let level = request.level.name();
        let piece = pieces[0].into();
        return GenerateProblem::OutOfPositions { level, piece, made: 0, most: 0 }.fail();
    }
    if let Some(exercise_plans) = one_side(request) {
        return Ok(exercise_plans);
    }
    let cycles = each_kind_first(cycles);
    let mut exercise_plans = take_turns(&cycles, request.count);
    if reasons.is_empty() {
        vary_pairs(&mut exercise_plans, cycles.concat(), request.seed);
    }
    Ok(exercise_plans)
}

/// No kind has a second turn until every kind has had one.
fn each_kind_first(cycles: Vec<(QuestionKind, Cycle)>) -> Vec<Cycle> {
    let kinds = Vec::from_iter(cycles.iter().map(|(kind, _)| *kind));
    let mut placed = Vec::from_iter(cycles.into_iter().enumerate());
    placed.sort_by_key(|(place, (kind, _))| kinds[..*place].contains(kind));
    placed.into_iter().map(|(_, (_, cycle))| cycle).collect()
}

/// Six boards of moves about one or two pieces are chosen for the diagnosis.
fn one_side(request: &Request) -> Option<Vec<ExercisePlan>> {
    let Request { pieces, kinds, reasons, level, count, .. } = request;
    let is_plain = *kinds == [QuestionKind::Proposals] && reasons.is_empty();
    if *count != CELLS_A_PAGE || pieces.len() > 2 || *level < Level::Medium || !is_plain {
        return None;
    }
    let of_piece = |piece: &Kind| {
        TaughtPiece { piece: *piece, piece_limits: request.piece_limits() }
            .one_side()
            .into_iter()
            .take(count / pieces.len())
    };
    let mut exercise_plans = Vec::from_iter(pieces.iter().flat_map(of_piece));
    exercise_plans.sort_by_key(ExercisePlan::difficulty);
    Some(exercise_plans).filter(|it| it.len() == *count)
}

/// For each piece, a note of the reasons that `--with` leaves no way to show.
pub(crate) fn lost_reasons(request: &Request) -> Vec<GenerateProblem> {
    let with_any = Request { with: Vec::new(), ..request.clone() };
    let shown = |piece: Kind, request: &Request| -> Vec<Reason> {
        let topic = TaughtPiece { piece, piece_limits: request.piece_limits() };
        let ideas = PieceIdeas::of(piece).ideas();
        let possible =
            ideas.into_iter().filter(|it| topic.allows(PlannedQuestions::Proposals(vec![*it])));
        possible.map(|idea| idea.reason).collect()
    };
    let note = |piece: &Kind| {
        let all = shown(*piece, &with_any);
        let kept = shown(*piece, request);
        let lost = Reason::ALL.iter().filter(|it| all.contains(it) && !kept.contains(it));
        let reasons: Vec<&str> = lost.map(|it| it.code()).collect();
        (!reasons.is_empty())
            .then(|| GenerateProblem::ReasonsLeftOut { piece: (*piece).into(), reasons })
    };
    let is_local = request.kinds.iter().any(|kind| !kind.knows_check());
    let may_surprise = is_local && !request.with.is_empty() && request.reasons.is_empty();
    request.pieces.iter().filter(|_| may_surprise).filter_map(note).collect()
}

/// The topics in an order in which even the first few differ in both piece and kind.
fn mixed(mut topics: Vec<(Kind, QuestionKind)>) -> Vec<(Kind, QuestionKind)> {
    let mut order: Vec<(Kind, QuestionKind)> = Vec::new();
    while let Some(next) = (0..topics.len()).min_by_key(|at| {
        order.iter().filter(|it| it.0 == topics[*at].0 || it.1 == topics[*at].1).count()
    }) {
        order.push(topics.remove(next));
    }
    order
}

/// A part of a cycle may have only pairs with one yes and one no, and a child would notice. Then
/// every other pair becomes two of one result.
fn vary_pairs(exercise_plans: &mut [ExercisePlan], mut agreeing: Vec<ExercisePlan>, seed: u64) {
    agreeing.retain(|exercise_plan| exercise_plan.pair_agrees() == Some(true));
    let pairs: Vec<&mut ExercisePlan> =
        exercise_plans.iter_mut().filter(|it| it.pair_agrees().is_some()).collect();
    if pairs.iter().filter(|it| it.pair_agrees() == Some(true)).count() * 3 >= pairs.len() {
        return;
    }
    let mut dice = Dice::new(seed);
    for (pair, turn) in pairs.into_iter().skip(dice.below(2)).step_by(2).zip(dice.below(2)..) {
        let own = agreeing.iter().filter(|it| it.piece == pair.piece).cycle().nth(turn % 2);
        *pair = own.unwrap_or(pair).clone();
    }
}

/// So many plans from the cycles in turn, easiest first. Each cycle starts at another place, so
/// that a short mixed sheet is mixed too.
pub(super) fn take_turns(cycles: &[Cycle], count: usize) -> Vec<ExercisePlan> {
    let is_none =
        |exercise_plan: &ExercisePlan| exercise_plan.theme().is_some_and(|it| it.answer_is_none());
    let mut exercise_plans = Vec::<ExercisePlan>::new();
    let mut nones = 0;
    for index in 0..count {
        let turn = index / cycles.len();
        let which = index % cycles.len();
        let onward = || cycles[which].iter().cycle().skip((turn + which) % cycles[which].len());
        // "None" must not be a way to score either.
        let has_room = 3 * (nones + 1) <= index + 1;
        let fitting = onward().take(cycles[which].len()).find(|it| has_room || !is_none(it));
        nones += usize::from(fitting.is_some_and(is_none));
        exercise_plans.extend(fitting.or(onward().next()).cloned());
    }
    exercise_plans.sort_by_key(ExercisePlan::difficulty);
    exercise_plans
}
