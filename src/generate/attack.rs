//! Building questions in which several pieces try to capture.

use super::Level;
use super::cycle::TaughtPiece;
use super::draft::Draft;
use super::idea::Idea;
use super::piece_ideas::PieceIdeas;
use crate::sheet::question::{Attackers, Captures, Protectors, Task};
use crate::xiangqi::rules::Kind::{self, *};
use crate::xiangqi::rules::{Holds, Move, Piece, Point, Position, Reason, Record};

/// Pieces of one side, each with the idea that its capture shows.
pub(super) type Tries = Vec<(Kind, Idea)>;

/// Whether the idea keeps its reason with an enemy on the destination.
pub(super) fn can_aim(piece: Kind, idea: &Idea) -> bool {
    let needs_empty = matches!(idea.reason, Reason::Clear | Reason::OffBoard)
        || (piece, idea.reason) == (Cannon, Reason::PathBlocked);
    !needs_empty && idea.target != Holds::Friendly
}

/// Ways to show an idea, best first: beside a piece with the other result, and above easy a third.
/// With `may_swap`, a capture can take its place.
pub(super) fn tries(topic: TaughtPiece, idea: Idea, turn: usize, may_swap: bool) -> Vec<Tries> {
    let TaughtPiece { piece, piece_limits } = topic;
    let fitting = |kind: Kind, passes: bool| {
        let mut ideas = PieceIdeas::of(kind).ideas();
        ideas.retain(|it| it.passes() == passes && can_aim(kind, it));
        ideas
    };
    let one = |kind: Kind, passes: bool| {
        let ideas = fitting(kind, passes);
        (kind, ideas[turn / 2 % ideas.len()])
    };
    // Where no second piece of the kind can join in, it must sometimes be the one that captures.
    let swaps = matches!(piece, General | Advisor) && may_swap && turn % 2 == 1;
    let first = if swaps { one(piece, true) } else { (piece, idea) };
    let roaming = [Horse, Cannon, Chariot].into_iter().cycle().skip(turn).take(3);
    let others = roaming.chain([Soldier, Elephant, Advisor]);
    let helpers: Vec<Kind> =
        others.filter(|kind| *kind != piece && piece_limits.has(*kind)).chain([piece; 2]).collect();
    let seconds = [piece, helpers[0]].map(|kind| one(kind, !first.1.passes()));
    let third = (piece_limits.level > Level::Easy).then(|| one(helpers[1], turn.is_multiple_of(3)));
    let mut ways = Vec::from_iter(third.iter().flat_map(|it| seconds.map(|b| vec![first, b, *it])));
    ways.extend(seconds.map(|second| vec![first, second]));
    if piece_limits.is_limited() && may_swap {
        // With no piece to spare, a failing idea stands alone, but seldom: its answer is "none".
        let capture = one(piece, true);
        ways.extend(matches!(turn, 1 | 6 | 8).then(|| vec![(piece, idea)]));
        let beside =
            |kind| fitting(kind, false).into_iter().map(move |it| vec![capture, (kind, it)]);
        ways.extend(beside(piece).chain(beside(helpers[0])).chain([vec![capture]]));
    }
    ways
}

/// Aims every piece at one enemy, and returns its point.
fn surround(draft: &mut Draft, tries: &Tries) -> Option<Point> {
    let ((kind, idea), others) = tries.split_first()?;
    let from = draft.put_mover(*kind)?;
    draft.show_from(idea.onto(Holds::Enemy), *kind, from)?;
    let target = draft.shown[0].1.to()?;
    for (kind, idea) in others {
        draft.show_toward(idea.onto(Holds::Enemy), *kind, target)?;
    }
    Some(target)
}

pub(super) fn attackers(draft: &mut Draft, tries: &Tries, bystanders: usize) -> Option<Task> {
    let target = surround(draft, tries)?;
    draft.add_bystanders(bystanders, target, &[]);
    Some(Task::Attackers(Attackers(target)))
}

/// As `attackers`, with a friend on the point. Above easy an enemy may attack it, for a child who
/// takes one question for the other.
pub(super) fn protectors(draft: &mut Draft, tries: &Tries, bystanders: usize) -> Option<Task> {
    let target = surround(draft, tries)?;
    draft.add_bystanders(bystanders, target, &[]);
    draft.position.set(target, None);
    draft.fill(target, Holds::Friendly).then_some(())?;
    let task = Task::Protectors(Protectors(target));
    let enemy = Piece::new(draft.side.other(), [Horse, Chariot, Soldier][draft.dice.below(3)]);
    let starts = Point::all().filter(|from| {
        let mut board = draft.position.clone();
        let is_free = board.set(*from, Some(enemy)).is_none();
        is_free
            && Move::new(*from, target).size().0 <= 3
            && board.check(Move::new(*from, target)).passes()
    });
    let starts = Vec::from_iter(starts.filter(|_| draft.piece_limits.level > Level::Easy));
    let reasons =
        |position: &Position| Vec::from_iter(task.records(position).iter().map(Record::reason));
    let before = reasons(&draft.position);
    draft.dice.pick(starts.into_iter()).map(|from| draft.put(from, enemy));
    (reasons(&draft.position) == before).then_some(task)
}

/// Each try has an enemy of its own, and those of the first piece's kind are all made by that piece.
pub(super) fn captures(draft: &mut Draft, tries: &Tries, bystanders: usize) -> Option<Task> {
    let main = tries.first()?.0;
    let first = draft.put_mover(main)?;
    for (kind, idea) in tries {
        let from = if *kind == main { first } else { draft.put_mover(*kind)? };
        draft.show_from(idea.onto(Holds::Enemy), *kind, from)?;
    }
    draft.add_bystanders(bystanders, first, &[]);
    let task = Task::Captures(Captures(draft.side));
    // A near miss tells nothing if another piece captures there anyway.
    let answer = task.solve(&draft.position).points();
    let tells = |(idea, mv): &(Idea, Move)| {
        idea.passes() || mv.to().is_some_and(|to| !answer.contains(&to))
    };
    draft.shown.iter().all(tells).then_some(task)
}
