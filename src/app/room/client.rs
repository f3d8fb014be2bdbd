//! A browser's side of a room. The page feeds it events, does as it says, and draws what it holds.

use super::{
    game::{Seat, Terms},
    grant::Grant,
    id::RoomId,
    kept::Kept,
    line::{Command, Line, Step},
    message::{Claim, Notice, Presence, Proposal, Stance, View},
    refusal::Refusal,
    request::Request,
    ties::{Intent, Ties},
    token::Proof,
};
use crate::app::games::AnyGame;
use crate::{
    app::series::{MatchId, Tally},
    common::Mark,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event<'a> {
    /// The timer rang. The first tick connects, and one that comes early does nothing.
    Tick,
    /// The network is back, or the page has been restored.
    Woke,
    /// Whether the match is now in front of the person.
    InView(bool),
    Opened,
    Received(&'a str),
    /// The socket closed or failed.
    Closed,
    /// The person pressed this square or column. A press that is no legal move does nothing.
    Play(u8),
    /// The person offers the next match, or accepts the offer.
    Offer,
    /// The person proposes these terms, or accepts them. Those in force withdraw a proposal.
    Propose(Terms),
    /// A visitor asks for the guest's seat, or a player who had left comes back.
    Join,
    /// The host gives an absent guest's seat to this visitor, who asks for it.
    GiveSeat(Proof),
    /// The host tells this visitor that they will not get it.
    Decline(Proof),
    /// A player goes for good, or a visitor stops waiting.
    Leave,
}

/// A match for the records.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finished {
    /// The same in every tab, and after every reload.
    pub id: MatchId,
    pub game: AnyGame,
    /// The player's own.
    pub mark: Mark,
}

/// The relay's last word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Heard {
    Nothing,
    Room(Box<View>),
    Contradiction,
    Refused(Refusal),
}

#[derive(Clone, Debug)]
pub struct Client {
    pub(super) kept: Kept,
    pub(super) line: Line,
    pub(super) heard: Heard,
    pub(super) has_connected: bool,
    /// What the relay said of its address. A page kept for offline use may name an older one.
    pub(super) nearby: Option<Option<String>>,
    is_in_view: bool,
    /// For the host, the visitors who ask for the guest's seat, in the order in which they asked.
    callers: Vec<Proof>,
    /// The host's answer to a request, until the relay has acted on it.
    ruling: Option<Request>,
    /// Whether the host declined this visitor's last request.
    pub(super) is_declined: bool,
}

impl Client {
    pub fn new(kept: Kept) -> Self {
        Self {
            line: Line::new(kept.secret.proof().0 as u64),
            kept,
            heard: Heard::Nothing,
            has_connected: false,
            nearby: None,
            is_in_view: true,
            callers: Vec::new(),
            ruling: None,
            is_declined: false,
        }
    }

    /// Store [`Self::kept`] before carrying out the command: a seat is given, and a move sent, on
    /// the promise that this browser will remember it.
    pub fn handle(&mut self, event: Event<'_>, now: u64) -> Option<Command> {
        let step = match event {
            Event::Tick => self.line.tick(self.is_alone(), now),
            Event::Woke => self.line.hurry(now),
            Event::InView(is_in_view) => {
                self.is_in_view = is_in_view;
                self.line.hurry(now)
            }
            Event::Opened => self.line.opened(now),
            Event::Received(text) if self.line.is_open() => self.receive(text, now),
            Event::Closed => self.line.lost(now),
            press => self.obey(press).and_then(|()| self.line.hurry(now)),
        };
        if self.line.failures > 0 && matches!(self.heard, Heard::Room(_)) {
            self.heard = Heard::Nothing;
        }
        step.map(|step| match step {
            Step::Connect => Command::Connect,
            Step::Claim => Command::Send(self.claim().to_string()),
            Step::Close => Command::Close,
        })
    }

    /// `None` if the person cannot do that now.
    fn obey(&mut self, press: Event<'_>) -> Option<()> {
        let mut ties = self.kept.ties;
        match press {
            Event::Play(number) if self.can_move() && self.kept.allows(number) => {
                (self.kept.pending, ties.proposal) = (Some(number), None);
            }
            Event::Offer if self.can_offer() => {
                (self.kept.wanted, ties.proposal) = (self.kept.history.matches() + 1, None);
            }
            Event::Propose(terms) if self.can_propose() => {
                // If the relay has already taken the host's last change, this one must undo it.
                let may_have_changed = ties.proposal.is_some() && self.changes_alone();
                ties.proposal =
                    Some(terms).filter(|&terms| terms != self.terms() || may_have_changed);
            }
            Event::Join if self.can_join() => {
                ties.intent = if self.seat().is_some() { Intent::Stay } else { Intent::Join };
                self.is_declined = false;
            }
            Event::GiveSeat(visitor) if self.askers().contains(&visitor) => {
                self.ruling = Some(Request::of(visitor));
            }
            Event::Decline(visitor) if self.askers().contains(&visitor) => {
                self.ruling = Some(Request::declined(visitor));
            }
            Event::Leave => {
                ties.intent = if self.seat().is_some() { Intent::Leave } else { Intent::Stay };
                ties.proposal = None;
            }
            _ => return None,
        }
        self.kept.revise(self.kept.grant, ties);
        Some(())
    }

