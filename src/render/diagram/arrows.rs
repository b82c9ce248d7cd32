//! Dashed arrows from movers to destinations. Each bends round the pieces and the arrows before
//! it, so it says nothing of the way that the piece would travel.

use super::board::{HEIGHT, WIDTH, landing};
use super::canvas::{CELL, Canvas, INK, PAPER, Xy, centre, distance};
use crate::rules::Move;

pub(super) struct Arrows {
    pieces_and_labels: Vec<Xy>,
    earlier: Vec<Xy>,
}

impl Arrows {
    pub(super) fn new(in_use: &[Xy]) -> Self {
        Self { pieces_and_labels: in_use.to_vec(), earlier: Vec::new() }
    }

    /// Draws the arrow, if there is room for one, and returns its tail and its tip.
    pub(super) fn draw(
        &mut self,
        canvas: &mut Canvas,
        mv: Move,
        ends_on_piece: bool,
    ) -> Option<[Xy; 2]> {
        const MOST_REMEMBERED: usize = 600;
        // No slight bend: that would lead a horse through its leg.
        const BENDS: [f32; 5] = [0.0, 90.0, -90.0, 130.0, -130.0];
        let (from, to) = (centre(mv.from()), landing(mv));
        // Two pieces side by side leave no room even for a head, so that arrow bends too.
        let nearest = if ends_on_piece { 1.2 * CELL } else { CELL };
        if (nearest..1.5 * CELL).contains(&distance(from, to)) {
            return Some(one_step(canvas, from, to));
        }
        let others = || self.pieces_and_labels.iter().filter(|it| **it != from && **it != to);
        let crowding = |at: &Xy| {
            others().filter(|other| distance(**other, *at) < 25.0).count()
                + self.earlier.iter().filter(|other| distance(**other, *at) < 12.0).count()
                + 3 * usize::from(
                    !(-24.0..WIDTH + 24.0).contains(&at.0)
                        || !(-24.0..HEIGHT + 24.0).contains(&at.1),
                )
        };
        let curves = BENDS
            .iter()
            .map(|bend| curve(from, to, *bend, if ends_on_piece { 23.0 } else { 19.0 }));
        let long_enough =
            |curve: &Vec<Xy>| curve.len() >= 2 && distance(curve[0], curve[curve.len() - 1]) > 20.0;
        let curve = curves
            .filter(long_enough)
            .min_by_key(|curve| curve.iter().map(crowding).sum::<usize>())?;
        let [.., before, tip] = curve[..] else { return None };
        let points: Vec<String> = curve.iter().map(|(x, y)| format!("{x:.1} {y:.1}")).collect();
        canvas.line(&format!("M{}", points.join("L")), 3.0, true);
        canvas.shape(&head(before, tip), INK);
        if self.earlier.len() < MOST_REMEMBERED {
            self.earlier.extend(&curve);
        }
        Some([curve[0], tip])
    }
}

/// Between neighbours there is room for little more than the head.
fn one_step(canvas: &mut Canvas, from: Xy, to: Xy) -> [Xy; 2] {
    let length = distance(from, to);
    let along = |far: f32| {
        (from.0 + (to.0 - from.0) * far / length, from.1 + (to.1 - from.1) * far / length)
    };
    let (tail, tip) = (along(19.0), along(length / 2.0 + if length > CELL { 10.0 } else { 6.0 }));
    canvas.stroke(&head(tail, tip), PAPER, 7.0);
    canvas.stroke(&format!("M{:.1} {:.1}L{:.1} {:.1}", tail.0, tail.1, tip.0, tip.1), INK, 3.0);
    canvas.shape(&head(tail, tip), INK);
    [tail, tip]
}

fn head(before: Xy, tip: Xy) -> String {
    let (dx, dy) =
        ((tip.0 - before.0) / distance(tip, before), (tip.1 - before.1) / distance(tip, before));
    let barb = |side: f32| {
        format!(
            "{:.1} {:.1}",
            tip.0 - 11.0 * dx - 5.0 * side * dy,
            tip.1 - 11.0 * dy + 5.0 * side * dx
        )
    };
    format!("M{}L{:.1} {:.1}L{}z", barb(1.0), tip.0, tip.1, barb(-1.0))
}

/// Points along a parabola, less those that the pieces at its ends would cover.
fn curve(from: Xy, to: Xy, bend: f32, end_gap: f32) -> Vec<Xy> {
    let length = distance(from, to).max(1.0);
    let sideways = ((from.1 - to.1) / length * bend, (to.0 - from.0) / length * bend);
    let at = |t: f32| {
        let bulge = 2.0 * t * (1.0 - t);
        (
            from.0 + (to.0 - from.0) * t + sideways.0 * bulge,
            from.1 + (to.1 - from.1) * t + sideways.1 * bulge,
        )
    };
    (0_u8..=40)
        .map(|step| at(f32::from(step) / 40.0))
        .filter(|at| distance(*at, from) > 21.0 && distance(*at, to) > end_gap)
        .collect()
}
