//! A class's week of the course: its look, printing it, showing it, and its pages.

use std::sync::Arc;

use axum::extract::{FromRequestParts, State};
use axum::http::request::Parts;
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use axum_extra::extract::{Form, Query};
use serde::{Deserialize, Serialize};

use super::games::games_url;
use super::lessons::title_of;
use super::printing::{PrintChoices, Printable, printable};
use crate::app::App;
use crate::app::error::{AppError, Result};
use crate::app::extract::{Bar, InPath, OpenClass, Screen, assignment_url};
use crate::app::forms::{Chosen, Line};
use crate::app::reply::{Download, Next, one_file_page};
use crate::app::stale::attribute;
use crate::app::work::Work;
use crate::base::catalog::Lang;
use crate::base::diagnostic::Error;
use crate::base::words::Choice;
use crate::class::{ClassLook, ClassWeek, PlaceInCourse, Seen};
use crate::mark::grade::AssignmentKey;
use crate::render;
use crate::render::{Browser, Edition, Links, Renderer};
use crate::sheet::load::MATES_BOOK;
use crate::sheet::question::Showing;
use crate::sheet::worksheet::{PaperSize, PieceSet, PublicNames};
use crate::sheet_set::{ClassSet, Course, SetProblem};

/// Routes start from a week's address.
pub(super) fn router() -> Router<App> {
    Router::new()
        .route("/print", post(print))
        .route("/go", post(go))
        .route("/screen", get(big_screen))
        .route("/screen-file", get(screen_file))
        .route("/more", get(second_side))
        .route("/picture", get(picture))
        .route("/{page}", get(lesson_page))
}

pub(super) fn router_for_class() -> Router<App> {
    Router::new().route("/classes/{class}/look", post(set_look))
}

/// What the class's page leads with.
#[derive(Serialize)]
pub(super) struct WeekView {
    number: usize,
    count: usize,
    is_this_week: bool,
    /// Of where the class is.
    seen: String,
    title: String,
    goal: Option<String>,
    board: Option<String>,
    game: Option<&'static str>,
    has_more: bool,
    handout: Option<&'static str>,
    assignment: Option<AssignmentKey>,
    look: LookView,
}

#[derive(Serialize)]
struct LookView {
    seen: String,
    lang: &'static str,
    paper: &'static str,
    piece_set: &'static str,
    plain: bool,
    pinyin: bool,
}

impl WeekView {
    /// By default, of the week that the class has come to.
    pub(super) fn of(
        wanted: Option<usize>,
        course: &Course,
        class: &OpenClass,
        screen: &Screen,
    ) -> Result<Self> {
        let PlaceInCourse { week: reached, look } = class.position()?;
        let count = course.weeks();
        let this_week = reached.clamp(1, count);
        let number = wanted.unwrap_or(this_week).clamp(1, count);
        let week = class.week(course, number, screen.lang)?;
        let lesson = week.lesson()?;
        let sheet = &lesson.file.sheet;
        let board = |it| screen.renderer().snug_board(sheet, it, Showing::Answers).svg();
        let in_use = look.or_that_of(sheet);
        Ok(Self {
            number,
            count,
            is_this_week: number == this_week,
            seen: attribute(&Seen::week(reached)),
            title: title_of(sheet, screen.lang),
            goal: lesson.chapter.week.goal.get(screen.lang).map(str::to_owned),
            board: sheet.example.as_ref().map(board),
            game: lesson.chapter.week.game,
            has_more: !lesson.chapter.week.more.is_empty(),
            handout: lesson.chapter.week.handout.map(Choice::name),
            assignment: week.assignment,
            look: LookView {
                seen: attribute(&Seen::look(look)),
                lang: in_use.lang.unwrap_or_default().name(),
                paper: in_use.paper.unwrap_or_default().name(),
                piece_set: in_use.piece_set.map_or("", Choice::name),
                plain: in_use.black_and_white,
                pinyin: in_use.pinyin,
            },
        })
    }
}

#[derive(Deserialize)]
struct LookForm {
    lang: Chosen<Lang>,
    paper: Chosen<PaperSize>,
    #[serde(default)]
    piece_set: Line,
    #[serde(default)]
    plain: bool,
    #[serde(default)]
    pinyin: bool,
}

/// What the form now shows, since its page stays.
#[derive(Serialize)]
struct LookSaved {
    seen: String,
}

async fn set_look(class: OpenClass, Form(form): Form<LookForm>) -> Result<Json<LookSaved>> {
    let look = ClassLook {
        lang: Some(form.lang.0),
        paper: Some(form.paper.0),
        piece_set: PieceSet::named(&form.piece_set),
        black_and_white: form.plain,
        pinyin: form.pinyin,
    };
    class.set_look(look)?;
    Ok(Json(LookSaved { seen: attribute(&Seen::look(look)) }))
}

/// The week that an address names, as `{class}` and `{week}`.
struct OpenWeek {
    number: usize,
    class: OpenClass,
    week: ClassWeek,
    /// For what children and families read.
    renderer: Renderer,
}

