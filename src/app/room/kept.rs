//! What a browser keeps of a room. Between them, the two players' are enough to bring it back.

use std::fmt;

use super::{
    fields::{OrDash, count, first_fields, optional},
    game::{Seat, Terms},
    id::{self, Mistyped, RoomId},
    match_log::MatchLog,
    message::{Claim, Presence, Stance, View},
    ties::{Intent, Ties},
    token::{Proof, Seal, Secret},
};

/// A seat is stored as version 1 for as long as that can hold it.
const NEWEST_VERSION: usize = 2;

/// It prints as the text to store. That holds the seat's secret, so it belongs in no export.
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
    pub(super) ties: Ties,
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
        let (history, ties) = (MatchLog::new(room.terms()), Ties::default());
        Self { room, secret, guest: None, history, seal: None, pending: None, wanted: 1, ties }
    }

    /// What a fragment brings: a seat from another browser, or else a first visit with this secret.
    /// `None` if it is the address of another page.
    pub fn linked(fragment: &str, secret: Secret) -> Option<Result<Self, Mistyped>> {
        Some(RoomId::invited_by(fragment)?.and_then(|room| {
            let Some(carried) = id::field(fragment, "seat") else {
                return Ok(Self::visitor(room, secret));
            };
            let guest = id::field(fragment, "guest").map(|it| Proof::read(&it).ok_or(Mistyped));
            let visitor = Self::visitor(room, Secret::read(&carried).ok_or(Mistyped)?);
            let kept = Self { guest: guest.transpose()?, ..visitor };
            kept.seat().map(|_| kept).ok_or(Mistyped)
        }))
    }

    /// What an invitation needs after it to carry this seat to another browser.
    pub(super) fn carrying_fields(&self) -> String {
        let guest = self.guest.map(|guest| format!("&guest={guest}"));
        format!("&seat={}{}", self.secret, guest.unwrap_or_default())
    }

    pub fn read(text: &str) -> Result<Self, Unkept> {
        let (version, rest) = text.split_once(' ').ok_or(Unkept::Damaged)?;
        let kept = || {
            let ([room, secret, guest, history, seal, pending, wanted], ties) = first_fields(rest)?;
            let room = RoomId::read(room).ok()?;
            let kept = Self {
                room,
                secret: Secret::read(secret)?,
                guest: optional(guest, Proof::read)?,
                history: MatchLog::read(history, room.terms())?,
                seal: optional(seal, Seal::read)?,
                pending: optional(pending, |number| u8::try_from(count(number)?).ok())?,
                wanted: count(wanted)?,
                ties: ties.map_or(Some(Ties::default()), Ties::read)?,
            };
            let is_legal = kept.pending.is_none_or(|number| kept.allows(number));
            (is_legal && kept.to_string() == text).then_some(kept)
        };
        if count(version) > Some(NEWEST_VERSION) {
            return Err(Unkept::Newer);
        }
        kept().ok_or(Unkept::Damaged)
    }

    pub const fn room(&self) -> RoomId {
        self.room
    }

    pub fn seat(&self) -> Option<Seat> {
        self.room.seat_of(self.secret, self.guest)
    }

    /// Whether the guest's seat has been given.
    pub const fn is_full(&self) -> bool {
        self.guest.is_some()
    }

    /// Whether it has asked for the guest's seat, and is yet to get it.
    pub fn is_waiting(&self) -> bool {
        self.ties.intent == Intent::Join
    }

    pub fn has_left(&self) -> bool {
        self.ties.intent == Intent::Leave
    }

    /// Whether it plays or waits to, and neither player has gone for good.
    pub fn is_taking_part(&self) -> bool {
        let is_over = self.has_left() || self.ties.has_friend_left;
        (self.seat().is_some() || self.is_waiting()) && !is_over
    }

    /// Whether a player's invitation is still open, or their match is.
    pub(super) fn is_unfinished(&self) -> bool {
        let shown = self.shown();
        let is_under_way = shown.game().plies() > 0 && shown.game().outcome().is_none();
        self.seat().is_some() && (self.guest.is_none() || is_under_way)
    }

    pub fn finished_count(&self) -> usize {
        self.history.finished_count()
    }

    /// Takes in what another tab kept of the same room. Either way round, the result is the same.
    pub fn merge(&mut self, mut other: Self) {
        if other.room != self.room {
            return;
        }
        let is_same_person = other.secret == self.secret;
        let rank = |it: &Self| {
            let has_seat = is_same_person || it.seat().is_some();
            (has_seat, it.history.steps().len(), it.ties.revision, it.seal, it.to_string())
        };
        if rank(&other) > rank(self) {
            std::mem::swap(self, &mut other);
        }
        if is_same_person {
            let guest = self.guest.or(other.guest);
            (self.ties, self.guest) = (self.ties, self.guest).max((other.ties, other.guest));
            self.guest = self.guest.or(guest);
            self.wanted = self.wanted.max(other.wanted);
            let pending = self.pending.or(other.pending.filter(|_| other.history == self.history));
            self.pending = pending.filter(|&number| self.allows(number));
        }
    }

    /// Makes a change that another tab's older copy must not undo.
    pub(super) fn revise(&mut self, guest: Option<Proof>, ties: Ties) {
        let is_news = ties != self.ties || self.guest.is_some() && guest != self.guest;
        let revision = self.ties.revision.saturating_add(is_news.into());
        (self.guest, self.ties) = (guest, Ties { revision, ..ties });
    }

    /// The history with the pending move.
    pub fn shown(&self) -> MatchLog {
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
        let mut history = self.shown();
        self.ties.proposal.and_then(|terms| history.change(terms));
        let stance = Stance {
            presence: if self.has_left() { Presence::Gone } else { Presence::Here },
            heir: self.is_waiting().then(|| secret.proof()),
        };
        Claim { secret, guest, history, seal, wanted, stance: Some(stance) }
    }

    /// Whether the view gives this player other moves than they know to be true.
    /// A relay that merely knows less does not contradict.
    pub(super) fn is_contradicted_by(&self, view: &View) -> bool {
        let moves_fit =
            view.history.includes(&self.history) || self.history.includes(&view.history);
        self.seat().is_some() && !moves_fit
    }

    /// Takes what is new in a view that does not contradict it.
    pub(super) fn follow(&mut self, view: &View) {
        let guest = view.guest.or(self.guest);
        let seat = self.room.seat_of(self.secret, guest);
        if !self.history.includes(&view.history) {
            (self.history, self.seal, self.pending) = (view.history.clone(), view.seal, None);
        } else if self.history == view.history {
            // A guest may have seen the first move before being seated, and so with no seal.
            self.seal = view.seal.or(self.seal);
        }
        self.pending = self.pending.filter(|_| seat.is_some());
        let from_other_tabs = seat.map_or(0, |seat| view.wanted[seat as usize]);
        self.wanted = self.wanted.max(self.history.matches()).max(from_other_tabs);
        self.revise(guest, self.ties_after(view, seat));
    }

    /// `seat` is the one that the view leaves this browser with.
    fn ties_after(&self, view: &View, seat: Option<Seat>) -> Ties {
        let mut ties = self.ties;
        // A visitor who went on asking would take the seat as soon as its holder reloaded.
        let is_answered = seat.is_some() || view.presence[Seat::Guest as usize] == Presence::Here;
        if self.is_waiting() && is_answered || self.has_left() && seat.is_none() {
            ties.intent = Intent::Stay;
        }
        if seat.is_some() && self.seat().is_none() {
            ties.inherited = self.history.finished_count();
        }
        ties.has_friend_left = match view.presence[(!seat.unwrap_or(Seat::Guest)) as usize] {
            Presence::Unknown => ties.has_friend_left,
            presence => presence == Presence::Gone,
        };
        ties.proposal =
            ties.proposal.filter(|&terms| seat.is_some() && terms != self.history.terms());
        ties
    }
}

impl fmt::Display for Kept {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { room, secret, guest, history, seal, pending, wanted, ties } = self;
        let (guest, seal, pending) = (OrDash(guest), OrDash(seal), OrDash(pending));
        let first = format_args!("{room} {secret} {guest} {history} {seal} {pending} {wanted}");
        if *ties == Ties::default() && !history.has_changed_terms() {
            write!(f, "1 {first}")
        } else {
            write!(f, "{NEWEST_VERSION} {first} {ties}")
        }
    }
}
