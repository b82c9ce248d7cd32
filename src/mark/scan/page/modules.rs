//! The modules of a QR code whose size and place are roughly known. Its three finders are matched
//! whole, and the blur between its modules is undone, where a search for sharp edges finds nothing.

use rxing::common::BitMatrix;

use super::{Xy, quantile};

/// Every stamp has the smallest code.
pub(super) const ACROSS: usize = 21;
/// The middles of the finders, in modules: top left, top right, bottom left.
const FINDERS: [Xy; 3] = [(3.5, 3.5), (17.5, 3.5), (3.5, 17.5)];
/// A finder's darkness by the distance from its middle, with some blur, out to the white round it.
const FINDER: [f32; 5] = [1.0, 0.85, 0.35, 0.7, 0.15];

/// Where the modules lie: the places of the three finders, and of where a fourth would be.
#[derive(Clone, Copy)]
pub(super) struct Lattice([Xy; 4]);

/// How well some darknesses follow a pattern, from -1 to 1.
fn likeness(pairs: impl Iterator<Item = (f32, f32)>) -> f32 {
    let mut sums = [0.0_f32; 6];
    for (seen, meant) in pairs {
        let terms = [1.0, seen, meant, seen * seen, meant * meant, seen * meant];
        sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
    }
    let [count, seen, meant, seen_squared, meant_squared, product] = sums;
    let spread = (seen_squared - seen * seen / count) * (meant_squared - meant * meant / count);
    (product - seen * meant / count) / spread.max(1e-6).sqrt()
}

impl Lattice {
    /// Round `middle`, with modules of this width and height, and turned by this sine and cosine.
    /// A mirrored one has a width below 0.
    pub(super) fn upright((x, y): Xy, width: f32, height: f32, (sine, cosine): Xy) -> Self {
        let corners = [(-7.0, -7.0), (7.0, -7.0), (-7.0, 7.0), (7.0, 7.0)];
        Self(corners.map(|(right, down): Xy| {
            let across = right * width;
            let along = down * height;
            (x + across * cosine - along * sine, y + across * sine + along * cosine)
        }))
    }

    pub(super) fn finders(self) -> [Xy; 3] {
        [self.0[0], self.0[1], self.0[2]]
    }

    fn at(self, (column, row): Xy) -> Xy {
        let between =
            |a: Xy, b: Xy, share: f32| (a.0 + share * (b.0 - a.0), a.1 + share * (b.1 - a.1));
        let [top_left, top_right, bottom_left, bottom_right] = self.0;
        let across = (column - 3.5) / 14.0;
        let top = between(top_left, top_right, across);
        between(top, between(bottom_left, bottom_right, across), (row - 3.5) / 14.0)
    }

    /// How much the likeliest place near a finder's own looks like one, and that place. It tries
    /// `steps` each way, with `density` steps to a module.
    fn likeliest_near(
        self,
        (column, row): Xy,
        (steps, density): (usize, usize),
        darkness: &impl Fn(Xy) -> f32,
    ) -> (f32, Xy) {
        // Neighbouring tries share most of their places, so each is looked at once.
        let reach = steps + 4 * density;
        let across = 2 * reach + 1;
        let offset = |index: usize| (index as f32 - reach as f32) / density as f32;
        let place = |at: usize| self.at((column + offset(at % across), row + offset(at / across)));
        let seen = Vec::from_iter((0..across * across).map(|at| darkness(place(at))));
        let pattern: [(usize, f32); 81] = std::array::from_fn(|at| {
            let (right, down) = (at % 9, at / 9);
            (density * (down * across + right), FINDER[right.abs_diff(4).max(down.abs_diff(4))])
        });
        let score = |corner: usize| {
            (likeness(pattern.iter().map(|(at, meant)| (seen[corner + at], *meant))), corner)
        };
        let corners = (0..=2 * steps)
            .flat_map(|down| (0..=2 * steps).map(move |right| down * across + right));
        let (best, corner) =
            corners.map(score).max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
        (best, place(corner + 4 * density * (across + 1)))
    }

    /// With each finder moved to its likeliest place, and the worst of their likenesses.
    fn with_finders_found(
        self,
        tries: (usize, usize),
        darkness: &impl Fn(Xy) -> f32,
    ) -> (Self, f32) {
        let found = FINDERS.map(|finder| self.likeliest_near(finder, tries, darkness));
        let [first, right, below] = found.map(|it| it.1);
        let fourth = (right.0 + below.0 - first.0, right.1 + below.1 - first.1);
        (Self([first, right, below, fourth]), found.iter().map(|it| it.0).fold(1.0, f32::min))
    }

