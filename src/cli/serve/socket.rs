//! One WebSocket, from its first message to its last.

use std::{convert::Infallible, error::Error, time::Duration};

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use tokio::time::{Instant, sleep, timeout};

use super::hub::{Hub, Visit};
use crate::app::room::{Notice, Refusal, limits};

/// For the first claim, and for the other end to take a message.
const PATIENCE: Duration = Duration::from_secs(10);
/// After this much silence comes a ping, and after as much again, the end. A browser answers
/// pings even for a hidden tab, whose timers it slows.
const SILENCE: Duration = Duration::from_secs(15);
/// Closing a socket with input unread resets it, which could lose the last words on its way.
const LINGER: Duration = Duration::from_millis(250);

#[derive(Clone, Copy)]
pub enum End {
    Gone,
    Silent,
    Refused(Refusal),
    Stopping,
}

/// Tells the other end why, if it is still listening.
pub async fn close(socket: &mut WebSocket, end: End) {
    let (refusal, code, reason) = match end {
        End::Gone | End::Silent => return,
        End::Refused(refusal) => (Some(refusal), close_code::POLICY, refusal.code()),
        End::Stopping => (None, close_code::AWAY, "stopping"),
    };
    let farewell = async {
        if let Some(refusal) = refusal {
            socket.send(text(&Notice::Refused(refusal))).await?;
        }
        socket.send(Message::Close(Some(CloseFrame { code, reason: reason.into() }))).await?;
        std::future::pending::<Result<(), axum::Error>>().await
    };
    let _ = timeout(LINGER, farewell).await;
}

pub async fn converse(
    socket: &mut WebSocket,
    hub: &Hub,
    visit: Visit<'_>,
    greeting: &Notice,
) -> Result<Infallible, End> {
    let mut rate = Rate { since: hub.now(), messages: 0 };
    let mut silence = std::pin::pin!(sleep(PATIENCE));
    let (mut has_claimed, mut is_last_chance) = (false, true);
    send(socket, text(greeting)).await?;
    loop {
        tokio::select! {
            // What is owed goes out first, so that no flood of input holds it up.
            biased;
            notice = visit.notice() => match notice {
                Notice::Refused(refusal) => return Err(End::Refused(refusal)),
                notice => send(socket, text(&notice)).await?,
            },
            message = socket.recv() => {
                let message = message.ok_or(End::Gone)?.map_err(|error| cause(&error))?;
                rate.count(hub.now()).map_err(End::Refused)?;
                match message {
                    Message::Text(claim) => {
                        visit.hear(&claim).map_err(End::Refused)?;
                        has_claimed = true;
                    }
                    Message::Binary(_) => return Err(End::Refused(Refusal::Unreadable)),
                    Message::Ping(_) | Message::Pong(_) | Message::Close(_) => {}
                }
                if has_claimed {
                    is_last_chance = false;
                    silence.as_mut().reset(Instant::now() + SILENCE);
                }
            }
            () = &mut silence => {
                if std::mem::replace(&mut is_last_chance, true) {
                    return Err(End::Silent);
                }
                silence.as_mut().reset(Instant::now() + SILENCE);
                send(socket, Message::Ping(Default::default())).await?;
            }
        }
    }
}

fn text(notice: &Notice) -> Message {
    Message::text(notice.to_string())
}

async fn send(socket: &mut WebSocket, message: Message) -> Result<(), End> {
    timeout(PATIENCE, socket.send(message)).await.map_err(|_| End::Silent)?.map_err(|_| End::Gone)
}

fn cause(error: &axum::Error) -> End {
    match error.source().and_then(|source| source.downcast_ref()) {
        Some(tungstenite::Error::Capacity(_)) => End::Refused(Refusal::Size),
        Some(tungstenite::Error::Utf8(_)) => End::Refused(Refusal::Unreadable),
        _ => End::Gone,
    }
}

struct Rate {
    since: u64,
    messages: u32,
}

impl Rate {
    fn count(&mut self, now: u64) -> Result<(), Refusal> {
        if now >= self.since + limits::RATE_PERIOD {
            *self = Self { since: now, messages: 0 };
        }
        self.messages += 1;
        if self.messages > limits::RATE { Err(Refusal::Rate) } else { Ok(()) }
    }
}
