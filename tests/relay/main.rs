//! Play by link: first the library in a simulated network, then the binary over loopback.
#![allow(clippy::unwrap_used)]

mod world;

mod addresses;
mod cheating;
mod evening;
mod first_protocol;
mod handovers;
mod limits;
mod messages;
mod playing;
mod seating;
mod storm;

#[cfg(all(feature = "cli", unix))]
mod nginx;
#[cfg(feature = "cli")]
mod operating;
#[cfg(feature = "cli")]
mod sockets;
#[cfg(feature = "cli")]
mod wire;

use noughts::app::room::{Claim, Kept, Presence, Request, RoomId, Secret, Stance, Terms};

/// With the host as X.
const CLASSIC: Terms = Terms::ALL[0];
const VANISHING: Terms = Terms::ALL[2];
/// With the host as O.
const FOUR: Terms = Terms::ALL[5];

fn secret(number: usize) -> Secret {
    Secret::new((number as u128).to_be_bytes())
}

/// The room that the secret of this number hosts.
fn room(host: usize) -> RoomId {
    RoomId::new(secret(host), CLASSIC)
}

/// The first claim of a browser that has the secret of this number, and asks for a seat.
fn hello(number: usize) -> Claim {
    let stance = Stance {
        presence: Presence::Here,
        request: Some(Request::of(secret(number).proof())),
        unconfirmed: 0,
    };
    Claim { stance: Some(stance), ..Kept::host(CLASSIC, secret(number)).claim() }
}
