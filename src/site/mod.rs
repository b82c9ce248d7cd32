//! The site's way in. Its scripts send a request as JSON, and show the reply. `site/` compiles this to
//! WebAssembly, and `templates/site/` holds its screens.

mod learn;
mod make;
mod play;

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::base::catalog::Lang;
use crate::base::diagnostic::{Diagnostic, Error};
use crate::render::Renderer;
use crate::screens::{
    Judgement, MoveToJudge, Pages, RefereeView, embedded, first_known, in_detail, word, worded,
};

const MOST_PROBLEMS: usize = 8;

static PAGES: LazyLock<Pages> = LazyLock::new(|| {
    Pages::new(embedded!["site":
        "frame.html", "home.html", "check.html", "learn.html", "week.html", "framed.html", "play.html", "make.html",
    ])
});

#[derive(Deserialize)]
struct Envelope {
    /// As a browser lists them.
    lang: String,
    #[serde(flatten)]
    request: Request,
}

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "kebab-case")]
enum Request {
    Frame,
    Home,
    Check,
    Judge(MoveToJudge),
    Learn,
    Week { week: usize },
    Task(learn::Task),
    Link { link: String },
    Games,
    Table(play::Played),
    Make,
    Sheet(Box<make::Order>),
    Text(make::DroppedFile),
}

/// Answers one request of the site's scripts. Both are JSON, and neither is promised to stay as it is.
#[doc(hidden)]
pub fn answer_site(request: &str) -> String {
    let Ok(Envelope { lang, request }) = serde_json::from_str(request) else {
        return json!({"ok": false, "said": [word(Lang::English, "site_failed")]}).to_string();
    };
    let lang = first_known(&lang).unwrap_or_default();
    let reply = match answer(request, lang) {
        Ok(mut reply) => {
            reply["ok"] = true.into();
            reply
        }
        Err(error) => json!({"ok": false, "said": sentences(&error, lang)}),
    };
    reply.to_string()
}

fn sentences(error: &Error, lang: Lang) -> Vec<String> {
    let errors = error.diagnostics().iter().filter(|it| it.is_error());
    let said = |it: &Diagnostic| match it.line() {
        Some(_) => in_detail(lang, it),
        None => worded(lang, it),
    };
    errors.take(MOST_PROBLEMS).map(said).collect()
}

fn answer(request: Request, lang: Lang) -> Result<Value, Error> {
    match request {
        Request::Frame => screen("frame.html", lang, &()),
        Request::Home => {
            screen("home.html", lang, &json!({"kit": renderer_in(lang).kit(&Default::default())}))
        }
        Request::Check => screen("check.html", lang, &RefereeView::new(&renderer_in(lang))),
        Request::Judge(question) => Ok(json!(Judgement::of(&question, lang)?)),
        Request::Learn => learn::overview(lang),
        Request::Week { week } => learn::week(week, lang),
        Request::Task(task) => task.page(lang),
        Request::Link { link } => learn::linked(&link, lang),
        Request::Games => play::choices(lang),
        Request::Table(played) => played.table(lang),
        Request::Make => make::choices(lang),
        Request::Sheet(order) => order.made(lang),
        Request::Text(file) => file.text(lang),
    }
}

fn screen(name: &str, lang: Lang, view: &impl Serialize) -> Result<Value, Error> {
    Ok(json!({"html": PAGES.render(name, lang, &(), view)?}))
}

fn renderer_in(lang: Lang) -> Renderer {
    Renderer { lang: Some(lang), ..Renderer::default() }
}

/// One of the library's own pages.
fn page_of(write: impl FnOnce(&mut Vec<u8>) -> Result<(), Error>) -> Result<String, Error> {
    let mut page = Vec::new();
    write(&mut page)?;
    Ok(String::from_utf8_lossy(&page).into_owned())
}
