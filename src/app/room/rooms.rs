//! A relay's rooms, and which of them makes way when there are too many.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    id::RoomId,
    limits,
    message::{Claim, Notice},
    refusal::Refusal,
    roster::{Roster, Worth},
};

/// `C` stands for a connection. Each change returns those that should be sent a new [`Notice`].
pub struct Rooms<C> {
    rooms: BTreeMap<RoomId, Box<Room<C>>>,
    /// Every room, in the order in which they would make way.
    queue: BTreeSet<Rank>,
    /// Those whose room has made way, until they have left.
    ousted: BTreeMap<RoomId, Vec<C>>,
    most: usize,
}

struct Room<C> {
    roster: Roster<C>,
    moved_at: u64,
}

type Rank = (Worth, u64, RoomId);

/// How full a relay is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Census {
    pub rooms: usize,
    pub most: usize,
    /// Whether a new invitation would get a room.
    pub has_space: bool,
}

impl<C: Clone + PartialEq> Rooms<C> {
    pub const fn new(most: usize) -> Self {
        Self { rooms: BTreeMap::new(), queue: BTreeSet::new(), ousted: BTreeMap::new(), most }
    }

    pub fn hear(
        &mut self,
        id: RoomId,
        from: &C,
        claim: Claim,
        now: u64,
    ) -> Result<Vec<C>, Refusal> {
        let mut told = Vec::new();
        if !self.rooms.contains_key(&id) && self.rooms.len() >= self.most {
            let worth = if claim.is_of_a_pair(id) { Worth::InUse } else { Worth::Waiting };
            told = self.make_way_for(worth).ok_or(Refusal::Full)?;
        }
        let new = || Box::new(Room { roster: Roster::new(id), moved_at: now });
        let room = self.rooms.entry(id).or_insert_with(new);
        self.queue.remove(&room.rank(id));
        let before = room.roster.view(None);
        let admitted = room.roster.admit(from, claim);
        let after = room.roster.view(None);
        if after.history != before.history || after.guest != before.guest {
            room.moved_at = now;
        }
        self.queue.insert(room.rank(id));
        told.extend(if after == before { vec![from.clone()] } else { room.roster.connections() });
        admitted.map(|()| told)
    }

    /// Forgets the stalest room of the least worth. Its players can bring it back.
    fn make_way_for(&mut self, newcomer: Worth) -> Option<Vec<C>> {
        let rank @ (.., id) = self.first_below(newcomer)?;
        self.queue.remove(&rank);
        let ousted = self.rooms.remove(&id)?.roster.connections();
        if !ousted.is_empty() {
            self.ousted.entry(id).or_default().extend(ousted.clone());
        }
        Some(ousted)
    }

    fn first_below(&self, newcomer: Worth) -> Option<Rank> {
        self.queue.first().copied().filter(|&(worth, ..)| worth < newcomer)
    }

    pub fn leave(&mut self, id: RoomId, connection: &C) -> Vec<C> {
        if let Some(mut ousted) = self.ousted.remove(&id) {
            ousted.retain(|other| other != connection);
            self.ousted.extend((!ousted.is_empty()).then_some((id, ousted)));
        }
        let Some(room) = self.rooms.get_mut(&id) else { return Vec::new() };
        self.queue.remove(&room.rank(id));
        let before = room.roster.view(None);
        room.roster.remove(connection);
        self.queue.insert(room.rank(id));
        if room.roster.view(None) == before { Vec::new() } else { room.roster.connections() }
    }

    /// Forgets the rooms that have been idle too long.
    pub fn expire(&mut self, now: u64) -> Vec<C> {
        let idle = self.queue.extract_if(.., |(_, moved_at, _)| now >= moved_at + limits::IDLE);
        let idle = idle.filter_map(|(.., id)| self.rooms.remove(&id));
        idle.flat_map(|room| room.roster.connections()).collect()
    }

    /// What to send now. It replaces all earlier notices, so none need be queued.
    pub fn notice(&self, id: RoomId, connection: &C) -> Notice {
        let is_ousted = || self.ousted.get(&id).is_some_and(|all| all.contains(connection));
        match self.rooms.get(&id).and_then(|room| room.roster.notice_for(connection)) {
            Some(notice) => notice,
            None if is_ousted() => Notice::Refused(Refusal::Full),
            None => Notice::Refused(Refusal::Idle),
        }
    }

    pub fn census(&self) -> Census {
        let (rooms, most) = (self.rooms.len(), self.most);
        let has_space = rooms < most || self.first_below(Worth::Waiting).is_some();
        Census { rooms, most, has_space }
    }
}

impl<C: Clone + PartialEq> Room<C> {
    fn rank(&self, id: RoomId) -> Rank {
        (self.roster.worth(), self.moved_at, id)
    }
}
