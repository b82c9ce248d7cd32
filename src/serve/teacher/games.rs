//! The class's games: pairing, every board, one board to play on, and the table games' cards.

use std::hash::{BuildHasher, RandomState};

use axum::extract::State;
use axum::response::Html;
use axum::routing::{get, post};
use axum::{Json, Router};
use axum_extra::extract::{Form, Query};
use serde::{Deserialize, Serialize};

use super::lessons::title_of;
use super::students::WhichStudent;
use crate::class::{ClassGame, Viewer};
use crate::game::TableGame;
use crate::grade::{GameKey, StudentKey};
use crate::job::Job;
use crate::referee::Strength;
use crate::rules::Side;
use crate::serve::App;
use crate::serve::error::{AppError, Beside, Result};
use crate::serve::extract::{Bar, InPath, OpenClass, Screen};
use crate::serve::forms::Line;
use crate::serve::reply::{Download, Next, encoded};
use crate::serve::shared::{Purpose, ShareView};
use crate::serve::table::{AtTable, MoveForm, Seen, Table, WhichGame, player_name};
use crate::store::{Match, Which};
use crate::voice::Voice;
use crate::words::Choice;
use crate::worksheet::PieceSet;

pub(super) fn router() -> Router<App> {
    Router::new()
        .route("/classes/{class}/games", get(all_boards).post(pair))
        .route("/classes/{class}/games/one", post(start_one))
        .route("/classes/{class}/games/missed", post(sheet_of_missed))
        .route("/classes/{class}/games/pgn", get(download))
        .route("/classes/{class}/games/cards/{name}", get(card))
        .route("/classes/{class}/games/players/{student}/unlock", post(unlock))
        .route("/classes/{class}/games/{game}", get(one_board))
        .route("/classes/{class}/games/{game}/state", get(state))
        .route("/classes/{class}/games/{game}/move", post(make_move))
        .route("/classes/{class}/games/{game}/again", post(again))
        .route("/classes/{class}/games/{game}/take-back/{revision}", post(take_back))
}

