//! Finding and decoding a page's QR code.

use image::GrayImage;
use rxing::common::BitMatrix;
use rxing::qrcode::cpp_port::decoder::Decode;
use rxing::qrcode::cpp_port::detector::{FindFinderPatterns, GenerateFinderPatternSets, SampleQR};

use super::Xy;
use super::filters::{darkness, paper, resampled, smoothed};
use super::marks::Square;
use crate::paper::Stamp;
use crate::scan::guard::guarded;

pub(super) struct Code {
    pub(super) text: String,
    /// The middles of its three finder squares in the picture: top left, top right, bottom left.
    pub(super) finders: [Xy; 3],
}

/// Looks beside each corner mark, where the code's size is known, and failing that everywhere.
pub(super) fn find(picture: &GrayImage, squares: &[Square]) -> Option<Code> {
    const PIXELS_A_MARK: f32 = 34.0;
    const MARKS_ACROSS: f32 = 11.5;
    let beside = squares.iter().take(7).map(|Square { centre: (x, y), side }| {
        let (reach, pixels) = (side * MARKS_ACROSS / 2.0, (PIXELS_A_MARK * MARKS_ACROSS) as u32);
        ((x - reach, y - reach), (pixels, pixels), side / PIXELS_A_MARK)
    });
    let (width, height) = (picture.width() as f32, picture.height() as f32);
    let step = width.max(height) / 2200.0;
    let whole = ((0.0, 0.0), ((width / step) as u32, (height / step) as u32), step);
    let mut views = Vec::new();
    let in_view = |(origin, step, view): &(Xy, f32, View), contrast: &Contrast| {
        let Code { text, finders } = view.decode(*contrast)?;
        Some(Code {
            text,
            finders: finders.map(|(x, y)| (origin.0 + x * step, origin.1 + y * step)),
        })
    };
    for (origin, size, step) in beside.chain([whole]) {
        let part = resampled(picture, size, |(x, y)| (origin.0 + x * step, origin.1 + y * step));
        let view = (origin, step, View::of(&part));
        if let Some(code) = CONTRASTS[..2].iter().find_map(|it| in_view(&view, it)) {
            return Some(code);
        }
        views.push(view);
    }
    views.iter().find_map(|view| CONTRASTS[2..].iter().find_map(|it| in_view(view, it)))
}

/// How much to sharpen, and the darkness at which a module is then black.
type Contrast = (f32, f32);

/// For an ordinary picture, a blurred one, and then faint or heavy printing.
const CONTRASTS: [Contrast; 7] =
    [(0.0, 0.42), (4.0, 0.4), (2.0, 0.3), (2.0, 0.55), (8.0, 0.35), (8.0, 0.5), (0.0, 0.75)];

struct View {
    width: u32,
    darkness: Vec<f32>,
    blurred: Vec<f32>,
}

impl View {
    fn of(part: &GrayImage) -> Self {
        let part = smoothed(part);
        let (paper, blurred) = (paper(&part, 24), smoothed(&smoothed(&smoothed(&smoothed(&part)))));
        Self {
            width: part.width(),
            darkness: darkness(&part, &paper),
            blurred: darkness(&blurred, &paper),
        }
    }

    fn decode(&self, (sharpen, black): Contrast) -> Option<Code> {
        let mut bits = BitMatrix::new(self.width, self.darkness.len() as u32 / self.width).ok()?;
        for ((own, blurred), at) in self.darkness.iter().zip(&self.blurred).zip(0..) {
            if own + sharpen * (own - blurred) > black {
                bits.set(at % self.width, at / self.width);
            }
        }
        // rxing has been known to panic on patterns that are not quite codes.
        let search = || {
            GenerateFinderPatternSets(&mut FindFinderPatterns(&bits, true, 0))
                .into_iter()
                .take(12)
                .find_map(|set| {
                    use rxing::common::DetectorRXingResult;
                    let decoded = Decode(SampleQR(&bits, &set).ok()?.getBits())
                        .ok()
                        .filter(|it| it.isValid())?;
                    let finders = [set.tl, set.tr, set.bl].map(|it| (it.p.x, it.p.y));
                    Some(Code { text: decoded.text(), finders })
                        .filter(|code| Stamp::could_be(&code.text))
                })
        };
        guarded(search)?
    }
}
