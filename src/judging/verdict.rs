use std::fmt;

use serde::Serialize;

/// What an audit concludes, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Verdict {
    /// No answer worsens the bot's result.
    Perfect,
    /// It lets wins slip, and nothing worse.
    Safe,
    /// No loss was found, in a game too large to search. Only Four in a Row gives it.
    Unrefuted,
    /// It walks into a loss that it could have avoided.
    Beatable,
    /// It failed to give a legal answer.
    Broken,
    /// It is a function in a tournament, and there is no telling how it takes its board.
    Ungraded,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Perfect => "perfect",
            Self::Safe => "safe",
            Self::Unrefuted => "unrefuted",
            Self::Beatable => "beatable",
            Self::Broken => "broken",
            Self::Ungraded => "ungraded",
        })
    }
}
