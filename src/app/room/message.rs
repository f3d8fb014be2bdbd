//! The protocol. A message holds all that its sender knows, so one that is lost, late or repeated
//! does no harm. Each has one spelling, and the readers take no other.

use std::fmt::{self, Display};

use super::{
    address::is_web_address,
    fields::{OrDash, count, fields, first_fields, optional},
    game::Terms,
    grant::Grant,
    id::RoomId,
    limits,
    match_log::MatchLog,
    refusal::Refusal,
    request::Request,
    token::{Seal, Secret},
};

const FIRST_PROTOCOL: &str = "noughts/1";
const PROTOCOL: &str = "noughts/2";

/// What a browser sends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    pub secret: Secret,
    /// The relay takes it on the host's word, or under the host's signature.
    pub grant: Option<Grant>,
    /// It ends with any move or change of terms that the sender wants next.
    pub history: MatchLog,
    /// The other seat's, on the history through that seat's last step.
    pub seal: Option<Seal>,
    /// How many matches the sender has agreed to. To offer the next, count it in.
    pub wanted: usize,
    /// `None` in the first protocol.
    pub stance: Option<Stance>,
}

/// What the second protocol adds to a claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stance {
    pub presence: Presence,
    /// From a visitor, its own. From the host, one that it grants or declines.
    pub request: Option<Request>,
    /// How many steps at the end of the history are only wanted.
    pub unconfirmed: usize,
}

/// What a relay sends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Room(Box<View>),
    /// The address at which other devices reach this relay, if there is one.
    Nearby(Option<String>),
    Refused(Refusal),
}

/// A room as one connection sees it. Pairs have the host first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub grant: Option<Grant>,
    /// In order of arrival, while no guest is connected. The host sees all, and a visitor its own.
    pub requests: Vec<Request>,
    pub history: MatchLog,
    /// The other seat's, on the history through that seat's last step.
    pub seal: Option<Seal>,
    pub presence: [Presence; 2],
    pub wanted: [usize; 2],
    /// `None` in the first protocol.
    pub proposals: Option<[Proposal; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// This relay has never heard from the seat, or has forgotten.
    Unknown,
    /// Disconnected.
    Away,
    /// Connected, but looking at something else.
    Elsewhere,
    Here,
    /// For good.
    Gone,
}

/// What a seat wants to play instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proposal {
    Nothing,
    Of(Terms),
    /// The seat speaks the first protocol, in which terms never change.
    Unable,
}

impl Presence {
    pub const fn is_connected(self) -> bool {
        matches!(self, Self::Here | Self::Elsewhere)
    }

    const fn word(self) -> &'static str {
        match self {
            Self::Unknown => "unknown",
            Self::Away => "away",
            Self::Elsewhere => "elsewhere",
            Self::Here => "here",
            Self::Gone => "gone",
        }
    }

    fn read(word: &str) -> Option<Self> {
        let all = [Self::Unknown, Self::Away, Self::Elsewhere, Self::Here, Self::Gone];
        all.into_iter().find(|it| it.word() == word)
    }
}

impl Proposal {
    fn read(field: &str) -> Option<Self> {
        match field {
            "-" => Some(Self::Nothing),
            "unable" => Some(Self::Unable),
            letter => Terms::read(letter).map(Self::Of),
        }
    }
}

impl Display for Proposal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nothing => f.write_str("-"),
            Self::Unable => f.write_str("unable"),
            Self::Of(terms) => terms.letter().fmt(f),
        }
    }
}

impl Claim {
    pub fn read(text: &str, terms: Terms) -> Result<Self, Refusal> {
        let (protocol, rest) = text.split_once(' ').unwrap_or((text, ""));
        let claim = || {
            let ([secret, grant, history, seal, wanted], rest) = first_fields(rest)?;
            let history = MatchLog::read(history, terms)?;
            let stance = match (protocol, rest) {
                (FIRST_PROTOCOL, None) if !history.has_changed_terms() => None,
                (PROTOCOL, Some(rest)) => {
                    let [presence, request, unconfirmed] = fields(rest)?;
                    let presence = Presence::read(presence)?;
                    let request = optional(request, Request::read)?;
                    let unconfirmed =
                        count(unconfirmed).filter(|&it| it <= history.steps().len())?;
                    Some(Stance { presence, request, unconfirmed })
                }
                _ => return None,
            };
            Some(Self {
                secret: Secret::read(secret)?,
                grant: optional(grant, Grant::read)?,
                history,
                seal: optional(seal, Seal::read)?,
                wanted: count(wanted)?,
                stance,
            })
        };
        match protocol {
            _ if text.len() > limits::MESSAGE => Err(Refusal::Size),
            FIRST_PROTOCOL | PROTOCOL => claim().ok_or(Refusal::Unreadable),
            _ if protocol.starts_with("noughts/") => Err(Refusal::Version),
            _ => Err(Refusal::Unreadable),
        }
    }

