//! From a request to the list of recipes that every variant shares.

use super::deck::Deck;
use super::idea::{Idea, Shape};
use super::recipe::{Form, Recipe};
use super::route::Goal;
use super::{Level, Request};
use crate::rules::{Holds, Kind, Reason};
use crate::words::{Choice, ReadError, join};
use crate::worksheet::QuestionKind;

/// The recipes of one sheet, easiest first.
pub(super) fn plan(request: &Request) -> Result<Vec<Recipe>, ReadError> {
    let pairs = request.pieces.iter().flat_map(|piece| request.kinds.iter().map(move |kind| (*piece, *kind)));
    let mut cycles: Vec<Vec<Recipe>> =
        pairs.clone().map(|(piece, kind)| cycle(piece, kind, request.level, &request.reasons)).collect();
    for kind in
        request.kinds.iter().filter(|kind| request.pieces.iter().all(|piece| !makes_sense(*piece, **kind)))
    {
        if request.kinds.len() < QuestionKind::ALL.len() {
            let message = format!(
                "nothing blocks this piece: {}",
                join(request.pieces.iter().map(|it| it.code()), ", ")
            );
            let help = format!("`--kind {}` works for the elephant, horse, chariot and cannon", kind.name());
            return Err(ReadError::new(message, help));
        }
    }
    let teaches = |(piece, kind): (Kind, QuestionKind), reason: Reason| {
        !cycle(piece, kind, request.level, &[reason]).is_empty()
    };
    if let Some(reason) =
        request.reasons.iter().find(|reason| !pairs.clone().any(|pair| teaches(pair, **reason)))
    {
        let possible = Reason::ALL.iter().filter(|other| pairs.clone().any(|pair| teaches(pair, **other)));
        let pieces: Vec<&str> =
            Kind::ALL.iter().filter(|piece| piece.reasons().contains(reason)).map(|it| it.code()).collect();
        let elsewhere = if pieces.is_empty() {
            String::new()
        } else {
            format!("; for `{}`, ask for proposals with --piece {}", reason.code(), pieces.join(","))
        };
        let help = format!(
            "the reasons possible here are [{}]{elsewhere}",
            join(possible.map(|it| it.code()), ", ")
        );
        return Err(ReadError::new(
            format!("no question of this kind about this piece has the reason `{}`", reason.code()),
            help,
        ));
    }
    cycles.retain(|cycle| !cycle.is_empty());
    // Each piece starts at another place in its cycle, so that a short mixed sheet is mixed too.
    let recipe = |index: usize| {
        let (turn, which) = (index / cycles.len(), index % cycles.len());
        cycles[which][(turn + which) % cycles[which].len()].clone()
    };
    let mut recipes: Vec<Recipe> = (0..request.count).map(recipe).collect();
    recipes.sort_by_key(Recipe::difficulty);
    Ok(recipes)
}

fn makes_sense(piece: Kind, kind: QuestionKind) -> bool {
    kind != QuestionKind::Block || piece.has_path()
}

