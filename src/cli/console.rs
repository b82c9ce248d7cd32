//! Standard output and standard error, neither of which may panic when it is closed.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use crate::problem::{Error, Problem};

/// Prints a result. Colour is dropped where there is no terminal to show it.
pub(super) fn print(text: &str) -> Result<(), Error> {
    let mut out = anstream::stdout().lock();
    written(out.write_all(text.as_bytes()).and_then(|()| out.flush()))
}

/// Prints a document or data, byte for byte.
pub(super) fn print_raw(text: &str) -> Result<(), Error> {
    let mut out = io::stdout().lock();
    written(out.write_all(text.as_bytes()).and_then(|()| out.flush()))
}

pub(super) fn print_json(value: &impl serde::Serialize) -> Result<(), Error> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    let printed = serde_json::to_writer_pretty(&mut out, value).map_err(io::Error::from);
    written(printed.and_then(|()| out.write_all(b"\n")).and_then(|()| out.flush()))
}

fn written(result: io::Result<()>) -> Result<(), Error> {
    match result {
        // A reader such as `head` has seen enough; the exit status still tells the result.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Error::new(
            "standard output",
            format!("cannot write: {error}"),
            "check that the disk has room",
        )),
        _ => Ok(()),
    }
}

/// A line on standard error. If that is closed, there is nowhere left to say so.
pub(super) fn tell(line: &str) {
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

pub(super) fn tell_notes(notes: &[Problem]) {
    notes.iter().for_each(|note| tell(&note.show("note")));
}

/// `1 file`, `2 files`.
pub(super) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A counter on standard error, shown only on a terminal and only once a run proves long.
pub(super) struct Progress {
    what: &'static str,
    done: usize,
    total: usize,
    next_update: Option<Instant>,
    is_shown: bool,
}

impl Progress {
    const PAUSE: Duration = Duration::from_millis(200);

    pub(super) fn new(what: &'static str, total: usize) -> Self {
        let next_update = io::stderr().is_terminal().then(|| Instant::now() + Self::PAUSE);
        Self { what, done: 0, total, next_update, is_shown: false }
    }

    pub(super) fn step(&mut self) {
        self.done += 1;
        if self.next_update.is_some_and(|due| Instant::now() >= due) {
            (self.next_update, self.is_shown) = (Some(Instant::now() + Self::PAUSE), true);
            let _ = write!(io::stderr(), "\r{} of {} {}", self.done, self.total, self.what);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.is_shown {
            let _ = write!(io::stderr(), "\r{:40}\r", "");
        }
    }
}
