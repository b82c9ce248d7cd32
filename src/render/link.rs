//! The address of a copy's practice page, as text and as a QR code.

use minijinja::Value;
use qrcode::{Color, EcLevel, QrCode};
use serde::Serialize;

use super::text::escape_url;

#[derive(Serialize)]
pub(super) struct PracticeLink {
    pub(super) address: String,
    pub(super) svg: Value,
    /// Where a Markdown page finds the code's picture.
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
    pub(super) fn new(folder_url: &str, page: &str, picture_path: &str) -> Option<Self> {
        const QUIET_MODULES: usize = 2;
        let address = format!("{}/{}", folder_url.trim_end_matches('/'), escape_url(page, ""));
        let (path, modules) = qr_path(&address, EcLevel::L)?;
        let side = modules + 2 * QUIET_MODULES;
        let svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"120\" height=\"120\" \
             viewBox=\"0 0 {side} {side}\" aria-hidden=\"true\" shape-rendering=\"crispEdges\">\
             <path d=\"M0 0h{side}v{side}H0z\" fill=\"#fff\"/>\
             <path transform=\"translate({QUIET_MODULES} {QUIET_MODULES})\" d=\"{path}\"/></svg>"
        );
        Some(Self {
            address,
            svg: Value::from_safe_string(svg),
            url: Value::from_safe_string(escape_url(picture_path, "")),
        })
    }
}
