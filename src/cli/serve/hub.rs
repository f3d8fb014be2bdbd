//! The rooms, shared between the connections, with a clock.

use std::{
    net::IpAddr,
    sync::{Arc, Mutex},
    time::Instant,
};

use tokio::sync::Notify;

use crate::{
    app::room::{Census, Claim, Notice, Refusal, RoomId, Rooms},
    common::crew::lock,
};

/// Tells a connection that its room has changed. Many rings count as one, so a slow reader has
/// no queue that could grow.
#[derive(Clone, Default)]
struct Bell(Arc<Notify>);

impl PartialEq for Bell {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

fn ring(bells: Vec<Bell>) {
    bells.iter().for_each(|bell| bell.0.notify_one());
}

pub struct Hub {
    rooms: Mutex<Rooms<Bell>>,
    started: Instant,
}

impl Hub {
    pub fn new(most_rooms: usize) -> Self {
        Self { rooms: Mutex::new(Rooms::new(most_rooms)), started: Instant::now() }
    }

    pub fn visit(&self, room: RoomId, address: Option<IpAddr>) -> Visit<'_> {
        Visit { hub: self, room, address, bell: Bell::default() }
    }

    pub fn expire(&self) {
        ring(lock(&self.rooms).expire(self.now()));
    }

    pub fn census(&self) -> Census {
        lock(&self.rooms).census()
    }

    pub fn has_used_share(&self, address: IpAddr) -> bool {
        lock(&self.rooms).has_used_share(address)
    }

    pub fn now(&self) -> u64 {
        self.started.elapsed().as_millis() as u64
    }
}

/// One connection's stay in a room, which ends when this is dropped.
pub struct Visit<'a> {
    hub: &'a Hub,
    room: RoomId,
    address: Option<IpAddr>,
    bell: Bell,
}

impl Visit<'_> {
    pub fn hear(&self, text: &str) -> Result<(), Refusal> {
        let claim = Claim::read(text, self.room.terms())?;
        lock(&self.hub.rooms).hear(self.room, &self.bell, claim, self.hub.now()).map(ring)
    }

    /// Waits until there is something to send.
    pub async fn notice(&self) -> Notice {
        self.bell.0.notified().await;
        lock(&self.hub.rooms).notice(self.room, &self.bell)
    }
}

impl Drop for Visit<'_> {
    fn drop(&mut self) {
        ring(lock(&self.hub.rooms).leave(self.room, &self.bell, self.address));
    }
}
