//! Text and pictures as WordprocessingML.

use crate::base::words::is_han;
use crate::render::pinyin;
use crate::render::text::escape_html;

/// Each picture needs a number of its own, which it gets once the whole document is laid out.
pub(super) const UNNUMBERED: &str = r#"<wp:docPr id="0""#;
/// These keep a move in its own order inside Arabic. Word draws them as boxes.
const ISOLATES: [char; 2] = ['\u{2066}', '\u{2069}'];

/// Word refuses a whole file for one character that XML does not allow.
pub(super) fn escaped(text: &str) -> String {
    let is_allowed =
        |c: &char| (!c.is_control() || *c == '\t') && !matches!(c, '\u{fffe}' | '\u{ffff}');
    escape_html(&String::from_iter(text.chars().filter(|c| is_allowed(c) && !ISOLATES.contains(c))))
}

fn is_arabic(c: char) -> bool {
    matches!(c, '\u{600}'..='\u{6ff}' | '\u{750}'..='\u{77f}' | '\u{fb50}'..='\u{fefc}')
}

/// Word takes a run's direction from its properties, and LibreOffice from its letters.
pub(super) fn runs(text: &str, style: Option<&str>) -> String {
    let style = style.map(|it| format!(r#"<w:rStyle w:val="{it}"/>"#)).unwrap_or_default();
    let is_in_arabic = text.contains(is_arabic) || text.contains(ISOLATES);
    let mut runs = String::new();
    let mut add = |text: &str, direction: &str| {
        let properties = match (style.as_str(), direction) {
            ("", "") => String::new(),
            _ => format!("<w:rPr>{style}{direction}</w:rPr>"),
        };
        if !text.is_empty() {
            runs += &format!(
                r#"<w:r>{properties}<w:t xml:space="preserve">{}</w:t></w:r>"#,
                escaped(text)
            );
        }
    };
    for part in text.split_inclusive(ISOLATES[1]) {
        let (outside, isolated) = part.split_once(ISOLATES[0]).unwrap_or((part, ""));
        add(outside, if is_in_arabic { "<w:rtl/>" } else { "" });
        if !isolated.is_empty() {
            // The right-to-left mark keeps a list of points from joining into one left-to-right run.
            add(&format!("\u{200e}{isolated}\u{200e}"), "");
            add("\u{200f}", "<w:rtl/>");
        }
    }
    runs
}

/// The same with pinyin over each Han character whose reading is sure.
pub(super) fn runs_with_pinyin(text: &str, style: Option<&str>) -> String {
    const SIZES: &str = r#"<w:rubyPr><w:rubyAlign w:val="center"/><w:hps w:val="12"/><w:hpsRaise w:val="20"/><w:hpsBaseText w:val="21"/><w:lid w:val="zh-CN"/></w:rubyPr>"#;
    let characters = Vec::from_iter(text.chars());
    let annotated = |(at, character): (usize, &char)| {
        let base = runs(&character.to_string(), style);
        match is_han(*character).then(|| pinyin::reading(&characters, at)).flatten() {
            Some(reading) => {
                // LibreOffice takes the size from the run alone, and not from a style.
                let reading =
                    format!(r#"<w:r><w:rPr><w:sz w:val="12"/></w:rPr><w:t>{reading}</w:t></w:r>"#);
                format!(
                    "<w:r><w:ruby>{SIZES}<w:rt>{reading}</w:rt><w:rubyBase>{base}</w:rubyBase></w:ruby></w:r>"
                )
            }
            None => base,
        }
    };
    characters.iter().enumerate().map(annotated).collect()
}

/// A run with a picture, as large as fits in `room`, in millimetres. `shape` is its width over its height.
pub(super) fn picture(id: &str, alt: &str, shape: f32, room: (f32, f32)) -> String {
    const UNITS_A_MILLIMETRE: f32 = 36_000.0;
    let width = room.0.min(room.1 * shape);
    let [cx, cy] = [width, width / shape].map(|it| (it * UNITS_A_MILLIMETRE) as u32);
    let size = format!(r#"cx="{cx}" cy="{cy}""#);
    format!(
        r#"<w:r><w:drawing><wp:inline distT="0" distB="0" distL="0" distR="0"><wp:extent {size}/>{UNNUMBERED} name="{id}" descr="{alt}"/><a:graphic><a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/picture"><pic:pic><pic:nvPicPr><pic:cNvPr id="0" name="{id}"/><pic:cNvPicPr/></pic:nvPicPr><pic:blipFill><a:blip r:embed="{id}"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill><pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext {size}/></a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></pic:spPr></pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>"#,
        alt = escaped(alt),
    )
}
