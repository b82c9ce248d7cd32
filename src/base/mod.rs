//! What any part may use: text, languages, errors, files and jobs. It knows nothing of worksheets.

pub(crate) mod catalog;
pub(crate) mod diagnostic;
pub(crate) mod dice;
pub(crate) mod files;
pub(crate) mod job;
#[cfg(feature = "record")]
pub(crate) mod secret;
pub(crate) mod words;
