//! A browser's side of a room. The page feeds it events, does as it says, and draws what it holds.

use super::{
    game::Seat,
    id::RoomId,
    kept::Kept,
    line::{Command, Line, Step},
    message::{Notice, Presence, View},
    refusal::Refusal,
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
    /// The page is in view again, or the network is back.
    Woke,
    Opened,
    Received(&'a str),
    /// The socket closed or failed.
    Closed,
    /// The person pressed this square or column. A press that is no legal move does nothing.
    Play(u8),
    /// The person offers the next match, or accepts the offer.
    Offer,
}

/// A match for the records.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finished {
    /// The same in every tab, and after every reload.
    pub id: MatchId,
    pub game: AnyGame,
}

/// The relay's last word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Heard {
    Nothing,
    Room { presence: [Presence; 2], wanted: [usize; 2] },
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
}

impl Client {
    pub fn new(kept: Kept) -> Self {
        let line = Line::new(kept.secret.proof().0 as u64);
        Self { kept, line, heard: Heard::Nothing, has_connected: false, nearby: None }
    }

    /// Store [`Self::kept`] before carrying out the command: a seat is given, and a move sent, on
    /// the promise that this browser will remember it.
    pub fn handle(&mut self, event: Event<'_>, now: u64) -> Option<Command> {
        let step = match event {
            Event::Tick => self.line.tick(self.is_alone(), now),
            Event::Woke => self.line.hurry(now),
            Event::Opened => self.line.opened(now),
            Event::Received(text) if self.line.is_open() => self.receive(text, now),
            Event::Closed => self.line.lost(now),
            Event::Play(number) if self.can_move() && self.kept.allows(number) => {
                self.kept.pending = Some(number);
                self.line.hurry(now)
            }
            Event::Offer if self.can_offer() => {
                self.kept.wanted = self.kept.history.matches() + 1;
                self.line.hurry(now)
            }
            Event::Received(_) | Event::Play(_) | Event::Offer => None,
        };
        if self.line.failures > 0 && matches!(self.heard, Heard::Room { .. }) {
            self.heard = Heard::Nothing;
        }
        step.map(|step| match step {
            Step::Connect => Command::Connect,
            Step::Claim => Command::Send(self.kept.claim().to_string()),
            Step::Close => Command::Close,
        })
    }

    fn receive(&mut self, text: &str, now: u64) -> Option<Step> {
        let notice = Notice::read(text, self.room().terms());
        match notice.unwrap_or(Notice::Refused(Refusal::Version)) {
            Notice::Room(view) => self.follow(&view, now),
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

    fn follow(&mut self, view: &View, now: u64) -> Option<Step> {
        self.line.answered(now);
        self.has_connected = true;
        if self.kept.is_contradicted_by(view) {
            self.heard = Heard::Contradiction;
            return None;
        }
        self.heard = Heard::Room { presence: view.presence, wanted: view.wanted };
        self.kept.follow(view);
        if self.seat() == Some(Seat::Host) && self.kept.guest.is_none() {
            self.kept.guest = Some(view.caller?);
            return self.line.hurry(now);
        }
        None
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

    pub fn mark(&self) -> Option<Mark> {
        self.seat().map(|seat| self.room().terms().mark(seat))
    }

    /// The match on the board. An own move shows at once, even with no connection.
    pub fn game(&self) -> AnyGame {
        self.kept.shown().game().clone()
    }

    pub fn can_move(&self) -> bool {
        self.active_seat().is_some_and(|seat| self.kept.shown().is_turn_of(seat))
    }

    pub fn can_offer(&self) -> bool {
        self.active_seat().is_some_and(|seat| self.kept.shown().can_go_on() && !self.offers(seat))
    }

    fn active_seat(&self) -> Option<Seat> {
        self.seat().filter(|_| self.heard != Heard::Contradiction)
    }

    /// Whether this seat has offered the next match.
    pub fn offers(&self, seat: Seat) -> bool {
        let wanted = match self.heard {
            _ if self.seat() == Some(seat) => self.kept.wanted,
            Heard::Room { wanted, .. } => wanted[seat as usize],
            _ => 0,
        };
        wanted > self.kept.history.matches() && self.kept.shown().can_go_on()
    }

    /// Whether this seat is known to be connected.
    pub fn is_here(&self, seat: Seat) -> bool {
        matches!(self.heard, Heard::Room { presence, .. } if presence[seat as usize] == Presence::Here)
    }

    fn is_alone(&self) -> bool {
        !Seat::ALL.into_iter().all(|seat| self.is_here(seat))
    }

    /// The matches whose last move a relay has confirmed, the first first.
    pub fn finished(&self) -> impl Iterator<Item = Finished> {
        let over = self.kept.history.games().take_while(|game| game.outcome().is_some());
        over.enumerate().map(|(number, game)| Finished { id: self.room().match_id(number), game })
    }

    /// For a watcher, the wins are X's.
    pub fn tally(&self) -> Tally {
        let (mut tally, own) = (Tally::default(), self.mark().unwrap_or(Mark::X));
        for outcome in self.kept.history.games().filter_map(|game| game.outcome()) {
            match outcome.winner() {
                Some(winner) if winner == own => tally.wins += 1,
                Some(_) => tally.losses += 1,
                None => tally.draws += 1,
            }
        }
        tally
    }
}
