//! A relay's rooms, who is connected to each, and the limits on both.

use std::collections::BTreeMap;

use super::{
    arbiter::Arbiter,
    game::Seat,
    id::RoomId,
    limits,
    message::{Claim, Notice, Presence, View},
    refusal::Refusal,
};

/// `C` stands for a connection. Each change returns those that should be sent a new [`Notice`].
pub struct Rooms<C> {
    rooms: BTreeMap<RoomId, Box<Room<C>>>,
    most: usize,
}

struct Room<C> {
    arbiter: Arbiter,
    /// In order of arrival.
    members: Vec<Member<C>>,
    moved_at: u64,
}

struct Member<C> {
    connection: C,
    place: Place,
}

enum Place {
    Seated(Seat),
    /// With its claim, in case the host names it as the guest.
    Standing(Claim),
}

impl<C: Clone + PartialEq> Rooms<C> {
    pub const fn new(most: usize) -> Self {
        Self { rooms: BTreeMap::new(), most }
    }

    pub fn hear(
        &mut self,
        id: RoomId,
        from: &C,
        claim: Claim,
        now: u64,
    ) -> Result<Vec<C>, Refusal> {
        if !self.rooms.contains_key(&id) && self.rooms.len() >= self.most {
            // A room with nobody in it can go: its players bring it back when they return.
            let empty = self.rooms.iter().filter(|(_, room)| room.members.is_empty());
            let (&stalest, _) = empty.min_by_key(|(_, room)| room.moved_at).ok_or(Refusal::Full)?;
            self.rooms.remove(&stalest);
        }
        let room = self.rooms.entry(id).or_insert_with(|| {
            Box::new(Room { arbiter: Arbiter::new(id), members: Vec::new(), moved_at: now })
        });
        let before = room.view(None);
        room.admit(from, claim)?;
        let after = room.view(None);
        if after.history != before.history || after.guest != before.guest {
            room.moved_at = now;
        }
        Ok(if after == before { vec![from.clone()] } else { room.connections() })
    }

    pub fn leave(&mut self, id: RoomId, connection: &C) -> Vec<C> {
        let Some(room) = self.rooms.get_mut(&id) else { return Vec::new() };
        let before = room.view(None);
        room.members.retain(|member| member.connection != *connection);
        if room.view(None) == before { Vec::new() } else { room.connections() }
    }

    /// Forgets the rooms that have been idle too long.
    pub fn expire(&mut self, now: u64) -> Vec<C> {
        let idle = self.rooms.extract_if(.., |_, room| now >= room.moved_at + limits::IDLE);
        idle.flat_map(|(_, room)| room.connections()).collect()
    }

    /// What to send now. It replaces all earlier notices, so none need be queued.
    pub fn notice(&self, id: RoomId, connection: &C) -> Notice {
        let view = self.rooms.get(&id).and_then(|room| {
            let member = room.members.iter().find(|member| member.connection == *connection)?;
            Some(room.view(member.seat()))
        });
        view.map_or(Notice::Refused(Refusal::Idle), Notice::Room)
    }
}

impl<C: Clone + PartialEq> Room<C> {
    fn admit(&mut self, connection: &C, claim: Claim) -> Result<(), Refusal> {
        let seat = self.arbiter.seat_of(claim.secret);
        let others = self.members.iter().filter(|it| it.connection != *connection);
        let alike = others.filter(|member| member.seat() == seat).count();
        let place = match seat {
            None if alike >= limits::WATCHERS => return Err(Refusal::Watchers),
            Some(_) if alike >= limits::TABS => return Err(Refusal::Tabs),
            None => Place::Standing(claim),
            Some(seat) => {
                self.arbiter.hear(seat, claim);
                Place::Seated(seat)
            }
        };
        match self.members.iter_mut().find(|member| member.connection == *connection) {
            Some(member) => member.place = place,
            None => self.members.push(Member { connection: connection.clone(), place }),
        }
        if !self.arbiter.knows(Seat::Guest) {
            self.seat_guest();
        }
        Ok(())
    }

    fn seat_guest(&mut self) {
        for member in &mut self.members {
            if let Place::Standing(claim) = &member.place
                && let Some(seat) = self.arbiter.seat_of(claim.secret)
            {
                self.arbiter.hear(seat, claim.clone());
                member.place = Place::Seated(seat);
            }
        }
    }

    fn view(&self, seat: Option<Seat>) -> View {
        let Arbiter { guest, wanted, .. } = self.arbiter;
        let mut callers = self.members.iter().filter_map(|member| match &member.place {
            Place::Standing(claim) if guest.is_none() => Some(claim.secret.proof()),
            _ => None,
        });
        View {
            guest,
            caller: callers.next(),
            history: self.arbiter.history.clone(),
            seal: seat.and_then(|seat| self.arbiter.seal_for(seat)),
            presence: Seat::ALL.map(|seat| self.presence(seat)),
            wanted,
        }
    }

    fn presence(&self, seat: Seat) -> Presence {
        match self.members.iter().any(|member| member.seat() == Some(seat)) {
            true => Presence::Here,
            false if self.arbiter.knows(seat) => Presence::Away,
            false => Presence::Unknown,
        }
    }

    fn connections(&self) -> Vec<C> {
        self.members.iter().map(|member| member.connection.clone()).collect()
    }
}

impl<C> Member<C> {
    fn seat(&self) -> Option<Seat> {
        match self.place {
            Place::Seated(seat) => Some(seat),
            Place::Standing(_) => None,
        }
    }
}
