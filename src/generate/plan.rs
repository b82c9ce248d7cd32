//! From a request to the list of recipes that every variant shares.

use super::deck::Deck;
use super::dice::Dice;
use super::idea::{Idea, Shape};
use super::recipe::{Form, Recipe};
use super::route::Goal;
use super::{Level, Request, pairs};
use crate::diagnostic::{Diagnostic, Phrase, Problem};
use crate::question::QuestionKind;
use crate::rules::{Holds, Kind, Reason};
use crate::words::Choice;

/// The recipes that a sheet about one piece goes through, again and again.
pub(super) type Cycle = Vec<Recipe>;

/// The recipes of one sheet, easiest first.
pub(super) fn plan(request: &Request) -> Result<Vec<Recipe>, Diagnostic> {
    let Request { pieces, kinds, reasons, level, .. } = request;
    let is_senseless = |kind: &QuestionKind| pieces.iter().all(|it| !makes_sense(*it, *kind));
    if kinds.len() < QuestionKind::ALL.len() && kinds.iter().any(is_senseless) {
        let pieces = pieces.iter().map(|it| it.code()).collect();
        return Problem::NothingBlocks { pieces }.fail();
    }
    let topics = pairs(pieces, kinds);
    let is_taught = |reason: &&Reason| {
        topics.iter().any(|(piece, kind)| !cycle(*piece, *kind, *level, &[**reason]).is_empty())
    };
    if let Some(reason) = reasons.iter().find(|reason| !is_taught(reason)) {
        let possible = Reason::ALL.iter().filter(is_taught).map(|it| it.code()).collect();
        let others = Kind::ALL.iter().filter(|piece| piece.reasons().contains(reason));
        let pieces: Vec<&str> = others.map(|it| it.code()).collect();
        let elsewhere = (!pieces.is_empty()).then_some(Phrase::AskForPieces { pieces });
        return Problem::ImpossibleReason { reason: reason.code(), possible, elsewhere }.fail();
    }
    let cycles = topics.iter().map(|(piece, kind)| cycle(*piece, *kind, *level, reasons));
    let cycles: Vec<Cycle> = cycles.filter(|cycle| !cycle.is_empty()).collect();
    let mut recipes = take_turns(&cycles, request.count);
    if reasons.is_empty() {
        vary_pairs(&mut recipes, cycles.concat(), request.seed);
    }
    Ok(recipes)
}

/// A part of a cycle may have only pairs with one yes and one no, and a child would notice. Then
/// every other pair becomes two of one result.
fn vary_pairs(recipes: &mut [Recipe], mut agreeing: Vec<Recipe>, seed: u64) {
    agreeing.retain(|recipe| recipe.pair_agrees() == Some(true));
    let pairs: Vec<&mut Recipe> =
        recipes.iter_mut().filter(|it| it.pair_agrees().is_some()).collect();
    if pairs.iter().filter(|it| it.pair_agrees() == Some(true)).count() * 3 >= pairs.len() {
        return;
    }
    let mut dice = Dice::new(seed);
    for (pair, turn) in pairs.into_iter().skip(dice.below(2)).step_by(2).zip(dice.below(2)..) {
        let own = agreeing.iter().filter(|it| it.piece == pair.piece).cycle().nth(turn % 2);
        *pair = own.unwrap_or(pair).clone();
    }
}

/// So many recipes from the cycles in turn, easiest first. Each cycle starts at another place, so
/// that a short mixed sheet is mixed too.
pub(super) fn take_turns(cycles: &[Cycle], count: usize) -> Vec<Recipe> {
    let recipe = |index: usize| {
        let (turn, which) = (index / cycles.len(), index % cycles.len());
        cycles[which][(turn + which) % cycles[which].len()].clone()
    };
    let mut recipes: Vec<Recipe> = (0..count).map(recipe).collect();
    recipes.sort_by_key(Recipe::difficulty);
    recipes
}

fn makes_sense(piece: Kind, kind: QuestionKind) -> bool {
    kind != QuestionKind::Block || piece.has_path()
}

