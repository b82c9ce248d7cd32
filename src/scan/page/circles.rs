//! Which points are circled. Each circle must go most of the way round one point, and together
//! they must account for all the ink on the board.

use std::f32::consts::TAU;

use super::patch::{PIXEL_AREA, Patch};
use super::{Xy, distance, quantile};
use crate::paper::{Cell, Rect};
use crate::question::Points;
use crate::rules::Point;

const ANGLES: usize = 40;
const RADII: usize = 26;
/// The most square millimetres of ink in one place that may go unexplained.
const LEFT_OVER: f32 = 0.9;

#[derive(Clone, Copy, PartialEq)]
enum Spot {
    Paper,
    Ink,
    /// Printed on, or part of a circle already found.
    Hidden,
}

/// The way round a point that follows the most ink.
struct Round {
    centre: Xy,
    radii: [f32; ANGLES],
    spots: [Spot; ANGLES],
    darkness: f32,
}

fn toward(centre: Xy, angle: usize, radius: f32) -> Xy {
    let (sine, cosine) = (angle as f32 * TAU / ANGLES as f32).sin_cos();
    (centre.0 + radius * cosine, centre.1 + radius * sine)
}

fn radius(step: usize) -> f32 {
    1.2 + 0.2 * step as f32
}

impl Round {
    /// Goes round twice, so that the middle of the way does not depend on where it started.
    fn about(centre: Xy, patch: &Patch, spots: &[Spot]) -> Self {
        let index = |angle: usize, step: usize| patch.index(toward(centre, angle, radius(step)));
        let polar: [[Spot; RADII]; ANGLES] = std::array::from_fn(|angle| {
            std::array::from_fn(|step| index(angle, step).map_or(Spot::Hidden, |at| spots[at]))
        });
        let (mut scores, mut came_from) = ([0.0_f32; RADII], Vec::new());
        for ray in polar.iter().cycle().take(2 * ANGLES) {
            let via =
                |from: usize, to: usize| scores[from] - 0.12 * (from.abs_diff(to).pow(2)) as f32;
            let best = |to: usize| {
                (to.saturating_sub(2)..RADII.min(to + 3))
                    .max_by(|a, b| via(*a, to).total_cmp(&via(*b, to)))
            };
            let from: [usize; RADII] = std::array::from_fn(|to| best(to).unwrap_or(to));
            let worth = |spot| match spot {
                Spot::Ink => 1.0,
                Spot::Hidden => 0.0,
                Spot::Paper => -0.3,
            };
            scores = std::array::from_fn(|to| via(from[to], to) + worth(ray[to]));
            came_from.push(from);
        }
        let mut step = (0..RADII).max_by(|a, b| scores[*a].total_cmp(&scores[*b])).unwrap_or(0);
        let mut steps = [0; ANGLES];
        for (turn, from) in came_from.iter().enumerate().skip(ANGLES / 2).rev() {
            (steps[turn % ANGLES], step) = (step, from[step]);
        }
        let spots: [Spot; ANGLES] = std::array::from_fn(|angle| polar[angle][steps[angle]]);
        let darkest = |angle: usize| {
            let near = (steps[angle].saturating_sub(2)..steps[angle] + 3)
                .filter_map(|step| index(angle, step));
            near.filter(|at| !patch.is_printed[*at]).map(|at| patch.ink[at]).fold(0.0, f32::max)
        };
        let darkness =
            quantile((0..ANGLES).filter(|angle| spots[*angle] == Spot::Ink).map(darkest), 0.5);
        Self { centre, radii: steps.map(radius), spots, darkness }
    }

    fn count(&self, wanted: Spot) -> usize {
        self.spots.iter().filter(|spot| **spot == wanted).count()
    }

