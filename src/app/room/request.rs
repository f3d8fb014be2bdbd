use std::fmt;

use super::token::Proof;

/// A visitor's wish for the guest's seat. It prints as their proof, after a `!` once declined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    pub visitor: Proof,
    pub is_declined: bool,
}

impl Request {
    pub const fn of(visitor: Proof) -> Self {
        Self { visitor, is_declined: false }
    }

    pub const fn declined(visitor: Proof) -> Self {
        Self { visitor, is_declined: true }
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        match text.strip_prefix('!') {
            Some(visitor) => Proof::read(visitor).map(Self::declined),
            None => Proof::read(text).map(Self::of),
        }
    }
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.is_declined { "!" } else { "" }, self.visitor)
    }
}
