//! Finding and decoding a page's QR code.

use std::f32::consts::SQRT_2;

use image::GrayImage;
use rxing::common::{BitMatrix, DetectorRXingResult};
use rxing::qrcode::cpp_port::decoder::Decode;
use rxing::qrcode::cpp_port::detector::{
    FindFinderPatterns, FinderPatternSet, GenerateFinderPatternSets, SampleQR,
};

use super::filters::{darkness, paper, resampled, sample, smoothed};
use super::marks::{Overview, Square};
use super::modules::{self, Lattice};
use super::photo::Photo;
use super::{Xy, distance};
use crate::mark::scan::guard::guarded;
use crate::sheet::grid::{CORNER_MARK, Stamp, Version};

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

    /// In the picture's pixels. Two finders are two thirds of it apart.
    pub(super) fn side(&self) -> f32 {
        1.5 * distance(self.finders[1], self.finders[2]) / SQRT_2
    }

    /// The picture's pixels to a millimetre.
    pub(super) fn scale(&self) -> f32 {
        let version = Stamp::read(&self.text).map_or(Version::Two, |it| it.setup.version);
        self.side() / version.code_from_corner().w
    }

    pub(super) fn covers(&self, place: Xy) -> bool {
        distance(self.centre(), place) < 0.67 * self.side()
    }
}

/// Beside each corner mark, the code's size and place are known, so it is read even where blur has
/// run its modules together.
pub(super) fn beside_marks(photo: &Photo, overview: &Overview, squares: &[Square]) -> Vec<QrCode> {
    const MOST_TRIED: usize = 48;
    let mut places = Vec::new();
    for (mark, version) in squares.iter().flat_map(|it| Version::ALL.map(|version| (*it, version)))
    {
        let likely = overview.codes_beside(mark, version).into_iter().filter(|it| it.0 > 0.06);
        places.extend(likely.map(|(likeness, middle)| (likeness, middle, mark, version)));
    }
    places.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut codes: Vec<QrCode> = Vec::new();
    for (_, middle, mark, version) in places.into_iter().take(MOST_TRIED) {
        if !codes.iter().any(|code| code.covers(middle)) {
            add_new(&mut codes, code_beside(photo, mark, middle, version));
        }
    }
    codes
}

fn code_beside(photo: &Photo, mark: Square, middle: Xy, version: Version) -> Option<QrCode> {
    const PIXELS_A_MODULE: f32 = 4.0;
    const PIXELS: u32 = 176;
    let code = version.code_from_corner();
    let step = code.w / modules::ACROSS as f32 * mark.side / CORNER_MARK / PIXELS_A_MODULE;
    let half = PIXELS as f32 / 2.0;
    let view =
        Region::of(photo, (middle.0 - half * step, middle.1 - half * step), (PIXELS, PIXELS), step);
    let seen_angle = (middle.1 - mark.centre.1).atan2(middle.0 - mark.centre.0);
    let (right, down) = code.centre();
    [1.0_f32, -1.0].into_iter().find_map(|handedness| {
        let (sine, cosine) = (seen_angle - down.atan2(handedness * right)).sin_cos();
        let rough = Lattice::upright(
            (half, half),
            handedness * PIXELS_A_MODULE,
            PIXELS_A_MODULE,
            (sine, cosine),
        );
        let darkness = |place| view.darkness_at(place);
        let lattice = rough.fitted(&darkness)?;
        let decoded = lattice.readings(&darkness).find_map(|bits| {
            guarded(|| Decode(&bits).ok()).flatten().filter(|it| it.isValid() && !it.isMirrored())
        })?;
        let finders = lattice.finders().map(|it| view.in_picture(it));
        Some(QrCode { text: decoded.text(), finders, is_mirrored: handedness < 0.0 })
            .filter(|it| Stamp::could_be(&it.text))
    })
}

/// For a page that has lost its corner mark. It is many times slower, so it stops once `are_all`.
pub(super) fn anywhere(
    photo: &Photo,
    codes: &mut Vec<QrCode>,
    mut are_all: impl FnMut(&[QrCode]) -> bool,
) {
    let (width, height) = photo.size();
    let length = width.max(height);
    let step = length / length.clamp(2200.0, 3000.0);
    let view = Region::of(photo, (0.0, 0.0), ((width / step) as u32, (height / step) as u32), step);
    let blurred = view.blurred();
    for contrast in CONTRASTS {
        let before = codes.len();
        add_new(codes, view.decode(&blurred, contrast));
        if codes.len() > before && are_all(codes) {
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
    grey: GrayImage,
    paper: GrayImage,
}

impl Region {
    fn of(photo: &Photo, origin: Xy, size: (u32, u32), step: f32) -> Self {
        let (grey, pixel) = photo.grey_for(step);
        let source = |(x, y): Xy| ((origin.0 + x * step) / pixel, (origin.1 + y * step) / pixel);
        let grey = smoothed(&resampled(grey, size, source));
        let paper = paper(&grey, 24);
        Self { origin, step, grey, paper }
    }

    fn in_picture(&self, (x, y): Xy) -> Xy {
        (self.origin.0 + x * self.step, self.origin.1 + y * self.step)
    }

    /// At a place between pixels.
    fn darkness_at(&self, place: Xy) -> f32 {
        let column = (place.0 as u32).min(self.paper.width() - 1);
        let row = (place.1 as u32).min(self.paper.height() - 1);
        let paper = self.paper.get_pixel(column, row)[0];
        1.0 - sample(&self.grey, place) / f32::from(paper).max(20.0)
    }

    fn blurred(&self) -> Vec<f32> {
        darkness(&(0..4).fold(self.grey.clone(), |it, _| smoothed(&it)), &self.paper)
    }

    fn decode(&self, blurred: &[f32], (sharpen, black): Contrast) -> Vec<QrCode> {
        let (width, height) = self.grey.dimensions();
        let Ok(mut bits) = BitMatrix::new(width, height) else { return Vec::new() };
        for ((own, blurred), at) in darkness(&self.grey, &self.paper).iter().zip(blurred).zip(0..) {
            if own + sharpen * (own - blurred) > black {
                bits.set(at % width, at / width);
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
        let finders = finders.map(|it| self.in_picture((it.p.x, it.p.y)));
        Some(QrCode { text: decoded.text(), finders, is_mirrored })
            .filter(|it| Stamp::could_be(&it.text))
    }
}
