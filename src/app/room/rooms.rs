//! A relay's rooms, and which of them makes way when there are too many.

use std::{
    collections::{BTreeMap, BTreeSet},
    net::IpAddr,
};

use super::{
    id::RoomId,
    limits,
    message::{Claim, Notice, Presence, View},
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
    /// How many paused matches each address has left, of those that are sure of their rooms.
    paused: BTreeMap<IpAddr, usize>,
    most: usize,
}

struct Room<C> {
    roster: Roster<C>,
    /// As the queue has it.
    worth: Worth,
    moved_at: u64,
    /// The address against whose share it counts while it is paused.
    paused_by: Option<IpAddr>,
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
    pub fn new(most: usize) -> Self {
        let (rooms, ousted, paused) = (BTreeMap::new(), BTreeMap::new(), BTreeMap::new());
        Self { rooms, queue: BTreeSet::new(), ousted, paused, most }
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
            // That it is of a match is only the sender's word, so it outranks no other match.
            let worth = if claim.is_of_a_pair(id) { Worth::Paused } else { Worth::Waiting };
            told = self.make_way_for(worth).ok_or(Refusal::Full)?;
        }
        let mut room = self.take(id).unwrap_or_else(|| Room::new(id, now));
        let before = room.roster.view(None);
        let admitted = room.roster.admit(from, claim);
        let after = room.roster.view(None);
        let gone = |view: &View| view.presence.map(|presence| presence == Presence::Gone);
        // A farewell gets as long as a move to reach the friend.
        if (&after.history, after.grant, gone(&after))
            != (&before.history, before.grant, gone(&before))
        {
            room.moved_at = now;
        }
        told.extend(if after == before { vec![from.clone()] } else { room.roster.connections() });
        self.put(id, room, None);
        admitted.map(|()| told)
    }

    /// Takes a room out, with its place in the queue and in its address's share.
    fn take(&mut self, id: RoomId) -> Option<Box<Room<C>>> {
        let mut room = self.rooms.remove(&id)?;
        self.queue.remove(&(room.worth, room.moved_at, id));
        if let Some(address) = room.paused_by.take()
            && let Some(count @ 2..) = self.paused.remove(&address)
        {
            self.paused.insert(address, count - 1);
        }
        Some(room)
    }

    fn put(&mut self, id: RoomId, mut room: Box<Room<C>>, left_by: Option<IpAddr>) {
        room.worth = room.roster.worth();
        if let (Worth::Paused, Some(address)) = (room.worth, left_by) {
            // One client can play both seats, and a paused match costs it no connection.
            if self.has_used_share(address) {
                room.worth = Worth::Spare;
            } else {
                *self.paused.entry(address).or_default() += 1;
                room.paused_by = Some(address);
            }
        }
        self.queue.insert((room.worth, room.moved_at, id));
        self.rooms.insert(id, room);
    }

    /// Whether the next match that this address pauses would make way for any room.
    pub fn has_used_share(&self, address: IpAddr) -> bool {
        self.paused.get(&address) >= Some(&self.most.div_ceil(limits::PAUSED_SHARE))
    }

    /// Forgets the stalest room of the least worth. Its players can bring it back.
    fn make_way_for(&mut self, newcomer: Worth) -> Option<Vec<C>> {
        let (.., id) = self.first_below(newcomer)?;
        let ousted = self.take(id)?.roster.connections();
        if !ousted.is_empty() {
            self.ousted.entry(id).or_default().extend(ousted.clone());
        }
        Some(ousted)
    }

    fn first_below(&self, newcomer: Worth) -> Option<Rank> {
        self.queue.first().copied().filter(|&(worth, ..)| worth < newcomer)
    }

    /// With no `address`, the connection counts against no limit.
    pub fn leave(&mut self, id: RoomId, connection: &C, address: Option<IpAddr>) -> Vec<C> {
        if let Some(mut ousted) = self.ousted.remove(&id) {
            ousted.retain(|other| other != connection);
            self.ousted.extend((!ousted.is_empty()).then_some((id, ousted)));
        }
        let is_member = self.rooms.get(&id).is_some_and(|room| room.roster.has(connection));
        let Some(mut room) = is_member.then(|| self.take(id)).flatten() else { return Vec::new() };
        let before = room.roster.view(None);
        room.roster.remove(connection);
        let is_news = room.roster.view(None) != before;
        let told = if is_news { room.roster.connections() } else { Vec::new() };
        self.put(id, room, address);
        told
    }

    /// Forgets the rooms that have been idle too long.
    pub fn expire(&mut self, now: u64) -> Vec<C> {
        let idle = self.queue.iter().filter(|&(_, moved_at, _)| now >= moved_at + limits::IDLE);
        let idle: Vec<_> = idle.map(|&(.., id)| id).collect();
        idle.into_iter()
            .filter_map(|id| self.take(id))
            .flat_map(|it| it.roster.connections())
            .collect()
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
    fn new(id: RoomId, now: u64) -> Box<Self> {
        Box::new(Self {
            roster: Roster::new(id),
            worth: Worth::Spare,
            moved_at: now,
            paused_by: None,
        })
    }
}
