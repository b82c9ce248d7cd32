//! Bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, Encoding, GBK, UTF_8, WINDOWS_1252, WINDOWS_1256, WINDOWS_1258};

use crate::base::catalog::Lang;
use crate::base::diagnostic::{Diagnostic, FileProblem, Problem};
use crate::base::job::Decoding;

pub(crate) const MAX_FILE_BYTES: usize = 64 << 20;

/// The text, with a plain `\n` after every line, and a note if its encoding was guessed.
pub(crate) fn decode<'a>(
    name: &str,
    bytes: &'a [u8],
    decoding: Decoding,
) -> Result<(Cow<'a, str>, Option<Diagnostic>), Diagnostic> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(FileProblem::TooLarge.in_file(name));
    }
    let is_utf8 = || str::from_utf8(bytes).is_ok().then_some(UTF_8);
    let known = Encoding::for_bom(bytes).map(|it| it.0).or(decoding.encoding).or_else(is_utf8);
    let encoding = known.or_else(|| guess(bytes, decoding.lang));
    let (text, encoding, is_damaged) =
        encoding.ok_or_else(|| FileProblem::UnknownEncoding.in_file(name))?.decode(bytes);
    if text.contains('\0') {
        return Err(FileProblem::NotText.in_file(name));
    } else if is_damaged {
        return Err(FileProblem::NotInEncoding { encoding: encoding.name() }.in_file(name));
    }
    let note = FileProblem::GuessedEncoding { encoding: encoding.name() }.in_file(name).into_note();
    Ok((without_wrapping(text), known.is_none().then_some(note)))
}

/// A short file can pass for Japanese or Korean, so a guess outside our languages is no answer.
fn guess(bytes: &[u8], lang: Option<Lang>) -> Option<&'static Encoding> {
    let country: Option<&[u8]> = match lang {
        Some(Lang::SimplifiedChinese) => Some(b"sg"),
        Some(Lang::TraditionalChinese) => Some(b"hk"),
        Some(Lang::Vietnamese) => Some(b"vn"),
        Some(Lang::Arabic) => Some(b"eg"),
        Some(Lang::English) | None => None,
    };
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    Some(detector.guess(country, Utf8Detection::Deny))
        .filter(|guess| [GBK, BIG5, WINDOWS_1252, WINDOWS_1256, WINDOWS_1258].contains(guess))
}

fn without_wrapping(mut text: Cow<str>) -> Cow<str> {
    // Joined files keep their byte-order marks, and old DOS files end in Ctrl-Z.
    for (stray, plain) in [("\r\n", "\n"), ("\r", "\n"), ("\u{feff}", ""), ("\u{1a}", "")] {
        if text.contains(stray) {
            text = text.replace(stray, plain).into();
        }
    }
    // Text copied from a chat or a web page may still be in its code fence.
    let opened = text.strip_prefix("```");
    let fenced = opened.and_then(|rest| rest[rest.find('\n')?..].trim_end().strip_suffix("```"));
    fenced.map(|inside| inside.to_owned().into()).unwrap_or(text)
}
