//! A child's tries at one question, in the terminal, on a shared page or on a practice page.

use super::Mark;

/// Only the first counts. The second is for learning, after a hint.
pub(crate) const TRIES: usize = 2;

#[derive(Clone, Debug, Default)]
pub(crate) struct Attempt {
    tries: Vec<Mark>,
}

impl Attempt {
    /// A try after the last that is allowed is left out.
    pub(crate) fn add(&mut self, mark: Mark) {
        if !self.is_finished() {
            self.tries.push(mark);
        }
    }

    pub(crate) fn tries(&self) -> &[Mark] {
        &self.tries
    }

    /// Whether the answer may now be shown.
    pub(crate) fn is_finished(&self) -> bool {
        self.tries.len() >= TRIES || self.tries.iter().any(Mark::is_right)
    }

    /// The catalog's key for how it went.
    pub(crate) fn verdict(&self) -> &'static str {
        match self.tries.iter().position(Mark::is_right) {
            Some(0) => "right",
            Some(_) => "right-second",
            None => "wrong",
        }
    }
}

impl FromIterator<Mark> for Attempt {
    fn from_iter<I: IntoIterator<Item = Mark>>(tries: I) -> Self {
        let mut attempt = Self::default();
        tries.into_iter().for_each(|mark| attempt.add(mark));
        attempt
    }
}
