//! Dashed arrows from movers to destinations. Each bends round the pieces and the arrows before
//! it, so it says nothing of the way that the piece would travel.

use super::board::landing;
use super::canvas::{Canvas, INK, Xy, centre};
use crate::rules::Move;

pub(super) struct Arrows {
    pieces_and_labels: Vec<Xy>,
    earlier: Vec<Xy>,
}

fn distance(a: Xy, b: Xy) -> f32 {
    ((a.0 - b.0).powi(2) + (a.1 - b.1).powi(2)).sqrt()
}

impl Arrows {
    pub(super) fn new(in_use: &[Xy]) -> Self {
        Self { pieces_and_labels: in_use.to_vec(), earlier: Vec::new() }
    }

    /// Draws the arrow, if there is room for one.
    pub(super) fn draw(&mut self, canvas: &mut Canvas, mv: Move, ends_on_piece: bool) -> Option<()> {
        const MOST_REMEMBERED: usize = 600;
        const BENDS: [f32; 7] = [0.0, 40.0, -40.0, 80.0, -80.0, 120.0, -120.0];
        let (from, to) = (centre(mv.from()), landing(mv));
        let others = || self.pieces_and_labels.iter().filter(|it| **it != from && **it != to);
        let crowding = |at: &Xy| {
            others().filter(|other| distance(**other, *at) < 25.0).count()
                + self.earlier.iter().filter(|other| distance(**other, *at) < 12.0).count()
                + usize::from(!(-24.0..376.0).contains(&at.0) || !(-24.0..420.0).contains(&at.1))
        };
        let curves = BENDS.iter().map(|bend| curve(from, to, *bend, if ends_on_piece { 23.0 } else { 19.0 }));
        let long_enough =
            |curve: &Vec<Xy>| curve.len() >= 2 && distance(curve[0], curve[curve.len() - 1]) > 20.0;
        let curve =
            curves.filter(long_enough).min_by_key(|curve| curve.iter().map(crowding).sum::<usize>())?;
        let [.., before, tip] = curve[..] else { return None };
        let points: Vec<String> = curve.iter().map(|(x, y)| format!("{x:.1} {y:.1}")).collect();
        canvas.line(&format!("M{}", points.join("L")), 3.0, true);
        let (dx, dy) =
            ((tip.0 - before.0) / distance(tip, before), (tip.1 - before.1) / distance(tip, before));
        let barb = |side: f32| {
            format!("{:.1} {:.1}", tip.0 - 11.0 * dx - 5.0 * side * dy, tip.1 - 11.0 * dy + 5.0 * side * dx)
        };
        canvas.shape(&format!("M{}L{:.1} {:.1}L{}z", barb(1.0), tip.0, tip.1, barb(-1.0)), INK);
        if self.earlier.len() < MOST_REMEMBERED {
            self.earlier.extend(&curve);
        }
        Some(())
    }
}

/// Points along a parabola, less those that the pieces at its ends would cover.
fn curve(from: Xy, to: Xy, bend: f32, end_gap: f32) -> Vec<Xy> {
    let length = distance(from, to).max(1.0);
    let sideways = ((from.1 - to.1) / length * bend, (to.0 - from.0) / length * bend);
    let at = |t: f32| {
        let bulge = 2.0 * t * (1.0 - t);
        (from.0 + (to.0 - from.0) * t + sideways.0 * bulge, from.1 + (to.1 - from.1) * t + sideways.1 * bulge)
    };
    (0_u8..=40)
        .map(|step| at(f32::from(step) / 40.0))
        .filter(|at| distance(*at, from) > 21.0 && distance(*at, to) > end_gap)
        .collect()
}
