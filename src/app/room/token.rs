//! Secrets, and what is derived from them. Each is 128 bits, written as 32 hexadecimal digits.

use std::fmt;

use sha2::{Digest, Sha256};

/// The start of a SHA-256. The purpose keeps a hash made for one use from serving another.
pub(super) fn hash(purpose: &str, key: u128, text: &str) -> u128 {
    let digest = Sha256::new()
        .chain_update(purpose)
        .chain_update([0])
        .chain_update(key.to_be_bytes())
        .chain_update(text)
        .finalize();
    digest.iter().take(16).fold(0, |number, &byte| number << 8 | u128::from(byte))
}

/// Exactly this many lower-case digits, so that a number has one spelling.
pub(super) fn read_hex(text: &str, digits: usize) -> Option<u128> {
    let is_plain = text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'));
    u128::from_str_radix(text, 16).ok().filter(|_| is_plain && text.len() == digits)
}

macro_rules! token {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub struct $name(pub(super) u128);

        impl $name {
            pub fn read(text: &str) -> Option<Self> {
                read_hex(text, 32).map(Self)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{:032x}", self.0)
            }
        }
    };
}

token! {
    /// Whoever knows it holds a seat. Only its browser and the relay ever see it.
    Secret
}

token! {
    /// Names a secret without giving it away.
    Proof
}

token! {
    /// Shows that the owner of a secret made their moves in a history.
    Seal
}

impl Proof {
    /// What a visitor and the host both see, to tell who is asking for a seat.
    pub fn name(self) -> String {
        format!("Visitor {:04x}", self.0 as u16)
    }
}

impl Secret {
    /// The bytes must come from a source fit for keys, such as `crypto.getRandomValues`.
    pub const fn new(random: [u8; 16]) -> Self {
        Self(u128::from_be_bytes(random))
    }

    pub fn proof(self) -> Proof {
        Proof(hash("proof", self.0, ""))
    }

    pub fn seal(self, moves: &str) -> Seal {
        Seal(hash("seal", self.0, moves))
    }
}
