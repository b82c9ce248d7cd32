//! From a place on the page to its place in the picture: a flat sheet in perspective, corrected
//! near each known place for the way that the paper bends.

use super::Xy;
use crate::sheet::grid::Rect;

/// A place on the page, in millimetres, and where it is in the picture.
pub(super) type Anchor = (Xy, Xy);

pub(super) struct Mapping {
    flat: [f64; 8],
    /// Each anchor, and by how many pixels `flat` misses it.
    misses: Vec<Anchor>,
}

/// Least squares, by the normal equations.
struct LeastSquares<const N: usize>([[f64; N]; N], [f64; N]);

impl<const N: usize> LeastSquares<N> {
    /// `reluctance` pulls each unknown toward 0.
    fn new(reluctance: [f64; N]) -> Self {
        Self(
            std::array::from_fn(|row| {
                std::array::from_fn(|at| if at == row { reluctance[at] } else { 0.0 })
            }),
            [0.0; N],
        )
    }

    fn add(&mut self, terms: [f64; N], value: f64, weight: f64) {
        for (row, term) in terms.iter().enumerate() {
            self.0[row]
                .iter_mut()
                .zip(terms)
                .for_each(|(sum, other)| *sum += weight * term * other);
            self.1[row] += weight * term * value;
        }
    }

    fn solve(self) -> [f64; N] {
        let Self(mut rows, mut values) = self;
        for pivot in 0..N {
            let pivot_row = rows[pivot];
            let pivot_value = values[pivot];
            for row in (0..N).filter(|row| *row != pivot) {
                let factor = rows[row][pivot] / pivot_row[pivot];
                rows[row].iter_mut().zip(pivot_row).for_each(|(own, other)| *own -= factor * other);
                values[row] -= factor * pivot_value;
            }
        }
        std::array::from_fn(|at| values[at] / rows[at][at])
    }
}

/// Near 1 in size, which keeps the sums exact.
fn scaled((x, y): Xy) -> (f64, f64) {
    (f64::from(x) / 100.0 - 1.0, f64::from(y) / 100.0 - 1.5)
}

impl Mapping {
    /// Needs three anchors that are not in a line. Few and close ones give no perspective.
    pub(super) fn through(anchors: &[Anchor]) -> Self {
        let mut fit = LeastSquares::new([0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 3e-4, 3e-4]);
        for (page, picture) in anchors {
            let (x, y) = scaled(*page);
            let u = f64::from(picture.0) / 1e3;
            let v = f64::from(picture.1) / 1e3;
            fit.add([x, y, 1.0, 0.0, 0.0, 0.0, -u * x, -u * y], u, 1.0);
            fit.add([0.0, 0.0, 0.0, x, y, 1.0, -v * x, -v * y], v, 1.0);
        }
        let flat = Self { flat: fit.solve(), misses: Vec::new() };
        let miss = |(page, (u, v)): &Anchor| {
            (*page, (u - flat.flat_at(*page).0, v - flat.flat_at(*page).1))
        };
        Self { misses: anchors.iter().map(miss).collect(), ..flat }
    }

    fn flat_at(&self, place: Xy) -> Xy {
        let (x, y) = scaled(place);
        let [a, b, c, d, e, f, g, h] = self.flat;
        let depth = (g * x + h * y + 1.0) / 1e3;
        (((a * x + b * y + c) / depth) as f32, ((d * x + e * y + f) / depth) as f32)
    }

    /// The worst of the anchors' misses, in pixels.
    pub(super) fn strain(&self) -> f32 {
        self.misses.iter().map(|(_, (u, v))| u.hypot(*v)).fold(0.0, f32::max)
    }

    pub(super) fn at(&self, place: Xy) -> Xy {
        const NEAR: f32 = 14.0;
        let offset = |page: &Xy| ((page.0 - place.0) / NEAR, (page.1 - place.1) / NEAR);
        let weight = |(dx, dy): Xy| f64::from(1.0 + dx * dx + dy * dy).powi(-4);
        let weights = Vec::from_iter(self.misses.iter().map(|(page, _)| weight(offset(page))));
        let total: f64 = weights.iter().sum();
        // Far from every anchor, a slope is not to be trusted.
        let stiffness = 0.03 * total + 1e-4;
        let mut fits = [(); 2].map(|()| LeastSquares::new([1e-9, stiffness, stiffness]));
        let weighted = self.misses.iter().zip(weights);
        for ((page, (u, v)), weight) in weighted.filter(|it| it.1 > 1e-5 * total) {
            let (dx, dy) = offset(page);
            for (fit, miss) in fits.iter_mut().zip([u, v]) {
                fit.add([1.0, dx.into(), dy.into()], f64::from(*miss), weight);
            }
        }
        let [across, down] = fits.map(|fit| fit.solve()[0] as f32);
        let (u, v) = self.flat_at(place);
        (u + across, v + down)
    }

