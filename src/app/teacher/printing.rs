//! An assignment's documents: copies, keys, tables and results. Routes start from its address.

use axum::Router;
use axum::extract::State;
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use axum_extra::extract::Query;
use serde::Deserialize;

use crate::app::App;
use crate::app::error::Result;
use crate::app::extract::{Bar, InPath, OpenAssignment, Screen, WhichStudent};
use crate::app::reply::{Download, one_file_page};
use crate::base::diagnostic::FileProblem;
use crate::class::ClassLook;
use crate::mark::grade::GradeProblem;
use crate::render;
use crate::render::{Audience, Document, Links, ReadBy, Renderer, answer_workbook, term_gradebook};
use crate::sheet::grid::{CELLS_A_PAGE, cells_for};
use crate::sheet::worksheet::{Layout, PaperSize, PublicNames, Worksheet};
use crate::sheet_set::{ClassSet, Format};

pub(super) fn router() -> Router<App> {
    Router::new()
        .route("/print", get(all_copies))
        .route("/students/{student}/print", get(one_copy))
        .route("/empty-table", get(empty_table))
        .route("/practice-file", get(practice_file))
        .route("/screen", get(big_screen))
        .route("/report", get(report))
        .route("/slips", get(slips))
        .route("/gradebook", get(gradebook))
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct PrintChoices {
    /// The answer key, in place of the copies.
    key: bool,
    /// A Word file, in place of the page.
    word: bool,
    /// By default, as the class has it.
    pinyin: Option<bool>,
    /// For homework: a link on each copy, where the child can check her answers.
    link: bool,
}

/// Some sheets on their way to a printer.
pub(super) struct Printable {
    pub(super) sheets: ClassSet,
    /// The whole class's.
    pub(super) names: PublicNames,
    pub(super) look: ClassLook,
    pub(super) back: String,
    /// Whether the bar leads from the copies to their key, and back.
    pub(super) has_other_side: bool,
    pub(super) site: Option<String>,
}

impl Printable {
    fn of(sheets: ClassSet, open: &OpenAssignment, app: &App) -> Result<Self> {
        let names = open.read()?.public_names();
        Ok(Self {
            sheets,
            names,
            look: open.class.look()?,
            back: open.url(),
            has_other_side: true,
            site: app.folder.site(),
        })
    }
}

pub(super) fn printable(
    screen: &Screen,
    what: Printable,
    choices: &PrintChoices,
) -> Result<Response> {
    let Printable { sheets, names, look, back, has_other_side, site } = what;
    let offers_link = !choices.key
        && Renderer { site: site.clone(), ..Renderer::default() }.known_site().is_some();
    let pinyin = choices.pinyin.unwrap_or(look.pinyin);
    let with_pinyin = Renderer { pinyin: true, ..Renderer::default() };
    let offers_pinyin = !choices.key && with_pinyin.has_pinyin(sheets.lead());
    let is_one_side = |sheet: &Worksheet| {
        sheet.style.layout == Some(Layout::Grid) && cells_for(&sheet.exercises) <= CELLS_A_PAGE
    };
    let both_sides = !choices.key && !sheets.sheets().all(is_one_side);
    let bar = Bar {
        back,
        both_sides,
        paper: Some(if sheets.lead().style.paper == Some(PaperSize::Letter) {
            "Letter"
        } else {
            "A4"
        }),
        is_key: has_other_side.then_some(choices.key),
        pinyin: offers_pinyin.then_some(pinyin),
        link: offers_link.then_some(choices.link),
        offers_word: true,
        scans: sheets.sheets().any(|it| it.style.layout == Some(Layout::Grid)),
    };
    let duplex = sheets.files.len() > 1 && both_sides;
    let audience = if choices.key { Audience::Teacher } else { Audience::Student };
    let renderer = Renderer {
        duplex,
        pinyin: pinyin && offers_pinyin,
        site,
        links_copies: offers_link && choices.link,
        ..Renderer::default()
    };
    if choices.word {
        let title = sheets.lead().title.get(renderer.lang_of(sheets.lead())).unwrap_or("xqsheet");
        let words = screen.lang.catalog();
        let name = match audience {
            Audience::Student => format!("{title}.docx"),
            Audience::Teacher => format!("{title} - {}.docx", words.word("page", "key")),
        };
        sheets.refuse_too_many_boards(&[Format::Docx])?;
        let file =
            render::word_file(Document::html(renderer, sheets.files, audience).among(names))?;
        return Ok(Download::new(name, file).into_response());
    }
    let page = screen.document(&bar, renderer, |renderer, out| {
        Document::html(renderer, sheets.files, audience).among(names).write(out)
    });
    Ok(page?.into_response())
}

async fn all_copies(
    State(app): State<App>,
    screen: Screen,
    open: OpenAssignment,
    Query(choices): Query<PrintChoices>,
) -> Result<Response> {
    printable(&screen, Printable::of(open.class.copies(open.key)?, &open, &app)?, &choices)
}

async fn one_copy(
    State(app): State<App>,
    screen: Screen,
    open: OpenAssignment,
    InPath(which): InPath<WhichStudent>,
    Query(choices): Query<PrintChoices>,
) -> Result<Response> {
    let copy = open.class.copy_for(open.key, which.student)?;
    printable(&screen, Printable::of(copy, &open, &app)?, &choices)
}

async fn empty_table(screen: Screen, open: OpenAssignment) -> Result<Download> {
    let sheets = open.class.table_sheets(open.key)?;
    let workbook = answer_workbook(&sheets.files, screen.lang);
    let workbook =
        workbook.map_err(|error| FileProblem::CannotWrite { cause: error.to_string() })?;
    Ok(Download::new(format!("{}.xlsx", sheets.name()), workbook))
}

async fn report(screen: Screen, open: OpenAssignment) -> Result<Html<Vec<u8>>> {
    let results = open.class.results(open.key)?;
    screen.document(&Bar::back_to(open.url()), screen.renderer(), |renderer, out| {
        render::class_report(&renderer, &results, out)
    })
}

/// Each is in its sheet's language, since it goes home.
async fn slips(
    State(app): State<App>,
    screen: Screen,
    open: OpenAssignment,
) -> Result<Html<Vec<u8>>> {
    let results = open.class.results(open.key)?;
    let renderer = Renderer { site: app.folder.site(), ..Renderer::default() };
    screen.document(&Bar::back_to(open.url()), renderer, |renderer, out| {
        render::slips(&renderer, &results, out)
    })
}

async fn gradebook(screen: Screen, open: OpenAssignment) -> Result<Download> {
    let term = open.class.term_until(open.key)?;
    let assignment = term.assignments.last().ok_or(GradeProblem::NotInClass)?;
    let text =
        term_gradebook(&term, std::slice::from_ref(assignment), ReadBy::Teacher(screen.lang));
    Ok(Download::new(format!("{}.csv", assignment.name), text))
}

/// A page that works with no network. It holds its answers, and names no child.
async fn practice_file(open: OpenAssignment) -> Result<Download> {
    let assignment = open.read()?;
    let copy = assignment.copies.iter().max_by_key(|copy| copy.is_spare());
    let file = copy.ok_or(GradeProblem::NotInClass)?.file.for_student(None);
    let renderer = Renderer { pinyin: open.class.look()?.pinyin, ..Renderer::default() };
    let mut page = Vec::new();
    render::practice_page(&renderer, &file, &PublicNames::default(), &mut page)?;
    Ok(Download::new(format!("{}.html", assignment.name), page))
}

async fn big_screen(open: OpenAssignment) -> Result<Response> {
    let links = Links { back: open.url(), play: String::new() };
    let mut page = Vec::new();
    let renderer = Renderer { pinyin: open.class.look()?.pinyin, ..Renderer::default() };
    render::screen(&renderer, &open.class.copies(open.key)?.files[0], Some(links), &mut page)?;
    Ok(one_file_page(page))
}
