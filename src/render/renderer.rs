//! The choices that pages are made with, and what every page about one sheet can see.

use minijinja::value::{Serde, Value};
use serde::Serialize;

use super::diagram::{Drawing, Look};
use super::page::{Markup, Page};
use super::templates::Templates;
use super::text::escape_html;
use crate::base::catalog::{Catalog, Coordinates, Lang};
use crate::base::words::Choice;
use crate::render::{explain, grid};
use crate::sheet::question::Showing;
use crate::sheet::sentences::Explainer;
use crate::sheet::worksheet::{Bottom, Exercise, PublicNames, SheetFile, Style, Worksheet};

/// The choices that override each sheet's own.
#[derive(Clone, Debug, Default)]
pub(crate) struct Renderer {
    pub(crate) templates: Templates,
    pub(crate) lang: Option<Lang>,
    pub(crate) style: Style,
    /// Empty check records to add to the student's copy.
    pub(crate) blank_forms: usize,
    /// Gives each student's copy an even number of pages.
    pub(crate) duplex: bool,
    pub(crate) pinyin: bool,
    /// Where the folder of practice pages will be put.
    pub(crate) practice_url: Option<String>,
    /// The site's address, in place of any that the build names.
    pub(crate) site: Option<String>,
    /// Whether each copy has a link to itself on the site. A sheet that is to be marked must not.
    pub(crate) links_copies: bool,
}

#[derive(Serialize)]
pub(super) struct Heading {
    title: String,
    /// The same as HTML, with pinyin where a child's page has it.
    title_html: Value,
    subtitle: Option<String>,
    author: Option<String>,
    student: Option<String>,
    student_id: Option<String>,
    /// The name with any id.
    pub(super) owner: Option<String>,
    sheet: String,
    code: String,
    lang: &'static str,
    dir: &'static str,
    layout: &'static str,
    /// In the puzzles layout.
    per_page: u8,
    paper: &'static str,
    black_and_white: bool,
    /// Whether its pages are the grid layout's that scan.
    scans: bool,
    words: Value,
}

/// What a page must know of all of a sheet's exercises.
#[derive(Clone, Copy, Debug)]
pub(super) struct Survey {
    has_empty_start: bool,
    has_own_questions: bool,
}

impl Survey {
    pub(super) fn of(sheet: &Worksheet) -> Self {
        Self {
            has_empty_start: sheet.has_empty_start(),
            has_own_questions: sheet.has_own_questions(),
        }
    }
}

impl Renderer {
    pub(crate) fn lang_of(&self, sheet: &Worksheet) -> Lang {
        self.lang.or(sheet.lang).unwrap_or_default()
    }

