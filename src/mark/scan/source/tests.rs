//! `tests/pictures/make` wrote the files, which all hold one drawing.

use std::io::Write;

use image::{GrayImage, ImageFormat};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::*;
use crate::mark::scan::ScanProblem;
use crate::mark::scan::source::grey::Reducer;

const PICTURES: &str = "baseline.jpg progressive.jpg restarts.jpg coarse-luma.jpg grey.jpg cmyk.jpg \
    palette.png interlaced-16.png bilevel.png alpha.png group3-reversed.tif group3-2d.tif group4.tif \
    packbits.tif lzw-tiles.tif deflate-planes.tif jpeg.tif 16-bit.tif palette.tif fax.tif \
    jpeg.pdf";

fn file(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pictures").join(name)).unwrap()
}

/// From a file whose name says nothing.
fn read(bytes: &[u8]) -> Vec<Result<GrayImage, ScanProblem>> {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(bytes).unwrap();
    match PictureFile::open(file.path()) {
        Ok(source) => {
            (0..source.pages()).map(|index| source.page(index).map(|it| it.grey)).collect()
        }
        Err(problem) => vec![Err(problem)],
    }
}

fn problem(bytes: &[u8]) -> Option<ScanProblem> {
    read(bytes).remove(0).err()
}

/// Looks at the middle of every 8 by 8 square of the drawing.
fn is_the_drawing(page: &Result<GrayImage, ScanProblem>) -> bool {
    let Ok(page) = page else { return false };
    let scale = page.width() as f32 / 203.0;
    let squares = [(8, 0), (40, 8), (72, 0), (184, 8)];
    let is_right = |(x, y): (u32, u32)| {
        let grey = page[((x as f32 * scale) as u32, (y as f32 * scale) as u32)][0];
        let covers = |&(left, top)| (left..left + 16).contains(&x) && (top..top + 16).contains(&y);
        if squares.iter().any(covers) { grey < 110 } else { grey > 235 }
    };
    (page.height() as f32 / scale - 24.0).abs() < 0.5
        && (4..203).step_by(8).flat_map(|x| [(x, 4), (x, 12), (x, 20)]).all(is_right)
}

/// A page of 203 by 24 points, whose pictures are /I5, /I6 and so on, after their object numbers.
fn pdf(contents: &str, pictures: &[(&str, &[u8])]) -> Vec<u8> {
    let names: String = (5..5 + pictures.len()).map(|it| format!("/I{it} {it} 0 R")).collect();
    let mut bytes = format!(
        "%PDF-1.5\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n\
         2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n\
         3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 203 24]/Contents 4 0 R\
         /Resources<</XObject<<{names}>>>>>>endobj\n"
    )
    .into_bytes();
    for ((keys, data), number) in [("", contents.as_bytes())].iter().chain(pictures).zip(4..) {
        let length = data.len();
        let head = format!("{number} 0 obj<</Subtype/Image{keys}/Length {length}>>stream\n");
        bytes.extend([head.as_bytes(), data, b"\nendstream endobj\n"].concat());
    }
    [&bytes[..], b"trailer<</Root 1 0 R>>\n%%EOF"].concat()
}

const FILL: &str = "203 0 0 24 0 0 cm /I5 Do";
const DCT: &str = "/Width 203/Height 24/BitsPerComponent 8/ColorSpace/DeviceRGB/Filter/DCTDecode";
const STENCIL: &str = "/Width 203/Height 24/ImageMask true";
const CCITT: &str = "/Filter/CCITTFaxDecode/DecodeParms<</K -1/Columns 203>>";

fn group4() -> Vec<u8> {
    let tiff = file("group4.tif");
    tiff[8..usize::from(u16::from_le_bytes([tiff[4], tiff[5]]))].to_vec()
}

/// A page's header, and the drawing as one region that is coded as in group 4.
fn jbig2(width: u32, height: u32) -> Vec<u8> {
    let words = |words: [u32; 4]| words.map(u32::to_be_bytes).concat();
    let segment = |number: u8, kind: u8, data: Vec<u8>| {
        [&[0, 0, 0, number, kind, 0, 1], &(data.len() as u32).to_be_bytes()[..], &data].concat()
    };
    let page = segment(0, 48, [words([width, height, 0, 0]), vec![0; 3]].concat());
    [page, segment(1, 38, [words([203, 24, 0, 0]), vec![0, 1], group4()].concat())].concat()
}

fn replaced(bytes: &[u8], old: &[u8], new: &[u8]) -> Vec<u8> {
    let at = bytes.windows(old.len()).position(|it| it == old).unwrap();
    [&bytes[..at], new, &bytes[at + old.len()..]].concat()
}

