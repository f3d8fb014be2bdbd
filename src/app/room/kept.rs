//! What a browser keeps of a room. Between them, the two players' are enough to bring it back.

use std::fmt;

use super::{
    game::{Seat, Terms},
    id::RoomId,
    match_log::MatchLog,
    message::{Claim, OrDash, View, count, fields, optional},
    token::{Proof, Seal, Secret},
};

const VERSION: &str = "1";

/// It prints as the text to store. That holds the seat's secret, so it belongs in no export or link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kept {
    pub(super) room: RoomId,
    pub(super) secret: Secret,
    pub(super) guest: Option<Proof>,
    /// As a relay has confirmed it.
    pub(super) history: MatchLog,
    seal: Option<Seal>,
    /// A move of this seat's that no relay has confirmed.
    pub(super) pending: Option<u8>,
    pub(super) wanted: usize,
}

/// Why stored text gives no seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unkept {
    #[error("A newer release of Noughts saved this match. Reload the page to update it.")]
    Newer,
    #[error("What this browser saved of this match is damaged. Send a new invitation.")]
    Damaged,
}

impl Kept {
    /// A new room.
    pub fn host(terms: Terms, secret: Secret) -> Self {
        Self::visitor(RoomId::new(secret, terms), secret)
    }

    /// A first visit to someone's room.
    pub fn visitor(room: RoomId, secret: Secret) -> Self {
        let history = MatchLog::new(room.terms());
        Self { room, secret, guest: None, history, seal: None, pending: None, wanted: 1 }
    }

    pub fn read(text: &str) -> Result<Self, Unkept> {
        let (version, rest) = text.split_once(' ').ok_or(Unkept::Damaged)?;
        let kept = || {
            let [room, secret, guest, history, seal, pending, wanted] = fields(rest)?;
            let room = RoomId::read(room).ok()?;
            let kept = Self {
                room,
                secret: Secret::read(secret)?,
                guest: optional(guest, Proof::read)?,
                history: MatchLog::read(history, room.terms())?,
                seal: optional(seal, Seal::read)?,
                pending: optional(pending, |number| u8::try_from(count(number)?).ok())?,
                wanted: count(wanted)?,
            };
            kept.pending.is_none_or(|number| kept.allows(number)).then_some(kept)
        };
        match version {
            VERSION => kept().ok_or(Unkept::Damaged),
            _ if count(version) > count(VERSION) => Err(Unkept::Newer),
            _ => Err(Unkept::Damaged),
        }
    }

    pub const fn room(&self) -> RoomId {
        self.room
    }

    pub fn seat(&self) -> Option<Seat> {
        self.room.seat_of(self.secret, self.guest)
    }

    /// Whether both seats are taken, so that the invitation now only lets someone watch.
    pub const fn is_full(&self) -> bool {
        self.guest.is_some()
    }

    /// Whether choosing these terms again should lead back here: the invitation is still open,
    /// or a match is unfinished.
    pub(super) fn is_worth_resuming(&self) -> bool {
        let shown = self.shown();
        self.guest.is_none() || shown.game().plies() > 0 && shown.game().outcome().is_none()
    }

    /// Takes in what another tab kept of the same room. Either way round, the result is the same.
    pub fn merge(&mut self, mut other: Self) {
        let rank =
            |it: &Self| (it.seat().is_some(), it.history.moves().len(), it.pending, it.to_string());
        if other.room != self.room {
            return;
        }
        if rank(&other) > rank(self) {
            std::mem::swap(self, &mut other);
        }
        if other.secret == self.secret {
            self.guest = self.guest.or(other.guest);
            self.wanted = self.wanted.max(other.wanted);
        }
    }

    /// The history with the pending move.
    pub(super) fn shown(&self) -> MatchLog {
        let mut history = self.history.clone();
        self.pending.and_then(|number| history.play(number));
        history
    }

    /// Whether this seat could add this move to the confirmed history.
    pub(super) fn allows(&self, number: u8) -> bool {
        self.seat().is_some_and(|seat| self.history.is_turn_of(seat))
            && self.history.game().clone().play(number).is_ok()
    }

    pub fn claim(&self) -> Claim {
        let Self { secret, guest, seal, wanted, .. } = *self;
        Claim { secret, guest, history: self.shown(), seal, wanted }
    }

    /// Whether the view has other moves, or another guest, than this player knows to be true.
    /// A relay that merely knows less does not contradict.
    pub(super) fn is_contradicted_by(&self, view: &View) -> bool {
        let Some(seat) = self.seat() else { return false };
        let moves_fit =
            view.history.includes(&self.history) || self.history.includes(&view.history);
        // Two tabs of the host's can each name a guest. Until the guest moves, the relay's pick stands.
        let may_change = seat == Seat::Host && self.history.through_last_of(Seat::Guest).is_empty();
        !moves_fit || view.guest.is_some() && view.guest != self.guest && !may_change
    }

    /// Takes what is new in a view that does not contradict it.
    pub(super) fn follow(&mut self, view: &View) {
        self.guest = view.guest.or(self.guest);
        if !self.history.includes(&view.history) {
            (self.history, self.seal, self.pending) = (view.history.clone(), view.seal, None);
        } else if self.history == view.history {
            // A guest may have seen the first move before being seated, and so with no seal.
            self.seal = view.seal.or(self.seal);
        }
        let from_other_tabs = self.seat().map_or(0, |seat| view.wanted[seat as usize]);
        self.wanted = self.wanted.max(self.history.matches()).max(from_other_tabs);
    }
}

impl fmt::Display for Kept {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { room, secret, guest, history, seal, pending, wanted } = self;
        let (guest, seal, pending) = (OrDash(guest), OrDash(seal), OrDash(pending));
        write!(f, "{VERSION} {room} {secret} {guest} {history} {seal} {pending} {wanted}")
    }
}
