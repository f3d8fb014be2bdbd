use std::fmt;

use super::{
    fields::{OrDash, count, fields, optional},
    game::Terms,
};

/// How a browser stands to a room. Unlike the history, any of this can be taken back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ties {
    /// It goes up with each change, so that of two tabs the later is believed.
    pub revision: u32,
    pub intent: Intent,
    pub has_friend_left: bool,
    /// What this seat wants to play instead.
    pub proposal: Option<Terms>,
    /// The matches that were over before this browser was given its seat.
    pub inherited: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Intent {
    /// To play on if it has a seat, and otherwise to watch.
    #[default]
    Stay,
    /// It waits for the guest's seat.
    Join,
    /// It has a seat, but is gone for good.
    Leave,
}

impl Intent {
    const ALL: [Self; 3] = [Self::Stay, Self::Join, Self::Leave];

    const fn word(self) -> &'static str {
        match self {
            Self::Stay => "stay",
            Self::Join => "join",
            Self::Leave => "leave",
        }
    }
}

impl Ties {
    pub fn read(text: &str) -> Option<Self> {
        let [revision, intent, has_friend_left, proposal, inherited] = fields(text)?;
        Some(Self {
            revision: revision.parse().ok()?,
            intent: Intent::ALL.into_iter().find(|it| it.word() == intent)?,
            has_friend_left: has_friend_left.parse().ok()?,
            proposal: optional(proposal, Terms::read)?,
            inherited: count(inherited)?,
        })
    }
}

impl fmt::Display for Ties {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { revision, intent, has_friend_left, proposal, inherited } = self;
        let (intent, letter) = (intent.word(), proposal.map(Terms::letter));
        write!(f, "{revision} {intent} {has_friend_left} {} {inherited}", OrDash(&letter))
    }
}
