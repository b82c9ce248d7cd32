//! One request to the app: its language, its fields as values, and the ways to answer it.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use axum::http::StatusCode;
use serde_json::{Value, json};

use super::App;
use super::http::{self, Request, Response, encoded};
use super::view::{self, word, worded};
use crate::catalog::{Fillers, Lang};
use crate::diagnostic::{Diagnostic, Error, Problem};
use crate::grade::{Assignment, Key, Term};
use crate::job::{Decoding, Job, Stage, Watcher, locked};
use crate::record::{Access, ClassFile, Keeper, Stored};
use crate::render::Renderer;
use crate::words::{Choice, fold, one_line};

#[derive(Default)]
pub(super) struct Progress {
    pub(super) done: AtomicUsize,
    pub(super) total: AtomicUsize,
    notes: Mutex<Vec<Diagnostic>>,
}

impl Watcher for Arc<Progress> {
    fn note(&self, note: &Diagnostic) {
        locked(&self.notes).push(note.clone());
    }

    fn start(&self, _: Stage, steps: usize) {
        self.done.store(0, Relaxed);
        self.total.store(steps, Relaxed);
    }

    fn add_steps(&self, steps: usize) {
        self.total.fetch_add(steps, Relaxed);
    }

    fn step(&self) {
        self.done.fetch_add(1, Relaxed);
    }
}

/// Why a request was not carried out.
pub(super) enum Refusal {
    NotFound,
    Problems(Error),
    /// One of the app's own words.
    Word(&'static str),
    Sentences(Vec<String>),
    Beside(&'static str, Box<Self>),
}

pub(super) type Answer<T = Response> = Result<T, Refusal>;

impl<E: Into<Error>> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self::Problems(error.into())
    }
}

pub(super) trait Beside<T> {
    /// Names the field whose message a refusal is.
    fn beside(self, field: &'static str) -> Answer<T>;
}

impl<T, E: Into<Refusal>> Beside<T> for Result<T, E> {
    fn beside(self, field: &'static str) -> Answer<T> {
        self.map_err(|it| Refusal::Beside(field, Box::new(it.into())))
    }
}

pub(super) fn refuse<T>(field: &'static str, word: &'static str) -> Answer<T> {
    Err(Refusal::Word(word)).beside(field)
}

/// The teacher's choice, or else the browser's.
pub(super) fn language(request: &Request) -> Lang {
    let accepted = request.header("accept-language").unwrap_or_default().to_ascii_lowercase();
    let offered = accepted.split([',', ';']).find_map(|tag| match tag.trim() {
        "zh-tw" | "zh-hk" | "zh-mo" => Some(Lang::TraditionalChinese),
        tag if tag.starts_with("zh-hant") => Some(Lang::TraditionalChinese),
        tag if tag.starts_with("zh") => Some(Lang::SimplifiedChinese),
        tag => Lang::named(tag.split('-').next()?),
    });
    request.cookie("xqsheet-lang").and_then(Lang::named).or(offered).unwrap_or_default()
}

pub(super) struct Visit<'a> {
    pub(super) app: &'a Arc<App>,
    pub(super) request: &'a Request,
    pub(super) lang: Lang,
    pub(super) job: Job,
    pub(super) progress: Arc<Progress>,
}

impl<'a> Visit<'a> {
    pub(super) fn new(app: &'a Arc<App>, request: &'a Request, lang: Lang) -> Self {
        let encoding =
            encoding_rs::Encoding::for_label_no_replacement(request.text("encoding").as_bytes());
        let progress = Arc::<Progress>::default();
        let job = Job::watched(Decoding { encoding, lang: Some(lang) }, Arc::clone(&progress));
        Self { app, request, lang, job, progress }
    }

    pub(super) fn line(&self, field: &str) -> String {
        one_line(self.request.text(field))
    }

    pub(super) fn choice<T: Choice>(&self, field: &str) -> Option<T> {
        T::named(self.request.text(field))
    }

    pub(super) fn choices<T: Choice>(&self, field: &str) -> Vec<T> {
        self.request.all(field).filter_map(T::named).collect()
    }

    /// `None` if the field is empty.
    pub(super) fn number(
        &self,
        field: &'static str,
        range: std::ops::RangeInclusive<usize>,
    ) -> Answer<Option<usize>> {
        let (least, most) = (range.start(), range.end());
        match fold(self.request.text(field)).trim().parse() {
            Ok(number) if range.contains(&number) => Ok(Some(number)),
            _ if !self.request.has(field) => Ok(None),
            _ => Err(Refusal::Sentences(vec![
                self.say("number_needed", &[("least", least), ("most", most)]),
            ]))
            .beside(field),
        }
    }

    pub(super) fn key(&self, field: &str) -> Answer<Key> {
        self.request.text(field).parse().map_err(|_| Refusal::NotFound)
    }

    pub(super) fn class(&self) -> Answer<Arc<Keeper>> {
        self.app.folder.class(self.request.text("class")).ok_or(Refusal::NotFound)
    }

    pub(super) fn term(&self) -> Answer<Arc<Term>> {
        Ok(self.class()?.term()?)
    }

