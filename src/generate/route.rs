//! Building `route` questions.

use super::dice::Dice;
use super::draft::Draft;
use super::idea::neighbours;
use crate::question::{Route, Task, shortest_route};
use crate::rules::{Holds, Kind, Move, Point, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Goal {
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

impl Goal {
    pub(super) fn name(self) -> &'static str {
        self.into()
    }
}

const LONGEST: usize = 5;

pub(super) fn build(
    draft: &mut Draft,
    kind: Kind,
    goal: Goal,
    bystanders: usize,
    dice: &mut Dice,
) -> Option<Task> {
    let from = draft.put_mover(kind, dice)?;
    let reach = if matches!(kind, Kind::General | Kind::Advisor) { 2 } else { 4 };
    let is_near = |to: &Point| {
        *to != from && (to.file() - from.file()).abs().max((to.rank() - from.rank()).abs()) <= reach
    };
    let to = dice.pick_from(Point::all().filter(is_near))?;
    let route = |position: &Position| shortest_route(position, from, to, &Position::check);
    let open = route(&draft.position).map(|moves| moves.len());
    if open.is_none() != (goal == Goal::Unreachable) {
        return None;
    }
    if goal == Goal::Hunt {
        draft.fill(to, Holds::Enemy, dice).then_some(())?;
        if kind == Kind::Cannon {
            let screen = dice.pick_from(neighbours(to))?;
            draft.add_extra(screen, dice);
        }
    }
    let blockers = match goal {
        Goal::Around => 1,
        Goal::Hunt => usize::from(kind == Kind::Chariot),
        Goal::Detour => 3,
        Goal::Count | Goal::Unreachable => 0,
    };
    for _ in 0..blockers {
        let moves = route(&draft.position)?;
        if Some(moves.len()) > open {
            break;
        }
        let way = |mv: &Move| mv.path(kind).chain(mv.to().filter(|_| !kind.has_path()));
        let point = dice.pick_from(moves.iter().flat_map(way).filter(|point| *point != to))?;
        draft.add_extra(point, dice).then_some(())?;
    }
    draft.add_bystanders(bystanders, to, Some(to), dice);
    let teaches = match (goal, route(&draft.position).map(|moves| moves.len())) {
        (Goal::Unreachable, length) => length.is_none(),
        (Goal::Detour, length) if length <= open => false,
        (_, length) => length.is_some_and(|length| (2..=LONGEST).contains(&length)),
    };
    teaches.then_some(Task::Route(Route { from, to }))
}