pub(super) fn cycle(piece: Kind, kind: QuestionKind, level: Level, reasons: &[Reason]) -> Cycle {
    let deck = Deck::of(piece);
    let mut ideas = deck.ideas();
    ideas.retain(|idea| level != Level::Easy || idea.near.is_none());
    ideas.extend((level == Level::Hard).then_some(deck.two_faults));
    let (passing, failing): (Vec<Idea>, Vec<Idea>) = ideas.iter().partition(|idea| idea.passes());
    let mut aimed = if reasons.is_empty() { failing } else { by_turns(&ideas, reasons) };
    let recipe = |form| Recipe { piece, form };
    match kind {
        _ if !makes_sense(piece, kind) => Vec::new(),
        QuestionKind::Proposals if reasons.is_empty() => {
            let rows = standard_proposals(&deck, level, &ideas);
            rows.into_iter().map(Form::Proposals).map(recipe).collect()
        }
        QuestionKind::Proposals => aimed_at(piece, &aimed, &ideas, reasons),
        QuestionKind::Destinations => {
            // A move of the wrong shape leaves nothing on the board to notice.
            let is_visible = |idea: &Idea| !matches!(idea.shape, Shape::Like(_));
            aimed.retain(is_visible);
            ideas.retain(is_visible);
            first_possible(piece, &aimed, |idea, turn| {
                let others = contrasts(idea, &ideas, reasons, turn);
                let with = |count| others.windows(count).map(|more| [&[idea], more].concat());
                let count = if level == Level::Easy { 1 } else { 1 + turn % 2 };
                with(count).chain(with(1)).map(Form::Destinations).collect()
            })
        }
        QuestionKind::Attackers => {
            aimed.retain(|idea| can_aim(piece, idea));
            let may_swap = reasons.is_empty();
            first_possible(piece, &aimed, |idea, turn| attacks(piece, idea, level, turn, may_swap))
        }
        QuestionKind::Block => {
            let (blocked, crowded) = (piece.blocked(), Reason::TooManyScreens);
            let stopped_by = |idea: &Idea| if idea.between.is_empty() { blocked } else { crowded };
            let is_chosen = |reason| reasons.is_empty() || reasons.contains(&reason);
            let is_aimed = |idea: &Idea| is_chosen(idea.reason) || is_chosen(stopped_by(idea));
            passing.into_iter().filter(is_aimed).map(Form::Block).map(recipe).collect()
        }
        QuestionKind::Route => {
            let recipes = goals(piece, level, reasons).map(Form::Route).map(recipe);
            recipes.filter(Recipe::is_possible).collect()
        }
        _ => Vec::new(),
    }
}

/// Proposals that each have one of the `aimed` ideas, beside some of `ideas` with the other result.
pub(super) fn aimed_at(piece: Kind, aimed: &[Idea], ideas: &[Idea], reasons: &[Reason]) -> Cycle {
    first_possible(piece, aimed, |idea, turn| {
        mixes(idea, &contrasts(idea, ideas, reasons, turn), turn).map(Form::Proposals).collect()
    })
}

/// Goes round the ideas, and takes for each turn the first of its forms that can be built.
fn first_possible(piece: Kind, ideas: &[Idea], forms: impl Fn(Idea, usize) -> Vec<Form>) -> Cycle {
    let turns = ideas.iter().cycle().take(12).enumerate().map(|(turn, idea)| forms(*idea, turn));
    let possible = |form| Some(Recipe { piece, form }).filter(Recipe::is_possible);
    turns.filter_map(|forms| forms.into_iter().find_map(possible)).collect()
}

/// The ideas with the other result, from a different one each turn. Chosen reasons come alone.
fn contrasts(idea: Idea, ideas: &[Idea], reasons: &[Reason], turn: usize) -> Vec<Idea> {
    let mut others = ideas.to_vec();
    others.retain(|other| other.passes() != idea.passes());
    if others.iter().any(|other| reasons.contains(&other.reason)) {
        others.retain(|other| reasons.contains(&other.reason));
    }
    let start = turn % others.len().max(1);
    others.rotate_left(start);
    others
}

