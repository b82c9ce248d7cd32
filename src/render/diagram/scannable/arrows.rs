//! Dashed arrows from movers to destinations. Each runs straight, under any piece in its way: one
//! that bent round a blocker would suggest a way past.

use super::board::{HEIGHT, WIDTH, landing};
use super::{Scannable, centre};
use crate::base::words::join;
use crate::render::diagram::canvas::{INK, PAPER};
use crate::render::diagram::geometry::{CELL, Xy, distance};
use crate::sheet::question::Scene;

impl Scannable {
    /// Draws each arrow that there is room for, and returns their tails and tips.
    pub(super) fn arrows(&mut self, scene: &Scene, in_use: &[Xy]) -> Vec<Xy> {
        const BENDS: [f32; 4] = [90.0, -90.0, 130.0, -130.0];
        let mut ends = Vec::new();
        // In a key, a passing move has its route in place of an arrow.
        for target in scene.targets.iter().filter(|target| target.passes != Some(true)) {
            let from = centre(target.mv.from());
            let to = landing(target.mv);
            // Two pieces side by side leave no room even for a head, so that arrow bends.
            let (nearest, end_gap) =
                if scene.lands_on_piece(target) { (1.2 * CELL, 23.0) } else { (CELL, 19.0) };
            if (nearest..1.5 * CELL).contains(&distance(from, to)) {
                ends.extend(one_step(self, from, to));
                continue;
            }
            let others = || in_use.iter().filter(|it| **it != from && **it != to);
            let is_within = |at: f32, length: f32| (-24.0..length + 24.0).contains(&at);
            let crowding = |at: &Xy| {
                others().filter(|other| distance(**other, *at) < 25.0).count()
                    + 3 * usize::from(!is_within(at.0, WIDTH) || !is_within(at.1, HEIGHT))
            };
            let is_long = |it: &Vec<Xy>| it.len() >= 2 && distance(it[0], it[it.len() - 1]) > 20.0;
            let bent = BENDS.iter().map(|bend| curve(from, to, *bend, end_gap)).filter(is_long);
            let curve = Some(curve(from, to, 0.0, end_gap))
                .filter(is_long)
                .or_else(|| bent.min_by_key(|curve| curve.iter().map(crowding).sum::<usize>()));
            let Some(curve @ [.., before, tip]) = curve.as_deref() else { continue };
            let is_covered = |at: &Xy| others().any(|other| distance(*other, *at) < 19.5);
            for part in curve.split(is_covered).filter(|part| part.len() > 1) {
                let points = part.iter().map(|(x, y)| format!("{x:.1} {y:.1}"));
                self.dashed_line(&format!("M{}", join(points, "L")));
            }
            self.shape(&head(*before, *tip), INK);
            ends.extend([curve[0], *tip]);
        }
        ends
    }
}

/// Between neighbours there is room for little more than the head.
fn one_step(canvas: &mut Scannable, from: Xy, to: Xy) -> [Xy; 2] {
    let length = distance(from, to);
    let dx = to.0 - from.0;
    let dy = to.1 - from.1;
    let along = |far: f32| (from.0 + dx * far / length, from.1 + dy * far / length);
    let tail = along(19.0);
    let tip = along(length / 2.0 + if length > CELL { 10.0 } else { 6.0 });
    canvas.stroke(&head(tail, tip), PAPER, 7.0);
    canvas.stroke(&format!("M{:.1} {:.1}L{:.1} {:.1}", tail.0, tail.1, tip.0, tip.1), INK, 3.0);
    canvas.shape(&head(tail, tip), INK);
    [tail, tip]
}

fn head(before: Xy, tip: Xy) -> String {
    let length = distance(tip, before);
    let dx = (tip.0 - before.0) / length;
    let dy = (tip.1 - before.1) / length;
    let x = tip.0 - 11.0 * dx;
    let y = tip.1 - 11.0 * dy;
    let barb = |side: f32| format!("{:.1} {:.1}", x - 5.0 * side * dy, y + 5.0 * side * dx);
    format!("M{}L{:.1} {:.1}L{}z", barb(1.0), tip.0, tip.1, barb(-1.0))
}

/// Points along a parabola, less those that the pieces at its ends would cover.
fn curve(from: Xy, to: Xy, bend: f32, end_gap: f32) -> Vec<Xy> {
    let length = distance(from, to).max(1.0);
    let sideways = ((from.1 - to.1) / length * bend, (to.0 - from.0) / length * bend);
    let at = |t: f32| {
        let bulge = 2.0 * t * (1.0 - t);
        let straight = (from.0 + (to.0 - from.0) * t, from.1 + (to.1 - from.1) * t);
        (straight.0 + sideways.0 * bulge, straight.1 + sideways.1 * bulge)
    };
    let is_uncovered = |at: &Xy| distance(*at, from) > 21.0 && distance(*at, to) > end_gap;
    (0_u8..=40).map(|step| at(f32::from(step) / 40.0)).filter(is_uncovered).collect()
}
