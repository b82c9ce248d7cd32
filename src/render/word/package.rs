//! Lays a Word file's parts out, draws its pictures, and zips them.

use std::io::{Cursor, Write};

use minijinja::value::Serde;
use minijinja::{Value, context};
use rayon::prelude::*;
use serde::Serialize;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::gallery::Kept;
use super::xml::UNNUMBERED;
use crate::base::diagnostic::Error;
use crate::base::files::unwritable;
use crate::base::job::locked;
use crate::render::diagram::png;
use crate::render::document::{Audience, Document};
use crate::render::page::DiagramView;
use crate::render::renderer::Heading;

/// About 300 dots an inch on a board of the standard layout.
const PIXELS_ACROSS: f32 = 640.0;
/// So many pictures are in memory at once, beside the file itself.
const AT_A_TIME: usize = 64;

#[derive(Serialize)]
struct FileView {
    /// Of the first copy, or of the book.
    #[serde(flatten)]
    heading: Heading,
    is_key: bool,
    duplex: bool,
    /// For a book, its chapters.
    copies: Value,
    book: Option<CoverView>,
}

#[derive(Serialize)]
struct CoverView {
    logo: Option<Value>,
    board: DiagramView,
    intro: Option<Value>,
    conventions: String,
}

/// Every copy of a worksheet or every key, or a book's exercises or its answers.
pub(crate) fn word_file(document: Document) -> Result<Vec<u8>, Error> {
    let whole = document.in_word();
    let lead = &whole.files[0].sheet;
    let page = whole.page(0);
    let copies = if lead.is_book() { whole.of_chapters() } else { whole.clone() };
    let is_key = whole.audience == Audience::Teacher;
    let view = FileView {
        heading: whole.heading(0),
        is_key,
        duplex: whole.renderer.duplex && !is_key,
        copies: copies.all_copies(),
        book: lead.is_book().then(|| CoverView {
            logo: whole.logo(0),
            board: page.cover_board(),
            intro: page.rule_of(&lead.intro),
            conventions: page.conventions(lead),
        }),
    };
    let laid_out = |template: &str, view: Value| {
        let mut xml = Vec::new();
        whole.renderer.templates.render(
            &format!("word-{template}.xml"),
            &view,
            copies.items(),
            &mut xml,
        )?;
        Ok::<_, Error>(xml)
    };
    let view = Value::from(Serde(view));
    let body =
        with_pictures_numbered(&String::from_utf8_lossy(&laid_out("document", view.clone())?));
    let pictures = Vec::from_iter(std::mem::take(&mut *locked(&whole.gallery.0)));
    let names =
        Vec::from_iter(pictures.iter().map(|(id, kept)| vec![id.clone(), file_name(id, kept)]));
    let sections = whole.copies();
    let contents = context! { pictures => names, footers => sections.len() };

    let mut package = Package(ZipWriter::new(Cursor::new(Vec::new())));
    package.add("[Content_Types].xml", &laid_out("types", contents.clone())?)?;
    package.add("_rels/.rels", &laid_out("package", context! {})?)?;
    package.add("docProps/core.xml", &laid_out("properties", view.clone())?)?;
    package.add("word/document.xml", body.as_bytes())?;
    package.add("word/_rels/document.xml.rels", &laid_out("links", contents)?)?;
    package.add("word/styles.xml", &laid_out("styles", view.clone())?)?;
    package.add("word/settings.xml", &laid_out("settings", view)?)?;
    for (index, files) in sections.iter().enumerate() {
        let mut heading = whole.heading(files[0]);
        heading.owner = heading.owner.filter(|_| files.len() == 1);
        let footer = laid_out("footer", Serde(heading).into())?;
        package.add(&format!("word/footer{}.xml", index + 1), &footer)?;
    }
    for some in pictures.chunks(AT_A_TIME) {
        let files: Vec<Vec<u8>> =
            some.par_iter().map(|(_, kept)| bytes_of(kept)).collect::<Result<_, _>>()?;
        for ((id, kept), bytes) in some.iter().zip(files) {
            package.add(&format!("word/media/{}", file_name(id, kept)), &bytes)?;
        }
    }
    Ok(package.0.finish().map_err(|it| unwritable(it.into()))?.into_inner())
}

fn with_pictures_numbered(xml: &str) -> String {
    let mut parts = xml.split(UNNUMBERED);
    let mut numbered = parts.next().unwrap_or_default().to_owned();
    for (part, number) in parts.zip(1_usize..) {
        numbered.extend([&format!(r#"<wp:docPr id="{number}""#), part]);
    }
    numbered
}

fn file_name(id: &str, kept: &Kept) -> String {
    match kept {
        Kept::Drawn(_) => format!("{id}.png"),
        Kept::Logo(picture) => format!("{id}.{}", picture.extension),
    }
}

fn bytes_of(kept: &Kept) -> Result<Vec<u8>, Error> {
    match kept {
        Kept::Drawn(drawing) => png(drawing, PIXELS_ACROSS / drawing.bounds[2]),
        Kept::Logo(picture) => Ok(picture.bytes.clone()),
    }
}

struct Package(ZipWriter<Cursor<Vec<u8>>>);

impl Package {
    /// Every entry has the same date and system, so that the same sheets give the same bytes.
    fn add(&mut self, path: &str, bytes: &[u8]) -> Result<(), Error> {
        let is_picture = path.starts_with("word/media/");
        let method =
            if is_picture { CompressionMethod::Stored } else { CompressionMethod::Deflated };
        let options =
            SimpleFileOptions::DEFAULT.system(zip::System::Dos).compression_method(method);
        self.0.start_file(path, options).map_err(|it| unwritable(it.into()))?;
        self.0.write_all(bytes).map_err(unwritable)
    }
}
