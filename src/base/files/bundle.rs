//! Named files that are made only as they are written, and saved all together or not at all.

use std::collections::{BTreeSet, HashMap};
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::checksum::Summed;
use super::{Scratch, shown};
use crate::base::diagnostic::{Diagnostic, Error, FileProblem};
use crate::base::job::{Job, Stage, folder_of};

pub(crate) type Maker<'a> = Box<dyn Fn(&mut dyn Write) -> Result<(), Error> + Send + Sync + 'a>;

/// Files by name. Each is made when it is read or saved, so a large class is never all in memory.
#[derive(Default)]
pub struct Bundle<'a>(Vec<(PathBuf, Maker<'a>)>);

/// A file that lists the others of a bundle.
pub(crate) struct Listing<'a> {
    pub(crate) path: &'a Path,
    /// Its contents, given each file's checksum.
    pub(crate) text: &'a dyn Fn(&[u32]) -> String,
}

/// How the names of the folders begin in which files wait to be put in place.
const STAGING: &str = ".xqsheet-";

/// What to do with a file that is in the way.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Existing {
    #[default]
    Refuse,
    Replace,
}

impl Existing {
    pub(crate) fn replaced_if(is_forced: bool) -> Self {
        if is_forced { Self::Replace } else { Self::Refuse }
    }
}

/// How a bundle is saved.
#[derive(Default)]
pub(crate) struct Saving<'a> {
    pub(crate) existing: Existing,
    pub(crate) list: Option<Listing<'a>>,
    /// Whether the files must be on the disk, and not only on their way, when the save returns.
    pub(crate) is_durable: bool,
    /// It runs once the files are in place. If it fails, they are taken back.
    pub(crate) last_step: Option<&'a dyn Fn() -> Result<(), Error>>,
}

/// For a file that could not be made again.
pub(crate) fn write_durably(path: &Path, bytes: &[u8], existing: Existing) -> Result<(), Error> {
    let mut bundle = Bundle::default();
    bundle.add(path.to_owned(), || bytes);
    bundle.save_as(Saving { existing, is_durable: true, ..Saving::default() }, &Job::default())
}

/// Removes what killed programs were writing in a folder's subfolders.
pub(crate) fn clear_staging_under(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        Scratch::remove_abandoned(&entry.path(), STAGING);
    }
}

pub(crate) fn unwritable(error: io::Error) -> Error {
    // tempfile adds the hidden file's name, which would only confuse.
    let cause = error.get_ref().map_or(error.to_string(), |_| error.kind().to_string());
    FileProblem::CannotWrite { cause }.into()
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
        self.save_as(Saving { existing: Existing::replaced_if(replace), ..Saving::default() }, job)
    }

    pub(crate) fn save_as(&self, saving: Saving, job: &Job) -> Result<(), Error> {
        let Saving { existing, list, is_durable, last_step } = saving;
        let replace = existing == Existing::Replace;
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
                return Err(about(path, FileProblem::ReplacesInput.into()));
            }
        }
        let mut existing = self.paths().filter(|path| !replace && path.symlink_metadata().is_ok());
        if let Some(first) = existing.next() {
            let problem = match existing.count() {
                0 => FileProblem::AlreadyExists,
                more => FileProblem::SeveralExist { more },
            };
            return Err(about(first, problem.into()));
        }
        job.start(Stage::Writing, self.0.len());
        let staging = Staging::new(self.paths().chain(list_path), is_durable)?;
        let checksums = self.map_each(|path, make| staging.write(path, make, job));
        job.unless_stopped()?;
        let checksums = checksums?;
        if let Some(Listing { path, text }) = list {
            let write = |out: &mut dyn Write| {
                out.write_all(text(&checksums).as_bytes()).map_err(unwritable)
            };
            staging.write(path, write, job).map_err(|it| about(path, it))?;
        }
        staging.commit(self.paths().chain(list_path), last_step)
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

/// Where files are written before any is put in place. Each is on the same disk as its place.
struct Staging<'p> {
    /// One in each of the outermost folders that get a file.
    _folders: Vec<Scratch>,
    staged: HashMap<&'p Path, PathBuf>,
    is_durable: bool,
}

