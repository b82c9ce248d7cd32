//! Rings, ticks and crosses that people drew, from a file, in place of those that `hand` makes up.

use std::path::Path;
use std::sync::OnceLock;

use serde::Deserialize;

use crate::Fallible;
use crate::chance::Chance;
use crate::raster::Xy;

/// A list of strokes, each a list of places, at any scale.
type Shape = Vec<Vec<(f32, f32)>>;

#[derive(Deserialize)]
struct Shapes {
    circle: Vec<Shape>,
    tick: Vec<Shape>,
    cross: Vec<Shape>,
}

static SHAPES: OnceLock<Shapes> = OnceLock::new();

pub fn load(path: &Path) -> Fallible<()> {
    let shapes = serde_json::from_slice(&std::fs::read(path)?);
    let shapes = shapes.map_err(|error| format!("{}: {error}", path.display()))?;
    SHAPES.get_or_init(|| shapes);
    Ok(())
}

/// One `circle`, `tick` or `cross` of the file, if one was given. It lies round the origin in its own
/// proportions, and its width and height average 2.
pub fn drawn(name: &str, chance: &mut Chance) -> Option<Vec<Vec<Xy>>> {
    let shapes = SHAPES.get()?;
    let all = match name {
        "circle" => &shapes.circle,
        "tick" => &shapes.tick,
        "cross" => &shapes.cross,
        _ => return None,
    };
    let shape = all.get(chance.below(all.len().max(1)))?;
    let span = |of: fn(&(f32, f32)) -> f32| {
        let values = || shape.iter().flatten().map(of);
        (values().fold(f32::MAX, f32::min), values().fold(f32::MIN, f32::max))
    };
    let (left, right) = span(|it| it.0);
    let (top, bottom) = span(|it| it.1);
    let middle = Xy(left + right, top + bottom) * 0.5;
    let scale = 4.0 / (right - left + bottom - top).max(f32::EPSILON);
    let stroke = |places: &Vec<(f32, f32)>| {
        places.iter().map(|(x, y)| (Xy(*x, *y) - middle) * scale).collect()
    };
    Some(shape.iter().map(stroke).collect())
}
