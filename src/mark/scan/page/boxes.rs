//! Which box each question has ticked, crossed or filled.

use std::cell::LazyCell;
use std::collections::HashSet;

use super::patch::{PIXEL_AREA, Patch, SCALE};
use super::{Xy, distance};
use crate::sheet::grid::{BoxMeaning, Cell, Rect, TickBox, Version};

// In square millimetres.
const SPECK: f32 = 0.5;
const MARK: f32 = 1.2;
const STRAY: f32 = 1.3;

#[derive(Clone, Copy, PartialEq)]
enum BoxInk {
    Empty,
    /// A little ink just inside the outline, which may be the tail of a neighbour's tick.
    Grazed(f32),
    /// Too little and too pale for a mark, even one that was rubbed out.
    Smudged,
    /// With how much ink.
    Marked(f32),
    Unclear,
}

/// The part of a box that is clear of its outline.
fn inside_of(patch: &Patch, place: Rect) -> Rect {
    place.grown(-0.25 - patch.blur)
}

fn look(patch: &Patch, place: Rect) -> BoxInk {
    let inside = inside_of(patch, place);
    let traced = patch.inked(inside, patch.trace);
    let firm = patch.inked(inside, patch.firm);
    // A photocopier leaves specks.
    let is_bare = traced < SPECK || (traced < 1.6 && is_within(patch, inside, patch.trace, 1.5));
    let is_central = patch.inked(Rect::square(place.centre(), 2.6), patch.trace) > 0.15;
    match traced {
        _ if !patch.shows_box(place) => BoxInk::Unclear,
        _ if is_bare && inked_sides(patch, place) >= 3 => BoxInk::Unclear,
        _ if is_bare => BoxInk::Empty,
        ..2.5 if firm < SPECK => BoxInk::Smudged,
        _ if patch.ghost > 0.5 * patch.pen && is_within(patch, inside, patch.firm, 3.2) => {
            BoxInk::Unclear
        }
        ..3.0 if !is_central => BoxInk::Grazed(firm),
        _ if firm >= MARK => BoxInk::Marked(traced),
        _ => BoxInk::Unclear,
    }
}

/// Whether the ink of this darkness is all within so many millimetres.
fn is_within(patch: &Patch, inside: Rect, darkness: f32, length: f32) -> bool {
    let inked = Vec::from_iter(
        patch.pixels(inside).filter(|(at, _)| patch.ink[*at] > darkness).map(|it| it.1),
    );
    inked.iter().all(|one| inked.iter().all(|other| distance(*one, *other) < length))
}

/// On how many sides of a box there is ink, as when a child circles it.
fn inked_sides(patch: &Patch, Rect { x, y, w, h }: Rect) -> usize {
    let depth = 2.4;
    let beside = [x - depth, x + w].map(|x| Rect { x, y, w: depth, h });
    let sides = beside.into_iter().chain([y - depth, y + h].map(|y| Rect { x, y, w, h: depth }));
    sides.filter(|side| patch.inked(*side, patch.trace) > 1.2).count()
}

/// Whether there is ink close round a box. A tight circle is mostly lost in the outline's blur, but
/// makes that darker outside than inside.
fn is_hugged(patch: &Patch, place: Rect) -> bool {
    let (x, y) = place.centre();
    let across = |(right, down): Xy, far: f32| -> f32 {
        let at = |out: f32, along: f32| {
            patch.ink_at((x + out * right + along * down, y + out * down + along * right))
        };
        [-0.8, -0.4, 0.0, 0.4, 0.8]
            .map(|along| at(far, along) + at(-far, along))
            .iter()
            .sum::<f32>()
            / 5.0
    };
    let is_darker_outside = |way: Xy| {
        [0.6, 0.9].iter().any(|by| {
            across(way, place.w / 2.0 + by) - across(way, place.w / 2.0 - by)
                > patch.trace.max(0.5 * patch.pen)
        })
    };
    patch.inked(place.grown(1.7), patch.trace) > 0.8
        || is_darker_outside((1.0, 0.0))
        || is_darker_outside((0.0, 1.0))
}

/// Whether ink runs all the way from one box to the one below it.
fn is_joined(patch: &Patch, upper: Rect, lower: Rect) -> bool {
    let top = upper.y + upper.h + patch.blur + 0.3;
    let step = 1.0 / SCALE;
    let mut rows =
        (0..).map(|row| top + row as f32 * step).take_while(|y| *y < lower.y - patch.blur - 0.5);
    let x = upper.x.min(lower.x);
    let w = (upper.x - lower.x).abs() + upper.w;
    rows.all(|y| patch.inked(Rect { x, y, w, h: step }, patch.trace) > 0.0)
}

