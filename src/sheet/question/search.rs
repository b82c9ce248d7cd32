//! The search behind `route` and `tour`.

use std::collections::VecDeque;

use crate::xiangqi::rules::{Move, Point};

/// The fewest moves from a point that land on every goal, in any order. `steps` gives the points
/// that are one move from another. Nothing else moves, so it is asked once for each.
pub(super) fn fewest_moves(
    from: Point,
    goals: impl IntoIterator<Item = Point>,
    steps: impl Fn(Point) -> Vec<Point>,
) -> Option<Vec<Move>> {
    // A state is where the piece stands, and a bit for each goal that it has reached.
    let mut goal_on = [0; 90];
    for (place, goal) in goals.into_iter().enumerate() {
        goal_on[goal.index()] = 1 << place;
    }
    let all: usize = goal_on.iter().sum();
    let mut known_steps: [Option<Vec<Point>>; 90] = [const { None }; 90];
    let mut came_from = vec![[None; 90]; all + 1];
    let start = (from, goal_on[from.index()]);
    let mut queue = VecDeque::from([start]);
    while let Some(mut state @ (here, reached)) = queue.pop_front() {
        if reached == all {
            let mut moves = Vec::new();
            while let Some(before @ (from, _)) = came_from[state.1][state.0.index()] {
                moves.insert(0, Move::new(from, state.0));
                state = before;
            }
            return Some(moves);
        }
        for &next in &*known_steps[here.index()].get_or_insert_with(|| steps(here)) {
            let reached = reached | goal_on[next.index()];
            if (next, reached) != start && came_from[reached][next.index()].is_none() {
                came_from[reached][next.index()] = Some(state);
                queue.push_back((next, reached));
            }
        }
    }
    None
}
