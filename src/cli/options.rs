//! Flags that several commands share.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::console::tell;
use super::input::{files_in, read_text, shown};
use crate::catalog::Lang;
use crate::notation::Notation;
use crate::problem::Error;
use crate::render::{Renderer, Templates};
use crate::words::{Choice, suggest};
use crate::worksheet::{PieceSet, Style};

/// Lets clap list, complete and read the codes of a `Choice`.
pub(super) fn choice<T: Choice + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::ALL.iter().map(|it| it.name())).try_map(|text| T::read(&text))
}

#[derive(clap::Args)]
pub(super) struct Language {
    /// The language [default: the sheet's own, or en]
    #[arg(long, value_parser = choice::<Lang>(), ignore_case = true)]
    pub(super) lang: Option<Lang>,
    /// How moves are written [default: the sheet's own, or the language's]
    #[arg(long, value_parser = choice::<Notation>(), ignore_case = true)]
    pub(super) notation: Option<Notation>,
}

impl Language {
    pub(super) fn renderer(&self) -> Renderer {
        Renderer {
            lang: self.lang,
            style: Style { notation: self.notation, ..Style::default() },
            ..Renderer::default()
        }
    }
}

#[derive(clap::Args)]
pub(super) struct Drawing {
    #[command(flatten)]
    pub(super) language: Language,
    /// What is written on the pieces [default: simplified for zh-Hans, else traditional]
    #[arg(long, value_parser = choice::<PieceSet>(), ignore_case = true)]
    piece_set: Option<PieceSet>,
    /// Use no colour
    #[arg(long, visible_alias = "bw", overrides_with = "colour")]
    black_and_white: bool,
    /// Use colour, even if the sheet says black and white
    #[arg(long, alias = "color")]
    colour: bool,
}

impl Drawing {
    pub(super) fn renderer(&self, templates: Option<&Path>) -> Result<Renderer, Error> {
        let mut renderer = self.language.renderer();
        renderer.style.piece_set = self.piece_set;
        renderer.style.black_and_white =
            (self.black_and_white || self.colour).then_some(self.black_and_white);
        renderer.templates = templates.map(read_templates).transpose()?.unwrap_or_default();
        Ok(renderer)
    }
}

/// Only files that really lie in the folder are read: a shared set of templates must not be able
/// to pull one of the teacher's other files into a page.
fn read_templates(folder: &Path) -> Result<Templates, Error> {
    let mut templates = Templates::default();
    let known: Vec<String> = Templates::built_in().map(|(name, _)| name).collect();
    let mut names = Vec::new();
    for path in files_in(folder, &["html", "md", "css", "js", "svg", "txt", "yaml"])? {
        let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| PathBuf::from(path));
        if !real(&path).starts_with(real(folder)) {
            return Err(Error::new(
                &shown(&path),
                "this link leads out of the templates folder",
                "put a copy of the file here",
            ));
        }
        let name = path.strip_prefix(folder).unwrap_or(&path).to_string_lossy().replace('\\', "/");
        templates.add(&name, &shown(&path), read_text(&path)?)?;
        names.push(name);
    }
    if !names.iter().any(|name| known.contains(name)) {
        let known: Vec<&str> = known.iter().map(String::as_str).collect();
        let help = suggest(names.first().map_or("", String::as_str), &known);
        tell(&format!("{}: note: no file here replaces a built-in template\n  help: {help}", shown(folder)));
    }
    Ok(templates)
}
