//! What can go wrong with a picture, or the page on it.

use serde::Serialize;

use crate::base::diagnostic::{Code, Problem, Quote};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumIter))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[rustfmt::skip]
pub(crate) enum ScanProblem {
    CannotRead { cause: String },
    EmptyPicture,
    NotAPicture,
    ZipOfPictures,
    PhonePicture { format: Code },
    OtherPicture { format: Code },
    DamagedPicture { format: Code },
    PagesCutShort { count: usize },
    LockedPdf,
    UnusualTiff { tag: Code, value: usize },
    ScanTooLarge { size: u64 },
    TooManyPages { count: usize },
    TooManyPixels { width: usize, height: usize },
    PictureTooLong { width: usize, height: usize },
    PictureNeedsMemory { size: u64 },

    NoPictures,
    BlankPage,
    NoPageCode,
    AnotherPage,
    NewerPage,
    PageOfOtherSheet { code: String },
    PageOfOtherCopy { code: String },
    PageNotAligned { page: usize, whose: Quote },
    PageRepeated { count: usize, page: usize, whose: Quote, first: String },
    PicturesDiffer { count: usize, page: usize, whose: Quote, first: String },
    UnnamedPageRepeated { count: usize, page: usize, whose: Quote, first: String },
    Photocopies { count: usize, page: usize, whose: Quote, first: String },
}

impl Problem for ScanProblem {}
