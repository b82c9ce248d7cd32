//! Seeded numbers and noise, so that a seed always makes the same pile.

use std::f32::consts::TAU;

pub type Span = (f32, f32);

pub struct Chance(u64);

fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

fn fraction(bits: u64) -> f32 {
    (bits >> 40) as f32 / (1 << 24) as f32
}

impl Chance {
    /// Each name has a stream of its own, whichever thread asks first.
    pub fn new(seed: u64, name: &str) -> Self {
        Self(name.bytes().fold(mix(seed), |state, byte| mix(state ^ u64::from(byte))))
    }

    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        mix(self.0)
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * fraction(self.bits())
    }

    pub fn within(&mut self, (low, high): Span) -> f32 {
        self.between(low, high)
    }

    pub fn about(&mut self, reach: f32) -> f32 {
        self.between(-reach, reach)
    }

    pub fn angle(&mut self) -> f32 {
        self.between(0.0, TAU)
    }

    pub fn odds(&mut self, share: f32) -> bool {
        fraction(self.bits()) < share
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.bits() % bound as u64) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// Nearly Gaussian, with a deviation of 1.
    pub fn normal(&mut self) -> f32 {
        (0..4).map(|_| self.about(0.866)).sum()
    }
}

/// Smooth noise from 0 to 1, with features one unit apart.
pub fn mottle(seed: u64, x: f32, y: f32) -> f32 {
    // Shifted to be positive, where a cast rounds down.
    let (x, y) = (x + 4096.0, y + 4096.0);
    let (column, row) = (x as u32, y as u32);
    let ease = |part: f32| part * part * (3.0 - 2.0 * part);
    let (across, down) = (ease(x - column as f32), ease(y - row as f32));
    let at = |column, row| fraction(mix(seed ^ (u64::from(column) << 32 | u64::from(row))));
    let along = |row| at(column, row) * (1.0 - across) + at(column + 1, row) * across;
    along(row) * (1.0 - down) + along(row + 1) * down
}
