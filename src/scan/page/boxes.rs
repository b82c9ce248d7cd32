//! Which box each question has ticked, crossed or filled.

use super::distance;
use super::patch::{Patch, SCALE};
use crate::paper::{Cell, Choice, Rect, TickBox};

// In square millimetres.
const SPECK: f32 = 0.5;
const MARK: f32 = 1.2;
const STRAY: f32 = 1.6;

#[derive(Clone, Copy, PartialEq)]
enum Seen {
    Empty,
    /// A little ink just inside the outline, which may be the tail of a neighbour's tick.
    Grazed,
    /// With how much ink.
    Marked(f32),
    Unclear,
}

fn look(patch: &Patch, place: Rect) -> Seen {
    let inside = place.grown(-0.25 - patch.blur);
    let (traced, firm) = (patch.inked(inside, patch.trace), patch.inked(inside, patch.firm));
    let is_central = patch.inked(Rect::square(place.centre(), 2.6), patch.trace) > 0.15;
    match traced {
        _ if !patch.shows_box(place) => Seen::Unclear,
        ..SPECK if is_ringed(patch, place) => Seen::Unclear,
        ..SPECK => Seen::Empty,
        ..3.0 if !is_central => Seen::Grazed,
        _ if firm >= MARK => Seen::Marked(traced),
        _ => Seen::Unclear,
    }
}

/// Whether there is ink on most sides of a box, as when a child circles it.
fn is_ringed(patch: &Patch, Rect { x, y, w, h }: Rect) -> bool {
    let depth = 2.4;
    let beside = [x - depth, x + w].map(|x| Rect { x, y, w: depth, h });
    let sides = beside.into_iter().chain([y - depth, y + h].map(|y| Rect { x, y, w, h: depth }));
    sides.filter(|side| patch.inked(*side, patch.trace) > 1.2).count() >= 3
}

/// Whether ink runs all the way from one box to the one below it.
fn is_joined(patch: &Patch, upper: Rect, lower: Rect) -> bool {
    let (top, step) = (upper.y + upper.h + patch.blur + 0.3, 1.0 / SCALE);
    let mut rows =
        (0..).map(|row| top + row as f32 * step).take_while(|y| *y < lower.y - patch.blur - 0.5);
    let (x, w) = (upper.x.min(lower.x), (upper.x - lower.x).abs() + upper.w);
    rows.all(|y| patch.inked(Rect { x, y, w, h: step }, patch.trace) > 0.0)
}

/// For each question: `None` if it is doubtful, and `Some(None)` if no box is marked.
pub(super) fn ticked(patch: &Patch, cell: &Cell) -> Vec<Option<Option<Choice>>> {
    let row = |boxes: &Vec<TickBox>| boxes.iter().map(|it| (*it, look(patch, it.place))).collect();
    let rows: Vec<Vec<(TickBox, Seen)>> = cell.boxes.iter().map(row).collect();
    let marks = Vec::from_iter(rows.iter().flatten().filter_map(|(it, seen)| match seen {
        Seen::Marked(ink) => Some((it.place, *ink)),
        _ => None,
    }));
    let has_neighbour = |place: Rect| {
        marks.iter().any(|(other, _)| distance(other.centre(), place.centre()) < 16.0)
    };
    // One long stroke can cross two questions' boxes.
    let is_tail = |own: Rect, ink: f32| {
        marks.iter().any(|(other, more)| {
            let (upper, lower) = if own.y < other.y { (own, *other) } else { (*other, own) };
            (1.0..12.0).contains(&(lower.y - upper.y))
                && ink < 0.7 * more
                && is_joined(patch, upper, lower)
        })
    };
    let choice = |row: &Vec<(TickBox, Seen)>| {
        let mut chosen = None;
        for (TickBox { choice, place }, seen) in row {
            match seen {
                Seen::Marked(ink) if chosen.is_none() && !is_tail(*place, *ink) => {
                    chosen = Some(*choice)
                }
                Seen::Empty | Seen::Grazed => {}
                _ => return None,
            }
        }
        let is_troubled = |(it, seen): &(TickBox, Seen)| match (chosen, *seen == Seen::Grazed) {
            (Some(_), is_grazed) => is_grazed && !has_neighbour(it.place),
            (None, is_grazed) => {
                is_grazed
                    || (patch.inked(it.place.grown(3.0), patch.trace) > STRAY
                        && !has_neighbour(it.place))
            }
        };
        (!row.is_empty() && patch.shows_frame(cell) && !row.iter().any(is_troubled))
            .then_some(chosen)
    };
    rows.iter().map(choice).collect()
}
