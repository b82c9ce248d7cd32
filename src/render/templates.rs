//! The built-in templates, a teacher's replacements, and the engine that runs them.

use std::collections::BTreeMap;
use std::error::Error as _;
use std::io::{self, Write};
use std::path::Path;
use std::sync::OnceLock;

use minijinja::syntax::SyntaxConfig;
use minijinja::value::{Serde, Value};
use minijinja::{AutoEscape, Environment, ErrorKind, UndefinedBehavior};
use serde::Serialize;

use super::diagram::Sharing;
use super::template_pictures::with_pictures;
use super::text::{escape_css, escape_markdown};
use crate::base::catalog::{Catalog, Lang, placeholders};
use crate::base::diagnostic::{Diagnostic, Error, Phrase, Problem, Source};
use crate::base::files::{files_in, shown, unwritable};
use crate::base::job::Job;
use crate::base::words::Choice;
use crate::render::RenderProblem;

/// A template is known by its name alone, which is all that a teacher's folder has.
macro_rules! built_in {
    ($($folder:literal / $name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../templates/", $folder, "/", $name)))),*]
    };
}

const BUILT_IN: &[(&str, &str)] = built_in![
    "shared" / "shell.html",
    "shared" / "look.css",
    "sheet" / "worksheet.html",
    "sheet" / "key.html",
    "sheet" / "page.html",
    "sheet" / "parts.html",
    "sheet" / "rule.html",
    "sheet" / "print.css",
    "sheet" / "layout-standard.html",
    "sheet" / "cards.css",
    "sheet" / "grid-pages.html",
    "sheet" / "grid-key.html",
    "sheet" / "grid.css",
    "sheet" / "layout-record.html",
    "sheet" / "layout-puzzles.html",
    "sheet" / "puzzles.css",
    "book" / "book.html",
    "book" / "book-chapter.html",
    "book" / "book.css",
    "book" / "book-cover.md",
    "book" / "book-summary.md",
    "book" / "book-chapter.md",
    "book" / "book.toml",
    "sheet" / "exercises.md",
    "sheet" / "worksheet.md",
    "sheet" / "key.md",
    "sheet" / "parts.md",
    "practice" / "practice.html",
    "practice" / "practice.css",
    "practice" / "practice.js",
    "results" / "report.html",
    "results" / "results.css",
    "results" / "results-page.html",
    "results" / "results-parts.html",
    "results" / "slips.html",
    "results" / "progress.html",
    "results" / "review.html",
    "sheet" / "marking-grid.html",
    "sheet" / "marking-grid.md",
];

/// These are not written out for editing, so what they see is free to change.
const FIXED: &[(&str, &str)] = built_in![
    "lesson" / "game.html",
    "lesson" / "plan.html",
    "lesson" / "home.html",
    "lesson" / "certificates.html",
    "lesson" / "certificates.css",
    "lesson" / "lesson.css",
    "lesson" / "handout.html",
    "lesson" / "handouts.html",
    "lesson" / "handouts.css",
    "lesson" / "workbook.html",
    "lesson" / "workbook.css",
    "lesson" / "screen.html",
    "lesson" / "screen.css",
    "lesson" / "read-aloud.js",
    "word" / "word-document.xml",
    "word" / "word-parts.xml",
    "word" / "word-exercises.xml",
    "word" / "word-styles.xml",
    "word" / "word-settings.xml",
    "word" / "word-footer.xml",
    "word" / "word-properties.xml",
    "word" / "word-links.xml",
    "word" / "word-package.xml",
    "word" / "word-types.xml"
];

/// What lies round every layout.
const FRAME: [&str; 8] = [
    "shell.html",
    "look.css",
    "worksheet.html",
    "key.html",
    "page.html",
    "parts.html",
    "print.css",
    "cards.css",
];

/// A teacher's own templates and catalogs. Whatever is not here is built in.
#[derive(Clone, Debug, Default)]
pub(crate) struct Templates {
    /// By name: the path for error messages, and the text.
    own: BTreeMap<String, (String, String)>,
    catalogs: BTreeMap<Lang, Catalog>,
    /// Each catalog as a template value, shared between copies.
    words: [OnceLock<Value>; Lang::ALL.len()],
    /// HTML that the app puts at the top of a document that it serves.
    bar: String,
}

impl Templates {
    #[cfg(feature = "serve")]
    pub(crate) fn with_bar(bar: String) -> Self {
        Self { bar, ..Self::default() }
    }

    /// Every built-in file's name and text.
    pub(crate) fn built_in() -> impl Iterator<Item = (String, &'static str)> {
        let catalogs = Lang::ALL.iter().map(|lang| (catalog_name(*lang), lang.source()));
        BUILT_IN.iter().map(|(name, text)| ((*name).to_owned(), *text)).chain(catalogs)
    }

    /// Only files that really lie in the folder are read: a shared set of templates must not be able
    /// to pull one of the teacher's other files into a page.
    pub(crate) fn read(folder: &Path, job: &Job) -> Result<Self, Diagnostic> {
        let mut templates = Self::default();
        let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.to_owned());
        for path in files_in(folder, &["html", "md", "css", "js", "svg", "toml", "txt", "yaml"])? {
            let name =
                path.strip_prefix(folder).unwrap_or(&path).to_string_lossy().replace('\\', "/");
            if !real(&path).starts_with(real(folder)) {
                return Err(RenderProblem::LinkLeavesFolder.in_file(&shown(&path)));
            }
            let bytes = job.read(&path)?;
            let path = shown(&path);
            let text = job.text_of(&path, &bytes, job.decoding.unless_utf8(&bytes))?;
            if let Some(lang) = Lang::ALL.iter().find(|lang| catalog_name(**lang) == name) {
                let note = |problem: RenderProblem| job.note(problem.in_file(&path));
                let catalog = overridden(*lang, &text, note).map_err(|it| it.in_file(&path))?;
                templates.catalogs.insert(*lang, catalog);
            }
            let is_page = name.ends_with(".html") || name.ends_with(".css");
            let text = if is_page { with_pictures(&text, &path, folder, job)? } else { text };
            templates.own.insert(name, (path, text));
        }
        let known: Vec<String> = Self::built_in().map(|(name, _)| name).collect();
        if !known.iter().any(|name| templates.own.contains_key(name)) {
            let first = templates.own.keys().next().map_or("", String::as_str);
            let fix = Phrase::suggest(first, known.iter().map(String::as_str));
            job.note(RenderProblem::NoTemplateReplaced { fix }.in_file(&shown(folder)));
        }
        Ok(templates)
    }

    pub(super) fn words(&self, lang: Lang) -> Value {
        self.words[lang as usize].get_or_init(|| Serde(&self.catalog(lang).sections).into()).clone()
    }

    pub(crate) fn catalog(&self, lang: Lang) -> &Catalog {
        self.catalogs.get(&lang).unwrap_or_else(|| lang.catalog())
    }

    /// The path of a teacher's own template of this name.
    pub(crate) fn own_path(&self, name: &str) -> Option<&str> {
        self.own.get(name).map(|(path, _)| path.as_str())
    }

    /// Only the grid's own templates, so that no other can move a box.
    pub(super) fn for_grid(&self) -> Self {
        let mut own = self.own.clone();
        own.retain(|name, _| !FRAME.contains(&name.as_str()));
        Self { own, bar: self.bar.clone(), ..Self::default() }
    }

    /// The path of a changed template that `for_grid` leaves out.
    pub(crate) fn unused_by_grid(&self) -> Option<&str> {
        let changed = |(name, text): &(&str, &str)| {
            self.own.get(*name).filter(|own| FRAME.contains(name) && own.1 != *text)
        };
        BUILT_IN.iter().find_map(changed).map(|(path, _)| path.as_str())
    }

    fn source(&self, name: &str) -> Option<(&str, &str)> {
        let own = self.own.get(name).map(|(path, text)| (path.as_str(), text.as_str()));
        own.or_else(|| BUILT_IN.iter().chain(FIXED).copied().find(|(known, _)| *known == name))
    }

    /// Runs the template of a whole file. Its fuel and output grow with `items`, the number of things
    /// that it lays out.
    pub(super) fn render(
        &self,
        name: &str,
        view: &impl Serialize,
        items: usize,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        match name.ends_with(".html") {
            true => self.render_part(name, view, items, &mut Sharing::new(out)),
            false => self.render_part(name, view, items, out),
        }
    }

    /// The same for what will stand inside another page.
    pub(super) fn render_part(
        &self,
        name: &str,
        view: &impl Serialize,
        items: usize,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        let mut engine = Environment::new();
        engine.set_undefined_behavior(UndefinedBehavior::Strict);
        engine.set_fuel(Some(2_000_000 + 5_000 * items as u64));
        let mut syntax = SyntaxConfig::builder();
        syntax.trim_blocks(true).lstrip_blocks(true).keep_trailing_newline(true);
        engine.set_syntax(syntax.build().unwrap_or_default());
        engine.set_auto_escape_callback(|name| match name.rsplit('.').next() {
            Some("md") => AutoEscape::Custom("markdown".into()),
            _ => AutoEscape::Html,
        });
        engine.set_formatter(|out, state, value| match (state.auto_escape(), value.is_none()) {
            (_, true) => Ok(()),
            (AutoEscape::Custom(_), _) if value.is_safe() => Ok(write!(out, "{value}")?),
            (AutoEscape::Custom(_), _) if !value.is_undefined() => {
                Ok(out.write_str(&escape_markdown(&value.to_string()))?)
            }
            _ => minijinja::escape_formatter(out, state, value),
        });
        engine.add_global("bar", Value::from_safe_string(self.bar.clone()));
        // A JSON string is a TOML string too.
        let quoted = |text: &str| serde_json::Value::from(text).to_string();
        engine.add_filter("toml", move |text: &str| Value::from_safe_string(quoted(text)));
        engine.add_filter("css", |text: &str| Value::from_safe_string(escape_css(text)));
        super::word::add_filters(&mut engine);
        let templates = Self { own: self.own.clone(), ..Self::default() };
        engine.set_loader(move |name| Ok(templates.source(name).map(|(_, text)| text.to_owned())));
        let mut output = Capped { out, failure: None, room: (64 << 20) + 100_000 * items };
        let template = engine.get_template(name);
        let run = template.and_then(|it| it.render_captured_to(Serde(view), &mut output).map(drop));
        run.map_err(|error| output.failure.map_or_else(|| self.locate(name, &error), unwritable))
    }

    fn locate(&self, name: &str, outer: &minijinja::Error) -> Error {
        let causes = std::iter::successors(Some(outer), |error| (*error).source()?.downcast_ref());
        let error = causes.last().unwrap_or(outer);
        let (path, text) = self.source(error.name().unwrap_or(name)).unwrap_or((name, ""));
        let part = error.range().and_then(|range| text.get(range)).unwrap_or_default();
        let detail = error.detail().unwrap_or(part);
        let problem = match error.kind() {
            ErrorKind::OutOfFuel | ErrorKind::WriteFailure => RenderProblem::OutOfFuel,
            ErrorKind::UndefinedError => RenderProblem::Undefined { text: part.into() },
            kind => RenderProblem::BadTemplate { cause: format!("{kind}: {detail}") },
        };
        let source = Source::new(path, text);
        let at = error.range().map_or(source.line_start(error.line().unwrap_or(1)), |it| it.start);
        source.locate(problem.at(at).underlining(part)).into()
    }
}

