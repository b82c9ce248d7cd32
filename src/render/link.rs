//! The address of a copy's practice page, as text and as a QR code.

use super::diagram::Drawing;
use super::page::DiagramView;
use minijinja::Value;
use qrcode::{Color, EcLevel, QrCode};
use serde::Serialize;

use super::text::escape_url;

#[derive(Serialize)]
pub(super) struct PracticeLink {
    pub(super) address: String,
    pub(super) svg: Value,
    /// Where a Markdown page or a Word file finds the code's picture.
    url: Value,
}

/// A QR code's dark modules as SVG path data, and how many modules it has across.
pub(super) fn qr_path(text: &str, level: EcLevel) -> Option<(String, usize)> {
    let code = QrCode::with_error_correction_level(text, level).ok()?;
    let modules = code.width();
    let colours = code.to_colors();
    let dark = (0..colours.len()).filter(|at| colours[*at] == Color::Dark);
    Some((dark.map(|at| format!("M{} {}h1v1h-1z", at % modules, at / modules)).collect(), modules))
}

impl PracticeLink {
    pub(super) fn new(
        folder_url: &str,
        page: &str,
        view_of: impl Fn(Drawing) -> DiagramView,
    ) -> Option<Self> {
        let address = format!("{}/{}", folder_url.trim_end_matches('/'), escape_url(page, ""));
        let (path, modules) = qr_path(&address, EcLevel::L)?;
        let DiagramView { svg, url, .. } = view_of(Drawing::of_code(path, modules));
        Some(Self { address, svg, url })
    }
}
