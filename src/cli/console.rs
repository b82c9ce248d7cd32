//! Standard output and standard error, neither of which may panic when it is closed.

use std::io::{self, Write};
use std::path::Path;
use std::sync::LazyLock;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::signals::holding_interrupts;
use crate::base::diagnostic::{Diagnostic, Error, FileProblem, Problem};
use crate::base::files::{Bundle, shown, unwritable};
use crate::base::job::{Job, Stage, Watcher};

/// On standard error, and only where that is a terminal.
static PROGRESS: LazyLock<ProgressBar> = LazyLock::new(ProgressBar::hidden);

pub(super) struct Console;

impl Watcher for Console {
    fn note(&self, note: &Diagnostic) {
        tell(&note.show());
    }

    fn start(&self, stage: Stage, steps: usize) {
        let what = match stage {
            Stage::Generating => "exercises",
            #[cfg(feature = "scan")]
            Stage::Scanning => "pictures",
            Stage::Writing => "files",
        };
        let template = format!("{{spinner}} {{pos}} of {{len}} {what}, {{elapsed}}");
        let style = ProgressStyle::with_template(&template);
        PROGRESS.set_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
        PROGRESS.reset();
        PROGRESS.set_draw_target(ProgressDrawTarget::stderr_with_hz(5));
        PROGRESS.set_length(steps as u64);
        PROGRESS.enable_steady_tick(Duration::from_millis(200));
    }

    #[cfg(feature = "scan")]
    fn add_steps(&self, steps: usize) {
        PROGRESS.inc_length(steps as u64);
    }

    fn step(&self) {
        PROGRESS.inc(1);
    }
}

/// Prints a result. Colour is dropped where there is no terminal to show it.
pub(super) fn print(text: &str) -> Result<(), Error> {
    PROGRESS.finish_and_clear();
    let mut out = anstream::stdout().lock();
    written(out.write_all(text.as_bytes()).and_then(|()| out.flush()))
}

/// Prints a document or data, byte for byte.
pub(super) fn print_raw<T: AsRef<[u8]>>(bytes: T) -> Result<(), Error> {
    PROGRESS.finish_and_clear();
    let mut out = io::stdout().lock();
    written(out.write_all(bytes.as_ref()).and_then(|()| out.flush()))
}

pub(super) fn print_json(value: &impl serde::Serialize) -> Result<(), Error> {
    PROGRESS.finish_and_clear();
    let mut out = io::BufWriter::new(io::stdout().lock());
    written(write_json(value, &mut out).and_then(|()| out.flush()))
}

pub(super) fn write_json(value: &impl serde::Serialize, out: &mut dyn Write) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut *out, value)?;
    out.write_all(b"\n")
}

fn written(result: io::Result<()>) -> Result<(), Error> {
    match result {
        // A reader such as `head` has seen enough; the exit status still tells the result.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(FileProblem::CannotWrite { cause: error.to_string() }
                .in_file("standard output")
                .into())
        }
        _ => Ok(()),
    }
}

/// A line on standard error. If that is closed, there is nowhere left to say so.
pub(super) fn tell(line: &str) {
    let _ = PROGRESS.suspend(|| io::stderr().write_all(format!("{line}\n").as_bytes()));
}

pub(super) fn fail(error: &Error) {
    PROGRESS.finish_and_clear();
    tell(error.to_string().trim_end());
}

pub(super) fn listing<'a>(paths: impl Iterator<Item = &'a Path>) -> String {
    paths.map(|path| shown(path) + "\n").collect()
}

/// Saves the files and lists them.
pub(super) fn save(bundle: &Bundle, force: bool, job: &Job) -> Result<(), Error> {
    holding_interrupts(job, || bundle.save(force, job))?;
    print(&listing(bundle.paths()))
}

/// The file that `--out` names, unless it names standard output.
pub(super) fn file_named(out: Option<&Path>) -> Option<&Path> {
    out.filter(|path| *path != Path::new("-"))
}

pub(super) fn save_or_print(
    out: Option<&Path>,
    bytes: &[u8],
    force: bool,
    job: &Job,
) -> Result<(), Error> {
    let Some(path) = file_named(out) else { return print_raw(bytes) };
    let mut bundle = Bundle::default();
    bundle.stream(path.to_owned(), |out| out.write_all(bytes).map_err(unwritable));
    save(&bundle, force, job)
}

/// `1 file`, `2 files`.
pub(super) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
