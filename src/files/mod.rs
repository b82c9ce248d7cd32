//! Finding, reading and writing files.

mod bundle;
mod decode;
mod read;
mod types;

pub use bundle::Bundle;
pub(crate) use bundle::{buffered, unwritable};
pub(crate) use decode::{MAX_FILE_BYTES, decode};
pub(crate) use read::{all_files_in, files_in, has_extension, shown};
pub(crate) use types::{require_type, type_of};