    /// Whether it says that its sender is one of a room's two players.
    pub(super) fn is_of_a_pair(&self, room: RoomId) -> bool {
        self.grant.is_some() && room.seat_of(self.secret, self.grant).is_some()
    }

    /// The steps that the sender has had from a relay. The first protocol adds any move of its own.
    pub(super) fn confirmed(&self) -> &str {
        let (steps, unconfirmed) = (self.history.steps(), self.stance.map(|it| it.unconfirmed));
        &steps[..steps.len().saturating_sub(unconfirmed.unwrap_or(0))]
    }

    pub(super) fn presence(&self) -> Presence {
        self.stance.map_or(Presence::Here, |stance| stance.presence)
    }
}

impl Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { secret, grant, history, seal, wanted, stance } = self;
        let protocol = if stance.is_some() { PROTOCOL } else { FIRST_PROTOCOL };
        write!(f, "{protocol} {secret} {} {history} {} {wanted}", OrDash(grant), OrDash(seal))?;
        stance.iter().try_for_each(|Stance { presence, request, unconfirmed }| {
            write!(f, " {} {} {unconfirmed}", presence.word(), OrDash(request))
        })
    }
}

impl View {
    fn read(text: &str, terms: Terms) -> Option<Self> {
        let ([grant, requests, history, seal, host, other, host_wants, other_wants], rest) =
            first_fields(text)?;
        let proposals = match rest {
            Some(rest) => {
                let [host, other] = fields(rest)?;
                Some([Proposal::read(host)?, Proposal::read(other)?])
            }
            None => None,
        };
        Some(Self {
            grant: optional(grant, Grant::read)?,
            requests: optional(requests, |all| all.split(',').map(Request::read).collect())?
                .unwrap_or_default(),
            history: MatchLog::read(history, terms)?,
            seal: optional(seal, Seal::read)?,
            presence: [Presence::read(host)?, Presence::read(other)?],
            wanted: [count(host_wants)?, count(other_wants)?],
            proposals,
        })
    }

    /// As much of it as the first protocol can say, unless that is not even its history.
    pub(super) fn in_first_protocol(self) -> Option<Self> {
        let presence = self.presence.map(|presence| match presence {
            Presence::Elsewhere | Presence::Gone => Presence::Away,
            other => other,
        });
        let grant = self.grant.map(|grant| Grant::first(grant.guest));
        let open = self.requests.into_iter().find(|it| grant.is_none() && !it.is_declined);
        Some(Self { grant, requests: Vec::from_iter(open), presence, proposals: None, ..self })
            .filter(|view| !view.history.has_changed_terms())
    }
}

impl Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { grant, requests, history, seal, presence, wanted, proposals } = self;
        let [host, other] = presence.map(Presence::word);
        let requests = requests.iter().map(Request::to_string).reduce(|all, it| all + "," + &it);
        write!(f, "{} {} {history} {} ", OrDash(grant), OrDash(&requests), OrDash(seal))?;
        write!(f, "{host} {other} {} {}", wanted[0], wanted[1])?;
        proposals.iter().flatten().try_for_each(|proposal| write!(f, " {proposal}"))
    }
}

impl Notice {
    pub fn read(text: &str, terms: Terms) -> Option<Self> {
        match text.split_once(' ').filter(|_| text.len() <= limits::NOTICE)? {
            ("room", rest) => View::read(rest, terms).map(Box::new).map(Self::Room),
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
            Self::Room(view) => write!(f, "room {view}"),
            Self::Nearby(address) => write!(f, "nearby {}", OrDash(address)),
            Self::Refused(refusal) => write!(f, "refused {}", refusal.code()),
        }
    }
}