    fn is_circle(&self, pitch: f32) -> bool {
        let twice = [self.spots, self.spots].concat();
        let gap = twice.split(|spot| *spot == Spot::Ink).map(<[Spot]>::len).max().unwrap_or(0);
        // Each ray says how far the middle of the circle is from the point, along it.
        let mean = self.radii.iter().sum::<f32>() / ANGLES as f32;
        let pulls = (0..ANGLES).map(|angle| {
            toward((0.0, 0.0), angle, 2.0 * (self.radii[angle] - mean) / ANGLES as f32)
        });
        let middle = pulls.fold((0.0, 0.0), |sum, pull| (sum.0 + pull.0, sum.1 + pull.1));
        let ink = self.count(Spot::Ink);
        ink >= ANGLES / 4
            && ink >= 2 * self.count(Spot::Paper)
            && gap < ANGLES * 9 / 20
            && distance(middle, (0.0, 0.0)) < 0.33 * pitch
    }

    /// Hides the ink from so far inside the circle's line to so far outside it.
    fn explain(&self, patch: &Patch, spots: &mut [Spot], inside: f32, outside: f32) {
        for (index, (x, y)) in
            patch.pixels(Rect::square(self.centre, 2.0 * (radius(RADII) + outside)))
        {
            if spots[index] == Spot::Ink {
                let turn = (y - self.centre.1).atan2(x - self.centre.0) / TAU + 1.0;
                let line = self.radii[(turn * ANGLES as f32).round() as usize % ANGLES];
                if (line - inside..line + outside).contains(&distance((x, y), self.centre)) {
                    spots[index] = Spot::Hidden;
                }
            }
        }
    }
}

/// `None` if it is doubtful.
pub(super) fn circled(patch: &Patch, cell: &Cell) -> Option<Points> {
    let spot = |(ink, is_printed): (&f32, &bool)| match is_printed {
        true => Spot::Hidden,
        false if *ink > patch.trace => Spot::Ink,
        false => Spot::Paper,
    };
    let mut spots = Vec::from_iter(patch.ink.iter().zip(&patch.is_printed).map(spot));
    let ink_near = |spots: &[Spot], centre: Xy, side: f32| {
        patch.pixels(Rect::square(centre, side)).filter(|(at, _)| spots[*at] == Spot::Ink).count()
            as f32
            * PIXEL_AREA
    };
    let inked = Point::all().filter(|point| ink_near(&spots, cell.point(*point), 11.0) > LEFT_OVER);
    let mut rounds =
        Vec::from_iter(inked.map(|point| (point, Round::about(cell.point(point), patch, &spots))));
    // The plainest first: a point among circled neighbours has their ink round it too.
    rounds.sort_by_key(|(_, round)| 2 * round.count(Spot::Paper) + round.count(Spot::Hidden));
    let mut found: Vec<(Point, Round)> = Vec::new();
    for (point, _) in rounds.iter().filter(|(_, round)| round.count(Spot::Ink) >= ANGLES / 4) {
        let round = Round::about(cell.point(*point), patch, &spots);
        if round.is_circle(cell.pitch()) {
            round.explain(patch, &mut spots, patch.blur, patch.blur);
            found.push((*point, round));
        }
    }
    // A child's circle runs on past its start.
    found.iter().for_each(|(_, round)| round.explain(patch, &mut spots, 1.2, 1.6));

    let step = cell.pitch() / 3.0;
    let mut places = (-1..=25)
        .flat_map(|across| (-1..=28).map(move |down| (across as f32 * step, down as f32 * step)));
    let is_stray = |(right, down): Xy| {
        ink_near(&spots, (cell.board.x + right, cell.board.y + down), 2.0 * step) > LEFT_OVER
    };
    let darkest = found.iter().map(|(_, it)| it.darkness).fold(0.0, f32::max);
    let has_faint = found.iter().any(|(_, it)| it.darkness < patch.firm.max(0.45 * darkest));
    let is_clear =
        patch.blur < 1.1 && patch.shows_board(cell) && !has_faint && !places.any(is_stray);
    is_clear.then(|| found.into_iter().map(|(point, _)| point).collect())
}
