use super::limits;

/// Why a relay ends a connection. It prints as a sentence for the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("The relay is full. This page will keep trying.")]
    Full,
    #[error(
        "Too many pages on your network are connected to the relay. This page will keep trying."
    )]
    Address,
    #[error(
        "This room already has {} watchers, which is all it takes. This page will keep trying.",
        limits::WATCHERS
    )]
    Watchers,
    #[error("This match is already open in {} tabs. Close one to play here.", limits::TABS)]
    Tabs,
    #[error("This page sent too much too quickly. It will try again in a moment.")]
    Rate,
    #[error("This room has expired after an hour with no move. To play on, both reload the page.")]
    Idle,
    #[error("The relay got a message of more than {} bytes. Reload the page.", limits::MESSAGE)]
    Size,
    #[error("The relay could not read what this page sent. Reload the page.")]
    Unreadable,
    #[error("This page and the relay are of different releases. Reload the page to update it.")]
    Version,
}

impl Refusal {
    pub const ALL: [Self; 9] = [
        Self::Full,
        Self::Address,
        Self::Watchers,
        Self::Tabs,
        Self::Rate,
        Self::Idle,
        Self::Size,
        Self::Unreadable,
        Self::Version,
    ];

    /// Its word in the protocol.
    pub const fn code(self) -> &'static str {
        match self {
            Self::Full => "full",
            Self::Address => "address",
            Self::Watchers => "watchers",
            Self::Tabs => "tabs",
            Self::Rate => "rate",
            Self::Idle => "idle",
            Self::Size => "size",
            Self::Unreadable => "unreadable",
            Self::Version => "version",
        }
    }

    /// Whether it can pass with nobody doing anything at this browser.
    pub const fn may_pass(self) -> bool {
        matches!(self, Self::Full | Self::Address | Self::Watchers | Self::Tabs | Self::Rate)
    }
}
