//! Finding and decoding a page's QR code.

use rxing::common::{BitMatrix, DetectorRXingResult};
use rxing::qrcode::cpp_port::decoder::Decode;
use rxing::qrcode::cpp_port::detector::{
    FindFinderPatterns, FinderPatternSet, GenerateFinderPatternSets, SampleQR,
};

use super::filters::{darkness, paper, resampled, smoothed};
use super::marks::{Overview, Square};
use super::photo::Photo;
use super::{Xy, distance};
use crate::mark::scan::guard::guarded;
use crate::sheet::grid::Stamp;

pub(super) struct QrCode {
    pub(super) text: String,
    /// The middles of its three finder squares in the picture: top left, top right, bottom left.
    pub(super) finders: [Xy; 3],
    /// The page is then mirrored too, or seen through from its back.
    pub(super) is_mirrored: bool,
}

impl QrCode {
    pub(super) fn centre(&self) -> Xy {
        let [_, right, below] = self.finders;
        ((right.0 + below.0) / 2.0, (right.1 + below.1) / 2.0)
    }

    /// The picture's pixels to a millimetre. Two finders are 10 mm apart.
    pub(super) fn scale(&self) -> f32 {
        distance(self.finders[1], self.finders[2]) / 10.0_f32.hypot(10.0)
    }

    pub(super) fn covers(&self, place: Xy) -> bool {
        distance(self.centre(), place) < 10.0 * self.scale()
    }
}

/// Beside each corner mark, the code's size and place are known.
pub(super) fn beside_marks(photo: &Photo, overview: &Overview, squares: &[Square]) -> Vec<QrCode> {
    const PIXELS_A_MARK: f32 = 34.0;
    const MARKS_ACROSS: f32 = 6.5;
    const MOST_TRIED: usize = 48;
    let beside = |it: Square| overview.codes_beside(it).into_iter().map(move |at| (at, it.side));
    let mut places = Vec::from_iter(squares.iter().copied().flat_map(beside));
    places.retain(|((likeness, _), _)| *likeness > 0.06);
    places.sort_by(|a, b| b.0.0.total_cmp(&a.0.0));
    let mut codes: Vec<QrCode> = Vec::new();
    for ((_, (x, y)), side) in places.into_iter().take(MOST_TRIED) {
        if codes.iter().any(|code| code.covers((x, y))) {
            continue;
        }
        let reach = side * MARKS_ACROSS / 2.0;
        let pixels = (PIXELS_A_MARK * MARKS_ACROSS) as u32;
        let view =
            Region::of(photo, (x - reach, y - reach), (pixels, pixels), side / PIXELS_A_MARK);
        let found = CONTRASTS.iter().find_map(|it| view.decode(*it).pop());
        add_new(&mut codes, found);
    }
    codes
}

/// For a page that has lost its corner mark. It is many times slower.
pub(super) fn anywhere(photo: &Photo, codes: &mut Vec<QrCode>) {
    let (width, height) = photo.size();
    let length = width.max(height);
    let step = length / length.clamp(2200.0, 3000.0);
    let view = Region::of(photo, (0.0, 0.0), ((width / step) as u32, (height / step) as u32), step);
    for contrast in CONTRASTS {
        add_new(codes, view.decode(contrast));
        if !codes.is_empty() {
            break;
        }
    }
}

fn add_new(codes: &mut Vec<QrCode>, found: impl IntoIterator<Item = QrCode>) {
    for code in found {
        if !codes.iter().any(|known| known.covers(code.centre())) {
            codes.push(code);
        }
    }
}

/// How much to sharpen, and the darkness at which a module is then black.
type Contrast = (f32, f32);

/// For an ordinary picture, a blurred one, and then faint or heavy printing.
const CONTRASTS: [Contrast; 7] =
    [(0.0, 0.42), (4.0, 0.4), (2.0, 0.3), (2.0, 0.55), (8.0, 0.35), (8.0, 0.5), (0.0, 0.75)];

/// A part of the picture, with a pixel for every `step` from `origin`.
struct Region {
    origin: Xy,
    step: f32,
    width: u32,
    darkness: Vec<f32>,
    blurred: Vec<f32>,
}

impl Region {
    fn of(photo: &Photo, origin: Xy, size: (u32, u32), step: f32) -> Self {
        let (grey, pixel) = photo.grey_for(step);
        let source = |(x, y): Xy| ((origin.0 + x * step) / pixel, (origin.1 + y * step) / pixel);
        let part = smoothed(&resampled(grey, size, source));
        let paper = paper(&part, 24);
        let blurred = smoothed(&smoothed(&smoothed(&smoothed(&part))));
        Self {
            origin,
            step,
            width: part.width(),
            darkness: darkness(&part, &paper),
            blurred: darkness(&blurred, &paper),
        }
    }

    fn decode(&self, (sharpen, black): Contrast) -> Vec<QrCode> {
        let Ok(mut bits) = BitMatrix::new(self.width, self.darkness.len() as u32 / self.width)
        else {
            return Vec::new();
        };
        for ((own, blurred), at) in self.darkness.iter().zip(&self.blurred).zip(0..) {
            if own + sharpen * (own - blurred) > black {
                bits.set(at % self.width, at / self.width);
            }
        }
        // rxing has been known to panic on patterns that are not quite codes.
        let search = || {
            let sets = GenerateFinderPatternSets(&mut FindFinderPatterns(&bits, true, 0));
            sets.iter().take(24).filter_map(|set| self.code_at(&bits, set)).collect()
        };
        guarded(search).unwrap_or_default()
    }

    fn code_at(&self, bits: &BitMatrix, set: &FinderPatternSet) -> Option<QrCode> {
        let decoded = Decode(SampleQR(bits, set).ok()?.getBits()).ok().filter(|it| it.isValid())?;
        let is_mirrored = decoded.isMirrored();
        let finders = if is_mirrored { [set.tl, set.bl, set.tr] } else { [set.tl, set.tr, set.bl] };
        let (left, top) = self.origin;
        let finders = finders.map(|it| (left + it.p.x * self.step, top + it.p.y * self.step));
        Some(QrCode { text: decoded.text(), finders, is_mirrored })
            .filter(|it| Stamp::could_be(&it.text))
    }
}
