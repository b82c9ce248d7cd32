//! Turning a coach's collection of puzzles into one of her own sheets.

use axum::Router;
use axum::extract::State;
use axum::response::Html;
use axum::routing::get;
use serde::Deserialize;

use super::UPLOADS;
use super::lessons::title_of;
use crate::app::App;
use crate::app::error::{AppError, Beside, Result};
use crate::app::extract::Screen;
use crate::app::forms::{FormWithFiles, Line};
use crate::app::reply::{Next, encoded};
use crate::app::work::Work;
use crate::sheet_set::{PuzzleChoice, sheet_of_puzzles};
use crate::xiangqi::prover::Attack;

pub(super) fn router() -> Router<App> {
    Router::new().route("/puzzles", get(page).post(import).layer(UPLOADS))
}

async fn page(screen: Screen) -> Result<Html<String>> {
    screen.page("puzzles.html", &minijinja::context! {})
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct PuzzlesForm {
    pasted: String,
    title: Line,
    mate_in: Line,
    count: Line,
    /// The class that the teacher came from.
    class: Line,
}

async fn import(
    State(app): State<App>,
    screen: Screen,
    work: Work,
    upload: FormWithFiles<PuzzlesForm>,
) -> Result<Next> {
    let FormWithFiles { form, files, .. } = &upload;
    if files.is_empty() && form.pasted.trim().is_empty() {
        return Err(AppError::word("puzzles_needed").beside("pasted"));
    }
    let choice = PuzzleChoice {
        mate_in: form
            .mate_in
            .number(1..=Attack::ChecksOnly.most_moves(), &screen)
            .beside("mate_in")?,
        count: form.count.number(1..=10_000, &screen).beside("count")?,
        title: form.title.given(),
        lang: screen.lang,
    };
    let sheet = work.apart(|job| {
        let pasted = Some(&form.pasted).filter(|it| !it.trim().is_empty());
        let pasted =
            pasted.map(|it| (screen.say("pasted_puzzles", &[]), Ok(it.clone().into_bytes())));
        let chosen = files.iter().map(|file| (file.name.clone(), job.read(&file.path)));
        sheet_of_puzzles(chosen.chain(pasted), &choice, job).beside("pasted")
    })?;
    let of_file =
        files.first().filter(|_| files.len() == 1).and_then(|it| it.name.rsplit_once('.'));
    let name = choice.title.or(of_file.map(|(stem, _)| stem.to_owned()));
    let file = app
        .folder
        .add_worksheet(&name.unwrap_or(title_of(&sheet, screen.lang)), &sheet)
        .beside("title")?;
    let address = format!("/lessons/use?from={}&class={}", encoded(&file), encoded(&form.class));
    Ok(Next::page(address).saying(screen.say("saved", &[])).saying_all(work.notes()))
}
