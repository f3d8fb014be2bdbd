//! One room of a relay: who is connected to it, and what each of them sees.

use super::{
    arbiter::Arbiter,
    game::Seat,
    id::RoomId,
    limits,
    message::{Claim, Presence, View},
    refusal::Refusal,
};

pub(super) struct Roster<C> {
    arbiter: Arbiter,
    /// In order of arrival.
    members: Vec<Member<C>>,
    /// After a restart, the guest may be back before the host has named them.
    has_guest: bool,
}

/// How much would be lost with a room, the least first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Worth {
    /// Nobody is connected, and no match is under way.
    Spare,
    /// Someone is connected, but there is no guest.
    Waiting,
    /// A match is under way, with nobody connected.
    Paused,
    /// It has a guest, and someone is connected.
    InUse,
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

impl<C: Clone + PartialEq> Roster<C> {
    pub fn new(id: RoomId) -> Self {
        Self { arbiter: Arbiter::new(id), members: Vec::new(), has_guest: false }
    }

    pub fn worth(&self) -> Worth {
        let is_under_way = self.has_guest && self.arbiter.history.game().outcome().is_none();
        match self.members.is_empty() {
            true if is_under_way => Worth::Paused,
            true => Worth::Spare,
            false if self.has_guest => Worth::InUse,
            false => Worth::Waiting,
        }
    }

    pub fn remove(&mut self, connection: &C) {
        self.members.retain(|member| member.connection != *connection);
    }

    pub fn view_for(&self, connection: &C) -> Option<View> {
        let member = self.members.iter().find(|member| member.connection == *connection)?;
        Some(self.view(member.seat()))
    }

    pub fn admit(&mut self, connection: &C, claim: Claim) -> Result<(), Refusal> {
        let seat = self.arbiter.seat_of(claim.secret);
        self.has_guest = self.has_guest || claim.is_of_a_pair(self.arbiter.id);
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

    pub fn view(&self, seat: Option<Seat>) -> View {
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

    pub fn connections(&self) -> Vec<C> {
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
