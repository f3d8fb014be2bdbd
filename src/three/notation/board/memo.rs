//! A file of grids has the same few rows and rules over and over, so each is worked out once.

use super::line::Content;

const SLOTS: usize = 251;
const LONGEST: usize = 80;

#[derive(Clone, Debug)]
pub(super) struct Memo(Vec<(String, Content)>);

impl Memo {
    pub fn new() -> Self {
        // The empty line is blank, so these are all true from the start.
        Self(vec![(String::new(), Content::Blank); SLOTS])
    }

    pub fn get(&self, text: &str) -> Option<Content> {
        let (known, content) = &self.0[slot(text)];
        (known == text).then_some(*content)
    }

    pub fn keep(&mut self, text: &str, content: Content) {
        if text.len() <= LONGEST && matches!(content, Content::Rule | Content::Part(..)) {
            self.0[slot(text)] = (text.into(), content);
        }
    }
}

fn slot(text: &str) -> usize {
    let mix = |hash: usize, byte| hash.wrapping_mul(33) ^ usize::from(byte);
    text.bytes().take(LONGEST).fold(0, mix) % SLOTS
}
