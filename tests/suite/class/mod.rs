//! The class file, from the commands.

#[cfg(feature = "serve")]
pub mod migration;
pub mod recording;
