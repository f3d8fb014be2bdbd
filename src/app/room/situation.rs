//! How things stand in a room, for one browser.

use std::fmt;

use super::{
    client::{Client, Heard},
    game::Seat,
    message::Presence,
    refusal::Refusal,
    token::Proof,
};
use crate::{app::games::AnyRules, common::Mark};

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
    /// So too, and the seat has gone to someone else.
    Replaced,
    /// The host has no guest yet.
    Inviting,
    /// A visitor's room is unknown to the relay.
    Expired,
    /// A visitor can ask for a seat that is free, to play this game with this mark.
    Invited(AnyRules, Mark),
    /// A visitor can ask for the seat of a guest who is not at the board.
    SeatUnattended,
    /// The host has declined to give it.
    Declined,
    /// A visitor waits for the host to return.
    Knocking,
    /// This visitor waits for the guest's seat, which is not free.
    Asking(Proof),
    /// The same, while its holder is connected.
    Queuing,
    FriendHere,
    FriendElsewhere,
    FriendAway,
    FriendGone,
    /// So too, before their first move.
    SeatFreed,
    /// This player has gone for good, and has no connection by which to say so.
    Leaving,
    /// This player has gone for good.
    Left,
    /// With how X, and how O, stands.
    Watching([Presence; 2]),
}

impl Situation {
    /// In a few words.
    pub fn summary(self) -> String {
        match self {
            Self::Reconnecting => "Reconnecting…".into(),
            Self::Refused(Refusal::Full) => "Not connected: the relay is full.".into(),
            Self::Unreachable | Self::Refused(_) | Self::Contradicted => "Not connected.".into(),
            Self::Expired => "Your friend is not here.".into(),
            Self::Invited(..) => "You are invited to play.".into(),
            Self::Asking(_) | Self::Queuing => "You have asked for the seat.".into(),
            Self::Replaced => "Your seat was given away.".into(),
            Self::Leaving | Self::Left => "You have left this match.".into(),
            Self::FriendGone | Self::SeatFreed => "Your friend has left.".into(),
            Self::SeatUnattended | Self::Declined | Self::Watching(_) => "You are watching.".into(),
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
            Self::Replaced => {
                "The match has gone on from other moves than yours. Ask for a new invitation."
            }
            Self::Inviting => "Waiting for your friend to join.",
            Self::Expired => {
                "This link has expired, or your friend's page is closed. Ask them to open it again, or to send a new link."
            }
            Self::Invited(rules, mark) => {
                return write!(f, "Press Join to play {rules} as {mark}.");
            }
            Self::SeatUnattended => {
                "The guest is not at the board. Press Join to ask for their seat."
            }
            Self::Knocking => "Waiting for your friend to return to their page.",
            Self::Declined => "The host declined your request. Press Join to ask again.",
            Self::Asking(own) => {
                return write!(
                    f,
                    "Tell your friend that you are {}, so that they can give you the seat.",
                    own.name()
                );
            }
            Self::Queuing => {
                "The seat is someone else's. Once they are disconnected, your friend can give it to you."
            }
            Self::FriendHere => "Your friend is connected.",
            Self::FriendElsewhere => "Your friend is on another page.",
            Self::FriendAway => "Your friend is away (disconnected).",
            Self::FriendGone => "Your friend has left for good, so do not wait for them.",
            Self::SeatFreed => "The seat is free again, and the same invitation still works.",
            Self::Leaving => "Your friend will be told when you are next connected.",
            Self::Left => "If you change your mind, press Join to go back.",
            Self::Watching([x, o]) => {
                let [x, o] = [x, o].map(|presence| match presence {
                    Presence::Here => "is connected",
                    Presence::Elsewhere => "is on another page",
                    Presence::Away | Presence::Unknown => "is disconnected",
                    Presence::Gone => "has left",
                });
                return write!(f, "Both seats are taken, so you are watching. X {x}. O {o}.");
            }
        };
        f.write_str(text)
    }
}

impl Client {
    pub fn situation(&self) -> Situation {
        match self.heard {
            Heard::Nothing | Heard::Refused(_) if self.kept.owes_farewell() => Situation::Leaving,
            _ if self.kept.has_left() => Situation::Left,
            Heard::Contradiction if self.kept.is_displaced() => Situation::Replaced,
            Heard::Contradiction => Situation::Contradicted,
            _ if self.line.failures >= MANY_FAILURES => Situation::Unreachable,
            Heard::Refused(refusal) => Situation::Refused(refusal),
            Heard::Nothing if self.has_connected => Situation::Reconnecting,
            Heard::Nothing => Situation::Connecting,
            Heard::Room(_) => {
                self.seat().map_or_else(|| self.as_visitor(), |it| self.as_player(it))
            }
        }
    }

    fn as_player(&self, seat: Seat) -> Situation {
        match self.presence(!seat) {
            _ if !self.kept.is_full() => Situation::Inviting,
            _ if self.kept.is_inviting() => Situation::SeatFreed,
            _ if self.kept.ties.has_friend_left => Situation::FriendGone,
            Presence::Here => Situation::FriendHere,
            Presence::Elsewhere => Situation::FriendElsewhere,
            _ => Situation::FriendAway,
        }
    }

    fn as_visitor(&self) -> Situation {
        let [host, guest] = Seat::ALL.map(|seat| self.presence(seat));
        let (terms, is_waiting) = (self.terms(), self.kept.is_waiting());
        match host {
            _ if guest == Presence::Here => {
                Situation::Watching(Mark::ALL.map(|mark| self.presence(terms.seat(mark))))
            }
            _ if self.kept.ties.has_friend_left => Situation::FriendGone,
            Presence::Away | Presence::Unknown if is_waiting => Situation::Knocking,
            Presence::Unknown => Situation::Expired,
            _ if is_waiting && !self.kept.is_full() => Situation::Connecting,
            _ if is_waiting && guest.is_connected() => Situation::Queuing,
            _ if is_waiting => Situation::Asking(self.kept.secret.proof()),
            _ if self.is_declined => Situation::Declined,
            _ if self.is_seat_free() => Situation::Invited(terms.rules, terms.mark(Seat::Guest)),
            _ => Situation::SeatUnattended,
        }
    }
}