impl<'p> Staging<'p> {
    fn new(paths: impl Iterator<Item = &'p Path>, is_durable: bool) -> Result<Self, Error> {
        let paths = BTreeSet::from_iter(paths.map(|path| (folder_of(path), path)));
        let mut folders: Vec<(&Path, Scratch)> = Vec::new();
        let mut staged = HashMap::new();
        // A folder sorts just before those that are inside it.
        for (number, (folder, path)) in paths.into_iter().enumerate() {
            let is_inside = |outer: &Path| {
                folder.starts_with(outer) && (folder == outer || !folder.is_symlink())
            };
            if !folders.last().is_some_and(|(outer, _)| is_inside(outer)) {
                let scratch = Scratch::new(folder, STAGING);
                folders.push((folder, scratch.map_err(|error| about(path, unwritable(error)))?));
            }
            staged.extend(folders.last().map(|(_, it)| (path, it.path().join(number.to_string()))));
        }
        let _folders = folders.into_iter().map(|(_, scratch)| scratch).collect();
        Ok(Self { _folders, staged, is_durable })
    }

    /// Returns the file's checksum.
    fn write(
        &self,
        path: &Path,
        make: impl Fn(&mut dyn Write) -> Result<(), Error>,
        job: &Job,
    ) -> Result<u32, Error> {
        job.unless_stopped()?;
        if path.metadata().is_ok_and(|existing| !existing.is_file()) {
            return Err(unwritable(io::ErrorKind::IsADirectory.into()));
        }
        let file = File::create_new(&self.staged[path]).map_err(unwritable)?;
        let mut summed = Summed::new(Stoppable(&file, job));
        buffered(&mut summed, make)?;
        if self.is_durable {
            file.sync_all().map_err(unwritable)?;
        }
        job.step();
        Ok(summed.checksum())
    }

    /// Renames each file into place. If one fails, as a file that is open does on Windows, or if
    /// the last step does, the old files are put back.
    fn commit(
        &self,
        mut paths: impl Iterator<Item = &'p Path>,
        last_step: Option<&dyn Fn() -> Result<(), Error>>,
    ) -> Result<(), Error> {
        let mut replaced = Vec::new();
        let outcome = paths.try_for_each(|path| {
            let old = self.put_in_place(path).map_err(|error| about(path, unwritable(error)))?;
            replaced.push((path, old));
            Ok(())
        });
        let outcome = outcome.and_then(|()| last_step.map_or(Ok(()), |step| step()));
        for (path, old) in replaced.into_iter().filter(|_| outcome.is_err()) {
            drop(old.map_or_else(|| fs::remove_file(path), |old| fs::rename(old, path)));
        }
        outcome
    }

    /// Returns where the file that it replaced is kept meanwhile.
    fn put_in_place(&self, path: &Path) -> io::Result<Option<PathBuf>> {
        let staged = &self.staged[path];
        let old = path.exists().then(|| staged.with_extension("old"));
        if let Some(old) = &old {
            fs::hard_link(path, old).or_else(|_| fs::copy(path, old).map(drop))?;
        }
        fs::rename(staged, path)?;
        if self.is_durable {
            // The new name is in the folder's own data. Windows cannot open a folder so.
            drop(File::open(folder_of(path)).and_then(|folder| folder.sync_all()));
        }
        Ok(old)
    }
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

    #[test]
    fn a_last_step_that_fails_takes_every_file_back() {
        let folder = tempfile::tempdir().unwrap();
        let report = folder.path().join("report");
        fs::write(&report, "old").unwrap();
        let mut bundle = Bundle::default();
        bundle.add(report.clone(), || "new");
        bundle.add(folder.path().join("next/01.yaml"), || "new");
        let disk_is_full = || {
            assert_eq!(fs::read_to_string(&report).unwrap(), "new");
            Err(FileProblem::Interrupted.into())
        };
        let saving = Saving {
            existing: Existing::Replace,
            last_step: Some(&disk_is_full),
            ..Saving::default()
        };
        assert_eq!(bundle.save_as(saving, &Job::default()).unwrap_err().0[0].kind(), "interrupted");
        assert_eq!(fs::read_to_string(&report).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
