//! A drawing as SVG.

use std::fmt::{self, Display, Formatter};

use super::drawing::{CORNER_RADIUS, Dashes, Drawing, Figure, Font, Paint};
use super::geometry::{CELL, Xy};
use crate::render::text::escape_html;

/// How a `Shared` figure begins.
pub(super) const SHARED_GROUP: &str = r#"<g class="shared""#;

/// Most are whole, and a whole number is far quicker to write.
pub(super) struct Number(pub(super) f32);

impl Display for Number {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let whole = self.0 as i32;
        if whole as f32 == self.0 { whole.fmt(f) } else { self.0.fmt(f) }
    }
}

/// The attribute that scales a figure and then moves it, if it does either.
struct Placing(Xy, f32);

impl Display for Placing {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Self((x, y), scale) = *self;
        let moved = format_args!("translate({} {})", Number(x), Number(y));
        match (x, y, scale) {
            (0.0, 0.0, 1.0) => Ok(()),
            (_, _, 1.0) => write!(f, r#" transform="{moved}""#),
            _ => write!(f, r#" transform="{moved} scale({scale})""#),
        }
    }
}

impl Display for Paint {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        if let Some(fill) = self.fill {
            write!(f, r#" fill="{fill}""#)?;
        }
        if let Some((colour, width)) = self.pen {
            write!(f, r#" stroke="{colour}" stroke-width="{}""#, Number(width))?;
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
            Self::Path { outline, at, scale, paint } => {
                let holes = if paint.pen.is_none() { r#" fill-rule="evenodd""# } else { "" };
                write!(f, r#"<path d="{outline}"{}{paint}{holes}/>"#, Placing(*at, *scale))
            }
            Self::Circle { at: (x, y), radius, paint } => {
                let [x, y, radius] = [*x, *y, *radius].map(Number);
                write!(f, r#"<circle cx="{x}" cy="{y}" r="{radius}"{paint}/>"#)
            }
            Self::Box { at, size: (width, height), paint } => {
                let [x, y, width, height] =
                    [at.0 - width / 2.0, at.1 - height / 2.0, *width, *height].map(Number);
                write!(
                    f,
                    r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{CORNER_RADIUS}"{paint}/>"#
                )
            }
            Self::Text { at: (x, y), text, size, font, colour } => {
                let [x, y, size] = [*x, *y, *size].map(Number);
                let font = match font {
                    Font::Plain => r#"font-family="Arial, Helvetica, sans-serif""#,
                    Font::Bold => r#"font-family="Arial, Helvetica, sans-serif" font-weight="700""#,
                    Font::Serif => {
                        r#"font-family="Georgia, 'Times New Roman', serif" font-weight="700""#
                    }
                };
                write!(
                    f,
                    r#"<text x="{x}" y="{y}" text-anchor="middle" font-size="{size}" fill="{colour}" {font}>"#
                )?;
                write!(f, "{}</text>", escape_html(text))
            }
            Self::Shared { at, figures } => {
                write!(f, "{SHARED_GROUP}{}>", Placing(*at, 1.0))?;
                figures.iter().try_for_each(|figure| figure.fmt(f))?;
                f.write_str("</g>")
            }
        }
    }
}

impl Display for Drawing {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let [x, y, width, height] = self.bounds.map(Number);
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" "#)?;
        write!(
            f,
            r#"viewBox="{x} {y} {width} {height}" fill="none" stroke-linecap="round" stroke-linejoin="round" "#
        )?;
        if self.overflows {
            f.write_str(r#"overflow="visible" "#)?;
        }
        match &self.alt {
            Some(alt) => writeln!(f, r#"role="img"><title>{}</title>"#, escape_html(alt))?,
            None => f.write_str(r#"aria-hidden="true">"#)?,
        }
        self.figures.iter().try_for_each(|figure| figure.fmt(f))?;
        f.write_str("</svg>")
    }
}

impl Drawing {
    pub(crate) fn svg(&self) -> String {
        self.to_string()
    }

    /// To go inside another SVG, with the board's top left point at `corner` and its lines `pitch` apart.
    pub(crate) fn placed(&self, (x, y): Xy, pitch: f32) -> String {
        let [left, top, ..] = self.bounds;
        let scale = pitch / CELL;
        format!(
            r#"<g transform="translate({x:.2} {y:.2}) scale({scale}) translate({left} {top})">{self}</g>"#
        )
    }
}