#[derive(Deserialize)]
struct WhichWeek {
    week: usize,
}

#[derive(Deserialize)]
struct WhichPage {
    page: String,
}

impl FromRequestParts<App> for OpenWeek {
    type Rejection = AppError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let InPath(WhichWeek { week: number }) = InPath::from_request_parts(parts, app).await?;
        let class = OpenClass::from_request_parts(parts, app).await?;
        let screen = Screen::from_request_parts(parts, app).await?;
        let week = match class.week(&app.folder.course_of(&class)?.course, number, screen.lang) {
            Err(error) if error.has(|it| matches!(it, SetProblem::NoSuchWeek { .. })) => {
                return Err(AppError::not_found());
            }
            week => week?,
        };
        let renderer = Renderer { site: app.folder.site(), ..screen.renderer_for(class.look()?) };
        Ok(Self { number, renderer, week, class })
    }
}

impl OpenWeek {
    fn on_class_page(&self) -> String {
        format!("{}?week={}", self.class.url(), self.number)
    }
}

/// Gives the week's sheet to whoever does not have it, and opens the copies.
async fn print(screen: Screen, open: OpenWeek) -> Result<Next> {
    let name = title_of(&open.week.lesson()?.file.sheet, screen.lang);
    let key = open.class.give_week(&open.week, &name)?;
    Ok(Next::page(format!("{}/print", assignment_url(&open.class.name, key))))
}

async fn go(open: OpenWeek) -> Result<Next> {
    open.class.go_to_week(open.number)?;
    Ok(Next::page(open.class.url()))
}

async fn big_screen(open: OpenWeek) -> Result<Response> {
    let lesson = open.week.lesson()?;
    let game = lesson.chapter.week.game.unwrap_or_default();
    let links = Links {
        back: open.on_class_page(),
        play: format!("{}?name={game}", games_url(&open.class)),
    };
    let missed = open.class.missed_before(open.number)?;
    let mut page = Vec::new();
    render::lesson_screen(&open.renderer, &lesson, &missed, Some(links), &mut page)?;
    Ok(one_file_page(page))
}

/// For a classroom computer that has no xqsheet.
async fn screen_file(open: OpenWeek) -> Result<Download> {
    let missed = open.class.missed_before(open.number)?;
    let mut page = Vec::new();
    render::lesson_screen(&open.renderer, &open.week.lesson()?, &missed, None, &mut page)?;
    Ok(Download::new(format!("week-{}-screen.html", open.number), page))
}

/// It is nobody's copy, and is never recorded.
async fn second_side(
    screen: Screen,
    open: OpenWeek,
    Query(choices): Query<PrintChoices>,
) -> Result<Response> {
    let more = open.week.lesson()?.more().ok_or_else(AppError::not_found)?;
    let what = Printable {
        sheets: Arc::new(more).into(),
        names: PublicNames::default(),
        look: open.class.look()?,
        back: open.on_class_page(),
        has_other_side: true,
        site: open.renderer.site.clone(),
    };
    printable(&screen, what, &choices)
}

/// Where the course leads. Its answers are at the back.
fn book_of_mates(renderer: Renderer, out: &mut Vec<u8>) -> Result<(), Error> {
    let book = ClassSet::built_in(MATES_BOOK.0)?;
    book.verify()?;
    book.write_html(&renderer, Edition::Whole, out)
}

async fn lesson_page(
    screen: Screen,
    open: OpenWeek,
    InPath(which): InPath<WhichPage>,
) -> Result<Html<Vec<u8>>> {
    let lesson = open.week.lesson()?;
    let bar = Bar::back_to(open.on_class_page());
    let for_children = open.renderer.clone();
    match (which.page.as_str(), render::game_of(&lesson)) {
        ("plan", _) => screen.document(&bar, screen.renderer(), |it, out| it.plan(&lesson, out)),
        ("home", _) => screen.document(&bar, for_children, |it, out| it.home_page(&lesson, out)),
        ("card", Some(game)) => {
            screen.document(&bar, for_children, |it, out| it.game_card(game, &lesson.file, out))
        }
        ("handout", _) => {
            let handout = lesson.chapter.week.handout.ok_or_else(AppError::not_found)?;
            screen.document(&bar, for_children, |it, out| it.handout(handout, &lesson.file, out))
        }
        ("mates-book", _) => screen.document(&bar, for_children, book_of_mates),
        _ => Err(AppError::not_found()),
    }
}

/// With no browser to make it, the teacher gets the page that it is a picture of.
async fn picture(State(app): State<App>, work: Work, open: OpenWeek) -> Result<Response> {
    let mut page = Vec::new();
    open.renderer.home_page(&open.week.lesson()?, &mut page)?;
    let png: Result<_, Error> =
        Browser::find(None).and_then(|it| it.photograph(&page, &app.folder.path, &work.job));
    Ok(match png {
        Ok(png) => Download::new(format!("week-{}.png", open.number), png).into_response(),
        Err(_) => Redirect::to("home").into_response(),
    })
}