#[test]
fn every_encoding_gives_the_drawing_with_each_pen_dark() {
    for name in PICTURES.split(' ').chain(["jpx.pdf", "three-pages.tif", "three-pages.pdf"]) {
        let pages = read(&file(name));
        assert_eq!(pages.len(), if name.starts_with("three") { 3 } else { 1 }, "{name}");
        assert!(pages.iter().all(is_the_drawing), "{name}");
    }
    assert!(is_the_drawing(&read(&[file("baseline.jpg"), file("cmyk.jpg")].concat())[0]));
}

#[test]
fn a_copiers_layers_are_drawn_together() {
    let dot = "/Width 1/Height 1/BitsPerComponent 8/ColorSpace/DeviceGray";
    let ink = format!("{dot}/Mask 7 0 R");
    let mask = format!("{STENCIL}/Filter/JBIG2Decode");
    let layers: [(_, &[u8]); 3] = [(dot, &[250]), (&ink, &[20]), (&mask, &jbig2(203, 24))];
    let page = read(&pdf(&format!("{FILL} /I6 Do"), &layers)).remove(0);
    assert!(is_the_drawing(&page));
    assert_eq!(page.unwrap().width(), 2000);
}

#[test]
fn webp_bmp_and_jpegs_with_no_end_or_no_height_are_read() {
    let jpeg = file("baseline.jpg");
    for format in [ImageFormat::WebP, ImageFormat::Bmp] {
        let mut bytes = io::Cursor::new(Vec::new());
        image::load_from_memory(&jpeg).unwrap().write_to(&mut bytes, format).unwrap();
        assert!(is_the_drawing(&read(bytes.get_ref())[0]), "{format:?}");
    }
    assert!(is_the_drawing(&read(&jpeg[..jpeg.len() - 2])[0]));
    let open_ended = replaced(&jpeg, &[8, 0, 24, 0, 203], &[8, 255, 255, 0, 203]);
    let page = read(&pdf(FILL, &[(DCT, &open_ended)])).remove(0);
    assert!(is_the_drawing(&page) && page.unwrap().height() == 24);
}

#[test]
fn a_large_picture_is_averaged_so_that_thin_lines_survive() {
    for (width, reduced, grey) in [(3000, 3000, 0), (4033, 2017, 128), (7016, 2339, 170)] {
        let mut reducer = Reducer::new(width, 7, 1.0, 3000).ok().unwrap();
        (0..7).for_each(|y| reducer.push(&vec![if y == 1 { 0 } else { 255 }; width]));
        let picture = reducer.finish().ok().unwrap();
        assert_eq!(picture.width(), reduced);
        assert_eq!(picture.iter().filter(|it| **it == grey).count(), reduced as usize);
        assert_eq!(picture.iter().filter(|it| **it != 255).count(), reduced as usize);
    }
    // A line one pixel thick, at 3.5 pixels to one.
    for line in 400..404 {
        let rows: Vec<_> = (0..828).flat_map(|y| [if y == line { 0 } else { 255 }; 875]).collect();
        let keys = "/Width 7000/Height 828/BitsPerComponent 1/ColorSpace/DeviceGray";
        let page = read(&pdf(FILL, &[(keys, &rows)])).remove(0).unwrap();
        let ink: u32 = (0..page.height()).map(|y| u32::from(!page[(1000, y)][0])).sum();
        assert!((60..85).contains(&ink), "{ink}");
    }
}

#[test]
fn a_picture_that_breaks_off_is_no_page() {
    let damaged = |format| Some(ScanProblem::DamagedPicture { format });
    let cut = |bytes: Vec<u8>| bytes[..bytes.len() - 30].to_vec();
    for name in ["baseline.jpg", "progressive.jpg", "restarts.jpg"] {
        assert_eq!(problem(&cut(file(name))), damaged("JPEG"), "{name}");
        assert_eq!(problem(&[cut(file(name)), vec![0xff, 0xd9]].concat()), damaged("JPEG"));
    }
    assert_eq!(problem(&cut(file("alpha.png"))), damaged("PNG"));
    let mut fax = file("group4.tif");
    fax[20..8 + group4().len()].fill(0);
    assert_eq!(problem(&fax), damaged("TIFF"));
    for (keys, data) in [
        (DCT.to_owned(), cut(file("baseline.jpg"))),
        (format!("{DCT}/Decode[0 1 0 1 0 1]"), cut(file("baseline.jpg"))),
        (format!("{STENCIL}{CCITT}"), group4()[..12].to_vec()),
        (format!("{STENCIL}/Filter/JBIG2Decode"), cut(jbig2(203, 24))),
        (STENCIL.to_owned(), vec![0; 300]),
    ] {
        assert_eq!(problem(&pdf(FILL, &[(&keys, &data)])), damaged("PDF"), "{keys}");
    }
}

