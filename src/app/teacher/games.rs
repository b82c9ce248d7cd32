//! The class's games: pairing, every board, one board to play on, and the table games' cards.

use std::hash::{BuildHasher, RandomState};

use axum::extract::State;
use axum::response::Html;
use axum::routing::{get, post};
use axum::{Json, Router};
use axum_extra::extract::{Form, Query};
use serde::{Deserialize, Serialize};

use super::lessons::title_of;
use crate::app::App;
use crate::app::error::{AppError, Beside, Result};
use crate::app::extract::{Bar, InPath, OpenClass, Screen, WhichStudent};
use crate::app::forms::Line;
use crate::app::reply::{Download, Next, encoded};
use crate::app::shared::{Purpose, ShareView};
use crate::app::stale::attribute;
use crate::app::table::{AtTable, ClassTableView, MoveForm, Watching, WhichGame, player_name};
use crate::base::job::Job;
use crate::base::words::Choice;
use crate::class::{ClassGame, Computer, Match, Round, Seen, Viewer, Which};
use crate::mark::grade::{GameKey, StudentKey};
use crate::render::Renderer;
use crate::sheet::sentences::Explainer;
use crate::xiangqi::referee::Strength;
use crate::xiangqi::rules::Side;
use crate::xiangqi::table_games::TableGame;

/// How many of the latest games are looked through for any that were broken off.
const GAMES_TO_RESUME_FROM: usize = 50;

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
        .route("/classes/{class}/games/{game}/resume", post(resume))
        .route("/classes/{class}/games/{game}/take-back", post(take_back))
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
    /// Those to pair.
    student: Vec<StudentKey>,
    /// For one game: each is a student's key, `computer-` and a strength, or nothing.
    red: Line,
    black: Line,
    agreed: String,
}

impl GameForm {
    fn table(&self) -> Result<&'static TableGame> {
        TableGame::named(&self.name).map_err(|_| AppError::word("choose_one")).beside("name")
    }
}

