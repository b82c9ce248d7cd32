//! Where a phone is held, and so which place on the desk each pixel sees.

use std::f32::consts::{FRAC_PI_2, PI};

use crate::chance::{Chance, Span};
use crate::paper::from_corner;
use crate::raster::Xy;
use crate::spread::Spread;

/// How far the paper rises from the desk.
pub struct Relief {
    size: Xy,
    wave: (Xy, f32, f32),
    curl: (usize, f32),
    /// A place on each, the way across it, and its height.
    creases: Vec<(Xy, Xy, f32)>,
}

impl Relief {
    /// `bend` is about the greatest height, in millimetres.
    pub fn any(size: Xy, bend: f32, creases: usize, chance: &mut Chance) -> Self {
        let crease = |index: usize| {
            let across = Xy::polar(1.0, (index + 1) as f32 * FRAC_PI_2 + chance.about(0.06));
            (size * 0.5 + across * chance.about(15.0), across, chance.about(5.0))
        };
        let creases = (0..creases).map(crease).collect();
        let way = Xy::polar(PI / chance.between(120.0, 260.0), chance.angle());
        let wave = (way, chance.angle(), bend * chance.between(0.2, 0.5));
        Self { size, wave, curl: (chance.below(4), bend * chance.between(0.3, 1.0)), creases }
    }

    pub fn height(&self, place: Xy) -> f32 {
        let ((way, phase, swell), (corner, lift)) = (self.wave, self.curl);
        let curled = (1.0 - from_corner(corner, self.size, place).length() / 110.0).max(0.0);
        let ridge = |(on, across, height): &(Xy, Xy, f32)| {
            height * (1.0 - (place - *on).dot(*across).abs() / 70.0).max(0.0).powi(2)
        };
        swell * (place.dot(way) + phase).sin()
            + lift * curled * curled
            + self.creases.iter().map(ridge).sum::<f32>()
    }
}

pub struct Pose {
    pub frame: Xy,
    /// In pixels.
    focal: f32,
    distance: f32,
    aim: Xy,
    roll: f32,
    tilt: f32,
    /// The way that the phone leans.
    lean: f32,
    barrel: f32,
}

pub struct Framing {
    /// The picture's longer side, in pixels.
    pub pixels: f32,
    /// The page's length over the frame's, before any tilt.
    pub fill: Span,
    /// The most, in degrees.
    pub tilt: f32,
}

impl Pose {
    /// A pose that shows the whole sheet; or, with a corner to lose, all but that corner's mark.
    pub fn any(
        framing: &Framing,
        (spread, relief): (&Spread, &Relief),
        lost: Option<(usize, &[Xy])>,
        chance: &mut Chance,
    ) -> Self {
        let (size, long) = (spread.size, framing.pixels);
        let inside = |corner, x, y| from_corner(corner, size, Xy(x, y));
        let (mut fill, mut tilt) = (chance.within(framing.fill), chance.between(0.0, framing.tilt));
        let (quarters, focal) = (chance.below(4), long * chance.between(0.72, 0.95));
        let frame = if quarters % 2 == 0 { Xy(long * 0.75, long) } else { Xy(long, long * 0.75) };
        let astray = if lost.is_some() { 150.0 } else { 50.0 };
        loop {
            for _ in 0..200 {
                let pose = Self {
                    frame,
                    focal,
                    distance: focal * size.1.max(size.0 / 0.75) / (fill * long),
                    aim: size * 0.5 + Xy(chance.about(astray), chance.about(astray)),
                    roll: quarters as f32 * FRAC_PI_2 + chance.about(0.4),
                    tilt: tilt.to_radians(),
                    lean: chance.angle(),
                    barrel: chance.about(0.05),
                };
                let edge = pose.edge(relief);
                let fits = if let Some((lost, boxes)) = lost {
                    let edge: Vec<Xy> =
                        edge.into_iter().map(|it| spread.sheets[0].0.in_print(it)).collect();
                    let shows = |corner, x, y| encloses(&edge, inside(corner, x, y));
                    !shows(lost, 12.5, 12.5)
                        && [(7.0, 22.0), (31.0, 22.0), (7.0, 47.0)]
                            .iter()
                            .all(|it| shows(lost, it.0, it.1))
                        && (0..4).all(|corner| corner == lost || shows(corner, 7.0, 7.0))
                        && boxes.iter().all(|it| encloses(&edge, *it))
                } else {
                    (0..4).all(|corner| encloses(&edge, inside(corner, 0.0, 0.0)))
                };
                if fits {
                    return pose;
                }
            }
            // The teacher steps back, and straightens up.
            (fill, tilt) = ((fill * 0.98).max(framing.fill.0), tilt * 0.97);
        }
    }

    /// Pixels to a millimetre, in the middle of the picture.
    pub fn per_mm(&self) -> f32 {
        self.focal / self.distance
    }

    pub fn sees(&self, pixel: Xy, relief: &Relief) -> Xy {
        let ray = (pixel - self.frame * 0.5) * (1.0 / self.focal);
        let Xy(x, y) = (ray * (1.0 + self.barrel * ray.dot(ray))).turned(self.roll - self.lean);
        let (sin, cos) = self.tilt.sin_cos();
        let (forward, down) = (y * cos + sin, cos - y * sin);
        let meets = |height: f32| {
            let far = (self.distance * cos - height) / down;
            self.aim + Xy(x * far, forward * far - self.distance * sin).turned(self.lean)
        };
        meets(relief.height(meets(0.0)))
    }

    /// The frame's outline on the desk.
    fn edge(&self, relief: &Relief) -> Vec<Xy> {
        let Xy(width, height) = self.frame;
        let corners = [Xy(0.0, 0.0), Xy(width, 0.0), self.frame, Xy(0.0, height), Xy(0.0, 0.0)];
        let along = |step: usize| {
            let (from, to) = (corners[step / 6], corners[step / 6 + 1]);
            self.sees(from + (to - from) * ((step % 6) as f32 / 6.0), relief)
        };
        (0..24).map(along).collect()
    }
}

fn encloses(outline: &[Xy], Xy(x, y): Xy) -> bool {
    let crosses = |(a, b): &(&Xy, &Xy)| {
        (a.1 > y) != (b.1 > y) && x < a.0 + (b.0 - a.0) * (y - a.1) / (b.1 - a.1)
    };
    outline.iter().zip(outline.iter().cycle().skip(1)).filter(crosses).count() % 2 == 1
}
