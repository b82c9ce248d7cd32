//! Choosing, generating or putting together a sheet, and then printing, keeping or assigning it.

use axum::extract::{RawQuery, State};
use axum::response::{Html, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use axum_extra::extract::{Form, Query};
use serde::{Deserialize, Serialize};

use super::assignments::may_repeat;
use super::lessons::{FromClass, MOST_EXERCISES, SheetCard, Shelves, title_of};
use super::printing::{PrintChoices, Printable, printable};
use crate::app::App;
use crate::app::error::{AppError, Beside, Result};
use crate::app::extract::{InPath, OpenClass, Screen, assignment_url};
use crate::app::forms::{Chosen, Line};
use crate::app::reply::{Next, encoded};
use crate::app::work::Work;
use crate::base::catalog::Lang;
use crate::base::diagnostic::Problem;
use crate::base::job::Job;
use crate::base::words::Choice;
use crate::class::{Assigning, ClassLook, ClassProblem};
use crate::generate::{Level, MOST_VARIANTS, Request, distinct};
use crate::render::{Audience, Document, Renderer};
use crate::sheet::question::QuestionKind;
use crate::sheet::worksheet::{
    Bottom, Extent, Layout, PaperSize, PerPage, PieceSet, Student, Style, Worksheet,
};
use crate::sheet_set::{ClassSet, Selection, SetProblem, SheetSource};
use crate::xiangqi::rules::Kind;

const NOBODY: [Student; 0] = [];

pub(super) fn router() -> Router<App> {
    Router::new()
        .route("/lessons/{mode}", get(form_page))
        .route("/lessons/preview", post(preview))
        .route("/lessons/print", get(print))
        .route("/lessons/save", post(save))
        .route("/lessons/assign", post(assign))
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize, Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
enum Mode {
    /// A lesson, or one of the teacher's own sheets.
    #[default]
    Use,
    /// New exercises.
    Make,
    /// Exercises chosen from several sheets.
    Mix,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct SheetForm {
    mode: Mode,
    /// Sheets, or single exercises as `SHEET/ID`.
    from: Vec<String>,
    piece: Vec<Chosen<Kind>>,
    kind: Vec<Chosen<QuestionKind>>,
    with: Vec<Chosen<Kind>>,
    level: Option<Chosen<Level>>,
    count: Line,
    seed: Line,
    title: Line,
    lang: Option<Chosen<Lang>>,
    layout: Option<Chosen<Layout>>,
    per_page: Option<Chosen<PerPage>>,
    window: Option<Chosen<Extent>>,
    bottom: Option<Chosen<Bottom>>,
    paper: Option<Chosen<PaperSize>>,
    piece_set: Line,
    /// Whether the copies of a sheet in her own words may differ.
    turned: bool,
    /// Black and white.
    plain: bool,
    // The rest are for an assignment.
    class: Line,
    name: Line,
    date: Line,
    spares: Line,
    /// Whether neighbours get different copies.
    different: bool,
    variants: Line,
    review: bool,
    agreed: String,
}

fn values<T: Choice>(chosen: &[Chosen<T>]) -> Vec<T> {
    chosen.iter().map(|it| it.0).collect()
}

impl SheetForm {
    /// The sheet that the form describes, or so many variants of it.
    fn sheets(
        &self,
        variants: Option<usize>,
        app: &App,
        screen: &Screen,
        job: &Job,
    ) -> Result<ClassSet> {
        let sheets = match self.mode {
            Mode::Make => {
                let request = Request { variants, ..self.request(screen)? };
                ClassSet::generate("", &request, &NOBODY, job).beside("kind")?
            }
            Mode::Use | Mode::Mix => {
                let selection = Selection { variants, ..self.selection(screen)? };
                let mut files = Vec::new();
                for source in &selection.sources {
                    let sheets = app.folder.sheet(&source.sheet.to_string_lossy(), job)?;
                    sheets.verify()?;
                    files.extend(sheets.files);
                }
                ClassSet::select_from("", &selection, &files, &NOBODY, job)?
            }
        };
        let layout = self.layout.map_or(Layout::Grid, |it| it.0);
        Ok(sheets.styled(Style {
            layout: Some(layout),
            per_page: self.per_page.map(|it| it.0).filter(|_| layout == Layout::Puzzles),
            window: self.window.map(|it| it.0).filter(|_| layout != Layout::Grid),
            bottom: self.bottom.map(|it| it.0).filter(|_| layout != Layout::Grid),
            paper: self.paper.map(|it| it.0),
            piece_set: PieceSet::named(&self.piece_set),
            black_and_white: Some(self.plain),
            ..Style::default()
        }))
    }

    /// The variants that a class needs, and how they are dealt.
    fn for_class(
        &self,
        class: &OpenClass,
        app: &App,
        screen: &Screen,
        job: &Job,
    ) -> Result<(ClassSet, Assigning<'static>)> {
        let students = class.students()?.iter().filter(|it| !it.has_left).count();
        if students == 0 {
            return SetProblem::NoStudents.fail::<_, AppError>().beside("class");
        }
        let spares = self.spares.number(0..=100, screen).beside("spares")?.unwrap_or(0);
        let variants = self.variants.number(1..=MOST_VARIANTS, screen).beside("variants")?;
        let usual = if self.different { MOST_VARIANTS } else { 1 };
        let variants = variants.unwrap_or(usual).min(students + spares);
        let sheets = self.sheets(Some(variants).filter(|count| *count > 1), app, screen, job)?;
        let keeps_length = self.mode == Mode::Make;
        Ok((
            sheets,
            Assigning { spares, adds_review: self.review, keeps_length, ..Assigning::default() },
        ))
    }

    fn request(&self, screen: &Screen) -> Result<Request> {
        let pieces = values(&self.piece);
        if pieces.is_empty() && self.kind.iter().any(|kind| !kind.0.knows_check()) {
            return Err(AppError::word("choose_one").beside("piece"));
        }
        if self.kind.is_empty() {
            return Err(AppError::word("choose_one").beside("kind"));
        }
        let with = distinct(&[values(&self.with), pieces.clone()].concat());
        Ok(Request {
            kinds: distinct(&values(&self.kind)),
            names_pieces: false,
            // To the generator, none means any.
            with: if self.with.len() == Kind::ALL.len() { Vec::new() } else { with },
            level: self.level.map_or(Level::Medium, |it| it.0),
            count: self.count.number(1..=MOST_EXERCISES, screen).beside("count")?.unwrap_or(12),
            title: self.title.given(),
            lang: self.lang.map_or(screen.lang, |it| it.0),
            ..Request::new(&pieces, self.seed(screen)?)
        })
    }

    fn selection(&self, screen: &Screen) -> Result<Selection> {
        if self.from.is_empty() {
            return Err(AppError::word("choose_exercises"));
        }
        let source = |text: &String| match text.split_once('/') {
            Some((sheet, id)) => SheetSource { sheet: sheet.into(), ids: Some(id.to_owned()) },
            None => SheetSource { sheet: text.into(), ids: None },
        };
        Ok(Selection {
            sources: self.from.iter().map(source).collect(),
            title: self.title.given(),
            lang: Some(self.lang.map_or(screen.lang, |it| it.0)),
            seed: self.seed(screen)?,
            variants: None,
            boards: self.count.number(0..=MOST_EXERCISES, screen)?.filter(|count| *count > 0),
            shuffles_own_words: self.turned,
        })
    }

    fn seed(&self, screen: &Screen) -> Result<u64> {
        Ok(self.seed.number(0..=999_999_999, screen)?.unwrap_or(1) as u64)
    }
}

#[derive(Serialize)]
struct FormView {
    mode: Mode,
    classes: Vec<String>,
    chosen: Option<String>,
    pieces: Vec<&'static str>,
    kinds: Vec<&'static str>,
    game_kinds: Vec<&'static str>,
    levels: Vec<&'static str>,
    sheet_lang: &'static str,
    /// The sheet's own choices, or else the class's. One that neither has made is empty.
    layout: &'static str,
    per_page: &'static str,
    window: &'static str,
    bottom: &'static str,
    paper: &'static str,
    piece_set: &'static str,
    plain: bool,
    /// Whether it may have boards of her own.
    may_be_own: bool,
    /// For `use`.
    sheet: Option<SheetCard>,
    /// For `mix`.
    shelves: Option<Shelves>,
}

#[derive(Deserialize)]
struct WhichSheet {
    #[serde(default)]
    from: Vec<String>,
}

async fn form_page(
    State(app): State<App>,
    screen: Screen,
    work: Work,
    InPath(mode): InPath<Mode>,
    Query(class): Query<FromClass>,
    Query(WhichSheet { from }): Query<WhichSheet>,
) -> Result<Html<String>> {
    let from = from.into_iter().next().unwrap_or_default();
    let sheets = (mode == Mode::Use).then(|| app.folder.sheet(&from, &work.job)).transpose()?;
    // A lesson is in every language, and the teacher's own sheet in the one that she wrote it in.
    let own = sheets.iter().find(|it| !it.files[0].is_built_in).map(ClassSet::lead);
    let classes = Vec::from_iter(app.folder.classes().into_iter().map(|it| it.name));
    let chosen = class.likely(&app).filter(|name| classes.contains(name));
    let look = chosen.as_deref().map(|name| look_of(&app, name)).unwrap_or_default();
    let style = own.map(|it| it.style).unwrap_or_default().or(look.style());
    let view = FormView {
        mode,
        classes,
        chosen,
        layout: style.layout.map_or("", Choice::name),
        per_page: style.per_page.unwrap_or_default().name(),
        window: style.window.unwrap_or_default().name(),
        bottom: style.bottom.unwrap_or_default().name(),
        paper: style.paper.map_or("", Choice::name),
        piece_set: style.piece_set.map_or("", Choice::name),
        plain: style.black_and_white == Some(true),
        pieces: Kind::names().collect(),
        kinds: QuestionKind::LOCAL.iter().map(|kind| kind.name()).collect(),
        game_kinds: QuestionKind::names().skip(QuestionKind::LOCAL.len()).collect(),
        levels: Level::names().collect(),
        may_be_own: mode == Mode::Mix || sheets.iter().any(|it| !it.files[0].is_built_in),
        sheet_lang: own.and_then(|it| it.lang).or(look.lang).unwrap_or(screen.lang).name(),
        sheet: sheets.map(|it| SheetCard::of(&from, it.lead(), screen.lang)),
        shelves: (mode == Mode::Mix).then(|| Shelves::read(&app, &work, screen.lang)),
    };
    screen.page("new.html", &view)
}

/// A sheet is worth showing even if the class cannot be read.
fn look_of(app: &App, class: &str) -> ClassLook {
    app.folder.class(class).ok().and_then(|it| it.look().ok()).unwrap_or_default()
}

#[derive(Serialize)]
struct Preview {
    page: String,
    said: Vec<String>,
}

async fn preview(
    State(app): State<App>,
    screen: Screen,
    work: Work,
    Form(form): Form<SheetForm>,
) -> Result<Json<Preview>> {
    let sheets = form.sheets(None, &app, &screen, &work.job)?;
    let mut page = Vec::new();
    Document::html(Renderer::default(), sheets.files, Audience::Student).write(&mut page)?;
    Ok(Json(Preview { page: String::from_utf8_lossy(&page).into_owned(), said: work.notes() }))
}

#[derive(Deserialize)]
struct WhichCopies {
    /// All that the class would be given, and not one with no name.
    #[serde(default)]
    all: bool,
}

async fn print(
    State(app): State<App>,
    screen: Screen,
    work: Work,
    Query(form): Query<SheetForm>,
    Query(choices): Query<PrintChoices>,
    Query(which): Query<WhichCopies>,
    RawQuery(query): RawQuery,
) -> Result<Response> {
    let back = format!("/lessons/{}?{}", <&str>::from(form.mode), query.unwrap_or_default());
    let are_different = form.different || form.review || !form.variants.is_empty();
    let is_for_class = which.all && are_different && !form.class.is_empty();
    let sheets = if is_for_class {
        let class = OpenClass::named(&app, &form.class)?;
        let (sheets, how) = work.apart(|job| form.for_class(&class, &app, &screen, job))?;
        class.copies_to_give(&sheets, &how)?.0
    } else {
        form.sheets(None, &app, &screen, &work.job)?
    };
    let names = sheets.sheets().filter_map(Worksheet::owner).collect();
    // The class's own copies are printed from their assignment, where they can be marked.
    let what = Printable {
        sheets,
        names,
        look: look_of(&app, &form.class),
        back,
        has_other_side: !is_for_class,
        site: None,
    };
    printable(&screen, what, &choices)
}

async fn save(
    State(app): State<App>,
    screen: Screen,
    work: Work,
    Form(form): Form<SheetForm>,
) -> Result<Next> {
    let sheets = form.sheets(None, &app, &screen, &work.job)?;
    let name = form.name.given().unwrap_or(title_of(sheets.lead(), screen.lang));
    let file = app.folder.add_worksheet(&name, sheets.lead()).beside("name")?;
    let address = format!("/lessons/use?from={}&class={}", encoded(&file), encoded(&form.class));
    Ok(Next::page(address).saying(screen.say("saved", &[])).saying_all(work.notes()))
}

async fn assign(
    State(app): State<App>,
    screen: Screen,
    work: Work,
    Form(form): Form<SheetForm>,
) -> Result<Next> {
    let name = form.class.given().ok_or(AppError::word("class_needed")).beside("class")?;
    let class = OpenClass::named(&app, &name)?;
    let date = form.date.date().beside("date")?;
    let key = work.apart(|job| {
        let (sheets, how) = form.for_class(&class, &app, &screen, job)?;
        let name = form.name.given().unwrap_or(title_of(sheets.lead(), screen.lang));
        // New exercises often share a title, and are a repeat only if they are the same boards.
        let is_new = form.mode == Mode::Make && !was_last_given(&class, &name, &sheets)?;
        let how = Assigning {
            name: &name,
            may_number_name: form.name.is_empty()
                && (is_new || may_repeat(&class, &name, &form.agreed, &screen)?),
            date: date.as_ref(),
            ..how
        };
        job.unless_stopped()?;
        match class.assign_as(&sheets, &how) {
            Err(error) if error.has(|it| matches!(it, ClassProblem::AssignmentExists { .. })) => {
                Err(error).beside("name")
            }
            assigned => Ok(assigned?),
        }
    })?;
    Ok(Next::page(assignment_url(&class.name, key)).saying_all(work.notes()))
}

fn was_last_given(class: &OpenClass, name: &str, sheets: &ClassSet) -> Result<bool> {
    let Some(last) = class.last_named(name)? else { return Ok(false) };
    // A child's own review may have taken the place of the last boards.
    let first_board = |sheet: &Worksheet| sheet.exercises.first().map(|it| it.position.clone());
    let copies = &class.assignment(last.key)?.copies;
    let given = Vec::from_iter(copies.iter().map(|it| first_board(&it.file.sheet)));
    Ok(sheets.sheets().zip(given).all(|(sheet, given)| first_board(sheet) == given))
}
