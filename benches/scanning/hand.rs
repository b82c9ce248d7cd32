//! The shapes that a child's hand makes.

use std::f32::consts::TAU;

use crate::chance::{Chance, mottle};
use crate::ink::{Pen, Stroke};
use crate::raster::Xy;
use crate::shapes;

/// How far a clean mark may go beyond its box, in millimetres.
const MOST_SPILL: f32 = 3.0;
const STEP: f32 = 0.3;
const SHAPES: [&str; 7] = ["tick", "tick", "tick", "cross", "cross", "slash", "fill"];

pub struct Hand {
    pub pen: Pen,
    habit: &'static str,
    /// From 0, neat, to 1.
    mess: f32,
    size: f32,
    slant: f32,
    left_handed: bool,
}

impl Hand {
    pub fn any(chance: &mut Chance) -> Self {
        Self {
            pen: Pen::any(chance),
            habit: chance.pick(&SHAPES),
            mess: chance.between(0.35, 1.0),
            size: chance.between(0.0, 1.0),
            slant: chance.about(0.25),
            left_handed: chance.odds(0.1),
        }
    }

    /// A shaky line through some corners.
    pub fn line(&self, corners: &[Xy], chance: &mut Chance) -> Stroke {
        let (seed, mut travelled, mut stroke) = (chance.bits(), 0.0, Vec::new());
        for ends in corners.windows(2) {
            let along = ends[1] - ends[0];
            let bow = Xy(along.1, -along.0) * chance.about(0.08);
            let steps = (along.length() / STEP).ceil().max(1.0);
            for step in 0..=steps as usize {
                let part = step as f32 / steps;
                let shake = |row| (mottle(seed, travelled / 1.8, row) - 0.5) * 0.5 * self.mess;
                let bowed = ends[0] + along * part + bow * (4.0 * part * (1.0 - part));
                stroke.push(bowed + Xy(shake(0.0), shake(9.0)));
                travelled += STEP;
            }
        }
        stroke
    }

    /// A clean mark for a box, and its name.
    pub fn mark(&self, centre: Xy, side: f32, chance: &mut Chance) -> (&'static str, Vec<Stroke>) {
        let shape = if chance.odds(0.9) { self.habit } else { chance.pick(&SHAPES) };
        (shape, self.shape(shape, centre, side, chance))
    }

    pub fn shape(&self, shape: &str, centre: Xy, side: f32, chance: &mut Chance) -> Vec<Stroke> {
        let mut half = side / 2.0 * (0.6 + 0.85 * self.size + chance.about(0.15));
        let peoples = shapes::drawn(shape, chance);
        let is_made_up = peoples.is_none();
        let paths = match shape {
            _ if !is_made_up => peoples.unwrap_or_default(),
            "tick" => vec![vec![Xy(-0.8, 0.0), Xy(-0.25, 0.7), Xy(1.1, -1.15)]],
            "cross" => vec![vec![Xy(-0.9, -0.9), Xy(0.9, 0.9)], vec![Xy(0.9, -0.9), Xy(-0.9, 0.9)]],
            "slash" => vec![vec![Xy(-0.9, 1.0), Xy(0.9, -1.0)]],
            _ => {
                half = side / 2.0 * (0.75 + 0.5 * self.size);
                let turns = 7 + chance.below(14);
                let corner = |turn: usize| {
                    let down = 2.0 * turn as f32 / turns as f32 - 1.0;
                    Xy([-1.0, 1.0][turn % 2], down * 0.9 + [0.12, -0.12][turn % 2])
                };
                vec![(0..=turns).map(corner).collect()]
            }
        };
        let middle = Xy::polar(chance.between(0.0, 1.7) * self.mess, chance.angle());
        let (slant, limit) = (self.slant + chance.about(0.2), side / 2.0 + MOST_SPILL - 0.3);
        let mirror = if self.left_handed { -1.0 } else { 1.0 };
        let draw = |path: Vec<Xy>| {
            let place = |corner: Xy| {
                let astray = if is_made_up { 0.17 } else { 0.0 };
                let corner =
                    Xy(corner.0 * mirror + chance.about(astray), corner.1 + chance.about(astray));
                let Xy(x, y) = middle + corner.turned(slant) * half;
                centre + Xy(x.clamp(-limit, limit), y.clamp(-limit, limit))
            };
            let corners: Vec<Xy> = path.into_iter().map(place).collect();
            self.line(&corners, chance)
        };
        paths.into_iter().map(draw).collect()
    }

    /// A circle round a point, or round the piece on it, where lines are `gap` apart.
    pub fn circle(&self, centre: Xy, gap: f32, piece: bool, chance: &mut Chance) -> Vec<Stroke> {
        let size = (self.size + chance.about(0.3)).clamp(0.0, 1.0);
        let (radius, astray) =
            if piece { (0.55 + 0.13 * size, 0.11) } else { (0.25 + 0.33 * size, 0.1 + 0.1 * size) };
        let astray = Xy::polar(chance.between(0.0, astray) * gap * self.mess, chance.angle());
        let Some(strokes) = shapes::drawn("circle", chance) else {
            return vec![self.ring(centre + astray, radius * gap, chance)];
        };
        let place = |path: Vec<Xy>| {
            Vec::from_iter(path.into_iter().map(|it| centre + astray + it * (radius * gap)))
        };
        strokes.into_iter().map(|path| self.line(&place(path), chance)).collect()
    }

    /// Oval and wobbly, and left open or run over.
    pub fn ring(&self, centre: Xy, radius: f32, chance: &mut Chance) -> Stroke {
        let (start, axis, seed) = (chance.angle(), chance.angle(), chance.bits());
        let oval = chance.between(0.08, 1.0 / radius.max(3.3)) * self.mess;
        let (turns, spiral) = (chance.between(0.85, 1.3), chance.about(0.22) * self.mess);
        let steps = (turns * TAU * radius / STEP) as usize;
        let place = |step: usize| {
            let part = step as f32 / steps as f32;
            let angle = start + part * turns * TAU * if self.left_handed { 1.0 } else { -1.0 };
            let wobble =
                (mottle(seed, part * 8.0, 0.0) - 0.5) * (0.3 * radius).min(1.1) * self.mess;
            let stretch = 1.0 + oval * (2.0 * (angle - axis)).cos() + spiral * (part - 0.5);
            centre + Xy::polar(radius * stretch + wobble, angle)
        };
        (0..=steps).map(place).collect()
    }

    /// To and fro over a mistake.
    pub fn scribble(&self, centre: Xy, half: f32, chance: &mut Chance) -> Stroke {
        let (turns, angle) = (6 + chance.below(9), chance.angle());
        let corner = |turn: usize| {
            let across = [-1.0, 1.0][turn % 2] * chance.between(0.7, 1.15);
            centre + Xy(across, 1.7 * (turn as f32 / turns as f32 - 0.5)).turned(angle) * half
        };
        let corners: Vec<Xy> = (0..=turns).map(corner).collect();
        self.line(&corners, chance)
    }

    /// A slip of the pen, too long to be taken for a slash.
    pub fn stray(&self, near: Xy, chance: &mut Chance) -> Stroke {
        let (through, angle) = (near + Xy::polar(2.0, chance.angle()), chance.angle());
        let mut end = |sign: f32| through + Xy::polar(sign * chance.between(8.0, 14.0), angle);
        let corners = [end(-1.0), through, end(1.0)];
        self.line(&corners, chance)
    }
}
