//! What the children answered: read from tables or from photos, and then scored and diagnosed.

pub(crate) mod grade;
#[cfg(feature = "scan")]
pub(crate) mod scan;
pub(crate) mod tables;