/// In version 1, a numeral and its frame hide a tick that is put on them, but then it is darker than the others.
fn has_marked_numeral(patch: &Patch, cell: &Cell) -> bool {
    let darkness = |tick_box: &TickBox| {
        let BoxMeaning::Number(number) = tick_box.choice else { return None };
        let ink: f32 = patch.pixels(tick_box.caption?.grown(-0.5)).map(|it| patch.ink[it.0]).sum();
        Some(if number < 10 { ink } else { 0.6 * ink })
    };
    let mut all = Vec::from_iter(cell.boxes.iter().flatten().filter_map(darkness));
    all.sort_by(f32::total_cmp);
    cell.version == Version::One && matches!(all[..], [.., next, darkest] if darkest > 1.2 * next)
}

/// The pixels of these boxes' marks, followed out of the boxes and across printed lines.
fn strokes_from(patch: &Patch, boxes: impl Iterator<Item = Rect>) -> HashSet<usize> {
    let ink = |place: Rect| patch.pixels(place).filter(|(at, _)| patch.is_ink(*at));
    let mut open = Vec::from_iter(boxes.flat_map(ink));
    let mut found: HashSet<usize> = open.iter().map(|it| it.0).collect();
    while let Some((_, place)) = open.pop() {
        let near = ink(Rect::square(place, 1.4 + 4.0 * patch.blur));
        open.extend(near.filter(|(at, _)| found.insert(*at)));
    }
    found
}

/// The pixels of the marks in the boxes of the questions that are not blank.
pub(super) fn strokes_of(
    patch: &Patch,
    cell: &Cell,
    ticked: &[Option<Option<BoxMeaning>>],
) -> HashSet<usize> {
    let rows = cell.boxes.iter().zip(ticked).filter(|(_, ticked)| **ticked != Some(None));
    strokes_from(patch, rows.flat_map(|(boxes, _)| boxes).map(|it| it.place))
}

/// For each question: `None` if it is doubtful, and `Some(None)` if no box is marked.
pub(super) fn ticked(patch: &Patch, cell: &Cell) -> Vec<Option<Option<BoxMeaning>>> {
    let row = |boxes: &Vec<TickBox>| boxes.iter().map(|it| (*it, look(patch, it.place))).collect();
    let rows: Vec<Vec<(TickBox, BoxInk)>> = cell.boxes.iter().map(row).collect();
    let marks = Vec::from_iter(rows.iter().flatten().filter_map(|(it, seen)| match seen {
        BoxInk::Marked(ink) => Some((it.place, *ink)),
        _ => None,
    }));
    let strokes = LazyCell::new(|| strokes_from(patch, marks.iter().map(|it| it.0)));
    // As far as a ring round a piece on the edge may reach.
    let board = cell.board.grown(0.8 * cell.pitch());
    let is_on_board = |(x, _): Xy| cell.is_circled() && (board.x..board.x + board.w).contains(&x);
    // The square millimetres of ink that are no part of a plain mark.
    let loose = |place: Rect| {
        let is_loose = |(at, spot): &(usize, Xy)| {
            patch.is_ink(*at) && !is_on_board(*spot) && !strokes.contains(at)
        };
        patch.pixels(place).filter(is_loose).count() as f32 * PIXEL_AREA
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
    let choice = |row: &Vec<(TickBox, BoxInk)>| {
        // Beside a box that may be scribbled out, even a little ink may be the real answer.
        let is_scribble = |(it, seen): &(TickBox, BoxInk)| {
            let inside = inside_of(patch, it.place);
            matches!(seen, BoxInk::Marked(ink) if *ink > 0.5 * inside.w * inside.h)
        };
        let has_scribble = row.iter().any(is_scribble);
        let mut chosen = None;
        let most_of_a_tail = if has_scribble { 0.9 } else { 1.5 };
        for (TickBox { choice, place, .. }, seen) in row {
            let is_touched = || patch.inked(place.grown(1.0), patch.trace) > 1.2;
            match seen {
                BoxInk::Marked(ink) if chosen.is_none() && !is_tail(*place, *ink) => {
                    chosen = Some(*choice)
                }
                // A tick may sit low in its box.
                BoxInk::Grazed(MARK..) if chosen.is_none() && loose(*place) >= MARK => {
                    chosen = Some(*choice)
                }
                _ if has_scribble && matches!(choice, BoxMeaning::Passes(_)) && is_touched() => {
                    return None;
                }
                BoxInk::Grazed(ink) if *ink < most_of_a_tail && loose(*place) < SPECK => {}
                BoxInk::Empty | BoxInk::Smudged => {}
                _ => return None,
            }
        }
        let is_troubled = |(it, seen): &(TickBox, BoxInk)| {
            let has_hint = patch.inked(it.place.grown(-0.3 - patch.blur), patch.hint) > 1.1;
            *seen != BoxInk::Empty
                || loose(it.place.grown(3.0)) > if cell.is_circled() { 3.0 * STRAY } else { STRAY }
                || (!cell.is_circled() && is_hugged(patch, it.place))
                || (!cell.is_circled() && (has_hint || patch.is_murky()))
        };
        let is_unclear_blank =
            chosen.is_none() && (row.iter().any(is_troubled) || has_marked_numeral(patch, cell));
        (!row.is_empty() && patch.shows_frame(cell) && !is_unclear_blank).then_some(chosen)
    };
    rows.iter().map(choice).collect()
}
