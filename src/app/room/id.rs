use std::fmt;

use super::{
    game::{Seat, Terms},
    grant::Grant,
    token::{Secret, hash, read_hex},
};
use crate::app::{link, series::MatchId};

/// A prime, so that the check changes with any one digit, and with any swap of two neighbours.
const MODULUS: u32 = 4093;

/// Names a room. It follows from the host's secret and first terms, so it needs no relay to exist.
///
/// It prints as 36 hexadecimal digits: 1 for the terms, 32 of a hash, and 3 that check the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RoomId {
    hash: u128,
    terms: Terms,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("This link is mistyped or cut short. Ask your friend to send it again.")]
pub struct Mistyped;

impl RoomId {
    pub fn new(host: Secret, terms: Terms) -> Self {
        Self { hash: hash("room", host.0, &terms.place().to_string()), terms }
    }

    /// Reads it exactly as it prints. A proxy would send another spelling to another relay.
    pub fn read(text: &str) -> Result<Self, Mistyped> {
        let unchecked = || {
            let terms = *Terms::ALL.get(read_hex(text.get(..1)?, 1)? as usize)?;
            Some(Self { hash: read_hex(text.get(1..33)?, 32)?, terms })
        };
        unchecked().filter(|id| id.to_string() == text).ok_or(Mistyped)
    }

    /// The room that a fragment invites to, or `None` if it is the address of another page.
    /// Case does not matter, nor does the punctuation of a sentence that the link ended.
    pub fn invited_by(fragment: &str) -> Option<Result<Self, Mistyped>> {
        link::is_invitation(&plain(fragment))
            .then(|| Self::read(&field(fragment, "room").unwrap_or_default()))
    }

    /// `#/join?room=…`
    pub fn fragment(self) -> String {
        format!("#/join?room={self}")
    }

    /// Those with which its history starts.
    pub const fn terms(self) -> Terms {
        self.terms
    }

    /// The seat that a secret holds, given whom the host has named as the guest.
    pub(super) fn seat_of(self, secret: Secret, grant: Option<Grant>) -> Option<Seat> {
        if Self::new(secret, self.terms) == self {
            Some(Seat::Host)
        } else {
            (grant?.guest == secret.proof()).then_some(Seat::Guest)
        }
    }

    pub(super) fn match_id(self, number: usize) -> MatchId {
        MatchId(hash("match", self.hash, &number.to_string()) as u64)
    }
}

fn plain(fragment: &str) -> String {
    percent_encoding::percent_decode_str(fragment).decode_utf8_lossy().to_ascii_lowercase()
}

/// A field of an invitation, without any punctuation around it.
pub(super) fn field(fragment: &str, name: &str) -> Option<String> {
    let fragment = plain(fragment);
    let mut fields = fragment.split_once('?')?.1.split('&');
    let value = fields.find_map(|field| field.strip_prefix(name)?.strip_prefix('='))?;
    Some(value.trim_matches(|c: char| !c.is_ascii_alphanumeric()).into())
}

impl fmt::Display for RoomId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let body = format!("{:x}{:032x}", self.terms.place(), self.hash);
        let digits = body.chars().filter_map(|digit| digit.to_digit(16));
        write!(f, "{body}{:03x}", digits.fold(0, |rest, digit| (rest * 16 + digit) % MODULUS))
    }
}
