//! One test binary, in folders that follow `src/`. Most tests run the real `xqsheet`.

#[cfg(feature = "serve")]
mod app;
mod class;
mod generate;
mod imports;
mod library;
mod manual;
mod mark;
mod render;
mod saved;
mod sheet;
#[cfg(feature = "site")]
mod site;
mod support;
mod xiangqi;
