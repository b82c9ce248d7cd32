//! Labels, ticks and crosses. Each stands on its point or, where something else does, in a drop
//! whose tip touches it. A drop lies between four points, where it covers no piece's character.

use super::Scannable;
use super::board::{HEIGHT, WIDTH};
use crate::render::diagram::canvas::{INK, PAPER};
use crate::render::diagram::drawing::Font;
use crate::render::diagram::geometry::{Xy, distance};

const REACH: f32 = 23.5;
const RADIUS: f32 = 11.0;

pub(super) enum Tag {
    Text(String),
    Verdict(bool),
}

impl Scannable {
    /// `covered` has the points that hold a piece or a star; `in_use` all that a drop should avoid.
    /// A drop keeps to the side from which one of the `moves` comes, near its arrow's head.
    pub(super) fn tags(
        &mut self,
        tags: &[(Xy, Tag)],
        mut covered: Vec<Xy>,
        in_use: &[Xy],
        moves: &[(Xy, Xy)],
    ) {
        let mut drops: Vec<Xy> = Vec::new();
        let mut beside = Vec::new();
        for (at, tag) in tags {
            if covered.contains(at) {
                beside.push((*at, tag));
                continue;
            }
            covered.push(*at);
            match tag {
                Tag::Text(text) => self.label(*at, text),
                Tag::Verdict(passes) => {
                    self.square(*at, (27.0, 27.0), Some(PAPER));
                    self.verdict(*at, *passes, 1.0);
                }
            }
        }
        for (at, tag) in beside {
            let middle = |(dx, dy): Xy| (at.0 + REACH * dx, at.1 + REACH * dy);
            let start = moves.iter().find(|(_, to)| *to == at).map(|(from, _)| *from);
            let crowding = |corner: &Xy| {
                let (x, y) = middle(*corner);
                let is_beyond =
                    start.is_some_and(|from| distance(from, (x, y)) > distance(from, at) + 12.0);
                // The left and bottom edges have their own labels.
                let outside =
                    if x < 0.0 || y > HEIGHT { 9 } else { 7 * usize::from(x > WIDTH || y < 0.0) };
                let near = |reach| {
                    in_use.iter().filter(|it| **it != at && distance(**it, (x, y)) < reach).count()
                };
                100 * drops.iter().filter(|it| distance(**it, (x, y)) < 15.0).count()
                    + outside
                    + 6 * usize::from(is_beyond)
                    + 2 * near(36.0)
                    + 3 * near(30.0)
                    + 5 * near(15.0)
            };
            let corners = [(1.0, -1.0), (-1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
            let corner = corners.into_iter().min_by_key(crowding).unwrap_or(corners[0]);
            drops.push(middle(corner));
            self.drop(middle(corner), corner, tag);
        }
    }

    fn drop(&mut self, (x, y): Xy, (dx, dy): Xy, tag: &Tag) {
        let left = x - RADIUS * dx;
        let top = y - RADIUS * dy;
        let sweep = u8::from(dx == dy);
        self.shape(&format!("M{left} {top}H{x}A{RADIUS} {RADIUS} 0 1 {sweep} {left} {y}z"), PAPER);
        match tag {
            Tag::Text(text) => {
                let size = [18.0, 14.0, 10.5][text.chars().count().clamp(1, 3) - 1];
                self.text((x, y), text, size, Font::Bold, INK);
            }
            Tag::Verdict(passes) => self.verdict((x, y), *passes, 0.72),
        }
    }
}
