//! Building `tour` questions.

use super::Level;
use super::draft::Draft;
use crate::sheet::question::{Points, Task, Tour};
use crate::xiangqi::rules::{Kind, Move, Point, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Trip {
    Count,
    /// Counting the stars gives too few: some move lands on none.
    Gap,
    /// A piece in the way makes the tour longer than it looks.
    Detour,
    /// One star has the right shape, and lies where the piece may not go.
    Unreachable,
}

/// The largest number that a child is offered.
const LONGEST: usize = 6;

impl Trip {
    pub(super) fn cycle(piece: Kind, is_about_blocking: bool) -> impl Iterator<Item = Self> {
        use Trip::*;
        let last = if piece.has_zone() { Unreachable } else { Detour };
        let trips = [Count, Gap, Detour, Count, Gap, last].into_iter();
        trips.filter(move |trip| !is_about_blocking || *trip == Detour)
    }
}

pub(super) fn build(draft: &mut Draft, kind: Kind, trip: Trip, bystanders: usize) -> Option<Task> {
    let (count, longest) = match draft.piece_limits.level {
        Level::Starter => (2, 4),
        Level::Easy => (2, 5),
        Level::Medium => (2 + draft.dice.below(2), LONGEST),
        Level::Hard => (3 + draft.dice.below(2), LONGEST),
    };
    let from = draft.put_mover(kind)?;
    let steps = count + draft.dice.below(longest + 1 - count);
    let mut stops = walk(draft, from, steps)?;
    draft.dice.shuffle(&mut stops);
    stops.truncate(count);
    if trip == Trip::Unreachable {
        let piece = draft.position.at(from)?;
        let is_forbidden = |to: &Point| {
            let record = draft.position.check(Move::new(from, *to));
            let is_behind =
                kind == Kind::Soldier && Some(*to) == from.offset(0, -piece.side.forward());
            is_behind || (record.is_candidate() && !record.passes())
        };
        let forbidden = Vec::from_iter(Point::all().filter(is_forbidden));
        stops[0] = draft.dice.pick(forbidden.into_iter())?;
    }
    let stars = Points::from_iter(stops.iter().copied());
    let tour = Tour::new(from, &stars).filter(|_| stars.len() > 1)?;
    let shortest = |position: &Position| tour.shortest(position, &Position::check);
    let mut open = None;
    if trip == Trip::Detour {
        let moves = shortest(&draft.position)?;
        let way = |mv: &Move| mv.path(kind).chain(mv.to().filter(|_| !kind.has_path()));
        let point = draft.dice.pick(moves.iter().flat_map(way).filter(|it| !stars.contains(it)))?;
        draft.add_extra(point).then_some(())?;
        open = Some(moves.len());
    }
    draft.add_bystanders(bystanders, from, &stops);
    let teaches = match (trip, shortest(&draft.position).map(|moves| moves.len())) {
        (Trip::Unreachable, length) => length.is_none(),
        (_, None) => false,
        (Trip::Count, Some(length)) => length <= longest,
        (_, Some(length)) => length > open.unwrap_or(stars.len()) && length <= longest,
    };
    teaches.then_some(Task::Tour(tour))
}

/// Where the piece stops on a random walk of short moves, its start aside.
fn walk(draft: &mut Draft, from: Point, steps: usize) -> Option<Vec<Point>> {
    let mut here = from;
    let mut stops = Vec::new();
    for _ in 0..steps {
        let board = draft.position.after(Move::new(from, here));
        let moves = Point::all().map(|to| Move::new(here, to)).filter(|mv| mv.size().0 <= 4);
        let moves = Vec::from_iter(moves.filter(|mv| board.check(*mv).passes()));
        here = draft.dice.pick(moves.into_iter())?.to()?;
        stops.extend((here != from && !stops.contains(&here)).then_some(here));
    }
    Some(stops).filter(|stops| !stops.is_empty())
}