    /// A quick mapping that holds near one place, from offsets from it.
    pub(super) fn near(&self, (x, y): Xy) -> impl Fn(Xy) -> Xy + use<> {
        let middle = self.at((x, y));
        let step = 8.0;
        let slope = |dx: f32, dy: f32| {
            let before = self.at((x - dx, y - dy));
            let after = self.at((x + dx, y + dy));
            ((after.0 - before.0) / 2.0 / step, (after.1 - before.1) / 2.0 / step)
        };
        let right = slope(step, 0.0);
        let down = slope(0.0, step);
        move |(dx, dy)| {
            (middle.0 + dx * right.0 + dy * down.0, middle.1 + dx * right.1 + dy * down.1)
        }
    }

    /// A quick mapping that holds all over one part of the page.
    pub(super) fn over(&self, area: Rect) -> Mesh {
        let columns = (area.w / MESH) as usize + 2;
        let rows = (area.h / MESH) as usize + 2;
        let node = |at: usize| {
            self.at((area.x + (at % columns) as f32 * MESH, area.y + (at / columns) as f32 * MESH))
        };
        Mesh { area, columns, nodes: (0..columns * rows).map(node).collect() }
    }
}

/// In millimetres, between two nodes.
const MESH: f32 = 6.0;

pub(super) struct Mesh {
    pub(super) area: Rect,
    columns: usize,
    nodes: Vec<Xy>,
}

impl Mesh {
    /// The place must be within the area.
    pub(super) fn at(&self, (x, y): Xy) -> Xy {
        let between =
            |a: Xy, b: Xy, share: f32| (a.0 + share * (b.0 - a.0), a.1 + share * (b.1 - a.1));
        let x = (x - self.area.x) * (1.0 / MESH);
        let y = (y - self.area.y) * (1.0 / MESH);
        let column = x as i32;
        let row = y as i32;
        let along = |at: usize| between(self.nodes[at], self.nodes[at + 1], x - column as f32);
        let at = row as usize * self.columns + column as usize;
        between(along(at), along(at + self.columns), y - row as f32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A page that leans away from the camera, at about 8 pixels a millimetre.
    fn photographed((x, y): Xy) -> Xy {
        let depth = 1.0 + 0.0004 * x + 0.0008 * y;
        ((200.0 + 8.0 * x - 0.5 * y) / depth, (300.0 + 0.5 * x + 8.0 * y) / depth)
    }

    fn anchors(seen: impl Fn(Xy) -> Xy) -> Vec<Anchor> {
        let places = (1..10).flat_map(|x| (1..14).map(move |y| (20.0 * x as f32, 20.0 * y as f32)));
        places.map(|place| (place, seen(place))).collect()
    }

    fn miss(found: Xy, truth: Xy) -> f32 {
        (found.0 - truth.0).hypot(found.1 - truth.1)
    }

    #[test]
    fn a_place_between_the_anchors_of_a_tilted_page_is_found_within_a_pixel() {
        let mapping = Mapping::through(&anchors(photographed));
        assert!(miss(mapping.at((93.0, 151.0)), photographed((93.0, 151.0))) < 1.0);
        assert!(mapping.strain() < 1.0);
    }

    #[test]
    fn a_bulge_in_the_paper_is_followed() {
        let bent = |place: Xy| {
            let (u, v) = photographed(place);
            (u, v + 12.0 * (place.0 / 210.0 * std::f32::consts::PI).sin())
        };
        let mapping = Mapping::through(&anchors(bent));
        assert!(miss(mapping.at((110.0, 150.0)), bent((110.0, 150.0))) < 1.0);
        assert!(mapping.strain() > 3.0);
    }
}
