//! Pictures as planes of brightness from 0 to 1, and the filters that every device shares.

use std::ops::{Add, Mul, Sub};

use crate::chance::Chance;

/// A place or a step: millimetres on paper, pixels in a picture.
#[derive(Clone, Copy)]
pub struct Xy(pub f32, pub f32);

impl Xy {
    pub fn polar(length: f32, angle: f32) -> Self {
        Self(length * angle.cos(), length * angle.sin())
    }

    pub fn turned(self, angle: f32) -> Self {
        let (sin, cos) = angle.sin_cos();
        Self(self.0 * cos - self.1 * sin, self.0 * sin + self.1 * cos)
    }

    pub fn dot(self, other: Self) -> f32 {
        self.0 * other.0 + self.1 * other.1
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }
}

impl Add for Xy {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Xy {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<f32> for Xy {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

pub fn luma([red, green, blue]: [f32; 3]) -> f32 {
    0.3 * red + 0.59 * green + 0.11 * blue
}

#[derive(Clone)]
pub struct Raster {
    pub width: usize,
    pub height: usize,
    pub per_mm: f32,
    /// One for grey, three for colour.
    pub planes: Vec<Vec<f32>>,
}

impl Raster {
    pub fn millimetres(&self) -> Xy {
        Xy(self.width as f32, self.height as f32) * (1.0 / self.per_mm)
    }

    /// A colour as this picture's planes hold it.
    pub fn tones(&self, colour: [f32; 3]) -> [f32; 3] {
        if self.planes.len() == 1 { [luma(colour); 3] } else { colour }
    }

    /// The colour at a place in millimetres, which is white beyond the edge.
    #[inline]
    pub fn at(&self, place: Xy) -> [f32; 3] {
        let (x, y) = (place.0 * self.per_mm - 0.5, place.1 * self.per_mm - 0.5);
        let (column, row) = (x as u32 as usize, y as u32 as usize);
        if x < 0.0 || y < 0.0 || column + 1 >= self.width || row + 1 >= self.height {
            return [1.0; 3];
        }
        let (across, down, index) = (x - column as f32, y - row as f32, row * self.width + column);
        let sample = |plane: &[f32]| {
            let along = |index: usize| plane[index] + (plane[index + 1] - plane[index]) * across;
            along(index) * (1.0 - down) + along(index + self.width) * down
        };
        match self.planes.as_slice() {
            [red, green, blue] => [sample(red), sample(green), sample(blue)],
            planes => [sample(&planes[0]); 3],
        }
    }

    /// Recolours a rectangle in millimetres. `paint` gives a colour and how much of it covers.
    pub fn paint(&mut self, from: Xy, to: Xy, paint: impl Fn(Xy) -> ([f32; 3], f32)) {
        let (from, to) = (from * self.per_mm, to * self.per_mm);
        for row in from.1 as usize..(to.1 as usize + 1).min(self.height) {
            for column in from.0 as usize..(to.0 as usize + 1).min(self.width) {
                let place = Xy(column as f32 + 0.5, row as f32 + 0.5) * (1.0 / self.per_mm);
                let (colour, cover) = paint(place);
                let tones = self.tones(colour);
                for (plane, tone) in self.planes.iter_mut().zip(tones) {
                    let value = &mut plane[row * self.width + column];
                    *value += (tone - *value) * cover.clamp(0.0, 1.0);
                }
            }
        }
    }

    pub fn map(&mut self, change: impl Fn(f32) -> f32) {
        for plane in &mut self.planes {
            plane.iter_mut().for_each(|value| *value = change(*value));
        }
    }

    /// A Gaussian blur, with its deviations across and down in pixels.
    pub fn blur(&mut self, across: f32, down: f32) {
        let (across, down, width) = (kernel(across), kernel(down), self.width);
        let add = |sums: &mut [f32], values: &[f32], weight: f32| {
            sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += weight * value);
        };
        let (reach, mut line) = (across.len() / 2, vec![0.0; width + across.len()]);
        let mut blurred = vec![0.0; width * self.height];
        for plane in &mut self.planes {
            for (row, out) in blurred.chunks_mut(width).enumerate() {
                line.fill(0.0);
                for (tap, weight) in down.iter().enumerate() {
                    let source = (row + tap).saturating_sub(down.len() / 2).min(self.height - 1);
                    add(&mut line[reach..], &plane[source * width..][..width], *weight);
                }
                let (first, last) = (line[reach], line[reach + width - 1]);
                line[..reach].fill(first);
                line[reach + width..].fill(last);
                out.fill(0.0);
                for (tap, weight) in across.iter().enumerate() {
                    add(out, &line[tap..], *weight);
                }
            }
            std::mem::swap(plane, &mut blurred);
        }
    }

    /// An unsharp mask, which leaves a pale halo beside each line.
    pub fn sharpen(&mut self, radius: f32, amount: f32) {
        let mut soft = self.clone();
        soft.blur(radius, radius);
        for (plane, soft) in self.planes.iter_mut().zip(&soft.planes) {
            plane.iter_mut().zip(soft).for_each(|(value, soft)| *value += amount * (*value - soft));
        }
    }

    /// Noise that is mostly shared by the colours, as a camera's is once it has been processed.
    pub fn add_noise(&mut self, deviation: f32, chance: &mut Chance) {
        const STARTS: usize = 1 << 16;
        let noise: Vec<f32> =
            (0..STARTS + self.width).map(|_| chance.normal() * deviation).collect();
        for row in 0..self.height {
            let shared = &noise[chance.below(STARTS)..];
            for plane in &mut self.planes {
                let (line, own) = (&mut plane[row * self.width..], &noise[chance.below(STARTS)..]);
                for ((value, shared), own) in line[..self.width].iter_mut().zip(shared).zip(own) {
                    *value += 0.87 * shared + 0.5 * own;
                }
            }
        }
    }
}

fn kernel(deviation: f32) -> Vec<f32> {
    let reach = (deviation * 2.5).ceil() as i32;
    let bell = |tap: i32| (-0.5 * (tap as f32 / deviation).powi(2)).exp();
    let total: f32 = (-reach..=reach).map(bell).sum();
    (-reach..=reach).map(|tap| bell(tap) / total).collect()
}
