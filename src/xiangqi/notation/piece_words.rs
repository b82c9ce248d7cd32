//! A piece's name as people type it: `rH`, `red knight`, `红马`, `Mã đỏ` or `حصان أحمر`.

use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

use super::names::kind_of_letter;
use crate::base::catalog::Lang;
use crate::base::words::{Choice, comparable, is_han};
use crate::xiangqi::rules::{Kind, Side};

#[derive(Clone, Copy)]
enum Word {
    Side(Side),
    /// Some characters are written on one side's pieces alone.
    Kind(Kind, Option<Side>),
    /// The `on` of `red horse on e4`, as our own pages list a piece.
    Filler,
}

static WORDS: LazyLock<HashMap<String, Word>> = LazyLock::new(|| {
    use Kind::{Advisor, Cannon, Chariot, Elephant, General, Horse, Soldier};
    let red = Some(Side::Red);
    let black = Some(Side::Black);
    let lists = [
        ("r 红 紅", Word::Side(Side::Red)),
        ("b 黑", Word::Side(Side::Black)),
        ("on at the a 的 在 方 ở tại quân على في", Word::Filler),
        ("king ملك", Word::Kind(General, None)),
        ("guard adviser sỹ", Word::Kind(Advisor, None)),
        ("bishop voi", Word::Kind(Elephant, None)),
        ("knight 马 馬", Word::Kind(Horse, None)),
        ("rook 车 車 قلعة رخ", Word::Kind(Chariot, None)),
        ("炮 砲 包", Word::Kind(Cannon, None)),
        ("pawn binh chốt بيدق", Word::Kind(Soldier, None)),
        ("帅 帥", Word::Kind(General, red)),
        ("将 將", Word::Kind(General, black)),
        ("仕", Word::Kind(Advisor, red)),
        ("士", Word::Kind(Advisor, black)),
        ("相", Word::Kind(Elephant, red)),
        ("象", Word::Kind(Elephant, black)),
        ("傌", Word::Kind(Horse, red)),
        ("俥", Word::Kind(Chariot, red)),
        ("兵", Word::Kind(Soldier, red)),
        ("卒", Word::Kind(Soldier, black)),
    ];
    let mut words = HashMap::new();
    for (list, word) in lists {
        words.extend(list.split(' ').map(|text| (plain_word(text), word)));
    }
    for catalog in [Lang::Vietnamese, Lang::Arabic].map(Lang::catalog) {
        for side in Side::ALL {
            words.insert(plain_word(catalog.word(side.code(), "side")), Word::Side(*side));
        }
        for kind in Kind::ALL {
            words.insert(plain_word(catalog.word("kind", kind.code())), Word::Kind(*kind, None));
        }
    }
    // The chariot is feminine in Arabic, and its colour agrees.
    words.insert(plain_word("حمراء"), Word::Side(Side::Red));
    words.insert(plain_word("سوداء"), Word::Side(Side::Black));
    words
});

/// The words of a name that are in plain letters, for the schema.
pub(crate) fn plain_name_words() -> BTreeSet<&'static str> {
    let others = WORDS.keys().map(String::as_str).filter(|word| word.is_ascii());
    Side::names().chain(Kind::names()).chain(others).collect()
}

/// Arabic is typed with or without its article and its hamza.
fn plain_word(word: &str) -> String {
    let word = comparable(word).replace(['أ', 'إ'], "ا");
    word.strip_prefix("ال").unwrap_or(&word).to_owned()
}

/// `e4红马` as three words.
pub(crate) fn set_off_characters(text: &str) -> String {
    text.chars().map(|c| if is_han(c) { format!(" {c} ") } else { c.into() }).collect()
}

/// The side, if one is named or implied, and the kind.
pub(crate) fn read_name<'a>(words: impl Iterator<Item = &'a str>) -> Option<(Option<Side>, Kind)> {
    let mut side = None;
    let mut kind = None;
    for text in words {
        let letters = text.as_bytes();
        let by_letter = |letter: u8| Some(Word::Kind(kind_of_letter(letter.into())?, None));
        let word = match letters {
            [first @ (b'r' | b'R' | b'b' | b'B'), letter] => {
                let own = if first.eq_ignore_ascii_case(&b'r') { Side::Red } else { Side::Black };
                side.replace(own).is_none().then_some(())?;
                by_letter(*letter)
            }
            // After the side, `R` is a chariot and `B` an elephant.
            [letter] if side.is_some() => by_letter(*letter),
            _ => Side::named(text)
                .map(Word::Side)
                .or_else(|| Kind::named(text).map(|kind| Word::Kind(kind, None)))
                .or_else(|| WORDS.get(&plain_word(text)).copied()),
        };
        let is_repeated = match word? {
            Word::Side(own) => side.replace(own).is_some(),
            Word::Kind(own, implied) => kind.replace((own, implied)).is_some(),
            Word::Filler => false,
        };
        if is_repeated {
            return None;
        }
    }
    kind.map(|(kind, implied)| (side.or(implied), kind))
}
