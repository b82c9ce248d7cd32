use crate::catalog::Lang;

/// An author's text: absent, one for every language, or one per language.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Text(pub(crate) Vec<(Option<Lang>, String)>);

impl Text {
    /// The text in `lang`, or else the first that the author gave.
    pub(crate) fn get(&self, lang: Lang) -> Option<&str> {
        let found = self.0.iter().find(|(own, _)| *own == Some(lang));
        found.or(self.0.first()).map(|(_, text)| text.as_str())
    }

    /// Whether the text is given per language, but not in this one.
    pub(crate) fn lacks(&self, lang: Lang) -> bool {
        !self.0.is_empty() && self.0.iter().all(|(own, _)| own.is_some_and(|own| own != lang))
    }
}

/// The same words for every language.
impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Self(vec![(None, text.to_owned())])
    }
}
