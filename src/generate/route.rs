//! Building `route` questions.

use super::draft::Draft;
use super::idea::neighbours;
use crate::sheet::question::{Route, Task};
use crate::xiangqi::rules::{Holds, Kind, Move, Point, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum RouteTask {
    /// Two moves or more on an open board.
    Count,
    /// The route ends in a capture.
    #[strum(serialize = "capture")]
    Hunt,
    /// A piece spoils one short way.
    Around,
    /// Every short way is spoilt, so the route is longer than it looks.
    Detour,
    Unreachable,
}

const LONGEST: usize = 5;

pub(super) fn build(
    draft: &mut Draft,
    kind: Kind,
    goal: RouteTask,
    bystanders: usize,
) -> Option<Task> {
    let from = draft.put_mover(kind)?;
    let reach = if matches!(kind, Kind::General | Kind::Advisor) { 2 } else { 4 };
    let is_near = |to: &Point| (1..=reach).contains(&Move::new(from, *to).size().0);
    let to = draft.dice.pick(Point::all().filter(is_near))?;
    let task = Route { from, to };
    let route = |position: &Position| task.shortest(position, &Position::check);
    let open = route(&draft.position).map(|moves| moves.len());
    if open.is_none() != (goal == RouteTask::Unreachable) {
        return None;
    }
    if goal == RouteTask::Hunt {
        draft.fill(to, Holds::Enemy).then_some(())?;
        if kind == Kind::Cannon {
            let screen = draft.dice.pick(neighbours(to))?;
            draft.add_extra(screen);
        }
    }
    let blockers = match goal {
        RouteTask::Around => 1,
        RouteTask::Hunt => usize::from(kind == Kind::Chariot),
        RouteTask::Detour => 3,
        RouteTask::Count | RouteTask::Unreachable => 0,
    };
    for _ in 0..blockers {
        let moves = route(&draft.position)?;
        if Some(moves.len()) > open {
            break;
        }
        let way = |mv: &Move| mv.path(kind).chain(mv.to().filter(|_| !kind.has_path()));
        let on_way = moves.iter().flat_map(way).filter(|point| *point != to);
        let point = draft.dice.pick(on_way)?;
        draft.add_extra(point).then_some(())?;
    }
    draft.add_bystanders(bystanders, to, &[to]);
    let teaches = match (goal, route(&draft.position).map(|moves| moves.len())) {
        (RouteTask::Unreachable, length) => length.is_none(),
        (RouteTask::Detour, length) if length <= open => false,
        (_, length) => length.is_some_and(|length| (2..=LONGEST).contains(&length)),
    };
    teaches.then_some(Task::Route(task))
}
