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
}

impl Output {
    pub fn push(&mut self, line: u64, nine: Result<Nine, Problem>) {
        self.any = true;
        self.ready.push(match nine.and_then(|nine| nine.board(self.given)) {
            Ok((board, notes)) => Ok(Reading { board, line, notes }),
            Err(problem) => Err(ReadError { line, problem }),
        });
    }
}
