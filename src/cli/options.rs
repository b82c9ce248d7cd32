//! Flags that several commands share.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::Exit;
use super::console::save_or_print;
use crate::base::catalog::Lang;
use crate::base::diagnostic::{Error, Problem, read_choice};
use crate::base::files::require_type;
use crate::base::job::Job;
use crate::base::words::{Choice, one_line};
use crate::cli::CommandProblem;
use crate::render::{Renderer, Templates, web_address};
use crate::sheet::worksheet::{MoveStyle, PieceSet, Style};

/// Lets clap list, complete and read the codes of a `Choice`.
pub(super) fn choice<T: Choice + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::names()).try_map(|text| read_choice(&text))
}

pub(super) fn some_words(text: &str) -> Result<String, &'static str> {
    Some(one_line(text)).filter(|text| !text.is_empty()).ok_or("write a word or more")
}

#[derive(clap::Args)]
pub(super) struct Output {
    /// The file to write [default: standard output]
    #[arg(long, value_name = "FILE")]
    pub(super) out: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl Output {
    pub(super) fn write(
        &self,
        contents: impl AsRef<[u8]>,
        file_type: &'static str,
        job: &Job,
    ) -> Result<Exit, Error> {
        require_type(self.out.as_deref(), file_type)?;
        save_or_print(self.out.as_deref(), contents.as_ref(), self.force, job)?;
        Ok(Exit::Success)
    }
}

#[derive(clap::Args)]
pub(super) struct Language {
    /// The language [default: the sheet's own, or en]
    #[arg(long, value_parser = choice::<Lang>(), ignore_case = true)]
    pub(super) lang: Option<Lang>,
    /// How moves are written [default: the sheet's own, or the language's]
    #[arg(long, value_parser = choice::<MoveStyle>(), ignore_case = true)]
    pub(super) notation: Option<MoveStyle>,
}

impl Language {
    /// Whether a typed move that could be either is Vietnamese, and not WXF.
    pub(super) fn is_vietnamese(&self) -> bool {
        MoveStyle::is_read_as_vietnamese(self.notation, self.lang)
    }

    pub(super) fn renderer(&self) -> Renderer {
        let style = Style { notation: self.notation, ..Style::default() };
        Renderer { lang: self.lang, style, ..Renderer::default() }
    }
}

#[derive(clap::Args)]
pub(super) struct Drawing {
    #[command(flatten)]
    pub(super) language: Language,
    /// What the pieces show [default: simplified for zh-Hans, else traditional]
    #[arg(long, value_parser = choice::<PieceSet>(), ignore_case = true)]
    piece_set: Option<PieceSet>,
    /// Use no colour
    #[arg(long, visible_alias = "bw", overrides_with = "colour")]
    black_and_white: bool,
    /// Use colour, even if the sheet says black and white
    #[arg(long)]
    colour: bool,
}

impl Drawing {
    pub(super) fn renderer(&self, templates: Option<&Path>, job: &Job) -> Result<Renderer, Error> {
        let mut renderer = self.language.renderer();
        renderer.style.piece_set = self.piece_set;
        renderer.style.black_and_white =
            (self.black_and_white || self.colour).then_some(self.black_and_white);
        renderer.templates =
            templates.map(|folder| Templates::read(folder, job)).transpose()?.unwrap_or_default();
        Ok(renderer)
    }
}

/// The web address that a flag gives, if it is there.
pub(super) fn address_in(flag: &str, typed: Option<&str>) -> Result<Option<String>, Error> {
    let unusable = |text: &str| CommandProblem::NotAWebAddress { text: text.into() }.in_file(flag);
    Ok(typed.map(|text| web_address(text).ok_or_else(|| unusable(text))).transpose()?)
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub(super) enum TextOrJson {
    #[default]
    Text,
    Json,
}