    fn claim(&self) -> Claim {
        let mut claim = self.kept.claim();
        claim.stance = claim.stance.map(|stance| Stance {
            presence: match stance.presence {
                Presence::Here if !self.is_in_view => Presence::Elsewhere,
                presence => presence,
            },
            request: stance.request.or(self.verdict()),
            ..stance
        });
        claim
    }

    fn receive(&mut self, text: &str, now: u64) -> Option<Step> {
        let notice = Notice::read(text, self.room().terms());
        match notice.unwrap_or(Notice::Refused(Refusal::Version)) {
            Notice::Room(view) => self.follow(view, now),
            Notice::Nearby(address) => {
                self.nearby = Some(address);
                None
            }
            Notice::Refused(refusal) => {
                self.heard = Heard::Refused(refusal);
                self.line.refused(refusal.may_pass(), now)
            }
        }
    }

    fn follow(&mut self, view: Box<View>, now: u64) -> Option<Step> {
        self.line.answered(now);
        self.has_connected = true;
        self.kept.follow_parting(&view);
        if self.kept.is_contradicted_by(&view) {
            self.heard = Heard::Contradiction;
            return None;
        }
        let (verdict, was_passed_on) = (self.verdict(), self.is_proposal_passed_on());
        let has_moved_on = !self.kept.history.includes(&view.history);
        let was_waiting = self.kept.is_waiting();
        self.is_declined &= !view.presence[Seat::Guest as usize].is_connected();
        self.is_declined |= self.kept.is_declined_in(&view);
        self.kept.follow(&view);
        self.follow_requests(&view.requests);
        self.heard = Heard::Room(view);
        let first_guest = self.callers().next().filter(|_| !self.kept.is_full());
        self.kept.grant = self.kept.grant.or(first_guest.map(Grant::first));
        if was_passed_on {
            self.yield_to_later_proposal();
        }
        // The relay drops a proposal when the history moves on, or the seat's other device speaks.
        let must_propose_again = self.kept.ties.proposal.is_some()
            && !self.is_proposal_passed_on()
            && (was_passed_on || has_moved_on);
        let has_new_verdict = self.verdict().is_some() && self.verdict() != verdict;
        let has_stopped_asking = was_waiting && !self.kept.is_waiting();
        (first_guest.is_some() || must_propose_again || has_new_verdict || has_stopped_asking)
            .then(|| self.line.hurry(now))?
    }

    /// Two devices on one seat would otherwise each repeat their own for ever.
    fn yield_to_later_proposal(&mut self) {
        let told = self.seat().map(|seat| self.proposal(seat));
        if matches!(told, Some(Proposal::Of(_))) && !self.is_proposal_passed_on() {
            self.kept.revise(self.kept.grant, Ties { proposal: None, ..self.kept.ties });
        }
    }

    fn is_proposal_passed_on(&self) -> bool {
        let passed_on = self.seat().map(|seat| self.proposal(seat));
        passed_on.is_some() && passed_on == self.kept.ties.proposal.map(Proposal::Of)
    }

    /// A new caller goes last, so that no other's button moves under the host's finger.
    fn follow_requests(&mut self, requests: &[Request]) {
        self.callers.retain(|&caller| requests.contains(&Request::of(caller)));
        for request in requests.iter().filter(|request| !request.is_declined) {
            if !self.callers.contains(&request.visitor) {
                self.callers.push(request.visitor);
            }
        }
        self.ruling = self.ruling.filter(|ruling| self.callers.contains(&ruling.visitor));
    }

    /// Those whom the host can answer now.
    fn callers(&self) -> impl Iterator<Item = Proof> {
        let is_in_charge = self.active_seat() == Some(Seat::Host)
            && self.view().is_some_and(|view| view.grant == self.kept.grant);
        self.callers.iter().copied().filter(move |_| is_in_charge)
    }

    /// What the host says to a request. A free seat goes to the first caller, unasked.
    fn verdict(&self) -> Option<Request> {
        let first = self.callers().next()?;
        self.ruling.or(self.is_seat_free().then_some(Request::of(first)))
    }

    /// The visitors whom the host can give the seat or decline.
    pub fn askers(&self) -> Vec<Proof> {
        let verdict = self.verdict();
        let is_open =
            |&it: &Proof| verdict.is_none_or(|said| said.is_declined && said.visitor != it);
        self.callers().filter(is_open).collect()
    }

    /// Whether nobody has had the guest's seat, or its holder left it before their first move.
    /// A relay that has forgotten the guest cannot tell: they may be on their way back.
    pub(super) fn is_seat_free(&self) -> bool {
        let has_left = matches!(self.presence(Seat::Guest), Presence::Away | Presence::Gone);
        !self.kept.is_full() || has_left && !self.kept.history.has_move_of(Seat::Guest)
    }

