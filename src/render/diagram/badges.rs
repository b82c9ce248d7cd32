//! Finds room for letters, numbers, ticks and crosses. Each stands on its point if that is free, or
//! else on its arrow, or else between four points, where no piece can reach.

use super::arrows::{Arrow, HEAD_LENGTH};
use super::frame::Area;
use super::geometry::{CELL, Xy, across, direction, distance, moved};
use super::marks::{PIECE_RADIUS, Tone};

/// The most that fits between four pieces.
pub(super) const BADGE_RADIUS: f32 = 12.0;

#[derive(Clone, PartialEq)]
pub(super) enum Sign {
    Text(String, Tone),
    Tick,
    Cross,
}

pub(super) struct Wanted {
    pub(super) sign: Sign,
    pub(super) point: Xy,
    /// The place among the arrows of the one that it belongs to.
    pub(super) arrow: Option<usize>,
}

pub(super) struct Badge {
    pub(super) sign: Sign,
    pub(super) at: Xy,
    /// What it belongs to, if it had to stand so far off that a line must say so.
    pub(super) tether: Option<Xy>,
}

/// What is on the board already.
pub(super) struct Room<'a> {
    /// Pieces and stars.
    pub(super) covered: &'a [Xy],
    pub(super) legs: &'a [Xy],
    pub(super) arrows: &'a [Arrow],
    /// Where a badge's centre may be.
    pub(super) field: Area,
}

impl Room<'_> {
    pub(super) fn place(&self, wanted: Vec<Wanted>) -> Vec<Badge> {
        let mut badges = Vec::new();
        let mut crowded_out = Vec::new();
        for it in wanted {
            let at = it.arrow.map_or(it.point, |index| self.arrows[index].end);
            match self.is_free(at, &badges) {
                true => badges.push(Badge { sign: it.sign, at, tether: None }),
                false => crowded_out.push(it),
            }
        }
        for it in crowded_out {
            badges.push(self.elsewhere(it, &badges));
        }
        badges
    }

    fn is_free(&self, at: Xy, badges: &[Badge]) -> bool {
        self.covered.iter().all(|it| distance(*it, at) > PIECE_RADIUS + BADGE_RADIUS)
            && badges.iter().all(|it| distance(it.at, at) > 2.0 * BADGE_RADIUS + 1.0)
    }

    fn elsewhere(&self, wanted: Wanted, badges: &[Badge]) -> Badge {
        let own = wanted.arrow.map(|index| &self.arrows[index]);
        let anchor = own.map_or(wanted.point, Arrow::middle_of_head);
        let on_arrow =
            own.into_iter().flat_map(along).filter(|(at, _)| self.field.widened(12.0).holds(*at));
        // It would hide all that shows of a short arrow.
        let is_short = own.is_some_and(|it| distance(it.path[0], it.tip()) < 1.7 * CELL);
        let best_aside = if is_short && wanted.sign != Sign::Cross { 19.0 } else { 0.0 };
        // On another point it would seem to say where the move ends.
        let is_on_point = |(x, y): Xy| {
            distance((x, y), ((x / CELL).round() * CELL, (y / CELL).round() * CELL))
                < BADGE_RADIUS + 2.0
        };
        let on_arrow = on_arrow.map(|(at, aside)| {
            let misleading = if is_on_point(at) { 80.0 } else { 0.0 };
            (at, 0.4 * distance(at, anchor) + 2.0 * (aside - best_aside).abs() + misleading)
        });
        // Beside a second piece it could be taken for that one's.
        let neighbours =
            |at: Xy| self.covered.iter().filter(|it| distance(**it, at) < CELL).count() as f32;
        let in_gaps =
            self.gaps().map(|at| (at, 15.0 * neighbours(at) + 20.0 + 2.0 * distance(at, anchor)));
        let mut at = anchor;
        let mut least = f32::MAX;
        for (place, cost) in on_arrow.chain(in_gaps) {
            if cost < least && self.is_free(place, badges) {
                let cost = cost + self.harm(place, wanted.arrow);
                if cost < least {
                    at = place;
                    least = cost;
                }
            }
        }
        let off = own.map_or(distance(at, anchor), |arrow| arrow.distance_to(at));
        Badge { sign: wanted.sign, at, tether: (off > CELL).then_some(anchor) }
    }

    /// The middles of the squares.
    fn gaps(&self) -> impl Iterator<Item = Xy> {
        let middle = |index: i32| (index as f32 + 0.5) * CELL;
        let all =
            (-1..10).flat_map(move |row| (-1..9).map(move |column| (middle(column), middle(row))));
        all.filter(|at| self.field.holds(*at))
    }

    /// Near another move's arrow a badge could be taken for that move's, and a head must not be hidden.
    fn harm(&self, at: Xy, own: Option<usize>) -> f32 {
        let from_own = own.map_or(0.0, |index| self.arrows[index].distance_to(at));
        let harm = |(index, arrow): (usize, &Arrow)| {
            let from_it = arrow.distance_to(at);
            if distance(arrow.middle_of_head(), at) < BADGE_RADIUS + HEAD_LENGTH / 2.0 - 2.0 {
                200.0
            } else if Some(index) == own {
                0.0
            } else if from_it < from_own + 6.0 {
                150.0
            } else if from_it < BADGE_RADIUS + 1.0 {
                70.0
            } else {
                0.0
            }
        };
        let hides_leg = self.legs.iter().any(|leg| distance(*leg, at) < BADGE_RADIUS + 8.0);
        self.arrows.iter().enumerate().map(harm).sum::<f32>() + if hides_leg { 100.0 } else { 0.0 }
    }
}

/// Places on an arrow and just beside it, each with how far aside it is.
fn along(arrow: &Arrow) -> Vec<(Xy, f32)> {
    const STEP: f32 = 3.0;
    let mut places = Vec::new();
    for ends in arrow.path.windows(2) {
        let back = direction(ends[1], ends[0]);
        for step in 0..=(distance(ends[0], ends[1]) / STEP) as u16 {
            let on_it = moved(ends[1], back, f32::from(step) * STEP);
            for aside in [0.0_f32, 7.0, -7.0, 13.0, -13.0, 19.0, -19.0] {
                places.push((moved(on_it, across(back), aside), aside.abs()));
            }
        }
    }
    places
}
