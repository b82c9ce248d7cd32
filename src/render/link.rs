//! Where a child can check her answers, as text and as a QR code.

use minijinja::Value;
use qrcode::{Color, EcLevel, QrCode};
use serde::Serialize;

use super::Renderer;
use super::diagram::Drawing;
use super::page::{DiagramView, Markup};
use super::text::escape_url;
use crate::sheet::worksheet::{Layout, SheetFile};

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

/// The site that a release names, for the pages that go home.
const SITE_OF_BUILD: Option<&str> = option_env!("XQSHEET_SITE");
/// A phone cannot be sure of a finer code, at the 25 mm that ours are printed.
const MOST_MODULES: usize = 65;

/// A web address that a page's name or a sheet can be added to. A longer one would leave too little
/// of a QR code for those.
pub(crate) fn web_address(typed: &str) -> Option<String> {
    let address = typed.trim().replace(' ', "%20");
    let host = address.strip_prefix("https://").or(address.strip_prefix("http://"))?;
    let is_plain = !address.contains(|c: char| c.is_control() || "?#<>\"".contains(c));
    (!host.is_empty() && is_plain && address.len() <= 150).then_some(address)
}

impl PracticeLink {
    /// To a page in a folder of practice pages.
    pub(super) fn to_page(
        folder_url: &str,
        page: &str,
        view_of: impl Fn(Drawing) -> DiagramView,
    ) -> Option<Self> {
        let address = format!("{}/{}", folder_url.trim_end_matches('/'), escape_url(page, ""));
        Self::to(address, usize::MAX, view_of)
    }

    /// To the sheet itself on the site. `None` if no site is known, or the sheet is too large.
    pub(super) fn to_site(
        renderer: &Renderer,
        file: &SheetFile,
        view_of: impl Fn(Drawing) -> DiagramView,
    ) -> Option<Self> {
        let site = renderer.known_site()?;
        let sheet = &file.sheet;
        let style = renderer.style.or(sheet.style);
        // The name would lead to questions that tick boxes do not ask.
        let sheet = match file.is_built_in && style.layout != Some(Layout::Grid) {
            true => file.stem.clone(),
            false => sheet.packed(renderer.lang_of(sheet), style),
        };
        let slash = if site.ends_with('/') || site.ends_with(".html") { "" } else { "/" };
        Self::to(format!("{site}{slash}#{sheet}"), MOST_MODULES, view_of)
    }

    fn to(
        address: String,
        most_modules: usize,
        view_of: impl Fn(Drawing) -> DiagramView,
    ) -> Option<Self> {
        let (path, modules) = qr_path(&address, EcLevel::L).filter(|it| it.1 <= most_modules)?;
        let DiagramView { svg, url, .. } = view_of(Drawing::of_code(path, modules));
        Some(Self { address, svg, url })
    }
}

impl Renderer {
    pub(crate) fn known_site(&self) -> Option<&str> {
        self.site.as_deref().or(SITE_OF_BUILD.filter(|it| !it.is_empty()))
    }

    /// For a page that goes home, which has a link wherever one fits.
    pub(super) fn link_for_home(&self, file: &SheetFile) -> Option<PracticeLink> {
        let page = self.page(&file.sheet, Markup::Html);
        let whole = SheetFile { is_built_in: false, ..file.with(file.sheet.clone()) };
        PracticeLink::to_site(self, &whole, |code| page.view_of(code, ""))
    }
}
