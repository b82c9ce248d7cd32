//! Standard output and standard error, neither of which may panic when it is closed.

use std::io::{self, Write};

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