/// A built-in catalog with a teacher's own words over it. A key that we lack is only a `note`,
/// since an earlier release may have had it.
fn overridden(lang: Lang, yaml: &str, note: impl Fn(RenderProblem)) -> Result<Catalog, Diagnostic> {
    let overrides: BTreeMap<String, BTreeMap<String, String>> = serde_yaml::from_str(yaml)
        .map_err(|error| RenderProblem::BadCatalog { cause: error.to_string() })?;
    let mut catalog = lang.catalog().clone();
    for (section, all) in &overrides {
        for (key, words) in all {
            let own = catalog.sections.get_mut(section).and_then(|all| all.get_mut(key));
            // English names every value that a sentence is given; a translation may leave some out.
            let english =
                Lang::English.catalog().sections.get(section).and_then(|all| all.get(key));
            let section = section.into();
            let key = key.into();
            let Some((own, english)) = own.zip(english) else {
                note(RenderProblem::UnknownCatalogKey { section, key });
                continue;
            };
            if let Some(name) = placeholders(words).difference(&placeholders(english)).next() {
                return RenderProblem::UnknownPlaceholder {
                    section,
                    key,
                    name: format!("{{{name}}}"),
                }
                .fail();
            }
            own.clone_from(words);
        }
    }
    Ok(catalog)
}

fn catalog_name(lang: Lang) -> String {
    format!("lang/{}.yaml", lang.name())
}

/// Fuel counts instructions, and one instruction can print a great deal.
struct Capped<'a> {
    out: &'a mut dyn Write,
    room: usize,
    /// A failure of `out`, which is no fault of the template's.
    failure: Option<io::Error>,
}

impl Write for Capped<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.room = self.room.checked_sub(bytes.len()).ok_or(io::ErrorKind::FileTooLarge)?;
        let written = self.out.write_all(bytes).map_err(|error| self.failure.insert(error).kind());
        Ok(written.map(|()| bytes.len())?)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
