//! Lets WebSockets in at `/relay/ROOM`.

use std::{sync::Arc, time::Duration};

use axum::{
    Router,
    extract::{Path, State, WebSocketUpgrade},
    http::{HeaderMap, StatusCode},
    response::{IntoResponse, Response},
    routing::get,
};
use tokio::sync::Semaphore;

use super::{hub::Hub, origins::Origins, socket};
use crate::app::room::{Notice, Refusal, RoomId, limits};

/// The default is 128 KB for each connection. This holds a usual message, and grows for a long one.
const READ_BUFFER: usize = 512;
const SWEEP: Duration = Duration::from_secs(10);

pub struct Relay {
    pub hub: Hub,
    pub origins: Origins,
    /// A permit for each WebSocket that may be open.
    pub sockets: Semaphore,
    /// The address for other devices.
    pub nearby: Option<String>,
}

/// Call it inside the runtime.
pub fn router(relay: Relay) -> Router {
    let relay = Arc::new(relay);
    tokio::spawn(sweep(Arc::clone(&relay)));
    Router::new().route("/relay/{room}", get(upgrade)).with_state(relay)
}

async fn sweep(relay: Arc<Relay>) {
    loop {
        tokio::time::sleep(SWEEP).await;
        relay.hub.expire();
    }
}

async fn upgrade(
    State(relay): State<Arc<Relay>>,
    Path(room): Path<String>,
    request: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !relay.origins.allow(&request) {
        let cause = "This relay is closed to pages from that origin. See --allow-origin.\n";
        return (StatusCode::FORBIDDEN, cause).into_response();
    }
    let room = match RoomId::read(&room) {
        Ok(room) => room,
        Err(mistyped) => return (StatusCode::NOT_FOUND, format!("{mistyped}\n")).into_response(),
    };
    upgrade
        .read_buffer_size(READ_BUFFER)
        .write_buffer_size(0)
        .max_write_buffer_size(2 * limits::MESSAGE)
        .max_frame_size(limits::MESSAGE)
        .max_message_size(limits::MESSAGE)
        .on_upgrade(move |mut socket| async move {
            // A page cannot read the status of a failed upgrade, so even this refusal is a message.
            let Ok(_permit) = relay.sockets.try_acquire() else {
                return socket::refuse(&mut socket, Refusal::Full).await;
            };
            let greeting = Notice::Nearby(relay.nearby.clone());
            socket::attend(&mut socket, &relay.hub, room, &greeting).await;
        })
}
