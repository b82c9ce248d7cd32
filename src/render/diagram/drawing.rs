//! A finished picture, as plain figures. The same figures make its SVG and its PNG.

use std::borrow::Cow;

use super::geometry::Xy;

/// As CSS writes it.
pub(crate) type Colour = &'static str;

#[derive(Debug)]
pub(crate) struct Drawing {
    /// Left, top, width and height.
    pub(crate) bounds: [f32; 4],
    /// A picture with no text alternative is decoration.
    pub(crate) alt: Option<String>,
    /// Whether its figures may reach past its bounds.
    pub(super) overflows: bool,
    pub(crate) figures: Vec<Figure>,
}

#[derive(Debug)]
pub(crate) enum Figure {
    /// `outline` is SVG path data, which is scaled and then moved to `at`.
    Path {
        outline: Cow<'static, str>,
        at: Xy,
        scale: f32,
        paint: Paint,
    },
    Circle {
        at: Xy,
        radius: f32,
        paint: Paint,
    },
    Box {
        at: Xy,
        size: Xy,
        paint: Paint,
    },
    /// `at` is the middle of its baseline.
    Text {
        at: Xy,
        text: String,
        size: f32,
        font: Font,
        colour: Colour,
    },
    /// Figures that many drawings have, moved to `at`. None of them is itself `Shared`.
    Shared {
        at: Xy,
        figures: Vec<Figure>,
    },
}

/// The corners of a `Box`.
pub(crate) const CORNER_RADIUS: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Font {
    Plain,
    Bold,
    /// For a piece's letter.
    Serif,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Paint {
    /// An outline inside another is a hole.
    pub(crate) fill: Option<Colour>,
    /// Its colour and width.
    pub(crate) pen: Option<(Colour, f32)>,
    pub(crate) dashes: Option<Dashes>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Dashes {
    pub(crate) on: f32,
    pub(crate) off: f32,
    pub(crate) are_square: bool,
}

impl Paint {
    pub(super) fn pen(colour: Colour, width: f32) -> Self {
        Self { pen: Some((colour, width)), ..Self::default() }
    }

    pub(super) fn filled(self, colour: Colour) -> Self {
        Self { fill: Some(colour), ..self }
    }
}

impl Drawing {
    /// A QR code, from its dark modules as path data.
    pub(crate) fn of_code(outline: String, modules: usize) -> Self {
        const MODULE: f32 = 4.0;
        let side = (modules + 4) as f32 * MODULE;
        let middle = (side / 2.0, side / 2.0);
        let figures = vec![
            Figure::Box { at: middle, size: (side, side), paint: Paint::default().filled("#fff") },
            Figure::Path {
                outline: outline.into(),
                at: (2.0 * MODULE, 2.0 * MODULE),
                scale: MODULE,
                paint: Paint::default().filled("#000"),
            },
        ];
        Self { bounds: [0.0, 0.0, side, side], alt: None, overflows: false, figures }
    }
}
