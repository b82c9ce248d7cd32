//! The ways in which a page reaches the teacher's computer.

use crate::camera::{Blur, Camera};
use crate::pose::Framing;
use crate::tools::Format::{self, Fax, Jpeg, Pdf, Png};

pub enum Device {
    /// `skew` is the most, in degrees.
    Scanner {
        dpi: f32,
        skew: f32,
        colour: bool,
    },
    Phone(Camera),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Wear {
    Fresh,
    /// Printed at 94%.
    Shrunk,
    /// Photocopied this many times before the child has it.
    Copied(u8),
    /// Photocopied with the answers on it.
    CopiedAfter,
    ShowThrough,
    Torn,
    Stapled,
    OutOfFrame,
}

pub struct Profile {
    pub name: &'static str,
    pub device: Device,
    pub wear: Wear,
    pub format: Format,
}

const PHONE: Camera = Camera {
    framing: Framing { pixels: 2048.0, fill: (0.55, 0.95), tilt: 18.0 },
    bend: 4.0,
    creases: 0,
    shadow: ((0.0, 0.35), (25.0, 70.0)),
    exposure: (0.7, 0.98),
    blur: Blur::Millimetres((0.04, 0.13)),
    noise: (0.006, 0.018),
    sharpening: (0.0, 0.0),
};

const CHAT: Camera = Camera {
    framing: Framing { pixels: 1280.0, fill: (0.72, 0.95), tilt: 20.0 },
    noise: (0.003, 0.01),
    sharpening: (0.1, 0.6),
    ..PHONE
};

const fn scan(name: &'static str, dpi: f32, colour: bool, wear: Wear, format: Format) -> Profile {
    Profile { name, device: Device::Scanner { dpi, skew: 1.5, colour }, wear, format }
}

const fn photo(name: &'static str, camera: Camera, wear: Wear, quality: u8) -> Profile {
    Profile { name, device: Device::Phone(camera), wear, format: Jpeg(quality) }
}

pub const FAX: Profile = scan("scan-bilevel-200", 200.0, false, Wear::Fresh, Fax);
pub const COPIER: Profile = scan("scan-pdf-150", 150.0, false, Wear::Fresh, Pdf);
const FULL_SIZE: Profile = photo(
    "photo-12mp",
    Camera { framing: Framing { pixels: 4000.0, ..PHONE.framing }, noise: (0.01, 0.02), ..PHONE },
    Wear::Fresh,
    90,
);

pub const FOUR: Camera = Camera {
    framing: Framing { pixels: 4000.0, fill: (0.78, 0.95), tilt: 15.0 },
    blur: Blur::Millimetres((0.08, 0.18)),
    noise: (0.01, 0.02),
    ..PHONE
};
/// Four pages that a hurried teacher's phone has not quite focused on.
pub const SOFT: Camera = Camera {
    framing: Framing { fill: (0.72, 0.92), tilt: 22.0, ..FOUR.framing },
    blur: Blur::Pixels((1.0, 2.2)),
    noise: (0.012, 0.028),
    exposure: (0.55, 0.95),
    ..FOUR
};
pub const PILE: Camera =
    Camera { framing: Framing { pixels: 3000.0, fill: (0.7, 0.95), tilt: 15.0 }, ..PHONE };

#[rustfmt::skip]
pub const PROFILES: [Profile; 25] = [
    scan("scan-grey-300", 300.0, false, Wear::Fresh, Jpeg(85)),
    scan("scan-colour-200", 200.0, true, Wear::Fresh, Jpeg(60)),
    COPIER,
    FAX,
    scan("scan-bilevel-300", 300.0, false, Wear::Copied(1), Fax),
    Profile { name: "scan-skewed", device: Device::Scanner { dpi: 150.0, skew: 7.0, colour: false }, wear: Wear::Fresh, format: Png },
    scan("scan-94-percent", 150.0, true, Wear::Shrunk, Jpeg(75)),
    scan("scan-copied-twice", 200.0, false, Wear::Copied(2), Jpeg(75)),
    scan("scan-copied-after", 200.0, false, Wear::CopiedAfter, Jpeg(75)),
    scan("scan-show-through", 200.0, false, Wear::ShowThrough, Jpeg(75)),
    scan("scan-stapled", 200.0, false, Wear::Stapled, Jpeg(75)),
    FULL_SIZE,
    photo("photo-tilted", Camera { framing: Framing { tilt: 32.0, ..PHONE.framing }, ..PHONE }, Wear::Shrunk, 85),
    photo("photo-hard-shadow", Camera { shadow: ((0.35, 0.62), (1.5, 8.0)), ..PHONE }, Wear::Fresh, 85),
    photo("photo-dim", Camera { exposure: (0.3, 0.5), noise: (0.015, 0.03), ..PHONE }, Wear::Fresh, 80),
    photo("photo-blurred", Camera { blur: Blur::Millimetres((0.17, 0.27)), ..PHONE }, Wear::Fresh, 85),
    photo("photo-halos", Camera { sharpening: (1.0, 2.0), ..PHONE }, Wear::ShowThrough, 85),
    photo("photo-bent", Camera { bend: 14.0, ..PHONE }, Wear::Fresh, 85),
    photo("photo-creased", Camera { creases: 2, ..PHONE }, Wear::Fresh, 85),
    photo("photo-copied", PHONE, Wear::Copied(1), 85),
    photo("photo-torn", PHONE, Wear::Torn, 85),
    photo("photo-stapled", PHONE, Wear::Stapled, 85),
    photo("photo-cropped", PHONE, Wear::OutOfFrame, 85),
    photo("photo-chat", CHAT, Wear::Fresh, 65),
    photo("photo-chat-far", Camera { framing: Framing { fill: (0.55, 0.72), ..CHAT.framing }, ..CHAT }, Wear::Fresh, 72),
];
