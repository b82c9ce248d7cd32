//! Telling whether a file is still what was written.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use crate::base::diagnostic::Error;

/// Passes bytes on, and sums them.
pub(super) struct Summed<W> {
    out: W,
    hasher: crc32fast::Hasher,
}

impl<W: Write> Summed<W> {
    pub(super) fn new(out: W) -> Self {
        Self { out, hasher: crc32fast::Hasher::new() }
    }

    pub(super) fn checksum(self) -> u32 {
        self.hasher.finalize()
    }
}

impl<W: Write> Write for Summed<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let count = self.out.write(bytes)?;
        // Git changes line endings on Windows, and that is no edit.
        if bytes[..count].contains(&b'\r') {
            bytes[..count].split(|byte| *byte == b'\r').for_each(|part| self.hasher.update(part));
        } else {
            self.hasher.update(&bytes[..count]);
        }
        Ok(count)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

pub(crate) fn checksum_of(
    make: impl Fn(&mut dyn Write) -> Result<(), Error>,
) -> Result<u32, Error> {
    let mut summed = Summed::new(io::sink());
    make(&mut summed)?;
    Ok(summed.checksum())
}

/// `None` if it cannot be read.
pub(crate) fn checksum_of_file(path: &Path) -> Option<u32> {
    let mut summed = Summed::new(io::sink());
    io::copy(&mut File::open(path).ok()?, &mut summed).ok()?;
    Some(summed.checksum())
}
