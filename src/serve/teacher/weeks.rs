//! A class's week of the course: printing it, showing it, and its pages.

use std::sync::Arc;

use axum::Router;
use axum::extract::{FromRequestParts, State};
use axum::http::request::Parts;
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum_extra::extract::Form;
use serde::{Deserialize, Serialize};

use super::games::games_url;
use super::lessons::title_of;
use crate::catalog::Lang;
use crate::class::Assigning;
use crate::class_set::{ClassSet, Course};
use crate::diagnostic::Error;
use crate::grade::{AssignmentKey, Term};
use crate::render::{Browser, Links, Renderer};
use crate::serve::App;
use crate::serve::error::{AppError, Result};
use crate::serve::extract::{Bar, InPath, OpenClass, Screen, assignment_url};
use crate::serve::forms::{Chosen, Line};
use crate::serve::reply::{Download, Next, one_file_page};
use crate::serve::work::Work;
use crate::words::Choice;
use crate::worksheet::{Lesson, Paper, PieceSet, Style};

pub(super) fn router() -> Router<App> {
    Router::new()
        .route("/print", post(print))
        .route("/screen", get(big_screen))
        .route("/picture", get(picture))
        .route("/{page}", get(printable))
}

/// What the class's page leads with.
#[derive(Serialize)]
pub(super) struct WeekView {
    number: usize,
    count: usize,
    is_this_week: bool,
    title: String,
    goal: Option<String>,
    board: Option<String>,
    game: Option<&'static str>,
    assignment: Option<AssignmentKey>,
    lang: &'static str,
    paper: &'static str,
    piece_set: &'static str,
}

impl WeekView {
    /// By default, of the week that the class has come to.
    pub(super) fn of(
        wanted: Option<usize>,
        course: &Course,
        class: &OpenClass,
        term: &Term,
        screen: &Screen,
    ) -> Result<Self> {
        let (this_week, count) = (class.this_week(course, term)?, course.weeks());
        let lesson = lesson_for(wanted.unwrap_or(this_week).clamp(1, count), course, term, screen)?;
        let sheet = &lesson.file.sheet;
        let board = |it| screen.renderer().snug_board(sheet, it, true, false).0;
        Ok(Self {
            number: lesson.number,
            count,
            is_this_week: lesson.number == this_week,
            title: title_of(sheet, screen.lang),
            goal: lesson.chapter.week.goal.get(screen.lang).map(str::to_owned),
            board: sheet.example.as_ref().map(board),
            game: lesson.chapter.week.game,
            assignment: term.assignment_of(&lesson).map(|it| it.key),
            lang: sheet.lang.unwrap_or_default().name(),
            paper: sheet.style.paper.unwrap_or_default().name(),
            piece_set: sheet.style.piece_set.map_or("", Choice::name),
        })
    }
}

/// In the language and look that it was printed in, or else those of the class's latest week.
fn lesson_for<'a>(
    week: usize,
    course: &'a Course,
    term: &Term,
    screen: &Screen,
) -> Result<Lesson<'a>> {
    let lesson = course.lesson(week).map_err(|_| AppError::not_found())?;
    let latest =
        || course.lessons().filter_map(|it| term.assignment_of(&it)).max_by_key(|it| it.key);
    let like = term.assignment_of(&lesson).or_else(latest).and_then(|it| it.copies.first());
    let (style, lang) =
        like.map(|it| (it.file.sheet.style, it.file.sheet.lang)).unwrap_or_default();
    Ok(lesson.styled(style, lang.or(Some(screen.lang))))
}

/// The week that an address names, as `{class}` and `{week}`.
struct OpenWeek {
    number: usize,
    class: OpenClass,
    course: Course,
    term: Term,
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
        let InPath(WhichWeek { week }) = InPath::from_request_parts(parts, app).await?;
        let class = OpenClass::from_request_parts(parts, app).await?;
        let course = app.folder.course(&Work::from_request_parts(parts, app).await?.job)?;
        Ok(Self { number: week, term: class.term()?, class, course })
    }
}

impl OpenWeek {
    fn lesson(&self, screen: &Screen) -> Result<Lesson<'_>> {
        lesson_for(self.number, &self.course, &self.term, screen)
    }

    fn on_class_page(&self) -> String {
        format!("{}?week={}", self.class.url(), self.number)
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct PrintForm {
    lang: Option<Chosen<Lang>>,
    paper: Option<Chosen<Paper>>,
    piece_set: Line,
}

/// Gives the class the week's sheet, unless it has it already, and opens the copies.
async fn print(screen: Screen, week: OpenWeek, Form(form): Form<PrintForm>) -> Result<Next> {
    let OpenWeek { number, class, course, term } = week;
    let style = Style {
        paper: form.paper.map(|it| it.0),
        piece_set: PieceSet::named(&form.piece_set),
        ..Style::default()
    };
    let lang = form.lang.map_or(screen.lang, |it| it.0);
    let lesson =
        course.lesson(number).map_err(|_| AppError::not_found())?.styled(style, Some(lang));
    let key = match term.assignment_of(&lesson) {
        Some(given) => given.key,
        None => {
            let name = title_of(&lesson.file.sheet, screen.lang);
            let how = Assigning { name: &name, may_number_name: true, ..Assigning::default() };
            class.assign_as(&ClassSet::from(Arc::new(lesson.file)), &how)?
        }
    };
    Ok(Next::page(format!("{}/print", assignment_url(&class.name, key))))
}

async fn big_screen(screen: Screen, week: OpenWeek) -> Result<Response> {
    let lesson = week.lesson(&screen)?;
    let game = lesson.chapter.week.game.unwrap_or_default();
    let links = Links {
        back: week.on_class_page(),
        play: format!("{}?name={game}", games_url(&week.class)),
    };
    let mut page = Vec::new();
    Renderer::default().lesson_screen(
        &lesson,
        &week.term.missed_before(&lesson),
        Some(links),
        &mut page,
    )?;
    Ok(one_file_page(page))
}

async fn printable(
    screen: Screen,
    week: OpenWeek,
    InPath(which): InPath<WhichPage>,
) -> Result<Html<Vec<u8>>> {
    let lesson = week.lesson(&screen)?;
    let bar = Bar::back_to(week.on_class_page());
    match (which.page.as_str(), lesson.game()) {
        ("plan", _) => screen.document(&bar, screen.renderer(), |it, out| it.plan(&lesson, out)),
        ("home", _) => {
            screen.document(&bar, Renderer::default(), |it, out| it.home_page(&lesson, out))
        }
        ("card", Some(game)) => screen
            .document(&bar, Renderer::default(), |it, out| it.game_card(game, &lesson.file, out)),
        _ => Err(AppError::not_found()),
    }
}

/// With no browser to make it, the teacher gets the page that it is a picture of.
async fn picture(
    State(app): State<App>,
    screen: Screen,
    work: Work,
    week: OpenWeek,
) -> Result<Response> {
    let lesson = week.lesson(&screen)?;
    let mut page = Vec::new();
    Renderer::default().home_page(&lesson, &mut page)?;
    let png: Result<_, Error> =
        Browser::find(None).and_then(|it| it.photograph(&page, &app.folder.path, &work.job));
    Ok(match png {
        Ok(png) => Download::new(format!("week-{}.png", week.number), png).into_response(),
        Err(_) => Redirect::to("home").into_response(),
    })
}
