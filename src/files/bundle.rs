//! Named files that are made only as they are written, and saved all together or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use tempfile::TempPath;

use super::checksum::Summed;
use super::shown;
use crate::diagnostic::{Diagnostic, Error, Problem};
use crate::job::{Job, Stage, folder_of};

pub(crate) type Maker<'a> = Box<dyn Fn(&mut dyn Write) -> Result<(), Error> + Send + Sync + 'a>;

/// Files by name. Each is made when it is read or saved, so a large class is never all in memory.
#[derive(Default)]
pub struct Bundle<'a>(Vec<(PathBuf, Maker<'a>)>);

/// A file that lists the others of a bundle.
pub(crate) struct List<'a> {
    pub(crate) path: &'a Path,
    /// Its contents, given each file's checksum.
    pub(crate) text: &'a dyn Fn(&[u32]) -> String,
}

pub(crate) fn unwritable(error: io::Error) -> Error {
    // tempfile adds the hidden file's name, which would only confuse.
    let cause = error.get_ref().map_or(error.to_string(), |_| error.kind().to_string());
    Problem::CannotWrite { cause }.into()
}

pub(crate) fn buffered(
    out: impl Write,
    make: impl Fn(&mut dyn Write) -> Result<(), Error>,
) -> Result<(), Error> {
    let mut out = BufWriter::new(out);
    make(&mut out)?;
    out.flush().map_err(unwritable)
}

/// Names the file in each problem that has no place of its own.
fn about(path: &Path, Error(problems): Error) -> Error {
    let place = |it: Diagnostic| if it.file().is_empty() { it.in_file(&shown(path)) } else { it };
    Error(problems.into_iter().map(place).collect())
}

impl<'a> Bundle<'a> {
    pub(crate) fn stream(
        &mut self,
        path: PathBuf,
        make: impl Fn(&mut dyn Write) -> Result<(), Error> + Send + Sync + 'a,
    ) {
        self.0.push((path, Box::new(make)));
    }

    pub(crate) fn add<T: AsRef<[u8]>>(
        &mut self,
        path: PathBuf,
        make: impl Fn() -> T + Send + Sync + 'a,
    ) {
        self.stream(path, move |out| out.write_all(make().as_ref()).map_err(unwritable));
    }

    pub(crate) fn append(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    /// Keeps the first file of each name.
    pub(crate) fn drop_repeats(&mut self) {
        let mut seen = std::collections::HashSet::new();
        self.retain(|path| seen.insert(path.to_owned()));
    }

    pub(crate) fn retain(&mut self, mut keep: impl FnMut(&Path) -> bool) {
        self.0.retain(|(path, _)| keep(path));
    }

    /// The same files inside a folder.
    pub fn under(self, folder: impl AsRef<Path>) -> Self {
        Self(self.0.into_iter().map(|(path, make)| (folder.as_ref().join(path), make)).collect())
    }

    /// Each file's path.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.0.iter().map(|(path, _)| path.as_path())
    }

    /// Makes one file, if the bundle has it.
    pub fn read(&self, path: impl AsRef<Path>) -> Option<Result<Vec<u8>, Error>> {
        let (_, make) = self.0.iter().find(|(own, _)| own == path.as_ref())?;
        let mut bytes = Vec::new();
        Some(make(&mut bytes).map(|()| bytes))
    }

    /// Does something with each file's path and its maker, on all cores.
    pub(crate) fn map_each<T: Send>(
        &self,
        work: impl Fn(&Path, &Maker) -> Result<T, Error> + Sync,
    ) -> Result<Vec<T>, Error> {
        self.0
            .par_iter()
            .map(|(path, make)| work(path, make).map_err(|it| about(path, it)))
            .collect()
    }

    /// Writes every file or none. One that exists is an error unless `replace` is set, and one that
    /// the job has read always is.
    pub fn save(&self, replace: bool, job: &Job) -> Result<(), Error> {
        self.save_with_list(replace, None, job)
    }

