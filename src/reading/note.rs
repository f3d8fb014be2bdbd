//! What a reading rests on.

use std::fmt;

/// An assumption that the reader made. It prints as a clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    clause: &'static str,
    /// What stands for each `{}` in the clause.
    values: [Value; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Number(i16),
    Symbol(char),
}

impl Note {
    pub(super) const fn new(clause: &'static str) -> Self {
        Self::with(clause, [Value::Number(0); 2])
    }

    pub(super) const fn with(clause: &'static str, values: [Value; 2]) -> Self {
        Self { clause, values }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts = self.clause.split("{}");
        f.write_str(parts.next().unwrap_or_default())?;
        self.values.iter().zip(parts).try_for_each(|(value, rest)| match value {
            Value::Number(number) => write!(f, "{number}{rest}"),
            Value::Symbol(symbol) => write!(f, "{symbol}{rest}"),
        })
    }
}
