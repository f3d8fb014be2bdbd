use super::Mark;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This side made a line.
    Won(Mark),
    /// Play ran out with no line.
    Draw,
}

impl Outcome {
    /// The side that won, if either did.
    pub const fn winner(self) -> Option<Mark> {
        match self {
            Self::Won(mark) => Some(mark),
            Self::Draw => None,
        }
    }
}
