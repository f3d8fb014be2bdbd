//! What the page says of a room.

use std::fmt;

use super::{
    address::{Invitation, Relay},
    client::{Client, Heard},
    game::Seat,
    message::Presence,
    refusal::Refusal,
};
use crate::{
    app::series::Opponent,
    common::{Mark, Voice},
};

const NO_HELP: &str = "Hints and take-backs are off in a match by link.";

/// After this many tries in a row, it is more than a hiccup.
const MANY_FAILURES: u32 = 4;

/// How things stand with the relay and the other player. It prints as sentences.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Situation {
    Connecting,
    Reconnecting,
    Unreachable,
    Refused(Refusal),
    /// The relay's history is not this browser's.
    Contradicted,
    /// The host has no guest yet.
    Inviting,
    /// A visitor's room is unknown to the relay.
    Expired,
    /// A visitor waits for the host to let them in.
    Knocking,
    FriendHere,
    FriendAway,
    /// With whether X, and whether O, is connected.
    Watching([bool; 2]),
}

impl Situation {
    /// In a few words.
    pub fn summary(self) -> String {
        match self {
            Self::Reconnecting => "Reconnecting…".into(),
            Self::Unreachable | Self::Refused(_) | Self::Contradicted => "Not connected.".into(),
            Self::Expired => "Your friend is not here.".into(),
            Self::Watching(_) => "You are watching.".into(),
            brief => brief.to_string(),
        }
    }
}

impl fmt::Display for Situation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match self {
            Self::Connecting => "Connecting…",
            Self::Reconnecting => "The connection is lost, but no move is. Reconnecting…",
            Self::Unreachable => {
                "The relay cannot be reached: you may be offline, or it may be stopped or closed to this site. Still trying…"
            }
            Self::Refused(refusal) => return refusal.fmt(f),
            Self::Contradicted => {
                "The relay's account of this match differs from this browser's, so it cannot go on. Send a new invitation."
            }
            Self::Inviting => "Waiting for your friend to open the invitation.",
            Self::Expired => {
                "This link has expired, or your friend's page is closed. Ask them to open it again, or to send a new link."
            }
            Self::Knocking => "Waiting for your friend to return to their page.",
            Self::FriendHere => "Your friend is connected.",
            Self::FriendAway => "Your friend is away. The match will wait for them.",
            Self::Watching(here) => {
                f.write_str("Both seats are taken, so you are watching. ")?;
                match here {
                    [true, true] => "X and O are connected.",
                    [true, false] => "O is away.",
                    [false, true] => "X is away.",
                    [false, false] => "X and O are away.",
                }
            }
        };
        f.write_str(text)
    }
}

impl Client {
    pub fn situation(&self) -> Situation {
        let presence = match self.heard {
            Heard::Contradiction => return Situation::Contradicted,
            _ if self.line.failures >= MANY_FAILURES => return Situation::Unreachable,
            Heard::Refused(refusal) => return Situation::Refused(refusal),
            Heard::Nothing if self.has_connected => return Situation::Reconnecting,
            Heard::Nothing => return Situation::Connecting,
            Heard::Room { presence, .. } => presence,
        };
        let host = self.room().terms().host;
        let is_here = |mark| self.is_here(if mark == host { Seat::Host } else { Seat::Guest });
        match (self.seat(), self.kept.guest) {
            (Some(_), None) => Situation::Inviting,
            (Some(seat), _) if self.is_here(!seat) => Situation::FriendHere,
            (Some(_), _) => Situation::FriendAway,
            (None, Some(_)) => Situation::Watching(Mark::ALL.map(is_here)),
            (None, None) if presence[Seat::Host as usize] == Presence::Unknown => {
                Situation::Expired
            }
            (None, None) => Situation::Knocking,
        }
    }

    /// Who starts, whose turn it is, or the result.
    pub fn status(&self) -> String {
        let voice = self.mark().map(|own| Voice::to(own, Some(Opponent::Remote)));
        let game = self.game();
        voice.unwrap_or_default().status(game.outcome(), game.turn(), game.plies())
    }

    /// What most needs saying beside [`Situation::summary`].
    pub fn note(&self) -> String {
        let situation = self.situation();
        if situation.to_string() == situation.summary() {
            self.about_next_match().unwrap_or(NO_HELP).into()
        } else {
            situation.to_string()
        }
    }

    /// What there is to say to a player about the next match.
    pub fn about_next_match(&self) -> Option<&'static str> {
        let (seat, history) = (self.seat()?, self.kept.shown());
        history.game().outcome()?;
        if !history.can_go_on() {
            Some("This room holds no more matches. Send a new invitation to play on.")
        } else if self.offers(seat) {
            Some("You have offered a new match. Waiting for your friend to accept.")
        } else {
            self.offers(!seat)
                .then_some("Your friend offers a new match. Press New match to accept.")
        }
    }

    /// The three counts of the tally under their headings.
    pub fn tally_columns(&self) -> [(&'static str, u32); 3] {
        // A player's are headed as against a bot, and a watcher's as for two at one device.
        self.tally().columns(if self.seat().is_some() { Opponent::Ash } else { Opponent::Friend })
    }

    /// The link for a friend, given the address of this page.
    pub fn invitation(&self, relay: &Relay, page: &str) -> Invitation {
        match (relay, &self.nearby) {
            (Relay::Own { .. }, Some(nearby)) => {
                Relay::Own { nearby: nearby.clone() }.invitation(page, self.room())
            }
            _ => relay.invitation(page, self.room()),
        }
    }
}
