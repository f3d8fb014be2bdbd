//! The protocol. A message holds all that its sender knows, so one that is lost, late or repeated
//! does no harm. Each has one spelling, and the readers take no other.

use std::fmt::{self, Display};

use super::{
    address::is_web_address,
    game::Terms,
    id::RoomId,
    limits,
    match_log::MatchLog,
    refusal::Refusal,
    token::{Proof, Seal, Secret},
};

const PROTOCOL: &str = "noughts/1";

/// What a browser sends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    pub secret: Secret,
    /// Who has the guest's seat. The relay takes only the host's word for it.
    pub guest: Option<Proof>,
    pub history: MatchLog,
    /// The other seat's, on the history through that seat's last move.
    pub seal: Option<Seal>,
    /// How many matches the sender has agreed to. To offer the next, count it in.
    pub wanted: usize,
}

/// What a relay sends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Room(View),
    /// The address at which other devices reach this relay, if there is one.
    Nearby(Option<String>),
    Refused(Refusal),
}

/// A room as one connection sees it. Pairs have the host first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub guest: Option<Proof>,
    /// While the guest's seat is free, the visitor who has waited longest for it.
    pub caller: Option<Proof>,
    pub history: MatchLog,
    /// The other seat's, on the history through that seat's last move.
    pub seal: Option<Seal>,
    pub presence: [Presence; 2],
    pub wanted: [usize; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// This relay has never heard from the seat, or has forgotten.
    Unknown,
    Away,
    Here,
}

impl Presence {
    const fn word(self) -> &'static str {
        match self {
            Self::Unknown => "unknown",
            Self::Away => "away",
            Self::Here => "here",
        }
    }

    fn read(word: &str) -> Option<Self> {
        [Self::Unknown, Self::Away, Self::Here].into_iter().find(|it| it.word() == word)
    }
}

impl Claim {
    /// Whether it says that its sender is one of a room's two players.
    pub(super) fn is_of_a_pair(&self, room: RoomId) -> bool {
        self.guest.is_some() && room.seat_of(self.secret, self.guest).is_some()
    }

    pub fn read(text: &str, terms: Terms) -> Result<Self, Refusal> {
        let (protocol, rest) = text.split_once(' ').unwrap_or((text, ""));
        let claim = || {
            let [secret, guest, history, seal, wanted] = fields(rest)?;
            Some(Self {
                secret: Secret::read(secret)?,
                guest: optional(guest, Proof::read)?,
                history: MatchLog::read(history, terms)?,
                seal: optional(seal, Seal::read)?,
                wanted: count(wanted)?,
            })
        };
        match protocol {
            _ if text.len() > limits::MESSAGE => Err(Refusal::Size),
            PROTOCOL => claim().ok_or(Refusal::Unreadable),
            _ if protocol.starts_with("noughts/") => Err(Refusal::Version),
            _ => Err(Refusal::Unreadable),
        }
    }
}

impl Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { secret, guest, history, seal, wanted } = self;
        write!(f, "{PROTOCOL} {secret} {} {history} {} {wanted}", OrDash(guest), OrDash(seal))
    }
}

impl Notice {
    pub fn read(text: &str, terms: Terms) -> Option<Self> {
        match text.split_once(' ').filter(|_| text.len() <= limits::MESSAGE)? {
            ("room", rest) => {
                let [guest, caller, history, seal, host, other, host_wants, other_wants] =
                    fields(rest)?;
                Some(Self::Room(View {
                    guest: optional(guest, Proof::read)?,
                    caller: optional(caller, Proof::read)?,
                    history: MatchLog::read(history, terms)?,
                    seal: optional(seal, Seal::read)?,
                    presence: [Presence::read(host)?, Presence::read(other)?],
                    wanted: [count(host_wants)?, count(other_wants)?],
                }))
            }
            ("nearby", address) => {
                optional(address, |it| is_web_address(it).then(|| it.into())).map(Self::Nearby)
            }
            ("refused", code) => {
                Refusal::ALL.into_iter().find(|it| it.code() == code).map(Self::Refused)
            }
            _ => None,
        }
    }
}

impl Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Room(View { guest, caller, history, seal, presence, wanted }) => {
                write!(f, "room {} {} {history} {} ", OrDash(guest), OrDash(caller), OrDash(seal))?;
                write!(
                    f,
                    "{} {} {} {}",
                    presence[0].word(),
                    presence[1].word(),
                    wanted[0],
                    wanted[1]
                )
            }
            Self::Nearby(address) => write!(f, "nearby {}", OrDash(address)),
            Self::Refused(refusal) => write!(f, "refused {}", refusal.code()),
        }
    }
}

pub(super) struct OrDash<'a, T>(pub &'a Option<T>);

impl<T: Display> Display for OrDash<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(value) => value.fmt(f),
            None => f.write_str("-"),
        }
    }
}

pub(super) fn fields<const N: usize>(text: &str) -> Option<[&str; N]> {
    text.splitn(N + 1, ' ').collect::<Vec<_>>().try_into().ok()
}

pub(super) fn optional<T>(field: &str, read: impl Fn(&str) -> Option<T>) -> Option<Option<T>> {
    if field == "-" { Some(None) } else { read(field).map(Some) }
}

pub(super) fn count(field: &str) -> Option<usize> {
    field
        .parse()
        .ok()
        .filter(|&count: &usize| count <= limits::HISTORY && count.to_string() == field)
}
