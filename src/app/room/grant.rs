use std::fmt;

use super::token::{Proof, Secret, hash, read_hex};

/// Says who has the guest's seat. Of two, the one after more handovers counts.
///
/// The first prints as the guest's proof. A later one adds its count and the host's signature, so
/// that anyone can show it to a relay that has only heard from a host's device that is out of date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grant {
    handovers: u32,
    pub guest: Proof,
    /// A guess can only be tried on a relay, so 64 bits are enough, and they fit in a message.
    signature: u64,
}

impl Grant {
    pub const fn first(guest: Proof) -> Self {
        Self { handovers: 0, guest, signature: 0 }
    }

    pub(super) fn handed_to(self, heir: Proof, host: Secret) -> Option<Self> {
        Some(Self::signed(self.handovers.checked_add(1)?, heir, host))
    }

    fn signed(handovers: u32, guest: Proof, host: Secret) -> Self {
        let signature = hash("grant", host.0, &format!("{guest}.{handovers}")) as u64;
        Self { handovers, guest, signature }
    }

    pub(super) fn is_signed_by(self, host: Secret) -> bool {
        self == Self::signed(self.handovers, self.guest, host)
    }

    pub(super) const fn is_handover(self) -> bool {
        self.handovers > 0
    }

    pub(super) fn outdates(self, other: Option<Self>) -> bool {
        other.is_none_or(|other| self.handovers > other.handovers)
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let Some((guest, rest)) = text.split_once('.') else {
            return Proof::read(text).map(Self::first);
        };
        let (handovers, signature) = rest.split_once('.')?;
        let grant = Self {
            handovers: handovers.parse().ok()?,
            guest: Proof::read(guest)?,
            signature: read_hex(signature, 16)? as u64,
        };
        (grant.to_string() == text).then_some(grant)
    }
}

impl fmt::Display for Grant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self { handovers: 0, guest, .. } => guest.fmt(f),
            Self { handovers, guest, signature } => {
                write!(f, "{guest}.{handovers}.{signature:016x}")
            }
        }
    }
}