    /// `None` if there are no three finders near.
    pub(super) fn fitted(self, darkness: &impl Fn(Xy) -> f32) -> Option<Self> {
        let (rough, _) =
            Some(self.with_finders_found((10, 2), darkness)).filter(|it| it.1 > 0.35)?;
        let (closer, _) = rough.with_finders_found((2, 3), darkness);
        let (fitted, _) =
            Some(closer.with_finders_found((2, 7), darkness)).filter(|it| it.1 > 0.55)?;
        // A tilt moves the fourth corner. Modules differ most where each is seen at its middle.
        let shifts = (-4..=4)
            .flat_map(|down| (-4..=4).map(move |right| (0.2 * right as f32, 0.2 * down as f32)));
        let moved = shifts.map(|(right, down)| {
            let [first, second, third] = fitted.finders();
            Self([first, second, third, fitted.at((17.5 + right, 17.5 + down))])
        });
        let scored = moved.map(|it| (contrast(&it.darknesses(darkness)), it));
        scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
    }

    fn darknesses(self, darkness: &impl Fn(Xy) -> f32) -> Vec<f32> {
        let middle = |at: usize| ((at % ACROSS) as f32 + 0.5, (at / ACROSS) as f32 + 0.5);
        (0..ACROSS * ACROSS).map(|at| darkness(self.at(middle(at)))).collect()
    }

    /// The ways to read the modules: for more and more blur, and for even, heavy and faint printing.
    pub(super) fn readings(self, darkness: &impl Fn(Xy) -> f32) -> impl Iterator<Item = BitMatrix> {
        // What shows through from the back of the paper is paler than this.
        const LEAST_BLACK: f32 = 0.3;
        let black = quantile(FINDERS.map(|it| darkness(self.at(it))), 0.5);
        let seen = Vec::from_iter(self.darknesses(darkness).into_iter().map(|it| it / black));
        let blurs = [0.1, 0.18, 0.24, 0.29].into_iter().filter(move |_| black > LEAST_BLACK);
        blurs.flat_map(move |blur| {
            let sharp = unblurred(&seen, blur);
            [0.5, 0.68, 0.32].into_iter().filter_map(move |threshold| {
                let mut bits = BitMatrix::new(ACROSS as u32, ACROSS as u32).ok()?;
                let dark = (0..sharp.len()).filter(|at| sharp[*at] > threshold);
                dark.for_each(|at| bits.set((at % ACROSS) as u32, (at / ACROSS) as u32));
                Some(bits)
            })
        })
    }
}

fn contrast(modules: &[f32]) -> f32 {
    let step =
        |by: usize| modules.iter().zip(&modules[by..]).map(|(a, b)| (a - b).powi(2)).sum::<f32>();
    step(1) + step(ACROSS)
}

/// Each module with this share of each neighbour's darkness. There is white paper all round.
fn blurred(modules: &[f32], share: f32) -> Vec<f32> {
    let along = |modules: &[f32], by: usize| {
        let spread = |at: usize| {
            let place = at / by % ACROSS;
            let before = if place > 0 { modules[at - by] } else { 0.0 };
            let after = if place + 1 < ACROSS { modules[at + by] } else { 0.0 };
            modules[at] + share * (before + after - 2.0 * modules[at])
        };
        Vec::from_iter((0..modules.len()).map(spread))
    };
    along(&along(modules, 1), ACROSS)
}

/// The modules, each between white and black, whose blur comes nearest to what was seen.
fn unblurred(seen: &[f32], share: f32) -> Vec<f32> {
    let mut guess = Vec::from_iter(seen.iter().map(|it| it.clamp(0.0, 1.0)));
    for _ in 0..60 {
        let errors =
            Vec::from_iter(seen.iter().zip(blurred(&guess, share)).map(|(seen, made)| seen - made));
        for (module, push) in guess.iter_mut().zip(blurred(&errors, share)) {
            *module = (*module + 1.8 * push).clamp(0.0, 1.0);
        }
    }
    guess
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn modules_that_blur_has_run_together_come_apart() {
        let is_dark = |at: usize| crc32fast::hash(&at.to_le_bytes()) % 7 < 3;
        let printed = Vec::from_iter((0..ACROSS * ACROSS).map(|at| f32::from(is_dark(at))));
        let wrong =
            |seen: &[f32]| (0..seen.len()).filter(|at| (seen[*at] > 0.5) != is_dark(*at)).count();
        let seen = blurred(&printed, 0.24);
        assert!(wrong(&seen) > 40);
        // The code's own error correction does the rest.
        assert!(wrong(&unblurred(&seen, 0.24)) < 15);
    }
}
