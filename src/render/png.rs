//! A diagram as a PNG, in this system's fonts.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::{Database, Family, Query};
use resvg::usvg::{FontdbResolver, Options, Resolvers, Tree};

use crate::base::diagnostic::{Error, FileProblem};
use crate::render::RenderProblem;

/// Sharp on a projector, and small enough for a chat.
const SCALE: f32 = 2.5;

pub(crate) fn png(svg: &str) -> Result<Vec<u8>, Error> {
    let failed = |cause: &dyn ToString| FileProblem::CannotWrite { cause: cause.to_string() };
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    // Text in a font that is not there would be left out without a word.
    let families = ["Arial", "Liberation Sans", "Noto Sans", "DejaVu Sans"].map(Family::Name);
    let face = fonts
        .query(&Query { families: &families, ..Query::default() })
        .and_then(|it| fonts.face(it));
    let family = face.and_then(|it| it.families.first()).ok_or(RenderProblem::NoFont)?.0.clone();
    fonts.set_sans_serif_family(&family);
    fonts.set_serif_family(family);
    let resolvers = Resolvers { font: &FontdbResolver::new(|| fonts), ..Resolvers::default() };
    let tree = Tree::from_str(svg, &Options::default(), &resolvers).map_err(|it| failed(&it))?;
    let [width, height] = [tree.size().width(), tree.size().height()].map(|it| (it * SCALE) as u32);
    let mut picture = Pixmap::new(width, height).ok_or_else(|| failed(&"the picture is empty"))?;
    resvg::render(&tree, Transform::from_scale(SCALE, SCALE), &mut picture.as_mut());
    Ok(picture.encode_png().map_err(|it| failed(&it))?)
}
