use crate::base::catalog::Lang;

/// An author's text: absent, one for every language, or one per language.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Text(pub(crate) Vec<(Option<Lang>, String)>);

impl Text {
    /// The text in `lang`, or else the first that the author gave.
    pub(crate) fn get(&self, lang: Lang) -> Option<&str> {
        let found = self.0.iter().find(|(own, _)| *own == Some(lang));
        found.or(self.0.first()).map(|(_, text)| text.as_str())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The text in each language that it has.
    pub(crate) fn versions(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(_, text)| text.as_str())
    }

    /// Whether it holds a question.
    pub(crate) fn asks(&self) -> bool {
        self.versions().any(|text| text.contains(['?', '？', '؟']))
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
