use super::{
    meaning::Nine,
    reading::{Problem, ReadError, Reading},
};

/// The readings that are settled, and not yet handed over.
#[derive(Clone, Debug, Default)]
pub(super) struct Output {
    pub ready: Vec<Result<Reading, ReadError>>,
    /// Whether the symbols were given, so that nothing is guessed.
    pub given: bool,
    /// Whether there has ever been one.
    pub any: bool,
    /// Whether a board has had a hyphen on a square.
    pub hyphens: bool,
}

impl Output {
    pub fn push(&mut self, line: u64, nine: Result<Nine, Problem>) {
        self.any = true;
        self.hyphens |= nine.as_ref().is_ok_and(|nine| nine.count(|s| s.written == '-') > 0);
        self.ready.push(match nine.and_then(|nine| nine.board(self.given)) {
            Ok((board, notes)) => Ok(Reading { board, line, notes }),
            Err(problem) => Err(ReadError { line, problem }),
        });
    }
}
