//! Work that may be long: its progress, its notes, its threads and its cancelling.

use std::collections::HashMap;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex, Weak};

use axum::extract::{FromRequestParts, State};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Serialize;

use super::App;
use super::error::{AppError, Result};
use super::extract::{InPath, Visitor};
use crate::base::catalog::Lang;
use crate::base::diagnostic::Diagnostic;
use crate::base::job::{Decoding, Job, Stage, Watcher, locked};
use crate::screens::placed;

/// `forms.js` names each form that it sends in this header, so that it can ask after it.
const NAME: &str = "x-work";

/// A request's `Job`, which the library's verbs report to.
pub(super) struct Work {
    pub(super) job: Job,
    lang: Lang,
    progress: Arc<Progress>,
}

/// The work under way, by name.
#[derive(Default)]
pub(super) struct Running(Mutex<HashMap<String, Weak<Progress>>>);

#[derive(Default)]
struct Progress {
    done: AtomicUsize,
    total: AtomicUsize,
    stop: Arc<AtomicBool>,
    notes: Mutex<Vec<Diagnostic>>,
}

#[derive(Serialize)]
struct Steps {
    done: usize,
    total: usize,
}

pub(super) fn router() -> Router<App> {
    Router::new().route("/work/{name}", get(steps)).route("/work/{name}/cancel", post(cancel))
}

async fn steps(State(app): State<App>, InPath(name): InPath<String>) -> Json<Steps> {
    let progress = app.running.find(&name).unwrap_or_default();
    Json(Steps { done: progress.done.load(SeqCst), total: progress.total.load(SeqCst) })
}

async fn cancel(State(app): State<App>, InPath(name): InPath<String>) -> Json<()> {
    if let Some(progress) = app.running.find(&name) {
        progress.stop.store(true, SeqCst);
    }
    Json(())
}

impl Work {
    pub(super) fn new(lang: Lang) -> Self {
        let progress = Arc::<Progress>::default();
        let decoding = Decoding { encoding: None, lang: Some(lang) };
        let mut job = Job::watched(decoding, Arc::clone(&progress));
        job.stop = Arc::clone(&progress.stop);
        Self { job, lang, progress }
    }

    /// Runs it on threads of its own, since pages would have to queue behind it for rayon's.
    pub(super) fn apart<T: Send>(&self, long: impl FnOnce(&Job) -> Result<T> + Send) -> Result<T> {
        let threads = rayon::ThreadPoolBuilder::new().build();
        let threads = threads
            .map_err(|_| AppError::with_status(StatusCode::SERVICE_UNAVAILABLE, "too_busy"))?;
        threads.install(|| long(&self.job))
    }

    /// The notes so far, which are then forgotten.
    pub(super) fn notes(&self) -> Vec<String> {
        let notes = std::mem::take(&mut *locked(&self.progress.notes));
        notes.iter().map(|note| placed(self.lang, note)).collect()
    }
}

impl FromRequestParts<App> for Work {
    type Rejection = AppError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let work = Self::new(Visitor::from_request_parts(parts, app).await?.lang);
        if let Some(name) = parts.headers.get(NAME).and_then(|value| value.to_str().ok()) {
            let mut running = locked(&app.running.0);
            running.retain(|_, progress| progress.strong_count() > 0);
            running.insert(name.to_owned(), Arc::downgrade(&work.progress));
        }
        Ok(work)
    }
}

impl Running {
    fn find(&self, name: &str) -> Option<Arc<Progress>> {
        locked(&self.0).get(name)?.upgrade()
    }
}

impl Watcher for Arc<Progress> {
    fn note(&self, note: &Diagnostic) {
        locked(&self.notes).push(note.clone());
    }

    fn start(&self, _: Stage, steps: usize) {
        self.done.store(0, SeqCst);
        self.total.store(steps, SeqCst);
    }

    fn add_steps(&self, steps: usize) {
        self.total.fetch_add(steps, SeqCst);
    }

    fn step(&self) {
        self.done.fetch_add(1, SeqCst);
    }
}
