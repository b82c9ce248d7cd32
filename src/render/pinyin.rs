//! Pinyin over Chinese text. A character whose reading is in doubt gets none.
//!
//! Readings are the mainland's, in both scripts. Tones are a dictionary's: 一 is always yī and 不
//! always bù, and a doubled character such as 看看 keeps its tone.

use std::collections::HashMap;
use std::sync::LazyLock;

use pinyin::{ToPinyin, ToPinyinMulti};

use crate::base::words::is_han;

/// How a character is read inside one word.
struct Rule {
    word: Vec<char>,
    /// Where in the word the character stands.
    place: usize,
    reading: Option<&'static str>,
}

/// `pinyin.txt`, by character. A usual reading is a rule whose word is the character alone.
static RULES: LazyLock<HashMap<char, Vec<Rule>>> = LazyLock::new(|| {
    let mut rules: HashMap<char, Vec<Rule>> = HashMap::new();
    for line in include_str!("pinyin.txt").lines().filter(|line| !line.starts_with('#')) {
        let fields: Vec<&str> = line.split_whitespace().collect();
        let [spellings, reading, ref words @ ..] = fields[..] else { continue };
        for character in spellings.chars() {
            let reading = match reading {
                "?" => None,
                "=" => character.to_pinyin().map(|first| first.with_tone()),
                _ => Some(reading),
            };
            let alone = words.is_empty().then(|| vec![character]);
            for word in words.iter().map(|word| word.chars().collect()).chain(alone) {
                let places = (0..word.len()).filter(|place| word[*place] == character);
                let found = places.map(|place| Rule { word: word.clone(), place, reading });
                rules.entry(character).or_default().extend(found);
            }
        }
    }
    rules
});

pub(super) fn reading(text: &[char], at: usize) -> Option<&'static str> {
    let fits = |rule: &&Rule| {
        at.checked_sub(rule.place).is_some_and(|start| text[start..].starts_with(&rule.word))
    };
    let fitting = RULES.get(&text[at]).into_iter().flatten().filter(fits);
    let Some(longest) = fitting.clone().max_by_key(|rule| rule.word.len()) else {
        let readings = text[at].to_pinyin_multi()?;
        return (readings.count() == 1).then(|| readings.get(0).with_tone());
    };
    let mut rivals = fitting.filter(|rule| rule.word.len() == longest.word.len());
    longest.reading.filter(|_| rivals.all(|rule| rule.reading == longest.reading))
}

