//! Places in a drawing. `x` runs to the right and `y` down.

use std::fmt::Write;

use super::svg::Number;

pub(crate) type Xy = (f32, f32);

/// The distance between two lines of the board.
pub(super) const CELL: f32 = 44.0;

pub(super) fn distance(a: Xy, b: Xy) -> f32 {
    // Unlike `hypot`, a square root is rounded alike on every system.
    ((a.0 - b.0).powi(2) + (a.1 - b.1).powi(2)).sqrt()
}

/// A step of length 1 from one place toward another.
pub(super) fn direction(from: Xy, to: Xy) -> Xy {
    let length = distance(from, to).max(f32::EPSILON);
    ((to.0 - from.0) / length, (to.1 - from.1) / length)
}

/// A quarter turn of a direction.
pub(super) fn across((dx, dy): Xy) -> Xy {
    (-dy, dx)
}

pub(super) fn moved((x, y): Xy, (dx, dy): Xy, length: f32) -> Xy {
    (x + dx * length, y + dy * length)
}

/// How far a place lies from `origin` in one direction.
pub(super) fn reach(origin: Xy, (dx, dy): Xy, at: Xy) -> f32 {
    (at.0 - origin.0) * dx + (at.1 - origin.1) * dy
}

pub(super) fn distance_to_line(at: Xy, from: Xy, to: Xy) -> f32 {
    let along = direction(from, to);
    distance(at, moved(from, along, reach(from, along, at).clamp(0.0, distance(from, to))))
}

/// To a tenth, which is all that a file needs.
pub(super) fn rounded((x, y): Xy) -> Xy {
    ((x * 10.0).round() / 10.0 + 0.0, (y * 10.0).round() / 10.0 + 0.0)
}

/// SVG path data for the straight lines through some places.
pub(super) fn through(places: &[Xy]) -> String {
    let mut path = String::new();
    for at in places {
        let (x, y) = rounded(*at);
        let command = if path.is_empty() { 'M' } else { 'L' };
        // Writing to a string cannot fail.
        let _ = write!(path, "{command}{} {}", Number(x), Number(y));
    }
    path
}
