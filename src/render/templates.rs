//! The built-in templates, a teacher's replacements, and the engine that runs them.

use std::collections::BTreeMap;
use std::io;

use minijinja::syntax::SyntaxConfig;
use minijinja::value::{Serde, Value};
use minijinja::{AutoEscape, Environment, ErrorKind, UndefinedBehavior};
use serde::Serialize;

use super::text::{escape_css, escape_markdown};
use crate::catalog::{Catalog, Lang};
use crate::problem::{Error, Source};
use crate::words::{Choice, ReadError};

macro_rules! built_in {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("../../templates/", $name)))),*] };
}

const BUILT_IN: &[(&str, &str)] = built_in![
    "worksheet.html",
    "key.html",
    "page.html",
    "parts.html",
    "print.css",
    "layout-standard.html",
    "layout-grid.html",
    "layout-record.html",
    "worksheet.md",
    "key.md",
    "parts.md",
    "practice.html",
    "practice.css",
    "practice.js",
    "report.html",
    "marking-grid.html",
    "marking-grid.md",
];

/// A teacher's own templates and catalogs. Whatever is not here is built in.
#[derive(Default)]
pub(crate) struct Templates {
    /// By name: the path for error messages, and the text.
    own: BTreeMap<String, (String, String)>,
    catalogs: BTreeMap<Lang, Catalog>,
}

impl Templates {
    /// Every built-in file's name and text.
    pub(crate) fn built_in() -> impl Iterator<Item = (String, &'static str)> {
        let catalogs = Lang::ALL.iter().map(|lang| (catalog_name(*lang), lang.source()));
        BUILT_IN.iter().map(|(name, text)| ((*name).to_owned(), *text)).chain(catalogs)
    }

    pub(crate) fn add(&mut self, name: &str, path: &str, text: String) -> Result<(), Error> {
        match Lang::ALL.iter().find(|lang| catalog_name(**lang) == name) {
            Some(lang) => {
                let help = "keep the keys and {placeholders} of the catalog that `xqsheet templates` writes";
                let catalog = lang
                    .catalog()
                    .with_overrides(&text)
                    .map_err(|message| Error::new(path, message, help))?;
                self.catalogs.insert(*lang, catalog);
            }
            None => drop(self.own.insert(name.to_owned(), (path.to_owned(), text))),
        }
        Ok(())
    }

    pub(crate) fn catalog(&self, lang: Lang) -> &Catalog {
        self.catalogs.get(&lang).unwrap_or_else(|| lang.catalog())
    }

    fn source(&self, name: &str) -> Option<(&str, &str)> {
        let own = self.own.get(name).map(|(path, text)| (path.as_str(), text.as_str()));
        own.or_else(|| BUILT_IN.iter().copied().find(|(known, _)| *known == name))
    }

    /// Runs a template. Its fuel and output grow with `items`, the number of things that it lays out.
    pub(super) fn render(&self, name: &str, view: &impl Serialize, items: usize) -> Result<String, Error> {
        let mut engine = Environment::new();
        engine.set_undefined_behavior(UndefinedBehavior::Strict);
        engine.set_fuel(Some(2_000_000 + 5_000 * items as u64));
        engine.set_syntax(
            SyntaxConfig::builder()
                .trim_blocks(true)
                .lstrip_blocks(true)
                .keep_trailing_newline(true)
                .build()
                .unwrap_or_default(),
        );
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
        engine.add_filter("css", |text: &str| Value::from_safe_string(escape_css(text)));
        let own = self.own.clone();
        engine.set_loader(move |name| {
            let built_in =
                || BUILT_IN.iter().find(|(known, _)| *known == name).map(|(_, text)| (*text).to_owned());
            Ok(own.get(name).map(|(_, text)| text.clone()).or_else(built_in))
        });
        let mut output = Capped { bytes: Vec::new(), room: (64 << 20) + 100_000 * items };
        let run = engine
            .get_template(name)
            .and_then(|template| template.render_captured_to(Serde(view), &mut output).map(drop));
        run.map_err(|error| self.locate(name, &error))?;
        String::from_utf8(output.bytes).map_err(|error| Error::new(name, error.to_string(), ""))
    }

    fn locate(&self, name: &str, outer: &minijinja::Error) -> Error {
        let causes =
            std::iter::successors(Some(outer), |error| std::error::Error::source(*error)?.downcast_ref());
        let error = causes.last().unwrap_or(outer);
        let (path, text) = self.source(error.name().unwrap_or(name)).unwrap_or((name, ""));
        let part = error.range().and_then(|range| text.get(range)).unwrap_or_default();
        let fault = match error.kind() {
            ErrorKind::OutOfFuel | ErrorKind::WriteFailure => ReadError::new(
                "the template ran past its fuel limit",
                "look for a loop that runs or prints too much",
            ),
            ErrorKind::UndefinedError => ReadError::new(
                format!("{} is undefined in this template", crate::words::quote(part)),
                "docs/templates.md lists what each template can see; a student's page sees no answers",
            ),
            kind => ReadError::new(
                format!("{kind}: {}", error.detail().unwrap_or(part)),
                "compare it with the built-in one, which `xqsheet templates DIR` writes",
            ),
        };
        let source = Source::new(path, text);
        let at = error.range().map_or(source.offset(error.line().unwrap_or(1), 1), |range| range.start);
        source.problem((at, fault.at(part))).into()
    }
}

fn catalog_name(lang: Lang) -> String {
    format!("lang/{}.yaml", lang.name())
}

/// Fuel counts instructions, and one instruction can print a great deal.
struct Capped {
    bytes: Vec<u8>,
    room: usize,
}

impl io::Write for Capped {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.room = self.room.checked_sub(bytes.len()).ok_or(io::ErrorKind::FileTooLarge)?;
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