    /// The same, with one more file that is made from the others' checksums.
    pub(crate) fn save_with_list(
        &self,
        replace: bool,
        list: Option<List>,
        job: &Job,
    ) -> Result<(), Error> {
        let mut folders = NewFolders::default();
        let list_path = list.as_ref().map(|list| list.path);
        let mut checked_folder = None;
        for path in self.paths().chain(list_path) {
            let folder = folder_of(path);
            let is_new_folder = checked_folder.replace(folder) != Some(folder);
            if is_new_folder {
                folders.create(folder).map_err(|error| about(path, unwritable(error)))?;
            }
            if (is_new_folder || path.exists()) && job.is_protected(path) {
                return Err(about(path, Problem::ReplacesInput.into()));
            }
        }
        let mut existing = self.paths().filter(|path| !replace && path.symlink_metadata().is_ok());
        if let Some(first) = existing.next() {
            let problem = match existing.count() {
                0 => Problem::AlreadyExists,
                more => Problem::SeveralExist { more },
            };
            return Err(about(first, problem.into()));
        }
        job.start(Stage::Writing, self.0.len());
        let staged = self.map_each(|path, make| stage(path, make, job));
        job.unless_stopped()?;
        let (mut staged, checksums): (Vec<_>, Vec<_>) = staged?.into_iter().unzip();
        if let Some(List { path, text }) = list {
            let write = |out: &mut dyn Write| {
                out.write_all(text(&checksums).as_bytes()).map_err(unwritable)
            };
            staged.push(stage(path, write, job).map_err(|it| about(path, it))?.0);
        }
        commit(staged.into_iter().zip(self.paths().chain(list_path)))
    }
}

/// The folders that a save has made. Those that are still empty at its end are removed.
#[derive(Default)]
struct NewFolders(Vec<PathBuf>);

impl NewFolders {
    fn create(&mut self, folder: &Path) -> io::Result<()> {
        let missing: Vec<&Path> = folder.ancestors().take_while(|above| !above.exists()).collect();
        self.0.extend(missing.into_iter().rev().map(Path::to_owned));
        fs::create_dir_all(folder)
    }
}

impl Drop for NewFolders {
    fn drop(&mut self) {
        self.0.iter().rev().for_each(|folder| drop(fs::remove_dir(folder)));
    }
}

fn hidden() -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(".xqsheet-");
    builder
}

/// Writes a file beside its place, under a hidden name, and gives its checksum too.
fn stage(
    path: &Path,
    make: impl Fn(&mut dyn Write) -> Result<(), Error>,
    job: &Job,
) -> Result<(TempPath, u32), Error> {
    job.unless_stopped()?;
    if path.metadata().is_ok_and(|existing| !existing.is_file()) {
        return Err(unwritable(io::ErrorKind::IsADirectory.into()));
    }
    // Opened as an ordinary file, so that it gets the user's usual permissions.
    let file =
        hidden().make_in(folder_of(path), |path| File::create_new(path)).map_err(unwritable)?;
    let mut summed = Summed::new(Stoppable(file.as_file(), job));
    buffered(&mut summed, make)?;
    let checksum = summed.checksum();
    job.step();
    Ok((file.into_temp_path(), checksum))
}

struct Stoppable<'a>(&'a File, &'a Job);

impl Write for Stoppable<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.1.unless_stopped().map_err(io::Error::other)?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// Renames each staged file into place. If one fails, as a file that is open does on Windows, the
/// old files are put back.
fn commit<'p>(mut staged: impl Iterator<Item = (TempPath, &'p Path)>) -> Result<(), Error> {
    let mut replaced: Vec<(&Path, Option<TempPath>)> = Vec::new();
    let outcome = staged.try_for_each(|(file, path)| {
        let keep =
            |spare: &Path| fs::hard_link(path, spare).or_else(|_| fs::copy(path, spare).map(drop));
        let old = path.exists().then(|| hidden().make_in(folder_of(path), keep)).transpose();
        let old = old.and_then(|old| file.persist(path).map(|()| old).map_err(|it| it.error));
        let old = old.map_err(|error| about(path, unwritable(error)))?;
        replaced.push((path, old.map(|old| old.into_temp_path())));
        Ok(())
    });
    for (path, old) in replaced.into_iter().filter(|_| outcome.is_err()) {
        match old {
            Some(old) => drop(old.persist(path)),
            None => drop(fs::remove_file(path)),
        }
    }
    outcome
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_cannot_be_replaced_brings_the_old_ones_back() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        fs::write(path("sheet"), "old").unwrap();
        let mut bundle = Bundle::default();
        bundle.add(path("sheet"), || "new");
        bundle.add(path("new/page"), || "new");
        // Taken only after the checks, as a lock would be.
        bundle.add(path("key"), || fs::create_dir(path("key")).map(|()| "new").unwrap());
        assert_eq!(bundle.save(true, &Job::default()).unwrap_err().0[0].kind(), "cannot-write");
        assert_eq!(fs::read_to_string(path("sheet")).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }
}