#[test]
fn a_file_that_breaks_off_keeps_its_earlier_pages() {
    for (name, lost) in [("three-pages.tif", 250), ("three-pages.pdf", 700)] {
        let bytes = file(name);
        let pages = read(&bytes[..bytes.len() - lost]);
        assert!(pages[..2].iter().all(is_the_drawing), "{name}");
        assert!(pages[2..].iter().all(Result::is_err), "{name}");
        assert!(matches!(pages.last(), Some(Err(ScanProblem::PagesCutShort { .. }))), "{name}");
    }
}

#[test]
fn a_bad_first_page_does_not_lose_the_others() {
    let compression = |kind| [3, 1, 3, 0, 1, 0, 0, 0, kind];
    let pages = read(&replaced(&file("three-pages.tif"), &compression(4), &compression(99)));
    assert_eq!(pages[0], Err(ScanProblem::UnusualTiff { tag: "Compression", value: 99 }));
    assert!(is_the_drawing(&pages[1]) && is_the_drawing(&pages[2]));
}

#[test]
fn other_files_are_named() {
    let phone = |format| ScanProblem::PhonePicture { format };
    let cases: [(&[u8], _); 7] = [
        (b"", ScanProblem::EmptyPicture),
        (b"title: x", ScanProblem::NotAPicture),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", phone("HEIC (HEIF)")),
        (b"\0\0\0\x18ftypmif1\0\0\0\0mif1avif", phone("AVIF")),
        (b"PK\x03\x04", ScanProblem::ZipOfPictures),
        (b"GIF89a", ScanProblem::OtherPicture { format: "GIF" }),
        (&file("locked.pdf"), ScanProblem::LockedPdf),
    ];
    for (bytes, wanted) in cases {
        assert_eq!(problem(bytes), Some(wanted));
    }
}

#[test]
fn limits_are_checked_from_headers() {
    let too_many = Some(ScanProblem::TooManyPixels { width: 10_001, height: 10_000 });
    let jpeg = replaced(&file("baseline.jpg"), &[8, 0, 24, 0, 203], &[8, 39, 16, 39, 17]);
    let tiff = replaced(&file("group4.tif"), &[1, 0, 0, 0, 203, 0], &[1, 0, 0, 0, 17, 39]);
    let tiff = replaced(&tiff, &[1, 0, 0, 0, 24, 0], &[1, 0, 0, 0, 16, 39]);
    let mut png = Vec::new();
    drop(::png::Encoder::new(&mut png, 10_001, 10_000).write_header());
    let huge = "/Width 10001/Height 10000/ImageMask true";
    let pdfs = [
        pdf(FILL, &[(huge, b"")]),
        pdf(FILL, &[(DCT, &jpeg)]),
        pdf(FILL, &[(&format!("{DCT}/Mask 6 0 R"), &file("baseline.jpg")), (huge, b"")]),
        pdf(FILL, &[(&format!("{STENCIL}/Filter/JBIG2Decode"), &jbig2(10_001, 10_000))]),
    ];
    for (case, bytes) in [jpeg, tiff, png].iter().chain(&pdfs).enumerate() {
        assert_eq!(problem(bytes), too_many, "{case}");
    }

    let kids = |count| format!("[{}]", "<</Type/Page>>".repeat(count));
    let long = replaced(&pdf("", &[]), b"[3 0 R]", kids(2001).as_bytes());
    assert_eq!(problem(&long), Some(ScanProblem::TooManyPages { count: 2001 }));
    let large = tempfile::NamedTempFile::new().unwrap();
    large.as_file().set_len((512 << 20) + 1).unwrap();
    assert_eq!(
        PictureFile::open(large.path()).err(),
        Some(ScanProblem::ScanTooLarge { size: 513 })
    );
}

#[test]
fn a_decoders_panic_is_damage() {
    for bytes in [0, 10 << 20] {
        let work = || limits::with_memory::<()>(bytes, || panic!("a decoder's bug"));
        assert_eq!(decoding("PNG", work), Err(ScanProblem::DamagedPicture { format: "PNG" }));
    }
}

#[test]
fn a_changed_byte_gives_a_problem_or_a_picture_that_the_reader_can_take() {
    let mut random = ChaCha8Rng::seed_from_u64(13);
    let mut refused = 0;
    for name in PICTURES.split(' ').filter(|name| !name.ends_with("pdf")) {
        for _ in 0..40 {
            let mut bytes = file(name);
            let at = random.next_u32() as usize % bytes.len();
            bytes[at] ^= 1 << (random.next_u32() % 8);
            for page in read(&bytes) {
                refused += usize::from(page.is_err());
                let sides = page.iter().flat_map(|it| [it.width(), it.height()]);
                assert!(sides.into_iter().all(|side| (1..=4200).contains(&side)), "{name} {at}");
            }
        }
    }
    assert!(refused > 200, "{refused}");
}
