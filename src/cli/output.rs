//! Writing files. Each is written beside its place and then renamed, and nothing is renamed
//! until all are written, so a full disk or an interrupt leaves the old files as they were.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};
use tempfile::TempPath;

use super::input::shown;
use crate::problem::Error;

struct Signals {
    /// While this is set, a signal ends the process at once.
    idle: Arc<AtomicBool>,
    received: Arc<AtomicBool>,
}

static SIGNALS: LazyLock<Signals> = LazyLock::new(|| {
    let signals = Signals { idle: Arc::new(true.into()), received: Arc::default() };
    // If a handler cannot be set, the signal keeps its usual effect and a hidden file may be left.
    for signal in [SIGINT, SIGTERM] {
        let _ = signal_hook::flag::register_conditional_default(signal, Arc::clone(&signals.idle));
        let _ = signal_hook::flag::register(signal, Arc::clone(&signals.received));
    }
    // Past a file size limit, fail the write in place of killing the process.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
    signals
});

/// Runs `work` with interrupts held back, so that it can remove its temporary files. It should
/// ask `interrupted` often.
pub(super) fn tidily<T>(work: impl FnOnce() -> T) -> T {
    SIGNALS.idle.store(false, Ordering::SeqCst);
    let result = work();
    SIGNALS.idle.store(true, Ordering::SeqCst);
    if interrupted() {
        std::process::exit(130);
    }
    result
}

pub(super) fn interrupted() -> bool {
    SIGNALS.received.load(Ordering::SeqCst)
}

/// Files to be written together.
#[derive(Default)]
pub(super) struct Batch(Vec<(PathBuf, Vec<u8>)>);

impl Batch {
    pub(super) fn add(&mut self, path: PathBuf, contents: impl Into<Vec<u8>>) {
        self.0.push((path, contents.into()));
    }

    pub(super) fn extend(&mut self, files: Vec<(PathBuf, impl Into<Vec<u8>>)>) {
        files.into_iter().for_each(|(path, contents)| self.add(path, contents));
    }

    pub(super) fn paths(&self) -> impl Iterator<Item = &Path> {
        self.0.iter().map(|(path, _)| path.as_path())
    }

    /// Fails if any of the files exists, unless `force` is set.
    pub(super) fn refuse_existing<'a>(
        paths: impl IntoIterator<Item = &'a Path>,
        force: bool,
    ) -> Result<(), Error> {
        let mut existing = paths.into_iter().filter(|path| !force && path.symlink_metadata().is_ok());
        let Some(first) = existing.next() else { return Ok(()) };
        let message = match existing.count() {
            0 => "the file already exists".to_owned(),
            more => format!("this file and {more} more already exist"),
        };
        Err(Error::new(&shown(first), message, "choose another place, or add --force to replace"))
    }

    pub(super) fn write_new(&self, force: bool) -> Result<(), Error> {
        Self::refuse_existing(self.paths(), force).and_then(|()| self.write())
    }

    pub(super) fn write(&self) -> Result<(), Error> {
        let failed = |path: &Path, error: io::Error| {
            // tempfile adds the hidden file's name, which would only confuse.
            let cause = error.to_string();
            let message = format!("cannot write it: {}", cause.split(" at path ").next().unwrap_or_default());
            Error::new(
                &shown(path),
                message,
                "check that the folder can be written to, and that the disk has room",
            )
        };
        tidily(|| {
            let unbroken = self.0.iter().take_while(|_| !interrupted());
            let staged =
                unbroken.map(|(path, bytes)| stage(path, bytes).map_err(|error| failed(path, error)));
            let staged: Vec<TempPath> = staged.collect::<Result<_, _>>()?;
            if interrupted() {
                return Ok(());
            }
            staged
                .into_iter()
                .zip(self.paths())
                .try_for_each(|(file, path)| file.persist(path).map_err(|it| failed(path, it.error)))
        })
    }

    /// Writes one file, or prints its text where there is no path.
    pub(super) fn save_or_print(path: Option<&Path>, text: &str, force: bool) -> Result<(), Error> {
        let Some(path) = path.filter(|path| *path != Path::new("-")) else {
            return super::console::print_raw(text);
        };
        Self(vec![(path.to_owned(), text.into())]).write_new(force)?;
        super::console::print(&format!("{}\n", shown(path)))
    }
}

fn stage(path: &Path, bytes: &[u8]) -> io::Result<TempPath> {
    if path.metadata().is_ok_and(|existing| !existing.is_file()) {
        return Err(io::Error::other("a folder or a device has that name"));
    }
    let folder = path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // Opened as an ordinary file, so that it gets the user's usual permissions.
    let create = |path: &Path| fs::File::create_new(path);
    let mut file = tempfile::Builder::new().prefix(".xqsheet-").make_in(folder, create)?;
    file.write_all(bytes)?;
    Ok(file.into_temp_path())
}
