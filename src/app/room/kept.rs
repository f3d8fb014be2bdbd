//! What a browser keeps of a room. Between them, the two players' are enough to bring it back.

use std::fmt;

use super::{
    fields::{OrDash, count, first_fields, optional},
    game::{Seat, Terms},
    grant::Grant,
    id::{self, Mistyped, RoomId},
    match_log::MatchLog,
    message::{Claim, Presence, Stance, View},
    request::Request,
    tenure::Tenure,
    ties::{Intent, Ties},
    token::{Seal, Secret},
};

/// A seat is stored as version 1 for as long as that can hold it.
const NEWEST_VERSION: usize = 2;

/// It prints as the text to store. That holds the seat's secret, so it belongs in no export.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kept {
    pub(super) room: RoomId,
    pub(super) secret: Secret,
    pub(super) grant: Option<Grant>,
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
        Self { room, secret, grant: None, history, seal: None, pending: None, wanted: 1, ties }
    }

    /// What a fragment brings: a seat from another browser, or else a first visit with this secret.
    /// `None` if it is the address of another page.
    pub fn linked(fragment: &str, secret: Secret) -> Option<Result<Self, Mistyped>> {
        Some(RoomId::invited_by(fragment)?.and_then(|room| {
            let Some(carried) = id::field(fragment, "seat") else {
                return Ok(Self::visitor(room, secret));
            };
            let grant = id::field(fragment, "guest").map(|it| Grant::read(&it).ok_or(Mistyped));
            let after = id::field(fragment, "after").map_or(Some(0), |it| count(&it));
            let mut kept = Self::visitor(room, Secret::read(&carried).ok_or(Mistyped)?);
            kept.grant = grant.transpose()?;
            kept.ties.tenure = Tenure::starting_after(after.ok_or(Mistyped)?);
            kept.seat().map(|_| kept).ok_or(Mistyped)
        }))
    }

    /// What an invitation needs after it to carry this seat to another browser.
    pub(super) fn carrying_fields(&self) -> String {
        let guest = self.grant.map(|grant| format!("&guest={grant}")).unwrap_or_default();
        let after = Some(self.ties.tenure.after).filter(|&after| after > 0);
        let after = after.map(|after| format!("&after={after}")).unwrap_or_default();
        format!("&seat={}{guest}{after}", self.secret)
    }

    pub fn read(text: &str) -> Result<Self, Unkept> {
        let (version, rest) = text.split_once(' ').ok_or(Unkept::Damaged)?;
        let kept = || {
            let ([room, secret, grant, history, seal, pending, wanted], ties) = first_fields(rest)?;
            let room = RoomId::read(room).ok()?;
            let kept = Self {
                room,
                secret: Secret::read(secret)?,
                grant: optional(grant, Grant::read)?,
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
        self.room.seat_of(self.secret, self.grant)
    }

    /// Whether the guest's seat has been given.
    pub const fn is_full(&self) -> bool {
        self.grant.is_some()
    }

    /// Whether it has asked for the guest's seat, and is yet to get it.
    pub fn is_waiting(&self) -> bool {
        self.ties.intent == Intent::Join
    }

    pub fn has_left(&self) -> bool {
        matches!(self.ties.intent, Intent::Leave | Intent::Left)
    }

    /// Whether it has left, and no relay has confirmed that it will tell the friend.
    pub fn owes_farewell(&self) -> bool {
        self.ties.intent == Intent::Leave
    }

    /// Whether its seat has been given to someone else.
    pub(super) const fn is_displaced(&self) -> bool {
        self.ties.tenure.has_ended()
    }

    /// Whether it plays or waits to, and neither player has gone for good.
    pub fn is_taking_part(&self) -> bool {
        let is_over = self.has_left() || self.ties.has_friend_left && !self.is_inviting();
        (self.seat().is_some() || self.is_waiting()) && !is_over
    }

    /// Whether it is the host's, and has no guest, or had one who left for good before moving.
    pub(super) fn is_inviting(&self) -> bool {
        let is_freed = self.ties.has_friend_left && !self.history.has_move_of(Seat::Guest);
        self.seat() == Some(Seat::Host) && (self.grant.is_none() || is_freed)
    }

    /// Whether a player's invitation is still open, or their match is.
    pub(super) fn is_unfinished(&self) -> bool {
        let shown = self.shown();
        let is_under_way = shown.game().plies() > 0 && shown.game().outcome().is_none();
        self.is_inviting() || self.seat().is_some() && is_under_way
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
            let grant = self.grant.or(other.grant);
            (self.ties, self.grant) = (self.ties, self.grant).max((other.ties, other.grant));
            self.grant = self.grant.or(grant);
            self.wanted = self.wanted.max(other.wanted);
            let pending = self.pending.or(other.pending.filter(|_| other.history == self.history));
            self.pending = pending.filter(|&number| self.allows(number));
        }
    }

    /// Makes a change that another tab's older copy must not undo.
    pub(super) fn revise(&mut self, grant: Option<Grant>, ties: Ties) {
        let is_news = ties != self.ties || self.grant.is_some() && grant != self.grant;
        let revision = self.ties.revision.saturating_add(is_news.into());
        (self.grant, self.ties) = (grant, Ties { revision, ..ties });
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
        let Self { secret, grant, seal, wanted, .. } = *self;
        let mut history = self.shown();
        self.ties.proposal.and_then(|terms| history.change(terms));
        let stance = Stance {
            presence: if self.has_left() { Presence::Gone } else { Presence::Here },
            request: self.is_waiting().then(|| Request::of(secret.proof())),
            unconfirmed: history.steps().len() - self.history.steps().len(),
        };
        Claim { secret, grant, history, seal, wanted, stance: Some(stance) }
    }

    /// Whether the view has other moves than those that this browser has played.
    /// A relay that merely knows less does not contradict.
    pub(super) fn is_contradicted_by(&self, view: &View) -> bool {
        let moves_fit =
            view.history.includes(&self.history) || self.history.includes(&view.history);
        (self.seat().is_some() || self.is_displaced()) && !moves_fit
    }

    /// The view's, unless the relay has missed a handover.
    fn grant_after(&self, view: &View) -> Option<Grant> {
        self.grant.filter(|own| own.outdates(view.grant)).or(view.grant)
    }

    /// Takes from any view what ends this browser's part: that its seat has gone to another, or
    /// that its farewell has arrived.
    pub(super) fn follow_parting(&mut self, view: &View) {
        let (Some(seat), grant, mut ties) = (self.seat(), self.grant_after(view), self.ties) else {
            return;
        };
        if self.room.seat_of(self.secret, grant).is_none() {
            ties.tenure = ties.tenure.ended(&self.history, self.pending.take());
            self.revise(grant, Ties { intent: Intent::Stay, proposal: None, ..ties });
        } else if self.owes_farewell() && view.presence[seat as usize] == Presence::Gone {
            self.revise(self.grant, Ties { intent: Intent::Left, ..ties });
        }
    }

    /// Takes the rest of what is new in a view that does not contradict it.
    pub(super) fn follow(&mut self, view: &View) {
        let grant = self.grant_after(view);
        let seat = self.room.seat_of(self.secret, grant);
        if !self.history.includes(&view.history) {
            (self.history, self.seal, self.pending) = (view.history.clone(), view.seal, None);
        } else if self.history == view.history {
            // A guest may have seen the first move before being seated, and so with no seal.
            self.seal = view.seal.or(self.seal);
        }
        let from_other_tabs = seat.map_or(0, |seat| view.wanted[seat as usize]);
        self.wanted = self.wanted.max(self.history.matches()).max(from_other_tabs);
        self.revise(grant, self.ties_after(view, seat));
    }

    pub(super) fn is_declined_in(&self, view: &View) -> bool {
        self.is_waiting() && view.requests.contains(&Request::declined(self.secret.proof()))
    }

    /// `seat` is the one that the view leaves this browser with.
    fn ties_after(&self, view: &View, seat: Option<Seat>) -> Ties {
        let mut ties = self.ties;
        // A visitor who went on asking would take the seat as soon as its holder reloaded.
        let is_taken = seat.is_some() || view.presence[Seat::Guest as usize] == Presence::Here;
        if self.is_waiting() && is_taken || self.is_declined_in(view) {
            ties.intent = Intent::Stay;
        }
        if seat.is_some() && self.seat().is_none() {
            ties.tenure = ties.tenure.begun(&self.history);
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
        let Self { room, secret, grant, history, seal, pending, wanted, ties } = self;
        let (guest, seal, pending) = (OrDash(grant), OrDash(seal), OrDash(pending));
        let first = format_args!("{room} {secret} {guest} {history} {seal} {pending} {wanted}");
        let is_handed_over = grant.is_some_and(Grant::is_handover);
        if *ties == Ties::default() && !history.has_changed_terms() && !is_handed_over {
            write!(f, "1 {first}")
        } else {
            write!(f, "{NEWEST_VERSION} {first} {ties}")
        }
    }
}
