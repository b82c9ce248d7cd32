//! What one piece of work shares: how to decode files, who is watching, and what has been read.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use encoding_rs::Encoding;

use crate::base::catalog::Lang;
use crate::base::diagnostic::{Diagnostic, Error, FileProblem, Problem};

/// One piece of work, such as a command. It gathers the notes on the way, and remembers the files
/// that it has read so that none of them is replaced.
#[derive(Default)]
pub struct Job {
    pub(crate) decoding: Decoding,
    /// With none, notes wait for `take_notes`.
    watcher: Option<Box<dyn Watcher>>,
    /// Set from outside to end the work early.
    pub(crate) stop: Arc<AtomicBool>,
    notes: Mutex<Vec<Diagnostic>>,
    inputs: Mutex<Inputs>,
}

/// The files that a job has read. Their real paths are looked up only when one is asked for, since
/// that takes long in a deep folder.
#[derive(Default)]
struct Inputs {
    as_given: Vec<PathBuf>,
    real: HashSet<PathBuf>,
}

impl Inputs {
    fn real_paths(&mut self) -> &HashSet<PathBuf> {
        self.real.extend(self.as_given.drain(..).flat_map(|path| path.canonicalize()));
        &self.real
    }
}

/// What is known of a text's encoding.
#[derive(Clone, Copy, Default)]
pub(crate) struct Decoding {
    pub(crate) encoding: Option<&'static Encoding>,
    /// The language in use, as a hint.
    pub(crate) lang: Option<Lang>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stage {
    Generating,
    #[cfg(feature = "scan")]
    Scanning,
    Writing,
}

/// A front end's view of a job as it runs.
pub(crate) trait Watcher: Send + Sync {
    fn note(&self, note: &Diagnostic);
    fn start(&self, stage: Stage, steps: usize);
    /// There is more to do than was known at the start.
    #[cfg(feature = "scan")]
    fn add_steps(&self, steps: usize);
    fn step(&self);
}

pub(crate) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Job {
    pub(crate) fn watched(decoding: Decoding, watcher: impl Watcher + 'static) -> Self {
        Self { decoding, watcher: Some(Box::new(watcher)), ..Self::default() }
    }

    /// The notes so far, which are then forgotten.
    pub fn take_notes(&self) -> Vec<Diagnostic> {
        std::mem::take(&mut locked(&self.notes))
    }

    pub(crate) fn note(&self, note: impl Into<Diagnostic>) {
        let note = note.into().into_note();
        match &self.watcher {
            Some(watcher) => watcher.note(&note),
            None => locked(&self.notes).push(note),
        }
    }

    pub(crate) fn start(&self, stage: Stage, steps: usize) {
        self.watcher.iter().for_each(|watcher| watcher.start(stage, steps));
    }

    #[cfg(feature = "scan")]
    pub(crate) fn add_steps(&self, steps: usize) {
        self.watcher.iter().for_each(|watcher| watcher.add_steps(steps));
    }

    pub(crate) fn step(&self) {
        self.watcher.iter().for_each(|watcher| watcher.step());
    }

    pub(crate) fn unless_stopped(&self) -> Result<(), Error> {
        if self.stop.load(Ordering::SeqCst) { FileProblem::Interrupted.fail() } else { Ok(()) }
    }

    /// Keeps a file, or a folder with all that is in it, from being written to.
    pub(crate) fn protect(&self, path: &Path) {
        locked(&self.inputs).as_given.push(path.to_owned());
    }

    /// The real path of each file that has been read.
    #[cfg(feature = "serve")]
    pub(crate) fn inputs(&self) -> Vec<PathBuf> {
        locked(&self.inputs).real_paths().iter().cloned().collect()
    }

    /// `path` may be a link, or a new file in a folder that exists.
    pub(crate) fn is_protected(&self, path: &Path) -> bool {
        let mut places = path.canonicalize().into_iter().chain(folder_of(path).canonicalize());
        let is_input = |path: &Path| locked(&self.inputs).real_paths().contains(path);
        places.any(|place| place.ancestors().any(is_input))
    }
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
