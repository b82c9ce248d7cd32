//! The editor's unsaved work. A browser's own storage would not do: it belongs to the app's
//! address, which is new at each start.

use std::fs;
use std::path::PathBuf;

use super::Folder;
use crate::app::error::Result;
use crate::base::files::{Existing, write_durably};
use crate::base::words::stable_hash;

const DRAFTS: &str = ".drafts";

impl Folder {
    /// `sheet` is the one that the editor was opened on, or nothing for a new one.
    fn draft_path(&self, sheet: &str) -> PathBuf {
        self.path.join(DRAFTS).join(format!("{:016x}.json", stable_hash(sheet)))
    }

    pub(in crate::app) fn draft(&self, sheet: &str) -> Option<String> {
        fs::read_to_string(self.draft_path(sheet)).ok()
    }

    pub(in crate::app) fn keep_draft(&self, sheet: &str, draft: &str) -> Result<()> {
        Ok(write_durably(&self.draft_path(sheet), draft.as_bytes(), Existing::Replace)?)
    }

    pub(in crate::app) fn drop_draft(&self, sheet: &str) {
        // There may be none, and other drafts may still be in the folder.
        drop(fs::remove_file(self.draft_path(sheet)));
        drop(fs::remove_dir(self.path.join(DRAFTS)));
    }
}