pub(super) fn games_url(class: &OpenClass) -> String {
    format!("{}/games", class.url())
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct GameForm {
    /// A table game's.
    name: Line,
    strength: Line,
    shares_device: bool,
    piece_set: Line,
    /// Those to pair.
    student: Vec<StudentKey>,
    /// For one game: a student's key or nothing, and that or a strength.
    red: Line,
    black: Line,
    agreed: String,
}

impl GameForm {
    fn as_match(&self) -> Result<Match> {
        Ok(Match {
            table: TableGame::named(&self.name)
                .map_err(|_| AppError::word("choose_one"))
                .beside("name")?,
            students: [None; 2],
            strength: Strength::named(&self.strength),
            shares_device: self.shares_device,
            piece_set: PieceSet::named(&self.piece_set),
        })
    }
}

#[derive(Serialize)]
struct GamesView {
    /// Each table game's name and title.
    tables: Vec<[&'static str; 2]>,
    chosen: String,
    students: Vec<(StudentKey, String)>,
    boards: Vec<BoardView>,
    /// The game that was last started.
    playing: String,
    shares: Vec<ShareView>,
    has_link: Vec<Purpose>,
    networks: Vec<String>,
}

#[derive(Serialize)]
struct BoardView {
    key: GameKey,
    revision: i64,
    svg: String,
    /// Black's and then Red's, as they sit: the name, and the key of a child whose device has come.
    players: [(String, Option<StudentKey>); 2],
    said: Vec<String>,
    has_moves: bool,
    is_over: bool,
}

async fn all_boards(
    State(app): State<App>,
    screen: Screen,
    class: OpenClass,
    Query(form): Query<GameForm>,
) -> Result<Html<String>> {
    let (students, games, devices) =
        (class.students()?, class.games(Which::Open)?, class.players()?);
    let (renderer, voice) = (screen.renderer(), Voice::of(screen.lang.catalog()));
    let board = |found: &ClassGame| BoardView {
        key: found.row.key,
        revision: found.row.revision,
        svg: renderer.game_board(&found.game),
        players: [Side::Black, Side::Red].map(|side| {
            (
                player_name(found, side, &students, &screen),
                found.student(side).filter(|it| devices.contains_key(it)),
            )
        }),
        said: voice.standing(&found.game),
        has_moves: !found.game.past.is_empty(),
        is_over: found.game.is_over(),
    };
    let latest = games.last().map(|it| it.row.between.table.name.to_owned());
    let view = GamesView {
        tables: TableGame::all().iter().map(|it| [it.name, it.title(screen.lang)]).collect(),
        chosen: form.name.given().or(latest.clone()).unwrap_or_default(),
        students: students
            .iter()
            .filter(|it| !it.has_left)
            .map(|it| (it.key, it.student.to_string()))
            .collect(),
        boards: games.iter().map(board).collect(),
        playing: latest.unwrap_or_default(),
        shares: app.shares.of(&class, None).iter().map(|it| it.view(screen.lang)).collect(),
        has_link: Vec::from_iter(class.link(None, Purpose::Games.name())?.map(|_| Purpose::Games)),
        networks: app.shares.networks().iter().map(ToString::to_string).collect(),
    };
    screen.page("games.html", &view)
}

async fn pair(screen: Screen, class: OpenClass, Form(form): Form<GameForm>) -> Result<Next> {
    let like = form.as_match()?;
    if form.student.is_empty() {
        return Err(AppError::word("choose_one").beside("student"));
    }
    let open = class.games(Which::Open)?;
    let count = open.iter().filter(|it| !it.game.past.is_empty() && !it.game.is_over()).count();
    if let Some(last) = open.last().filter(|_| count > 0) {
        let said = vec![screen.say("games_going_on", &[("count", &count)])];
        AppError::unless_agreed_to(&last.row.key.to_string(), said, &form.agreed)?;
    }
    class.pair(&form.student, like, RandomState::new().hash_one(0))?;
    Ok(Next::page(games_url(&class)))
}

async fn start_one(class: OpenClass, Form(form): Form<GameForm>) -> Result<Next> {
    let students = [&form.red, &form.black].map(|it| it.parse().ok().map(StudentKey));
    let strength = form.black.strip_prefix("computer-").and_then(Strength::named);
    if students[0].is_some() && students[0] == students[1] {
        return Err(AppError::word("two_players").beside("black"));
    } else if students[0].is_none() && strength.is_some() {
        return Err(AppError::word("choose_one").beside("red"));
    }
    let key = class.start_game(&Match { students, strength, ..form.as_match()? })?;
    Ok(Next::page(format!("{}/{key}", games_url(&class))))
}

async fn download(screen: Screen, class: OpenClass) -> Result<Download> {
    let students = class.students()?;
    let written = |found: &ClassGame| {
        let [red, black] =
            [Side::Red, Side::Black].map(|side| player_name(found, side, &students, &screen));
        let date = found.row.date.replace('-', ".");
        found.game.to_pgn(&[
            ("Event", &class.name),
            ("Date", &date),
            ("Red", &red),
            ("Black", &black),
        ])
    };
    let games = class.games(Which::All)?;
    let played = games.iter().filter(|it| !it.game.past.is_empty());
    Ok(Download::new(format!("{}.pgn", class.name), played.map(written).collect::<String>()))
}

async fn sheet_of_missed(State(app): State<App>, screen: Screen, class: OpenClass) -> Result<Next> {
    let sheet = class.missed_chances(screen.lang)?;
    if sheet.exercises.is_empty() {
        return Err(AppError::word("nothing_missed"));
    }
    // With its code in its name, asking twice makes one file.
    let name = format!("{} {}", title_of(&sheet, screen.lang), sheet.code());
    let file = format!("{name}.yaml");
    if app.folder.sheet(&file, &Job::default()).is_err() {
        app.folder.add_worksheet(&name, &sheet)?;
    }
    Ok(Next::page(format!("/lessons/use?from={}&class={}", encoded(&file), encoded(&class.name))))
}

#[derive(Deserialize)]
struct WhichCard {
    name: String,
}

async fn card(
    screen: Screen,
    class: OpenClass,
    InPath(which): InPath<WhichCard>,
) -> Result<Html<Vec<u8>>> {
    let table = TableGame::named(&which.name).map_err(|_| AppError::not_found())?;
    screen.document(&Bar::back_to(games_url(&class)), screen.renderer(), |renderer, out| {
        renderer.game_card(table, &Default::default(), out)
    })
}

async fn unlock(
    screen: Screen,
    class: OpenClass,
    InPath(which): InPath<WhichStudent>,
) -> Result<Next> {
    class.free_player(which.student, None)?;
    Ok(Next::page(games_url(&class)).saying(screen.say("player_freed", &[])))
}

async fn one_board(
    screen: Screen,
    class: OpenClass,
    InPath(which): InPath<WhichGame>,
) -> Result<Html<String>> {
    class.game_for(Viewer::Teacher(which.game))?.ok_or_else(AppError::not_found)?;
    screen.page("play.html", &())
}

async fn state(
    screen: Screen,
    class: OpenClass,
    InPath(which): InPath<WhichGame>,
    Query(seen): Query<Seen>,
) -> Result<Json<Option<Table>>> {
    AtTable { class: &class, screen: &screen, viewer: Viewer::Teacher(which.game) }.watch(&seen)
}

async fn make_move(
    screen: Screen,
    class: OpenClass,
    InPath(which): InPath<WhichGame>,
    Form(form): Form<MoveForm>,
) -> Result<Json<Option<Table>>> {
    AtTable { class: &class, screen: &screen, viewer: Viewer::Teacher(which.game) }.make_move(&form)
}

async fn again(class: OpenClass, InPath(which): InPath<WhichGame>) -> Result<Next> {
    let again = class.play_again(which.game, Viewer::Teacher(which.game))?;
    Ok(Next::page(again.map_or(games_url(&class), |key| format!("{}/{key}", games_url(&class)))))
}

#[derive(Deserialize)]
struct WhichRevision {
    game: GameKey,
    revision: i64,
}

async fn take_back(class: OpenClass, InPath(which): InPath<WhichRevision>) -> Result<Next> {
    class.take_back(which.game, which.revision)?;
    Ok(Next::page(games_url(&class)))
}