    pub(super) fn view(&self) -> Option<&View> {
        match &self.heard {
            Heard::Room(view) => Some(view),
            _ => None,
        }
    }

    /// The milliseconds until the next [`Event::Tick`] is due, if one is.
    pub fn wait(&self, now: u64) -> Option<u64> {
        self.line.wait(now)
    }

    pub fn kept(&self) -> &Kept {
        &self.kept
    }

    /// Takes in what another tab has stored.
    pub fn merge(&mut self, stored: Kept) {
        self.kept.merge(stored);
    }

    pub fn room(&self) -> RoomId {
        self.kept.room
    }

    /// `None` for a watcher, and for a visitor whom the host has yet to let in.
    pub fn seat(&self) -> Option<Seat> {
        self.kept.seat()
    }

    /// The seat, while its holder can act.
    pub fn active_seat(&self) -> Option<Seat> {
        self.seat().filter(|_| self.heard != Heard::Contradiction && !self.kept.has_left())
    }

    /// Those of the match on the board.
    pub fn terms(&self) -> Terms {
        self.kept.history.terms()
    }

    /// Those that this player has proposed, or else those in force.
    pub fn wanted_terms(&self) -> Terms {
        self.kept.ties.proposal.unwrap_or(self.terms())
    }

    pub fn mark(&self) -> Option<Mark> {
        self.seat().map(|seat| self.terms().mark(seat))
    }

    /// The match on the board. An own move shows at once, even with no connection.
    pub fn game(&self) -> AnyGame {
        self.kept.shown().game().clone()
    }

    pub fn can_move(&self) -> bool {
        self.active_seat().is_some_and(|seat| self.kept.shown().is_turn_of(seat))
    }

    pub fn can_offer(&self) -> bool {
        let is_news = |seat| !self.offers(seat) || self.kept.ties.proposal.is_some();
        self.active_seat().is_some_and(|seat| self.kept.shown().can_go_on() && is_news(seat))
    }

    fn can_propose(&self) -> bool {
        let can_be_settled = self.changes_alone() || !self.kept.ties.has_friend_left;
        self.active_seat().is_some() && self.kept.shown().has_space() && can_be_settled
    }

    fn changes_alone(&self) -> bool {
        self.seat() == Some(Seat::Host) && !self.kept.history.has_move_of(Seat::Guest)
    }

    pub fn can_join(&self) -> bool {
        let is_open = self.view().is_some()
            && self.presence(Seat::Guest) != Presence::Here
            && self.presence(Seat::Host) != Presence::Gone;
        self.kept.has_left() || self.seat().is_none() && !self.kept.is_waiting() && is_open
    }

    /// A host leaves by inviting someone else.
    pub fn can_leave(&self) -> bool {
        self.kept.is_taking_part() && self.seat() != Some(Seat::Host)
    }

    pub fn can_invite_anew(&self) -> bool {
        self.seat().is_some() && self.kept.is_full() && !self.can_leave()
    }

    /// Whether this seat has offered the next match.
    pub fn offers(&self, seat: Seat) -> bool {
        let wanted = match self.view() {
            _ if self.seat() == Some(seat) => self.kept.wanted,
            Some(view) => view.wanted[seat as usize],
            None => 0,
        };
        wanted > self.kept.history.matches() && self.kept.shown().can_go_on()
    }

    /// What the relay says that this seat wants to play instead.
    pub(super) fn proposal(&self, seat: Seat) -> Proposal {
        let proposals = self.view().and_then(|view| view.proposals);
        proposals.map_or(Proposal::Nothing, |proposals| proposals[seat as usize])
    }

    pub(super) fn presence(&self, seat: Seat) -> Presence {
        self.view().map_or(Presence::Unknown, |view| view.presence[seat as usize])
    }

    /// Whether the other player is missing, or for a visitor the host.
    fn is_alone(&self) -> bool {
        !self.presence(!self.seat().unwrap_or(Seat::Guest)).is_connected()
    }

    /// This player's matches whose last move a relay has confirmed, the first first.
    pub fn finished(&self) -> impl Iterator<Item = Finished> {
        let seat = self.seat().or(self.kept.is_displaced().then_some(Seat::Guest));
        let all = self.kept.history.finished().enumerate();
        all.filter_map(move |(number, (terms, game, steps))| {
            let mark = terms.mark(seat.filter(|_| self.kept.ties.tenure.covers(steps))?);
            Some(Finished { id: self.room().match_id(number), game, mark })
        })
    }

    /// That of the seat, through every game. For a watcher, the wins are of whoever is X now.
    pub fn tally(&self) -> Tally {
        let (mut tally, own) =
            (Tally::default(), self.seat().unwrap_or(self.terms().seat(Mark::X)));
        for (terms, game, _) in self.kept.history.finished() {
            match game.outcome().and_then(|outcome| outcome.winner()) {
                Some(winner) if winner == terms.mark(own) => tally.wins += 1,
                Some(_) => tally.losses += 1,
                None => tally.draws += 1,
            }
        }
        tally
    }
}
