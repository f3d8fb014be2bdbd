//! One room of a relay: who is connected to it, and what each of them sees.

use super::{
    arbiter::Arbiter,
    game::Seat,
    id::RoomId,
    limits,
    message::{Claim, Notice, Presence, View},
    refusal::Refusal,
    request::Request,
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
    seat: Option<Seat>,
    /// Its latest.
    claim: Claim,
    /// Whether the host has declined the request that it is still making.
    is_declined: bool,
}

impl<C: Clone + PartialEq> Roster<C> {
    pub fn new(id: RoomId) -> Self {
        Self { arbiter: Arbiter::new(id), members: Vec::new(), has_guest: false }
    }

    pub fn worth(&self) -> Worth {
        // That there is a guest is only the host's word, until one has moved.
        let history = &self.arbiter.history;
        let is_under_way = history.has_move_of(Seat::Guest) && history.game().outcome().is_none();
        match self.members.is_empty() {
            true if is_under_way => Worth::Paused,
            true => Worth::Spare,
            false if self.has_guest => Worth::InUse,
            false => Worth::Waiting,
        }
    }

    pub fn has(&self, connection: &C) -> bool {
        self.members.iter().any(|member| member.connection == *connection)
    }

    pub fn remove(&mut self, connection: &C) {
        self.members.retain(|member| member.connection != *connection);
    }

    /// In the protocol that the connection speaks.
    pub fn notice_for(&self, connection: &C) -> Option<Notice> {
        let member = self.members.iter().find(|member| member.connection == *connection)?;
        let mut view = self.view(member.seat);
        if member.seat != Some(Seat::Host) {
            // The host tells visitors apart by their proofs, so none may learn another's.
            view.requests = Vec::from_iter(self.request_of(member));
        }
        if let (Some(seat), Presence::Gone) = (member.seat, member.claim.presence()) {
            // This confirms the farewell, even while another device is on the seat.
            view.presence[seat as usize] = Presence::Gone;
        }
        let view =
            if member.claim.stance.is_some() { Some(view) } else { view.in_first_protocol() };
        Some(view.map(Box::new).map_or(Notice::Refused(Refusal::Version), Notice::Room))
    }

    pub fn admit(&mut self, connection: &C, claim: Claim) -> Result<(), Refusal> {
        let seat = self.arbiter.seat_of(claim.secret);
        let others = self.members.iter().filter(|it| it.connection != *connection);
        let alike = others.filter(|member| member.seat == seat).count();
        match seat {
            None if alike >= limits::WATCHERS => return Err(Refusal::Watchers),
            Some(_) if alike >= limits::TABS => return Err(Refusal::Tabs),
            None => {}
            Some(seat) => self.arbiter.hear(seat, claim.clone()),
        }
        self.has_guest = self.has_guest || claim.is_of_a_pair(self.arbiter.id);
        let request = claim.stance.and_then(|stance| stance.request);
        let member = Member { connection: connection.clone(), seat, claim, is_declined: false };
        match self.members.iter_mut().find(|member| member.connection == *connection) {
            Some(earlier) => {
                let is_declined = earlier.is_declined && request.is_some();
                *earlier = Member { is_declined, ..member };
            }
            None => self.members.push(member),
        }
        for grant in self.members.iter().filter_map(|member| member.claim.grant) {
            self.arbiter.honour(grant);
        }
        self.seat_guest();
        if let (Some(Seat::Host), Some(answer)) = (seat, request) {
            self.obey_host(answer);
        }
        Ok(())
    }

    fn obey_host(&mut self, answer: Request) {
        if answer.is_declined {
            for member in &mut self.members {
                member.is_declined |= member.claim.secret.proof() == answer.visitor;
            }
        } else if self.requests().contains(&answer) {
            self.arbiter.hand_over(answer.visitor);
            self.seat_guest();
        }
    }

    /// Seats a guest who was connected before being named, in place of any other.
    fn seat_guest(&mut self) {
        if self.arbiter.knows(Seat::Guest) {
            return;
        }
        for member in self.members.iter_mut().filter(|member| member.seat != Some(Seat::Host)) {
            member.seat = self.arbiter.seat_of(member.claim.secret);
            if let Some(seat) = member.seat {
                self.arbiter.hear(seat, member.claim.clone());
            }
        }
    }

    fn requests(&self) -> Vec<Request> {
        self.members.iter().filter_map(|member| self.request_of(member)).collect()
    }

    fn request_of(&self, member: &Member<C>) -> Option<Request> {
        if member.seat.is_some() || self.presence(Seat::Guest).is_connected() {
            return None;
        }
        let visitor = member.claim.secret.proof();
        let is_asking = match member.claim.stance {
            Some(stance) => stance.request == Some(Request::of(visitor)),
            // In the first protocol, to visit is to ask for a seat that nobody has had.
            None => self.arbiter.grant.is_none(),
        };
        is_asking.then_some(Request { visitor, is_declined: member.is_declined })
    }

    pub fn view(&self, seat: Option<Seat>) -> View {
        View {
            grant: self.arbiter.grant,
            requests: self.requests(),
            history: self.arbiter.shown().clone(),
            seal: seat.and_then(|seat| self.arbiter.seal_for(seat)),
            presence: Seat::ALL.map(|seat| self.presence(seat)),
            wanted: self.arbiter.wanted,
            proposals: Some(Seat::ALL.map(|seat| self.arbiter.proposal(seat))),
        }
    }

    /// That of the seat's most attentive tab.
    fn presence(&self, seat: Seat) -> Presence {
        let tabs = || self.members.iter().filter(|member| member.seat == Some(seat));
        [Presence::Here, Presence::Elsewhere]
            .into_iter()
            .find(|&presence| tabs().any(|tab| tab.claim.presence() == presence))
            .unwrap_or_else(|| self.arbiter.absence(seat))
    }

    pub fn connections(&self) -> Vec<C> {
        self.members.iter().map(|member| member.connection.clone()).collect()
    }
}