#[derive(Serialize)]
struct GamesView {
    /// Each table game's name and title.
    tables: Vec<[&'static str; 2]>,
    chosen: String,
    students: Vec<(StudentKey, String)>,
    /// As they were last chosen today.
    away: Vec<StudentKey>,
    strength: &'static str,
    shares_device: bool,
    boards: Vec<GameTile>,
    unfinished: Vec<UnfinishedView>,
    has_played: bool,
    /// The game that was last started.
    playing: String,
    shares: Vec<ShareView>,
    has_link: Vec<Purpose>,
    networks: Vec<String>,
}

#[derive(Serialize)]
struct GameTile {
    key: GameKey,
    seen: String,
    svg: String,
    /// Black's and then Red's, as they sit: the name, and the key of a child whose device has come.
    players: [(String, Option<StudentKey>); 2],
    said: Vec<String>,
    has_moves: bool,
    is_over: bool,
}

/// A game that was closed before it was over.
#[derive(Serialize)]
struct UnfinishedView {
    key: GameKey,
    seen: String,
    title: &'static str,
    players: [String; 2],
    date: String,
    moves: usize,
}

async fn all_boards(
    State(app): State<App>,
    screen: Screen,
    class: OpenClass,
    Query(form): Query<GameForm>,
) -> Result<Html<String>> {
    let students = class.students()?;
    let games = class.games(Which::Open)?;
    let seats = class.seats()?;
    let round = class.round()?;
    let played = class.games(Which::LatestPlayed(GAMES_TO_RESUME_FROM))?;
    let renderer = Renderer { style: class.look()?.style(), ..screen.renderer() };
    let explainer = Explainer::of(screen.lang.catalog());
    let is_locked =
        |student: &StudentKey| seats.iter().any(|it| it.student == *student && it.is_locked);
    let unfinished = |found: &ClassGame| UnfinishedView {
        key: found.row.key,
        seen: attribute(&Seen::game(&found.row)),
        title: found.row.between.table.title(screen.lang),
        players: [Side::Red, Side::Black].map(|side| player_name(found, side, &students, &screen)),
        date: found.row.date.clone(),
        moves: found.game.past.len(),
    };
    let broken_off = played.iter().rev().filter(|it| !it.row.is_open && it.is_under_way());
    let board = |found: &ClassGame| GameTile {
        key: found.row.key,
        seen: attribute(&Seen::game(&found.row)),
        svg: renderer.game_board(&found.game),
        players: [Side::Black, Side::Red].map(|side| {
            (player_name(found, side, &students, &screen), found.student(side).filter(is_locked))
        }),
        said: explainer.standing(&found.game),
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
        away: round.away,
        strength: round.strength.map_or("", Choice::name),
        shares_device: round.shares_device,
        boards: games.iter().map(board).collect(),
        unfinished: broken_off.map(unfinished).collect(),
        has_played: !played.is_empty(),
        playing: latest.unwrap_or_default(),
        shares: app.shares.of(&class, None).iter().map(|it| it.view(screen.lang)).collect(),
        has_link: Vec::from_iter(class.link(None, Purpose::Games.name())?.map(|_| Purpose::Games)),
        networks: app.shares.networks().iter().map(ToString::to_string).collect(),
    };
    screen.page("games.html", &view)
}

async fn pair(screen: Screen, class: OpenClass, Form(form): Form<GameForm>) -> Result<Next> {
    let table = form.table()?;
    if form.student.is_empty() {
        return Err(AppError::word("choose_one").beside("student"));
    }
    let open = class.games(Which::Open)?;
    let count = open.iter().filter(|it| it.is_under_way()).count();
    if let Some(last) = open.last().filter(|_| count > 0) {
        let said = vec![screen.say("games_going_on", &[("count", &count)])];
        AppError::unless_agreed_to(&last.row.key.to_string(), said, &form.agreed)?;
    }
    let everyone = class.students()?.into_iter().map(|it| it.key);
    let round = Round {
        strength: Strength::named(&form.strength),
        shares_device: form.shares_device,
        away: everyone.filter(|it| !form.student.contains(it)).collect(),
    };
    class.pair(table, &round, RandomState::new().hash_one(0))?;
    Ok(Next::page(games_url(&class)))
}

async fn start_one(screen: Screen, class: OpenClass, Form(form): Form<GameForm>) -> Result<Next> {
    let students = [&form.red, &form.black].map(|it| it.parse().ok().map(StudentKey));
    let strength = form.black.strip_prefix("computer-").and_then(Strength::named);
    if students[0].is_some() && students[0] == students[1] {
        return Err(AppError::word("two_players").beside("black"));
    }
    let computer = strength.map(|strength| Computer { side: Side::Black, strength });
    let between = Match { table: form.table()?, students, computer, shares_device: false };
    ask_before_closing(&class, &between, &form.agreed, &screen)?;
    let key = class.start_game(&between)?;
    Ok(Next::page(format!("{}/{key}", games_url(&class))))
}

async fn resume(
    screen: Screen,
    class: OpenClass,
    InPath(which): InPath<WhichGame>,
    Form(form): Form<GameForm>,
) -> Result<Next> {
    let found = class.games(Which::One(which.game))?.pop().ok_or_else(AppError::not_found)?;
    if !found.row.is_open {
        ask_before_closing(&class, &found.row.between, &form.agreed, &screen)?;
    }
    class.resume_game(which.game)?;
    Ok(Next::page(games_url(&class)))
}

/// Asks about each game that must end for these players to have theirs: one that is under way, or
/// that would leave a child with no partner.
fn ask_before_closing(
    class: &OpenClass,
    between: &Match,
    agreed: &str,
    screen: &Screen,
) -> Result<()> {
    let students = class.students()?;
    let mut in_the_way = class.games(Which::Open)?;
    in_the_way.retain(|it| {
        let strands_child =
            it.row.between.students.iter().any(|it| it.is_some() && !between.students.contains(it));
        it.row.between.clashes_with(between)
            && !it.game.is_over()
            && (it.is_under_way() || strands_child)
    });
    let question = |found: &ClassGame| {
        let [red, black] =
            [Side::Red, Side::Black].map(|side| player_name(found, side, &students, screen));
        screen.say("game_going_on", &[("red", &red), ("black", &black)])
    };
    if in_the_way.is_empty() {
        return Ok(());
    }
    AppError::unless_agreed(in_the_way.iter().map(question).collect(), agreed)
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
    screen.document(
        &Bar::back_to(games_url(&class)),
        screen.renderer_for(class.look()?),
        |renderer, out| renderer.game_card(table, &Default::default(), out),
    )
}

async fn unlock(
    screen: Screen,
    class: OpenClass,
    InPath(which): InPath<WhichStudent>,
) -> Result<Next> {
    class.unlock(None, which.student)?;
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
    Query(watching): Query<Watching>,
) -> Result<Json<Option<ClassTableView>>> {
    AtTable { class: &class, screen: &screen, viewer: Viewer::Teacher(which.game) }.watch(&watching)
}

async fn make_move(
    screen: Screen,
    class: OpenClass,
    InPath(which): InPath<WhichGame>,
    Form(form): Form<MoveForm>,
) -> Result<Json<Option<ClassTableView>>> {
    AtTable { class: &class, screen: &screen, viewer: Viewer::Teacher(which.game) }.make_move(&form)
}

/// The screen follows the game to its next.
async fn again(
    class: OpenClass,
    InPath(which): InPath<WhichGame>,
    Form(shown): Form<WhichGame>,
) -> Result<Next> {
    class.play_again(shown.game, Viewer::Teacher(which.game))?;
    Ok(Next::page(format!("{}/{}", games_url(&class), which.game)))
}

async fn take_back(class: OpenClass, InPath(which): InPath<WhichGame>) -> Result<Next> {
    class.take_back(which.game)?;
    Ok(Next::page(games_url(&class)))
}