    pub(super) fn week<'t>(&self, term: &'t Term) -> Answer<&'t Assignment> {
        let key = self.key("week")?;
        term.assignments.iter().find(|it| it.key == key).ok_or(Refusal::NotFound)
    }

    /// Changes the request's class. `work` refuses before it changes anything, or fails as a whole.
    pub(super) fn change<T>(
        &self,
        work: impl FnOnce(&ClassFile, &Term) -> Answer<Stored<T>>,
    ) -> Answer<T> {
        change(&*self.class()?, work)
    }

    /// A page of the request's class, and of its assignment if it has one.
    pub(super) fn link(&self, path: &str) -> String {
        let week = self.key("week").ok().filter(|_| path.starts_with("/week"));
        format!(
            "{path}?class={}{}",
            encoded(self.request.text("class")),
            week.map_or(String::new(), |key| format!("&week={key}"))
        )
    }

    pub(super) fn renderer(&self) -> Renderer {
        Renderer { lang: Some(self.lang), ..Renderer::default() }
    }

    pub(super) fn say(&self, key: &str, fillers: &Fillers) -> String {
        view::say(self.lang, key, fillers)
    }

    pub(super) fn fragment(&self, name: &str, mut view: Value) -> Answer<String> {
        view["class"] = self.request.text("class").into();
        view["path"] = self.request.path.as_str().into();
        Ok(view::render(name, self.lang, &view)?)
    }

    pub(super) fn page(&self, name: &str, view: Value) -> Answer {
        self.fragment(name, view).map(http::html)
    }

    /// One of the library's own documents, under a bar that prints it and leads back.
    pub(super) fn document(
        &self,
        bar: Value,
        write: impl FnOnce(&mut Vec<u8>) -> Result<(), Error>,
    ) -> Answer {
        let mut bytes = Vec::new();
        write(&mut bytes)?;
        let text = String::from_utf8_lossy(&bytes);
        let (head, body) = text.split_once("<body>").ok_or(Refusal::NotFound)?;
        // The response's policy stands in for the file's, which would block the bar's script.
        let head: String =
            head.split_inclusive('\n').filter(|it| !it.starts_with("<meta http-equiv")).collect();
        Ok(http::html(format!("{head}<body>{}{body}", self.fragment("bar.html", bar)?)))
    }

    /// The notes so far, which are then forgotten.
    pub(super) fn notes(&self) -> Vec<String> {
        let notes = std::mem::take(&mut *locked(&self.progress.notes));
        notes.iter().map(|it| worded(self.lang, it)).collect()
    }

    /// Sends the page on to another, which shows these sentences and any notes.
    pub(super) fn go(&self, address: String, said: impl IntoIterator<Item = String>) -> Answer {
        let said = Vec::from_iter(said.into_iter().chain(self.notes()));
        Ok(http::json(json!({"go": address, "said": said})))
    }

    pub(super) fn sentences(&self, refusal: Refusal) -> Vec<String> {
        match refusal {
            Refusal::NotFound => vec![word(self.lang, "not_found").to_owned()],
            Refusal::Problems(error) => error
                .0
                .iter()
                .filter(|it| it.is_error())
                .take(8)
                .map(|it| worded(self.lang, it))
                .collect(),
            Refusal::Word(key) => vec![word(self.lang, key).to_owned()],
            Refusal::Sentences(all) => all,
            Refusal::Beside(_, refusal) => self.sentences(*refusal),
        }
    }

    pub(super) fn settle(&self, answer: Answer) -> Response {
        answer.unwrap_or_else(|refusal| {
            let field = if let Refusal::Beside(field, _) = refusal { field } else { "" };
            let is_busy = matches!(&refusal, Refusal::Problems(it) if it.has(|it| matches!(it, Problem::ClassFileBusy | Problem::ClassFileUnwritable { .. })));
            let status = match refusal {
                Refusal::NotFound => StatusCode::NOT_FOUND,
                _ if is_busy => StatusCode::SERVICE_UNAVAILABLE,
                _ => StatusCode::UNPROCESSABLE_ENTITY,
            };
            message(self.request, self.lang, status, json!({"field": field, "said": self.sentences(refusal), "is_inside": !self.request.path.starts_with("/s/")}))
        })
    }
}

pub(super) fn change<T>(
    class: &Keeper,
    work: impl FnOnce(&ClassFile, &Term) -> Answer<Stored<T>>,
) -> Answer<T> {
    let mut refusal = None;
    let outcome = class.with(Access::Change, |file, term| {
        work(file, term).unwrap_or_else(|refused| {
            refusal = Some(refused);
            Problem::Interrupted.fail()
        })
    });
    outcome.map_err(|error| refusal.unwrap_or(error.into()))
}

/// Sentences on a page of their own or, for a script, as JSON.
pub(super) fn message(request: &Request, lang: Lang, status: StatusCode, view: Value) -> Response {
    let page = || http::html(view::render("message.html", lang, &view).unwrap_or_default());
    http::with_status(status, if request.is_change { http::json(view.clone()) } else { page() })
}

/// The message for a request that was turned away at the door.
pub(super) fn turned_away(
    request: &Request,
    lang: Lang,
    status: StatusCode,
    otherwise: &str,
) -> Response {
    let key = match status {
        StatusCode::PAYLOAD_TOO_LARGE => "too_much",
        StatusCode::TOO_MANY_REQUESTS => "too_busy",
        StatusCode::BAD_REQUEST
        | StatusCode::REQUEST_TIMEOUT
        | StatusCode::INSUFFICIENT_STORAGE => "not_arrived",
        _ => otherwise,
    };
    message(request, lang, status, json!({"said": [word(lang, key)]}))
}