    pub(crate) fn explainer(&self, sheet: &Worksheet) -> Explainer<'_> {
        self.page(sheet, Markup::Html).explainer
    }

    pub(super) fn page(&self, sheet: &Worksheet, markup: Markup) -> Page<'_> {
        self.surveyed_page(sheet, Survey::of(sheet), markup)
    }

    pub(super) fn surveyed_page(
        &self,
        sheet: &Worksheet,
        survey: Survey,
        markup: Markup,
    ) -> Page<'_> {
        let style = self.style.or(sheet.style);
        let lang = self.lang_of(sheet);
        let explainer = Explainer {
            notation: style.notation_for(lang),
            spells_out_results: survey.has_own_questions,
            ..Explainer::of(self.templates.catalog(lang))
        };
        Page {
            explainer,
            look: Look::new(style, lang),
            layout: style.layout.unwrap_or_default(),
            markup,
            has_empty_start: survey.has_empty_start,
            pinyin: false,
            picture_folder: None,
            gallery: None,
            part: None,
            asks_once: false,
            bottom: Bottom::Red,
        }
    }

    pub(crate) fn has_pinyin(&self, sheet: &Worksheet) -> bool {
        self.pinyin && self.lang_of(sheet).is_chinese()
    }

    /// For a page that a child reads.
    pub(super) fn childs_page(&self, sheet: &Worksheet, markup: Markup) -> Page<'_> {
        Page { pinyin: self.has_pinyin(sheet), ..self.page(sheet, markup) }
    }

    /// For a page that goes to a child, or home.
    pub(super) fn childs_heading(&self, file: &SheetFile, names: &PublicNames) -> Heading {
        let owner = file.sheet.owner().map(|owner| names.of(&owner));
        let heading = self.heading(file);
        let title =
            self.childs_page(&file.sheet, Markup::Html).annotated(escape_html(&heading.title));
        Heading {
            title_html: Value::from_safe_string(title),
            student_id: owner.as_ref().and_then(|owner| owner.id.clone()),
            owner: owner.map(|owner| owner.to_string()),
            ..heading
        }
    }

    pub(super) fn heading(&self, file: &SheetFile) -> Heading {
        let sheet = &file.sheet;
        let page = self.page(&file.sheet, Markup::Html);
        let catalog = page.explainer.words;
        let title = page.plain(&sheet.title).unwrap_or(catalog.word("page", "untitled").into());
        Heading {
            title_html: title.as_str().into(),
            title,
            subtitle: page.plain(&sheet.subtitle),
            author: page.plain(&sheet.author),
            student: sheet.student.clone(),
            student_id: sheet.student_id.clone(),
            owner: sheet.owner().map(|owner| owner.to_string()),
            sheet: file.stem.clone(),
            code: sheet.code(),
            lang: catalog.lang.name(),
            dir: if catalog.lang.right_to_left() { "rtl" } else { "ltr" },
            layout: page.layout.name(),
            per_page: self.style.or(sheet.style).per_page.unwrap_or_default() as u8,
            paper: self.style.or(sheet.style).paper.unwrap_or_default().name(),
            black_and_white: page.look.black_and_white,
            scans: grid::setup(self, sheet).is_some(),
            words: self.words_with_footer(catalog, &explain::footer(page.explainer, sheet)),
        }
    }

    /// The heading of a page that is about all of these sheets.
    pub(super) fn about_all<'a>(
        &self,
        heading: Heading,
        lead: &SheetFile,
        sheets: impl Iterator<Item = &'a Worksheet>,
    ) -> Heading {
        self.with_footer(
            heading,
            &lead.sheet,
            explain::footer_of_all(self.explainer(&lead.sheet), sheets),
        )
    }

    pub(super) fn with_footer(&self, heading: Heading, sheet: &Worksheet, footer: &str) -> Heading {
        Heading { words: self.words_with_footer(self.explainer(sheet).words, footer), ..heading }
    }

    /// The footer stands where every template looks for it, a teacher's saved ones too.
    fn words_with_footer(&self, catalog: &Catalog, footer: &str) -> Value {
        if footer == catalog.word("page", "footer") {
            return self.templates.words(catalog.lang);
        }
        let mut sections = catalog.sections.clone();
        for section in ["page", "record"] {
            sections.entry(section.into()).or_default().insert("footer".into(), footer.into());
        }
        Serde(sections).into()
    }

    /// A board of one size whatever it shows, with no labels round it.
    #[cfg(feature = "serve")]
    pub(crate) fn snug_board(
        &self,
        sheet: &Worksheet,
        exercise: &Exercise,
        showing: Showing,
    ) -> Drawing {
        let page = self.page(sheet, Markup::Html);
        page.draw(exercise, &exercise.questions, showing, page.look.snug())
    }

    /// The same with its coordinates.
    #[cfg(feature = "serve")]
    pub(crate) fn labelled_board(
        &self,
        sheet: &Worksheet,
        exercise: &Exercise,
        showing: Showing,
    ) -> Drawing {
        let page = self.page(sheet, Markup::Html);
        let look = Look { coordinates: true, ..page.look.snug() };
        page.draw(exercise, &exercise.questions, showing, look)
    }

    /// One piece on its own, as SVG.
    #[cfg(feature = "serve")]
    pub(crate) fn icon(&self, sheet: &Worksheet, piece: crate::xiangqi::rules::Piece) -> String {
        self.page(sheet, Markup::Html).look.piece(piece)
    }

    /// One exercise's board, for a file of its own.
    pub(crate) fn diagram(
        &self,
        exercise: &Exercise,
        showing: Showing,
        coordinates: Coordinates,
    ) -> Drawing {
        let page = self.page(&Worksheet::default(), Markup::Html);
        let mut page = Page { bottom: self.style.bottom.unwrap_or_default(), ..page }.at(exercise);
        page.look.coordinates = coordinates == Coordinates::Shown;
        page.draw(exercise, &exercise.questions, showing, page.look_for(exercise))
    }
}
