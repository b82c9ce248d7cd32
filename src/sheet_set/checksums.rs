//! The list of what `render` wrote for one sheet. It tells a file that someone has written or edited, which
//! must be kept, from one of ours that is out of date, which must go.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use crate::base::diagnostic::{Error, Problem, keep_first};
use crate::base::files::{
    Bundle, Existing, Listing, Saving, checksum_of, checksum_of_file, clear_staging_under, shown,
};
use crate::base::job::Job;
use crate::base::words::join;
use crate::sheet_set::SetProblem;

const HEADING: &str = "# Written by xqsheet render: a checksum, the sheet's version and a file.\n";
const FOLDERS: [&str; 3] = ["student", "teacher", "practice"];

#[derive(Clone, Copy)]
struct FileChecksum {
    checksum: u32,
    version: u64,
}

pub(super) struct Checksums<'a> {
    out: &'a Path,
    path: PathBuf,
    version: u64,
    /// The answer tables, which are there to be typed in.
    tables: &'a [PathBuf],
    /// By the path from `out`, with `/` on every system.
    entries: BTreeMap<String, FileChecksum>,
}

fn read_line(line: &str) -> Option<(String, FileChecksum)> {
    let (checksum, rest) = line.split_once(' ')?;
    let (version, name) = rest.split_once(' ')?;
    let entry = FileChecksum {
        checksum: u32::from_str_radix(checksum, 16).ok()?,
        version: u64::from_str_radix(version, 16).ok()?,
    };
    // The list may have come from someone else, and must not lead a deletion out of the folder.
    let mut parts = name.split(['/', '\\']);
    let is_inside = FOLDERS.contains(&parts.next()?) && parts.all(|part| part != "..");
    is_inside.then(|| (name.to_owned(), entry))
}

fn name_in(out: &Path, path: &Path) -> String {
    join(path.strip_prefix(out).unwrap_or(path).iter().map(|part| part.display()), "/")
}

impl<'a> Checksums<'a> {
    pub(super) fn read(out: &'a Path, name: &str, version: u64, tables: &'a [PathBuf]) -> Self {
        let path = out.join(".checksums").join(format!("{name}.txt"));
        let list = fs::read_to_string(&path).unwrap_or_default();
        Self { out, path, version, tables, entries: list.lines().filter_map(read_line).collect() }
    }

    fn is_table(&self, path: &Path) -> bool {
        self.tables.iter().any(|table| self.out.join(table) == path)
    }

    pub(super) fn refuse_edited(&self, bundle: &Bundle) -> Result<(), Error> {
        let edited = bundle.map_each(|path, make| {
            if self.is_table(path) {
                return Ok(None);
            }
            let listed = self.entries.get(&name_in(self.out, path)).map(|it| it.checksum);
            let found = checksum_of_file(path);
            // A file that already holds what would be written loses nothing.
            let is_edited = found.is_some() && found != listed && found != Some(checksum_of(make)?);
            Ok(is_edited.then(|| SetProblem::EditedByHand.in_file(&shown(path))))
        })?;
        let mut problems: Vec<_> = edited.into_iter().flatten().collect();
        keep_first(20, &shown(self.out), &mut problems);
        Error::unless(problems, ())
    }

    /// Saves the bundle and its list, and then removes our files of an earlier version.
    pub(super) fn save_with(&self, bundle: &Bundle, job: &Job) -> Result<(), Error> {
        clear_staging_under(self.out);
        let names = Vec::from_iter(bundle.paths().map(|path| name_in(self.out, path)));
        let written: HashSet<&String> = names.iter().collect();
        let mut kept = BTreeMap::new();
        let mut ours_to_remove = Vec::new();
        let mut left_to_the_user = Vec::new();
        for (name, entry) in self.entries.iter().filter(|(name, _)| !written.contains(name)) {
            let path = self.out.join(name);
            match *entry {
                _ if !path.is_file() || self.is_table(&path) => continue,
                FileChecksum { version, .. } if version == self.version => {}
                FileChecksum { checksum, .. } if checksum_of_file(&path) == Some(checksum) => {
                    ours_to_remove.push(path);
                    continue;
                }
                _ => left_to_the_user.push(path),
            }
            kept.insert(name, *entry);
        }
        let text = |checksums: &[u32]| {
            let version = self.version;
            let new = checksums.iter().map(|&checksum| FileChecksum { checksum, version });
            let mut all = kept.clone();
            all.extend(names.iter().zip(new));
            let line = |(name, FileChecksum { checksum, version })| {
                format!("{checksum:08x} {version:016x} {name}\n")
            };
            HEADING.to_owned() + &String::from_iter(all.into_iter().map(line))
        };
        let list = Some(Listing { path: &self.path, text: &text });
        bundle.save_as(Saving { existing: Existing::Replace, list, ..Saving::default() }, job)?;
        let (removed, locked): (Vec<_>, Vec<_>) =
            ours_to_remove.into_iter().partition(|it| self.remove(it));
        left_to_the_user.extend(locked);
        note_documents(&removed, |files| SetProblem::StaleRemoved { files }, job);
        note_documents(&left_to_the_user, |files| SetProblem::StaleFiles { files }, job);
        Ok(())
    }

    /// Removes a file, and any folder that it leaves empty.
    fn remove(&self, path: &Path) -> bool {
        let is_removed = fs::remove_file(path).is_ok();
        let mut folders = path.ancestors().skip(1).take_while(|it| *it != self.out);
        folders.all(|folder| fs::remove_dir(folder).is_ok());
        is_removed
    }
}

/// Pictures are not worth naming: nobody hands one out alone.
fn note_documents(paths: &[PathBuf], problem: fn(Vec<String>) -> SetProblem, job: &Job) {
    let is_picture =
        |path: &&PathBuf| path.parent().is_some_and(|it| shown(it).ends_with("diagrams"));
    let files: BTreeSet<String> =
        paths.iter().filter(|it| !is_picture(it)).map(|it| shown(it)).collect();
    if !files.is_empty() {
        job.note(problem(files.into_iter().take(60).collect()));
    }
}
