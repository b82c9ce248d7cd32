//! A small convolutional network that looks at each point of a board. `tools/training/train.py` makes its
//! weights, and the two must agree on the layers.

use std::sync::LazyLock;

use ndarray::{Array2, ArrayView2};

/// Each layer's outputs, size and stride.
const LAYERS: [(usize, usize, usize); 7] =
    [(16, 4, 2), (24, 3, 2), (24, 3, 1), (48, 3, 2), (48, 3, 1), (96, 3, 3), (4, 1, 1)];

/// Pixels between two lines, and round the board, of the picture that it takes.
pub(super) const GAP: u32 = 24;
pub(super) const MARGIN: u32 = 28;

/// How many pixels that picture has across so many lines.
pub(super) fn pixels_for(lines: i32) -> u32 {
    (lines as u32 - 1) * GAP + 2 * MARGIN
}

/// What it makes of one point. Whatever chance is left over is that of some other mark.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub(super) empty: f32,
    pub(super) circled: f32,
    /// A circle's darkness times its stroke's width in millimetres.
    pub(super) weight: f32,
}

/// A picture with several numbers at each pixel, row by row.
struct Planes {
    width: usize,
    depth: usize,
    values: Vec<f32>,
}

struct Layer {
    size: usize,
    stride: usize,
    weights: Array2<f32>,
    biases: Vec<f32>,
}

static NETWORK: LazyLock<Vec<Layer>> = LazyLock::new(|| {
    let bytes = include_bytes!("circles.weights").as_chunks().0;
    let mut numbers = bytes.iter().map(|it| f32::from_le_bytes(*it));
    let mut inputs = 2;
    let layer = |(outputs, size, stride): (usize, usize, usize)| {
        let shape = (size * size * std::mem::replace(&mut inputs, outputs), outputs);
        let mut next = || numbers.next().expect("the weights fit the layers");
        let weights = Array2::from_shape_simple_fn(shape, &mut next);
        Layer { size, stride, weights, biases: (0..outputs).map(|_| next()).collect() }
    };
    LAYERS.into_iter().map(layer).collect()
});

impl Layer {
    /// No output is less than `floor`.
    fn apply(&self, input: &Planes, floor: f32) -> Planes {
        let row_length = input.width * input.depth;
        let depth = self.biases.len();
        let places = |length: usize| (length - self.size) / self.stride + 1;
        let width = places(input.width);
        let height = places(input.values.len() / row_length);
        let mut values = Vec::with_capacity(width * height * depth);
        let mut windows = Vec::new();
        for y in 0..height {
            windows.clear();
            for x in 0..width {
                let corner = self.stride * (y * row_length + x * input.depth);
                for down in 0..self.size {
                    let start = corner + down * row_length;
                    windows.extend_from_slice(&input.values[start..][..self.size * input.depth]);
                }
            }
            let windows = ArrayView2::from_shape((width, self.weights.nrows()), &windows);
            let (sums, _) =
                windows.expect("a row of windows").dot(&self.weights).into_raw_vec_and_offset();
            for sums in sums.chunks(depth) {
                let outputs = sums.iter().zip(&self.biases).map(|(sum, bias)| sum + bias);
                values.extend(outputs.map(|it| it.max(floor)));
            }
        }
        Planes { width, depth, values }
    }
}

/// A guess for each point, row by row from the top, from the darkness of a picture so many pixels wide.
pub(super) fn guesses(darkness: &[f32], width: u32) -> Vec<Guess> {
    let with_pale_enlarged = |it: &f32| [it.max(-0.25), (4.0 * it).clamp(-1.0, 1.0)];
    let values = darkness.iter().flat_map(with_pale_enlarged).collect();
    let mut planes = Planes { width: width as usize, depth: 2, values };
    for (place, layer) in NETWORK.iter().enumerate() {
        planes = layer.apply(&planes, if place + 1 < LAYERS.len() { 0.0 } else { f32::MIN });
    }
    let guess = |[empty, circled, other, weight]: &[f32; 4]| {
        let chance = |own: &f32| {
            [empty, circled, other].iter().map(|it| (*it - own).exp()).sum::<f32>().recip()
        };
        Guess { empty: chance(empty), circled: chance(circled), weight: weight.exp() }
    };
    planes.values.as_chunks().0.iter().map(guess).collect()
}
