//! Reading children's marks from pictures of the grid layout's pages.
#![allow(dead_code)]

mod page;
mod source;