fn goals(piece: Kind, level: Level, reasons: &[Reason]) -> impl Iterator<Item = Goal> {
    use Goal::*;
    let goals: &[Goal] = match level {
        _ if piece.has_path() && reasons.contains(&piece.blocked()) => &[Around, Detour],
        _ if !reasons.is_empty() => &[],
        // On an open board a chariot's or cannon's answer is always 2.
        _ if piece.slides() => &[Around, Hunt, Detour],
        Level::Easy => &[Count, Hunt, Unreachable, Around],
        _ => &[Count, Detour, Hunt, Unreachable, Around, Detour],
    };
    goals.iter().copied().filter(move |goal| piece.has_zone() || *goal != Unreachable)
}

/// The ideas in an order that takes the reasons in turn, however many ideas each has.
fn by_turns(ideas: &[Idea], reasons: &[Reason]) -> Vec<Idea> {
    let of = |reason: Reason, turn: usize| {
        ideas.iter().filter(|idea| idea.reason == reason).cycle().nth(turn).copied()
    };
    (0..12).flat_map(|turn| reasons.iter().filter_map(move |reason| of(*reason, turn))).collect()
}

fn standard_proposals(deck: &Deck, level: Level, ideas: &[Idea]) -> Vec<Vec<Idea>> {
    if level == Level::Easy {
        let (passing, failing): (Vec<Idea>, Vec<Idea>) = ideas.iter().partition(|it| it.passes());
        let turns = passing.iter().cycle().zip(failing.iter().cycle()).take(failing.len().max(6));
        return turns.flat_map(|(pass, fail)| [vec![*pass], vec![*fail]]).collect();
    }
    let mut rows = Vec::new();
    for ((pass, fail), pair) in deck.passing.into_iter().zip(deck.failing).zip(deck.early_pairs) {
        rows.extend([vec![pass], vec![fail], pair.to_vec()]);
    }
    rows.extend(deck.late_pairs.map(Vec::from));
    if level == Level::Hard {
        rows[..2].iter_mut().for_each(|row| row.push(deck.two_faults));
    }
    rows
}

/// Ways to set an aimed idea beside its contrasts, best first. The mix varies, so that a student
/// cannot count on one yes and one no.
fn mixes(idea: Idea, contrasts: &[Idea], turn: usize) -> impl Iterator<Item = Vec<Idea>> {
    let special: Vec<Vec<Idea>> = match turn % 4 {
        1 => vec![vec![idea, idea]],
        3 => contrasts.iter().map(|other| vec![idea, *other, contrasts[0]]).collect(),
        _ => Vec::new(),
    };
    let plain = contrasts.iter().map(move |other| vec![idea, *other]);
    special.into_iter().chain(plain).chain([vec![idea]])
}

/// Whether the idea keeps its reason with an enemy on the destination.
fn can_aim(piece: Kind, idea: &Idea) -> bool {
    let needs_empty = matches!(idea.reason, Reason::Clear | Reason::OffBoard)
        || (piece, idea.reason) == (Kind::Cannon, Reason::PathBlocked);
    !needs_empty && idea.target != Holds::Friendly
}

/// Pieces that aim at one enemy: the idea, one with the other result, and above easy a third.
fn attacks(piece: Kind, idea: Idea, level: Level, turn: usize, may_swap: bool) -> Vec<Form> {
    const HELPERS: [Kind; 3] = [Kind::Horse, Kind::Cannon, Kind::Chariot];
    let one = |kind: Kind, passes: bool| {
        let mut fitting = Deck::of(kind).ideas();
        fitting.retain(|it| it.passes() == passes && can_aim(kind, it));
        (kind, fitting[turn / 2 % fitting.len()])
    };
    // Where no second piece of the kind can join in, it must sometimes be the one that captures.
    let is_alone = matches!(piece, Kind::General | Kind::Advisor);
    let swaps = is_alone && may_swap && turn % 2 == 1;
    let first = if swaps { one(piece, true) } else { (piece, idea) };
    let helpers: Vec<Kind> =
        HELPERS.into_iter().cycle().skip(turn).take(3).filter(|kind| *kind != piece).collect();
    let third = (level != Level::Easy).then(|| one(helpers[1], turn.is_multiple_of(3)));
    let seconds = [piece, helpers[0]].map(|kind| one(kind, !first.1.passes()));
    let with = |third: Option<(Kind, Idea)>| {
        seconds.map(|second| Form::Attackers([first, second].into_iter().chain(third).collect()))
    };
    with(third).into_iter().chain(with(None)).collect()
}
