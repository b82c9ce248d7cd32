//! Which points are circled. Each circle must go most of the way round one point, and together
//! they must account for all the ink on the board.

use std::f32::consts::TAU;

use super::patch::{PIXEL_AREA, Patch};
use super::strays::{crossings, has_ink_among_spokes, has_stray, hide_dirt};
use super::{Xy, distance, quantile};
use crate::paper::{Cell, Rect};
use crate::question::Points;
use crate::rules::Point;

const ANGLES: usize = 40;
const RADII: usize = 26;
/// The most square millimetres of ink in one place that may go unexplained.
const LEFT_OVER: f32 = 0.9;
/// A child's circle runs on past its start, and so this far outside itself.
const RUN_ON: f32 = 1.8;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Spot {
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
                |from: usize, to: usize| scores[from] - 0.07 * (from.abs_diff(to).pow(2)) as f32;
            let best = |to: usize| {
                (to.saturating_sub(3)..RADII.min(to + 4))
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

    /// Of the part that can be seen, in millimetres.
    fn length(&self) -> f32 {
        let inked = (0..ANGLES).filter(|angle| self.spots[*angle] == Spot::Ink);
        inked.map(|angle| self.radii[angle] * TAU / ANGLES as f32).sum()
    }

    fn mean_radius(&self) -> f32 {
        self.radii.iter().sum::<f32>() / ANGLES as f32
    }

    /// Much of a circle round a piece may lie on the piece itself.
    fn is_circle(&self, pitch: f32, has_piece: bool) -> bool {
        let twice = [self.spots, self.spots].concat();
        let gap = twice.split(|spot| *spot == Spot::Ink).map(<[Spot]>::len).max().unwrap_or(0);
        // Each ray says how far the middle of the circle is from the point, along it.
        let mean = self.mean_radius();
        let pulls = (0..ANGLES).map(|angle| {
            toward((0.0, 0.0), angle, 2.0 * (self.radii[angle] - mean) / ANGLES as f32)
        });
        let middle = pulls.fold((0.0, 0.0), |sum, pull| (sum.0 + pull.0, sum.1 + pull.1));
        let ink = self.count(Spot::Ink);
        ink >= ANGLES / 4
            && ink >= 2 * self.count(Spot::Paper)
            && gap
                < if has_piece && self.count(Spot::Paper) <= 1 {
                    ANGLES * 13 / 20
                } else {
                    ANGLES * 9 / 20
                }
            && distance(middle, (0.0, 0.0)) < 0.33 * pitch
    }

    /// Each unexplained pixel of ink near the circle, with its angle and how far outside the line it is.
    fn ink_near(&self, patch: &Patch, spots: &[Spot]) -> Vec<(usize, usize, f32)> {
        let near = patch.pixels(Rect::square(self.centre, 2.0 * (radius(RADII) + RUN_ON)));
        let placed = near.filter(|(at, _)| spots[*at] == Spot::Ink).map(|(at, (x, y))| {
            let turn = (y - self.centre.1).atan2(x - self.centre.0) / TAU + 1.0;
            let angle = (turn * ANGLES as f32).round() as usize % ANGLES;
            (at, angle, distance((x, y), self.centre) - self.radii[angle])
        });
        placed.filter(|it| it.2 < RUN_ON).collect()
    }

    /// Whether it is scribbled or crossed out: ink runs through its middle, or sticks out all round.
    /// A neighbour's circle does some of that too.
    fn is_cancelled(
        &self,
        patch: &Patch,
        spots: &[Spot],
        (own, usual): (f32, f32),
        is_alone: bool,
    ) -> bool {
        let (mut inside, mut outside) = (0.0, [0; 8]);
        for (at, angle, beyond) in self.ink_near(patch, spots) {
            match (patch.ink[at] > self.darkness / 2.0, beyond < 0.0) {
                (true, true) => inside += PIXEL_AREA,
                (true, false) => outside[angle * 8 / ANGLES] += 1,
                (false, _) => {}
            }
        }
        let sides = outside.iter().filter(|pixels| **pixels >= 2).count();
        let middle = (own - usual) / self.darkness;
        (middle > 0.15 && inside > 0.6)
            || (middle > 0.3 && self.mean_radius() > 1.7 + patch.blur)
            || (middle > 0.15 && inside > 0.05 && sides >= 1 && self.mean_radius() > 2.1)
            || (sides >= 5 && inside > 0.25)
            || (is_alone && ((sides >= 4 && inside > 0.3) || (sides >= 3 && middle > 0.12)))
    }

    /// Hides the ink from so far inside the circle's line to so far outside it.
    fn explain(&self, patch: &Patch, spots: &mut [Spot], inside: f32, outside: f32) {
        for (at, _, beyond) in self.ink_near(patch, spots) {
            if (-inside..outside).contains(&beyond) {
                spots[at] = Spot::Hidden;
            }
        }
    }
}

/// Whether a circle is too pale to count as ink. Those on the other side of thin paper are too.
fn has_pale_circle(patch: &Patch, cell: &Cell, spots: &[Spot], circled: &Points) -> bool {
    let spot = |(spot, ink): (&Spot, &f32)| {
        if *spot == Spot::Paper && *ink > patch.hint { Spot::Ink } else { *spot }
    };
    let pale = Vec::from_iter(spots.iter().zip(&patch.ink).map(spot));
    let is_apart = |point: &Point| {
        circled.iter().all(|it| distance(cell.point(*it), cell.point(*point)) > 1.2 * cell.pitch())
    };
    let is_circled = |point: Point| {
        ink_near(patch, &pale, cell.point(point)) > 2.0 * LEFT_OVER
            && Round::about(cell.point(point), patch, &pale).is_circle(cell.pitch(), false)
    };
    patch.ghost == 0.0 && Point::all().filter(is_apart).any(is_circled)
}

/// In square millimetres, as far as a circle round this place could reach.
fn ink_near(patch: &Patch, spots: &[Spot], centre: Xy) -> f32 {
    patch.pixels(Rect::square(centre, 11.0)).filter(|(at, _)| spots[*at] == Spot::Ink).count()
        as f32
        * PIXEL_AREA
}

/// `None` if it is doubtful. `has_tick` says that the child has answered in a box.
pub(super) fn circled(patch: &Patch, cell: &Cell, has_tick: bool) -> Option<Points> {
    let spot = |(ink, is_printed): (&f32, &bool)| match is_printed {
        true => Spot::Hidden,
        false if *ink > patch.trace => Spot::Ink,
        false => Spot::Paper,
    };
    let mut spots = Vec::from_iter(patch.ink.iter().zip(&patch.is_printed).map(spot));
    hide_dirt(patch, &mut spots);
    let inked =
        Point::all().filter(|point| ink_near(patch, &spots, cell.point(*point)) > LEFT_OVER);
    let mut rounds =
        Vec::from_iter(inked.map(|point| (point, Round::about(cell.point(point), patch, &spots))));
    // The plainest first: a point among circled neighbours has their ink round it too.
    rounds.sort_by_key(|(_, round)| 2 * round.count(Spot::Paper) + round.count(Spot::Hidden));
    let ink_left = |spots: &[Spot]| {
        spots.iter().filter(|spot| **spot == Spot::Ink).count() as f32 * PIXEL_AREA
    };
    let (all_ink, mut found) = (ink_left(&spots), Vec::<(Point, Round)>::new());
    for (point, _) in rounds.iter().filter(|(_, round)| round.count(Spot::Ink) >= ANGLES / 4) {
        let round = Round::about(cell.point(*point), patch, &spots);
        if round.is_circle(cell.pitch(), cell.exercise.position.at(*point).is_some()) {
            round.explain(patch, &mut spots, patch.blur + 0.2, patch.blur + 0.2);
            found.push((*point, round));
        }
    }
    // A child may ring the piece that is asked about, too. It is never among the answers.
    let subject = cell.questions[0].task.subject();
    if let Some(centre) = subject.map(|it| cell.point(it)).filter(|_| !found.is_empty()) {
        let ring = patch.pixels(Rect::square(centre, 12.0));
        ring.filter(|it| distance(it.1, centre) < 0.85 * cell.pitch())
            .for_each(|it| spots[it.0] = Spot::Hidden);
    }
    let has_only_subject = matches!(found[..], [(only, _)] if Some(only) == subject);
    found.retain(|(point, _)| Some(*point) != subject);
    let points: Points = found.iter().map(|(point, _)| *point).collect();
    // A tight circle round a piece, or among the lines in a palace's middle, shows only here and there.
    let is_hugged = |point: &Point| {
        let has_piece = cell.exercise.position.at(*point).is_some();
        let is_hub = point.file() == 4 && [1, 8].contains(&point.rank());
        if points.contains(point) || !(has_piece || is_hub) {
            return false;
        }
        let round = Round::about(cell.point(*point), patch, &spots);
        let (ink, paper) = (round.count(Spot::Ink), round.count(Spot::Paper));
        let least = match has_piece {
            true if subject == Some(*point) => 4,
            true => 8,
            false => 12,
        };
        ink >= least || (paper <= 2 && ink >= least / if has_piece { 2 } else { 4 })
    };
    let has_hugged = Point::all()
        .filter(|it| ink_near(patch, &spots, cell.point(*it)) > 0.1)
        .any(|it| is_hugged(&it));
    let crossings = crossings(patch, cell);
    let is_cancelled = |(point, round): &(Point, Round)| {
        let is_near = |it: &&Point| distance(cell.point(**it), round.centre) < 1.5 * cell.pitch();
        let is_alone = points.iter().filter(is_near).count() == 1;
        crossings.get(point).is_some_and(|it| round.is_cancelled(patch, &spots, *it, is_alone))
    };
    let has_cancelled = found.iter().any(is_cancelled);
    let is_dotted = |(point, (own, usual)): (&Point, &(f32, f32))| {
        !points.contains(point) && *own > 1.25 * usual + 0.12 * patch.pen
    };
    found.iter().for_each(|(_, round)| round.explain(patch, &mut spots, 1.3, RUN_ON));
    let length: f32 = found.iter().map(|(_, it)| it.length()).sum();
    let breadth = (all_ink - ink_left(&spots)) / length.max(1.0);
    // Few children leave a board blank, so less ink is enough to doubt that.
    let allowance =
        if found.is_empty() && !has_tick { 0.3 } else { (breadth / 0.7).max(1.0).powi(2) };
    let is_untidy = has_hugged
        || has_only_subject
        || has_stray(patch, cell, &spots, LEFT_OVER * allowance)
        || has_ink_among_spokes(patch, cell, &points)
        || has_cancelled
        || crossings.iter().any(is_dotted);
    let darkest = found.iter().map(|(_, it)| it.darkness).fold(0.0, f32::max);
    let has_faint = found.iter().any(|(_, it)| it.darkness < patch.firm.max(0.45 * darkest));
    let is_sharp = patch.blur < 1.15 && !patch.is_murky() && patch.shows_board(cell);
    let is_clear =
        is_sharp && !has_faint && !is_untidy && !has_pale_circle(patch, cell, &spots, &points);
    is_clear.then_some(points)
}