/// Puts each Han character of `html`'s text under its reading. `html` is escaped prose: every `<`
/// opens a tag, and no element is one that holds only plain text, such as `title` or `svg`.
pub(super) fn ruby(html: &str) -> String {
    let mut offsets = Vec::new();
    let mut text = Vec::new();
    let mut tag_end = 0;
    for (offset, character) in html.char_indices() {
        if offset < tag_end {
            continue;
        }
        if character == '<' {
            tag_end = html[offset..].find('>').map_or(html.len(), |length| offset + length + 1);
            // Emphasis may fall inside a word. Any other tag ends one.
            if matches!(html[offset..tag_end].trim_matches(['<', '/', '>']), "strong" | "em") {
                continue;
            }
        }
        offsets.push(offset);
        text.push(character);
    }
    let mut annotated = String::new();
    let mut copied = 0;
    for (at, offset) in offsets.into_iter().enumerate().filter(|(at, _)| is_han(text[*at])) {
        let Some(reading) = reading(&text, at) else { continue };
        annotated +=
            &format!("{}<ruby>{}<rt>{reading}</rt></ruby>", &html[copied..offset], text[at]);
        copied = offset + text[at].len_utf8();
    }
    annotated + &html[copied..]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::catalog::Lang;
    use crate::base::words::Choice;

    /// The readings of the Han characters, with `?` for each that has none.
    fn read(text: &str) -> String {
        let text: Vec<char> = text.chars().collect();
        let han = (0..text.len()).filter(|at| is_han(text[*at]));
        crate::base::words::join(han.map(|at| reading(&text, at).unwrap_or("?")), " ")
    }

    #[test]
    fn only_text_is_annotated() {
        assert_eq!(
            ruby("<a title=\"马\">马</a> &lt;e4&gt; 长"),
            "<a title=\"马\"><ruby>马<rt>mǎ</rt></ruby></a> &lt;e4&gt; 长"
        );
        assert!(ruby("互<strong>相</strong>").contains("xiāng"));
        assert!(ruby("<li>相</li><li>同</li>").contains("xiàng"));
        assert_eq!(ruby("é <b 马"), "é <b 马");
    }

    #[test]
    fn a_character_is_read_as_its_word_needs() {
        for (texts, expected) in [
            ("黑将被将军 黑將被將軍", "hēi jiàng bèi jiāng jūn"),
            ("两个相互相保护 兩個相互相保護", "liǎng gè ? hù xiāng bǎo hù"),
            ("相走田，走法相同", "xiàng zǒu tián zǒu fǎ xiāng tóng"),
            ("车不是汽车 車不是汽車", "jū bù shì qì chē"),
            ("蹩马腿，塞象眼 蹩馬腿，塞象眼", "bié mǎ tuǐ sāi xiàng yǎn"),
            ("炮和卒都还没过河 砲和卒都還沒過河", "pào hé zú dōu hái méi guò hé"),
            ("空位是空的", "kòng wèi shì kōng de"),
            ("孩子只有一只棋子 孩子只有一隻棋子", "hái zi zhǐ yǒu yī zhī qí zǐ"),
            ("数一数步数 數一數步數", "shǔ yī shǔ bù shù"),
            ("走得远就得先得分 走得遠就得先得分", "zǒu de yuǎn jiù děi xiān dé fēn"),
            ("挡着，到不了了 擋著，到不了了", "dǎng zhe dào bù liǎo le"),
            ("为什么到此为止 為什麼到此為止", "wèi shén me dào cǐ wéi zhǐ"),
            ("中间隔几个都行 中間隔幾個都行", "zhōng jiān gé jǐ gè dōu xíng"),
            ("应该少看长边 應該少看長邊", "yīng gāi shǎo kàn cháng biān"),
        ] {
            for text in texts.split(' ') {
                assert_eq!(read(text), expected, "{text}");
            }
        }
    }

    #[test]
    fn a_reading_in_doubt_is_left_out() {
        assert_eq!(read("长、行、得、地、数、空、为、调、弹、倒、乾"), ["?"; 11].join(" "));
        assert_eq!(read("将棋子放好"), "? qí zǐ fàng hǎo");
        assert_eq!(read("红相同意"), "hóng ? tóng yì");
    }

    /// The Chinese versions of every `title`, `intro` and `question` in a worksheet file.
    fn instructions(node: &serde_yaml::Value, lang: Lang) -> Vec<String> {
        let own = ["title", "intro", "question"].map(|key| node[key][lang.name()].as_str());
        let exercises = node["exercises"].as_sequence().into_iter().flatten();
        let inner = exercises.chain(node.get("example")).flat_map(|it| instructions(it, lang));
        own.into_iter().flatten().map(str::to_owned).chain(inner).collect()
    }

    #[test]
    fn every_built_in_instruction_is_read_in_full() {
        let sections = "kind red black shape reason answer via ask move page title rule".split(' ');
        let mut unread = Vec::new();
        for lang in [Lang::SimplifiedChinese, Lang::TraditionalChinese] {
            let catalog = sections.clone().flat_map(|name| lang.catalog().sections[name].values());
            let mut texts: Vec<String> = catalog.cloned().collect();
            for (name, file) in crate::sheet::load::BUILT_IN {
                let found = instructions(&serde_yaml::from_str(file).unwrap(), lang);
                assert!(found.len() > 1, "{name}");
                texts.extend(found);
            }
            let readings = texts.iter().map(|text| (text, read(&text.replace('*', ""))));
            unread.extend(readings.filter(|it| it.1.contains('?')).map(|it| format!("{it:?}")));
        }
        assert!(unread.is_empty(), "add words to pinyin.txt for:\n{}", unread.join("\n"));
    }

    #[test]
    fn every_reading_in_the_table_is_one_that_the_character_has() {
        for (character, rules) in RULES.iter() {
            let known = character.to_pinyin_multi().unwrap().into_iter().map(|it| it.with_tone());
            let known: Vec<&str> = known.collect();
            for reading in rules.iter().filter_map(|rule| rule.reading) {
                assert!(known.contains(&reading), "{character} {reading}");
            }
        }
    }
}
