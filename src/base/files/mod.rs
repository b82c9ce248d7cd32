//! Finding, reading and writing files.

mod bundle;
mod checksum;
mod decode;
#[cfg(feature = "record")]
mod moving;
mod picture;
mod read;
mod scratch;
mod types;
mod walk;

pub use bundle::Bundle;
pub(crate) use bundle::{
    Existing, Listing, Saving, buffered, clear_staging_under, unwritable, write_durably,
};
pub(crate) use checksum::{checksum_of, checksum_of_file};
pub(crate) use decode::{MAX_FILE_BYTES, decode};
#[cfg(feature = "record")]
pub(crate) use moving::{claim, first_free, move_to_new};
pub(crate) use picture::{PICTURE_EXTENSIONS, Picture};
pub(crate) use read::{file_within, has_extension, shown};
pub(crate) use scratch::Scratch;
pub(crate) use types::{require_type, type_of};
#[cfg(feature = "keys")]
pub(crate) use walk::tracked_files_in;
pub(crate) use walk::{all_files_in, files_in};
