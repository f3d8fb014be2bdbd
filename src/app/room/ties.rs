use std::fmt;

use super::{
    fields::{OrDash, first_fields, optional},
    game::Terms,
    tenure::Tenure,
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
    pub tenure: Tenure,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Intent {
    /// To play on if it has a seat, and otherwise to watch.
    #[default]
    Stay,
    /// It waits for the guest's seat.
    Join,
    /// It has a seat, but is gone for good, and no relay has confirmed that.
    Leave,
    /// A relay has confirmed it.
    Left,
}

impl Intent {
    const ALL: [Self; 4] = [Self::Stay, Self::Join, Self::Leave, Self::Left];

    const fn word(self) -> &'static str {
        match self {
            Self::Stay => "stay",
            Self::Join => "join",
            Self::Leave => "leave",
            Self::Left => "left",
        }
    }
}

impl Ties {
    pub fn read(text: &str) -> Option<Self> {
        let ([revision, intent, has_friend_left, proposal], tenure) = first_fields(text)?;
        Some(Self {
            revision: revision.parse().ok()?,
            intent: Intent::ALL.into_iter().find(|it| it.word() == intent)?,
            has_friend_left: has_friend_left.parse().ok()?,
            proposal: optional(proposal, Terms::read)?,
            tenure: Tenure::read(tenure?)?,
        })
    }
}

impl fmt::Display for Ties {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { revision, intent, has_friend_left, proposal, tenure } = self;
        let (intent, letter) = (intent.word(), proposal.map(Terms::letter));
        write!(f, "{revision} {intent} {has_friend_left} {} {tenure}", OrDash(&letter))
    }
}
