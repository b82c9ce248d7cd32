//! A finished picture, as plain figures, and its SVG. The same figures make its PNG.

use std::borrow::Cow;
use std::fmt::{self, Display, Formatter};

use crate::render::text::escape_html;

pub(crate) type Xy = (f32, f32);
/// As CSS writes it.
pub(crate) type Colour = &'static str;

pub(crate) struct Drawing {
    /// Left, top, width and height.
    pub(crate) bounds: [f32; 4],
    /// A picture with no text alternative is decoration.
    pub(crate) alt: Option<String>,
    /// Whether its figures may reach past its bounds. If not, it stands on white.
    pub(super) overflows: bool,
    pub(crate) figures: Vec<Figure>,
}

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
}

/// The corners of a `Box`.
pub(crate) const CORNER_RADIUS: f32 = 3.0;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Font {
    Plain,
    Bold,
    /// For a piece's letter.
    Serif,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Paint {
    /// An outline inside another is a hole.
    pub(crate) fill: Option<Colour>,
    /// Its colour and width.
    pub(crate) pen: Option<(Colour, f32)>,
    pub(crate) dashes: Option<Dashes>,
}

#[derive(Clone, Copy)]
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

impl Display for Paint {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        if let Some(fill) = self.fill {
            write!(f, r#" fill="{fill}""#)?;
        }
        match self.pen {
            Some((colour, width)) => write!(f, r#" stroke="{colour}" stroke-width="{width}""#)?,
            None => f.write_str(r#" fill-rule="evenodd""#)?,
        }
        if let Some(Dashes { on, off, are_square }) = self.dashes {
            let ends = if are_square { r#" stroke-linecap="butt""# } else { "" };
            write!(f, r#" stroke-dasharray="{on} {off}"{ends}"#)?;
        }
        Ok(())
    }
}

impl Display for Figure {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Path { outline, at: (x, y), scale, paint } => {
                write!(f, r#"<path d="{outline}""#)?;
                if *scale != 1.0 {
                    write!(f, r#" transform="translate({x} {y}) scale({scale})""#)?;
                } else if (*x, *y) != (0.0, 0.0) {
                    write!(f, r#" transform="translate({x} {y})""#)?;
                }
                write!(f, "{paint}/>")
            }
            Self::Circle { at: (x, y), radius, paint } => {
                write!(f, r#"<circle cx="{x}" cy="{y}" r="{radius}"{paint}/>"#)
            }
            Self::Box { at, size: (width, height), paint } => {
                write!(f, r#"<rect x="{}" y="{}""#, at.0 - width / 2.0, at.1 - height / 2.0)?;
                write!(f, r#" width="{width}" height="{height}" rx="{CORNER_RADIUS}"{paint}/>"#)
            }
            Self::Text { at: (x, y), text, size, font, colour } => {
                let font = match font {
                    Font::Plain => "",
                    Font::Bold => r#" font-weight="700""#,
                    Font::Serif => {
                        r#" font-family="Georgia, 'Times New Roman', serif" font-weight="700""#
                    }
                };
                write!(f, r#"<text x="{x}" y="{y}" font-size="{size}" fill="{colour}"{font}>"#)?;
                write!(f, "{}</text>", escape_html(text))
            }
        }
    }
}

impl Drawing {
    pub(crate) fn svg(&self) -> String {
        self.to_string()
    }
}

impl Display for Drawing {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let [x, y, width, height] = self.bounds;
        let size = format_args!(r#"width="{width}" height="{height}""#);
        write!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="{x} {y} {width} {height}" "#
        )?;
        f.write_str(
            r#"font-family="Arial, Helvetica, sans-serif" direction="ltr" text-anchor="middle" "#,
        )?;
        f.write_str(r#"fill="none" stroke-linecap="round" stroke-linejoin="round" "#)?;
        match self.alt.as_deref().map(escape_html) {
            Some(alt) if self.overflows => {
                writeln!(f, r#"overflow="visible" role="img"><title>{alt}</title>"#)?;
            }
            Some(alt) => {
                writeln!(f, r#"role="img"><title>{alt}</title>"#)?;
                write!(f, r##"<rect x="{x}" y="{y}" {size} fill="#fff"/>"##)?;
            }
            None => f.write_str(r#"aria-hidden="true">"#)?,
        }
        self.figures.iter().try_for_each(|figure| figure.fmt(f))?;
        f.write_str("</svg>")
    }
}
