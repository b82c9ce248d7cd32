//! The pictures of one Word file. Each is named after what it shows, so copies share theirs, and the
//! order in which they were laid out does not matter.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use crate::base::files::Picture;
use crate::base::job::locked;
use crate::base::words::stable_hash;
use crate::render::diagram::Drawing;

#[derive(Debug, Default)]
pub(in crate::render) struct Gallery(pub(super) Mutex<BTreeMap<String, Kept>>);

#[derive(Debug)]
pub(super) enum Kept {
    Drawn(Drawing),
    Logo(Arc<Picture>),
}

/// Not every Word reads SVG or WebP.
pub(crate) fn is_word_picture(picture: &Picture) -> bool {
    matches!(picture.extension, "png" | "jpeg" | "gif")
}

impl Gallery {
    /// Returns the picture's id. `svg` is the drawing's own.
    pub(in crate::render) fn keep(&self, svg: &str, drawing: Drawing) -> String {
        let id = format!("board{:016x}", stable_hash(svg));
        locked(&self.0).insert(id.clone(), Kept::Drawn(drawing));
        id
    }

    /// A run with the logo in it.
    #[cfg(feature = "word")]
    pub(in crate::render) fn logo(&self, picture: &Arc<Picture>) -> Option<String> {
        let size =
            imagesize::blob_size(&picture.bytes).ok().filter(|_| is_word_picture(picture))?;
        let id = format!("logo{:08x}", crc32fast::hash(&picture.bytes));
        locked(&self.0).insert(id.clone(), Kept::Logo(Arc::clone(picture)));
        let shape = size.width.max(1) as f32 / size.height.max(1) as f32;
        Some(super::xml::picture(&id, "", shape, (28.0, 12.0)))
    }

    #[cfg(not(feature = "word"))]
    pub(in crate::render) fn logo(&self, _: &Arc<Picture>) -> Option<String> {
        None
    }
}
