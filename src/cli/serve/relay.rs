//! Lets WebSockets in at `/relay/ROOM`.

use std::{sync::Arc, time::Duration};

use axum::{
    Extension, Router,
    extract::{Path, State, WebSocketUpgrade, ws::WebSocket},
    http::{HeaderMap, StatusCode},
    response::{IntoResponse, Response},
    routing::get,
};
use tokio::{sync::watch, time::timeout};

use super::{
    gate::Visitor,
    hub::Hub,
    origins::Origins,
    permits::Permits,
    reached::{self, Reached},
    socket::{self, End},
};
use crate::app::room::{Notice, RoomId, limits};

/// The default is 128 KB for each connection. This holds a usual message, and grows for a long one.
const READ_BUFFER: usize = 512;
const SWEEP: Duration = Duration::from_secs(10);
/// The longest that a stop waits for its sockets to close.
const GRACE: Duration = Duration::from_secs(3);

pub struct Relay {
    pub hub: Hub,
    pub origins: Origins,
    pub permits: Permits,
    pub reached: Reached,
    /// The address for other devices.
    pub nearby: Option<String>,
    /// Each WebSocket holds a receiver until it has closed.
    pub is_stopping: watch::Sender<bool>,
}

/// Call it inside the runtime.
pub fn router(relay: Arc<Relay>) -> Router {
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
    Extension(visitor): Extension<Visitor>,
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
        .on_upgrade(move |mut socket| async move { relay.attend(&mut socket, room, visitor).await })
}

impl Relay {
    async fn attend(&self, socket: &mut WebSocket, room: RoomId, visitor: Visitor) {
        let mut is_stopping = self.is_stopping.subscribe();
        let greeting = Notice::Nearby(self.nearby.clone().filter(|_| visitor.is_local));
        let permit = self.permits.take(visitor.address);
        let visit = self.hub.visit(room, visitor.address);
        let end = match &permit {
            // A page cannot read the status of a failed upgrade, so even this refusal is a message.
            Err(refusal) => End::Refused(*refusal),
            Ok(_) => tokio::select! {
                Err(end) = socket::converse(socket, &self.hub, visit, &greeting) => end,
                _ = is_stopping.wait_for(|&is_stopping| is_stopping) => End::Stopping,
            },
        };
        match end {
            End::Refused(refusal) => self.reached.note(refusal.code()),
            End::Silent => self.reached.note(reached::SILENCE),
            End::Gone | End::Stopping => {}
        }
        if visitor.address.is_some_and(|address| self.hub.has_used_share(address)) {
            self.reached.note(reached::PAUSED);
        }
        socket::close(socket, end).await;
    }

    /// Closes every WebSocket, so that its page looks for another relay at once.
    pub async fn stop(&self) {
        self.is_stopping.send_replace(true);
        let _ = timeout(GRACE, self.is_stopping.closed()).await;
    }
}
