//! Small operations on grey pictures, written by rows so that the compiler vectorises them. They
//! are most of a page's time after decoding.

use image::GrayImage;

use super::Xy;

/// The grey at a place between pixels. A pixel's middle is at a half, and the edge goes on for ever.
pub(super) fn sample(picture: &GrayImage, (x, y): Xy) -> f32 {
    let width = picture.width() as usize;
    let height = picture.height() as usize;
    let x = (x - 0.5).max(0.0).min(width as f32 - 1.01);
    let y = (y - 0.5).max(0.0).min(height as f32 - 1.01);
    let left = x as i32;
    let top = y as i32;
    let across = x - left as f32;
    let down = y - top as f32;
    let start = top as usize * width + left as usize;
    let four = &picture.as_raw()[start..start + width + 2];
    let row =
        |at: usize| f32::from(four[at]) + across * (f32::from(four[at + 1]) - f32::from(four[at]));
    row(0) + down * (row(width) - row(0))
}

/// Each pixel combined with those `step` before and after it, across and then down.
fn spread(picture: &GrayImage, step: usize, combine: impl Fn(u8, u8, u8) -> u8) -> GrayImage {
    let width = picture.width() as usize;
    let height = picture.height() as usize;
    let combine_rows = |out: &mut [u8], before: &[u8], here: &[u8], after: &[u8]| {
        for (((out, before), here), after) in out.iter_mut().zip(before).zip(here).zip(after) {
            *out = combine(*before, *here, *after);
        }
    };
    let (mut across, mut padded) = (vec![0; width * height], vec![0; width + 2 * step]);
    for (out, row) in across.chunks_mut(width).zip(picture.as_raw().chunks(width)) {
        padded[..step].fill(row[0]);
        padded[step..step + width].copy_from_slice(row);
        padded[step + width..].fill(row[width - 1]);
        combine_rows(out, &padded, row, &padded[2 * step..]);
    }
    let mut result = GrayImage::new(picture.width(), picture.height());
    let row = |y: usize| &across[y.min(height - 1) * width..][..width];
    for (y, out) in result.chunks_mut(width).enumerate() {
        combine_rows(out, row(y.saturating_sub(step)), row(y), row(y + step));
    }
    result
}

pub(super) fn smoothed(picture: &GrayImage) -> GrayImage {
    spread(picture, 1, |a, b, c| ((u16::from(a) + 2 * u16::from(b) + u16::from(c) + 2) / 4) as u8)
}

/// The paper under the ink: everything dark that is narrower than twice `reach` is gone, and a
/// shadow keeps its edge.
pub(super) fn paper(picture: &GrayImage, reach: usize) -> GrayImage {
    fn sweep(picture: &GrayImage, reach: usize, pick: impl Fn(u8, u8) -> u8) -> GrayImage {
        let mut result = picture.clone();
        let mut reached = 0;
        while reached < reach {
            let step = (2 * reached + 1).min(reach - reached);
            (result, reached) =
                (spread(&result, step, |a, b, c| pick(pick(a, b), c)), reached + step);
        }
        result
    }
    sweep(&sweep(picture, reach, u8::max), reach, u8::min)
}

/// From 0 for paper to 1 for black.
pub(super) fn darkness(picture: &GrayImage, paper: &GrayImage) -> Vec<f32> {
    let pairs = picture.as_raw().iter().zip(paper.as_raw());
    pairs
        .map(|(own, paper)| (f32::from(*paper) - f32::from(*own)) / f32::from(*paper).max(20.0))
        .collect()
}

/// A picture whose every pixel is taken from where `source` says, which must vary smoothly.
pub(super) fn resampled(
    picture: &GrayImage,
    (width, height): (u32, u32),
    source: impl Fn(Xy) -> Xy,
) -> GrayImage {
    const RUN: usize = 30;
    let mut result = GrayImage::new(width, height);
    for (y, row) in result.chunks_mut(width as usize).enumerate() {
        let at = |x: usize| source((x as f32 + 0.5, y as f32 + 0.5));
        for (start, run) in (0..).step_by(RUN).zip(row.chunks_mut(RUN)) {
            sample_along(picture, at(start), at(start + run.len() - 1), run);
        }
    }
    result
}

/// `sample` at even steps along a line, in whole numbers of 65,536ths, which is much faster.
fn sample_along(picture: &GrayImage, first: Xy, last: Xy, run: &mut [u8]) {
    let width = picture.width() as usize;
    let greys = picture.as_raw();
    let fixed = |length: f32| (length.clamp(-1e7, 1e7) * 65536.0) as i64;
    let steps = (run.len() - 1).max(1) as f32;
    let step = (fixed((last.0 - first.0) / steps), fixed((last.1 - first.1) / steps));
    let most = [picture.width(), picture.height()].map(|it| ((i64::from(it) - 1) << 16) - 1);
    let mut x = fixed(first.0 - 0.5);
    let mut y = fixed(first.1 - 0.5);
    for out in run {
        let column = x.min(most[0]).max(0) as usize;
        let row = y.min(most[1]).max(0) as usize;
        let across = (column >> 8 & 255) as u32;
        let down = (row >> 8 & 255) as u32;
        let four = &greys[(row >> 16) * width + (column >> 16)..][..width + 2];
        let blend =
            |at: usize| u32::from(four[at]) * (256 - across) + u32::from(four[at + 1]) * across;
        *out = ((blend(0) * (256 - down) + blend(width) * down + 32768) >> 16) as u8;
        (x, y) = (x + step.0, y + step.1);
    }
}

pub(super) fn halved(picture: &GrayImage) -> GrayImage {
    let width = picture.width() as usize;
    let mut half = GrayImage::new(picture.width() / 2, picture.height() / 2);
    for (out, rows) in half.chunks_mut(width / 2).zip(picture.as_raw().chunks(2 * width)) {
        let (upper, lower) = rows.split_at(width);
        let squares = upper.as_chunks().0.iter().zip(lower.as_chunks().0);
        for (out, ([a, b], [c, d])) in out.iter_mut().zip(squares) {
            *out = ((*a as u16 + *b as u16 + *c as u16 + *d as u16 + 2) / 4) as u8;
        }
    }
    half
}