/// The recipes that a sheet about one piece goes through, again and again.
fn cycle(piece: Kind, kind: QuestionKind, level: Level, reasons: &[Reason]) -> Vec<Recipe> {
    let deck = Deck::of(piece);
    let mut ideas = deck.ideas();
    ideas.retain(|idea| level != Level::Easy || idea.near.is_none());
    ideas.extend((level == Level::Hard).then_some(deck.two_faults));
    let is_aimed = |idea: &&Idea| reasons.is_empty() || reasons.contains(&idea.reason);
    let (passing, failing): (Vec<Idea>, Vec<Idea>) = ideas.iter().partition(|idea| idea.passes());
    let recipe = |form| Recipe { piece, form };
    let first_possible = |forms: Vec<Form>| forms.into_iter().map(recipe).find(Recipe::is_possible);
    // The ideas of the other result, starting from a different one each time.
    let contrasts = |idea: &Idea, turn: usize| {
        let mut others = if idea.passes() { failing.clone() } else { passing.clone() };
        if others.iter().any(|other| reasons.contains(&other.reason)) {
            others.retain(|other| reasons.contains(&other.reason));
        }
        let start = turn % others.len();
        others.rotate_left(start);
        others
    };
    let aimed = || {
        if reasons.is_empty() {
            failing.iter().collect()
        } else {
            by_turns(ideas.iter().filter(is_aimed), reasons)
        }
    };
    let twelve =
        |ideas: Vec<&Idea>| ideas.into_iter().copied().cycle().take(12).enumerate().collect::<Vec<_>>();
    let is_visible = |idea: &Idea| !matches!(idea.shape, Shape::Like(_));
    match kind {
        _ if !makes_sense(piece, kind) => Vec::new(),
        QuestionKind::Proposals if reasons.is_empty() => standard_proposals(&deck, level, &passing, &failing)
            .into_iter()
            .map(Form::Proposals)
            .map(recipe)
            .collect(),
        QuestionKind::Proposals => twelve(aimed())
            .into_iter()
            .filter_map(|(turn, idea)| {
                first_possible(mixes(idea, &contrasts(&idea, turn), turn).map(Form::Proposals).collect())
            })
            .collect(),
        QuestionKind::Destinations => twelve(aimed().into_iter().filter(|idea| is_visible(idea)).collect())
            .into_iter()
            .filter_map(|(turn, idea)| {
                let others = contrasts(&idea, turn);
                let with = |count: usize| others.windows(count).map(move |more| [&[idea], more].concat());
                let lists = with(if level == Level::Easy || turn % 2 == 0 { 1 } else { 2 }).chain(with(1));
                first_possible(
                    lists.filter(|ideas| ideas.iter().all(is_visible)).map(Form::Destinations).collect(),
                )
            })
            .collect(),
        QuestionKind::Attackers => twelve(aimed().into_iter().filter(|idea| can_aim(piece, idea)).collect())
            .into_iter()
            .filter_map(|(turn, idea)| first_possible(attacks(piece, idea, level, turn, reasons.is_empty())))
            .collect(),
        QuestionKind::Block => {
            let stopped_by = |idea: &Idea| {
                if piece == Kind::Cannon && idea.target == Holds::Enemy {
                    Reason::TooManyScreens
                } else {
                    blocked(piece)
                }
            };
            passing
                .iter()
                .filter(|idea| is_aimed(idea) || reasons.contains(&stopped_by(idea)))
                .map(|idea| recipe(Form::Block(*idea)))
                .collect()
        }
        QuestionKind::Route => {
            let goals: &[Goal] = match level {
                _ if !reasons.is_empty() && piece.has_path() && reasons.contains(&blocked(piece)) => {
                    &[Goal::Around, Goal::Detour]
                }
                _ if !reasons.is_empty() => &[],
                _ if piece.slides() => &[Goal::Around, Goal::Hunt, Goal::Detour],
                Level::Easy => &[Goal::Count, Goal::Hunt, Goal::Unreachable, Goal::Around],
                _ => &[Goal::Count, Goal::Detour, Goal::Hunt, Goal::Unreachable, Goal::Around, Goal::Detour],
            };
            let goals = goals.iter().filter(|goal| piece.has_zone() || **goal != Goal::Unreachable);
            goals.map(|goal| recipe(Form::Route(*goal))).filter(Recipe::is_possible).collect()
        }
    }
}

fn blocked(piece: Kind) -> Reason {
    match piece {
        Kind::Horse => Reason::LegBlocked,
        Kind::Elephant => Reason::EyeBlocked,
        _ => Reason::PathBlocked,
    }
}

/// The ideas in an order that takes the reasons in turn, however many ideas each has.
fn by_turns<'a>(ideas: impl Iterator<Item = &'a Idea> + Clone, reasons: &[Reason]) -> Vec<&'a Idea> {
    let of = |reason: &Reason, turn: usize| {
        ideas.clone().filter(|idea| idea.reason == *reason).collect::<Vec<_>>().into_iter().cycle().nth(turn)
    };
    (0..12).flat_map(|turn| reasons.iter().filter_map(move |reason| of(reason, turn))).collect()
}

fn standard_proposals(deck: &Deck, level: Level, passing: &[Idea], failing: &[Idea]) -> Vec<Vec<Idea>> {
    if level == Level::Easy {
        let turns = passing.iter().cycle().zip(failing.iter().cycle()).take(failing.len().max(6));
        return turns.flat_map(|(pass, fail)| [vec![*pass], vec![*fail]]).collect();
    }
    let (first_pairs, last_pairs) = deck.pairs.split_at(3);
    let thirds = (0..3)
        .flat_map(|turn| [vec![deck.passing[turn]], vec![deck.failing[turn]], first_pairs[turn].to_vec()]);
    let mut rows: Vec<Vec<Idea>> = thirds.chain(last_pairs.iter().map(|pair| pair.to_vec())).collect();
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
    special.into_iter().chain(contrasts.iter().map(move |other| vec![idea, *other])).chain([vec![idea]])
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
        let fitting: Vec<Idea> = Deck::of(kind)
            .ideas()
            .into_iter()
            .filter(|it| it.passes() == passes && can_aim(kind, it))
            .collect();
        (kind, fitting[turn / 2 % fitting.len()])
    };
    // Where no second piece of the kind can join in, it must sometimes be the one that captures.
    let is_alone = matches!(piece, Kind::General | Kind::Advisor);
    let first = if is_alone && may_swap && turn % 2 == 1 { one(piece, true) } else { (piece, idea) };
    let helpers: Vec<Kind> =
        HELPERS.into_iter().cycle().skip(turn).take(3).filter(|kind| *kind != piece).collect();
    let third = (level != Level::Easy).then(|| one(helpers[1], turn % 3 == 0));
    let seconds = [piece, helpers[0]].map(|kind| one(kind, !first.1.passes()));
    let with = |third: Option<(Kind, Idea)>| {
        seconds.map(|second| Form::Attackers([first, second].into_iter().chain(third).collect()))
    };
    with(third).into_iter().chain(with(None)).collect()
}
